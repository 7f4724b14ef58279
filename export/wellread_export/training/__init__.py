"""Fits the files of a trained-model folder."""
