"""Laying out a document with its annotations applied."""
