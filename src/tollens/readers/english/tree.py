"""What the grammar builds: the structure of a sentence, with scopes and pronouns still open.

Trees hold no positions and no agreement, so the same phrase is the same tree wherever it stands.
Tuples of different classes compare equal when their fields do, so each class ends in its own tag.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Final, Generic, Literal, Self, TypeAlias, TypeVar, dataclass_transform

from tollens.logic.formula import Rational, Term

if TYPE_CHECKING:
    # mypy compares tuples field by field, which takes minutes on types this recursive. Shown records, it takes
    # seconds, and it also rejects `tree[0]`.
    @dataclass_transform(frozen_default=True)
    class NamedTuple:
        def _replace(self, **fields: object) -> Self: ...

    # A package that has nodes of its own derives each from the level at which it stands.
    class ClauseNode(NamedTuple): ...

    class PredicateNode(NamedTuple): ...

    class PhraseNode(NamedTuple): ...
else:
    from tollens.logic.records import NamedTuple

    ClauseNode = PredicateNode = PhraseNode = NamedTuple

Words: TypeAlias = tuple[str, ...]
Number: TypeAlias = Literal["sg", "pl"]
Operator: TypeAlias = Literal["and", "or", "nor", "xor"]
ListMarker: TypeAlias = Literal["", "either", "both", "neither", "or both", "but"]
ConditionKind: TypeAlias = Literal["if", "when", "only if", "iff", "unless"]
RelationKind: TypeAlias = Literal["verb", "passive", "adjective", "place"]
ModifierKind: TypeAlias = Literal["adjective", "passive", "progressive", "noun", "name"]
Auxiliary: TypeAlias = Literal["be", "do", "have", "modal", "there"]
Determiner: TypeAlias = Literal[
    "", "all", "every", "each", "any", "no", "not all", "some", "a", "one", "several", "many", "most", "only"
]
Demonstrative: TypeAlias = Literal["the", "this", "that", "these", "those"]

Part = TypeVar("Part", covariant=True)
"""What a node that occurs at several levels is made of: clauses, predicates or noun phrases."""


# At every level


class Not(NamedTuple, Generic[Part]):
    body: Part
    tag: str = "not"


class Junction(NamedTuple, Generic[Part]):
    op: Operator
    items: tuple[Part, ...]
    marker: ListMarker = ""
    """What fixes its extent or its sense."""
    comma: bool = False
    tag: str = "junction"


class Counting(NamedTuple, Generic[Part]):
    """Between `least` and `most` of the listed items, or of the things that a nominal is true of."""

    least: int
    most: int | None
    items: tuple[Part, ...] = ()
    nominal: Nominal | None = None
    tag: str = "counting"


# Clauses


class Letter(NamedTuple):
    name: str
    tag: str = "letter"


class Clause(NamedTuple):
    subject: NounPhrase
    predicate: PredicateTree
    tag: str = "clause"


class Conditional(NamedTuple):
    kind: ConditionKind
    """How the condition is introduced."""
    main: ClauseTree
    condition: ClauseTree
    fronted: bool = False
    tag: str = "conditional"


class Closed(NamedTuple):
    """A clause whose extent is marked, by brackets, quotes or a frame such as "it is true that"."""

    body: ClauseTree
    tag: str = "closed"


class Recalled(NamedTuple):
    """The condition that "otherwise" or "if so" leaves out."""

    is_denied: bool
    tag: str = "recalled"


class Binding(NamedTuple):
    """ "For all x ..." or "there is a dog x such that ..."."""

    universal: bool
    variable: str
    nominal: Nominal
    body: ClauseTree
    tag: str = "binding"


class There(NamedTuple):
    subject: Quantified | Counting[NounPhrase] | Amount
    tag: str = "there"


# Predicates


class Marked(NamedTuple, Generic[Part]):
    """A predicate or a "there" clause under a tense, an aspect or a modal."""

    marker: str
    body: Part
    tag: str = "marked"


class Complement(NamedTuple):
    role: str
    """A preposition, "" for the direct object, or "adverb"."""
    value: NounPhrase | Embedded | str | None = None
    """The words of an adverb, or None for a particle or a stranded preposition."""
    is_set_off: bool = False
    """By a comma, or by standing before the subject. It may then be meant of the whole text."""
    tag: str = "complement"


class Embedded(NamedTuple):
    """An infinitive, a "that" clause or a predicate that a verb takes, which is not asserted."""

    words: Words
    body: ClauseTree | PredicateTree
    tag: str = "embedded"


class Unanalysed(NamedTuple):
    """Words after a verb that no rule reads."""

    words: Words
    tag: str = "unanalysed"


class Relation(NamedTuple):
    kind: RelationKind
    word: str
    complements: tuple[Complement, ...] = ()
    tag: str = "relation"


class Identity(NamedTuple):
    other: NounPhrase
    tag: str = "identity"


class Elided(NamedTuple):
    """The predicate that "so does Bo" or "but Bo is not" leaves out."""

    auxiliary: Auxiliary
    is_parallel: bool = False
    """With "too", "so" or "either", which show that it was said of another subject."""
    tag: str = "elided"


class Modifier(NamedTuple):
    kind: ModifierKind
    text: str
    lemma: str = ""
    tag: str = "modifier"


class Nominal(NamedTuple):
    """A noun with everything that restricts it. It is also the predicate "is such a thing"."""

    head: str
    number: Number = "sg"
    modifiers: tuple[Modifier, ...] = ()
    complements: tuple[Complement, ...] = ()
    relatives: tuple[ClauseTree, ...] = ()
    """Clauses with a `Gap` in them."""
    words: Words = ()
    implicit: bool = False
    """Whether no noun was written, as in "everyone" and "whoever"."""
    tag: str = "nominal"


# Noun phrases


class Gap(NamedTuple):
    tag: str = "gap"


class Name(NamedTuple):
    words: Words
    article: bool = False
    tag: str = "name"


class Pronoun(NamedTuple):
    word: str
    tag: str = "pronoun"


class Quantified(NamedTuple):
    determiner: Determiner
    """Empty for a bare noun."""
    nominal: Nominals
    presupposed: bool = False
    """As in "all of the guests", which takes for granted that there are some."""
    tag: str = "quantified"


class Definite(NamedTuple):
    determiner: Demonstrative
    nominal: Nominal
    tag: str = "definite"


class Only(NamedTuple, Generic[Part]):
    """ "Only Ann" or "only Ann and Bo", as a noun phrase, or "the only notary", as a predicate."""

    body: Part
    tag: str = "only"


class Excepting(NamedTuple):
    """ "Everyone except Ann", "no one but Ann and Bo"."""

    phrase: Quantified
    exceptions: NounPhrase
    """A name, a description, or a list of those."""
    tag: str = "excepting"


class Apposed(NamedTuple):
    """ "Ann, who is a midwife," with a relative clause that is asserted apart."""

    subject: NounPhrase
    relative: ClauseTree
    tag: str = "apposed"


class Limit(NamedTuple):
    sign: str
    """One of < <= = >= >, "between" for either end of that, or "" for a bare number."""
    value: Rational
    unit: str = ""
    tag: str = "limit"


class Extent(NamedTuple):
    """ "At least 12 months of service", "between 2 and 5 kg"."""

    limits: tuple[Limit, ...]
    adjective: str = ""
    of: str = ""
    per: str = ""
    length: int = 0
    """How many words it takes up. Of two parses, the one that measures more of them is meant."""
    is_either: bool = False
    """Whether one limit is enough, as in "below 5 or above 9"."""
    is_capacity: bool = False
    """With "up to", which may say that its bound can be reached."""
    tag: str = "extent"

    @property
    def unit(self) -> str:
        return self.limits[-1].unit


class Interval(NamedTuple):
    """Two dates or clock times."""

    first: Words
    last: Words
    tag: str = "interval"


class Offset(NamedTuple):
    """ "3 days before check-in", "a week ago"."""

    extent: Extent
    side: str
    """One of "before", "after" and "near", or a word such as "late", against a time that goes unsaid."""
    anchor: NounPhrase | Embedded | None = None
    """None for now."""
    tag: str = "offset"


class Sum(NamedTuple):
    added: tuple[NounPhrase, ...]
    taken: tuple[NounPhrase, ...]
    tag: str = "sum"


class Comparison(NamedTuple):
    """ "5 more coins than Bo", "twice as old as Bo", "15% of the bill"."""

    sign: str
    """As in `Limit`, in the direction of the word."""
    word: str
    """An adjective, "more", "much" or the like, or "" where `other` is itself an amount."""
    other: NounPhrase | Sum
    margin: Extent | None = None
    factor: Rational = 1
    counted: Nominal | None = None
    tag: str = "comparison"


class Amount(NamedTuple):
    words: Words
    nominal: Nominal | None = None
    measure: Extent | Interval | Offset | Comparison | None = None
    tag: str = "amount"


class Gauged(NamedTuple):
    """A predicate that is said of an attribute of its subject, or of a sum. The grammar never builds one."""

    said: Relation
    attribute: str = ""
    is_owned: bool = True
    """False for "the temperature", where the subject is nobody."""
    others: tuple[Term, ...] = ()
    """Those whose amounts are added to the subject's."""
    tag: str = "gauged"


class Resolved(NamedTuple):
    """Stands in for a noun phrase that was given wider scope. The grammar never builds one."""

    term: Term
    tag: str = "resolved"


ClauseTree: TypeAlias = (
    Letter
    | Clause
    | Conditional
    | Closed
    | Recalled
    | Binding
    | There
    | Not["ClauseTree"]
    | Marked["ClauseTree"]
    | Junction["ClauseTree"]
    | Counting["ClauseTree"]
    | ClauseNode
)
Core: TypeAlias = (
    Gauged | Relation | Nominal | Identity | Elided | Only[Nominal] | Counting["PredicateTree"] | PredicateNode
)
"""A predicate with no negation, tense, modal or coordination at its top."""
PredicateTree: TypeAlias = Core | Not["PredicateTree"] | Marked["PredicateTree"] | Junction["PredicateTree"]
Nominals: TypeAlias = Nominal | Junction[Nominal]
"""What follows a determiner: "cats", or "cats and dogs"."""
NounPhrase: TypeAlias = (
    Gap
    | Name
    | Pronoun
    | Quantified
    | Definite
    | Excepting
    | Apposed
    | Amount
    | Unanalysed
    | Resolved
    | Only["NounPhrase"]
    | Junction["NounPhrase"]
    | Counting["NounPhrase"]
    | PhraseNode
)
Tree: TypeAlias = ClauseTree | PredicateTree | NounPhrase
Node: TypeAlias = Tree | Complement | Embedded | Modifier | Extent | Interval | Offset | Comparison
"""Anything that a walk over a tree meets."""

Level = TypeVar("Level", ClauseTree, PredicateTree, NounPhrase)

GAP: Final = Gap()
IN_TOTAL: Final = Complement("adverb", "in total")
UNSPOKEN: Final = Pronoun("")
"""The subject that "missed the bus" leaves out."""
AS_BEFORE: Final = Pronoun("as before")
"""The one that "not due to the drug" leaves out."""
THING: Final = Nominal("thing", words=("thing",), implicit=True)
ONE: Final = Nominal("one", words=("one",), implicit=True)
"""The noun that "a red one" and "yours" leave out."""
THEM: Final = Nominal("one", "pl", words=("them",), implicit=True)
"""The noun of "all of them"."""
PERSON: Final = Nominal("person", words=("person",), implicit=True)
_ABOVE_CORE: Final = (Not, Marked, Junction)


class Contents:
    """What one walk over a sentence's tree finds, so that a pass can tell at a glance that it has nothing to do."""

    __slots__ = ("kinds", "nodes", "strings", "tree")

    def __init__(self, tree: ClauseTree) -> None:
        nodes: list[Node] = []
        strings: set[str] = set()
        pending: list[Any] = [tree]
        while pending:
            node = pending.pop()
            if hasattr(node, "tag"):
                nodes.append(node)
            for child in node:
                if type(child) is str:
                    strings.add(child)
                elif child and isinstance(child, tuple):
                    pending.append(child)
        self.tree, self.kinds = tree, set(map(type, nodes))
        self.nodes = nodes
        """As `subtrees` has them."""
        self.strings = strings
        """Every word, role and marker."""


def subtrees(tree: Node | tuple[Node, ...]) -> list[Node]:
    """Each node before its children, and those from the last to the first."""
    nodes: list[Node] = []
    pending: list[Any] = [tree]
    while pending:
        node = pending.pop()
        if hasattr(node, "tag"):
            nodes.append(node)
        for child in node:
            if child and isinstance(child, tuple):
                pending.append(child)  # a comprehension takes twice as long
    return nodes


def replaced(tree: Any, changes: Mapping[Any, Node]) -> Any:
    """A tree with some of its nodes exchanged for others."""
    if not isinstance(tree, tuple) or tree in changes:
        return changes.get(tree, tree)
    children = [replaced(child, changes) for child in tree]
    return type(tree)(*children) if hasattr(tree, "tag") else tuple(children)


def leaves(tree: Level) -> list[Level]:
    """The items of a list, and of the lists inside it."""
    return [leaf for item in tree.items for leaf in leaves(item)] if isinstance(tree, Junction) else [tree]


def core(predicate: PredicateTree) -> Core:
    """A predicate without its negations, tenses and modals; of a coordination, the first."""
    while isinstance(predicate, _ABOVE_CORE):
        predicate = predicate.items[0] if isinstance(predicate, Junction) else predicate.body
    return predicate


def cores(predicate: PredicateTree) -> list[Core]:
    """The core of each part of a predicate."""
    if isinstance(predicate, Junction):
        return [said for item in predicate.items for said in cores(item)]
    return cores(predicate.body) if isinstance(predicate, (Not, Marked)) else [predicate]


def markers(predicate: PredicateTree) -> list[str]:
    """The tenses, modals and negations ("not") above the core of a predicate, outermost first."""
    found = []
    while isinstance(predicate, _ABOVE_CORE):
        if isinstance(predicate, Junction):
            predicate = predicate.items[0]
        else:
            found.append(predicate.marker if isinstance(predicate, Marked) else "not")
            predicate = predicate.body
    return found


def head_word(tree: PredicateTree) -> str:
    """The verb, adjective or noun at the core of a predicate, or the name that it is identified with."""
    said = core(tree)
    if isinstance(said, Relation):
        return said.word
    if isinstance(said, Nominal):
        return said.head
    return said.other.words[-1].lower() if isinstance(said, Identity) and isinstance(said.other, Name) else ""


def is_unrestricted(nominal: Nominal) -> bool:
    return not (nominal.modifiers or nominal.complements or nominal.relatives)


def lacks_noun(nominal: object) -> bool:
    """As "a red one" and "all of them" do."""
    return isinstance(nominal, Nominal) and nominal.implicit and nominal.head == ONE.head


def determiner_of(phrase: object) -> Determiner | None:
    return phrase.determiner if isinstance(phrase, Quantified) else None


def limited(phrase: object) -> Quantified | Only[NounPhrase] | None:
    """A noun phrase with "only" before it, if it can have one."""
    match phrase:
        case Quantified("" | "a", nominal) | Definite("the", Nominal(number="pl") as nominal):
            return Quantified("only", nominal)
        case Name() | Definite():
            return Only(phrase)
    return None
