"""What the grammar builds: the structure of a sentence, with scopes and pronouns still open.

Trees hold no positions and no agreement, so the same phrase is the same tree wherever it stands.
Tuples of different classes compare equal when their fields do, so each class ends in its own tag.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

Tree = Any
Words = tuple[str, ...]


# At every level


class Not(NamedTuple):
    body: Tree
    tag: str = "not"


class Junction(NamedTuple):
    op: str
    """One of "and", "or", "nor" and "xor"."""
    items: tuple[Tree, ...]
    marker: str = ""
    """What fixes its extent or its sense: "either", "both", "neither", "or both" or "but"."""
    comma: bool = False
    tag: str = "junction"


class Counting(NamedTuple):
    """Between `least` and `most` of the listed items, or of the things that a nominal is true of."""

    least: int
    most: int | None
    items: "tuple[Tree, ...]" = ()
    nominal: "Nominal | None" = None
    tag: str = "counting"


# Clauses


class Letter(NamedTuple):
    name: str
    tag: str = "letter"


class Clause(NamedTuple):
    subject: Tree
    predicate: Tree
    tag: str = "clause"


class Conditional(NamedTuple):
    kind: str
    """One of "if", "when", "only if", "iff" and "unless": how the condition is introduced."""
    main: Tree
    condition: Tree
    fronted: bool = False
    tag: str = "conditional"


class Closed(NamedTuple):
    """A clause whose extent is marked, by brackets, quotes or a frame such as "it is true that"."""

    body: Tree
    tag: str = "closed"


class Binding(NamedTuple):
    """ "For all x ..." or "there is a dog x such that ..."."""

    universal: bool
    variable: str
    nominal: "Nominal"
    body: Tree
    tag: str = "binding"


class There(NamedTuple):
    subject: Tree
    tag: str = "there"


# Predicates


class Marked(NamedTuple):
    """A predicate or a "there" clause under a tense, an aspect or a modal."""

    marker: str
    body: Tree
    tag: str = "marked"


class Complement(NamedTuple):
    role: str
    """A preposition, "" for the direct object, or "adverb"."""
    value: Tree = None
    """None for a particle or a stranded preposition."""
    tag: str = "complement"


class Embedded(NamedTuple):
    """An infinitive, a "that" clause or a predicate that a verb takes, which is not asserted."""

    words: Words
    body: Tree
    tag: str = "embedded"


class Relation(NamedTuple):
    kind: str
    """One of "verb", "passive", "adjective" and "place"."""
    word: str
    complements: tuple[Complement, ...] = ()
    tag: str = "relation"


class Identity(NamedTuple):
    other: Tree
    tag: str = "identity"


class Elided(NamedTuple):
    """The predicate that "so does Bo" or "but Bo is not" leaves out."""

    auxiliary: str
    """ "be", "do" or "modal"."""
    tag: str = "elided"


class Modifier(NamedTuple):
    kind: str
    """One of "adjective", "passive", "progressive", "noun" and "name"."""
    text: str
    lemma: str = ""
    tag: str = "modifier"


class Nominal(NamedTuple):
    """A noun with everything that restricts it. It is also the predicate "is such a thing"."""

    head: str
    number: str = "sg"
    modifiers: tuple[Modifier, ...] = ()
    complements: tuple[Complement, ...] = ()
    relatives: tuple[Tree, ...] = ()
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
    determiner: str
    """ "all", "every", "each", "any", "no", "not all", "some", "a", "one", "several", "only", or "" for a bare noun."""
    nominal: Tree
    presupposed: bool = False
    """As in "all of the guests", which takes for granted that there are some."""
    tag: str = "quantified"


class Definite(NamedTuple):
    determiner: str
    nominal: Nominal
    tag: str = "definite"


class Only(NamedTuple):
    """ "Only Ann", as a subject, or "the only notary", as a predicate."""

    body: Tree
    tag: str = "only"


class Excepting(NamedTuple):
    """ "Everyone except Ann", "no one but Ann and Bo"."""

    phrase: Quantified
    exceptions: Tree
    """A name, a description, or a list of those."""
    tag: str = "excepting"


class Apposed(NamedTuple):
    """ "Ann, who is a midwife," with a relative clause that is asserted apart."""

    subject: Tree
    relative: Tree
    tag: str = "apposed"


class Amount(NamedTuple):
    words: Words
    nominal: Nominal | None = None
    tag: str = "amount"


class Resolved(NamedTuple):
    """Stands in for a noun phrase that was given wider scope. The grammar never builds one."""

    term: Any
    tag: str = "resolved"


GAP = Gap()
THING = Nominal("thing", words=("thing",), implicit=True)
PERSON = Nominal("person", words=("person",), implicit=True)


def subtrees(tree: Tree) -> Iterator[Tree]:
    pending = [tree]
    while pending:
        node = pending.pop()
        if hasattr(node, "tag"):
            yield node
        pending += (child for child in node if isinstance(child, tuple))


def leaves(tree: Tree) -> list[Tree]:
    """The items of a list, and of the lists inside it."""
    return [leaf for item in tree.items for leaf in leaves(item)] if isinstance(tree, Junction) else [tree]


def core(predicate: Tree) -> Tree:
    """A predicate without its negations, tenses and modals; of a coordination, the first."""
    while isinstance(predicate, Not | Marked | Junction):
        predicate = predicate.items[0] if isinstance(predicate, Junction) else predicate.body
    return predicate


def markers(predicate: Tree) -> list[str]:
    """The tenses, modals and negations ("not") above the core of a predicate, outermost first."""
    found = []
    while isinstance(predicate, Not | Marked | Junction):
        if isinstance(predicate, Junction):
            predicate = predicate.items[0]
        else:
            found.append(predicate.marker if isinstance(predicate, Marked) else "not")
            predicate = predicate.body
    return found


def head_word(tree: Tree) -> str:
    """The verb, adjective or noun at the core of a predicate, or the name that it is identified with."""
    said = core(tree)
    if isinstance(said, Identity) and isinstance(said.other, Name):
        return said.other.words[-1].lower()
    return said.word if isinstance(said, Relation) else said.head if isinstance(said, Nominal) else ""
