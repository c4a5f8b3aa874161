"""What may stand before or after a whole clause: a time, a place, a source, or a word that adds nothing."""

from __future__ import annotations

from tollens.readers.english.attachment import attach, has_object
from tollens.readers.english.constituents import Built, Phrase
from tollens.readers.english.grammar.roles import verb_forms
from tollens.readers.english.grammar.sharing import says_when
from tollens.readers.english.grammar.table import UNLIKELY, UNUSUAL, add, any_of, rule, words
from tollens.readers.english.grammar.verb_phrases import is_action
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import OTHER_TIMES, REFLEXIVES, word_set
from tollens.readers.english.lexicon.words import forms_of, has_trait
from tollens.readers.english.nouns import is_kind_of, is_real_place
from tollens.readers.english.tree import (
    Amount,
    Clause,
    ClauseTree,
    Complement,
    Definite,
    Junction,
    Marked,
    Name,
    Nominal,
    NounPhrase,
    Pronoun,
    Quantified,
    Relation,
    core,
    markers,
    subtrees,
)

# Ann sings too. Ann sings, then. Moreover, Ann sings.
words(
    "afterword",
    """,? too|also / ,? as well / ,? without exception / ,? all the same / ,? anyway|regardless|though / ,? after all
    / ,? either way / ,? in any case / , <aside_word> / ,? at all / ,? for sure / ,? obviously|naturally / ,? of course
    / ,? no matter what / ,? no less / , ever / , of that there is no doubt / , <remark> / ,|—|( no exceptions )?""",
)
add("unit", "<simple_clause> guys|lads|folks|mate|dude|bro", cost=UNUSUAL)
words("at_hand", "in this|your|our|my case|instance / in the present case|instance / on this occasion / on the facts")
words("at_hand", "this time / in consequence / as a result|consequence / on either analysis|view|reading")
add("part", "here , <part>")
add("part", "<at_hand> ,? <part>", lambda _, part: part)
words("aside", ", <at_hand> ,")
add("unit", "<aside_word> ,? <unit>", lambda _, unit: unit)
# Even the boss pays. With "the strongest", it would say the same of all the rest.
add("subject", "even <individual>", lambda it: None if _is_extreme(it) else Built(it, forms=verb_forms(it)))
# The app itself is slow.
add("subject:sg", "<name> himself|herself|itself / <definite> himself|herself|itself")
add("noun_part", "<definite> itself", cost=UNUSUAL)


@rule("unit", "<simple_clause> <=afterword>")
def _with_afterword(whole: Clause, after: Phrase[bool]) -> Clause | None:
    """Who "does not sing as well" may sing, but worse."""
    return None if after.words == ("as", "well") and "not" in markers(whole.predicate) else whole


@rule("unit", f"<simple_clause> {any_of(REFLEXIVES)}", UNUSUAL)
def _unaided(whole: Clause, _: str) -> Clause | None:
    """ "Ann made it herself". If she did not make it herself, she may have made it with help."""
    said = whole.predicate
    if not is_action(said):
        return whole  # "Ann is no vet herself"
    return None if "not" in markers(said) else Clause(whole.subject, Marked("heightened", said))


def _is_extreme(phrase: NounPhrase) -> bool:
    said = phrase.nominal.words if isinstance(phrase, Definite) else ()
    return any(word in ("most", "least") or "est" in forms_of(word, "adjective") for word in said)


@rule("unit", "<simple_clause> ,? {either|yet}")
def _after_denial(clause: ClauseTree, _: str) -> ClauseTree | None:
    """ "Bo does not sing either", "Bo has not left yet"."""
    signs = markers(clause.predicate) if isinstance(clause, Clause) else []
    has_no = any(type(node) is Quantified and node.determiner == "no" for node in subtrees(clause))
    return clause if has_no or any(sign.endswith("not") for sign in signs) else None


# Times and places

add("setting", any_of(Mark.TIME.words) + " ,? however? ,?", lambda word: Complement("adverb", word))


add("setting", any_of(OTHER_TIMES) + " ,?", lambda word: Complement("adverb", word))


@rule("setting", "<adjunct> ,?")
def _time(phrase: Complement) -> Complement | None:
    """ "Last night the disk filled up", "in 1990 Ann left"."""
    return phrase if says_when(phrase) and _is_fixed(phrase) else None


@rule("setting", "<prepositional> , / <prepositional> , however|though|then|therefore|too ,")
def _place(phrase: Complement) -> Complement | None:
    """ "In Paris, Ann sings"."""
    return phrase if _is_fixed(phrase) and phrase.role in ("in", "on", "at") else None


# In upland pools the water is cold.
add("setting", "<prepositional>", _place, UNUSUAL)


def _is_fixed(phrase: Complement) -> bool:
    """With a quantifier in it, the phrase could restrict the subject."""
    value = phrase.value
    return isinstance(value, str | Name | Definite | Amount) or (isinstance(value, Quantified) and not value.determiner)


@rule("unit", "<setting> <simple_clause>")
def _set_in(setting: Complement, whole: ClauseTree) -> Clause | None:
    """ "On Mondays, the shop is closed", "today Ann sings"."""
    if not isinstance(whole, Clause):
        return None
    if not says_when(setting) and not isinstance(whole.subject, Name | Definite | Pronoun):
        return None
    predicate = attach(whole.predicate, setting._replace(is_set_off=not says_when(setting)))
    return None if predicate is None else Clause(whole.subject, predicate)


@rule("part", "<setting> <chain>")
def _each_set_in(setting: Complement, listed: ClauseTree) -> Built[ClauseTree] | None:
    """ "On Mondays, Ann sings or Bo dances", with the setting on each clause."""
    if not isinstance(listed, Junction):
        return None
    items = tuple(_set_in(setting, item) for item in listed.items)
    return None if None in items else Built(listed._replace(items=items), UNUSUAL * listed.comma)


# Sources

words("citing", "under|per / pursuant|according to / by|under the terms of / in accordance with / as per")


@rule("source", "<citing> <=noun_part> ,")
def _source(_: bool, cited: Phrase[NounPhrase]) -> bool | None:
    """ "Under clause 4, ..." gives the rule that is in force. "Under the old lease, ..." does not."""
    said = [word.lower() for word in cited.words]
    if any(word in Mark.LIMITING or word in Mark.PRIVATIVE or word in Mark.TIME for word in said):
        return None
    nouns = [cited.tree.nominal.head] if isinstance(cited.tree, Definite) else said
    return any(noun in _PARTS_OF_RULES or any(is_kind_of(noun, kind) for kind in _RULE_BOOKS) for noun in nouns) or None


_RULE_BOOKS = ("rule", "policy", "contract", "law", "treaty", "handbook", "regulation")
_PARTS_OF_RULES = (
    *_RULE_BOOKS,
    "section",
    "clause",
    "article",
    "paragraph",
    "act",
    "term",
    "code",
    "lease",
    "protocol",
)
add("part", "<source> <part>", lambda _, part: part)


# Phrases set off by commas

words("despite", "despite|notwithstanding / in spite of")
words("concession", "<despite> / regardless|irrespective of")
words("conceded", "<concession> <object>")
words("conceded", "whatever <definite>")
words("conceded", "however <adjective> / no matter how <adjective> / whether <predicate_part> or not")
words("conceded", "whether <predicate_part> or <predicate_part>")
# "For all its users" concedes nothing.
add("conceded", "for all his|her|its|their <nominal:sg>", lambda _: True)
# Despite the rain, Ann sings. Ann sings, despite the rain. Ann, for all her faults, sings.
add("part", "<conceded> , <part>", lambda _, part: part)
add("unit", "<simple_clause> , <conceded>", lambda whole, _: whole)
add("verb_part*", ", <conceded> , <verb_part*:sg|pl>", lambda _, predicate: predicate)


@rule("unit", "<simple_clause> , <prepositional>", UNUSUAL)
def _with_afterthought(whole: ClauseTree, phrase: Complement) -> Clause | None:
    """ "The train came in, with a brass band". The phrase stays with its verb, as it may still hedge it."""
    if not isinstance(whole, Clause) or not isinstance(whole.subject, Name | Definite | Pronoun):
        return None
    is_plain = not isinstance(whole.predicate, Junction) and "not" not in markers(whole.predicate)
    predicate = (
        attach(whole.predicate, phrase._replace(is_set_off=True))
        if is_plain and phrase.role not in ("of", "per")
        else None
    )
    return None if predicate is None else Clause(whole.subject, predicate)


# Thanks to Ann, the bug was fixed.
words("because_of", "because of / due|owing|thanks to / as a result of")
add(
    "unit",
    "<because_of> <object> , <simple_clause>",
    lambda _, cause, whole: _with_afterthought(whole, Complement("because of", cause)),
)
# With a sigh, Ann signed. Ann, with a sigh, signed.
add("unit", "<prepositional> , <simple_clause>", lambda phrase, whole: _with_afterthought(whole, phrase), UNLIKELY)
add(
    "unit",
    "<subject*> , <prepositional> , <whole_verb_phrase*>",
    lambda subject, phrase, predicate: _with_afterthought(Clause(subject, predicate), phrase),
    UNUSUAL,
)


# Bo left, as counsel now concedes. As the log shows, Bo left.


@rule("borne_out", "as <=open_clause>")
def _borne_out(said: Phrase[Clause]) -> bool | None:
    """The speaker vouches for the clause as well, whatever the other is said to know or to say."""
    words, verb = [word.lower() for word in said.words], core(said.tree.predicate)
    if not isinstance(verb, Relation) or verb.kind != "verb" or has_object(verb) or "as" in words:
        return None  # "as far as Ann knows" vouches for nothing
    is_doubted = any(word in Mark.LIMITING or word in Mark.PRIVATIVE for word in (*words, verb.word))
    is_plain = set(markers(said.tree.predicate)) <= {"past", "perfect", "always", "will", "can", "surely"}
    return (is_plain and not is_doubted and (verb.word in Mark.FACTIVE or verb.word in _ATTESTING)) or None


_ATTESTING = word_set("show confirm prove demonstrate attest concede admit acknowledge record note explain testify see")
add("part", "<chain> , <borne_out>", lambda whole, _: whole)
add("part", "<borne_out> , <part>", lambda _, whole: whole)
words("aside", ", <borne_out> ,")


@rule("unit", "{in|at|on|among} <definite> , <simple_clause> / {in|at|on} <name> , <simple_clause>")
def _among_those_there(role: str, place: NounPhrase, whole: ClauseTree) -> Clause | None:
    """ "In the village, everyone is a piper" is about everyone in the village."""
    where = Complement(role, place)
    match whole:
        case Clause(Quantified("all" | "every" | "each" | "no" | "some", Nominal() as nominal) as subject, predicate):
            is_real = isinstance(place, Definite) and is_real_place(place.nominal.head)
            is_real = is_real or (isinstance(place, Name) and has_trait(place.words[-1], "noun", Trait.PLACE))
            if is_real and not says_when(where):
                there = nominal._replace(complements=(*nominal.complements, where), words=())
                return Clause(subject._replace(nominal=there), predicate)
    return None
