"""Chains of reasoning, each with its first faulty claim or none."""
