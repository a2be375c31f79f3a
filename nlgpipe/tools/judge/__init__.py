"""Training the judge of the checker `model`."""
