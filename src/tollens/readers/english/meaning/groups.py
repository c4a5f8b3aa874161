"""What is said of a kind or of several together, and so of no single one."""

from itertools import permutations

from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.word_classes import COLLECTIVE, JOINT
from tollens.readers.english.meaning.context import Unreadable
from tollens.readers.english.tree import (
    Amount,
    Clause,
    Complement,
    Counting,
    Definite,
    Junction,
    Name,
    Nominal,
    Not,
    Quantified,
    Relation,
    Tree,
    core,
    head_word,
)


def as_mutual(subject: Tree, predicate: Tree) -> Tree:
    """ "Ann and Bo are cousins", or are not."""
    said = predicate.body if isinstance(predicate, Not) else predicate
    is_pair = isinstance(subject, Junction) and subject[:3:2] == ("and", "") and len(subject.items) == 2
    if not is_pair or not isinstance(said, Nominal) or said.head not in Mark.MUTUAL or said[2:5] != ((), (), ()):
        return None
    if not all(isinstance(item, Name | Definite) for item in subject.items):
        return None
    sides = [(one, said._replace(complements=(Complement("of", other),))) for one, other in permutations(subject.items)]
    return Junction("and", tuple(Clause(one, side if said is predicate else Not(side)) for one, side in sides))


def check_distributes(subject: Tree, predicate: Tree) -> None:
    said, word = core(predicate), head_word(predicate)
    if (
        isinstance(subject, Definite)
        and word in ("extinct", "endangered", "species", "widespread", "invent", "evolve")
        and subject.nominal.number == "sg"
        and subject.nominal.head not in ("species", "breed", "language")
    ):
        advice = 'This names a kind, not an individual. Write "every ..." if it holds of each one.'
        raise Unreadable(" ".join(subject.nominal.words), advice)
    if isinstance(subject, Quantified) and subject.determiner in ("", "all") and word in Mark.COLLECTIVE:
        is_single = (
            getattr(subject.nominal, "number", "pl") == "sg" or not isinstance(said, Relation) or said.kind != "verb"
        )
        if not is_single and not (word == "meet" and said.complements and not said.complements[0].role):
            raise Unreadable(word, 'This may hold of them together. Write "every ..." if it holds of each one.')
    if not isinstance(subject, Junction) or subject.op != "and" or subject.marker == "both":
        return
    parts = predicate.items if isinstance(predicate, Junction) else (predicate,)
    for said, word in ((core(part), head_word(part)) for part in parts):
        complements = getattr(said, "complements", ())
        has_partner = any(one.role in ("", "to", "with", "of", "'s", "from") and one.value for one in complements)
        is_joint = word in COLLECTIVE and not has_partner
        is_total = (word in JOINT | Mark.COLLECTIVE.words - {"meet", "disagree", "cooperate"} and has_partner) or any(
            isinstance(one.value, Amount | Counting) for one in complements
        )
        if is_joint or is_total or (isinstance(said, Nominal) and said.number == "sg" and len(said.head) > 1):
            raise Unreadable("and", 'This may hold of them together. Write "both ... and ..." if it holds of each.')
