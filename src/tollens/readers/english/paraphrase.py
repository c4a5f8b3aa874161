"""Formulas back into English that Tollens reads in one way only."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Final

from tollens.logic.distinct import is_coincidence
from tollens.logic.formula import (
    AND,
    EQUALS,
    FALSE,
    IFF,
    IMPLIES,
    NOT,
    OR,
    TRUE,
    XOR,
    Atom,
    Formula,
    Integers,
    Quantifier,
    Term,
    Variable,
    atoms,
    conjoin,
    is_comparison,
    operands,
)
from tollens.logic.reading import Voice
from tollens.readers.english.lexicon.function_words import LOCATIVE_PREPOSITIONS
from tollens.readers.english.phrasing import noun_phrase, verb_phrase, with_article
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.terms import functions_in
from tollens.readers.english.quantities.wording import Arithmetic
from tollens.readers.english.symbols import PERSON, Symbols
from tollens.readers.english.tagging import is_numeral

_OBJECT_FORMS: Final = {"I": "me", "we": "us", "he": "him", "she": "her", "they": "them"}


def _parts(formula: Formula, connective: int) -> list[Formula]:
    """The operands of a chain of one connective."""
    found, pending = [], [formula]
    while pending:
        part = pending.pop()
        if part[-1] == connective:
            pending += operands(part)[::-1]
        else:
            found.append(part)
    return found


def _no(opening: re.Match[str]) -> str:
    following = opening.string[opening.end() :]
    return "there is no" if opening[0].endswith("some") and following.startswith("thing") else "there is no "


def _listed(parts: list[str], word: str) -> str:
    return f" {word} ".join(parts)


class Paraphraser:
    """A `Voice` for an argument in English."""

    def __init__(self, symbols: Symbols, in_symbols: Voice | None = None) -> None:
        self._symbols, self._in_symbols = symbols, in_symbols
        self.arithmetic = Arithmetic(symbols.scales, self._term, self._clause, self._as_subject)

    def __call__(self, formula: Formula) -> str:
        """A formula with functions that the text has no words for is left to `in_symbols`."""
        terms = (term for found in atoms(formula) if not is_comparison(found) for term in found.terms)
        is_plain = not isinstance(formula[0], Integers) and all(isinstance(term, str | Variable) for term in terms)
        is_plain = is_plain and all(name in self._symbols.scales for name in functions_in([formula]))
        return self._clause(formula) if is_plain or self._in_symbols is None else self._in_symbols(formula)

    def wordings(self, formula: Formula) -> Iterator[str]:
        """The paraphrase, then other ways to put it, for where the words around it give the first a second reading."""
        first = self(formula)
        others = (way(self._symbols, self._in_symbols)(formula) for way in (_BracketsFirst, _Attached))
        yield from dict.fromkeys([first, *others])

    def _clause(self, formula: Formula) -> str:
        main = formula[-1]
        if (literal := self._literal(formula)) is not None:
            return literal
        if isinstance(main, Quantifier):
            return self._quantified(formula)
        if main in (AND, OR):
            return _listed([self._operand(part) for part in _parts(formula, main)], "and" if main == AND else "or")
        if main == NOT and isinstance(inner := formula[-2], Quantifier) and not inner.universal:
            some = self._without_letter(_parts(Formula(formula[:-2]), AND), None, inner.variable) or ""
            if denial := re.sub(r"^there is (?:an? |some(?=one|thing))", _no, some, count=1) if some else "":
                return denial
        if main == NOT and isinstance(formula[-2], Quantifier):
            every = self._quantified(Formula(formula[:-1]))
            if every.startswith("every"):
                return f"not {every}"
        if main == NOT:
            return f"it is not the case that {self._enclosed(Formula(formula[:-1]))}"
        first, second = operands(formula)
        if main == IMPLIES:
            return f"if {self._half(first)}, then {self._half(second)}"
        if main == IFF:
            return f"{self._operand(first)} if and only if {self._operand(second)}"
        assert main == XOR
        return f"{self._operand(first)} or {self._operand(second)}, but not both"

    def _operand(self, formula: Formula) -> str:
        return self._literal(formula, plain=True) or f"({self._clause(formula)})"

    def _enclosed(self, formula: Formula) -> str:
        return (len(formula) == 1 and self._literal(formula)) or f"({self._clause(formula)})"

    def _half(self, formula: Formula) -> str:
        return self._clause(formula) if formula[-1] in (AND, OR) else self._operand(formula)

    def _term(self, term: Term, is_subject: bool = False) -> str:
        if isinstance(term, Variable):
            return term.name
        assert isinstance(term, str), "English has no functions"
        individual = self._symbols.individuals.get(term)
        text = individual.text if individual else term
        return text if is_subject else _OBJECT_FORMS.get(text, text)

    def _as_subject(self, term: Term) -> tuple[str, str]:
        return self._term(term, is_subject=True), self._number(term)

    def _number(self, term: Term) -> str:
        individual = self._symbols.individuals.get(term) if isinstance(term, str) else None
        return individual.number if individual else "sg"

    def _literal(self, formula: Formula, plain: bool = False) -> str | None:
        """An atom or its negation. If `plain`, not with "it is not the case that", which would reach further."""
        negated = formula[-1] == NOT
        if len(formula) != 1 + negated:
            return None
        symbol = formula[0]
        if symbol in (TRUE, FALSE):
            return "everything is itself" if (symbol == TRUE) != negated else "something is not itself"
        if isinstance(symbol, Atom) and is_comparison(symbol):
            return self.arithmetic.comparison(symbol, negated)
        if is_coincidence(symbol):
            *others, last = (self._term(term, is_subject=True) for term in symbol.terms)
            return f"{', '.join(others)} and {last} are {'all' if negated else 'not all'} different"
        name, terms = symbol if isinstance(symbol, Atom) else (str(symbol), ())
        predicate = self._symbols.predicates.get(name)
        if fact := self._symbols.facts.get(name):
            return fact if not negated else None if plain else f"it is not the case that ({fact})"
        if (predicate is None or predicate.arity != len(terms)) and name != EQUALS:
            whole = f"{name}({', '.join(map(self._term, terms))})" if terms else name
            return f"not {whole}" if negated else whole
        if predicate and predicate.subject:
            is_counted = any(map(is_numeral, predicate.subject.split()))
            is_single = not is_counted or predicate.subject.startswith(("one ", "1 "))
            objects = [self._term(term) for term in terms]
            said = (
                verb_phrase(predicate, objects, "sg" if is_single else "pl", negated)
                if not (is_counted and negated)
                else None
            )
            subject = predicate.subject
        else:
            said, subject = self._said(formula, terms[0], self._number(terms[0])), self._term(terms[0], True)
        if said is None:
            return None if plain else f"it is not the case that {self._literal(Formula(formula[:-1]))}"
        return f"{subject} {said}"

    def _said(self, formula: Formula, subject: Term, number: str = "sg") -> str | None:
        """A literal as a verb phrase about `subject`, if it can be put that way."""
        negated, symbol = formula[-1] == NOT, formula[0]
        if len(formula) != 1 + negated or not isinstance(symbol, Atom) or symbol.terms[0] != subject:
            return None
        objects = [self._term(term) for term in symbol.terms[1:]]
        if symbol.predicate == EQUALS:
            return verb_phrase(Predicate("adjective", f"the same as {objects[0]}"), [], number, negated)
        predicate = self._symbols.predicates.get(symbol.predicate)
        return verb_phrase(predicate, objects, number, negated) if predicate and not predicate.subject else None

    def _about(self, formula: Formula, variable: Variable, pronoun: str = "") -> str | None:
        """A verb phrase that needs no letter for the variable: one literal, or a list of them."""
        connective = formula[-1] if formula[-1] in (AND, OR) else AND
        parts = _parts(formula, connective)
        if any(isinstance(term, Variable) for one in atoms(formula) for term in one.terms[1:]):
            return None
        phrases = [self._said(part, variable) for part in parts]
        return (
            None
            if None in phrases
            else _listed(list(map(str, phrases)), ("and" if connective == AND else "or") + pronoun)
        )

    def _noun(self, formula: Formula, variable: Variable, short: bool = False) -> str | None:
        symbol = formula[0]
        if len(formula) != 1 or not isinstance(symbol, Atom) or symbol.terms[0] != variable:
            return None
        predicate = self._symbols.predicates.get(symbol.predicate)
        if predicate is None or predicate.kind != "noun" or predicate.mood or predicate.subject:
            return None
        if any(isinstance(term, Variable) for term in symbol.terms[1:]) or (short and predicate.slots):
            return None
        return noun_phrase(predicate, [self._term(term) for term in symbol.terms[1:]])

    def _quantified(self, formula: Formula) -> str:
        main = formula[-1]
        assert isinstance(main, Quantifier)
        universal, variable = main
        body: Formula | None = Formula(formula[:-1])
        conditions: list[Formula] = []
        if not universal:
            conditions, body = _parts(Formula(formula[:-1]), AND), None
        elif formula[-2] == IMPLIES:
            condition, body = operands(Formula(formula[:-1]))
            conditions = _parts(condition, AND)
        if sentence := self._without_letter(conditions, body, variable):
            return sentence
        noun = self._noun(conditions[0], variable, short=True) if conditions and (body or conditions[1:]) else None
        rest = conditions[bool(noun) :]
        if body is None:
            named = with_article(f"{noun} {variable.name}") if noun else f"some {variable.name}"
            return f"there is {named} such that {self._scope(conjoin(rest))}"
        whole = Formula((*conjoin(rest), *body, IMPLIES)) if rest else body
        return f"for every {noun + ' ' if noun else ''}{variable.name}, {self._scope(whole)}"

    def _scope(self, formula: Formula) -> str:
        is_open = formula[-1] == IMPLIES or isinstance(formula[-1], Quantifier)
        return (
            self._clause(formula)
            if is_open and (formula[-1] != IMPLIES or formula[-2] not in (AND, OR))
            else self._operand(formula)
        )

    def _without_letter(self, conditions: list[Formula], body: Formula | None, variable: Variable) -> str | None:
        """ "Every cat that purrs is happy", "no cat barks" or "there is a cat that purrs"."""
        noun = self._noun(conditions[0], variable, short=len(conditions) > 1) if conditions else None
        rest = conditions[bool(noun) :]
        is_person = noun == PERSON.word
        relative = self._about(conjoin(rest), variable, " who" if is_person else " that") if rest else ""
        if relative is None:
            return None
        if body is None:
            subject = "someone" if is_person else with_article(noun) if noun else "something"
            return f"there is {subject}{relative and (' who ' if is_person else ' that ') + relative}"
        is_none = len(body) == 2 and body[-1] == NOT
        said = self._about(Formula(body[:-1]) if is_none else body, variable)
        if said is None or (not is_none and " not " in f" {said.replace('cannot', 'not').split(' and ')[0]} "[:12]):
            return None
        determiner = "no" if is_none else "every"
        subject = (
            f"{determiner}{'body' if is_none else 'one'}"
            if is_person
            else f"{determiner}{' ' + noun if noun else 'thing'}"
        )
        return f"{subject}{relative and (' who ' if is_person else ' that ') + relative} {said}"


class _BracketsFirst(Paraphraser):
    """With no bracket at the end, where it may be taken for a remark."""

    def _clause(self, formula: Formula) -> str:
        if formula[-1] not in (AND, OR):
            return super()._clause(formula)
        parts = sorted(
            map(self._operand, _parts(formula, AND if formula[-1] == AND else OR)), key=lambda one: one[0] != "("
        )
        return _listed(parts, "and" if formula[-1] == AND else "or")


class _Attached(Paraphraser):
    """Shows what a closing phrase belongs to: "in the attic, Ida paints the box", "the box that is in the attic"."""

    def _term(self, term: Term, is_subject: bool = False) -> str:
        text = super()._term(term, is_subject)
        words = text.split()
        at = next((at for at, word in enumerate(words) if word in LOCATIVE_PREPOSITIONS), 0)
        if at != 2 or words[0] != "the" or not words[1].islower():
            return text
        return " ".join([*words[:at], "that are" if self._number(term) == "pl" else "that is", *words[at:]])

    def __call__(self, formula: Formula) -> str:
        said, symbol = super().__call__(formula), formula[0]
        if formula[1:] not in ((), (NOT,)) or not isinstance(symbol, Atom):
            return said
        predicate = self._symbols.predicates.get(symbol.predicate)
        if predicate is None or predicate.kind != "verb" or len(predicate.slots) < 2:
            return said
        role, filler = predicate.slots[-1]
        phrase = f"{role} {self._term(symbol.terms[-1]) if filler is None else filler}"
        is_movable = role in LOCATIVE_PREPOSITIONS and filler != "" and said.endswith(f" {phrase}")
        return f"{phrase}, {said.removesuffix(f' {phrase}')}" if is_movable else said
