"""What a sentence is read against: the symbols, the choices and the things that the sentences before it brought up."""

from collections.abc import Container, Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from tollens.logic.formula import Formula, Term, Variable
from tollens.logic.records import NamedTuple
from tollens.readers.english.choices import Forked, Questions, outcomes
from tollens.readers.english.cues import Cue
from tollens.readers.english.symbols import Symbols
from tollens.readers.english.tree import NounPhrase, PredicateTree

Force = Literal["name", "description", "pronoun", "some", "every", "none"]
"""What kind of phrase brought something up. "none" is for one that has no term."""


@dataclass(slots=True)
class Referent:
    """Something that a later pronoun or "the ..." may stand for. Only its own sentence changes it."""

    term: Term | None
    force: Force
    nouns: list[str]
    number: str
    role: str
    text: str = ""
    is_closed: bool = False
    """Whether it stands inside a negation or the like, which has ended."""
    in_scope: bool = True
    """False once its own quantifier has ended."""
    mentioned: bool = False
    escaped: bool = False
    """Whether it was mentioned outside its quantifier."""
    is_denied: bool = False
    is_bare: bool = False
    """Whether it is a noun with no article, such as "traffic"."""
    phrase: NounPhrase | None = None
    """As it was written, for "one" and "yours" to repeat."""
    pronoun: str = ""
    """The one that brought it up again, if one did."""
    listed: int = 0
    """Of a list, how many items it has, if each is one of the referents just before it."""
    governor: str = ""
    """The word that it is the subject or an object of."""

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


@dataclass(slots=True)
class Known:
    """What the sentences so far show about individuals and nouns, on any of their readings."""

    things: set[str] = field(default_factory=set)
    """Individuals that are no persons."""
    nouns: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """What each named individual is said to be."""
    called: dict[str, str] = field(default_factory=dict)
    """Those that "he" or "she" stands for."""
    generic: set[str] = field(default_factory=set)
    """Nouns that a premise uses as in "a whale is a mammal"."""
    dependent: set[str] = field(default_factory=set)
    """Nouns of descriptions that vary with a variable, as in "everyone loves their mother"."""
    described: set[str] = field(default_factory=set)
    """Nouns of descriptions that a plain "the ..." could be short for."""
    descriptions: dict[str, frozenset[str]] = field(default_factory=dict)
    """For each noun, the individuals that have been described by it."""
    indefinites: set[str] = field(default_factory=set)
    """Nouns of the phrases such as "a dog" that a later sentence can go back to."""
    in_names: dict[str, frozenset[str]] = field(default_factory=dict)
    """For a word such as "River", the individuals whose names say that they are one."""
    said_of: dict[Cue, frozenset[str]] = field(default_factory=dict)
    """What has stood in each place, on all readings."""
    has_deed: bool = False
    """Whether there has been a verb that "did it" could stand for."""
    did_it: bool = False
    """Whether "did it" came before any such verb."""
    states_personhood: bool = False
    doubts_personhood: bool = False
    """Whether being a person is asked about, supposed, or denied of a class."""
    ranges_over_people: bool = False
    """In so many words, as "all people" does and "everyone" does not."""

    @property
    def is_about_personhood(self) -> bool:
        """Whether the text makes a point of who is a person, so that nobody is taken for one."""
        return self.doubts_personhood or (self.states_personhood and self.ranges_over_people)

    def copy(self) -> "Known":
        return replace(
            self,
            things=set(self.things),
            nouns=dict(self.nouns),
            called=dict(self.called),
            generic=set(self.generic),
            dependent=set(self.dependent),
            described=set(self.described),
            descriptions=dict(self.descriptions),
            indefinites=set(self.indefinites),
            in_names=dict(self.in_names),
            said_of=dict(self.said_of),
        )


class Said(NamedTuple):
    """The sentences so far, as a chain from the latest."""

    number: int
    senses: Forked[Sense]
    before: "Said | None"


class Discourse(NamedTuple):
    """Reading a sentence changes only a `continued` copy, so one discourse can be carried on in many ways."""

    switches: frozenset[str]
    symbols: Symbols
    questions: Questions
    known: Known
    said: Said | None = None

    @classmethod
    def opening(cls, switches: frozenset[str]) -> "Discourse":
        return cls(switches, Symbols(), Questions(), Known())

    @property
    def length(self) -> int:
        return self.said.number + 1 if self.said else 0

    def continued(self) -> "Discourse":
        return Discourse(self.switches, self.symbols.copy(), Questions(self.questions), self.known.copy(), self.said)

    def ending_in(self, senses: Forked[Sense]) -> "Discourse":
        known = self.known
        for referent in (referent for sense in outcomes(senses) for referent in sense.referents):
            if referent.force == "some" and referent.reachable:
                known.indefinites.update(referent.nouns)
            elif (name := referent.described) and name not in (
                alike := known.descriptions.get(referent.nouns[0], frozenset())
            ):
                known.descriptions[referent.nouns[0]] = alike | {name}
        return self._replace(said=Said(self.length, senses, self.said))

    def latest_first(self) -> Iterator[Said]:
        said = self.said
        while said:
            yield said
            said = said.before
