"""The page at /, where a person inspects, compares and rates a turn's alternatives."""
