"""Nodes of the tree. The main tree imports this module for type checking alone."""

from typing import Never, TypeAlias

SpeechClause: TypeAlias = Never
SpeechPredicate: TypeAlias = Never
SpeechPhrase: TypeAlias = Never
