"""First-order formulas to propositional clauses, and propositional models back to first-order ones."""
