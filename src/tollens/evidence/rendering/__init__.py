"""Results for people: as text, as a truth table and as a graph."""

from tollens.evidence.rendering.guesses import with_proviso
from tollens.evidence.rendering.terminal import printable
from tollens.evidence.rendering.text import render_entailment

__all__ = ["printable", "render_entailment", "with_proviso"]
