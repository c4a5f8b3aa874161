"""The ways in: each is thin, calls the one pipeline and returns the same `to_dict()`."""
