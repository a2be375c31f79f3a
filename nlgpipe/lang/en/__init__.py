"""English morphology, word order and orthography: the surface realizer, and its inverse for phrases."""
