"""Ratings of alternatives: how they are collected and stored."""
