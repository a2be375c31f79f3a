"""From a tool call to a shape and values: `arguments` and `answers`, written by `writing`, joined by `splitting`."""
