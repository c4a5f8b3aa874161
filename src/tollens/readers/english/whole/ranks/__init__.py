"""What is assumed about groups, rows, ranks and grids, once the whole text is read.

A sentence such as "Ann sits to the left of Bo" is an ordinary predicate. What it says about places depends on the
whole text, so each such predicate is defined here by a listed assumption.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Protocol

from tollens.logic.formula import Formula
from tollens.logic.problem import Addition, certain
from tollens.readers.english.choices import outcomes
from tollens.readers.english.discourse import Discourse
from tollens.readers.english.whole.ranks.triggers import may_rank

if TYPE_CHECKING:
    from tollens.readers.english.whole.ranks.account import Account


class _Text(Protocol):
    @property
    def discourse(self) -> Discourse: ...

    @property
    def asked(self) -> int | None: ...


def account_of(discourse: Discourse, asked: Iterable[Formula]) -> Account:
    from tollens.readers.english.whole.ranks.account import Account
    from tollens.readers.english.whole.ranks.grids import account_for_grids
    from tollens.readers.english.whole.ranks.groups import account_for_groups
    from tollens.readers.english.whole.ranks.positions import account_for_order
    from tollens.readers.english.whole.ranks.superlatives import account_for_superlatives

    account = Account(discourse, asked)
    account_for_groups(account)
    account_for_grids(account)
    account_for_order(account)
    account_for_superlatives(account)
    return account


def additions(text: _Text) -> Iterator[Addition]:
    """`text.discourse` is a copy, to which symbols may be added."""
    if not may_rank(text.discourse):
        return iter(())
    conclusions = (said for said in text.discourse.latest_first() if said.number == text.asked)
    asked = [sense.formula for said in conclusions for sense in outcomes(said.senses)]
    return (Addition(kind, certain(formula)) for kind, formula in account_of(text.discourse, asked).assumptions)
