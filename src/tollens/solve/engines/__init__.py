"""Propositional engines. They work on clauses over the signed node ids of a Graph; non-connectives are leaves."""

from tollens.solve.engines.budget import Budget
from tollens.solve.engines.schedule import ENGINES, ClauseSolver, check_engine, refute

__all__ = ["ENGINES", "Budget", "ClauseSolver", "check_engine", "refute"]
