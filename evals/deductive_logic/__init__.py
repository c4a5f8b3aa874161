"""The propositional operator against a brute-force oracle."""
