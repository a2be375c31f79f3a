"""The checker `model`."""
