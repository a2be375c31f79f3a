"""The neural realizer: GPT-2, steered as in Tsai et al. and held to the turn's meaning."""
