"""Nodes of the tree. The main tree imports this module for type checking alone."""

from typing import Never, TypeAlias

RankClause: TypeAlias = Never
RankPredicate: TypeAlias = Never
RankPhrase: TypeAlias = Never
