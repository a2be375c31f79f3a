"""`nlgpipe learn`: a grammar from example replies."""
