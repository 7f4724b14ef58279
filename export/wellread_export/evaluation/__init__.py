"""Measures the product, through the code that users run."""
