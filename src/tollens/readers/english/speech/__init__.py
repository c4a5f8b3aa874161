"""Reported speech, and the sizes of classes."""
