"""What a lead-in says of its list: where the list stands in the sentence, and how its items are joined."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Final, Literal, TypeAlias

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import (
    MODALS,
    NEVER_CONTENT,
    NUMBER_WORDS,
    PREPOSITIONS,
    SUBJECT_PRONOUNS,
    word_set,
)
from tollens.readers.english.lexicon.qualifying import lemmas_of
from tollens.readers.english.lexicon.words import commonest_use, forms_of
from tollens.readers.english.lists.listing import STATUSES, Joiner, Listing
from tollens.readers.english.tree import Words


class Bounds(NamedTuple):
    least: int
    most: int | None = None


Way: TypeAlias = Literal["each", "and", "or", "nor"] | Bounds
"""With "each", the sentence holds of every item on its own. The others make one phrase of the items."""
Slot: TypeAlias = Literal["phrase", "clause", "criterion", "member"]
"""A criterion is what someone meets: "visitors who meet one of the following". A member is one of "the items"."""


class Frame(NamedTuple):
    before: Words
    after: Words
    slot: Slot
    ways: tuple[Way, ...]
    """Each is a reading, the likeliest first."""


_COUNT: Final = rf"(?:{'|'.join(NUMBER_WORDS)}|\d\d?)"
_HOW_MANY: Final = (
    rf"all(?: {_COUNT})?|each(?: one)?|every one|both|any or all|any(?: {_COUNT})?(?: or more)?"
    rf"|either(?: one| or both)?|none|neither"
    rf"|(?:at least|at most|exactly|only|just|(?:not? )?more than|fewer than) {_COUNT}"
    rf"|{_COUNT}(?: or (?:more|both|all))?"
)
_POINTER: Final = regex(
    rf"(?<!\S)(?:(?P<many>{_HOW_MANY}) (?:of )?)?(?:(?P<word>the (?:{_COUNT} )?following|these|the below)(?: {_COUNT})?"
    r"|the (?P<noun>(?:\S+ ){1,2}?)(?:listed |shown |given |set out )?below)(?!\S)"
)
_BARE: Final = regex(rf"(?<!\S)(?:(?:either|both|neither)|(?:{_HOW_MANY}) of|(?:(?<=if )|(?<=unless ))(?:all|any))$")
_IS_SO: Final = regex(
    r"(?P<must>(?:must|has to|have to|needs? to|shall) )?(?:also |all )?"
    r"(?:appl(?:y|ies)|holds?(?: true)?|happens?|occurs?"
    r"|(?:is|are|be|has been|have been) (?:also |all )?(?:true|met|satisfied|fulfilled|the case))"
    r"(?: (?:to|of|for) (?:you|them)| in your case)?(?!\S)"
)
_COUNTED_CONDITIONS: Final = regex(
    rf"(?<!\S)(?<!of )(?<!least )(?<!than )(?<!most )({_COUNT}|both) (conditions|criteria|requirements)$"
)
_EXAMPLES: Final = regex(r"(?<!\S)(?:things|items) (?:like|such as)$")

_ALL_OF_THEM: Final[tuple[Way, ...]] = ("and", "each")
_MEETING: Final = word_set("meet meets satisfy satisfies fulfil fulfils fulfill fulfills")
_OCCASIONS: Final = word_set("cases circumstances situations instances scenarios events")
_KINDS: Final = word_set("items goods things documents expenses costs reasons examples types activities commodities")
_DEEDS: Final = word_set("things actions activities acts")
SUBORDINATORS: Final = word_set("if unless when whenever where provided providing until once while")
_OPENING: Final = SUBORDINATORS | word_set("who whom whose which that whoever whether long because after before")
_DENYING: Final = word_set("not never no nobody prohibited forbidden banned barred")
_PERMITTING: Final = word_set("can may could might allowed permitted entitled able")
_DEMANDING: Final = word_set("must shall should ought need needs require requires required")
_NARROWING: Final = word_set("only solely exclusively except excluding but than apart besides limited restricted")
_JOINING: Final = word_set(
    """combine mix blend merge pair couple link connect confuse swap exchange compare separate stack together jointly
    simultaneously concurrently same"""
)
_COVERING: Final = word_set(
    """include cover accept offer provide apply allow permit entitle support serve ship deliver sell stock recognise
    recognize give grant reimburse refund prohibit forbid ban exclude contain welcome protect insure waive exempt"""
)
_BY_MEANS: Final = word_set("with without using holding having")
_COMPUTING: Final = word_set(
    """greater lesser higher lower larger smaller earlier later greatest highest lowest largest smallest earliest latest
    sum total average combination between among whichever difference order"""
)
"""After one of these and at most "of", the items are taken together in a way that no joiner gives."""


def frames_of(listing: Listing, is_nested: bool) -> Iterator[Frame]:
    """In the order in which to try them."""
    lead = (*listing.words, *((",", *listing.tail) if listing.tail else ()))
    before, many, noun, after = _cut(listing.words)
    after += lead[len(listing.words) :]
    low, joiner = _lower(before), listing.joiner
    if (low[-1:] == ("of",) and not _COMPUTING.isdisjoint(low[-2:])) or low[-1:] in (("between",), ("among",)):
        return
    if low[-1:] == ("if",) and len(low) > 1 and not Mark.ASKING.words.isdisjoint(lemmas_of(low[-2])):
        return  # "you can check if" is no condition
    if not is_nested and not after and low[-1:] in (("include",), ("are",)) and _names_a_kind(low):
        yield Frame(before[:-1], (), "member", ("each", "or") if low[-1] == "are" else ("each",))
        return
    if not is_nested and not after and len(low) < 5 and not STATUSES.isdisjoint(low[:2]) and _is_plural(low[-1]):
        yield Frame(before, (), "member", ("each",))
    if (many in ("all", "both") and joiner == "or") or not _has_as_many(listing, many):
        return
    is_inside = is_nested or _is_in_condition(low)
    if noun is not None and (is_so := _IS_SO.match(" ".join(_lower(after)))):
        rest = after[len(is_so[0].split()) :]
        ways = _counted(many or _plain(joiner), is_inside or bool(is_so["must"] and (before or rest)))
        if not is_so["must"] or (not (before or rest) and re.search("true|hold", is_so[0])):
            is_stated = many or before or rest or "true" in is_so[0]  # "The following conditions apply" are no facts
            yield from [Frame(before, rest, "clause", ways)] if is_stated else []
        elif needed := _only_if(before, rest):
            yield Frame(needed, (), "clause", ways)
    elif noun is not None and low[-1:] and low[-1] in _MEETING:
        yield from _criteria(before, after, many or _plain(joiner))
    elif noun and low[-1:] in (("in",), ("under",), ("on",)) and noun[-1].lower() in {*_OCCASIONS, "conditions"}:
        open_ways: tuple[Way, ...] = ("and", "or") if noun[-1].lower() == "conditions" else ("or",)
        ways = _counted(many or joiner, True) if many or (joiner and len(open_ways) > 1) else open_ways
        yield Frame((*before[:-1], "if"), after, "clause", ways)
    elif len(noun or ()) < 2:  # "the following unopened items" says more than its items do
        if noun is not None and low[-1:] in (("do",), ("does",)) and _DEEDS.issuperset(_lower(noun)):
            before, low = before[:-1], low[:-1]
        if is_inside:
            is_open = not many and "not" in low[-3:]  # "if you do not: A; and B" may deny each, or only both
            yield Frame(before, after, "phrase", (not is_open and _counted(many or joiner, True)) or _open_ways(low))
        elif noun is None and not (many or joiner) and _are_duties(low, listing):
            yield from (Frame(before, after, "phrase", (way,)) for way in _ALL_OF_THEM)
        else:
            yield Frame(before, after, "phrase", _asserted((*low, *_lower(after)), many, joiner, noun is not None))
        if noun is None and not many and low[0] in SUBORDINATORS and not after and "," not in low:
            yield Frame((*before, ","), (), "clause", (joiner or "and",))  # "If you are late:" and what follows then


def _lower(words: Words) -> Words:
    return tuple(word.lower().replace(" ", "_") for word in words)


def _names_a_kind(lead: Words) -> bool:
    """ "Eligible items include:" leads in eligible items. "Premium plans include:" leads in no plans."""
    *subject, verb = lead
    head = next((word for word in subject if _is_plural(word)), "")
    is_plain = (_OPENING | MODALS | {",", "you", "we", "they", "no", "not"}).isdisjoint(subject)
    is_sorted = any(word.endswith(("ed", "ible", "able")) or word in STATUSES for word in subject[:2])
    return bool(head) and is_plain and (head in _KINDS or is_sorted or (subject[0], verb) == ("the", "are"))


def _has_as_many(listing: Listing, many: str) -> bool:
    """Whether the list has as many items as "both" or "all three" says. If not, some may have been cut off."""
    said = re.search(
        rf"\b(?:all|the|following|these) ({_COUNT}) (?:of the |following|\w+s\b)", " ".join(_lower(listing.words))
    )
    count = _number(said[1]) if said and "following" in listing.words else 2 if many == "both" else None
    return listing.runs_on or count in (None, len(listing.items))


def _is_plural(word: str) -> bool:
    return forms_of(word, "noun") == {"plural"} or word == "goods"


def _number(word: str) -> int:
    return int(word) if word.isdigit() else NUMBER_WORDS[word]


def _are_duties(lead: Words, listing: Listing) -> bool:
    """ "You must:" with different verbs. Items that all start with "be" or "pay" may be alternatives."""
    ending = tuple(word for word in lead if word != "also")[-2:]
    is_demand = ending[-1] in ("must", "shall", "should") or (
        ending[-1] == "to" and ending[0] in _DEMANDING | {"have", "has"}
    )
    verbs = {_main_verb(_lower(item.words)) for item in listing.items}
    return is_demand and len(verbs) > 1 and _NARROWING.isdisjoint(lead[1:]) and not listing.runs_on


def _main_verb(item: Words) -> str:
    """ "Attended" in "have attended 4 meetings". Prohibitions are no alternatives, so each counts as its own verb."""
    if item[0] in ("not", "never"):
        return " ".join(item)
    return item[1] if item[0] == "have" and item[1:] and "participle" in forms_of(item[1], "verb") else item[0]


def _plain(joiner: Joiner) -> str:
    """ "The following conditions" are all of them."""
    return joiner or "and"


def _cut(lead: Words) -> tuple[Words, str, Words | None, Words]:
    """The words before the place of the list, how many items it asks for, the noun of any pointer, and the rest."""
    low = _lower(lead)
    text = " ".join(low)

    def place(offset: int) -> int:
        return len(text[:offset].split())

    is_open = (
        low[-1] in SUBORDINATORS or low[-1] in MODALS or (low[-1] == "you" and PREPOSITIONS.isdisjoint(low[-2:-1]))
    )
    for pointer in () if is_open else reversed(list(_POINTER.finditer(text))):
        start, end = place(pointer.start()), place(pointer.end())
        noun = tuple(pointer["noun"].split()) if pointer["noun"] else _noun_at(lead[end:])
        rest = lead[end + (0 if pointer["noun"] else len(noun)) :]
        if pointer["word"] != "these" or pointer["many"] or not rest or not start or _IS_SO.match(" ".join(rest)):
            return lead[:start], pointer["many"] or "", noun, rest
    if counted := _COUNTED_CONDITIONS.search(text):
        return lead[: place(counted.start())], counted[1], (counted[2],), ()
    if bare := _BARE.search(text):
        return lead[: place(bare.start())], bare[0].removesuffix(" of"), None, ()
    examples = _EXAMPLES.search(text)
    return lead[: place(examples.start())] if examples else lead, "", None, ()


def _noun_at(words: Words) -> Words:
    """ "Eligibility criteria", in "the following eligibility criteria apply"."""
    for at, word in enumerate(_lower(words[:4])):
        if word in NEVER_CONTENT or not word[0].isalpha() or _IS_SO.match(" ".join(_lower(words[at:]))):
            return words[:at] if at and forms_of(words[at - 1], "noun") else ()
        if "plural" in forms_of(word, "noun") or word in Mark.ZERO_PLURAL or word in ("people", "criteria"):
            return words[: at + 1]
    return words if len(words) < 3 and all(forms_of(word, "noun") for word in words) else ()


def _is_in_condition(before: Words) -> bool:
    """Whether the list ends a condition or a relative clause. A comma closes one that opens the sentence."""
    is_inside, is_fronted = False, bool(before) and before[0] in SUBORDINATORS
    for at, word in enumerate(before):
        if word in _OPENING:
            is_inside = True
        elif is_fronted and word in (",", "then") and before[at + 1 : at + 2] not in (("and",), ("or",), ("but",)):
            is_inside = is_fronted = False
    return is_inside


def _counted(many: str, is_minimum: bool) -> tuple[Way, ...]:
    """A bare number is a minimum in a condition or a demand. Elsewhere it may be exact."""
    first, *rest = many.split() or [""]
    if first in ("", "and", "or", "all", "each", "every", "both", "none", "neither"):
        return () if not first else ("or",) if first == "or" else ("nor",) if first[0] == "n" else ("and",)
    numbers = [_number(word) for word in many.split() if re.fullmatch(_COUNT, word)]
    count = numbers[0] if numbers else 1
    if first in ("exactly", "only", "just"):
        return (Bounds(count, count), Bounds(0, count))[: 1 if first == "exactly" else 2]
    if many.startswith(("at most", "no", "fewer")):
        return (Bounds(0, count - (first == "fewer")),)
    count += first == "more"
    least: Way = "or" if count == 1 else Bounds(count)
    return (least,) if is_minimum or rest or not numbers else (least, Bounds(count, count))


def _open_ways(before: Words) -> tuple[Way, ...]:
    """Conditions for getting something are likelier all needed, and one is likelier enough to rule it out."""
    is_choice = not (_DENYING | _DEMANDING | {"unless"}).isdisjoint(before) or before[-1:] in (("are",), ("is",))
    is_order = (
        bool(before) and "" in forms_of(before[0], "verb") and commonest_use(before[0]) == "verb"
    )  # "Tell us if:"
    is_choice |= is_order or not {*SUBORDINATORS, *SUBJECT_PRONOUNS, "who", "that", "have", "has"}.issuperset(
        before[-1:]
    )
    return ("or", "and") if is_choice else ("and", "or")


def _asserted(lead: Words, many: str, joiner: Joiner, is_pointed_at: bool) -> tuple[Way, ...]:
    """For a list that stands in no condition. What is allowed, ruled out or said of a list holds of each item."""
    main = lead[lead.index(",") + 1 :] if "," in lead[:-1] and lead[0] in {*SUBORDINATORS, "to"} else lead
    is_denied = not _DENYING.isdisjoint(main)
    is_demanded = not is_denied and (not _DEMANDING.isdisjoint(main) or main[-2:] in (("have", "to"), ("has", "to")))
    if any(lemma in _JOINING or lemma in Mark.COLLECTIVE for word in main[-3:] for lemma in lemmas_of(word)):
        return _counted(many or joiner or "and", True)  # who must not mix two things may still use each
    if not _NARROWING.isdisjoint(main[1:]) or not _BY_MEANS.isdisjoint(main[-1:]):
        together: tuple[Way, ...] = ("each", "and", "or") if _NARROWING.isdisjoint(main[1:]) else ("or", "and")
        return _counted(many or joiner, True) or together
    if many in ("any", "either", "any one", "any or all"):
        return ("each",) if is_denied or (_is_of_each(main) and not is_demanded) else ("or",)
    if many:
        ways = _counted(many, is_demanded or is_denied)
        return ("each",) if ways == ("and",) and not is_denied else ways
    if joiner == "or":
        return ("each",) if is_denied else ("or",)
    is_subject = (
        0 < len(main) < 4 and MODALS.isdisjoint(main) and forms_of(main[-1], "noun") == {"plural"}
    )  # "Members:"
    is_open = not (joiner or is_pointed_at or is_denied or is_subject) and (is_demanded or not _is_of_each(main))
    return ("each", "or") if is_open else ("each",)


def _is_of_each(main: Words) -> bool:
    """ "You are entitled to:" and "we cover:" are. "Each parcel goes to:" may lead in alternatives."""
    is_for_each = main[-1:] in (("for",), ("to",), ("from",)) and not {"is", "are"}.isdisjoint(main)  # "is free for:"
    is_covering = any(not _COVERING.isdisjoint(lemmas_of(word)) for word in main[-3:]) and "will" not in main
    return is_for_each or is_covering or not _PERMITTING.isdisjoint(main)


def _criteria(before: Words, after: Words, many: str) -> Iterator[Frame]:
    """ "If you meet one of these", "applicants must meet all of the following"."""
    low, ways = _lower(before), _counted(many, True)
    if "not" in low[-3:] and many == "one":
        ways += ("and",)  # who does not meet one of them may meet the others
    if low[-2:-1] == ("you",):
        yield Frame(before[:-2], after, "clause", ways)
    elif low[-3:-1] == ("you", "must") and (needed := _only_if(before[:-3], after)):
        yield Frame(needed, (), "clause", ways)
    yield Frame(before[:-1], after, "criterion", ways)


def _only_if(before: Words, after: Words) -> Words:
    """What is said to need the list: "to qualify, all of these must apply" is "you qualify only if"."""
    purpose = tuple(word for word in before or after if word != ",")
    purpose = purpose[2:] if _lower(purpose[:2]) == ("in", "order") else purpose
    low = _lower(purpose)
    if (before and after) or len(low) < 2:
        return ()
    if low[0] == "before" and not _PERMITTING.isdisjoint(low):
        return (*purpose[1:], "only", "if")
    if low[0] not in ("to", "for") or "to" not in low[:-1]:
        return ()
    subject, (verb, *rest) = purpose[1 : low.index("to")] or ("you",), purpose[low.index("to") + 1 :]
    is_one = subject != ("you",) and "plural" not in forms_of(subject[-1], "noun")
    if verb == "be" and rest and "participle" not in forms_of(rest[0], "verb"):
        return (*subject, "is" if is_one else "are", *rest, "only", "if")
    if verb == "qualify":
        return (*subject, "qualifies" if is_one else verb, *rest, "only", "if")
    return () if verb in Mark.STATE else (*subject, "can", verb, *rest, "only", "if")
