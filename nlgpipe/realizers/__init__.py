"""The ways a ranked plan becomes words."""
