"""The simple things that formulas say of an individual, in words again, for rows and grids to define."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator

from tollens.logic.formula import AND, Atom, Formula, Quantifier, Term, Variable, arity, atoms, is_comparison
from tollens.logic.records import NamedTuple
from tollens.readers.english.assumptions import constants_in, words_of
from tollens.readers.english.lexicon.words import analyses
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.symbols import Symbols

_PLAIN_TENSES = frozenset({"past", "perfect", "progressive", "will"})


class Part(NamedTuple):
    """A phrase after a verb, with its words in lower case."""

    role: str
    words: str
    term: Term | None = None


class Claim(NamedTuple):
    formula: Formula
    """An atom, or "there is a cat that Ann owns"."""
    subject: Term
    predicate: Predicate
    parts: tuple[Part, ...]

    @property
    def verb(self) -> str:
        return self.predicate.word if self.predicate.kind in ("verb", "passive") else ""

    @property
    def head(self) -> str:
        """The noun or adjective that it says, with its modifiers."""
        return "" if self.verb else _head(self.predicate)


def _head(predicate: Predicate) -> str:
    return " ".join([*(one.text for one in predicate.modifiers), predicate.word]).lower()


def singular_of(word: str) -> str:
    return next((entry.lemma for entry, form in analyses(word) if form == "plural"), word)


def text_of(term: Term, symbols: Symbols) -> str:
    individual = symbols.individuals.get(term) if isinstance(term, str) else None
    return individual.text.lower() if individual else ""


def owner_of(claim: Claim, symbols: Symbols) -> str | None:
    """Ann, for the claim that "Ann's seat" is a seat of hers."""
    match claim.parts:
        case (Part("of", _, str(owner)),) if "'s " in text_of(claim.subject, symbols):
            return owner
    return None


def words_in(found: Iterable[Atom], symbols: Symbols, but: Container[Term] = ()) -> set[str]:
    """Of their predicates and their individuals, `but` for some of those."""
    formula = Formula(tuple(found))
    predicates = [symbols.predicates[one.predicate] for one in atoms(formula) if one.predicate in symbols.predicates]
    texts = [text_of(name, symbols) for name in constants_in([formula]) if name not in but]
    texts += [f"{one.subject} {one.word}" for one in predicates]
    texts += [f"{role} {filler or ''}" for one in predicates for role, filler in one.slots]
    return set(map(singular_of, words_of(" ".join(texts))))


def claims_in(formula: Formula, symbols: Symbols) -> Iterator[Claim]:
    """Only those with no modal."""
    for found in atoms(formula):
        if claim := _claim(found, symbols):
            yield claim
    for end, symbol in enumerate(formula):
        if type(symbol) is Quantifier and not symbol.universal:
            yield from _with_indefinite(_ending_at(formula, end), symbol.variable, symbols)


def _claim(found: Atom, symbols: Symbols) -> Claim | None:
    predicate = None if is_comparison(found) else symbols.predicates.get(found.predicate)
    if not predicate or predicate.subject or predicate.arity != len(found.terms):
        return None
    if not _PLAIN_TENSES.issuperset(predicate.mood):
        return None
    objects, parts = iter(found.terms[1:]), []
    for role, filler in predicate.slots:
        term = next(objects) if filler is None else None
        parts.append(Part(role, (filler or "").lower() if term is None else text_of(term, symbols), term))
    if predicate.word == "take" and parts[1:] and parts[0][:2] == ("", "place"):  # to take place is to be
        predicate, parts = predicate._replace(kind="place", word=""), parts[1:]
    return Claim(Formula((found,)), found.terms[0], predicate, tuple(parts))


def _ending_at(formula: Formula, end: int) -> Formula:
    start, missing = end, arity(formula[end])
    while missing:
        start -= 1
        missing += arity(formula[start]) - 1
    return Formula(formula[start : end + 1])


def _with_indefinite(some: Formula, variable: Variable, symbols: Symbols) -> Iterator[Claim]:
    """ "Ann wears a black hat" as one claim, with "black hat" for its object."""
    if not all(type(one) is Atom or one == AND for one in some[:-1]):
        return
    claims = [_claim(one, symbols) for one in atoms(some)]
    about = [one for one in claims if one and one.subject == variable and not one.parts and not one.verb]
    match [one for one in claims if one not in about]:
        case [Claim() as link] if about and link.subject != variable and any(it.term == variable for it in link.parts):
            words = " ".join(one.head for one in reversed(about) if one.head != "thing")
            parts = tuple(Part(one.role, words) if one.term == variable else one for one in link.parts)
            yield link._replace(formula=some, parts=parts)
