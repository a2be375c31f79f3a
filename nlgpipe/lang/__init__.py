"""The DSyntS tree, wordings, and the `Language` protocol. Each language is a folder."""
