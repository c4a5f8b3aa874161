"""Remarks in brackets, between dashes or commas, or at either end, which a sentence can be read without."""

from __future__ import annotations

from functools import partial
from itertools import pairwise
from typing import Final

from tollens.logic.span import Span
from tollens.readers.english.glosses import bracketed, glosses_in
from tollens.readers.english.inert import Inert
from tollens.readers.english.item_marks import ALL_MARKS
from tollens.readers.english.lexicon.function_words import MODALS, NEVER_CONTENT, word_set
from tollens.readers.english.lexicon.words import forms_of
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.spelling import FINITE_AUXILIARIES
from tollens.readers.english.talk import Talk
from tollens.readers.english.tokens import Token
from tollens.readers.english.unread import is_mostly

Shortened = tuple[list[Token], tuple[Span, ...]]
"""The tokens that are left, and the remarks."""

_MOST_MARKS: Final = 6
_LONGEST_COURTESY: Final = 6
_VARYING: Final = word_set("depend depends vary varies")
_LONGEST_LEAD: Final = 9
_MARKS: Final = (",", "—", "-", ":")
_RULING: Final = word_set("if unless when whenever all every each any no only anyone everyone whoever or")


def without_glosses(sentence: Span, tokens: list[Token]) -> list[Shortened]:
    """The ways to leave out all short forms and examples."""
    return [
        (
            [token for at, token in enumerate(tokens) if not any(at in cut for cut in cuts)],
            tuple(_span_of(sentence, tokens, cut) for cut in cuts),
        )
        for cuts in glosses_in(tokens)
    ]


def _span_of(sentence: Span, tokens: list[Token], cut: range) -> Span:
    words = [token for token in tokens[cut.start : cut.stop] if token.text not in ("(", ")", *_MARKS)]
    return sentence.at(words[0].start, words[-1].end) if words else sentence.at(sentence.start, sentence.start)


def without_asides(
    sentence: Span, tokens: list[Token], is_conclusion: bool, may_guess: bool = False
) -> list[Shortened]:
    """The ways to leave remarks out. A conclusion, or the start of a sentence, may lose only what claims nothing.

    With `may_guess`, a remark is any run of words that plainly denies, hedges and supposes nothing.
    """

    span_of = partial(_span_of, sentence, tokens)

    def is_idle(cut: range) -> bool:
        talk, before = Talk(span_of(cut)), [token.text.lower() for token in tokens[: cut.start]]
        inert = Inert(span_of(cut))
        if cut.start and tokens[cut.start].text == "," and _goes_on(tokens[cut.stop : cut.stop + 1]):
            return False  # an item of a list
        if cut.start and tokens[cut.start].text == "," and _ends_list(tokens[cut.start + 1 : cut.stop]):
            return False
        if cut.start and tokens[cut.start].text == "," and _are_bare_nouns(tokens[cut.start - 1 : cut.stop]):
            return False
        if _states_rule(tokens[cut.start : cut.stop]):
            return False
        if may_guess:
            return inert.may_be_idle
        if inert.is_comment(on_claim=is_conclusion) or (
            not cut.start and inert.is_label and tokens[cut.stop - 1].text != ","
        ):
            return True
        if not cut.start and is_conclusion and tokens[cut.stop - 1].text != "," and _asks(tokens[cut.stop :]):
            return inert.is_about_asking
        if not cut.start:
            return talk.is_courtesy or (tokens[cut.stop - 1].text == ":" and talk.is_plain_fact and inert.is_opening)
        if "and" in before[-2:] and not talk.is_courtesy:
            return False  # in "Harper and Finch, the law firm", it shows that two names are one
        in_rule = not _RULING.isdisjoint(before) or _ends_in_class(before)
        return talk.is_courtesy if is_conclusion else talk.is_remark(in_rule)

    brackets = list(bracketed([token.text for token in tokens]))
    if not all(map(is_idle, brackets)):
        return []
    marks = [at for at, one in enumerate(tokens) if _is_mark(one, may_guess) and not any(at in cut for cut in brackets)]
    marks = [at for at in marks if 0 < at < len(tokens) - 1] if len(marks) <= _MOST_MARKS else []
    inner = [range(one, other + 1) for one, other in pairwise(marks) if tokens[one].text == tokens[other].text]
    starts = [range(at + 1) for at in marks if is_idle(range(at + 1))]
    ends = [range(at, len(tokens)) for at in marks[-1:] if tokens[at].text != ":"]
    ends = [cut for cut in ends if not _waits(tokens[: cut.start])]
    inner, ends = list(filter(is_idle, inner)), list(filter(is_idle, ends))
    if may_guess:
        starts += [
            range(at + 1) for at, one in enumerate(tokens[:_LONGEST_LEAD]) if one.text == "that" and is_idle(range(at))
        ]
        starts += [range(at) for at in (1, 2) if _opens_clause(tokens[at:]) and is_idle(range(at))]
        ends += [range(at, len(tokens)) for at in marks[-3:-1] if is_idle(range(at, len(tokens)))]
    ways = [[], *([cut] for cut in (*starts, *inner, *ends))]
    ways += [[start, end] for start in starts for end in ends if start.stop < end.start]
    found = []
    for cuts in ([*brackets, *way] for way in ways if brackets or way):
        kept = [token for at, token in enumerate(tokens) if not any(at in cut for cut in cuts)]
        if kept and not any(tokens[at].text in ALL_MARKS for cut in cuts for at in cut):
            found.append((kept, tuple(map(span_of, cuts))))
    return found


def _is_mark(token: Token, may_guess: bool) -> bool:
    return token.text in _MARKS or (may_guess and not token.text[0].isalnum() and token.text[0] not in "'\"`&(")


def _opens_clause(tokens: list[Token]) -> bool:
    return bool(tokens) and tokens[0].text.lower() in _RULING - {"or"} | {"the", "i", "we"}


def _waits(before: list[Token]) -> bool:
    """Whether words such as "it must, therefore" still lack their verb."""
    words = [token.text.lower() for token in before[-3:]]
    return words[1:2] == [","] and words[0] in FINITE_AUXILIARIES


def _asks(tokens: list[Token]) -> bool:
    return bool(tokens) and tokens[0].text.lower() in FINITE_AUXILIARIES


def _goes_on(following: list[Token]) -> bool:
    return any(token.text in ("and", "or", "nor") for token in following)


def _ends_list(words: list[Token]) -> bool:
    """As "pears and plums" does after "apples,"."""
    first = words[0].text if words else ""
    return first.islower() and first not in NEVER_CONTENT and is_mostly(first, "noun") and _goes_on(words)


def _states_rule(tokens: list[Token]) -> bool:
    """ "You can renew it at any branch" and "it depends on your age" are no courtesy, as "you can see" is."""
    words = [token.text.lower() for token in tokens if token.text[0].isalnum()]
    if not _VARYING.isdisjoint(words):
        return True
    return len(words) > _LONGEST_COURTESY and any(one == "you" and modal in MODALS for one, modal in pairwise(words))


def _ends_in_class(words: list[str]) -> bool:
    """In "drivers (EU) may park" and "a driver (EU) may park", the brackets may say which drivers."""
    is_plural = "plural" in forms_of(words[-1], "noun") and words[0] not in NEVER_CONTENT
    return NEVER_CONTENT.isdisjoint(words[1:]) and len(words) < 4 and (is_plural or words[0] in ("a", "an"))


def _are_bare_nouns(tokens: list[Token]) -> bool:
    """ "About orders, products, prices" is a list, though it has no "and"."""
    words = [token.text for token in tokens if token.text != ","]
    return all(word.islower() and word not in NEVER_CONTENT and is_mostly(word, "noun") for word in words[1:]) and (
        words[0].islower() and bool(forms_of(words[0], "noun")) and not is_for_people(words[-1])
    )
