"""Readers for the files that turns come in."""
