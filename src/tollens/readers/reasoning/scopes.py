"""Which suppositions each claim is made under.

Prose seldom says where a supposition ends. So a claim has those that are surely in force, which it may use, and those
that perhaps are, which keep it from being called faulty.
"""

from __future__ import annotations

from dataclasses import dataclass

from tollens.logic.records import NamedTuple
from tollens.readers.layout.clauses import content_stems
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.likeness import is_opposite, says_the_same, stems_of
from tollens.readers.reasoning.moves import PARAGRAPH, TRUE, Act, Cue, Move


class Scope(NamedTuple):
    """Places among the moves, outermost first."""

    surely: tuple[int, ...] = ()
    perhaps: tuple[int, ...] = ()


@dataclass
class _Stretch:
    start: int
    end: int
    """The first move that is outside it."""
    is_case: bool
    is_closed: bool = False
    """Whether the text goes on to make use of it: a contradiction, a conditional, or the next case."""
    lingers: int = 0
    """Until here it may still hold, beside a later supposition."""


def scopes_of(moves: list[Move]) -> list[Scope]:
    stretches = _Stretches(moves).found
    scopes: list[Scope] = []
    last: Scope | None = None  # of the contradiction that the text is still speaking of
    for at, move in enumerate(moves):
        scope = _scope_at(at, moves, stretches) if move.is_checked else Scope()
        if move.act is Act.CONTRADICTS:
            scope = last = last or scope
        elif move.act is Act.SUPPOSES or (move.is_checked and move.cues & Cue.INFERRED):
            last = None
        scopes.append(scope)
    return scopes


class _Stretches:
    """Where each supposition ends."""

    def __init__(self, moves: list[Move]) -> None:
        self._moves = moves
        self.found: list[_Stretch] = []
        self._open: list[_Stretch] = []
        self._is_refuted = False  # whether the latest to end did so in a contradiction, with no claim since
        for at, move in enumerate(moves):
            self._meet(at, move)

    def _meet(self, at: int, move: Move) -> None:
        is_case = bool(move.cues & Cue.CASE)
        if move.cues & (Cue.ENDS | Cue.RETURNS) or move.act is Act.ANSWERS:
            while self._open:
                self._close(at, bool(move.cues & (Cue.RETURNS | Cue.MERGES)) or self._uses(move))
        elif move.act is Act.SUPPOSES:
            is_case = self._make_room(at, move) or is_case
        elif self._open and move.act is Act.CONTRADICTS:
            if not self._is_refuted:
                self._close(at + 1, True)
            self._is_refuted = True
        elif self._open and self._ends_at(at, move):
            self._close(at, bool(move.cues & Cue.MERGES) or self._uses(move))
        if move.act is Act.SUPPOSES:
            self.found.append(_Stretch(at, len(self._moves), is_case))
            self._open.append(self.found[-1])
        if move.act is Act.SUPPOSES or (move.act is Act.CLAIMS and move.cues & Cue.INFERRED):
            self._is_refuted = False

    def _close(self, at: int, is_closed: bool) -> _Stretch:
        stretch = self._open.pop()
        stretch.end, stretch.is_closed = at, is_closed
        return stretch

    def _make_room(self, at: int, move: Move) -> bool:
        """A new supposition ends the last, or stands inside it. True if it only spells out "Case 1: the butler"."""
        if not self._open or move.cues & Cue.ALSO:
            return False
        start, latest = self._open[-1].start, self._moves[self._open[-1].start]
        if self._open[-1].is_case and not any(one.is_checked for one in self._moves[start:at]):
            return self._close(at, True).is_case
        if move.cues & Cue.CASE:
            while any(one.is_case for one in self._open):
                self._close(at, True)
        elif move.cues & Cue.INSTEAD or latest.cues & Cue.TENTATIVE or is_opposite(latest, move):
            self._close(at, True)
        elif move.place.depth <= latest.place.depth and not move.cues & Cue.TENTATIVE:
            self._close(at, True).lingers = len(self._moves)
        return False

    def _ends_at(self, at: int, move: Move) -> bool:
        supposed = self._moves[self._open[-1].start]
        if move.cues & Cue.HEDGED:
            return False
        if move.cues & Cue.MERGES:
            return True
        is_new_block = move.place.block != self._moves[at - 1].place.block
        later = self._moves[at + 1 :]
        if is_new_block and move.place.depth <= min(supposed.place.depth, PARAGRAPH - 1):
            return not (move.cues & Cue.CASE or (supposed.place.depth >= PARAGRAPH and self._is_used_in(later)))
        if move.act is not Act.CLAIMS:
            return False
        if move.cues & Cue.INFERRED and says_the_same(move, supposed):
            return True
        is_last_in_block = not any(one.is_checked and one.place.block == move.place.block for one in later)
        if self._uses(move):
            return bool(move.cues & Cue.INFERRED) or (is_last_in_block and not self._is_used_in(later))
        if not move.cues & Cue.INFERRED or self._is_used_in(later):
            return False
        is_repeated = any(says_the_same(move, one) for one in self._moves[self._open[-1].start : at])
        is_last = not any(one.is_checked for one in later)
        has_own_block = self._moves[self._open[-1].start + 1].place.block != supposed.place.block
        is_paragraph = move.place.depth <= PARAGRAPH and (is_last or not has_own_block)
        is_set_apart = is_new_block and (move.place.depth < supposed.place.depth or is_paragraph)
        is_after_cases = len(self.found) > 1 and self.found[-2].end == self._open[-1].start and is_new_block
        return is_repeated or is_set_apart or (is_last and is_after_cases)

    def _uses(self, move: Move) -> bool:
        """Whether it is a conditional on the latest supposition, or its denial."""
        supposed = self._moves[self._open[-1].start]
        if move.wording is None or supposed.wording is None or move.act is not Act.CLAIMS:
            return False
        condition = pattern(r"\b(?:if|whenever|any\w*|every\w*|all|each|no|none)\b[^,]*|^.*(?:[-=]>|→)").search(
            move.wording
        )
        stems = stems_of(supposed)
        is_conditional = condition and stems and len(stems - content_stems(condition[0])) <= (len(stems) > 1)
        return bool(is_conditional) or (is_opposite(supposed, move) and bool(move.cues & Cue.INFERRED))

    def _is_used_in(self, later: list[Move]) -> bool:
        for move in later:
            if move.act is Act.CONTRADICTS or move.cues & (Cue.MERGES | Cue.RETURNS | Cue.HEDGED) or self._uses(move):
                return True
            if move.act is Act.SUPPOSES or move.cues & Cue.ENDS:
                return move.act is Act.SUPPOSES
        return False


def _scope_at(at: int, moves: list[Move], stretches: list[_Stretch]) -> Scope:
    move = moves[at]
    surely: list[int] = []
    perhaps: list[int] = []
    begun = [one for one in stretches if one.start < at]
    for stretch in begun:
        if at < stretch.end:
            (surely if _is_surely_under(at, moves, stretch) else perhaps).append(stretch.start)
        elif at < stretch.lingers and begun[-1].end > at:
            perhaps.append(stretch.start)
    ended = max((one for one in begun if one.end <= at), key=lambda one: one.end, default=None)
    condition = _condition_before(at, moves)
    if surely or perhaps:
        is_beside = condition is not None and moves[condition].place.sentence == move.place.sentence
        return Scope(tuple(surely), (*perhaps, *([condition] if condition is not None and is_beside else ())))
    if ended and any(one.cues & (Cue.RETURNS | Cue.ENDS) for one in moves[ended.end : at + 1]):
        ended = None
    if ended and (condition is None or moves[condition].place.sentence < moves[ended.end - 1].place.sentence):
        condition = ended.start
    if condition is None:
        return Scope()
    is_hedged = move.cues & Cue.HEDGED and (moves[condition].act is Act.SUPPOSES or _carries_on(at, moves, condition))
    if is_hedged or move.act is Act.CONTRADICTS or _leads_on(at, moves, condition):
        return Scope((condition,))
    is_near = moves[condition].place.sentence == move.place.sentence and moves[condition].act is Act.CONDITIONS
    return Scope((), (condition,)) if is_near or _carries_on(at, moves, condition) else Scope()


def _is_surely_under(at: int, moves: list[Move], stretch: _Stretch) -> bool:
    move, supposed = moves[at], moves[stretch.start]
    if move.cues & Cue.HEDGED or move.act is Act.CONTRADICTS:
        return True
    if move.cues & Cue.INSISTS or move.expects != TRUE:
        return False
    if stretch.is_closed:
        return True
    if supposed.cues & Cue.TENTATIVE:
        return move.place.sentence == supposed.place.sentence
    following = next((one for one in moves[at + 1 :] if one.is_checked or one.act is Act.ANSWERS), None)
    is_answer = following is not None and following.act is Act.ANSWERS
    return _carries_on(at, moves, stretch.start) and not (is_answer or says_the_same(move, supposed))


def _condition_before(at: int, moves: list[Move]) -> int | None:
    """The latest "if" in this block."""
    for earlier in reversed(range(at)):
        if moves[earlier].place.block != moves[at].place.block:
            break
        if moves[earlier].act is Act.CONDITIONS:
            return earlier
    return None


def _leads_on(at: int, moves: list[Move], condition: int) -> bool:
    """Whether the claims from an "if" to this one go on to a contradiction, to its denial, or to "either way"."""
    if moves[condition].act is not Act.CONDITIONS or moves[at].cues & Cue.MERGES:
        return False
    if any(one.act is Act.CONTRADICTS or one.cues & Cue.MERGES for one in moves[condition:at]):
        return False
    is_attached = moves[condition].place.sentence == moves[at].place.sentence or _carries_on(at, moves, condition)
    turns = [
        one for one in moves[at:] if one.act in (Act.CONTRADICTS, Act.SUPPOSES, Act.CONDITIONS) or one.cues & Cue.MERGES
    ]
    is_used = any(one.cues & Cue.MERGES for one in turns)
    denials = (one for one in moves[at + 1 :] if one.cues & Cue.INFERRED and one.place.block == moves[at].place.block)
    is_used = is_used or any(is_opposite(moves[condition], one) for one in denials)
    return is_attached and (is_used or any(one.act is Act.CONTRADICTS for one in turns[:1]))


def _carries_on(at: int, moves: list[Move], start: int) -> bool:
    """Whether each sentence since `start` has opened with "then" or the like."""
    openers = (
        one
        for before, one in zip(moves[start:at], moves[start + 1 : at + 1], strict=True)
        if one.place.sentence != before.place.sentence
    )
    return all(one.cues & (Cue.CARRIES_ON | Cue.HEDGED | Cue.ALSO) for one in openers)
