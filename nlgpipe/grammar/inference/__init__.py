"""A domain's grammar, guessed from its schema or from slot names alone."""
