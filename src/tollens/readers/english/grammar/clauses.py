"""A subject with its predicate, and what can stand before or after the two."""

from __future__ import annotations

from typing import Final

from tollens.readers.english import lexicon
from tollens.readers.english.attachment import has_object, lacks_object, needs_object
from tollens.readers.english.constituents import FORM, Built
from tollens.readers.english.grammar.auxiliaries import marked
from tollens.readers.english.grammar.coordination import Exclusion, exclude, mark
from tollens.readers.english.grammar.exceptions import EXCEPTED
from tollens.readers.english.grammar.noun_phrases import members_of
from tollens.readers.english.grammar.roles import verb_forms
from tollens.readers.english.grammar.table import UNLIKELY, UNUSUAL, add, rule
from tollens.readers.english.grammar.verb_phrases import is_action
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import MODALS, word_set
from tollens.readers.english.lexicon.words import is_known
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.tree import (
    Amount,
    Clause,
    ClauseTree,
    Closed,
    Complement,
    Counting,
    Definite,
    Embedded,
    Identity,
    Junction,
    Letter,
    Marked,
    Name,
    Nominal,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    Unanalysed,
    core,
    cores,
    markers,
    subtrees,
)

_NEVER_ALONE: Final = word_set("as of for from at into onto like upon toward towards during than until till between")

# An open clause may lack an object, which a relative pronoun then supplies: "the book that Ann has".


@rule("open_clause", "<subject*> <verb_phrase*:sg|pl>")
def clause(subject: NounPhrase, predicate: PredicateTree | None) -> Built[Clause] | None:
    """ "Ann sings". With no agreement to tell them apart, "Agnes left" is likelier about Agnes than about agnes."""
    if predicate is None or _is_about_a_claim(subject, predicate):
        return None
    match subject:
        case Quantified("", Nominal("having")) | Name(("Having",)):
            return None  # it opens "having signed the form"
        case Quantified("", Nominal(head, number, words=(_,))) if not is_known(head):
            agrees = number == "pl" and set(markers(predicate)) <= {"not", "progressive", "ever", "always"}
            return Built(Clause(subject, predicate), UNUSUAL * (not agrees))
    cost = UNLIKELY * _runs_into_main_verb(predicate) or UNUSUAL * _is_likelier_passive(subject, predicate)
    return Built(Clause(subject, predicate), cost)


def _is_likelier_passive(subject: NounPhrase, predicate: PredicateTree) -> bool:
    """In "orders placed before noon ship today", the orders placed nothing."""
    match subject, predicate:
        case Quantified("" | "a", Nominal(noun)), Marked("past", Relation("verb", verb) as deed) if not has_object(
            deed
        ):
            entry = lexicon.lexeme(verb, "verb")
            return (
                needs_object(verb)
                and entry.spellings("past")[0] in entry.spellings("participle")
                and not is_for_people(noun)
            )
    return False


def _runs_into_main_verb(predicate: PredicateTree) -> bool:
    """In "a claim made after the trip will lapse", nothing was made after "the trip will lapse"."""
    if not isinstance(predicate, Marked) or predicate.marker != "past" or not isinstance(predicate.body, Relation):
        return False
    last = predicate.body.complements[-1:]
    if not last or not (last[0].role in ("before", "after") or isinstance(last[0].value, Amount)):
        return False
    events = (node.body for node in subtrees(last) if type(node) is Embedded)
    return any(type(one) is Clause and {"past", "could", "would"}.isdisjoint(markers(one.predicate)) for one in events)


@rule("simple_clause", "<open_clause>")
def complete(whole: Clause) -> Built[Clause] | None:
    """A clause that lacks nothing. In "guests cannot edit or delete it", "cannot" likelier covers both verbs."""
    if lacks_object(whole.predicate) or _ends_in_exception(whole) or _ends_in_preposition(whole.predicate):
        return None
    match whole.predicate:
        case Junction("or", (first, *later), "", comma) if is_ruled_out(first):
            reaches = not comma or len(later) > 1 or isinstance(first, Marked)  # a ban has no alternative
            return Built(whole, UNUSUAL * (reaches and all(_could_follow(first, one, whole.subject) for one in later)))
    return Built(whole)


def _ends_in_exception(whole: Clause) -> bool:
    """Whether a "but" at the end belongs to the subject, as in "no one is here but Bo". It is then no "and"."""
    if not isinstance(whole.subject, Quantified) or whole.subject.determiner not in EXCEPTED:
        return False
    said = whole.predicate
    while isinstance(said, Not | Marked):
        said = said.body
    if not isinstance(said, Junction) or said.marker != "but":
        return False
    last = said.items[-1]
    if isinstance(last, Nominal):
        return whole.subject.determiner == "no" or last.number == "pl"
    return isinstance(last, Identity)


def _could_follow(denied: PredicateTree, item: PredicateTree, subject: NounPhrase) -> bool:
    """Whether a later verb has the form that it would have under the first one's "never" or "not"."""
    if "ever" in markers(denied):
        return markers(item) == [marker for marker in markers(denied) if marker == "past"]
    return is_action(item) and not markers(item) and bool(verb_forms(subject) & FORM["pl"])


def is_ruled_out(predicate: PredicateTree) -> bool:
    """Whether it starts with "do not", "never" or a denied modal, such as "cannot" or "must not"."""
    match predicate:
        case Not(Relation("verb") | Junction(items=(Relation("verb"), *_))):
            return True
        case Not(Marked(marker)):
            return marker in MODALS or marker in ("ever", "will")
        case Marked(marker):
            return marker.endswith(" not")
    return False


def _ends_in_preposition(predicate: PredicateTree) -> bool:
    """What follows is then its object, and no clause of its own: "spoke as though ...", "prepared for when ..."."""
    match cores(predicate)[-1]:
        case Relation(complements=(*_, Complement(_, Unanalysed(words)))):
            return words[-1] in _NEVER_ALONE
        case Relation(kind, _, (*_, Complement(role, None))):
            return role == "as" or (kind != "passive" and role in _NEVER_ALONE)
    return False


def _is_about_a_claim(subject: NounPhrase, predicate: PredicateTree) -> bool:
    """Whether the subject is a statement and no individual, as in "P is true" and "that is false"."""
    said = core(predicate)
    if isinstance(said, Identity) and isinstance(said.other, Definite):
        said = said.other.nominal
    if not isinstance(said, Relation | Nominal):
        return False
    word = said.word if isinstance(said, Relation) else said.head
    if word not in Mark.OF_STATEMENTS:
        return False
    is_bare = not said.complements or word in Mark.IMPLYING
    match subject:
        case Junction(items=items) | Counting(items=items):
            return any(_is_about_a_claim(item, predicate) for item in items)
        case Name((first, *_)):
            return (is_bare and len(first.rstrip("0123456789")) == 1) or first.lower() in Mark.STATEMENT
        case Definite(_, nominal):
            # "The rule applies" can be a fact like any other.
            return is_bare and nominal.head in Mark.STATEMENT and word not in Mark.OF_RULES
        case Pronoun("this" | "that"):
            return is_bare
        case Pronoun("it" | "they"):
            return is_bare and isinstance(said, Nominal)  # "it is wrong" may be said of an act
    return False


@rule("simple_clause", "<subject> <be> <predicate>", UNUSUAL)
def _loosely_agreeing(subject: NounPhrase, tense: str, predicate: PredicateTree) -> Built[Clause] | None:
    """ "No bird are fish": the determiner leaves no doubt."""
    is_quantified = isinstance(subject, Quantified) and subject.determiner not in ("", "a")
    return complete(Clause(subject, marked(tense, predicate))) if is_quantified else None


@rule("simple_clause", "<subject:sg> , <whole_verb_phrase:sg>", UNUSUAL)
def _after_long_subject(subject: NounPhrase, predicate: PredicateTree) -> Built[Clause] | None:
    """ "Everyone who sings, is happy"."""
    is_long = isinstance(subject, Quantified) and isinstance(subject.nominal, Nominal) and subject.nominal.relatives
    return clause(subject, predicate) if is_long else None


# "All", "each" and "both" after the subject


@rule("open_clause", "<subject:pl> all|each|both <verb_phrase:pl>")
def _floated(subject: NounPhrase, predicate: PredicateTree) -> Built[Clause] | None:
    """ "The guests all sing", "Ann and Bo both sing"."""
    match subject:
        case Definite(_, Nominal(number="pl")):
            return clause(Quantified("each", members_of(subject), presupposed=True), predicate)
        case Quantified(""):
            return clause(subject._replace(determiner="each"), predicate)
        case Pronoun("they" | "we" | "you") if "not" not in markers(predicate):
            return clause(subject, predicate)
        case Junction("and") if "not" in markers(predicate):  # "both ... not" could also mean "not both"
            return clause(subject, predicate)
        case Junction("and"):
            return clause(subject._replace(marker="both"), predicate)
    return None


# Both of them sing.
add("open_clause", "both of them <verb_phrase:pl>", lambda predicate: _floated(Pronoun("they"), predicate))


@rule("open_clause", "<subject:pl> <be:pl> <aside>? all|each|both <predicate>")
def _floated_after_be(
    subject: NounPhrase, tense: str, _: bool | None, predicate: PredicateTree
) -> Built[Clause] | None:
    """ "The guests are all tall"."""
    return _floated(subject, marked(tense, predicate))


@rule("open_clause", "<subject:pl> <have:pl> all|each|both <verb_phrase:participle>")
def _floated_after_have(subject: NounPhrase, tense: str, done: PredicateTree) -> Built[Clause] | None:
    """ "The guests have all left"."""
    return _floated(subject, marked(tense, Marked("perfect", done)))


@rule("simple_clause", "<subject:pl> <be:pl> not both|all <predicate>")
@rule("simple_clause", "<subject:pl> <do:pl> not both|all <verb_phrase:base>")
def _not_each(subject: NounPhrase, tense: str, predicate: PredicateTree) -> Closed | None:
    """ "Ann and Bo are not both tall"."""
    each = _floated(subject, marked(tense, predicate))
    return None if each is None or lacks_object(predicate) else Closed(Not(each.value))


@rule("simple_clause", "<subject*> , but|and? not <subject> , <whole_verb_phrase*>")
def _and_not(subject: NounPhrase, other: NounPhrase, predicate: PredicateTree) -> Closed | None:
    """ "Ann, but not Bo, sings"."""
    if not all(isinstance(one, Name | Definite) for one in (subject, other)):
        return None
    return Closed(Junction("and", (Clause(subject, predicate), Not(Clause(other, predicate))), "both"))


# Units, which connectives join

# Ann sings. P. (Ann sings or Bo sings).
add("unit", "<simple_clause>")
add("unit", "<letter>", Letter)
add("unit", "<enclosed>")
add("enclosed", "( <clause> ) / [ <clause> ] / \" <clause> .? \" / ' <clause> .? '", Closed)


@rule("unit", "not <unit>")
def _not(unit: ClauseTree) -> ClauseTree | None:
    """ "Not P"."""
    return Not(unit) if isinstance(unit, Letter | Closed | Not | Junction) else None


# "Either" and "but not both" out of their places


@rule("unit", "either <simple_clause>")
def _early_either(whole: ClauseTree) -> Clause | None:
    """ "Either Tom sings or dances"."""
    match whole:
        case Clause(Name() | Definite() | Quantified("some" | "a") as subject, Junction() as listed):
            choice = mark("either", listed)
            return None if choice is None else Clause(subject, choice)
    return None


@rule("part", "<subject:sg> either <whole_verb_phrase:sg> ,? or <simple_clause>")
def _late_either(subject: NounPhrase, predicate: PredicateTree, other: ClauseTree) -> ClauseTree | None:
    """ "Tom either sings, or he dances"."""
    is_same = isinstance(subject, Name | Definite) and isinstance(other, Clause) and isinstance(other.subject, Pronoun)
    return Junction("or", (Clause(subject, predicate), other), "either", comma=True) if is_same else None


# Tom is either tall, or he dances.
add(
    "part",
    "<subject:sg> <be:sg> either <predicate> ,? or <simple_clause>",
    lambda subject, tense, predicate, other: _late_either(subject, marked(tense, predicate), other),
)


@rule("unit", "<simple_clause> <exclusion>")
def _late_exclusion(whole: ClauseTree, exclusion: Exclusion) -> Clause | None:
    """ "Either Ann or Bo is a spy, but not both"."""
    match whole:
        case Clause(Junction() as listed, predicate):
            subject = exclude(listed, exclusion)
            return None if subject is None else Clause(subject, predicate)
    return None
