"""Decoding under word-level constraints: the model may write only what passes the check."""
