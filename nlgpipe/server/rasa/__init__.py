"""Rasa: its domain files, its responses, and the acts that they can be mapped to."""
