"""Contractions and the shorthand of chat, spelled out. A form that may be two things is left for the grammar."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.readers.english.lexicon.function_words import (
    MODALS,
    NEVER_CONTENT,
    NUMBER_WORDS,
    OBJECT_PRONOUNS,
    POSSESSIVE_PRONOUNS,
    PREPOSITIONS,
    SUBJECT_PRONOUNS,
    word_set,
)
from tollens.readers.english.lexicon.inflection import guess_without_s
from tollens.readers.english.lexicon.words import analyses, commonest_use, forms_of, is_known, may_take_object

NEVER_OWNERS: Final = word_set("it he she there that who what")
CLAUSE_OPENERS: Final = word_set(
    """if unless when whenever so and but or nor then because since as that either neither though although therefore
    thus hence means while whether once until , ; : — - ( \""""
) | {""}
"""After these a subject may start. The empty word stands before the first."""
FINITE_AUXILIARIES: Final = MODALS | word_set("is are am was were has have had do does did will 's 'd")

_NEGATED: Final = "is are was were do does did has have had could would should must need might"
_BEFORE_NOT: Final = {"can't": "can", "won't": "will", "shan't": "shall", "ain't": "ain't"}
_SHORT_VERBS: Final = {"'re": "are", "'m": "am", "'ve": "have", "'ll": "will", "'s": "'s", "'d": "'d"}
_SPELLED_OUT: Final = """
    cannot=can not, cant=can not, wont=will not, shant=shall not, aint=ain't not, im=I am, ive=I have, youre=you are,
    youve=you have, youll=you will, youd=you 'd, theyre=they are, theyve=they have, theyll=they will, theyd=they 'd,
    weve=we have, hes=he 's, shes=she 's, thats=that 's, theres=there 's, whos=who 's, whats=what 's, itll=it will,
    itd=it 'd, wouldve=would have, couldve=could have, shouldve=should have, mustve=must have, gonna=going to,
    dunno=do not know, ppl=people, bc=because, b/c=because, cuz=because, coz=because, bcs=because, w/=with,
    w/o=without, thru=through, tho=though, altho=although, tmrw=tomorrow, tmr=tomorrow, tonite=tonight, noone=no one,
    sth=something, smth=something, abt=about, b4=before, prolly=probably, appt=appointment, appts=appointments,
    acct=account, accts=accounts, msgs=messages, mgr=manager, govt=government, dept=department, abx=antibiotics,
    qty=quantity, amt=amount, pkg=package, mtg=meeting, bday=birthday
"""
_SHORTHAND: Final = {
    short.strip(): tuple(words.split()) for short, words in (entry.split("=") for entry in _SPELLED_OUT.split(","))
} | {f"{verb}nt": (verb, "not") for verb in _NEGATED.split()}
_NAMES_IN_CAPITALS: Final = word_set("im bc b4 tho abt sth bcs tmr hes ive mtg")
"""With a capital inside a sentence, these are something else: "44 BC", "seat B4"."""
_BEFORE_VERB: Final = word_set("not never already just also always ever only still really definitely now probably")
_STARTS_OBJECT: Final = (
    OBJECT_PRONOUNS | POSSESSIVE_PRONOUNS | word_set("a an the some any no something anything nothing everything")
)
_NEVER_OWNED: Final = POSSESSIVE_PRONOUNS | word_set("a an the not no either neither")
_SHORT_DAYS: Final = {
    day[:length].lower(): day
    for day in ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
    for length in ((3, 4, 5) if day == "Thursday" else (3, 4) if day == "Tuesday" else (3,))
}
_LONGEST_GAP: Final = 3


class Place(NamedTuple):
    """A word among its neighbours, all in small letters."""

    words: Sequence[str]
    at: int

    def __call__(self, offset: int) -> str:
        return self.words[self.at + offset] if 0 <= self.at + offset < len(self.words) else ""

    def verb_offset(self) -> int:
        """How far on the verb of an auxiliary here would be, past "not" and adverbs."""
        gaps = range(1, _LONGEST_GAP + 1)
        return next((gap for gap in gaps if self(gap) not in _BEFORE_VERB and not _is_adverb(self(gap))), 1)


def _is_adverb(word: str) -> bool:
    return word.endswith("ly") and commonest_use(word) == "adverb"


def expanded(word: str, before: str) -> tuple[str, ...]:
    """The words that a written one stands for, as far as that does not hang on what follows."""
    lower = word.lower()
    if lower in _SHORT_VERBS:
        return (_SHORT_VERBS[lower],)
    if lower.endswith("n't") and len(lower) > 3:
        return _BEFORE_NOT.get(lower, lower[:-3]), "not"
    if lower not in _SHORTHAND:
        return (word,)
    is_noun = lower in ("cant", "wont") and before.lower() in POSSESSIVE_PRONOUNS | {"the", "a", "is", "was"}
    is_label = lower in _NAMES_IN_CAPITALS and word != lower and (bool(before) or not word[1:].islower())
    return (word,) if is_noun or is_label or (lower == "bc" and before.isdigit()) else _SHORTHAND[lower]


def in_context(words: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """For each word, those that it stands for. A word that is part of the one before stands for none."""
    lower = [word.lower() for word in words]
    has_variables = any(len(word) == 1 and word.isalpha() and word not in "aiur" for word in lower)
    for at, word in enumerate(words):
        resolve = _RESOLVERS.get(lower[at])
        if resolve is None and lower[at + 1 : at + 2] == ["'d"] and _is_ending(Place(lower, at + 1)):
            yield (f"{lower[at].removesuffix('e')}ed",)
        elif resolve is None or (word in ("U", "R", "UR", "ITS")) or (word in ("u", "r") and has_variables):
            yield (word,)
        else:
            found = resolve(Place(lower, at))
            yield (word,) if found is None else tuple(found.split())


def _is_or_has(place: Place) -> str | None:
    """ "He's late" is "is" and "he's eaten it" is "has". "He's paid" may be either, and "Ann's paid" a possessive."""
    offset, is_verb = place.verb_offset(), place(-1) in NEVER_OWNERS
    verb = place(offset)
    if place(-1) == "let":
        return None
    if verb == "gotta":
        return ""
    if verb in ("been", "got", "had", "gotten"):
        return "has"
    lemmas = [entry.lemma for entry, form in analyses(verb) if form == "participle"]
    if not lemmas and not (verb.endswith("ed") and not is_known(verb)):
        return "is" if is_verb or place(1) in _NEVER_OWNED else None
    if is_verb and place(offset + 1) == "by":
        return "is"
    is_active = lemmas and not any(map(may_take_object, lemmas)) and "adjective" not in _parts_of_speech(verb)
    return "has" if is_verb and is_active else None


def _parts_of_speech(word: str) -> set[str]:
    return {entry.pos for entry, _ in analyses(word)}


def _had_or_would(place: Place) -> str | None:
    """ "She'd left" is "had" and "she'd leave" is "would". "She'd come" may be either."""
    if _is_ending(place):
        return ""
    verb = place(place.verb_offset())
    forms = forms_of(verb, "verb")
    if verb in ("be", "have", "rather") or ("" in forms and not forms & {"participle", "past"} and verb != "better"):
        return "would"
    return "had" if verb in ("been", "got", "better") or ("" not in forms and "participle" in forms) else None


def _is_ending(place: Place) -> bool:
    """Whether "'d" is the ending of a verb, as in "rsvp'd" and "cc'd"."""
    stem = place(-1)
    if not stem.isalpha() or stem in NEVER_CONTENT:
        return False
    follows_subject = place(-2) in SUBJECT_PRONOUNS | FINITE_AUXILIARIES | {"who", "not", "been"}
    verb = place(place.verb_offset())
    return follows_subject or not (forms_of(verb, "verb") & {"", "participle"} or verb in ("be", "been"))


def _is_singular(subject: str) -> bool:
    if subject in SUBJECT_PRONOUNS or subject in ("u", "these", "those"):
        return subject in ("he", "she", "it")
    return "plural" not in forms_of(subject, "noun") or (guess_without_s(subject) is None and subject != "people")


def _aint(place: Place) -> str:
    if place(2) in ("got", "been", "seen", "had"):
        return "has" if _is_singular(place(-1)) else "have"
    return "am" if place(-1) == "i" else "is" if _is_singular(place(-1)) else "are"


def _gotta(place: Place) -> str:
    if place(-1) in ("have", "has"):
        return "to"
    return "has to" if place(-1) == "'s" or (place(-1) not in CLAUSE_OPENERS and _is_singular(place(-1))) else "have to"


def _wanna(place: Place) -> str:
    is_thing = commonest_use(place(1)) in ("noun", "adjective") and "" not in forms_of(place(1), "verb")
    return "want a" if is_thing and place(1) not in NEVER_CONTENT else "want to"


def _starts_predicate(place: Place) -> bool:
    """Whether what follows cannot be something owned: "its not here", "ur late"."""
    following, after = place(1), place(2)
    if following in _NEVER_OWNED | {"been", "got", "gonna", "too"} or following in PREPOSITIONS - {"past", "like"}:
        return place(-1) in CLAUSE_OPENERS or following in ("a", "an", "the", "not")
    is_state = commonest_use(following) == "adjective" or (
        commonest_use(following) == "verb" and bool(forms_of(following, "verb") & {"ing", "participle"})
    )
    is_over = not after.isalpha() or after in (SUBJECT_PRONOUNS | PREPOSITIONS | _STARTS_OBJECT | {"so", "then", "u"})
    is_listed = after == "," and not following.endswith("ing")  # "its long, thin tail"
    is_noun = any(entry.pos == "noun" and entry.frequency > 3 for entry, _ in analyses(following))
    return place(-1) in CLAUSE_OPENERS and is_state and is_over and after != "of" and not is_listed and not is_noun


def _its(place: Place) -> str | None:
    return ("it has" if place(1) in ("been", "got") else "it is") if _starts_predicate(place) else None


def _ur(place: Place) -> str | None:
    if place(1) in FINITE_AUXILIARIES or not place(1):
        return None
    return "you are" if _starts_predicate(place) else "your"


def _u(place: Place) -> str | None:
    """In "u is even", "for all u" and "row u" it is a letter."""
    before, after = place(-1), place(1)
    is_letter = after in ("is", "was", "has", "does", "such") or forms_of(after, "verb") == {"third"}
    is_counted = before in ("all", "every", "each", "any", "some", "a", "an", "no")
    is_label = before not in NEVER_CONTENT and commonest_use(before) == "noun" and not forms_of(before, "verb")
    return None if is_letter or is_counted or is_label else "you"


def _ill(place: Place) -> str | None:
    is_verb = place(1) in ("be", "have") or (commonest_use(place(1)) == "verb" and "" in forms_of(place(1), "verb"))
    return "I will" if place(-1) in CLAUSE_OPENERS - {"and", "or", "but", ","} and is_verb else None


def _weekday(place: Place) -> str | None:
    is_day = place(-1) in ("on", "until") or (
        place(-1) in ("by", "next", "last") and place(0) not in ("sat", "sun", "wed")
    )
    is_modifier = is_known(place(0)) and place(1) not in NEVER_CONTENT and commonest_use(place(1)) == "noun"
    return _SHORT_DAYS[place(0)] if is_day and not is_modifier else None


_RESOLVERS: Final[dict[str, Callable[[Place], str | None]]] = {
    "'s": _is_or_has,
    "'d": _had_or_would,
    "ain't": _aint,
    "gotta": _gotta,
    "wanna": _wanna,
    "its": _its,
    "ur": _ur,
    "u": _u,
    "r": lambda place: "are" if place(-1) in ("u", "you", "we", "they", "there", "ppl", "people") else None,
    "ill": _ill,
    **dict.fromkeys(_SHORT_DAYS, _weekday),
    "pts": lambda place: None if place(-1)[-1:].isdigit() or place(-1) in NUMBER_WORDS else "patients",
}
RESPELLED: Final = frozenset({*_SHORTHAND, *_RESOLVERS})
"""In a sentence without an apostrophe, only these words are ever spelled anew."""
