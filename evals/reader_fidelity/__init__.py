"""The reader alone: its formulas are decided by the oracle."""
