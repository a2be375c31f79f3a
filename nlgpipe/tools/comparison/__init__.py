"""Realizers side by side."""
