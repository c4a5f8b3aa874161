"""Links between words that a person might take for granted. They only ever stop an `unknown`, and prove nothing."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tollens.logic.formula import EQUALS, IMPLIES, Atom, Formula, Quantifier, Variable, atoms
from tollens.logic.reading import Reading
from tollens.readers.english.assumptions import descriptions, predicates_in
from tollens.readers.english.links.containment import containment_links
from tollens.readers.english.links.definitions import definition_links, renaming_links
from tollens.readers.english.links.individuals import individual_links
from tollens.readers.english.links.link import Link
from tollens.readers.english.links.phrases import Loosening
from tollens.readers.english.links.relations import exchange_links, relation_links
from tollens.readers.english.links.words import word_links
from tollens.readers.english.meaning.context import Text
from tollens.readers.english.meaning.formulas import renamed

__all__ = ["Link", "links_for"]


def links_for(problem: Reading, text: Text, presupposed: Sequence[Formula]) -> Iterator[list[Link]]:
    """Sets of links to try. Where a phrase can be taken two ways, each way has a set."""
    symbols = text.symbols
    stated = [*problem.givens, problem.conclusion.formula]
    written = [*(premise.formula for premise in problem.premises), problem.conclusion.formula]
    described = [one for one in descriptions(symbols, stated).values() if one not in stated]
    names = [name for name in predicates_in([*stated, *described]) if name in symbols.predicates]
    loosening = Loosening(text, names, [name for name in predicates_in(written) if name in symbols.predicates])
    links = [
        *loosening.links,
        *word_links(symbols, loosening.names, loosening.by_products, problem, text.survey),
        *relation_links(symbols, loosening.names if _can_turn_round(stated, loosening) else (), _is_endless(stated)),
        *exchange_links(symbols, loosening.names),
        *renaming_links(symbols, problem),
        *definition_links(symbols, loosening.names, problem),
        *containment_links(symbols, stated, text.survey.strain() > 1),
        *individual_links(text, problem, loosening.names),
        *(Link(formula) for formula in presupposed),
    ]
    background = [Link(formula, is_background=True) for formula in described]
    anchors = {EQUALS, *predicates_in(stated)}
    tried = []
    for way in ("first", "second"):
        kept = _connected([link for link in links if link.way in ("", way)] + background, anchors)
        if kept not in tried and not all(link.is_background for link in kept):
            tried.append(kept)
            yield [link._replace(formula=renamed(link.formula)) for link in kept]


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
