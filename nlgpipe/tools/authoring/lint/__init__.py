"""`grammar check`. `linter.check` runs the checks, of which each other module holds one kind."""
