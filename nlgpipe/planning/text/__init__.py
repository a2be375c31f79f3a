"""The text planner: from a turn to its shape, and from a shape to related groups of acts."""
