"""The text planner and the sentence planner."""
