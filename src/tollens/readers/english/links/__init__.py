"""Links between words that a person might take for granted. They stop an `unknown`, and prove nothing by default."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Protocol

from tollens.logic.formula import EQUALS, IMPLIES, Atom, Formula, Quantifier, Variable
from tollens.readers.english.assumptions import predicates_in
from tollens.readers.english.links.conditions import unstated_rules
from tollens.readers.english.links.containment import containment_links
from tollens.readers.english.links.definitions import definition_links, renaming_links
from tollens.readers.english.links.doers import doer_links
from tollens.readers.english.links.ends import Ends
from tollens.readers.english.links.individuals import individual_links
from tollens.readers.english.links.link import Doubt, Link
from tollens.readers.english.links.meetings import meeting_links
from tollens.readers.english.links.modals import never_done
from tollens.readers.english.links.phrases import Loosening
from tollens.readers.english.links.relations import exchange_links, owner_links, relation_links
from tollens.readers.english.links.sayings import saying_links
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.links.setting import existence_links, setting_links
from tollens.readers.english.links.shared_words import unrelated_symbols
from tollens.readers.english.links.sketches import Sketch
from tollens.readers.english.links.ties import new_words, phrasal_links, unmet_words
from tollens.readers.english.links.uniqueness import uniqueness_links
from tollens.readers.english.links.words import category_links, word_links
from tollens.readers.english.meaning.formulas import renamed
from tollens.readers.english.symbols import PERSON

__all__ = ["Doubt", "Link", "Links", "Scene"]


class Links:
    def __init__(self, scene: Scene, presupposed: Sequence[Formula], is_strained: bool) -> None:
        self._scene, symbols = scene, scene.symbols
        self._undone = undone = never_done(scene)
        self._loosening = loosening = Loosening(scene, undone)
        self._ends = ends = Ends(scene)
        self._subjects = list(_subjects(scene))
        links = [
            *loosening.links,
            *word_links(scene, loosening.names, loosening.by_products),
            *category_links(scene),
            *_relation_links(scene, loosening),
            *exchange_links(symbols, loosening.phrases),
            *owner_links(symbols, loosening.phrases),
            *renaming_links(scene),
            *definition_links(scene, loosening.names),
            *containment_links(scene, is_strained, undone, ends),
            *individual_links(scene, loosening.names),
            *setting_links(scene),
            *existence_links(scene),
            *doer_links(scene, ends),
            *saying_links(scene, loosening.names),
            *meeting_links(scene, ends),
            *uniqueness_links(scene),
            *phrasal_links(scene),
            *(link for subject in self._subjects for link in subject.links(scene)),
            *(Link(formula, is_likely=True) for formula in presupposed),
        ]
        self._links = list(dict.fromkeys(links))
        self._background = [Link(formula, is_likely=True, is_background=True) for formula in scene.described]
        self.bearing = _Bearing(scene, self._links)
        """The predicates that a chain of statements and links joins to the conclusion, and their individuals."""

    def __len__(self) -> int:
        return len(self._links)

    def ways(self) -> Iterator[list[Link]]:
        """Sets of links to try. Where a phrase can be taken two ways, each way has a set."""
        anchors = {EQUALS, *self._scene.stated.names}
        tried = []
        for way in ("first", "second") if self._links else ():
            kept = _connected([link for link in self._links if link.way in ("", way)] + self._background, anchors)
            if kept not in tried and not all(link.is_background for link in kept):
                tried.append(kept)
                yield [link._replace(formula=renamed(link.formula)) for link in kept]

    def unexplained(self) -> Doubt | None:
        """About a word in two symbols, or two words that have to do with each other, that no link relates."""
        doubts = unrelated_symbols(self._scene, self.bearing, self._loosening.opaque, self._ends, self._undone)
        rules = unstated_rules(self._scene, self._ends)
        doubts = chain(*(subject.doubts(self._scene) for subject in self._subjects), doubts)
        return next(chain(doubts, new_words(self._scene), unmet_words(self._scene, self.bearing), rules), None)


class _Subject(Protocol):
    """A module for something that few texts speak of."""

    def links(self, scene: Scene) -> Iterator[Link]: ...

    def doubts(self, scene: Scene) -> Iterator[Doubt]: ...


def _subjects(scene: Scene) -> Iterator[_Subject]:
    if scene.symbols.scales:
        from tollens.readers.english.links import scales

        yield scales
    if scene.may_rank:
        from tollens.readers.english.links import ranks

        yield ranks
    if scene.known.noted or EQUALS in scene.written.names:  # speakers and counts leave notes, but for a lone "most"
        from tollens.readers.english.links import speech

        yield speech


class _Bearing:
    """Worked out when it is first asked."""

    def __init__(self, scene: Scene, links: Sequence[Link]) -> None:
        self._scene, self._links = scene, links

    def __contains__(self, name: object) -> bool:
        return name in self._names

    @cached_property
    def _names(self) -> set[str]:
        scene = self._scene
        holders: dict[str, list[Sketch]] = defaultdict(list)
        for sketch in (*scene.mentioned.sketches, *(scene.sketch(link.formula) for link in self._links)):
            for name in sketch.names:
                holders[name].append(sketch)
        for name in (EQUALS, scene.symbols.name(PERSON)):
            holders.pop(name, None)
        reached = set(pending := list(scene.asked.sketches))
        for sketch in pending:
            for name in holders.keys() & sketch.names.keys():
                fresh = set(holders.pop(name)) - reached
                reached |= fresh
                pending += fresh
        own = scene.written.those(reached.__contains__)
        described = scene.formulas(own.descriptions.values())
        return set().union(*(one.names for one in reached), own.constants, described.names, described.constants)


def _relation_links(scene: Scene, loosening: Loosening) -> Iterable[Link]:
    predicates = scene.symbols.predicates
    whole = [name for name in loosening.phrases if name not in loosening.by_products or not predicates[name].word]
    if not whole or not _can_turn_round(scene.stated.atoms, loosening):
        return ()
    return relation_links(scene.symbols, whole, _is_endless(scene.stated.sketches))


def _is_endless(sketches: list[Sketch]) -> bool:
    """Whether each thing may call for another, so that a strict order would need infinitely many."""
    formulas = (one.formula for one in sketches if one.is_quantified)
    kinds = ({symbol.universal for symbol in formula if type(symbol) is Quantifier} for formula in formulas)
    return any(len(one) > 1 for one in kinds)


def _can_turn_round(applied: list[Atom], loosening: Loosening) -> bool:
    """Symmetry and the like matter only if what is an object in one place can be a subject in another."""
    objects = {term for one in applied for term in one.terms[1:]}
    if any(isinstance(term, Variable) for term in objects) or loosening.has_unfolded or loosening.compares:
        return True
    return len(objects) > 1 or any(one.terms[0] in objects for one in applied)


def _connected(links: list[Link], anchors: set[str]) -> list[Link]:
    """Without those that lead only to words which nothing else mentions, or from which nothing follows."""
    names = {link: list(predicates_in([link.formula])) for link in links}
    while True:
        uses = Counter(name for mentioned in names.values() for name in mentioned)
        concluded = Counter(map(_concluded, names))
        idle = [
            link
            for link, mentioned in names.items()
            if sum(name in anchors or uses[name] > 1 for name in mentioned) < min(2, len(mentioned))
            or ((end := _concluded(link)) and end not in anchors and concluded[end] == uses[end])
        ]
        if not idle:
            return list(names)
        for link in idle:
            del names[link]


def _concluded(link: Link) -> str:
    """The predicate B of a link "whatever is A is B", if it has that form and B is not in A."""
    symbols = [symbol for symbol in link.formula if type(symbol) is not Quantifier]
    last = symbols[-2] if len(symbols) > 2 and symbols[-1] == IMPLIES else None
    if not isinstance(last, Atom) or any(isinstance(one, Atom) and one[0] == last[0] for one in symbols[:-2]):
        return ""
    return last.predicate
