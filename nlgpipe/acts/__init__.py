"""Dialogue acts and turns, and the contract's two ways to write them."""
