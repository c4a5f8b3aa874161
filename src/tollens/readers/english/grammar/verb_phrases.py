"""Verb phrases: an action or a predicate under auxiliaries, negation and adverbs, and lists of those."""

from __future__ import annotations

from functools import partial
from typing import Final

from tollens.readers.english import lexicon
from tollens.readers.english.attachment import attach, has_object, needs_object
from tollens.readers.english.constituents import FORM, Built, Forms, Phrase
from tollens.readers.english.grammar.auxiliaries import after_auxiliary, copula, marked, perfect
from tollens.readers.english.grammar.coordination import can_negate, coordinate, mark
from tollens.readers.english.grammar.exceptions import may_be_exception
from tollens.readers.english.grammar.sharing import with_leading_shared, with_trailing_shared
from tollens.readers.english.grammar.table import UNLIKELY, UNUSUAL, add, any_of, rule, words
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import AUXILIARY_VERBS, FREQUENT, MODALS, word_set
from tollens.readers.english.lexicon.words import frequency, has_trait, may_take_object
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.tree import (
    PERSON,
    THING,
    Complement,
    Junction,
    Marked,
    Nominal,
    Not,
    PredicateTree,
    Quantified,
    Relation,
    core,
    cores,
    markers,
)

_GONE_TO: Final = word_set(
    """work sleep school bed court market press print trial war town camp class practice practise lunch dinner breakfast
    mass battle seed waste ground auction jail tender air"""
)
"""The verbs that are also nouns which need no article after "go to"."""

# Ann sings. Ann sang.
add("verb_part*", "<action*:sg|pl|base|participle|ing>")
add("verb_part:sg|pl", "<action:past>", lambda action: Marked("past", action))
# Ann does not sing. Ann can sing. Ann has sung. Ann need not sing.
add("verb_part*", "<do_or_modal*> {not}? <verb_phrase:base>", after_auxiliary)
# Ann should therefore not sing.
add("verb_part*", "<do_or_modal*> <emphasis> {not} <verb_phrase:base>", lambda it, _, *rest: after_auxiliary(it, *rest))
add("verb_part*", "<have*> <emphasis> {not} <verb_phrase:participle>", lambda it, _, *rest: perfect(it, *rest))
words("emphasis", "<aside> / <surely> / still|simply|just")
add("verb_part:sg|pl", "ought {not}? to <verb_phrase:base>", lambda no, action: after_auxiliary("should", no, action))
add("verb_part*", "<have*> {not}? <verb_phrase:participle>", perfect)
add(
    "verb_part:sg|pl", "need <aside>? not <verb_phrase:base>", lambda _, it: Marked("preferred", Marked("need not", it))
)
# Ann ended up paying.
add("verb_part:sg|pl", "ended up <verb_part:ing>", lambda deed: _preferred(Marked("past", deed)))
# Ann has yet to pay.
add("verb_part*", "<have*> yet to <verb_phrase:base>", lambda tense, it: _preferred(perfect(tense, "not", it)))
# Ann will be tall. Ann has been ill.
add("verb_part:base", "be <predicate>")
add("verb_part:participle", "been <predicate>")


@rule("verb_part*", "<=be*> <=predicate> *")
def _is(be: Phrase[str], said: Phrase[PredicateTree], forms: Forms) -> Built[PredicateTree] | None:
    """ "Ann is tall". In "Ann's plan started today" the noun has no article, so it is hers. Not so "Ann's vegan"."""
    noun = said.tree
    is_bare = isinstance(noun, Nominal) and noun.number == "sg" and said.words[0] == noun.head
    is_bare = is_bare and not (len(said.words) == 1 and is_for_people(said.words[0]))
    return None if is_bare and be.words == ("'s",) else copula(be.tree, said.tree, forms)


def _preferred(predicate: PredicateTree | None) -> PredicateTree | None:
    return predicate and Marked("preferred", predicate)


@rule("verb_part*", "<be*> {not}? going to <verb_phrase:base>")
def _going_to(tense: str, negation: str | None, action: PredicateTree) -> PredicateTree | None:
    """ "Ann is going to sing". In "is going to work", "work" may be a place."""
    future = None if tense else after_auxiliary("will", negation, action)
    is_place = isinstance(action, Relation) and not has_object(action) and action.word in _GONE_TO
    return future if is_place else future and Marked("preferred", future)


@rule("verb_part*", "no longer <action*:sg|pl>")
def _no_longer(predicate: PredicateTree) -> PredicateTree:
    """ "Ann no longer sings"."""
    return Junction("and", (Not(predicate), Marked("past", predicate)), "both")


@rule("verb_phrase*", "no longer <verb_phrase*:sg|pl>")
def _no_longer_either(listed: PredicateTree) -> PredicateTree | None:
    """ "Ann no longer sings or dances"."""
    is_list = isinstance(listed, Junction) and can_negate(listed) and not any(map(markers, listed.items))
    return _no_longer(listed) if is_list else None


@rule("verb_part*", "<be*> no longer <predicate>")
def _is_no_longer(tense: str, predicate: PredicateTree) -> PredicateTree | None:
    """ "Ann is no longer ill"."""
    return None if tense or not can_negate(predicate) else Marked("preferred", _no_longer(predicate))


@rule("verb_part*", "<be*> either <predicate_part> ,? or <verb_part*>")
def _late_either(tense: str, first: PredicateTree, second: PredicateTree) -> PredicateTree:
    """ "Ann is either tall or sings"."""
    return Junction("or", (marked(tense, first), second), "either")


@rule("verb_part*", "<be*> neither <predicate_part> ,? nor <verb_part*>")
def _late_neither(tense: str, first: PredicateTree, second: PredicateTree) -> PredicateTree:
    """ "Ann is neither tall nor sings"."""
    return Junction("nor", (marked(tense, first), second), "neither")


@rule("verb_part*", "either <verb_part*:sg|pl>", UNUSUAL)
def _either_object(predicate: PredicateTree) -> PredicateTree | None:
    """ "Ann either takes the bus or the train"."""
    match predicate:
        case Marked("past", body):
            choice = _either_object(body)
            return None if choice is None else Marked("past", choice)
        case Relation(complements=(*earlier, Complement(role, Junction() as listed))):
            if objects := mark("either", listed):
                return predicate._replace(complements=(*earlier, Complement(role, objects)))
    return None


@rule("verb_part*", "not only|just <verb_part*:sg|pl> ,? but also? <verb_part*>")
def not_only(first: PredicateTree, second: PredicateTree) -> PredicateTree:
    """ "Ann not only sings but also dances"."""
    return Junction("and", (first, second), "both")


# Adverbs before the verb

# Ann surely sings.
words("surely", "necessarily|certainly|definitely|surely|clearly|obviously|undoubtedly|plainly|evidently")
add("verb_part*", "<surely> <verb_part*>", lambda _, predicate: Marked("surely", predicate))


# Ann has just left. Ann only sings in the bath. Ann sometimes sings.
add("verb_part*", "just|simply <verb_part*>", partial(Marked, "heightened"), UNUSUAL)
add("verb_part*", "{once|long|since|again} <verb_part*>", lambda word, it: with_adverb(word, it), UNUSUAL)
add("verb_part:participle", "long|since been <predicate>", partial(Marked, "heightened"), UNUSUAL)
add("verb_part*", "still <verb_part*>", lambda it: it if "not" in markers(it) else None)
add("verb_part*", "only <verb_part*>", lambda predicate: Marked("only", predicate))
add("verb_part*", "sometimes <verb_part*>", lambda predicate: Marked("sometimes", predicate))


@rule("verb_part*", "<=aside> <verb_part*>")
def after_aside(aside: Phrase[bool], predicate: PredicateTree) -> PredicateTree:
    """ "Ann also sings". Who is "not by definition a vet" may be one all the same."""
    is_deniable = aside.words[-1] in ("definition", "doubt", "question", "exception", "similarly")
    return Marked("surely", predicate) if is_deniable else predicate


@rule("verb_part*", f"{any_of(FREQUENT)} <verb_part*>")
def now_and_then(adverb: str, predicate: PredicateTree) -> PredicateTree | None:
    """ "Ann rarely sings"."""
    whole = with_adverb(adverb, predicate)
    return whole and Marked("now and then", whole)


@rule("verb_part*", "{always|never|ever} <verb_part*>")
def how_often(adverb: str, predicate: PredicateTree) -> PredicateTree | None:
    """ "Ann never sings". To be always or never a mammal is to be one or not."""
    if adverb == "never" and not can_negate(predicate):
        return None
    if not isinstance(core(predicate), Nominal):
        predicate = Marked("always" if adverb == "always" else "ever", predicate)
    return Not(predicate) if adverb == "never" else predicate


@rule("verb_phrase*", "{always|never|ever} <verb_phrase*>")
def how_often_each(adverb: str, listed: PredicateTree) -> Built[PredicateTree | None] | None:
    """ "Ann never smokes or drinks", with the adverb over the whole list."""
    if not isinstance(listed, Junction) or listed.marker:
        return None
    first, *later = listed.items
    is_alike = all(markers(item) == markers(first) and is_action(item) == is_action(first) for item in later)
    return Built(how_often(adverb, listed), UNUSUAL * (not is_alike or (adverb == "never" and listed.op == "and")))


def is_action(predicate: PredicateTree) -> bool:
    """Whether its core is a verb in the active."""
    said = core(predicate)
    return isinstance(said, Relation) and said.kind == "verb"


@rule("verb_part*", "<adverb> <verb_part*>")
def _before_verb(adverb: str, predicate: PredicateTree) -> Built[PredicateTree | None]:
    """ "Ann loudly sings". In "whoever sings loudly is happy", "loudly" hardly goes with "is"."""
    is_early = not is_action(predicate) or not MODALS.isdisjoint(sign.split()[0] for sign in markers(predicate)[:2])
    # "free", "cheap"
    is_flat = not adverb.endswith("ly") and frequency(adverb, "adjective") > frequency(adverb, "adverb")
    is_odd = is_early or is_flat or adverb in Mark.PLACE or adverb in ("plainly", "evidently")
    return Built(with_adverb(adverb, predicate), UNUSUAL * is_odd)


@rule("verb_phrase*", "<adverb> <verb_phrase*>")
def _before_verbs(adverb: str, listed: PredicateTree) -> Built[PredicateTree] | None:
    """ "Ann carefully reads and signs the form", with the adverb on each verb."""
    each = with_adverb_on_each(adverb, listed)
    return each and Built(each.value, each.cost + UNUSUAL * (not is_action(listed)))


def with_adverb(word: str, predicate: PredicateTree) -> PredicateTree | None:
    return None if isinstance(predicate, Not) else attach(predicate, Complement("adverb", word))


def with_adverb_on_each(word: str, listed: PredicateTree) -> Built[PredicateTree] | None:
    if not isinstance(listed, Junction) or any(isinstance(item, Not) for item in listed.items):
        return None
    return with_leading_shared(Complement("adverb", word), listed)


# Lists


def _readings(junction: Junction[PredicateTree], forms: Forms) -> list[Built[PredicateTree]]:
    """ "Ann cancels or reschedules before noon"."""
    if may_be_exception(junction) and _is_exception(junction):
        return []
    continues = _continues_predicate(junction, forms)
    cost = UNUSUAL * (_ends_in_noun(junction) or continues)
    cost += UNLIKELY * (continues and not MODALS.isdisjoint(markers(junction.items[0])))  # "can be cut or stopped"
    cost += UNLIKELY * _ends_in_subject(junction) or UNUSUAL * _stops_modal_short(junction, forms)
    return [Built(junction, cost), *(Built(one.value, one.cost + cost) for one in with_trailing_shared(junction))]


def _stops_modal_short(junction: Junction[PredicateTree], forms: Forms) -> bool:
    """In "guests must sign and pay", "must" likelier covers both. "Guests can swim and get a towel" is open."""
    first, *later = junction.items
    modals = ("must", "shall", "should", *(("can", "may") if junction.op == "or" else ()))
    is_bare = all(is_action(item) and not markers(item) for item in later) and bool(forms & FORM["pl"])
    return is_bare and isinstance(first, Marked) and first.marker in modals and junction.marker != "but"


def _is_exception(junction: Junction[PredicateTree]) -> bool:
    """Whether the verb after "but" is none: "likes all dogs but poodles", "do nothing but complain"."""
    before, last = cores(junction.items[-2])[-1], junction.items[-1]
    if not isinstance(last, Relation) or not isinstance(before, Relation) or not before.complements:
        return False
    if before.word == "do":
        return True
    # After "nothing" and "no one", the noun has a parse of its own, and both stand.
    has_rival = before.complements[-1].value in (Quantified("no", THING), Quantified("no", PERSON))
    is_noun = frequency(last.word, "noun") >= frequency(last.word, "verb")
    return is_noun and not has_object(last) and not has_rival


def _ends_in_noun(junction: Junction[PredicateTree]) -> bool:
    """Whether the last verb is likelier one more object, as in "likes cats or dogs"."""
    first, last = core(junction.items[0]), junction.items[-1]
    if not isinstance(first, Relation) or not first.complements or not isinstance(last, Relation):
        return False
    if last.complements and last.complements[0].role != "of":  # "on the front and rear of the van"
        return False
    as_noun, as_verb = frequency(last.word, "noun"), frequency(last.word, "verb")
    if as_noun and needs_object(last.word):  # "repairs wear and tear"
        return True
    return as_noun > 3 * as_verb + 3 or (not as_verb and has_trait(last.word, "noun", Trait.PERSON))


def _ends_in_subject(junction: Junction[PredicateTree]) -> bool:
    """Whether what follows "nor" is likelier an auxiliary and its subject, as in "does not sing, nor does Ann"."""
    if junction.op != "nor" or not isinstance(junction.items[0], Not):
        return False
    last = core(junction.items[-1])
    return not isinstance(last, Relation) or last.word in AUXILIARY_VERBS


def _continues_predicate(junction: Junction[PredicateTree], forms: Forms) -> bool:
    """Whether a later verb is likelier an adjective or a passive after the same "be": "is loaded and monitored"."""
    first, *later = junction.items
    if is_action(first) and "progressive" not in markers(first):
        return False
    for item in later:
        match item:
            case Relation("verb", word, ()) if not forms & FORM["sg"] and lexicon.lexeme(word, "adjective").senses:
                return True
            case Marked("past", Relation("verb", word) as verb) if not has_object(verb) and may_take_object(word):
                entry = lexicon.lexeme(word, "verb")
                if entry.spellings("past")[0] in entry.spellings("participle"):
                    return True
    return False


coordinate("verb_phrase", "verb_part", _readings)
