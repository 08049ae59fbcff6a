"""Bots: when a house bot acts (`house`), how each level plays, and the demo's bot (`simple`)."""
