"""Reported speech. Quotations are read in any text, and "says that" in one about who tells the truth.

Categories such as `telling`, `according` and `truth_value` come from `speech/themes.py`.
"""

from __future__ import annotations

from typing import Final

from tollens.readers.english.attachment import attach
from tollens.readers.english.constituents import Phrase
from tollens.readers.english.grammar import numberings  # noqa: F401
from tollens.readers.english.grammar.auxiliaries import marked
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.grammar.truth_tellers import LYING, is_about_candour, preferred
from tollens.readers.english.nouns import gender_of, is_for_people
from tollens.readers.english.speech.extents import EVERY, EXTENTS
from tollens.readers.english.speech.themes import ASSERTING, STATEMENTS, WRITINGS
from tollens.readers.english.speech.tree import Bound, Disposed, Extent, Retort, Speech, Verdicts
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Complement,
    Conditional,
    Definite,
    Embedded,
    Junction,
    Marked,
    Name,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Relation,
    Words,
    head_word,
    subtrees,
)

_WITH_HEARER: Final = ("tell", "inform", "assure")
_MARKS: Final = frozenset('".,!')

add("speaker", "<individual>")
add("speaker", "{he|she}", Pronoun)
add("hearer", "<individual>")
add("hearer", "{you|me|us|him|her|them}", Pronoun)


def _asserts(lemma: str, tense: str, role: str = "", hearer: NounPhrase | None = None) -> PredicateTree | None:
    if lemma not in ASSERTING or (lemma in _WITH_HEARER) != (hearer is not None and not role):
        return None
    return marked(tense, Relation("verb", lemma, (Complement(role, hearer),) if hearer else ()))


def _add_verbs(category: str, verb: str) -> None:
    """ "Says", "told you", "said to Bo", "was heard saying"."""
    for form, tense in (("sg", ""), ("past", "past")):
        add(category, f"<{verb}:{form}>", lambda lemma, tense=tense: _asserts(lemma, tense))
        add(category, f"<{verb}:{form}> <hearer>", lambda lemma, it, tense=tense: _asserts(lemma, tense, "", it))
        add(category, f"<{verb}:{form}> to <hearer>", lambda lemma, it, tense=tense: _asserts(lemma, tense, "to", it))
    add(
        category, f"<be:sg> heard? <{verb}:ing> / <be:sg> heard to <{verb}:base>", lambda it, lemma: _asserts(lemma, it)
    )


_add_verbs("quoting", "verb")
for _category in ("quoting", "reporting"):  # Ann then says, Ann also claims
    add(_category, f"{{then|also|later}} <{_category}>", lambda word, verb: attach(verb, Complement("adverb", word)))
_add_verbs("reporting", "telling")

# What is said


def _plain_words(said: Phrase[ClauseTree]) -> Phrase[ClauseTree]:
    return said._replace(words=tuple(word for word in said.words if word not in _MARKS))


add("words_said", "<clause> / <testimony> / <verdicts>")
add("words_said", "that is <truth>", lambda value: preferred(Retort(value)))
add("quoted_speech", "\" <=words_said> .|,|!? \" ,? / ' <=words_said> .|,|!? ' ,?", _plain_words)


def _direct(speaker: NounPhrase, said: Phrase[ClauseTree], verb: PredicateTree | None = None) -> Speech | None:
    is_reading = _is_read_by_someone(speaker, verb)
    return None if is_reading else Speech(speaker, said.tree, said.words, True, verb)


def _is_read_by_someone(speaker: NounPhrase, verb: PredicateTree | None) -> bool:
    """A sign that reads "Keep out" says so, but a person does not."""
    is_writing = isinstance(speaker, Definite) and not is_for_people(speaker.nominal.head)
    return verb is not None and head_word(verb) == "read" and not is_writing


def _of_a_person(speaker: NounPhrase, said: Phrase[ClauseTree], verb: PredicateTree | None = None) -> Speech | None:
    """In 'the button says "Save changes"', the words may be no statement."""
    is_person = not isinstance(speaker, Definite) or is_for_people(speaker.nominal.head)
    return _direct(speaker, said, verb) if is_person else None


for _verb, _build in (("quoting", _of_a_person), ("reporting", _direct)):
    # Ann says, "Bo sings." "Bo sings," Ann says. "Bo sings," says Ann.
    add("speech", f"<speaker> <{_verb}> ,|:? <quoted_speech>", lambda who, verb, said, to=_build: to(who, said, verb))
    add("speech", f"<quoted_speech> <speaker> <{_verb}>", lambda said, who, verb, to=_build: to(who, said, verb))
    add("speech", f"<quoted_speech> <{_verb}> <speaker>", lambda said, verb, who, to=_build: to(who, said, verb))

# According to Ann, "Bo sings." In Ann's words: "Bo sings." Ann's statement is "Bo sings."
add(
    "quoted_source",
    "according to <speaker> / as <speaker> put|puts it / in the words of <speaker> / to quote <speaker>",
)
add("quoted_source", "in <name> 's|' own? words / in a statement by|from <speaker>")
add("quoted_source", f"<name> 's|' {'|'.join(sorted(STATEMENTS))} is|was")
add("speech", "<quoted_source> ,|:? <quoted_speech> / <name> : <quoted_speech>", _of_a_person)
# "Bo sings" - Ann.
add(
    "speech",
    "<quoted_speech> -|–|— <speaker> / <quoted_speech> according to <speaker>",
    lambda it, who: _of_a_person(who, it),
)


@rule("speech", "<speaker> <reporting> that|:? <=words_said>")
def _indirect(speaker: NounPhrase, verb: PredicateTree | None, said: Phrase[ClauseTree]) -> Speech | None:
    """ "Ann says that Bo lies and Cy lies": the report reaches to the end of its sentence."""
    if said.words[0] in _MARKS or _reports_again(said.tree) or _is_read_by_someone(speaker, verb):
        return None
    return Speech(speaker, said.tree, said.words, False, verb)


def _reports_again(said: ClauseTree) -> bool:
    """In "Ann says that Bo lies and Bo says that Cy lies", the second report is the writer's."""
    if isinstance(said, Junction):
        return any(type(node) is Embedded for node in subtrees(said.items[1:]))
    return isinstance(said, Conditional) and not said.fronted and _reports_again(said.condition)


@rule("speech", "according to <speaker> , <=words_said>")
def _on_their_word(speaker: NounPhrase, said: Phrase[ClauseTree]) -> Speech | None:
    """ "According to the seller, the clock is old" is only the seller's word, in any text."""
    is_someone = isinstance(speaker, Definite) and is_for_people(speaker.nominal.head)
    is_someone = is_someone or (isinstance(speaker, Name) and bool(gender_of(list(speaker.words))))
    return _indirect(speaker, None, said) if is_someone else None


# According to Ann, Bo lies.
add("speech", "<according> to <speaker> , <=words_said>", lambda _, who, said: _indirect(who, None, said))
add("speech", "<=clause> , <according> to <speaker>", lambda said, _, who: _indirect(who, None, said))


@rule("speech", "<speaker> <denying> that? <=clause>")
def _denied(speaker: NounPhrase, _: str, said: Phrase[ClauseTree]) -> Speech | None:
    """ "Ann denies that Bo left". Of a list, it is unclear how much is denied."""
    is_one = isinstance(said.tree, Clause) and not isinstance(said.tree.predicate, Junction)
    return Speech(speaker, Not(said.tree), ("it", "is", "false", "that", *said.words), False) if is_one else None


def _said_of(speaker: NounPhrase, subject: Phrase[NounPhrase], written: Words, said: PredicateTree) -> Speech:
    return Speech(speaker, Clause(subject.tree, said), (*subject.words, "is", *written), False)


@rule("speech", "<=speaker> <telling:sg|past> to be <=predicate>")
def _claimed(speaker: Phrase[NounPhrase], lemma: str, said: Phrase[PredicateTree]) -> Speech | None:
    """ "Ann claims to be a knight"."""
    return _said_of(speaker.tree, speaker, said.words, said.tree) if lemma == "claim" else None


# Ann accuses Bo of lying. Ann calls Bo a liar.
add("speech", "<speaker> <accusing> <=name> of lying", lambda who, _, other: _said_of(who, other, ("lying",), LYING))
add("speech", "<speaker> <calling> <=name> <=a_noun>", lambda who, _, other, it: _said_of(who, other, *it))


@rule("testimony", "<names_met> both|all|each <telling:pl|past> that? <=words_said>")
def _each_says(speakers: tuple[Name, ...], lemma: str, said: Phrase[ClauseTree]) -> ClauseTree | None:
    """ "Ann and Bo both say that Cy lies"."""
    each = [_indirect(one, Relation("verb", lemma), said) for one in speakers]
    is_plain = _asserts(lemma, "") and not any(type(node) is Pronoun for node in subtrees(said.tree))
    speeches = tuple(one for one in each if one)
    return preferred(Junction("and", speeches, "both")) if is_plain and speeches[1:] else None


@rule("testimony", "<speech>")
def _reach(speech: Speech) -> list[ClauseTree]:
    """In "Ann says that Bo left, but she is lying", the writer may take over."""
    said = speech.said
    if speech.is_direct or not isinstance(said, Junction) or said.op != "and" or said.marker not in ("", "but"):
        return [preferred(speech)]
    *earlier, last = said.items
    is_judged = isinstance(last, Clause) and is_about_candour(last.predicate)
    is_judged = (
        is_judged and isinstance(last, Clause) and last.subject in (speech.speaker, Pronoun("he"), Pronoun("she"))
    )
    if not is_judged and not (said.comma and len(earlier) == 1):
        return [preferred(speech)]
    rest = earlier[0] if len(earlier) == 1 else said._replace(items=tuple(earlier))
    cut = max(at for at, word in enumerate(speech.words) if word in ("and", "but", "yet", "as", "&"))
    shorter = speech._replace(said=rest, words=speech.words[:cut])
    return [preferred(speech), preferred(Junction("and", (shorter, last), "both"))]


# Ann says that Bo lies, and Bo says that Cy lies.
words("and_next", ",? and|but|while|whereas then? / ,")
add(
    "testimony", "<speech> <and_next> <testimony>", lambda one, _, rest: Junction("and", (preferred(one), rest), "both")
)
add("sentence", "<testimony> / <verdicts>")
add("question", "<testimony> / <verdicts>")


@rule("verb_part:sg|pl", "would|could <telling:base> <hearer>? that? <=clause>")
def _would_say(lemma: str, hearer: NounPhrase | None, said: Phrase[ClauseTree]) -> PredicateTree | None:
    """ "Bo would tell you that Ann is a knave"."""
    is_verb = _asserts(lemma, "", "", hearer) and hearer in (None, Pronoun("you"))
    return Marked("preferred", Disposed(said.tree, said.words)) if is_verb else None


# Which of the statements are true

add("statement_noun", "<noun>", lambda noun: noun.head if noun.head in WRITINGS | STATEMENTS else None)
words("the_reported", "the|these|those|their above|following?")
add("so_many_true", "<tally_count>")
words("so_many_true", "no|none|neither", EXTENTS["no"])
words("so_many_true", "all|each|every", EVERY)
add("which_statements", "<so_many_true> <statement_noun>", lambda extent, noun: (extent, None, noun))
add(
    "which_statements",
    "<so_many_true> of? <the_reported> <tally_number>? <statement_noun>",
    lambda extent, _, *rest: (extent, *rest),
)
add("which_statements", "all <tally_number> <statement_noun>", lambda *rest: (EVERY, *rest))
add("which_statements", "both of? <the_reported>? <statement_noun>", lambda _, it: (Extent((Bound("=", 2),)), 2, it))
add("judging", "<which_statements> <be> <truth_value>", lambda which, _, value: (*which, value in ("true", "correct")))


@rule("verdicts", "<=judging>")
def _verdicts(judging: Phrase[tuple[Extent, int | None, str, bool]]) -> ClauseTree:
    """ "Exactly one of these three statements is true". It outranks the count of any statements there may be."""
    return preferred(preferred(Verdicts(*judging.tree, judging.words)))
