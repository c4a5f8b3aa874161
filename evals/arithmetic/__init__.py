"""Random problems with numbers and functions, against z3."""
