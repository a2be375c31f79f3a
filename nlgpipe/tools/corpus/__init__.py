"""The public corpora, and how to get them."""
