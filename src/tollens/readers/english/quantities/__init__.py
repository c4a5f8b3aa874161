"""Quantities: units, the scales that things are measured on, and what a measured phrase says."""
