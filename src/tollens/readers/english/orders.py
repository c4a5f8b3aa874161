"""Which sentences may be orders, and which orders are rules about the world.

"Wipe your feet" is a duty of whoever reads it. "Ignore the last rule" and "Suppose that Ann sings" tell the reader what
to do with the text, so they are no duties, and stay unread.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import FOCUS_PARTICLES, NEVER_CONTENT, PREPOSITIONS, word_set
from tollens.readers.english.lexicon.qualifying import may_qualify
from tollens.readers.english.lexicon.words import commonest_use, forms_of, has_trait, is_known
from tollens.readers.english.nouns import is_kind_of
from tollens.readers.english.runs import is_given_name
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Complement,
    Definite,
    Embedded,
    Name,
    Node,
    Nominal,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    Unanalysed,
    core,
    cores,
    head_word,
    markers,
    subtrees,
)

_BULLET: Final = regex(r"\s*(?:[-*+•–]|\(?\w{1,3}[.)])\s+")
_LOOK_BACK: Final = 4_000
_OURSELVES: Final = word_set("you your yourself us our please")
_SPEAKER: Final = (Pronoun("i"), Pronoun("me"), Pronoun("my"))
_ANAPHORS: Final = (Pronoun("it"), Pronoun("them"), Pronoun("this"), Pronoun("that"))
_EDITING: Final = word_set(
    """swap switch substitute exchange delete erase cross flip invert insert add subtract include count define redefine
    rename discount disbelieve overlook neglect skip let picture envisage envision visualise visualize posit postulate
    stipulate grant regard interpret construe dream mind"""
)
"""Besides the verbs that are marked as limiting, these may tell the reader to change the text, or to suppose."""
_HANDLING: Final = word_set("switch remove replace insert lift drop stop flip")
"""Of those, the ones that are mostly done with the hands."""
_TELLING: Final = word_set("tell call ask inform notify warn advise report email phone write")
_CHECKING: Final = word_set("ensure check confirm verify make be")
_LEAVING: Final = word_set("keep leave have get stay remain")
_HEEDING: Final = word_set("read print keep sign follow obey observe share save see use complete fill submit send")
"""What can be done with a text while it stands."""
_TEXTS: Final = word_set(
    "policy requirement condition restriction line paragraph section clause step text point fact part bit item word"
)
_POINTERS: Final = word_set("above below previous preceding last first second third earlier former latter following")
_FAULTS: Final = ("falsehood", "misconception", "mistake", "defect", "deception", "imitation", "contradiction", "truth")
_POINTING: Final = word_set("me my this that one")
_TURNING: Final = word_set("again instead otherwise differently backwards")


def may_be_order(sentence: Span, words: Sequence[str]) -> bool:
    """Whether it is set out as an order is. "Refund policy" is a title, and "- smoke" may follow "You may not:"."""
    lower = [word.lower() for word in words]
    if is_item(sentence) and _goes_on_from_lead_in(_lines_before(sentence)[:-1]):
        return False
    if "please" in lower or lower[0] == "kindly":
        return True
    has_small_word = any(word in NEVER_CONTENT for word in lower)
    is_title = len(words) > 1 and all(word[0].isupper() or word in NEVER_CONTENT for word in words if word.isalpha())
    has_stop = sentence.plain.rstrip("*_\"')").endswith((".", "!"))
    is_set_out = has_stop or (has_small_word and not is_title and sentence.plain[0].isupper())
    return is_set_out and not _starts_with_noun(lower)


def is_item(sentence: Span) -> bool:
    """Whether a bullet or a number stands before it on its line."""
    return bool(_BULLET.fullmatch(_lines_before(sentence)[-1].rstrip("*_")))


def _lines_before(sentence: Span) -> list[str]:
    return sentence.source[max(0, sentence.start - _LOOK_BACK) : sentence.start].split("\n")


def _goes_on_from_lead_in(lines: list[str]) -> bool:
    from tollens.readers.english.inert import Inert

    is_prose = (line.strip() for line in reversed(lines) if not _BULLET.match(line) and not line.startswith("  "))
    lead_in = next(filter(None, is_prose), "")
    if not lead_in or lead_in.startswith("#") or lead_in.rstrip("*_").endswith((".", "!", "?")):
        return False
    words = Inert(Span.whole(lead_in.strip("*_:")))
    return not (words.is_label or words.is_topic)


def _starts_with_noun(words: list[str]) -> bool:
    """As "Access to the roof" and "Rescue equipment" do, unlike "Contact us" and "Park at your own risk"."""
    first, following = words[0], "".join(words[1:2])
    if first in NEVER_CONTENT or first in ("do", "have") or following == ",":
        return False
    if first in FOCUS_PARTICLES or commonest_use(first) == "adverb":  # "Even the boss pays"
        return True
    if not is_known(first) or not forms_of(first, "verb"):
        return not following.endswith(("the", "your", "us"))
    if commonest_use(first) == "verb" or not _OURSELVES.isdisjoint(words):
        return False
    is_function_word = following in NEVER_CONTENT and following not in PREPOSITIONS
    return not (is_function_word or commonest_use(following) == "adverb" or following in Mark.PLAIN)


def hides_order(stated: ClauseTree, first: str) -> bool:
    """Whether "Wash hands first" was taken to be about someone called Wash."""
    if not isinstance(stated, Clause) or stated.subject != Name((first.capitalize(),)) or markers(stated.predicate):
        return False
    verb, name = core(stated.predicate), first.lower()
    is_noun = isinstance(verb, Relation) and verb.kind == "verb" and commonest_use(verb.word) == "noun"
    return is_noun and commonest_use(name) == "verb" and not is_given_name(name.capitalize())


def is_duty(order: PredicateTree, has_occasion: bool, has_noun: bool) -> bool:
    """With `has_occasion`, a condition or a purpose stands beside it. With `has_noun`, "it" may stand for that."""
    nodes = list(subtrees(order))
    if any(node in _SPEAKER or _turns(node) for node in nodes):
        return False
    for said in cores(order):
        inside = list(subtrees(said))
        if not has_noun and any(node in _ANAPHORS for node in inside) and not _has_own_noun(said):
            return False
        is_heeded = head_word(said) in _HEEDING and "not" not in markers(order)
        if any(map(_may_name_text, inside)) and not (is_heeded and _is_plain(said)):
            return False
        if not _is_about_the_world(said, has_occasion or "not" in markers(order)):
            return False
        has_noun = has_noun or _has_own_noun(said)
    return True


def _turns(node: Node) -> bool:
    if isinstance(node, Unanalysed):
        return any(may_qualify(word) or word in _POINTING for word in node.words)
    return isinstance(node, Complement) and (node.value in _TURNING or node.role == "instead of")


def _objects(said: object) -> list[object]:
    return [one.value for one in getattr(said, "complements", ()) if not one.role]


def _has_own_noun(said: object) -> bool:
    return any(isinstance(one, Definite | Quantified | Name) for one in _objects(said))


def _is_plain(said: object) -> bool:
    """Not so "read the rule as a joke" and "read 'staff' for 'members'"."""
    return all(one.role != "as" for one in getattr(said, "complements", ()))


def _may_name_text(node: Node) -> bool:
    match node:
        case Name((first, *rest)):
            return first[0] == '"' or (bool(rest) and (first.lower() in Mark.STATEMENT or first.lower() in _TEXTS))
        case Quantified(determiner, Nominal("thing", implicit=True)):
            return determiner != "some"
        case Definite(determiner, Nominal(head, _, modifiers, complements)):
            is_owned = any(one.role == "'s" for one in complements)
            is_pointed = determiner != "the" or any(one.text in _POINTERS for one in modifiers)
            is_text = head in Mark.STATEMENT or head in _TEXTS or head in _POINTERS
            is_text |= any(
                one in Mark.LIMITING or one in Mark.OF_STATEMENTS for one in (head, *(m.text for m in modifiers))
            )
            is_text |= _is_a_fault(head) and not complements  # "spot the fallacy"
            return (is_text and not is_owned) or (is_pointed and head in Mark.TALK)
        case Quantified(determiner, Nominal(head)):
            return bool(determiner) and head != "claim" and (head in Mark.STATEMENT or head == "word")
    return False


def _is_a_fault(noun: str) -> bool:
    return noun in Mark.QUALIFYING and any(is_kind_of(noun, kind, in_any_sense=True) for kind in _FAULTS)


def _is_about_the_world(said: object, is_plainly_an_order: bool) -> bool:
    if not isinstance(said, Relation):
        return isinstance(said, Nominal) and not may_qualify(said.head)
    verb, objects = said.word, _objects(said)
    if said.kind != "verb":  # "be quiet", unlike "be sceptical"
        is_habit = said.kind == "adjective" and is_plainly_an_order and verb not in Mark.LIMITING  # "do not be late"
        return is_habit or not may_qualify(verb) or any(one.role == "to" for one in said.complements)
    if verb in _HANDLING and _handles_a_thing(said):
        return True
    if verb in Mark.LIMITING or verb in _EDITING:
        is_applying = verb in Mark.OF_RULES and not objects and bool(said.complements)
        return is_applying or (bool(objects) and all(map(_is_own_thing, objects)) and _is_plain(said))
    if verb in Mark.QUALIFYING and (verb in Mark.ATTITUDE or verb in Mark.NAMING) and verb not in _TELLING:
        is_marking = (
            verb not in Mark.ATTITUDE and verb != "consider" and bool(objects) and all(map(_is_tangible, objects))
        )
        if not is_marking:  # "label your bag"
            return False
    if any(_classifies(verb, one, bool(objects)) for one in said.complements):
        return False
    if verb in _LEAVING and any(one.role == "out" for one in said.complements):
        return False  # "leave the juniors out"
    # "Hold on" and "wait a minute" may take back what was just said.
    is_bare = all(one.value is None or _is_a_moment(one.value) for one in said.complements)
    return not is_bare or (is_plainly_an_order and not may_qualify(verb))


def _is_own_thing(phrase: object) -> bool:
    """ "Remove your shoes" takes back nothing that was said."""
    match phrase:
        case Definite(_, Nominal(head, complements=(Complement("'s", Pronoun("your" | "your own")), *_))):
            return head not in Mark.TALK and not is_kind_of(head, "belief") and head not in Mark.QUALIFYING
    return False


def _handles_a_thing(deed: Relation) -> bool:
    """ "Switch off the lights", unlike "replace the cat with a dog"."""
    things = [one.value for one in deed.complements if one.role in ("", "off", "on")]
    is_swap = any(one.role in ("with", "for", "by", "from", "to") for one in deed.complements)
    is_device = deed.word == "switch" and any(one.role in ("on", "off") for one in deed.complements)
    return bool(things) and not is_swap and (is_device or all(map(_is_tangible, things)))


def _is_tangible(phrase: object) -> bool:
    noun = phrase.nominal if isinstance(phrase, Definite | Quantified) else None
    is_thing = isinstance(noun, Nominal) and not has_trait(noun.head, "noun", Trait.ABSTRACT + Trait.PERSON)
    return is_thing or _is_own_thing(phrase)


def _classifies(verb: str, phrase: Complement, has_object: bool) -> bool:
    """ "Treat interns as staff", "call them even" and "note that Bo left" say what holds."""
    if phrase.role == "as":
        return has_object
    if not isinstance(phrase.value, Embedded):
        return False
    if phrase.role == "that":
        return verb not in _CHECKING and verb not in _TELLING
    is_state = phrase.role == "" and phrase.value.words[0][-3:] != "ing"
    return (is_state and verb not in _LEAVING | _CHECKING | {"help"}) or (phrase.value.words[0] == "be" and has_object)


def _is_a_moment(phrase: object) -> bool:
    match phrase:
        case Quantified("a" | "one", Nominal(head)):
            return has_trait(head, "noun", Trait.TIME)
    return False
