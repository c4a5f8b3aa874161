"""Which inferences the lexicon licenses. A dictionary word needs a mark for each, and a made-up word is plain."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from tollens.readers.english import lexicon
from tollens.readers.english.lexicon import Mark, Phrase, Trait
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.marks import is_judged
from tollens.readers.english.lexicon.words import analyses, frequency, has_trait, is_known
from tollens.readers.english.nouns import is_animal, is_for_people, is_kind_of, may_be_person
from tollens.readers.english.rules.shapes import DECIDING
from tollens.readers.english.tree import (
    Complement,
    Core,
    Definite,
    Junction,
    Modifier,
    Name,
    Nominal,
    Quantified,
    Relation,
)

GENERAL_NOUNS: Final = word_set("thing entity person individual")

_TOPICS: Final = word_set("for of about after against toward towards")
_PARTNERS: Final = ("", "to", "with", "of", "'s", "from")
_INSIDE: Final = ("in", "inside", "within", "on", "at", "from", "inside of")
_DENYING_PREFIXES: Final = ("ex-", "non-", "pseudo", "quasi", "semi-")


def is_made_up(word: str) -> bool:
    parts = word.lower().split("-")
    return len(word) == 1 or not (
        is_known(word) or is_known(word.lower()) or is_judged(word) or all(map(is_known, parts))
    )


def _allows(mark: Mark, word: str) -> bool:
    return word in mark or is_made_up(word)


def _adjective_allows(mark: Mark, words: str) -> bool:
    """Degree makes no difference: "very tall" and "taller" go with "tall". A capital marks a nationality or a creed."""
    word = words.rpartition(" ")[2]
    graded = (one.lexeme.lemma for one in analyses(word) if one.form in ("er", "est"))
    return word[:1].isupper() or any(_allows(mark, lemma) for lemma in (word, *graded))


# Modifiers


def is_privative(modifier: Modifier) -> bool:
    words = modifier.text.lower().split()
    return any(word in Mark.PRIVATIVE for word in words) or words[-1].startswith(_DENYING_PREFIXES)


def keeps_its_noun(modifiers: tuple[Modifier, ...], head: str) -> bool:
    """Whether the first modifier can be dropped: a skilful surgeon is a surgeon."""
    first, listed = modifiers[0], _listed(modifiers, head)
    if is_privative(first) or listed is Phrase.FIXED:
        return False
    if listed or first.kind == "name":
        return True
    if first.kind == "noun":
        # A sea lion is no lion.
        return _allows(Mark.CLASSIFIER, first.lemma) and not has_trait(head, "noun", Trait.ANIMAL + Trait.PLANT)
    if first.text in Mark.LIKENESS and has_trait(head, "noun", Trait.ANIMAL + Trait.PLANT + Trait.PERSON):
        return False
    if head in GENERAL_NOUNS or is_made_up(head) or _adjective_allows(Mark.SUBSECTIVE, first.text):
        return True
    return first.kind != "adjective" and _allows(Mark.RESULT if first.kind == "passive" else Mark.ALONE, first.lemma)


def count_separable(nominal: Nominal) -> int:
    """How many of the first modifiers say something of their own: a red ball is red, and a ball."""
    return _count_separable(nominal.modifiers, nominal.head) if nominal.modifiers else 0


@lru_cache(maxsize=5_000)
def _count_separable(modifiers: tuple[Modifier, ...], head: str) -> int:
    for at, modifier in enumerate(modifiers):
        rest = modifiers[at:]
        if modifier.kind in ("noun", "name") or not keeps_its_noun(rest, head):
            return at
        is_general = head in GENERAL_NOUNS or (is_made_up(head) and head.islower() and len(head) > 1)
        if is_general and all(one.kind not in ("noun", "name") for one in rest):
            continue
        if _listed(rest, head) or not _is_intersective(modifier, head) or _may_go_with_another(rest, head):
            return at
    return len(modifiers)


def _may_go_with_another(modifiers: tuple[Modifier, ...], head: str) -> bool:
    """Whether the first may belong to a noun inside the compound: a wet floor sign need not be wet."""
    nouns = [one.lemma or one.text for one in modifiers[1:] if _is_noun(one)]
    return any(
        is_for_people(head) or has_trait(noun, "noun", Trait.STUFF) or not has_trait(noun, "noun", Trait.ABSTRACT)
        for noun in nouns
    )


def _is_noun(modifier: Modifier) -> bool:
    if modifier.kind == "adjective":
        return frequency(modifier.text, "noun") > frequency(modifier.text, "adjective")
    return modifier.kind == "noun" and not is_made_up(modifier.lemma)


def holds_on_its_own(modifiers: tuple[Modifier, ...], head: str) -> bool:
    """Whether the first says what was done to the thing: a licensed driver is licensed, if only to drive."""
    return _is_result(modifiers[0]) and not _may_go_with_another(modifiers, head)


def _is_result(modifier: Modifier) -> bool:
    word = modifier.text
    is_result = modifier.kind == "passive" and word not in Mark.SUBSECTIVE and _allows(Mark.RESULT, modifier.lemma)
    return is_result or (word in Mark.INTERSECTIVE and (modifier.kind == "passive" or word.endswith("ed")))


def _is_intersective(modifier: Modifier, head: str) -> bool:
    word = modifier.text
    if word[0].isupper():
        return head not in Mark.OF_LANGUAGE
    if head in Mark.AGENT or (is_for_people(head) and head.endswith(("er", "or", "ist"))):
        return word in Mark.PERSONAL
    return word in Mark.INTERSECTIVE or _is_result(modifier)


def _listed(modifiers: tuple[Modifier, ...], head: str) -> Phrase | None:
    words = [modifier.text.lower() for modifier in modifiers] + [head.lower()]
    return lexicon.phrase(" ".join(words)) or (Phrase.KIND_OF_HEAD if lexicon.phrase(" ".join(words[:2])) else None)


# Phrases after a noun


def may_be_depicted(head: str, phrase: Complement) -> bool:
    """A doctor in the town is a doctor, but one in the sitcom may not be. A typing error in it is one all the same."""
    if phrase.role not in _INSIDE or head in GENERAL_NOUNS:
        return False
    if has_trait(head, "noun", Trait.ABSTRACT) or is_kind_of(head, "communication"):
        return False
    places = phrase.value.items if isinstance(phrase.value, Junction) else (phrase.value,)
    described = [place for place in places if isinstance(place, Quantified | Definite)]
    return not all(_is_real_place(place.nominal) and not _is_manner(head, place) for place in described)


def _is_manner(head: str, place: Quantified | Definite) -> bool:
    """A pupil at school is somewhere, and a millionaire on paper is not."""
    noun = place.nominal
    if place.determiner or not isinstance(noun, Nominal) or noun.number != "sg":
        return False
    return is_for_people(head) and has_trait(noun.head, "noun", Trait.STUFF)


def _is_real_place(nominal: Nominal | Junction[Nominal]) -> bool:
    if isinstance(nominal, Junction):
        return all(map(_is_real_place, nominal.items))
    noun = nominal.head
    is_concrete = has_trait(noun, "noun", Trait.PERSON + Trait.ANIMAL + Trait.PLANT + Trait.STUFF + Trait.TIME)
    is_real = is_concrete or noun in GENERAL_NOUNS or _allows(Mark.SETTING, noun)
    return is_real and not any(map(is_privative, nominal.modifiers))


# Objects


def has_real_object(governor: Relation | Nominal, role: str) -> bool:
    """Whether an indefinite in this place exists: who feeds a goat feeds some goat, unlike who needs one."""
    if isinstance(governor, Nominal):
        is_related = governor.head in GENERAL_NOUNS or _allows(Mark.REAL_COMPLEMENT, governor.head)
        return role not in _TOPICS or (role == "of" and (is_related or is_for_people(governor.head)))
    word = governor.word
    if governor.kind == "place":
        return role not in _TOPICS or role == "of"
    if governor.kind == "adjective":
        return role in _INSIDE or _adjective_allows(Mark.REAL_COMPLEMENT, word)
    if role == "by" and governor.kind == "passive":
        return True
    if role == "to" and word in Mark.TWO_OBJECTS:
        return word in Mark.REAL_OBJECT
    return _allows(Mark.REAL_TOPIC if role in _TOPICS else Mark.REAL_OBLIQUE if role else Mark.REAL_OBJECT, word)


def holds_of_each_object(governor: Relation | Nominal, role: str) -> bool:
    """Whether "A and B" in this place is A, and also B: "saw Ann and Bo", unlike "mixed flour and water"."""
    if role == "among":
        return False
    if isinstance(governor, Nominal):
        return role != "of" or is_for_people(governor.head) or is_made_up(governor.head)
    word = governor.word
    if governor.kind in ("place", "adjective"):
        return not word or _adjective_allows(Mark.OF_EACH, word)
    if role == "by" and governor.kind == "passive":
        return _allows(Mark.SEPARATELY, word)
    is_where = role not in ("", "of", "from", "into") and word in Mark.REAL_OBLIQUE
    return word not in Mark.MEASURING and (is_where or _allows(Mark.EACH_OBJECT, word))


def may_act(noun: str, verb: str) -> bool:
    """Whether, after the passive of a verb, "by" and this noun give the agent, and no place, time or means."""
    if has_trait(noun, "noun", Trait.TIME):
        return False
    is_actor = noun in Mark.ACTOR or noun in Mark.MACHINE or may_be_person(noun) or is_animal(noun)
    kinds = Trait.GROUP + ("" if verb in Mark.BY_MEANS else Trait.ABSTRACT)
    is_nowhere = has_trait(noun, "noun", kinds) and noun not in Mark.SETTING
    return is_actor or is_nowhere or noun in GENERAL_NOUNS or _allows(Mark.CAUSER, verb)


# Plural subjects


def holds_of_each_member(said: Core) -> bool:
    """Whether what is said of "tigers" is said of each tiger."""
    if isinstance(said, Nominal):
        return not Mark.OF_KIND.is_on(said.head, "noun")
    if not isinstance(said, Relation) or said.kind == "place":
        return True
    word = said.word
    if said.kind == "adjective":
        return _adjective_allows(Mark.OF_EACH, word)
    if said.kind == "passive" and word in DECIDING:
        return True
    if any(Mark.OF_KIND.is_on(one, "verb") for one in (word, *(f"{word} {one.role}" for one in said.complements))):
        return False
    if said.kind == "passive":
        return _allows(Mark.EACH_OBJECT, word) or word in Mark.REAL_OBJECT
    return _allows(Mark.ALONE, word) and not is_collective(said)


def may_hold_of_each(said: Core) -> bool:
    """Whether nothing marks it as said of a kind or a group, though nothing may mark it as said of each."""
    if holds_of_each_member(said) or not isinstance(said, Relation):
        return holds_of_each_member(said)
    is_joint = said.kind != "passive" and (said.word in Mark.COLLECTIVE or said.word in Mark.SYMMETRIC)
    is_of_many = is_joint or said.word in Mark.OF_KIND
    return not is_of_many and not (said.kind == "adjective" and is_judged(said.word))


def may_be_done_together(said: Core) -> bool:
    """One student can blockade a door, yet if "students blockade the hall", no one of them need do it."""
    if not isinstance(said, Relation) or said.kind != "verb":
        return False
    has_particular_object = any(not one.role and isinstance(one.value, Name | Definite) for one in said.complements)
    return has_particular_object and not (_allows(Mark.SEPARATELY, said.word) or said.word in Mark.ONE_EACH)


def is_collective(said: Core) -> bool:
    """ "Gather" holds of no single one, nor does "meet" with nobody to meet."""
    if not isinstance(said, Relation) or said.kind != "verb" or said.word not in Mark.COLLECTIVE:
        return False
    return not (said.word in Mark.ALONE and _has_partner(said))


def holds_of_each_listed(said: Core) -> bool:
    """Whether what is said of "Ann and Bo" is said of each."""
    if not isinstance(said, Relation | Nominal):
        return True
    word = said.head if isinstance(said, Nominal) else said.word
    kind = "noun" if isinstance(said, Nominal) else "adjective" if said.kind == "adjective" else "verb"
    if Mark.SYMMETRIC.is_on(word, kind) and not _has_partner(said):
        return False
    if isinstance(said, Nominal):
        return (said.number == "pl" or len(word) == 1) and holds_of_each_member(said)
    if said.kind != "verb":
        return holds_of_each_member(said)
    # Two may share the work on some one thing, but who "eats fish" or "writes novels" with another does so too.
    is_habit = all(isinstance(one.value, Quantified) and not one.value.determiner for one in said.complements)
    return ((is_habit and word in Mark.ALONE) or _allows(Mark.SEPARATELY, word)) and not is_collective(said)


def _has_partner(said: Relation | Nominal) -> bool:
    return any(one.role in _PARTNERS and one.value for one in said.complements)
