"""What the grammar files hold, and how they are loaded and layered."""
