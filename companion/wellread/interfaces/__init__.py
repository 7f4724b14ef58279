"""Thin adapters over `wellread.pipeline`, and the commands that install them."""
