"""One tree from the trees of a list's items."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, product
from math import prod
from typing import Any, Final

from tollens.readers.english.chart import TooComplex
from tollens.readers.english.constituents import ANY_FORM, Built
from tollens.readers.english.criteria import Criterion, Parallel
from tollens.readers.english.lists.frames import Bounds, Way
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Conditional,
    Counting,
    Definite,
    Identity,
    Junction,
    Level,
    Name,
    Nominal,
    NounPhrase,
    Only,
    Operator,
    PredicateTree,
    Pronoun,
    Quantified,
    Words,
    determiner_of,
    leaves,
)

_MOST_PLAIN: Final = 64
_MOST_COSTLY: Final = 48
_PERSONS: Final = {
    word: forms[0] for forms in map(str.split, ("it its", "they their", "he his", "she her")) for word in forms
}


def combinations(items: Sequence[Sequence[Built[Any]]], most: int) -> Iterator[Built[Any]]:
    """The ways to take a parse of each item, whose parses are sorted by cost. Raises TooComplex.

    A list costs what its costliest item does, and more for each item that does not have its plainest parse. Where the
    ways are too many, only one item at a time departs from that.
    """
    if not all(items):
        return
    plain = [[one for one in parses if one.cost == parses[0].cost] for parses in items]
    if prod(map(len, plain)) > _MOST_PLAIN:
        raise TooComplex("readings")
    firsts = [parses[0] for parses in items]
    if prod(map(len, items)) <= _MOST_COSTLY:
        ways = list(product(*items))
    else:
        others = (
            (*firsts[:at], one, *firsts[at + 1 :])
            for at, parses in enumerate(items)
            for one in parses[len(plain[at]) :]
        )
        ways = [*product(*plain), *islice(sorted(others, key=lambda way: sum(one.cost for one in way)), _MOST_COSTLY)]
    least = max(one.cost for one in firsts) - sum(one.cost for one in firsts)
    for way in ways:
        forms = ANY_FORM
        for one in way:
            forms &= one.forms
        if forms and (cost := least + sum(one.cost for one in way)) <= most:
            yield Built(tuple(one.value for one in way), cost, forms)


def joined(items: tuple[Level, ...], way: Way) -> Level | Junction[Level] | Counting[Level]:
    """Marked, so that nothing outside the list is taken for a part of it."""
    if isinstance(way, Bounds):
        return Counting(way.least, way.most, items)
    if way == "nor":
        return Junction("nor", items, "neither")
    if len(items) == 1:
        return items[0]
    return Junction("or", items, "or both") if way == "or" else Junction("and", items, "both")


def as_criterion(item: ClauseTree, lead: Words) -> PredicateTree:
    """What "they are under 12" says of "visitors who meet one of the following"."""
    match item:
        case Clause(Pronoun(word), predicate) if word in ("they", "he", "she") or word in map(str.lower, lead[-4:]):
            return predicate
        case Clause(Definite("the", Nominal(head, _, (), (), ())), predicate):
            if any(word.lower() in (head, f"{head}s") for word in lead[-4:]):
                return predicate
    return Criterion(item)  # type: ignore[return-value]  # only a list has this predicate


def as_members(kind: NounPhrase, items: tuple[NounPhrase, ...], is_complete: bool) -> ClauseTree | None:
    """That each item is of the kind, and if the list is complete, that whatever is of the kind is among them."""
    nominal = kind.nominal if isinstance(kind, Definite) or determiner_of(kind) == "" else None  # type: ignore[union-attr]
    members = [leaf for item in items for leaf in leaves(item)]
    if not isinstance(nominal, Nominal) or not members:
        return None
    clauses: list[ClauseTree] = []
    options: list[PredicateTree] = []
    for member in members:
        if isinstance(member, Quantified) and member.determiner in ("", "a", "any", "all"):
            if not isinstance(member.nominal, Nominal):
                return None
            clauses.append(Clause(member._replace(determiner="each"), nominal))
            options.append(member.nominal)
        elif isinstance(member, Name | Definite):
            clauses.append(Clause(member, nominal))
            options.append(Identity(member))
        else:
            return None
    if is_complete:
        clauses.append(Clause(Quantified("each", nominal), joined(tuple(options), "or")))
    return joined(tuple(clauses), "and")


def in_parallel(clauses: tuple[ClauseTree, ...], items: Sequence[Words]) -> tuple[ClauseTree, ...]:
    """Where the items start with "it" or "its", say, each is about the same thing."""
    openers = [_PERSONS.get(words[0].lower()) for words in items]
    if not openers[0] or openers.count(openers[0]) < 2 or len(clauses) != len(items):
        return clauses
    return (*map(Parallel, clauses[:-1]), clauses[-1])  # type: ignore[arg-type]  # only a list has this clause


def each_of(sentences: tuple[ClauseTree, ...]) -> ClauseTree:
    """All of them, with the subject and the condition that they share said once."""
    return _with_one_subject(sentences, "and") or _with_one_condition(sentences) or joined(sentences, "and")


def with_conditions_joined(sentences: tuple[ClauseTree, ...], way: Way) -> Conditional | None:
    """ "A if B" and "A if C" as "A if B or C"."""
    first = sentences[0]
    rules = [one for one in sentences if isinstance(one, Conditional)]
    if not isinstance(first, Conditional) or way not in ("and", "or") or len(rules) < len(sentences):
        return None
    is_alike = all(one._replace(condition=first.condition) == first for one in rules)
    return first._replace(condition=joined(tuple(one.condition for one in rules), way)) if is_alike else None


def _with_one_subject(sentences: tuple[ClauseTree, ...], op: Operator) -> Clause | None:
    clauses = [one for one in sentences if isinstance(one, Clause)]
    if len(clauses) < len(sentences) or any(one.subject != clauses[0].subject for one in clauses):
        return None
    subject = clauses[0].subject
    is_reversed = determiner_of(subject) in ("no", "only") or isinstance(subject, Only)
    if (is_reversed and op == "or") or isinstance(subject, Counting) or determiner_of(subject) == "not all":
        return None
    way: Way = "or" if is_reversed or op == "or" else "and"
    return Clause(subject, joined(tuple(one.predicate for one in clauses), way))


def _with_one_condition(sentences: tuple[ClauseTree, ...]) -> Conditional | None:
    first = sentences[0]
    rules = [one for one in sentences if isinstance(one, Conditional)]
    if not isinstance(first, Conditional) or first.kind == "iff" or len(rules) < len(sentences):
        return None
    if any(one._replace(main=first.main) != first for one in rules):
        return None
    main = _with_one_subject(tuple(one.main for one in rules), "or" if first.kind == "only if" else "and")
    return first._replace(main=main) if main else None
