"""What a text sets out to prove. There are countless ways to say "QED", so a goal is claimed unless it is given up."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Final

from tollens.logic.span import Span
from tollens.readers.reasoning.likeness import is_opposite, stems_of
from tollens.readers.reasoning.moves import TRUE, Act, Move, mentioned
from tollens.readers.reasoning.spans import after, unquoted, within

_SETTING: Final = r"""
    (?:(?:prove|show|establish|demonstrate|derive|verify|confirm|check) that|(?:prove|show|goal|target|aim|want):)
    (?: that)?(?! (?:to )?(?:determine|decide|find|check|test|see|work|figure|prove|show|what|who|which)\b)
"""


def with_goals_claimed(moves: list[Move], cut: Callable[[Span], list[Move]]) -> Iterator[Move]:
    """The text may only have stopped short of its goal, so that is never found faulty."""
    has_begun = any(move.is_checked for move in moves)  # a goal alone is no reasoning
    for at, move in enumerate(moves):
        yield move
        goal = _goal_of(move) if has_begun else None
        claims = [one._replace(place=move.place) for one in cut(goal) if one.is_checked] if goal else []
        if not any(_is_given_up(claim, moves[at + 1 :]) for claim in claims):
            yield from mentioned(claims)


def _goal_of(move: Move) -> Span | None:
    is_open = within(r"whether|or not|or (?:dis|re)\w+", move.span) or move.span.text.endswith("?")
    setting = None if is_open or move.act not in (Act.ASKS, Act.REMARKS) else within(_SETTING, move.span)
    return unquoted(after(move.span, setting.end())) if setting else None


def _is_given_up(goal: Move, later: list[Move]) -> bool:
    said = [one for one in later if one.act in (Act.CLAIMS, Act.CONTRADICTS, Act.ANSWERS)]
    doubts = (one for one in said if one.expects not in (TRUE, goal.expects))
    is_doubted = any(one.act is Act.ANSWERS or stems_of(one) == stems_of(goal) for one in doubts)
    return is_doubted or any(is_opposite(goal, last) for last in said[-1:])
