"""Passages judged by their content."""
