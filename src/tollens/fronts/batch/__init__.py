"""Decide every row of a data set, and audit its labels."""
