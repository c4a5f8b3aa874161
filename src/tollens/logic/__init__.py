"""The values that every stage shares: formulas, problems, verdicts and limits."""
