"""The last step of a turn that asks for a locale or for speech."""
