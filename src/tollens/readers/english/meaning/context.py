"""What every rule of meaning works with: the choices made so far, who has been mentioned, and where a phrase stands.

A sentence is interpreted once for each way of making its choices. A rule calls `pick` wherever English leaves
something open, raises `Dead` if the choices so far make no sense, and `Unreadable` if it cannot tell what is meant.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import singledispatch
from typing import NamedTuple, TypeVar

from tollens.logic.formula import Formula, Term, Variable
from tollens.logic.span import Span
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.meaning.formulas import for_all, for_some, implies, unbind
from tollens.readers.english.survey import Survey
from tollens.readers.english.symbols import Symbols
from tollens.readers.english.tagging import has_trait
from tollens.readers.english.tree import Nominal, Tree

T = TypeVar("T")
Body = Callable[[Term], Formula]
"""What the rest of a clause says of whatever a noun phrase stands for."""


class Dead(Exception):
    """These choices give no reading."""


class Unreadable(Exception):
    def __init__(self, words: str, advice: str) -> None:
        super().__init__(words, advice)
        self.words, self.advice = words, advice


class Referent:
    """Something that a later pronoun or "the ..." may stand for."""

    __slots__ = (
        "escaped",
        "force",
        "in_scope",
        "is_denied",
        "mentioned",
        "nouns",
        "number",
        "reachable",
        "role",
        "term",
        "text",
    )

    def __init__(self, term: Term | None, force: str, nouns: list[str], number: str, role: str, text: str = "") -> None:
        self.term, self.nouns, self.number, self.role, self.text = term, nouns, number, role, text
        self.force = force
        """One of "name", "description", "some", "every", and "none" for a phrase that has no term."""
        self.reachable = term is not None
        self.in_scope = True
        """False once its own quantifier has been closed."""
        self.mentioned = self.escaped = self.is_denied = False

    def mention(self) -> None:
        self.mentioned = True
        self.escaped |= not self.in_scope


class Text:
    """What all readings of an argument share."""

    def __init__(self, survey: Survey, switches: frozenset[str], dependent: Iterable[str] = ()) -> None:
        self.survey, self.switches = survey, switches
        self.symbols = Symbols()
        self.dependent = set(dependent)
        """Nouns of descriptions that vary with a variable, as in "everyone loves their mother"."""
        self.generic: set[str] = set()
        """Nouns that a premise uses as in "a whale is a mammal"."""
        self.things: set[str] = set()
        """Names that the text shows to be no persons."""
        self.nouns: dict[Term, list[str]] = {}
        """What each named individual is said to be."""
        self.amounts: dict[str, set[str]] = {}
        """The amounts that are left unanalysed, by what they count. An empty one stands for those that are analysed."""
        self.strained: set[Span] = set()
        """Sentences that could be parsed only by taking a word or a shape in an unusual way."""
        self.called: dict[str, str] = {}
        """Those that "he" or "she" stands for."""
        self.says_person = False
        """Whether anything is said to be a person, or not to be one."""

    def note_amount(self, words: str, counted: Nominal | None = None) -> None:
        is_measure = counted is None or has_trait(counted.head, "noun", Trait.UNIT + Trait.TIME + Trait.ABSTRACT)
        self.amounts.setdefault("" if counted is None or is_measure else counted.head, set()).add(words)


class Attempt:
    """One pass over one parse."""

    def __init__(
        self,
        text: Text,
        script: Sequence[int] = (),
        commitments: Mapping[Hashable, object] | None = None,
        earlier: Callable[[], Iterable[tuple[int, Sequence[Referent]]]] = tuple,
    ) -> None:
        self.text, self.symbols, self.survey = text, text.symbols, text.survey
        self.earlier = earlier
        """The referents of each sentence before this one, with its number, the latest first."""
        self.referents: list[Referent] = []
        self.predicates: list[Tree] = []
        """Of the clauses so far, for "so does Bo"."""
        self.predicates_before: list[Tree] = []
        self.letters: dict[str, Variable] = {}
        self.named: list[tuple[int, Variable, str]] = []
        """Indefinites of earlier sentences that this one refers to, and so gives a name."""
        self.classes: list[Formula] = []
        """That there is something for each quantifier to range over."""
        self.presupposed: list[Formula] = []
        """Those of them that a speaker takes for granted."""
        self.is_conclusion = self.has_indefinite = self.has_they = False
        self.made: dict[Hashable, object] = {}
        self.widths: list[int] = []
        self._script, self._commitments, self._count = script, commitments or {}, 0

    def pick(self, options: Sequence[T], key: Hashable = None) -> T:
        """One of the options, and with a key, the same one as wherever else that key comes up."""
        settled = self.committed(key)
        for option in options if settled is not None else ():
            if option == settled:
                return option
        if len(options) == 1:
            return options[0]
        at = len(self.widths)
        self.widths.append(len(options))
        option = options[self._script[at] if at < len(self._script) else 0]
        if key is not None:
            self.made[key] = option
        return option

    def either(self, key: Hashable = None) -> bool:
        """False in the likelier reading."""
        return self.pick((False, True), key)

    def committed(self, key: Hashable) -> object:
        return self.made.get(key, self._commitments.get(key))

    def variable(self) -> Variable:
        self._count += 1
        return Variable(f"v{self._count}")

    def closed(self, build: Callable[[], Formula]) -> Formula:
        """A part, such as a negated one, whose indefinites nothing after it can refer to."""
        start = len(self.referents)
        formula = build()
        escaped = self.close(start)
        return for_some(escaped, unbind(formula, escaped))

    def aside(self, build: Callable[[], Formula]) -> Formula:
        """A formula that is no part of the sentence, and so mentions nobody."""
        referents, classes = len(self.referents), len(self.classes)
        formula = self.closed(build)
        del self.referents[referents:], self.classes[classes:]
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
            if referent.reachable and isinstance(referent.term, Variable):
                referent.reachable = False
                if referent.escaped:
                    escaped.append(referent.term)
        return escaped


class Context(NamedTuple):
    attempt: Attempt
    stance: str = "stated"
    """ "stated" outright, in a "condition" or a restriction, or "embedded" in some other way."""
    downward: bool = False
    """Whether "any" means "some" here."""
    mood: tuple[str, ...] = ()
    negated: bool = False
    """Whether the predicate at hand stands under "not"."""
    past: bool = False
    subject: Term | None = None
    gap: Term | None = None
    role: str = "subject"
    """Of the noun phrase at hand: "subject", "owner", "" for an object, or a preposition."""
    predicate: Tree = None
    """Of a subject: what is said of it."""
    force: str = ""
    """Of a subject that could be either: "every" or "some", if its clause has settled that."""

    def embedded(self, downward: bool | None = None) -> "Context":
        stance = "embedded" if self.stance == "stated" else self.stance
        return self._replace(stance=stance, downward=self.downward if downward is None else downward)


@singledispatch
def truth(clause: Tree, context: Context) -> Formula:
    """What a clause says."""
    raise Unreadable("", "Write a complete statement.")


@singledispatch
def holds(predicate: Tree, context: Context, term: Term) -> Formula:
    """What a predicate says of one individual."""
    raise Unreadable("", "Say it with a verb, an adjective or a noun.")


@singledispatch
def quantify(phrase: Tree, context: Context, body: Body) -> Formula:
    """What a noun phrase makes of the rest of its clause."""
    raise Unreadable("", 'Use a name, "the", or a word such as "every" or "some".')
