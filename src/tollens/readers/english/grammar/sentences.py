"""Whole sentences, which may leave out their subject or their "is", as notes and messages do."""

from __future__ import annotations

from typing import Final

from tollens.readers.english.attachment import lacks_object
from tollens.readers.english.constituents import Phrase
from tollens.readers.english.grammar import (  # noqa: F401
    circumstances,
    long_phrases,
    orders,
    pleasantries,
    shared_nouns,
    short_conditions,
)
from tollens.readers.english.grammar.connectives import fronted
from tollens.readers.english.grammar.table import FAR_FETCHED, UNLIKELY, UNUSUAL, add, rule, words
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.qualifying import may_qualify
from tollens.readers.english.tree import (
    AS_BEFORE,
    UNSPOKEN,
    Amount,
    Clause,
    ClauseTree,
    Closed,
    Complement,
    Conditional,
    Definite,
    Embedded,
    Junction,
    Marked,
    Name,
    Nominal,
    Nominals,
    Not,
    NounPhrase,
    PredicateTree,
    Quantified,
    Relation,
    Unanalysed,
    core,
    markers,
    subtrees,
)

_NOTICES: Final = word_set("website site page app faq handbook manual contract term guide")
_GENERAL: Final = ("all", "every", "each", "any", "no", "only")
_FINDING: Final = word_set("confirm verify establish find determine note see understand notice")

add("sentence", "<clause> / <clause> ,? then / <shortened> / <shortened> ,? then")
add("question", "<clause> ,? then")


@rule("question", "<=shortened> / <=shortened> ,? then")
def _short_question(asked: Phrase[ClauseTree]) -> ClauseTree | None:
    """ "Missed the bus?" In "is maths taught here?", the subject comes after the auxiliary."""
    first, second = (*asked.words, "")[:2]
    has_subject = first in ("is", "are", "was", "were", "does", "do", "did", "has", "have") and second != "not"
    return None if has_subject else asked.tree


@rule("shortened", "<aside_word>? <verb_phrase:sg|pl> <afterword>?", UNLIKELY)
def _without_subject(_: bool | None, predicate: PredicateTree, __: bool | None) -> Clause | None:
    """ "Missed the bus", "must be the cache". With no tense or modal, it would be an order."""
    signs = set(markers(predicate)) - {"not", "ever", "always", "surely", "preferred"}
    return Clause(UNSPOKEN, predicate) if signs and not lacks_object(predicate) else None


# Bears no flowers.
add("shortened", "<whole_verb_phrase:sg> <afterword>?", lambda predicate, _: Clause(UNSPOKEN, predicate), UNLIKELY)


@rule("sentence", "<shortened> ,? and|but <interjection>? <clause>")
def _and_found(first: Clause, _: bool | None, rest: ClauseTree) -> ClauseTree | None:
    """ "Tested it and the cable is sound"."""
    return Junction("and", (first, rest), comma=True) if markers(first.predicate) or first.subject != UNSPOKEN else None


@rule("sentence", "<clause> ,? and|but that <clause>", UNLIKELY)
def _and_that(first: ClauseTree, second: ClauseTree) -> ClauseTree | None:
    """What is left of "let us grant that Ann sings, and that Bo dances" without its opening."""
    is_reported = any(type(node) is Embedded for node in subtrees(first))
    return None if is_reported else Junction("and", (Closed(first), Closed(second)), "both")


@rule("sentence", "your|our <compound> says|say|states|state that? <clause>")
def _as_published(source: Nominals, said: ClauseTree) -> ClauseTree | None:
    """ "Your website says if ..." gives a rule in the words of whoever makes it. Of a fact, it could be mistaken."""
    is_writing = isinstance(source, Nominal) and (source.head in _NOTICES or source.head in Mark.TALK)
    is_plain = isinstance(source, Nominal) and not any(may_qualify(one.text) for one in source.modifiers)
    is_rule = isinstance(said, Conditional) or getattr(getattr(said, "subject", None), "determiner", "") in _GENERAL
    return Marked("preferred", said) if is_writing and is_plain and is_rule else None


words("interjection", "yes|yep|yeah|yup|no|nope ,? / sure enough ,?")


@rule("shortened", "<subject> <predicate>", FAR_FETCHED)
def _without_be(subject: NounPhrase, predicate: PredicateTree) -> Clause | None:
    """ "Culture negative", "patient not on warfarin"."""
    said = core(predicate)
    is_one = isinstance(subject, Name | Definite) or (isinstance(subject, Quantified) and not subject.determiner)
    if any(type(node) is Unanalysed for node in subtrees(predicate)):
        return None
    if isinstance(said, Relation) and said.kind == "place" and said.complements[0].role in ("of", "to"):
        return None  # "description of the site" is a title
    match subject, said:
        case Name(), Relation("place", _, (Complement("", Amount((number,))),)) if number.isdigit():
            return None  # "Bed 7" is a label
    is_worded = isinstance(said, Relation) and len(said.word) != 1 and said.word not in Mark.OF_STATEMENTS
    return Clause(subject, predicate) if is_one and is_worded else None


@rule("only_said", "<predicate>")
def _only_said(predicate: PredicateTree) -> Clause | None:
    """ "Not due to the drug". It needs a subject of which the text has the same words."""
    said = core(predicate)
    is_worded = isinstance(said, Relation) and said.kind != "verb" and said.word not in Mark.OF_STATEMENTS
    is_worded = is_worded and not any(type(node) is Unanalysed for node in subtrees(predicate))
    return Clause(AS_BEFORE, predicate) if is_worded and set(markers(predicate)) <= {"not"} else None


add("shortened", "<only_said>", cost=FAR_FETCHED)
# If viral, it settles.
add("fronted", "if <only_said> , then? <clause>", lambda it, main: fronted("if", it, True, main), UNLIKELY)

add("we_have", "i|we have|had? since|now|just|also|already? <verb:past|participle|pl>")
add("we_have", "i|we can also|now? <verb:base>")


@rule("vouching", "<we_have> that")
@rule("vouching", "<we_have>", UNUSUAL)
def _vouching(verb: str) -> bool | None:
    """ "We have confirmed that" asserts what follows. "I know that" may be the point of an argument."""
    return (verb in _FINDING or (verb in Mark.FACTIVE and verb not in ("know", "regret", "forget"))) or None


words("vouching", "we|you|i|one can|may <aside>? be <sure> that / we|i are|am <aside>? <sure> that")
words("vouching", "it is <all_firmly>? trite|settled|established|basic|elementary law|fact|doctrine|science that")
words("vouching", "i|we must admit|confess|concede that / i|we have to admit|confess|concede that")
words("vouching", "it is common ground that / it is agreed|undisputed|accepted that")
words("vouching", "i|we <aside>? take it that?")
words("drawn", "conclude|infer|deduce|assume / take it / be <sure>")
words("vouching", "<subject> can|may|should|must therefore|thus|accordingly <drawn> that")
words("sure", "sure|certain|confident|satisfied|assured")
add(
    "sentence",
    "we|i|you can|may|must? <aside>? rule out the? possibility? that <clause>",
    lambda _, body: Marked("preferred", Not(Closed(body))),
)
add("sentence", "<vouching> <clause>", lambda _, found: Marked("preferred", found))
add(
    "sentence",
    "<chain> ,? and|but <vouching> <clause>",
    lambda first, _, found: Marked("preferred", Junction("and", (first, found), comma=True)),
)
