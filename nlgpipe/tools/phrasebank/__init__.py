"""Neural wordings, compiled into templates that a person can review."""
