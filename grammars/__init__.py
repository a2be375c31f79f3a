"""The bundled grammars, as package data."""
