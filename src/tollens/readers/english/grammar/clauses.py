"""A subject with its predicate, and what can stand before or after the two."""

from functools import partial

from tollens.readers.english.chart import Unusual
from tollens.readers.english.grammar.coordination import exclude, mark
from tollens.readers.english.grammar.nominals import attach
from tollens.readers.english.grammar.noun_phrases import members_of, numbers
from tollens.readers.english.grammar.table import NUMBERS, add, any_of, rule
from tollens.readers.english.grammar.verb_phrases import after_auxiliary, marked
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.tagging import is_known
from tollens.readers.english.tree import (
    Amount,
    Clause,
    Closed,
    Complement,
    Counting,
    Definite,
    Elided,
    Junction,
    Letter,
    Marked,
    Name,
    Nominal,
    Not,
    Only,
    Pronoun,
    Quantified,
    Relation,
    Tree,
    core,
    markers,
)

_SAID_OF_CLAIMS = word_set("true false correct incorrect wrong mistaken untrue hold imply entail follow apply case")
_PARTS_OF_ARGUMENTS = word_set("premise conclusion converse opposite reverse contrary inverse following statement rule")


def clause(number: str, subject: Tree, predicate: Tree) -> Tree:
    if type(predicate) is Unusual:
        whole = clause(number, subject, predicate.tree)
        return whole if whole is None or type(whole) is Unusual else Unusual(whole)
    if predicate is None or number not in numbers(subject) or _is_about_a_claim(subject, predicate):
        return None
    is_bare = isinstance(subject, Quantified) and not subject.determiner and isinstance(subject.nominal, Nominal)
    # With no agreement to tell them apart, "Agnes left" is about Agnes, and not about things called agnes.
    if is_bare and not is_known(subject.nominal.head) and len(subject.nominal.words) == 1:
        has_agreement = number == "pl" and not set(markers(predicate)) - {"not", "progressive", "ever", "always"}
        return Clause(subject, predicate) if has_agreement else Unusual(Clause(subject, predicate))
    return Clause(subject, predicate)


def _is_about_a_claim(subject: Tree, predicate: Tree) -> bool:
    """ "P is true" has its own rules, and "that is false" points at something that cannot be told."""
    said = core(predicate)
    said = said.other.nominal if isinstance(getattr(said, "other", None), Definite) else said
    if not isinstance(said, Relation | Nominal) or said[isinstance(said, Relation)] not in _SAID_OF_CLAIMS:
        return False
    is_bare = not said.complements or said[1] in ("imply", "entail")
    match subject:
        case Junction(_, items) | Counting(_, _, items):
            return any(_is_about_a_claim(item, predicate) for item in items)
        case Name(name):
            return (len(name[0].rstrip("0123456789")) == 1 and is_bare) or name[0].lower() in _PARTS_OF_ARGUMENTS
        case Definite(_, Nominal("claim" | "statement" | "proposition" | "assertion", relatives=(_, *_))):
            return is_bare
        case Definite(_, nominal):
            return is_bare and nominal.head in _PARTS_OF_ARGUMENTS and said[1] != "apply"
    return is_bare and isinstance(subject, Pronoun) and subject.word in ("it", "this", "that", "they")


def _each(subject: Tree) -> Tree:
    """The subject of "the guests are all tall" or "Ann and Bo both sing"."""
    if isinstance(subject, Definite) and subject.nominal.number == "pl":
        return Quantified("each", members_of(subject), presupposed=True)
    if isinstance(subject, Quantified) and not subject.determiner:
        return subject._replace(determiner="each")
    return subject if isinstance(subject, Junction) and subject.op == "and" else None


def _floated(subject: Tree, predicate: Tree) -> Tree:
    each = _each(subject)
    return each and clause("pl", each, predicate)


def _loosely_agreeing(subject: Tree, marker: str, predicate: Tree) -> Tree:
    """ "No bird are fish" and "some A is B": the determiner leaves no doubt."""
    is_quantified = isinstance(subject, Quantified) and subject.determiner not in ("", "a")
    return Clause(subject, marked(marker, predicate)) if is_quantified else None


for _number in NUMBERS:
    add("simple_clause", f"<subject> <verb_phrase_{_number}>", partial(clause, _number))
    add("simple_clause", f"<subject> <be_{_number}> <predicate>", _loosely_agreeing, cost=1)
add("simple_clause", "<subject> all|each|both <verb_phrase_pl>", _floated)
add(
    "simple_clause",
    "<subject> <be_pl> all|each|both <predicate>",
    lambda it, tense, body: _floated(it, marked(tense, body)),
)

add(
    "simple_clause",
    "<subject> <be_pl> not both|all <predicate>",
    lambda it, tense, body: _not_each(it, marked(tense, body)),
)
add(
    "simple_clause",
    "<subject> <do_pl> not both|all <verb_phrase_base>",
    lambda it, tense, body: _not_each(it, marked(tense, body)),
)
add(
    "simple_clause",
    "<subject> , <verb_phrase_sg>",
    lambda subject, predicate: _after_long_subject(subject, predicate),
    1,
)


@rule("simple_clause", "<name_words> and <name_words> <action_third>")
def _one_name(first: tuple[str, ...], second: tuple[str, ...], action: Tree) -> Tree:
    """ "Marks and Spencer sells socks"."""
    return Clause(Name((*first, "and", *second)), Marked("preferred", action))


def _not_each(subject: Tree, predicate: Tree) -> Tree:
    each = _floated(subject, predicate)
    return Closed(Not(each)) if isinstance(each, Clause) else None


def _after_long_subject(subject: Tree, predicate: Tree) -> Tree:
    is_long = isinstance(subject, Quantified) and bool(getattr(subject.nominal, "relatives", ()))
    return clause("sg", subject, predicate) if is_long else None


# What is left out: "Ann sings, and so does Bo"

for _number in NUMBERS:
    add(f"auxiliary_{_number}", f"<be_{_number}>", lambda marker: (marker, Elided("be")))
    add(f"auxiliary_{_number}", f"<do_{_number}>", lambda marker: (marker, Elided("do")))
    add(f"auxiliary_{_number}", "<modal>", lambda marker: (marker, Elided("modal")))
    add(
        "unit",
        f"<subject> <auxiliary_{_number}> {{not}}? too|also|either?",
        lambda it, left, no, number=_number: _elided(number, it, left, no),
        1,
    )
    add(
        "unit",
        f"so <auxiliary_{_number}> <subject>",
        lambda left, it, number=_number: _elided(number, it, left, None),
        1,
    )
    add(
        "unit",
        f"neither <auxiliary_{_number}> <subject>",
        lambda left, it, number=_number: _elided(number, it, left, "not"),
        1,
    )


def _elided(number: str, subject: Tree, left: tuple[str, Elided], negation: str | None) -> Tree:
    is_plain = isinstance(subject, Name | Definite | Pronoun) or (
        isinstance(subject, Quantified) and subject.determiner != "a"
    )
    return clause(number, subject, after_auxiliary(left[0], negation, left[1])) if is_plain else None


add("unit", "<simple_clause>")
add("unit", "<simple_clause> ,? too|also / <simple_clause> ,? as well / <simple_clause> ,? without exception")
add("unit", "<letter>", Letter)
add("unit", "<enclosed>")
add("enclosed", "( <clause> ) / [ <clause> ] / \" <clause> .? \" / ' <clause> .? '", Closed)
add("unit", "<aside_word> ,? <unit>", lambda _, unit: unit)


@rule("unit", "not <unit>")
def _not(unit: Tree) -> Not | None:
    return Not(unit) if isinstance(unit, Letter | Closed | Not | Junction) else None


@rule("unit", any_of(Mark.TIME.words - {"now"}) + " ,? however? ,? <simple_clause>")
def _dated(adverb: str, whole: Tree) -> Tree:
    predicate = isinstance(whole, Clause) and attach(Complement("adverb", adverb), whole.predicate)
    return Clause(whole.subject, predicate) if predicate else None


@rule("unit", "<prepositional> , <simple_clause>")
def _set_in(phrase: Complement, whole: Tree) -> Tree:
    """ "On Mondays, the shop is closed". With a quantifier on either side, the phrase could restrict it."""
    setting = phrase.value
    is_fixed = isinstance(setting, Name | Definite | Amount) or (isinstance(setting, Quantified) and not setting[0])
    if (
        not is_fixed
        or phrase.role not in ("in", "on", "at", "during", "after", "before")
        or not isinstance(whole, Clause)
    ):
        return None
    predicate = isinstance(whole.subject, Name | Definite | Pronoun) and attach(phrase, whole.predicate)
    return Clause(whole.subject, predicate) if predicate else None


@rule("unit", "it is|was <name> who <verb_phrase_sg> / it is|was <definite> who <verb_phrase_sg>")
def _cleft(subject: Tree, predicate: Tree) -> list[Tree]:
    """ "It was Ann who sang" may also say that nobody else did."""
    return [Marked("preferred", Clause(one, predicate)) for one in (subject, Only(subject))]


@rule("unit", "either <simple_clause>")
def _early_either(whole: Tree) -> Tree:
    """ "Either Tom sings or dances"."""
    junction = isinstance(whole, Clause) and mark("either", whole.predicate)
    return (
        Clause(whole.subject, junction)
        if junction and (isinstance(whole.subject, Name | Definite) or whole.subject[0] in ("some", "a"))
        else None
    )


@rule("part", "<subject> either <verb_phrase_sg> ,? or <simple_clause>")
def _late_either(subject: Tree, predicate: Tree, other: Tree) -> Tree:
    """ "Tom either sings, or he dances"."""
    is_same = isinstance(subject, Name | Definite) and isinstance(other, Clause) and isinstance(other.subject, Pronoun)
    return Junction("or", (Clause(subject, predicate), other), "either", True) if is_same else None


add(
    "part",
    "<subject> <be_sg> either <predicate> ,? or <simple_clause>",
    lambda it, tense, body, other: _late_either(it, marked(tense, body), other),
)


@rule("unit", "<simple_clause> <exclusion>")
def _late_exclusion(whole: Tree, exclusion: str) -> Tree:
    """ "Either Ann or Bo is a spy, but not both"."""
    subject = isinstance(whole, Clause) and exclude(whole.subject, exclusion)
    return Clause(subject, whole.predicate) if subject else None
