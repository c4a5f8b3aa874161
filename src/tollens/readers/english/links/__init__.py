"""Links between words that a person might take for granted. They stop an `unknown`, and prove nothing by default."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from tollens.logic.formula import EQUALS, IMPLIES, Atom, Formula, Quantifier, Variable, atoms
from tollens.readers.english.assumptions import constants_in, descriptions, predicates_in
from tollens.readers.english.links import ranks, scales, speech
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
        can_turn_round = _can_turn_round(scene.stated, loosening)
        whole = [
            name for name in loosening.names if name not in loosening.by_products or not symbols.predicates[name].word
        ]
        links = [
            *loosening.links,
            *word_links(scene, loosening.names, loosening.by_products),
            *category_links(scene),
            *relation_links(symbols, whole if can_turn_round else (), _is_endless(scene.stated)),
            *exchange_links(symbols, loosening.names),
            *owner_links(symbols, loosening.names),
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
            *scales.links(scene),
            *ranks.links(scene),
            *speech.links(scene),
            *(Link(formula, is_likely=True) for formula in presupposed),
        ]
        self._links = list(dict.fromkeys(links))
        self._background = [Link(formula, is_likely=True, is_background=True) for formula in scene.described]
        self.bearing = _bearing(scene, self._links)
        """The predicates that a chain of statements and links joins to the conclusion, and their individuals."""

    def __len__(self) -> int:
        return len(self._links)

    def ways(self) -> Iterator[list[Link]]:
        """Sets of links to try. Where a phrase can be taken two ways, each way has a set."""
        anchors = {EQUALS, *predicates_in(self._scene.stated)}
        tried = []
        for way in ("first", "second"):
            kept = _connected([link for link in self._links if link.way in ("", way)] + self._background, anchors)
            if kept not in tried and not all(link.is_background for link in kept):
                tried.append(kept)
                yield [link._replace(formula=renamed(link.formula)) for link in kept]

    def unexplained(self) -> Doubt | None:
        """About a word in two symbols, or two words that have to do with each other, that no link relates."""
        doubts = unrelated_symbols(self._scene, self.bearing, self._loosening.opaque, self._ends, self._undone)
        rules = unstated_rules(self._scene, self._ends)
        doubts = chain(scales.doubts(self._scene), ranks.doubts(self._scene), speech.doubts(self._scene), doubts)
        return next(chain(doubts, new_words(self._scene), unmet_words(self._scene, self.bearing), rules), None)


def _bearing(scene: Scene, links: Sequence[Link]) -> set[str]:
    idle = (EQUALS, scene.symbols.name(PERSON))
    holders: dict[str, list[Formula]] = defaultdict(list)
    for formula in (*scene.stated, *scene.described, *(link.formula for link in links)):
        for name in predicates_in([formula]):
            holders[name].append(formula)
    written, reached = set(scene.written), dict.fromkeys(scene.asked)
    pending = list(reached)
    while pending:
        for name in predicates_in([pending.pop()]):
            fresh = [one for one in holders.pop(name, ()) if one not in reached and name not in idle]
            reached.update(dict.fromkeys(fresh))
            pending += fresh
    own = [formula for formula in reached if formula in written]
    own += descriptions(scene.symbols, own).values()
    return {*predicates_in([*reached, *own]), *constants_in(own)}


def _is_endless(formulas: list[Formula]) -> bool:
    """Whether each thing may call for another, so that a strict order would need infinitely many."""
    kinds = ({symbol.universal for symbol in formula if type(symbol) is Quantifier} for formula in formulas)
    return any(len(one) > 1 for one in kinds)


def _can_turn_round(formulas: list[Formula], loosening: Loosening) -> bool:
    """Symmetry and the like matter only if what is an object in one place can be a subject in another."""
    applied = [one.terms for formula in formulas for one in atoms(formula)]
    objects = {term for terms in applied for term in terms[1:]}
    subjects = {terms[0] for terms in applied}
    if any(isinstance(term, Variable) for term in objects) or loosening.has_unfolded or loosening.compares:
        return True
    return len(objects) > 1 or not objects.isdisjoint(subjects)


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
