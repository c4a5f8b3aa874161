"""Tollens beside other solvers. Run `python -m benchmarks`."""
