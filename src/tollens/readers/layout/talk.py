"""Taking the talk out of English: whole remarks, a signature, and what clings to either end of a statement."""

from __future__ import annotations

import re
from collections import Counter
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Final

from tollens.logic.regexes import regex
from tollens.logic.span import Doubt, Span
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, word_set
from tollens.readers.english.lexicon.words import analyses, has_trait
from tollens.readers.layout import leads, letters, topics
from tollens.readers.layout.bare_rules import is_plain_rule
from tollens.readers.layout.breaks import is_any_formula
from tollens.readers.layout.clauses import (
    content_stems,
    has_verb,
    is_auxiliary,
    looks_like_clause,
    may_be_finite,
    may_stand_alone,
    reads,
)
from tollens.readers.layout.emoji import EMOJI, without_pictures
from tollens.readers.layout.markers import (
    after_closing_marker,
    after_conclusion_marker,
    announces_conclusion,
    is_question,
    without_lead_in,
)
from tollens.readers.layout.passages import Passage
from tollens.readers.layout.reasons import split_at_therefore
from tollens.readers.layout.remarks import (
    ADDRESS,
    LONGEST_REMARK,
    before_filler,
    free_words,
    is_name,
    is_remark,
    may_retract,
    may_take_back,
)
from tollens.readers.layout.staging import sets_a_stage, speaks_of_make_believe
from tollens.readers.layout.wording import pattern
from tollens.readers.options import Options

if TYPE_CHECKING:
    from tollens.readers.english.inert import Inert

_JOINT: Final = regex(r"(?:[,:]|\s[-–—]+)\s+(?:(?:and|but)\s+)?|—")
_LAST_JOINT: Final = regex(r"(?:,|\s[-–—]+)\s+|—|\s(?=\()")
_POINTS_BACK: Final = regex(r"(?i)\b(?:it|its|they|them|their|he|him|his|she|her|one)\b")
_CORRECTS: Final = regex(r"(?i)(?:oh,? )?(?:i'm |i am )?(?:sorry|my apologies|apologies|ah|oh|hmm+)\W*$")
_STARTING: Final = r"""\[\d\d?:\d\d\]|actually|wait(?=,| (?:so|if|but|only(?! (?:for|until|when|if|a|one|two))) )
    |hang on|hold on|@[\w.-]+:?(?! (?:is|was|has|and|will)\b)"""
"""Later in a text these may correct what went before."""
_MAY_RETRACT: Final = Doubt(
    "is a remark that may take back another statement", "Leave it out, with whatever it takes back."
)
_LABELLED: Final = Doubt(
    "has a label that may limit it, or report someone's words", "Work the label into the sentence, or remove it."
)
_STAGES: Final = Doubt(
    "may make what follows a game, or someone else's words",
    "Leave it out, if the statements after it are to be taken as true.",
    is_heading=True,
)
_MAY_BE_TAG: Final = Doubt("ends in a word that may be only talk", "Leave the word out, or end with a full stop.")
_ONE_WORD: Final = Doubt("is one word, and no statement", "Make it a sentence, or leave it out.")
_MAY_SUPPOSE: Final = Doubt("may state a condition, or two facts", 'Write "if" or "and".')
_JOKING: Final = regex(r"(?i)(?:\s(?:jk|j/k|/s)|[,-]\s(?:just |only )?(?:kidding|joking)|[,-]\snot!)[.!]*$")
_PRESENT_VERB: Final = r"(?!(?:is|are|was|were|ha[sd]|have|did|can|will|must|know|see|\w+ed|\w+n['’]t)\b)\w+"
_THREAT: Final = regex(
    rf"(?i)(?!.*\b(?:if|when|unless|that)\b)(?:you|it) {_PRESENT_VERB}[\w ]{{0,60}}, (?:you|we|i|they) {_PRESENT_VERB}"
)
"""As in "You break it, you buy it"."""
_DASHED_LABEL: Final = regex(r"([\w ]{3,40}?)(?: [-–—]+ |—)")
_SIDES: Final = word_set("defence defense prosecution proposition opposition government")
_SPEAKER: Final = regex(r"(?:[\w.'’-]{1,20} ){0,2}[\w.'’-]{1,20}: ")
_LAST_WORDS: Final = regex(r"(?<!\S)([a-z]+) (:?[a-z]+)\??$")
_TAGS: Final = word_set("ya okay man girl period thanks cheers eh woo fr rn xo ig basically literally honestly")
_NEAR: Final = 2000
_KISS: Final = regex(r"(\w+) (x+|xoxo|right\??)$")
_PRESENT: Final = word_set("is are am has have do does will now later still since longer")
_MOST_SIGNED_LINES: Final = 7
_MOST_TRIMS: Final = 6
_MOST_COMPARED: Final = 200
_NUMBERED: Final = r"(?:question|problem|exercise|puzzle|section|article|clause) (?:\d+(?:\.\d+)*|[ivx]+)\."


class Talk:
    """For a text with English in it."""

    def __init__(self, passages: list[Passage], options: Options) -> None:
        self._passages, self._options = passages, options
        self._all = [one for passage in passages for one in passage.statements]

    def drop_remarks(self) -> None:
        self._drop_header()
        self._drop_signature()
        if (top := self._passages[0].statements) and _only_opens(top[0]):
            del top[0]
        for passage in self._passages:
            if len(passage.statements) > 1 and pattern(_NUMBERED).fullmatch(passage.statements[0].text):
                del passage.statements[0]
        following = dict(zip(self._all, self._all[1:], strict=False))
        for passage in self._passages:
            passage.statements = [one for one in passage.statements if not self._is_idle(one, following.get(one))]

    def trim(self) -> None:
        previous: Span | None = None
        for passage in self._passages:
            for at, statement in enumerate(passage.statements):
                if not (statement.doubt or (previous and is_plain_rule(statement))):
                    passage.statements[at] = self._judged(statement, passage, previous)
                previous = statement

    def _judged(self, statement: Span, passage: Passage, previous: Span | None) -> Span:
        if " " not in statement.text:
            return statement._replace(doubt=_ONE_WORD) if self._is_stray_word(statement) else statement
        if is_any_formula(statement, self._options):
            return statement
        trimmed = self._trimmed(statement, passage, previous is None)
        doubt = _MAY_RETRACT if previous and _corrects(trimmed, previous) else _doubt_about(trimmed, self._options)
        if doubt is _MAY_RETRACT and previous is None and _inert(trimmed).is_invitation:
            doubt = None  # nothing has been said yet
        if not doubt and previous is None and speaks_of_make_believe(trimmed.text) and self._stands_apart(statement):
            doubt = _STAGES
        return trimmed._replace(doubt=doubt or self._doubt_about_end(trimmed))

    def _stands_apart(self, statement: Span) -> bool:
        """Whether other statements follow, and none has a word of this one."""
        own = content_stems(re.sub(r"\b[A-Z]\w+", "", statement.text))
        return len(self._all) > 2 and own.isdisjoint(self._stems_outside(statement))

    def _doubt_about_end(self, statement: Span) -> Doubt | None:
        """With no comma and no stop, the last word of "so it works right" or "so it is mine dude" may be talk."""
        if statement.text.endswith(".") or (ending := _LAST_WORDS.search(statement.text[-60:].lower())) is None:
            return None
        previous, last = ending.groups()
        if previous in NEVER_CONTENT or is_auxiliary(previous) or self._counts[last.lstrip(":")] > 1:
            return None
        words = statement.text.lower().split()
        if last in ("right", "x"):
            return None if is_auxiliary(words[0]) or len(words) < 4 else _MAY_BE_TAG
        is_new = statement.text[-len(last) :].islower() and last not in NEVER_CONTENT and not analyses(last)
        if not (is_new or last in _TAGS or last[0] == ":" or pattern(ADDRESS).fullmatch(last)):
            return None
        around = statement.source[max(0, statement.start - _NEAR) : statement.start]
        return _MAY_BE_TAG if re.search(rf"(?i)\b{previous}[.,;!\n]", around) else None

    def _is_stray_word(self, statement: Span) -> bool:
        """As "Allegedly." is. A word that the text uses again may be an atom."""
        word = statement.text[:-1]
        if not (statement.text.endswith(".") and word.isalpha() and word.istitle()):
            return False
        is_marker = after_conclusion_marker(statement) or word in ("Yes", "No", "True", "False", "Because")
        return len(word) > 2 and self._counts[word.lower()] == 1 and bool(analyses(word.lower())) and not is_marker

    def _trimmed(self, statement: Span, passage: Passage, is_first: bool) -> Span:
        for _ in range(_MOST_TRIMS):
            rest = (
                _out_of_brackets(statement)
                or without_pictures(statement)
                or self._after_label(statement, passage, is_first)
                or self._after_opening(statement, is_first)
                or self._before_closing(statement)
                or (self._after_setting(statement) if is_first else None)
            )
            if rest is None or " " not in rest.text or not may_stand_alone(rest):
                break
            statement = rest
        return statement

    def _drop_header(self) -> None:
        first, last = self._passages[0].span, self._passages[-1].span
        end = letters.end_of_header(first.at(first.start, last.end))
        for passage in self._passages:
            if passage.span.start >= end:
                break
            passage.statements = [one for one in passage.statements if one.end > end or one.source is not first.source]

    def _drop_signature(self) -> None:
        for at in range(max(1, len(self._passages) - _MOST_SIGNED_LINES), len(self._passages)):
            span = self._passages[at].span
            is_dashed = span.source[max(0, span.start - 3) : span.start].strip() in ("—", "–")
            if letters.is_signed(span.source[span.start : self._passages[-1].span.end], is_dashed):
                for passage in self._passages[at:]:
                    passage.statements = []
                return

    def _is_idle(self, remark: Span, following: Span | None) -> bool:
        if remark.doubt or remark.end - remark.start > LONGEST_REMARK or is_plain_rule(remark):
            return False
        if (free := free_words(remark.text)) is None:
            return False
        word = remark.text.rstrip(".!,:?").lower()
        if word.isalpha() and self._counts[word] > 1 and not word.startswith(("thank", "lol", "why", "ok")):
            return False  # "Hello." may be an atom too
        if not free:
            return True
        # "Thanks for returning the lamp" tells of something, and may bring in what "it" stands for.
        has_thing = re.search(
            r"\b(?:the|your|an?|my|our) (?!patience|question|message|e-?mail|wait|delay|trouble)", remark.text
        )
        if has_thing and following and _POINTS_BACK.match(following.text):
            return False
        told = content_stems(re.sub(r"(?<=\s)[A-Z]\w+", "", free))
        is_statement = re.match(r"(?i)(?:i|we|you|this|here)\b", remark.text) and reads(remark, self._options.limits)
        return told.isdisjoint(self._stems_outside(remark)) and not is_statement

    def _stems_outside(self, remark: Span) -> set[str]:
        around = [one for one in self._stated if one.start <= remark.start and remark.end <= one.end]
        rests = (f"{one.source[one.start : remark.start]} {one.source[remark.end : one.end]}" for one in around)
        others = (stems for one, stems in self._stated.items() if one not in around)
        return set().union(*others, *map(content_stems, rests))

    def _after_label(self, statement: Span, passage: Passage, is_first: bool) -> Span | None:
        """As in "Nit: ..." and "Columnist: ..."."""
        label, colon, _ = statement.text[:80].partition(": ")
        if is_first and not colon and (dashed := _DASHED_LABEL.match(statement.text)):
            is_label = topics.names_a_writing(dashed[1])
            return statement.at(statement.start + dashed.end(), statement.end) if is_label else None
        if not colon or announces_conclusion(label):
            return None
        rest = statement.at(statement.start + len(label + colon), statement.end).stripped()
        is_opening = is_first and leads.opens_the_text(Span.whole(label))
        if is_opening or topics.is_aside_label(label, is_first) or topics.names_the_form(label, [rest.text]):
            return rest
        # With a second speaker "I" would shift, and outside the speech the words are only reported.
        is_one_speech = is_first and passage is self._last_passage and self._labels == 1 and not rest.text[0].islower()
        is_speaker = is_name(label) or topics.names_a_speaker(label) or label.lower() in _SIDES
        return rest if is_one_speech and is_speaker and self._is_unused(label) else None

    def _after_opening(self, statement: Span, is_first: bool) -> Span | None:
        """A remark or a vocative before a comma or a dash."""
        opening = pattern(rf"(?:{EMOJI}|…|\.{{3}})\s*").match(statement.text)
        if opening := opening or (pattern(_STARTING, r",?\s+(?!for\b)").match(statement.text) if is_first else None):
            return statement.at(statement.start + opening.end(), statement.end)
        joints = _JOINT.finditer(
            statement.source, statement.start, min(statement.end, statement.start + LONGEST_REMARK)
        )
        for joint in reversed(list(islice(joints, 3))):
            head, rest = statement.at(statement.start, joint.start()), statement.at(joint.end(), statement.end)
            if _CORRECTS.match(head.text) and not is_first:
                continue  # "It is on Monday. Sorry, it is on Tuesday."
            if re.match(r"(?:who|which|whose|or|nor|not|if|unless)\b", rest.text) and "," not in rest.text:
                continue
            if self._is_idle(head, rest) and (
                looks_like_clause(without_lead_in(rest)) or after_conclusion_marker(rest)
            ):
                return rest
            is_address = pattern(ADDRESS).fullmatch(head.text) or (is_name(head.text) and self._is_unused(head.text))
            is_spoken_to = re.match(r"(?:I|you|your|we|it|there|if)\b", rest.text) or "," not in rest.text
            if (
                is_address
                and joint[0].strip() == ","
                and is_spoken_to
                and has_verb(rest)
                and " and " not in rest.text[:25]
            ):
                return rest
        return None

    def _after_setting(self, statement: Span) -> Span | None:
        """An opening "In those days" dates the whole text, unless that has another time in it."""
        setting = pattern(r"in those days|back then|at th(?:e|at) time", r",?\s+(?!of\b|when\b)").match(statement.text)
        if setting is None or len(self._all) > _MOST_COMPARED:
            return None
        rest = statement.source[statement.start + setting.end() : self._all[-1].end]
        is_dated = any(
            word in Mark.TIME or has_trait(word, "noun", Trait.TIME) or word[0].isdigit() or word in _PRESENT
            for word in re.findall(r"\w+", rest.lower())
        )
        return None if is_dated else statement.at(statement.start + setting.end(), statement.end)

    def _before_closing(self, statement: Span) -> Span | None:
        source, start = statement.source, max(statement.start, statement.end - LONGEST_REMARK)
        if body := before_filler(statement) or self._before_kiss(statement):
            return body
        for joint in list(_LAST_JOINT.finditer(source, start, statement.end))[-2:]:
            body, tail = statement.at(statement.start, joint.start()), statement.at(joint.end(), statement.end)
            if is_question(tail.text) and (
                " " not in tail.text or not has_verb(body) or body.text[:3].lower() == "if "
            ):
                continue
            name = tail.text.rstrip(".!")
            if name.islower() and name.isalpha() and name not in ("sorry", "thanks", "thx", "cheers"):
                continue  # it may end a list
            if (self._is_idle(tail, None) or self._is_last_address(name, body)) and has_verb(body):
                return body
        return None

    def _before_kiss(self, statement: Span) -> Span | None:
        """A last "x" or "right" is no part of the clause, where the word before it ends a clause elsewhere."""
        kiss = _KISS.search(statement.text[-40:]) if statement.end == self._all[-1].end else None
        if kiss is None or self._counts[kiss[2].rstrip("?")] > 1:
            return None
        ends_elsewhere = bool(re.search(rf"\b{kiss[1]}[.,;!\n]", statement.source[: statement.start]))
        if kiss[2].startswith("right"):
            is_whole = ends_elsewhere and statement.text.startswith("so ") and not may_be_finite(kiss[1])
        else:
            is_whole = ends_elsewhere or len(kiss[2]) > 1
        return statement.at(statement.start, statement.end - len(kiss[2]) - 1) if is_whole else None

    def _is_last_address(self, name: str, body: Span) -> bool:
        """As "Watson" is in "The door was locked, Watson"."""
        if not is_name(name) or not self._is_unused(name) or _may_take_name(body) or "," in body.text[-25:]:
            return False
        return not re.match(r"(?i)(?:if|when|unless|either)\b[^,]*$", body.text)

    def _is_unused(self, name: str) -> bool:
        """Whether no other statement has these words."""
        words = [word for word in re.findall(r"\w+", name.lower()) if len(word) > 2 or word == name.lower()]
        return all(self._stated_counts[word] + self._stated_counts[f"{word}s"] <= 1 for word in words)

    @cached_property
    def _stated(self) -> dict[Span, set[str]]:
        """The words of a long text are taken as one."""
        stated = [one for one in self._all if not is_remark(one)]
        if len(stated) > _MOST_COMPARED:
            return {stated[0].at(0, 0): content_stems(" ".join(one.text for one in stated))}
        return {one: content_stems(one.text) for one in stated}

    @cached_property
    def _stated_counts(self) -> Counter[str]:
        return Counter(word for one in self._all if not is_remark(one) for word in re.findall(r"\w+", one.text.lower()))

    @cached_property
    def _counts(self) -> Counter[str]:
        return Counter(word for one in self._all for word in re.findall(r"\w+", one.text.lower()))

    @cached_property
    def _labels(self) -> int:
        return sum(bool(_SPEAKER.match(one.text)) for one in self._all)

    @cached_property
    def _last_passage(self) -> Passage:
        return [passage for passage in self._passages if passage.statements][-1]


def _inert(words: Span) -> Inert:
    """Imported late, since it brings the whole English reader, which a text of formulas never needs."""
    from tollens.readers.english.inert import Inert

    return Inert(words)


def _corrects(statement: Span, previous: Span) -> bool:
    """As the second does in "The party is on Monday. Sorry, the party is on Tuesday"."""
    opening, comma, rest = statement.text[:200].lower().partition(", ")
    is_again = rest.split()[:2] == previous.text[:200].lower().split()[:2] or rest.startswith(
        ("it ", "it's ", "i meant ")
    )
    return bool(comma and _CORRECTS.match(opening)) and is_again


def _doubt_about(statement: Span, options: Options) -> Doubt | None:
    """Talk that is left may not pass for an idle fact, if it can keep the rest from being asserted."""
    if _JOKING.search(statement.text[-30:]):
        return _MAY_RETRACT
    if ": " in statement.text[:120] and _has_limiting_label(without_lead_in(statement)):
        is_whole = len(statement.text.partition(": ")[0].split()) > 3 and reads(statement, options.limits)
        return None if is_whole or after_conclusion_marker(statement) else _LABELLED
    if sets_a_stage(statement.text[:LONGEST_REMARK]):
        return _STAGES
    is_threat = _THREAT.match(statement.text) or leads.opens_with_deed(statement)
    doubt = _MAY_RETRACT if may_retract(statement) else _MAY_SUPPOSE if is_threat else None
    return None if doubt and (after_conclusion_marker(statement) or split_at_therefore(statement)) else doubt


def _has_limiting_label(statement: Span) -> bool:
    """As "Draft notes:", "Member:", a second speaker, and "Bo has a theory:" are."""
    label, colon, rest = statement.text.partition(": ")
    words = label.lower().split()
    if not (colon and words and rest[:1].isalpha()) or announces_conclusion(label) or after_closing_marker(statement):
        return False
    if re.search(r"(?i)\bto[- ]?dos?\b", label):
        return True  # what is still to be done does not hold yet
    if _inert(Span.whole(label)).is_label:
        return False
    if len(words) > 3 or (len(words) > 2 and has_verb(Span.whole(label))):
        is_someones = not {"a", "an", "his", "her", "their"}.isdisjoint(words[-3:-1])
        return is_someones and topics.names_talk(words[-1])
    is_person = is_name(label) or any(Trait.PERSON in one.lexeme.traits for one in analyses(words[-1]))
    return is_person or may_take_back(label, frozenset({"following", "case"}))


def _only_opens(statement: Span) -> bool:
    """ "Hang on.", a run-in heading such as "Climate.", or the subject line of a letter."""
    label, _, subject = statement.text.partition(": ")
    if statement.text.endswith(".") and statement.text[:-1].isalpha() and not statement.doubt:
        word, rest = statement.text[:-1].lower(), statement.source[statement.end :]
        if (topics.names_a_field(word) and word not in rest.lower()) or topics.is_headword(word, rest):
            return True
    if label.title() == "Re" and not statement.doubt:
        return letters.is_subject(subject.rstrip("."))
    return bool(
        pattern(r"(?:(?:hang|hold) on|right|well|now|look|listen|so)[.!]+|(?:hang|hold) on").fullmatch(statement.text)
    )


def _may_take_name(body: Span) -> bool:
    """As "in Paris" and "my brother" do, before a comma."""
    last = "".join(body.text.split()[-1:])
    return not last.islower() or any(Trait.PERSON in one.lexeme.traits for one in analyses(last))


def _out_of_brackets(statement: Span) -> Span | None:
    inside = re.fullmatch(r"\(([^()]*[.!])\)|\(([^()]*)\)\.", statement.text)
    return statement.at(statement.start + 1, statement.start + inside.end(inside.lastindex or 1)) if inside else None
