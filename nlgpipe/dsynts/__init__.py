"""Deep-syntactic structures, their notation and the engine that rewrites them."""
