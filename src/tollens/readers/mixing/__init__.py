"""Formulas beside English, which they join through the names of its symbols."""
