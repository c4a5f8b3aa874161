"""Ranks, rows and seats."""
