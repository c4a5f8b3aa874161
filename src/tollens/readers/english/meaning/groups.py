"""What is said of several together, and so of no single one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import permutations

from tollens.logic.formula import Formula, Term
from tollens.readers.english.discourse import Referent
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.meaning.context import Body, Context, Unreadable, quantify
from tollens.readers.english.meaning.licences import holds_of_each_listed, is_collective, is_made_up
from tollens.readers.english.nouns import is_animal, may_be_person
from tollens.readers.english.symbols import Individual
from tollens.readers.english.tree import (
    Amount,
    Clause,
    ClauseTree,
    Complement,
    Counting,
    Definite,
    Junction,
    Name,
    Nominal,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    core,
    cores,
    head_word,
    is_unrestricted,
)

SAY_BOTH = 'This may hold of them together. Write "both ... and ..." if it holds of each.'


def as_mutual(subject: NounPhrase, predicate: PredicateTree) -> ClauseTree | None:
    """ "Ann and Bo are cousins", or are not."""
    said = predicate.body if isinstance(predicate, Not) else predicate
    if not isinstance(subject, Junction) or not _is_plain_list(subject) or len(subject.items) != 2:
        return None
    if not isinstance(said, Nominal) or said.head not in Mark.MUTUAL or not is_unrestricted(said):
        return None
    if not all(isinstance(item, Name | Definite) for item in subject.items):
        return None
    sides = [(one, said._replace(complements=(Complement("of", other),))) for one, other in permutations(subject.items)]
    return Junction("and", tuple(Clause(one, side if said is predicate else Not(side)) for one, side in sides))


def check_individual(subject: NounPhrase, predicate: PredicateTree) -> None:
    """Refuse "the dodo is extinct" and "all students gather", whose subjects look as if they were individuals."""
    match subject:
        case Definite() if _is_said_of_kinds(predicate):
            nominal = subject.nominal
            if subject.determiner == "the" and nominal.number == "sg" and is_animal(nominal.head):
                advice = 'This names a kind, not an individual. Write "every ..." if it holds of each one.'
                raise Unreadable(" ".join(nominal.words), advice)
        case Quantified("all") if getattr(subject.nominal, "number", "pl") == "pl":
            if said := next((one for one in cores(predicate) if is_collective(one)), None):
                advice = 'This may hold of them together. Write "every ..." if it holds of each one.'
                raise Unreadable(head_word(said), advice)


def _is_said_of_kinds(predicate: PredicateTree) -> bool:
    if head_word(predicate) not in Mark.OF_KIND:
        return False
    said = core(predicate)
    kind = "noun" if isinstance(said, Nominal) else "adjective" if getattr(said, "kind", "") == "adjective" else "verb"
    return Mark.OF_KIND.is_on(head_word(said), kind)


def is_joint(subject: NounPhrase, predicate: PredicateTree) -> bool:
    """Whether the subject is a list of which the predicate may hold as a whole: "Ann and Bo lifted the piano"."""
    if not _is_plain_list(subject):
        return False
    for said in cores(predicate):
        complements = said.complements if isinstance(said, Relation | Nominal) else ()
        if not holds_of_each_listed(said) or any(isinstance(one.value, Amount | Counting) for one in complements):
            return True
        if isinstance(said, Relation) and said.kind == "verb" and _are_ingredients(subject, said):
            return True
    return False


def _are_ingredients(subject: NounPhrase, said: Relation) -> bool:
    """Tin and copper make bronze, and neither makes it alone."""
    items = subject.items if isinstance(subject, Junction) else ()
    bare = [one.nominal for one in items if isinstance(one, Quantified | Definite) and not one.determiner]
    things = [one for one in bare if isinstance(one, Nominal) and not (may_be_person(one.head) or is_animal(one.head))]
    if not things or not said.complements or said.word in Mark.SEPARATELY:
        return False
    return said.word in Mark.YIELDING or (said.word not in Mark.ONE_EACH and not is_made_up(said.word))


def as_group(subject: Junction[NounPhrase], context: Context, body: Body) -> Formula:
    """The listed individuals as one more individual."""
    symbols = context.attempt.symbols

    def together(members: list[Term]) -> Formula:
        names = [member for member in members if isinstance(member, str)]
        if len(names) < len(members):
            raise Unreadable("and", SAY_BOTH)
        text = " and ".join(symbols.individuals[name].text for name in names)
        group = symbols.constant(frozenset(names), Individual("group", text, "pl", members=tuple(names)))
        context.attempt.referents.append(Referent(group, "description", ["person", "thing"], "pl", context.role))
        return body(group)

    if not all(isinstance(item, Name | Definite | Pronoun) for item in subject.items):
        raise Unreadable("and", SAY_BOTH)
    return with_terms(subject.items, context, together)


def with_terms(phrases: Sequence[NounPhrase], context: Context, finish: Callable[[list[Term]], Formula]) -> Formula:
    """Hand `finish` the term for each of some noun phrases."""
    if not phrases:
        return finish([])
    return quantify(phrases[0], context, lambda it: with_terms(phrases[1:], context, lambda rest: finish([it, *rest])))


def _is_plain_list(subject: NounPhrase) -> bool:
    return isinstance(subject, Junction) and subject.op == "and" and subject.marker != "both"
