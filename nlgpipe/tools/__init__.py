"""Tools around the generator: grammar authoring, phrase banks, corpora, neural training and evaluation."""
