"""The randomized sentence-plan generator."""
