"""Deciding problems: the session, instances of quantified formulas, theories and the propositional engines."""
