"""Tools for grammar authors."""
