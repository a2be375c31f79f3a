"""Measuring rankers and realizers: scores, experiments and reports."""
