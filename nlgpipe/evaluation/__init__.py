"""Experiments on rankers."""
