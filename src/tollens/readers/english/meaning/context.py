"""What every rule of meaning works with: the choices made so far, who has been mentioned, and where a phrase stands.

A sentence is interpreted once for each way of making its choices. A rule calls `pick` or `either` wherever English
leaves something open, raises `Dead` if the choices so far make no sense, and `Unreadable` if it cannot tell what is
meant.
"""

from collections.abc import Callable, Hashable, Iterator
from importlib import import_module
from typing import Final, Literal, TypeVar

from tollens.logic.formula import Formula, Term, Variable
from tollens.logic.records import NamedTuple
from tollens.readers.english.choices import Chooser, mapped
from tollens.readers.english.cues import Cue, told_cues
from tollens.readers.english.discourse import (
    Discourse,
    Filing,
    Predication,
    Quantity,
    Referent,
    Sense,
    Witness,
    filed_under,
    labels_of,
)
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.words import has_trait, is_known
from tollens.readers.english.meaning.formulas import for_all, for_some, implies, unbind
from tollens.readers.english.tree import Nominal, PredicateTree, Tree
from tollens.readers.english.usage import Usage

T = TypeVar("T")
Rule = TypeVar("Rule", bound=Callable[..., Formula])

Body = Callable[[Term], Formula]
"""What the rest of a clause says of whatever a noun phrase stands for."""

_RARER: Final = (
    *("conditionals", "pronouns", "ellipsis", "exceptions", "lead_ins", "measures"),
    *("tallies", "numberings", "rosters", "allotments", "speech"),
)
"""The modules with rules of meaning that the package does not import, the likeliest to be needed first."""


class Dead(Exception):
    """These choices give no reading."""


class Unreadable(Exception):
    def __init__(self, words: str, advice: str) -> None:
        super().__init__(words, advice)
        self.words, self.advice = words, advice


class Qualifies(Unreadable):
    """The words may hedge their sentence or take back another, so they cannot stand as a plain fact either."""


class Attempt:
    """One pass over one parse. It adds to the discourse, which must be its sentence's own copy."""

    def __init__(self, discourse: Discourse, chooser: Chooser, usage: Usage, is_conclusion: bool) -> None:
        self.switches, self.symbols, self.known = discourse.switches, discourse.symbols, discourse.known
        self.usage, self.is_conclusion = usage, is_conclusion
        self.chooser, self.pick, self.either = chooser, chooser.pick, chooser.either
        self.letters: dict[str, Variable] = {}
        self.pronouns: frozenset[str] = frozenset()
        self.quantified_nouns: list[str] = []
        self.has_noun_as_subject = True
        self.has_past = self.has_too = self.is_uncased = self.is_question = False
        self.projected: list[Formula] = []
        """What it says in passing, which holds whatever the sentence supposes or denies."""
        # These become the fields of a Sense.
        self.referents: list[Referent] = []
        self.predications: list[Predication] = []
        self.roles: list[tuple[Cue, Term]] = []
        self.halves: tuple[Formula, ...] = ()
        self.witnesses: list[Witness] = []
        self.classes: list[Formula] = []
        self.presupposed: list[Formula] = []
        self.granted: list[Formula] = []
        self.noted: list[Hashable] = []
        self._quantities: list[Quantity] = []
        self._conventions: list[str] = []
        self._discourse, self._variables = discourse, 0

    def sense(self, formula: Formula) -> Sense:
        return Sense(
            formula,
            tuple(self.referents),
            tuple(self.predications),
            tuple(self.witnesses),
            tuple(self.classes),
            tuple(self.presupposed),
            tuple(self.granted),
            tuple(self._quantities),
            tuple(self._conventions),
            frozenset([(cue, label) for cue, term in self.roles for label in labels_of(term, self.referents)]),
            self.halves,
            tuple(self.noted),
        )

    def note_role(self, term: Term, predicate: PredicateTree, role: str) -> None:
        self.roles += [(cue, term) for cue in told_cues(predicate, role)]

    def look_back(self, select: Callable[[Sense], T]) -> Iterator[tuple[int, T]]:
        """Something of each earlier sentence, the latest first. Where that hangs on its choices, so does this one."""
        for said in self._discourse.latest_first():
            yield said.number, self.chooser.follow(mapped(said.senses, select))

    def look_back_for(self, noun: str, select: Callable[[Sense], T]) -> Iterator[tuple[int, T]]:
        """The same, of only the sentences that have an indefinite with this noun."""
        for number, senses in reversed(self.known.indefinites.get(noun, ()) if self._discourse.said else ()):
            yield number, self.chooser.follow(mapped(senses, select))

    def described_by(self, noun: str) -> Iterator[str]:
        """Those that earlier sentences describe by a noun, with repeats. Any that hang on a choice come last."""
        if self._discourse.said:
            yield from self.known.descriptions.get(noun, ())
            for names in reversed(self.known.open_descriptions.get(noun, ())):
                yield from self.chooser.follow(names)

    def notes(self, filing: Filing, until: int | None = None) -> list[Hashable]:
        """Those of this sentence, `until` some place among them, and those of the earlier ones. The latest first."""
        found = list(filed_under(filing, self.noted[:until]))
        for notes in reversed(self.known.notes.get(filing, ()) if self._discourse.said else ()):
            found += self.chooser.follow(notes)
        return found

    def assume(self, convention: str) -> None:
        """Note a choice that other sentences made for this one."""
        self._conventions.append(f"wording: {convention}")

    def note_amount(self, words: str, counted: Nominal | None = None) -> None:
        head = counted.head if counted else ""
        # A word that the lexicon lacks may be short for a unit.
        is_measure = not is_known(head) or has_trait(head, "noun", Trait.UNIT + Trait.TIME + Trait.ABSTRACT)
        self._quantities.append(Quantity("" if is_measure else head, words))

    def note_share(self, words: str, counted: Nominal) -> None:
        self._quantities.append(Quantity(counted.head, words))

    def variable(self) -> Variable:
        self._variables += 1
        return Variable(f"v{self._variables}")

    def closed(self, build: Callable[[], Formula]) -> Formula:
        """A part, such as a negated one, whose indefinites nothing after it can refer to."""
        start = len(self.referents)
        formula = build()
        escaped = self.close(start)
        return for_some(escaped, unbind(formula, escaped)) if escaped else formula

    def aside(self, build: Callable[[], Formula]) -> Formula:
        """A formula that is no part of the sentence, and so mentions nobody."""
        referents, classes = len(self.referents), len(self.classes)
        formula = self.closed(build)
        del self.referents[referents:], self.classes[classes:]
        return formula

    def twin(self, build: Callable[[], Formula]) -> Formula:
        """An aside that repeats, in its own words, an amount which is analysed."""
        count, formula = len(self._quantities), self.aside(build)
        del self._quantities[count:]
        return formula

    def implication(self, condition: Callable[[], Formula], consequence: Callable[[], Formula]) -> Formula:
        """An indefinite in the condition is universal if the consequence refers to it."""
        start = len(self.referents)
        first = condition()
        second = self.closed(consequence)
        escaped = self.close(start)
        return for_all(escaped, implies(unbind(first, escaped), second))

    def close(self, start: int) -> list[Variable]:
        """End the reach of the variables since `start`. Returns those that were used outside their quantifier."""
        escaped = []
        for referent in self.referents[start:]:
            if isinstance(referent.term, Variable) and not referent.is_closed:
                referent.is_closed = True
                if referent.escaped:
                    escaped.append(referent.term)
        return escaped


class Context(NamedTuple):
    attempt: Attempt
    stance: Literal["stated", "condition", "embedded"] = "stated"
    """Outright, in a condition or a restriction, or embedded in some other way."""
    downward: bool = False
    """Whether "any" means "some" here."""
    mood: tuple[str, ...] = ()
    negated: bool = False
    """Whether the predicate at hand stands under "not"."""
    past: bool = False
    subject: Term | None = None
    gap: Term | None = None
    described: Term | None = None
    """What the noun is true of, for a phrase after that noun."""
    role: str = "subject"
    """Of the noun phrase at hand: "subject", "owner", "" for an object, or a preposition."""
    predicate: PredicateTree | None = None
    """Of a subject: what is said of it. Of an object: the word that takes it."""
    force: Literal["", "every", "some", "whole"] = ""
    """Of a subject that could be taken in several ways, the one that its clause has settled on."""

    def embedded(self, downward: bool | None = None) -> "Context":
        stance = "embedded" if self.stance == "stated" else self.stance
        return self._replace(stance=stance, downward=self.downward if downward is None else downward)


class _ByKind(dict[type, Callable[..., Formula]]):
    """The rule of meaning for each kind of node. One for a rarer kind is loaded when such a node first comes up."""

    def __init__(self, advice: str) -> None:
        super().__init__()
        self._advice = advice

    def __missing__(self, kind: type) -> Callable[..., Formula]:
        for module in _RARER:
            import_module(f"{__package__}.{module}")
            if kind in self:
                return self[kind]
        raise Unreadable("", self._advice)

    def register(self, kind: type) -> Callable[[Rule], Rule]:
        def add(rule: Rule) -> Rule:
            self[kind] = rule
            return rule

        return add


_TRUTH: Final = _ByKind("Write a complete statement.")
_HOLDS: Final = _ByKind("Say it with a verb, an adjective or a noun.")
_QUANTIFY: Final = _ByKind('Use a name, "the", or a word such as "every" or "some".')
for_clause, for_predicate, for_phrase = _TRUTH.register, _HOLDS.register, _QUANTIFY.register


def truth(clause: Tree, context: Context) -> Formula:
    """What a clause says."""
    return _TRUTH[type(clause)](clause, context)


def holds(predicate: Tree, context: Context, term: Term) -> Formula:
    """What a predicate says of one individual."""
    return _HOLDS[type(predicate)](predicate, context, term)


def quantify(phrase: Tree, context: Context, body: Body) -> Formula:
    """What a noun phrase makes of the rest of its clause."""
    return _QUANTIFY[type(phrase)](phrase, context, body)
