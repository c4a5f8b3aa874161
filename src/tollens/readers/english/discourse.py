"""What a sentence is read against: the symbols, the choices and the things that the sentences before it brought up."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from functools import partial
from typing import Literal, TypeVar

from tollens.logic.formula import Formula, Term, Variable
from tollens.logic.records import NamedTuple
from tollens.readers.english.choices import Fork, Forked, Questions, mapped, outcomes
from tollens.readers.english.cues import Cue
from tollens.readers.english.symbols import Symbols
from tollens.readers.english.tree import NounPhrase, PredicateTree

K = TypeVar("K")
V = TypeVar("V")

Force = Literal["name", "description", "pronoun", "some", "every", "none"]
"""What kind of phrase brought something up. "none" is for one that has no term."""


class Referent:
    """Something that a later pronoun or "the ..." may stand for. Only its own sentence changes it."""

    def __init__(
        self,
        term: Term | None,
        force: Force,
        nouns: list[str],
        number: str,
        role: str,
        text: str = "",
        phrase: NounPhrase | None = None,
    ) -> None:
        self.term, self.force, self.nouns, self.number, self.role, self.text = term, force, nouns, number, role, text
        self.phrase = phrase
        """As it was written, for "one" and "yours" to repeat."""
        self.is_closed = False
        """Whether it stands inside a negation or the like, which has ended."""
        self.in_scope = True
        """False once its own quantifier has ended."""
        self.mentioned = False
        self.escaped = False
        """Whether it was mentioned outside its quantifier."""
        self.is_denied = False
        self.is_bare = False
        """Whether it is a noun with no article, such as "traffic"."""
        self.pronoun = ""
        """The one that brought it up again, if one did."""
        self.listed = 0
        """Of a list, how many items it has, if each is one of the referents just before it."""
        self.governor = ""
        """The word that it is the subject or an object of."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Referent) and self.term == other.term and vars(self) == vars(other)

    @property
    def reachable(self) -> bool:
        return self.term is not None and not self.is_closed

    @property
    def is_unread(self) -> bool:
        """Whether it stands for all that a sentence may have mentioned which was not analysed."""
        return self.term is None and not self.role

    @property
    def described(self) -> str | None:
        """The one individual that it describes, as "the red car" does."""
        is_one = self.force == "description" and self.number == "sg"
        return self.term if is_one and isinstance(self.term, str) else None

    def bears(self, labels: Container[str]) -> bool:
        return f"={self.term}" in labels or any(noun.lower() in labels for noun in self.nouns)

    def mention(self) -> None:
        self.mentioned = True
        self.escaped |= not self.in_scope


def labels_of(term: Term | None, referents: Iterable[Referent]) -> set[str]:
    """The individual itself, or else the nouns that a rule has for it."""
    if isinstance(term, str):
        return {f"={term}"}
    return {noun for one in referents if one.term == term for noun in one.nouns} - {"thing", "person"}


class Witness(NamedTuple):
    """An indefinite of an earlier sentence that is spoken of again, and so gets a name."""

    sentence: int
    variable: Variable
    text: str
    name: str


class Quantity(NamedTuple):
    """An amount, a date or a time that is left unanalysed."""

    counted: str
    """The noun for the things that it counts, or "" for any measure."""
    words: str
    """Empty for a count that is analysed."""


class Predication(NamedTuple):
    subject: Term
    predicate: PredicateTree
    is_relative: bool
    is_stated: bool


class Sense(NamedTuple):
    """One reading of a sentence."""

    formula: Formula
    referents: tuple[Referent, ...] = ()
    predications: tuple[Predication, ...] = ()
    """Of its clauses, for "so does Bo"."""
    witnesses: tuple[Witness, ...] = ()
    classes: tuple[Formula, ...] = ()
    """That there is something for each quantifier to range over."""
    presupposed: tuple[Formula, ...] = ()
    """What a speaker may take for granted in saying it."""
    granted: tuple[Formula, ...] = ()
    """What the formula takes from the lexicon, such as that every hen is a creature."""
    quantities: tuple[Quantity, ...] = ()
    conventions: tuple[str, ...] = ()
    """Each choice that other sentences made for it, in words."""
    said_of: frozenset[tuple[Cue, str]] = frozenset()
    """What stands in each place: an individual, or a noun."""
    halves: tuple[Formula, ...] = ()
    """Of a conditional about particular things, its condition and its consequence, for "otherwise" and "if so"."""
    noted: tuple[Hashable, ...] = ()
    """What a construction keeps for later sentences, or for the text as a whole. Each picks out its own by type."""


Filing = tuple[type, Hashable]
"""A kind of note, and its `topic` or None for any."""


def filings(note: Hashable) -> tuple[Filing, ...]:
    topic = getattr(note, "topic", None)
    return ((type(note), None),) if topic is None else ((type(note), None), (type(note), topic))


def filed_under(filing: Filing, notes: Sequence[Hashable]) -> tuple[Hashable, ...]:
    """The last first."""
    return tuple([note for note in reversed(notes) if type(note) is filing[0] and filing in filings(note)])


class Known:
    """What the sentences so far show about individuals and nouns, on any of their readings."""

    def __init__(self) -> None:
        self.things: set[str] = set()
        """Individuals that are no persons."""
        self.nouns: dict[str, tuple[str, ...]] = {}
        """What each named individual is said to be."""
        self.called: dict[str, str] = {}
        """Those that "he" or "she" stands for."""
        self.generic: set[str] = set()
        """Nouns that a premise uses as in "a whale is a mammal"."""
        self.dependent: set[str] = set()
        """Nouns of descriptions that vary with a variable, as in "everyone loves their mother"."""
        self.described: set[str] = set()
        """Nouns of descriptions that a plain "the ..." could be short for."""
        self.descriptions: dict[str, set[str]] = {}
        """For each noun, the individuals that it has described on every reading of some sentence."""
        self.open_descriptions: dict[str, list[Forked[frozenset[str]]]] = {}
        """The same for each sentence in which that hangs on a choice."""
        self.indefinites: dict[str, list[tuple[int, Forked[Sense]]]] = {}
        """For each noun, the sentences with a phrase such as "a dog" that a later one can go back to."""
        self.in_names: dict[str, frozenset[str]] = {}
        """For a word such as "River", the individuals whose names say that they are one."""
        self.said_of: dict[Cue, set[str]] = {}
        """What has stood in each place, on all readings."""
        self.noted: set[type] = set()
        """The kinds of note that the senses have."""
        self.notes: dict[Filing, list[Forked[tuple[Hashable, ...]]]] = {}
        """Those of each sentence that has any, the last of a sentence first."""
        self.has_deed = False
        """Whether there has been a verb that "did it" could stand for."""
        self.did_it = False
        """Whether "did it" came before any such verb."""
        self.states_personhood = False
        self.doubts_personhood = False
        """Whether being a person is asked about, supposed, or denied of a class."""
        self.ranges_over_people = False
        """In so many words, as "all people" does and "everyone" does not."""
        self._unshared: set[int] = set()  # the `id` of each entry of a table that no copy has too

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Known) and vars(self) | {"_unshared": None} == vars(other) | {"_unshared": None}

    @property
    def is_about_personhood(self) -> bool:
        """Whether the text makes a point of who is a person, so that nobody is taken for one."""
        return self.doubts_personhood or (self.states_personhood and self.ranges_over_people)

    def copy(self) -> Known:
        """The two share the entries of their tables, each until it is to be changed."""
        other, self._unshared = object.__new__(Known), set()
        vars(other).update({name: one if type(one) is bool else one.copy() for name, one in vars(self).items()})
        return other

    def _entry(self, table: dict[K, V], key: K, kind: Callable[..., V]) -> V:
        """To be changed."""
        if id(table.get(key)) not in self._unshared:
            table[key] = kind(table.get(key, ()))
            self._unshared.add(id(table[key]))
        return table[key]

    def take_in(self, number: int, senses: Forked[Sense]) -> None:
        """Those of one more sentence. They are indexed, so that a later one need not look back over the whole text."""
        first, *others = each = outcomes(senses)
        for cue, label in first.said_of.intersection(*[one.said_of for one in others]) if others else first.said_of:
            self._entry(self.said_of, cue, set).add(label)
        indefinite: set[str] = set()
        described: set[str] = set()
        noted: set[Filing] = set()
        for sense in each:
            for note in sense.noted:
                noted.update(filings(note))
            for referent in sense.referents:
                if referent.force == "some" and referent.reachable:
                    indefinite.update(referent.nouns)
                elif (name := referent.described) and name not in self.descriptions.get(referent.nouns[0], ()):
                    described.add(referent.nouns[0])
        for noun in indefinite:
            self._entry(self.indefinites, noun, list).append((number, senses))
        for noun in described:
            names = mapped(senses, partial(_described_by, noun))
            if isinstance(names, Fork):
                self._entry(self.open_descriptions, noun, list).append(names)
            else:
                self._entry(self.descriptions, noun, set).update(names)
        for filing in noted:
            self.noted.add(filing[0])
            self._entry(self.notes, filing, list).append(mapped(senses, partial(_noted_under, filing)))


def _described_by(noun: str, sense: Sense) -> frozenset[str]:
    return frozenset([name for one in sense.referents if one.nouns[:1] == [noun] and (name := one.described)])


def _noted_under(filing: Filing, sense: Sense) -> tuple[Hashable, ...]:
    return filed_under(filing, sense.noted)


class Said(NamedTuple):
    """The sentences so far, as a chain from the latest."""

    number: int
    senses: Forked[Sense]
    before: Said | None


class Discourse(NamedTuple):
    """Reading a sentence changes only a `continued` copy, so one discourse can be carried on in many ways."""

    switches: frozenset[str]
    symbols: Symbols
    questions: Questions
    known: Known
    said: Said | None = None

    @classmethod
    def opening(cls, switches: frozenset[str]) -> Discourse:
        return cls(switches, Symbols(), Questions(), Known())

    @property
    def length(self) -> int:
        return self.said.number + 1 if self.said else 0

    def continued(self) -> Discourse:
        return Discourse(self.switches, self.symbols.copy(), Questions(self.questions), self.known.copy(), self.said)

    def has_tables_of(self, other: Discourse) -> bool:
        return (self.symbols, self.questions, self.known) == (other.symbols, other.questions, other.known)

    def ending_in(self, senses: Forked[Sense]) -> Discourse:
        """Changes what is known, so it is for a `continued` copy."""
        self.known.take_in(self.length, senses)
        return Discourse(self.switches, self.symbols, self.questions, self.known, Said(self.length, senses, self.said))

    def latest_first(self) -> Iterator[Said]:
        said = self.said
        while said:
            yield said
            said = said.before
