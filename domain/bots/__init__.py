"""Bots: when a house bot acts (`house`), how it plays (`strong`), and the demo's bot (`simple`)."""
