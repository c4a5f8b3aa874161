"""Members that a rule is said to cover: "every guest, including Ann, pays"."""

from __future__ import annotations

from tollens.readers.english.grammar.table import rule
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.modality import is_modal
from tollens.readers.english.nouns import gender_of, is_for_people, may_be_person
from tollens.readers.english.tree import (
    GAP,
    Amount,
    Apposed,
    Clause,
    ClauseTree,
    Complement,
    Definite,
    Junction,
    Name,
    Nominal,
    Nominals,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    Unanalysed,
    core,
    leaves,
    markers,
    subtrees,
)


@rule("unit", "<quantified*> , including <individuals> , <whole_verb_phrase*>")
@rule("unit", "<quantified*> ( including <individuals> ) <whole_verb_phrase*>")
def including(subject: NounPhrase, members: NounPhrase, predicate: PredicateTree) -> ClauseTree | None:
    """ "Every guest, including Ann, pays" also says that Ann is a guest."""
    if not isinstance(subject, Quantified) or subject.determiner not in ("every", "each", "all"):
        return None
    is_list = not isinstance(members, Junction) or members.op == "and"
    has_plural = any(isinstance(one, Definite) and one.nominal.number == "pl" for one in leaves(members))
    if not isinstance(subject.nominal, Nominal) or not is_list or has_plural or "not" in markers(predicate):
        return None
    is_one = Clause(GAP, subject.nominal._replace(number="sg", words=()))
    each = (Clause(Apposed(member, is_one), predicate) for member in leaves(members))
    return Junction("and", (Clause(subject, predicate), *each), "both")


@rule("unit", "<quantified*> , including <nominal:pl> , <whole_verb_phrase*>")
@rule("unit", "<quantified*> ( including <nominal:pl> ) <whole_verb_phrase*>")
@rule("unit", "<quantified*> , <nominal:pl> included , <whole_verb_phrase*>")
def _including_class(subject: NounPhrase, kinds: Nominals, predicate: PredicateTree) -> list[ClauseTree]:
    """ "All staff, including drivers, pay" is about every driver, or just about those on the staff."""
    if not isinstance(subject, Quantified) or subject.determiner not in ("every", "each", "all", ""):
        return []
    if not subject.determiner and not any(map(is_modal, markers(predicate))):
        return []
    if "not" in markers(predicate):
        return []
    whole = Clause(subject, predicate)
    return [Junction("and", (whole, Clause(Quantified("each", kinds), predicate)), "both"), whole]


@rule("unit", "<simple_clause> , including|even <individuals> / <simple_clause> , <individuals> included")
def _including_at_the_end(whole: ClauseTree, members: NounPhrase) -> ClauseTree | None:
    """ "Every guest had soup, including Ann", where only the subject can have her as a member."""
    match whole:
        case Clause(Quantified(nominal=Nominal(head)) as subject, predicate) if is_for_people(head):
            are_people = all(isinstance(one, Name) and gender_of([*one.words]) for one in leaves(members))
            return including(subject, members, predicate) if are_people and _has_no_group(predicate) else None
    return None


@rule("unit", "<simple_clause> , not even <individuals>")
def _not_even(whole: Clause, members: NounPhrase) -> ClauseTree | None:
    """ "No guest paid, not even Ann" also says that Ann is a guest."""
    if not isinstance(whole.subject, Quantified) or whole.subject.determiner != "no":
        return None
    as_rule = _including_at_the_end(whole._replace(subject=whole.subject._replace(determiner="each")), members)
    if not isinstance(as_rule, Junction):
        return None
    each = (one._replace(predicate=Not(one.predicate)) for one in as_rule.items[1:] if isinstance(one, Clause))
    return as_rule._replace(items=(whole, *each))


def _has_no_group(predicate: PredicateTree) -> bool:
    """Whether nothing in it could include a person, or a work that has a person's name."""
    said = core(predicate)
    if isinstance(predicate, Junction) or not isinstance(said, Relation):
        return False
    match said.complements:
        case (*_, Complement(value=Quantified("", Nominal(last)))) if has_trait(last, "noun", Trait.ABSTRACT):
            return False  # "likes music, including Elvis"
    for node in subtrees(predicate):
        match node:
            case Quantified(determiner) if determiner not in ("", "a"):
                return False
            case Nominal(head, number) if number == "pl" or may_be_person(head) or has_trait(head, "noun", Trait.GROUP):
                return False
            case Pronoun() | Unanalysed() | Amount():
                return False
    return True
