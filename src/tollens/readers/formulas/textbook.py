"""Atoms with no brackets, as in 'Fa' and 'Rxy'. Such a word is a sentence letter until something shows otherwise."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Final

from tollens.logic.formula import Atom, Formula, Quantifier, Symbol, Variable, leaves
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.formulas import advice
from tollens.readers.formulas.draft import Word, is_quoted, name_of, parts_in, with_leaves, word
from tollens.readers.formulas.lexer import NAME, malformed
from tollens.readers.formulas.lookalikes import SMALL, hides_variable, small_letters

if TYPE_CHECKING:
    from tollens.readers.formulas.operands import Builder
    from tollens.readers.formulas.quantifiers import Header

_PLAINLY_A_VARIABLE: Final = regex(r"[u-z][0-9₀-₉]*")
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


def with_variables_found(symbols: Sequence[Symbol], headers: list[Header], build: Builder) -> Sequence[Symbol]:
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


def _check_names(variables: set[str], build: Builder) -> None:
    for name in (*build.letters, *build.predicates):
        if name in variables and not is_quoted(name):
            raise advice.variable_as_formula(build.span, name.token)
    for name in build.constants:
        if name in variables and not is_quoted(name):
            raise advice.outside_quantifier(build.span, name.token, name)


def _check_bound(headers: list[Header], unused: set[str], span: Span) -> None:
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
    is_word, stem = is_dictionary_word(letter), letter.rstrip("uvwxyz")
    has_stem = len(stem) > _MOST_IN_ANY_WORD and stem != letter and is_dictionary_word(stem)
    if has_stem and (letter.endswith("x") or not is_word):
        raise _needs_brackets(letter)
    return not is_word


def _stands_alone(name: str) -> bool:
    """Whether it was not cut out of a word such as 'Rxa'."""
    return not isinstance(name, Word) or name.token.name == name


class Textbook:
    """Which words of a problem are atoms: those whose capital is a predicate, or whose small letters are all terms."""

    def __init__(self, formulas: Iterable[Formula], under: Textbook | None = None) -> None:
        """`under` is that of further statements, which stays as it is."""
        self._predicates: set[tuple[str, int]] = set(under._predicates if under else ())
        self._terms: set[str] = set(under._terms if under else ())
        self._letters: dict[str, list[str]] = {}
        self._written: set[object] = set(under._written if under else ())
        """The predicates that stand before a bracket, and the terms that stand on their own."""
        self._atoms: set[str] = set()
        for formula in formulas:
            self._note(formula)
        self._spread()
        self.words = set(filter(self._may_be_word, self._atoms))
        """The atoms that may be sentence letters after all, as 'Red' may beside 'R(x, y)'."""
        self.changes_under = under is not None and self._changes(under)

    def absorb(self, above: Textbook) -> None:
        self._predicates, self._terms, self._written = above._predicates, above._terms, above._written
        self._letters |= above._letters
        self._atoms |= above._atoms
        self.words |= above.words

    def rewritten(self, formula: Formula, keeps_words: bool = False) -> Formula:
        """Raises Refusal."""

        def read(leaf: str | Atom) -> tuple[Symbol]:
            if isinstance(leaf, Atom) or leaf not in self._atoms or is_quoted(leaf):
                return (leaf,)
            if leaf not in self.words:
                self._check_no_stray_variable(leaf)
            return (leaf if keeps_words and leaf in self.words else as_atom(leaf),)

        return with_leaves(formula, read) if self._atoms else formula

    def _check_no_stray_variable(self, letter: str) -> None:
        """Once '∀x (Fx → Tax)' is read, a lone 'Tax' shows that the writer may have meant a word there."""
        smalls = small_letters(letter)
        bound = letter.bound if isinstance(letter, Word) else ()
        is_stray = any(small in "xyz" and small not in bound and small not in self._written for small in smalls)
        if is_stray and len(smalls) > 1 and is_dictionary_word(letter):
            message = f"'{letter}' may be a sentence letter, or {letter[0]}({', '.join(smalls)})."
            place = letter.place if isinstance(letter, Word) else None
            raise Refusal(Reason.MALFORMED, message, place, "Put it in quotes, or put brackets round its arguments.")

    def _changes(self, under: Textbook) -> bool:
        if self._written != under._written and set(filter(self._may_be_word, under._atoms)) != under.words:
            return True
        is_news = (self._predicates, self._terms) != (under._predicates, under._terms)
        return is_news and any(self._is_atom(*one) for one in under._letters.items())

    def _may_be_word(self, letter: str) -> bool:
        smalls = small_letters(letter)
        is_by_chance = len(smalls) > 1 and (letter[0], len(smalls)) in self._written
        return is_by_chance and not self._written.issuperset(smalls) and is_dictionary_word(letter)

    def _note(self, formula: Formula) -> None:
        for leaf in leaves(formula):
            if isinstance(leaf, Atom):
                if len(leaf.predicate) == 1:
                    self._predicates.add((leaf.predicate, len(leaf.terms)))
                    self._written.update([(leaf.predicate, len(leaf.terms))] if _stands_alone(leaf.predicate) else ())
            elif not is_quoted(leaf) and (smalls := small_letters(leaf)):
                self._letters[leaf] = smalls
        bound = (symbol.variable.name for symbol in formula if isinstance(symbol, Quantifier))
        names = list(filter(SMALL.fullmatch, map(name_of, parts_in(formula))))
        self._terms.update(filter(SMALL.fullmatch, bound), names)
        self._written.update(name for name in names if _stands_alone(name))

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
                self._atoms.add(letter)
                self._predicates.add((letter[0], len(smalls)))
                self._terms.update(smalls)
                pending += [other for sign in ((letter[0], len(smalls)), *smalls) for other in waiting.pop(sign, ())]

    def _is_atom(self, letter: str, smalls: list[str]) -> bool:
        if (letter[0], len(smalls)) in self._predicates:
            return True
        return self._terms.issuperset(smalls) and not is_dictionary_word(letter)
