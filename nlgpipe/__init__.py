"""Dialogue acts in, an utterance out."""
