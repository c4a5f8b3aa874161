"""The connectives between clauses."""

from __future__ import annotations

from itertools import pairwise

from tollens.readers.english import lexicon
from tollens.readers.english.attachment import needs_object
from tollens.readers.english.constituents import FORM, Built, Forms, Phrase
from tollens.readers.english.grammar.auxiliaries import marked
from tollens.readers.english.grammar.clauses import is_ruled_out
from tollens.readers.english.grammar.coordination import coordinate
from tollens.readers.english.grammar.roles import verb_forms
from tollens.readers.english.grammar.sharing import with_object_shared, with_time_shared
from tollens.readers.english.grammar.table import FAR_FETCHED, UNLIKELY, UNUSUAL, add, rule, words
from tollens.readers.english.grammar.verb_phrases import is_action
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, PREPOSITIONS, SUBJECT_PRONOUNS
from tollens.readers.english.lexicon.qualifying import may_qualify
from tollens.readers.english.lexicon.words import has_trait, may_take_object
from tollens.readers.english.modality import as_modal
from tollens.readers.english.nouns import may_be_person
from tollens.readers.english.tree import (
    GAP,
    PERSON,
    THING,
    Amount,
    Clause,
    ClauseTree,
    Closed,
    Conditional,
    ConditionKind,
    Definite,
    Junction,
    Marked,
    Name,
    Nominal,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Recalled,
    Relation,
    core,
    cores,
    determiner_of,
    head_word,
    leaves,
    markers,
)

words(
    "subordinator",
    """if / provided|providing|assuming|supposing that? / as|so long as / on the? condition that / in the event that
    / whenever / every|each|any time / in case|cases where / in any case where""",
    "if",
)
words("subordinator", "when|once / as soon as", "when")
add("subordinator", "where", lambda: "if", UNUSUAL)
words("subordinator", "only if|when|where|once|after / only provided that? / only on the? condition that", "only if")
words(
    "subordinator",
    "iff / if ,|—? and|but only if ,|—? / when and only when / exactly|precisely if|when / just in case",
    "iff",
)
words("subordinator", "unless / except if|when", "unless")
words("then", ", / ,? then / ,? then? that|this means that? / , it means that?")


def _conditional(whole: Conditional) -> Built[Conditional] | None:
    """In "if A then B, and if C then D", the second conditional is not inside the first."""
    last = whole.main if whole.fronted else whole.condition
    if isinstance(last, Junction) and not last.marker and isinstance(last.items[-1], Conditional):
        return None
    return Built(whole, UNUSUAL * sum(map(_rules_out_either, leaves(whole.condition))))


def _rules_out_either(condition: ClauseTree) -> bool:
    """Whether "cannot" covers an "or". In "if they cannot come or arrive late", that is no likelier than its rival."""
    if not isinstance(condition, Clause) or not is_ruled_out(condition.predicate):
        return False
    if not verb_forms(condition.subject) & FORM["pl"] or "past" in markers(condition.predicate):
        return False  # the form of the second verb tells
    said = condition.predicate
    while isinstance(said, Not | Marked):
        said = said.body
    return isinstance(said, Junction) and said.op == "or" and not said.marker and is_action(said)


@rule("fronted", "<subordinator> <clause> <then> <clause>")
def fronted(kind: ConditionKind, condition: ClauseTree, _: bool, main: ClauseTree) -> Built[Conditional] | None:
    """ "If Ann sings, then Bo dances"."""
    return _conditional(Conditional(kind, main, condition, fronted=True))


@rule("fronted", "wherever <clause> <then> <clause>")
def _wherever(condition: ClauseTree, then: bool, main: ClauseTree) -> Built[Conditional] | None:
    """ "Wherever there is smoke, there is fire"."""
    return None if _is_about_whereabouts(condition) else fronted("if", condition, then, main)


def _is_about_whereabouts(condition: ClauseTree) -> bool:
    """ "Wherever Ann goes, Bo goes" says more than "if" does."""
    if not isinstance(condition, Clause) or condition.subject == Pronoun("it"):
        return False
    return not isinstance(condition.subject, Quantified) or verb_forms(condition.subject) != FORM["pl"]


@rule("part", "<chain> {,}? wherever <chain>")
def _wherever_last(main: ClauseTree, comma: str | None, condition: ClauseTree) -> Built[Conditional] | None:
    """ "There is fire wherever there is smoke"."""
    return None if _is_about_whereabouts(condition) else trailing(main, comma, "if", condition)


@rule("fronted", "<subordinator> <=chain> <=chain>", UNUSUAL)
def _without_comma(
    kind: ConditionKind, first: Phrase[ClauseTree], main: Phrase[ClauseTree]
) -> Built[Conditional] | None:
    """ "If Ann sings Bo dances". A preposition between the two likelier has an object than ends the first."""
    whole = fronted(kind, first.tree, True, main.tree)
    last, following = first.words[-1], main.words[0]
    is_bare_noun = following.islower() and following not in NEVER_CONTENT
    is_cut_off = last in ("before", "after") or (last in PREPOSITIONS - {"up", "down", "off"} and is_bare_noun)
    said = cores(first.tree.predicate)[-1] if isinstance(first.tree, Clause) else None
    if isinstance(said, Relation) and said.kind == "verb" and not said.complements and following in ("a", "an"):
        is_cut_off = needs_object(said.word) and any(word in SUBJECT_PRONOUNS for word in main.words)
    return whole and whole._replace(cost=whole.cost + UNLIKELY * is_cut_off)


@rule("spoken_clause", "{i|we|he|she|they} <whole_verb_phrase>")
def _after_pronoun(word: str, predicate: PredicateTree) -> Clause:
    return Clause(Pronoun(word), predicate)


# If Ann sings we dance. No comma is missed before a word that can only be a subject.
add("fronted", "<subordinator> <chain> <spoken_clause>", lambda kind, first, main: fronted(kind, first, True, main))


@rule("fronted", "only if|when <clause> ,? <inverted>")
def _only_if(condition: ClauseTree, main: ClauseTree) -> Conditional:
    """ "Only if Ann sings does Bo dance"."""
    return Conditional("only if", main, condition, fronted=True)


@rule("fronted", "should <subject> <verb_phrase:base> <then> <clause>")
def _should(subject: NounPhrase, action: PredicateTree, then: bool, main: ClauseTree) -> Built[Conditional] | None:
    """ "Should Ann sing, Bo dances"."""
    return fronted("if", Clause(subject, action), then, main)


@rule("part", "<chain> {,}? <subordinator> <chain> / <chain> {,}? <subordinator> <fronted>")
def trailing(
    main: ClauseTree, comma: str | None, kind: ConditionKind, condition: ClauseTree
) -> Built[Conditional] | None:
    """ "Bo dances if Ann sings". A comma between two clauses is a bigger break than a bare "if"."""
    if isinstance(main, Junction) and main.comma and not main.marker and not comma and len(main.items) == 2:
        return None
    if _ends_in_threat(main, condition):
        return None
    if kind in ("if", "when") and isinstance(main, Clause) and (plain := _without_only(main.predicate)):
        return _conditional(Conditional("only if", Clause(main.subject, plain), condition))
    return _conditional(Conditional(kind, main, condition))


def _ends_in_threat(main: ClauseTree, condition: ClauseTree) -> bool:
    """In "you must tell us if you move or you may be fined", the fine is no condition."""
    if not isinstance(main, Clause) or not isinstance(condition, Junction) or condition.op != "or":
        return False
    first, last = (markers(one.predicate) if isinstance(one, Clause) else [] for one in condition.items[-2:])
    is_duty = not {"must", "should", "shall"}.isdisjoint(markers(as_modal(main.predicate) or main.predicate))
    return is_duty and last[:1] in (["may"], ["might"], ["could"], ["will"]) and last[:1] != first[:1]


def _without_only(predicate: PredicateTree) -> PredicateTree | None:
    """ "Can only leave if" is "can leave only if"."""
    if not isinstance(predicate, Marked):
        return None
    if predicate.marker == "only":
        return predicate.body
    body = _without_only(predicate.body)
    return body and predicate._replace(body=body)


@rule("part", "<chain> ,? until <chain>")
def _not_until(main: ClauseTree, condition: ClauseTree) -> Conditional | None:
    """ "Bo cannot leave until Ann signs" says at least "unless". Of the past, it says that both happened."""
    signs = markers(main.predicate) if isinstance(main, Clause) else []
    is_denied = any(sign.endswith("not") for sign in signs) or determiner_of(getattr(main, "subject", None)) == "no"
    return Conditional("unless", main, condition) if is_denied and "past" not in signs else None


@rule("part", "<chain> ,? because <chain> / because <chain> , <chain>", UNUSUAL)
def _because(first: ClauseTree, second: ClauseTree) -> ClauseTree | None:
    """ "Bo left because Ann sang" says at least that both happened. After "not", it may deny only the reason."""
    if isinstance(first, Clause) and "not" in markers(first.predicate):
        return None
    return Marked("because", _concession(first, second))


@rule("unit", "<simple_clause> {,}? <because_of> <object>")
def _denied_for_a_cause(whole: ClauseTree, comma: str | None, *_: object) -> ClauseTree | None:
    """ "The bus did not run because of the snow" mostly says that it did not run. A rival parse denies the cause."""
    if not isinstance(whole, Clause) or ("not" not in markers(whole.predicate) and not comma):
        return None
    return Marked("preferred", Marked("because", whole)) if comma else Marked("because", whole)


@rule("part", "<subject*> <be*> so <bare_state> that <chain>")
def _so_much_that(subject: NounPhrase, tense: str, state: PredicateTree, result: ClauseTree) -> ClauseTree | None:
    """ "The road was so icy that the bus skidded". Who is "so sure that Bo lied" may be mistaken."""
    if not isinstance(subject, Definite) or may_be_person(head := subject.nominal.head):
        return None
    may_think = has_trait(head, "noun", Trait.GROUP + Trait.ANIMAL + Trait.ABSTRACT) or head in Mark.MACHINE
    return None if may_think else _because(Clause(subject, marked(tense, state)), result)


@rule("part", "<chain> ,? even if <chain>")
def _even_if(main: ClauseTree, condition: ClauseTree) -> list[ClauseTree]:
    """ "Bo dances even if Ann sings" says at least "if", and mostly that Bo dances anyway."""
    conditional = Conditional("if", main, condition)
    readings: tuple[ClauseTree, ...] = (Junction("and", (main, conditional), "both"), conditional)
    return [Marked("preferred", one) for one in readings]


# Even if Ann sings, Bo dances.
add("part", "even if <chain> , <chain>", lambda condition, main: _even_if(main, condition))


@rule("part", "<chain> ,? although|though|whereas <chain> / although|though|whereas|while <chain> , <chain>")
@rule("part", "<chain> , while <chain>")
@rule("part", "<chain> ,? even though <chain> / even though <chain> , <chain>")
def _concession(first: ClauseTree, second: ClauseTree) -> ClauseTree:
    """ "Bo dances, although Ann sings"."""
    return Junction("and", (first, second), "but", comma=True)


@rule("fronted", "while <simple_clause> , <chain>")
def _as_long_as(condition: Clause, main: ClauseTree) -> Built[Conditional] | None:
    """ "While the alarm rings, the door stays locked" may be a rule. The parse with "although" stands beside it."""
    subject, predicate = condition.subject, condition.predicate
    is_one = isinstance(subject, Name | Definite | Pronoun) or determiner_of(subject) == "a"
    may_pass = isinstance(core(predicate), Relation) and set(markers(predicate)) <= {"not", "progressive"}
    return fronted("when", condition, True, main) if is_one and may_pass else None


@rule("part", "<simple_clause> ( <clause> ) / <fronted> ( <clause> )", UNUSUAL)
def _in_brackets(first: ClauseTree, second: ClauseTree) -> ClauseTree | None:
    """ "Bo dances (Ann sings)". A clipped note such as "citation needed" may hedge."""
    match second:
        case Clause(Quantified("", Nominal(number="sg")), said) if may_qualify(head_word(said)):
            return None
    return _concession(first, second)


# Ann does not sing, nor does Bo dance. Neither does Ann sing, nor does Bo dance.
add("part", "<chain> ,? nor <inverted> / <chain> ,? and neither <inverted>", lambda a, b: _concession(a, Not(b)))
add("unit", "nor|neither <inverted>", lambda denied: Closed(Not(denied)), UNUSUAL)
add("part", "neither <inverted> ,? nor <inverted>", lambda *items: Junction("nor", items, "neither"))
add("part", "<unit> / <fronted>")


@rule("part", "<individual> neither <whole_verb_phrase> ,? nor <inverted>")
def _nor_inverted(subject: NounPhrase, first: PredicateTree, second: ClauseTree) -> ClauseTree:
    """ "Ann neither sings, nor does she dance"."""
    return Junction("nor", (Clause(subject, first), second), "neither")


def _readings(junction: Junction[ClauseTree], forms: Forms) -> list[Built[ClauseTree]]:
    """ "Ann sings and Bo dances". A condition runs on over a bare "and" or "or": "A if B and C" has one."""
    for item, following in pairwise(junction.items):
        if isinstance(item, Conditional) and not junction.comma and not isinstance(following, Conditional):
            return []
    return _chain_readings(junction, forms)


def _chain_readings(junction: Junction[ClauseTree], _: Forms) -> list[Built[ClauseTree]]:
    last = junction.items[-1]
    if junction.op == "or" and any(map(_splits_prepositions, junction.items, junction.items[1:])):
        return []
    if junction.op == "or" and isinstance(last, Conditional) and last.condition == Recalled(True):
        junction = junction._replace(items=(*junction.items[:-1], last.main))  # "or else" is "or"
    found = [Built(junction), *with_time_shared(junction), *with_object_shared(junction)]
    return [one._replace(cost=one.cost + FAR_FETCHED * _ends_in_noun_phrase(junction)) for one in found]


def _splits_prepositions(first: ClauseTree, second: ClauseTree) -> bool:
    """Whether "born on or before 1 May you get" is taken for "born on, or before 1 May you get"."""
    if not isinstance(first, Clause) or not isinstance(second, Clause):
        return False
    ending, following = (getattr(cores(one.predicate)[-1], "complements", ()) for one in (first, second))
    is_stranded = any(one.value is None and one.role in ("on", "at") for one in ending[-1:])
    return is_stranded and any(one.role in ("before", "after") for one in following)


def _ends_in_noun_phrase(junction: Junction[ClauseTree]) -> bool:
    """In "we lend to owners and renters located in town", the last words are no clause about the past."""
    match junction.items[-2:]:
        case Clause(_, before), Clause(Amount(), Marked("past", Relation("verb", verb, ()))):
            return may_take_object(verb) and "past" not in markers(before)  # "is local and 24 hour based"
        case Clause(_, before), Clause(Quantified(""), Marked("past", Relation("verb", verb, (first, *_)))):
            entry, said = lexicon.lexeme(verb, "verb"), cores(before)[-1]
            may_be_passive = entry.spellings("past")[0] in entry.spellings("participle") and may_take_object(verb)
            has_noun = isinstance(said, Relation) and bool(said.complements)
            return (
                may_be_passive
                and bool(first.role)
                and has_noun
                and "past" not in markers(before)
                and not junction.comma
            )
    return False


coordinate("clause", "part", _readings)
coordinate("chain", "unit", _chain_readings)


@rule("part", "<fronted> ,? and vice versa / <simple_clause> ,? and vice versa")
def _vice_versa(whole: ClauseTree) -> ClauseTree | None:
    """ "Every hen is a bird, and vice versa"."""
    match whole:
        case Conditional("if"):
            return whole._replace(kind="iff")
        case Clause(Quantified("all" | "every" | "each" | "any", Nominal() as nominal), predicate):
            if isinstance(core(predicate), Nominal) and set(markers(predicate)) <= {"not"}:
                sort = PERSON if nominal.head == "person" else THING
                converse = Clause(Quantified("each", sort._replace(relatives=(Clause(GAP, predicate),))), nominal)
                return Closed(Junction("and", (whole, converse)))
    return None


@rule("part", "not only <inverted> ,? but? <chain>")
def _not_only(first: ClauseTree, second: ClauseTree) -> ClauseTree:
    """ "Not only did Ann sign, but Bo signed too"."""
    return Junction("and", (first, second), "both")
