"""Atoms with no brackets, as in 'Fa' and 'Rxy'. Such a word is a sentence letter until something shows otherwise."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Final

from tollens.logic.formula import Atom, Formula, Quantifier, Symbol, Variable, leaves
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.formulas import advice
from tollens.readers.formulas.draft import Word, is_quoted, name_of, parts_in, with_leaves, word
from tollens.readers.formulas.lexer import NAME, malformed
from tollens.readers.formulas.lookalikes import SMALL, hides_variable, small_letters

if TYPE_CHECKING:
    from tollens.readers.formulas.operands import Builder
    from tollens.readers.formulas.quantifiers import Header

_PLAINLY_A_VARIABLE: Final = re.compile(r"[u-z][0-9₀-₉]*")
_MOST_IN_ANY_WORD: Final = 2
"""So many small letters make a word by chance: 'Ax', 'Lab', 'Ray'."""


def is_dictionary_word(name: str) -> bool:
    """Of the shortest, only those in use count: "go" does, but not "ga" for gallium."""
    from tollens.readers.english.lexicon import irregular_lemmas, lexemes
    from tollens.readers.english.lexicon.function_words import GRAMMAR_WORDS
    from tollens.readers.english.lexicon.inflection import possible_lemmas

    text = name.lower()
    if text in GRAMMAR_WORDS or irregular_lemmas(text):
        return True
    if len(text) <= 2:
        return any(entry.frequency and entry.pos != "noun" for entry in lexemes(text))
    return any(lexemes(form) for form in (text, *possible_lemmas(text)) if len(form) > 2)


def as_atom(letter: str) -> Atom:
    """Raises Refusal at a variable outside its quantifier."""
    if not isinstance(letter, Word):
        return Atom(letter[0], tuple(small_letters(letter)))
    if letter.loose:
        raise advice.outside_quantifier(letter.statement, letter.token, min(letter.loose))
    predicate, *names = (word(name, letter.statement, letter.token) for name in (letter[0], *small_letters(letter)))
    return Atom(predicate, tuple(Variable(name) if name in letter.bound else name for name in names))


def with_variables_found(symbols: Sequence[Symbol], headers: "list[Header]", build: "Builder") -> Sequence[Symbol]:
    """Reads 'Fx' under a quantifier for x, and refuses a use of a variable that would silently mean another thing."""
    if not headers:
        return symbols
    variables = {token.name for header in headers for token in header.variables}
    _check_names(variables, build)
    letters = [letter for letter in build.letters if not is_quoted(letter)]
    for letter in letters:
        letter.loose = frozenset(variables.intersection(small_letters(letter)) - letter.bound)
    unused = variables - build.used - set(build.constants)
    atoms: dict[int, Atom] = {}
    if any(header.is_unique for header in headers) or any(_shows_variable(one, variables, unused) for one in letters):
        atoms = {id(letter): as_atom(letter) for letter in letters if _holds_variable(letter)}
        unused = unused.difference(*(letter.bound for letter in letters if id(letter) in atoms))
    for letter in letters:
        if id(letter) not in atoms and hides_variable(letter, variables, unused):
            raise _needs_brackets(letter)
    _check_bound(headers, unused, build.span)
    return with_leaves(symbols, lambda leaf: (atoms.get(id(leaf), leaf),)) if atoms else symbols


def _check_names(variables: set[str], build: "Builder") -> None:
    for name in (*build.letters, *build.predicates):
        if name in variables and not is_quoted(name):
            raise advice.variable_as_formula(build.span, name.token)
    for name in build.constants:
        if name in variables and not is_quoted(name):
            raise advice.outside_quantifier(build.span, name.token, name)


def _check_bound(headers: "list[Header]", unused: set[str], span: Span) -> None:
    for header in headers:
        token = header.variables[0]
        is_plain = header.sign.kind == NAME and _PLAINLY_A_VARIABLE.fullmatch(token.text)
        if header.must_bind and not is_plain and all(variable.name in unused for variable in header.variables):
            hint = "A quantifier's variable must stand in its formula. Between two formulas, put a connective."
            raise malformed(span, token, f"nothing uses {token} as a variable", hint)


def _needs_brackets(letter: Word) -> Refusal:
    problem = f"expected brackets round the arguments in '{letter}'"
    return malformed(letter.statement, letter.token, problem, "Write 'F(x)'.")


def _shows_variable(letter: Word, variables: set[str], unused: set[str]) -> bool:
    return hides_variable(letter, variables, unused) or not unused.isdisjoint(letter.bound)


def _holds_variable(letter: Word) -> bool:
    """'Rxyz' does, and 'Sunny' does not. Raises Refusal at 'Dogx', whose predicate is more than its capital."""
    smalls = small_letters(letter)
    if not (letter.bound or letter.loose) or len(smalls) <= _MOST_IN_ANY_WORD:
        return bool(letter.bound or letter.loose)
    if is_dictionary_word(letter) and not letter.endswith("x"):
        return False
    stem = letter.rstrip("uvwxyz")
    if len(stem) > _MOST_IN_ANY_WORD and stem != letter and is_dictionary_word(stem):
        raise _needs_brackets(letter)
    return True


class Textbook:
    """Which words of a problem are atoms: those whose capital is a predicate, or whose small letters are all terms."""

    def __init__(self, formulas: Iterable[Formula], under: "Textbook | None" = None) -> None:
        """`under` is that of further statements, which stays as it is."""
        self._predicates: set[tuple[str, int]] = set(under._predicates if under else ())
        self._terms: set[str] = set(under._terms if under else ())
        self._letters: dict[str, list[str]] = {}
        self.atoms: set[str] = set()
        for formula in formulas:
            self._note(formula)
        self._spread()
        is_news = under and (self._predicates, self._terms) != (under._predicates, under._terms)
        self.changes_under = bool(under and is_news and any(self._is_atom(*one) for one in under._letters.items()))

    def absorb(self, above: "Textbook") -> None:
        self._predicates, self._terms = above._predicates, above._terms
        self._letters |= above._letters

    def rewritten(self, formula: Formula) -> Formula:
        """Raises Refusal."""
        return with_leaves(formula, self._read) if self.atoms else formula

    def _read(self, leaf: str | Atom) -> tuple[Symbol]:
        return (as_atom(leaf) if isinstance(leaf, str) and leaf in self.atoms and not is_quoted(leaf) else leaf,)

    def _note(self, formula: Formula) -> None:
        for leaf in leaves(formula):
            if isinstance(leaf, Atom):
                if len(leaf.predicate) == 1:
                    self._predicates.add((leaf.predicate, len(leaf.terms)))
            elif not is_quoted(leaf) and (smalls := small_letters(leaf)):
                self._letters[leaf] = smalls
        bound = (symbol.variable.name for symbol in formula if isinstance(symbol, Quantifier))
        names = map(name_of, parts_in(formula))
        self._terms.update(filter(SMALL.fullmatch, (*bound, *names)))

    def _spread(self) -> None:
        """Each atom that is found shows a predicate and some terms, which may show more."""
        waiting: dict[object, list[str]] = {}
        for letter, smalls in self._letters.items() if self._predicates or self._terms else ():
            for sign in ((letter[0], len(smalls)), *smalls):
                waiting.setdefault(sign, []).append(letter)
        pending = [letter for sign in (*self._predicates, *self._terms) for letter in waiting.pop(sign, ())]
        while pending:
            letter = pending.pop()
            if letter in self._letters and self._is_atom(letter, smalls := self._letters[letter]):
                del self._letters[letter]
                self.atoms.add(letter)
                self._predicates.add((letter[0], len(smalls)))
                self._terms.update(smalls)
                pending += [other for sign in ((letter[0], len(smalls)), *smalls) for other in waiting.pop(sign, ())]

    def _is_atom(self, letter: str, smalls: list[str]) -> bool:
        if (letter[0], len(smalls)) in self._predicates:
            return True
        return self._terms.issuperset(smalls) and not is_dictionary_word(letter)
