"""A first pass over a sentence, which finds where phrases can stand and builds none of them.

Most phrases that a parser finds belong to no parse of the whole sentence, and building them is what takes the time.
The sketch follows the patterns as if parts always agreed, costs never added up and no rule's function refused, so
that all it keeps of the phrases from one word is a set of ends, as bits. It then goes down again from the whole
sentence, and notes the ends that lead there. Every phrase of every real parse is among them.
"""

from array import array
from collections.abc import Callable
from typing import Final

from tollens.readers.english.constituents import Forms

MAX_WORDS: Final = 62
"""The ends of a longer sentence would not fit a machine's word beside `_KNOWN`."""
ITSELF: Final = 1 << 7
"""Beside the forms in which a word can start a category: it has that category as a tag."""

_ITSELF: Final = ITSELF
"""Compiled, this one is a machine's number."""
_KNOWN: Final = 1
"""The bit for the start of the sentence, where no phrase ends."""
_MAX_DEPTH: Final = 500


class TooComplex(Exception):
    """Carries the name of the limit that was passed."""


class State:
    """A place in the patterns of a category. Rules that start alike share states, so a common start is matched once."""

    __slots__ = ("cost_to_end", "edges", "endings", "fill", "is_last", "least_cost", "literals")

    def __init__(self, fill: "Callable[[State], None] | None", least_cost: int, is_last: bool) -> None:
        self.fill = fill
        """Gives it its ways on, when a sentence first gets here. Threads that do so at once give it the same."""
        self.least_cost = least_cost
        """Of the rules that pass through it."""
        self.is_last = is_last
        """Whether they all end here."""
        self.literals: dict[str, State] | None = None
        self.edges: tuple[Edge, ...] = ()
        self.endings: tuple[Ending, ...] = ()
        self.cost_to_end = 0
        """The least among those."""


class Edge:
    """A way on from a state, over a phrase."""

    __slots__ = ("agrees", "category", "following", "forms", "number", "start")

    def __init__(
        self, category: str, number: int, start: State | None, agrees: bool, forms: Forms, following: State
    ) -> None:
        self.category, self.number = category, number
        self.start = start
        """Of the category's own rules, if it has any."""
        self.agrees, self.forms, self.following = agrees, forms, following

    def is_tag(self, openings: bytes) -> bool:
        return openings[self.number] & _ITSELF != 0


class Ending:
    """A rule that is complete in a state."""

    __slots__ = ("agrees", "arguments", "build", "cost", "forms")

    def __init__(
        self,
        build: Callable[..., object] | None,
        arguments: tuple[tuple[int, bool] | None, ...],
        cost: int,
        agrees: bool,
        forms: Forms,
    ) -> None:
        self.build = build
        """None where the value is that of the only element."""
        self.arguments = arguments
        """Which element gives each, and whether with its words. The agreed forms come after the last element, and
        None stands for an optional one that was left out."""
        self.cost, self.agrees, self.forms = cost, agrees, forms


class Sketch:
    """`openings` has for each word the forms of each category that it can start, by the category's number."""

    def __init__(self, literals: list[str], openings: list[bytes], categories: int, max_cost: int, work: int) -> None:
        self._literals, self._openings, self._length = literals, openings, len(literals)
        self._max_cost, self._work = max_cost, work
        self._ends = array("Q", [0]) * (categories * len(literals))
        self._wanted = array("Q", [0]) * (categories * len(literals))

    def draw(self, whole: Edge) -> bool:
        """Whether there may be a parse at all. Raises TooComplex."""
        end = _KNOWN << self._length
        if not self._find(whole, 0, 0) & end:
            return False
        self._want(whole, 0, end, 0)
        return True

    def wanted(self, edge: Edge, at: int) -> int:
        """The ends of the phrases from a word that may be part of a whole parse."""
        return self._wanted[edge.number * self._length + at]

    def _find(self, edge: Edge, at: int, depth: int) -> int:
        ends = _KNOWN | (_KNOWN << at + 1 if edge.is_tag(self._openings[at]) else 0)
        if edge.start is not None:
            ends |= self._walk(edge.start, at, 0, depth + 1)
        self._ends[edge.number * self._length + at] = ends
        return ends

    def _want(self, edge: Edge, at: int, ends: int, depth: int) -> None:
        place = edge.number * self._length + at
        ends &= ~self._wanted[place]
        self._wanted[place] |= ends
        if ends and edge.start is not None:
            self._walk(edge.start, at, ends, depth + 1)

    def _walk(self, state: State, at: int, wanted: int, depth: int) -> int:
        """Where the rules can end from here. The phrases on the way to a wanted end become wanted too."""
        self._work -= 1
        if self._work < 0 or depth > _MAX_DEPTH:
            raise TooComplex("parser_work")
        if (fill := state.fill) is not None:
            fill(state)
        ends = _KNOWN << at if state.endings and state.cost_to_end <= self._max_cost else 0
        if at == self._length:
            return ends
        if state.literals is not None:
            following = state.literals.get(self._literals[at])
            if following is not None and following.least_cost <= self._max_cost:
                ends |= self._walk(following, at + 1, wanted, depth + 1)
        openings = self._openings[at]
        for edge in state.edges:
            if not openings[edge.number] & edge.forms or edge.following.least_cost > self._max_cost:
                continue
            stops = (self._ends[edge.number * self._length + at] or self._find(edge, at, depth + 1)) ^ _KNOWN
            useful, stop = 0, at + 1
            if edge.following.is_last:
                ends, useful = ends | stops, stops & wanted
            else:
                while stops >> stop:
                    if stops >> stop & 1:
                        further = self._walk(edge.following, stop, wanted, depth + 1)
                        ends |= further
                        if further & wanted:
                            useful |= _KNOWN << stop
                    stop += 1
            if useful:
                self._want(edge, at, useful, depth + 1)
        return ends
