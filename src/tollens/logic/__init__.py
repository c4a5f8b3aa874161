"""The values that every stage shares: formulas, the term graph, problems, verdicts and limits."""
