"""Clauses: a subject with its predicate, the connectives between clauses, and questions."""

from functools import partial

from tollens.english.chart import Unusual
from tollens.english.function_words import word_set
from tollens.english.grammar.coordination import coordinate, exclude, mark
from tollens.english.grammar.nominals import attach, reduced
from tollens.english.grammar.noun_phrases import numbers
from tollens.english.grammar.table import NUMBERS, add, any_of, rule, words
from tollens.english.grammar.verb_phrases import after_auxiliary, copula, marked, perfect
from tollens.english.tagging import is_known
from tollens.english.tree import (
    GAP,
    PERSON,
    THING,
    Amount,
    Binding,
    Clause,
    Closed,
    Complement,
    Conditional,
    Counting,
    Definite,
    Elided,
    Junction,
    Letter,
    Marked,
    Name,
    Nominal,
    Not,
    Pronoun,
    Quantified,
    Relation,
    There,
    Tree,
    core,
    markers,
)
from tollens.english.word_classes import TIME_ADVERBS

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
        return Quantified("each", subject.nominal, presupposed=True)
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


@rule("unit", any_of(TIME_ADVERBS - {"now"}) + " ,? however? ,? <simple_clause>")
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


@rule("unit", "either <simple_clause>")
def _early_either(whole: Tree) -> Tree:
    """ "Either Tom sings or dances"."""
    junction = isinstance(whole, Clause) and mark("either", whole.predicate)
    return Clause(whole.subject, junction) if junction and isinstance(whole.subject, Name | Definite) else None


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


# "There is"


def _there(marker: str, negation: str | None, subject: Tree) -> Tree:
    if isinstance(subject, Junction):
        items = tuple(_there("", None, item) for item in subject.items)
        return (
            None if None in items else after_auxiliary(marker, negation, subject._replace(items=items, marker="both"))
        )
    is_weak = isinstance(subject, Quantified) and subject.determiner in ("", "a", "one", "some", "several", "any", "no")
    if not is_weak and not (isinstance(subject, Counting) and subject.nominal) and not isinstance(subject, Amount):
        return None
    return after_auxiliary(marker, negation, There(subject))


words("there_is", "there is|are|exists|exist also? / there do|does exist / there must be|exist", "")
words("there_is", "there was|were|existed", "past")
words("there_is", "there will be", "will")
add("unit", "<there_is> {not}? <noun_phrase>", _there)
add("unit", "there do|does not exist <noun_phrase>", partial(_there, "", "not"))
add("unit", "there will not be <noun_phrase>", partial(_there, "will", "not"))


@rule("unit", "<there_is> <noun_part> <action_ing>", cost=1)
def _there_doing(marker: str, subject: Tree, action: Tree) -> Tree:
    if not isinstance(subject, Quantified) or not isinstance(subject.nominal, Nominal):
        return None
    relatives = (*subject.nominal.relatives, reduced(Marked("progressive", action)))
    return _there(marker, None, subject._replace(nominal=subject.nominal._replace(relatives=relatives)))


# Variables

add("variables", "<letter>", lambda letter: ((letter, THING),))
add("variables", "<short_nominal> <letter>", lambda nominal, letter: ((letter, nominal),))
add("variable_list", "<variables>")
add(
    "variable_list",
    "<variables> ,? and for? all|every|each|any? <variables> / <variables> , <variable_list>",
    lambda a, b: _same_sort(a, b),
)


def _same_sort(first: tuple[Tree, ...], rest: tuple[Tree, ...]) -> tuple[Tree, ...]:
    """In "all people x and y", both are people."""
    sort = first[0][1]
    shared = isinstance(sort, Nominal) and sort.number == "pl"
    return first + tuple((letter, sort if shared and nominal == THING else nominal) for letter, nominal in rest)


def _bound(universal: bool, variables: tuple[tuple[str, Nominal], ...], body: Tree) -> Tree:
    for letter, nominal in reversed(variables):
        body = Binding(universal, letter, nominal, body)
    return body


words("such_that", "such that / for which|whom / ,? where")
add("unit", "for all|every|each|any <variable_list> ,|:? <clause>", partial(_bound, True))
add(
    "unit",
    "for some <variable_list> ,|:? <clause> / for at least one <variable_list> ,? <clause>",
    partial(_bound, False),
)
words("some_variable", "a|an|some / at least one", True)
words("some_variable", "no", False)


@rule("unit", "<there_is> <some_variable> <variable_list> <such_that> <clause>")
def _there_is_variable(marker: str, is_some: bool, variables: Tree, _: bool, body: Tree) -> Tree:
    bound = _bound(False, variables, body)
    return None if marker else bound if is_some else Not(bound)


@rule("unit", "for all|every|each|any <nominal> , <clause>")
def _for_each(nominal: Tree, body: Tree) -> Tree:
    """ "For every dog, it barks": the pronoun does the work of a variable."""
    return Binding(True, "", nominal, body) if isinstance(nominal, Nominal) else None


# Connectives

for _patterns, _kind in {
    """if / provided|providing|assuming|supposing that? / as|so long as / on the? condition that / in the event that
    / whenever / every|each|any time / in case|cases where""": "if",
    "when": "when",
    "only if|when / only provided that? / only on the? condition that": "only if",
    "iff / if ,? and only if ,? / when and only when / exactly|precisely if|when / just in case": "iff",
    "unless / except if|when": "unless",
}.items():
    words("subordinator", _patterns, _kind)
words("then", ", / ,? then")


def _conditional(kind: str, main: Tree, condition: Tree, fronted: bool = False) -> Tree:
    # In "if A then B, and if C then D", the second conditional is not inside the first.
    last = main if fronted else condition
    if isinstance(last, Junction) and not last.marker and isinstance(last.items[-1], Conditional):
        return None
    return Conditional(kind, main, condition, fronted)


@rule("fronted", "<subordinator> <clause> <then> <clause>")
def _fronted(kind: str, condition: Tree, _: bool, main: Tree) -> Tree:
    return _conditional(kind, main, condition, fronted=True)


add("fronted", "<subordinator> <chain> <chain>", lambda kind, condition, main: _fronted(kind, condition, True, main), 1)
add(
    "fronted",
    "only if|when <clause> ,? <inverted>",
    lambda condition, main: Conditional("only if", main, condition, True),
)
add(
    "fronted",
    "should <subject> <verb_phrase_base> <then> <clause>",
    lambda it, does, _, main: _fronted("if", Clause(it, does), True, main),
)


@rule("fronted", "if <clause> <then> <chain> ,|; otherwise|else ,? <chain>")
def _otherwise(condition: Tree, _: bool, main: Tree, other: Tree) -> Closed:
    return Closed(
        Junction("and", (Conditional("if", main, condition, True), Conditional("unless", other, condition, True)))
    )


@rule("part", "<chain> {,}? <subordinator> <chain> / <chain> {,}? <subordinator> <fronted>")
def _trailing(main: Tree, comma: str | None, kind: str, condition: Tree) -> Tree:
    # A comma is a bigger break than a bare "if".
    if isinstance(main, Junction) and main.comma and not main.marker and not comma and len(main.items) == 2:
        return None
    return _conditional(kind, main, condition)


@rule("part", "<chain> ,? even if <chain>")
def _even_if(main: Tree, condition: Tree) -> list[Tree]:
    """It says at least "if", and mostly that the main clause holds anyway."""
    conditional = Conditional("if", main, condition)
    return [Marked("preferred", one) for one in (Junction("and", (main, conditional), "both"), conditional)]


add("part", "even if <chain> , <chain>", lambda condition, main: _even_if(main, condition))


@rule("part", "<chain> ,? although|though|whereas <chain> / although|though|whereas <chain> , <chain>")
def _concession(first: Tree, second: Tree) -> Junction:
    return Junction("and", (first, second), "but", comma=True)


add("part", "<chain> ,? even though <chain> / even though <chain> , <chain>", _concession)
add("part", "<chain> ,? nor <inverted> / <chain> ,? and neither <inverted>", lambda a, b: _concession(a, Not(b)))
add("part", "neither <inverted> ,? nor <inverted>", lambda *items: Junction("nor", items, "neither"))
add("part", "<unit> / <fronted>")


def _clause_list(junction: Junction) -> Junction | None:
    """A condition runs on over a bare "and" or "or": "A if B and C" has one condition."""
    for item, following in zip(junction.items, junction.items[1:], strict=False):
        if isinstance(item, Conditional) and not junction.comma and not isinstance(following, Conditional):
            return None
    return junction


coordinate("clause", "part", _clause_list)
coordinate("chain", "unit")


@rule("part", "<fronted> ,? and vice versa / <simple_clause> ,? and vice versa")
def _vice_versa(whole: Tree) -> Tree:
    match whole:
        case Conditional("if"):
            return whole._replace(kind="iff")
        case Clause(Quantified("all" | "every" | "each" | "any", Nominal() as nominal), predicate) if isinstance(
            core(predicate), Nominal
        ) and set(markers(predicate)) <= {"not"}:
            sort = PERSON if nominal.head == "person" else THING
            converse = Clause(Quantified("each", sort._replace(relatives=(Clause(GAP, predicate),))), nominal)
            return Closed(Junction("and", (whole, converse)))
    return None


# Questions

for _number in NUMBERS:
    add(
        "inverted",
        f"<be_{_number}> <subject> <predicate>",
        lambda marker, it, body, number=_number: clause(number, it, copula(number, marker, body)),
    )
    add(
        "inverted",
        f"<do_{_number}> <subject> {{not}}? <verb_phrase_base> / <modal> <subject> {{not}}? <verb_phrase_base>",
        lambda marker, it, no, body, number=_number: clause(number, it, after_auxiliary(marker, no, body)),
    )
    add(
        "inverted",
        f"<have_{_number}> <subject> {{not}}? <verb_phrase_participle>",
        lambda marker, it, no, body, number=_number: clause(number, it, perfect(marker, no, body)),
    )
    add(
        "inverted",
        f"<be_{_number}> there {{not}}? <noun_phrase> / <do_{_number}> there {{not}}? exist <noun_phrase>",
        _there,
    )
add("inverted", "will there be <noun_phrase>", partial(_there, "will", None))

add(
    "unit",
    "in no case|instance <inverted> / under no circumstances <inverted>",
    lambda it: Closed(Not(Marked("in any case", it))),
)
add("question", "<inverted> / <clause>")
add("question", "<inverted> <subordinator> <chain>", lambda main, kind, condition: _conditional(kind, main, condition))
add("question", "<subordinator> <clause> <then> <inverted>", _fronted)
