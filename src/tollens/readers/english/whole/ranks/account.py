"""What a text's groups, rows and grids add to it, gathered in one place."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from itertools import combinations
from typing import Final, TypeVar

from tollens.logic.formula import EQUALS, Atom, Formula, Term, Variable, atoms, conjoin, disjoin, is_comparison, negate
from tollens.logic.reading import Assumption
from tollens.logic.records import NamedTuple
from tollens.readers.english.assumptions import constants_in, descriptions, predicates_in
from tollens.readers.english.choices import outcomes
from tollens.readers.english.discourse import Discourse, Sense
from tollens.readers.english.meaning.formulas import both, equal, for_all, free_variables, implies, renamed, same
from tollens.readers.english.ranks.notes import NOTES, Category, Group, Idle
from tollens.readers.english.symbols import Symbols
from tollens.readers.english.tree import Junction
from tollens.readers.english.whole.ranks.claims import Claim, claims_in, words_in

Note = TypeVar("Note")

COMPLETE: Final = "complete list"
NO_TIES: Final = "no ties"


class OpenPoint(NamedTuple):
    """Something that a reader may take for granted, and Tollens does not."""

    formula: Formula
    claim: str
    denial: str = ""
    """Set if a reader may as well take the opposite for granted."""


def key_of(formula: Formula, symbols: Symbols) -> Hashable:
    """The same for a sentence whether or not a later one gives its indefinites names."""
    named = (one for one in constants_in([formula]) if getattr(symbols.individuals.get(one), "kind", "") != "witness")
    return tuple(predicates_in([formula])), tuple(named)


def one_of(term: Term, members: Sequence[str]) -> Formula:
    return disjoin(equal(term, member) for member in members)


class Account:
    """Adds symbols to the discourse, which must be a copy."""

    def __init__(self, discourse: Discourse, asked: Iterable[Formula]) -> None:
        self.symbols, self.known = discourse.symbols, discourse.known
        each = [outcomes(said.senses) for said in discourse.latest_first()][::-1]
        self.senses: list[Sense] = [sense for senses in each for sense in senses]
        self._notes = [
            note
            for first, *others in each
            for note in first.noted
            if isinstance(note, NOTES) and all(note in other.noted for other in others)
        ]
        self.is_muddled = any(
            isinstance(it, NOTES) and it not in self._notes for one in self.senses for it in one.noted
        )
        """Whether a group or a layout is there on only some readings, and so is not used."""
        self._asked = {key_of(one, self.symbols) for one in asked}
        self.assumptions: dict[Assumption, None] = {}
        self.open_points: dict[OpenPoint, None] = {}
        self.explained: set[Atom] = set()
        """The atoms that mean no more than the assumptions say."""
        self.scales: set[str] = set()
        """The names of the scales of which that is true."""
        self.ranked_by: set[str] = set()
        """The names of the scales that superlatives rank by."""
        self.stand_ins: dict[Term, str] = {}
        """The member that "talk A" or "Ann's seat" has the place of."""
        self.insiders: dict[Term, Group] = {}
        """Descriptions of one or another member, such as "the one who owns the cat"."""
        self.has_order = False
        self.tied: list[Category] = []
        """The categories whose options are the places of the order, or are in them."""
        self.order_verb = ""

    def notes(self, kind: type[Note]) -> list[Note]:
        return [one for one in self._notes if isinstance(one, kind)]

    @cached_property
    def groups(self) -> list[Group]:
        """The listed ones, each once."""
        return list({frozenset(one.members): one for one in reversed(self.notes(Group)) if one.members}.values())[::-1]

    @cached_property
    def conjoined(self) -> list[Group]:
        """Three names or more that are one subject, as in "Ann, Bo and Cy took a test"."""
        found = []
        for sense in (one for one in self.senses if one.formula in self.premises):
            names = [one.term for one in sense.referents if (one.force, one.role) == ("name", "subject")]
            lists = [
                one.phrase.items for one in sense.referents if isinstance(one.phrase, Junction) and one.number == "pl"
            ]
            wholes = (self.symbols.individuals.get(str(one.term)) for one in sense.referents)
            sizes = {*map(len, lists), *(len(one.members) for one in wholes if one)}
            found += [tuple(map(str, names))] * (len(set(names)) == len(names) > 2 and len(names) in sizes)
        return [Group(members, len(members), is_in_passing=True) for members in dict.fromkeys(found)]

    @cached_property
    def categories(self) -> list[Category]:
        """Those whose options are known, each with all that is said of it."""
        return list({one.cells: one for one in self.notes(Category) if one.cells}.values())

    @cached_property
    def words(self) -> set[str]:
        return words_in((one for formula in self.formulas for one in atoms(formula)), self.symbols)

    @cached_property
    def formulas(self) -> list[Formula]:
        return list(dict.fromkeys(sense.formula for sense in self.senses))

    @cached_property
    def premises(self) -> list[Formula]:
        return [one for one in self.formulas if key_of(one, self.symbols) not in self._asked]

    @cached_property
    def described(self) -> dict[str, Formula]:
        return descriptions(self.symbols, self.formulas)

    @cached_property
    def said(self) -> dict[Formula, list[Atom]]:
        """The atoms of each formula, but for those that only set the scene."""
        found = {}
        for sense in self.senses:
            idle = {name for note in sense.noted if isinstance(note, Idle) for name in note.names}
            found[sense.formula] = [one for one in atoms(sense.formula) if one.predicate not in idle]
        return found

    @cached_property
    def claims(self) -> list[Claim]:
        """Of the sentences, and of the descriptions in them."""
        found = [
            claim
            for formula, own in self.said.items()
            for claim in claims_in(formula, self.symbols)
            if not set(own).isdisjoint(atoms(claim.formula))
        ]
        found += [claim for one in self.described.values() for claim in claims_in(one, self.symbols)]
        return list(dict.fromkeys(found))

    @cached_property
    def identities(self) -> list[Atom]:
        found = (one for own in self.said.values() for one in own)
        return list(dict.fromkeys(one for one in found if one.predicate == EQUALS and not is_comparison(one)))

    def identified_with(self, constant: str) -> dict[Formula, Term]:
        """Each identity that has it on one side, with the other side."""
        own = (one for one in self.identities if constant in one.terms)
        return {Formula((one,)): one.terms[one.terms[0] == constant] for one in own}

    def is_only_named(self, constant: str) -> bool:
        """Whether all that is said of a description is who it is."""
        formulas = [*self.formulas, *(one for name, one in self.described.items() if name != constant)]
        holders = (one for formula in formulas for one in atoms(formula) if constant in constants_in([Formula((one,))]))
        return all(one in self.identities for one in holders)

    def assume(self, kind: str, formula: Formula) -> None:
        self.assumptions[Assumption(kind, renamed(for_all(sorted(free_variables(formula)), formula)))] = None

    def define(self, kind: str, said: Formula, meaning: Formula) -> None:
        self.explained.update(atoms(said))
        if said != meaning:
            self.assume(kind, same(said, meaning))

    def admit(self, constant: str, group: Group) -> None:
        """Take a description for that of a member."""
        if constant not in self.insiders:
            self.insiders[constant] = group
            self.assume(COMPLETE, one_of(constant, group.members))
            self.keep_apart(group)

    def keep_apart(self, group: Group) -> None:
        told = {
            frozenset(one.terms)
            for formula in self.premises
            if len(formula) == 1
            for one in atoms(formula)
            if one.predicate == EQUALS
        }
        pairs = (pair for pair in combinations(group.members, 2) if frozenset(pair) not in told)
        self.assume("distinct members", conjoin(negate(equal(*pair)) for pair in pairs))

    def leave_open(self, point: OpenPoint) -> None:
        self.open_points[point] = None

    def either(self, claim: str, denial: str, if_so: Formula, if_not: Formula) -> Formula:
        """Where the text leaves open which is meant. It is settled alike wherever it comes up."""
        if if_so == if_not:
            return if_so
        letter = self.symbols.fact(claim)
        self.leave_open(OpenPoint(letter, claim, denial))
        return both(implies(letter, if_so), implies(negate(letter), if_not))

    def nouns_of(self, variable: Variable, claim: Claim) -> set[str]:
        """What the sentences that make a claim say that its variable is."""
        (said, *_), symbols = atoms(claim.formula), self.symbols
        formulas = (one for one in (*self.formulas, *self.described.values()) if said in one)
        own = (one for formula in formulas for one in atoms(formula) if one.terms == (variable,))
        predicates = (symbols.predicates[one.predicate] for one in own if one.predicate in symbols.predicates)
        return {one.word for one in predicates if one.kind == "noun"}
