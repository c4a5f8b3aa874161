"""One sentence that holds both a premise and its conclusion: "P, so Q", "Q because P", "since P, Q"."""

from __future__ import annotations

import re
from itertools import islice
from typing import Final

from tollens.logic.limits import Limits
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.words import analyses
from tollens.readers.formulas import looks_like_formula
from tollens.readers.layout.clauses import (
    has_verb,
    is_auxiliary,
    is_mostly,
    looks_like_clause,
    may_be_finite,
    reads,
    starts_with_subject,
    words_in,
)
from tollens.readers.layout.emoji import EMOJI
from tollens.readers.layout.markers import after_conclusion_marker, without_frames
from tollens.readers.layout.wording import pattern
from tollens.readers.options import Options

_AUXILIARY: Final = r"\b(?:is|are|was|were|am|must|can|cannot|will|does|do|did|has|have|may|should)\b"
_THEREFORE: Final = regex(
    rf"(?:\s(?:{EMOJI}|[☀☔🌞]\ufe0f?)\s+|"
    r"[,:—–]\s*|\s--?\s+|\.{3}\s*|…\s*|(?<=[a-z]{3})\s(?:[-=]>|→)\s+(?=\w+ \w+ \w))"
    r"(?P<marked>(?<![,:—–-]\s)So(?= )|(?:and )?(?:so|therefore|thus|hence|ergo|consequently|accordingly"
    r"|it follows|we (?:can )?conclude|as a result)|(?:all of |from )?which(?= )|meaning|and (?:this|that)(?=[ '’]))\b"
    r"|\s(?P<bare>(?:and )?(?:therefore|thus(?! far)|hence|ergo|consequently|accordingly)|which(?= means )"
    r"|and (?:this|that)(?= means |(?: is|['’]s) why ))\b"
)
_THEN: Final = regex(r",\s+then(?:,\s|[.!]*$)")
_INFERRING_ASIDE: Final = regex(
    r", (?:it follows|(?:we|I|one)(?: may| can| must)? (?:conclude|infer|deduce)"
    r"|in consequence|as a (?:result|consequence))"
    r"(?:, |[.!]*$)"
)
_BARE_SO: Final = regex(r"(?<![,\s])\s+(?=(?:and )?so,?\s)")
_BEFORE_OTHER_SO: Final = regex(
    r"\b(?:do|does|did|done|doing|(?:think|say|hope|believe|seem|suppose)s?|said|thought|if|even|not|or|and|is|are|was"
    r"|were|be|just|only|ok|okay|yeah|more|less)$"
)
_CONDITION: Final = regex(r"(?i)\b(?:if|when|whenever|unless)\b")
_SINCE: Final = (
    r"(?:given|seeing|considering|now) that|seeing as(?: how)?|inasmuch as|in (?:view|light) of the fact that"
)
_FRONTED_REASON: Final = regex(rf"(?:since|because(?! of)|{_SINCE}|(?P<weak>as))\s+", re.IGNORECASE)
_TRAILING_REASON: Final = regex(
    r"(?:,\s*|\s[-–—]\s+|(?<!not)(?<!only)(?<!just)(?<!ever)\s+)"
    r"(?:because(?! of)|since|cuz|coz|bc|'cause|seeing as(?: how)?)\s+"
    rf"|,\s*(?:{_SINCE}|(?P<weak>as|for))\s+|(?:[,:]|\s[-–—])\s*after all,?\s+(?=\w)"
)
_GRANTING: Final = (
    r"(?:assuming|granting|granted|supposing|accepting|(?:bearing|keeping) in mind)(?: too| also| further)? that"
)
_FURTHER_REASON: Final = regex(rf",?\sand\s(?:since|because(?! of)|{_SINCE}|{_GRANTING})\s+")
_BEFORE_QUESTION: Final = regex(rf"(?:\s[-–]\s|\s?—\s?)(?={_AUXILIARY})")
_MOST_TRIED: Final = 20


def split_at_therefore(sentence: Span) -> tuple[list[Span], Span] | None:
    """The premise, if there is one, and the conclusion. In "Tom is therefore tall", all of it is the conclusion."""
    for match in islice(_THEREFORE.finditer(sentence.source, sentence.start, sentence.end), _MOST_TRIED):
        if found := _split_at(match, sentence):
            return [reason for before in found[0] for reason in _without_since(before)], found[1]
    return _marked_by_then(sentence)


def _without_since(before: Span) -> list[Span]:
    """In "Since P and since Q, it follows that R", the premises are P and Q."""
    opening = _FRONTED_REASON.match(before.source, before.start, before.end)
    if opening is None or opening["weak"]:
        return [before]
    return each_reason(before.at(opening.end(), before.end))


def each_reason(reasons: Span) -> list[Span]:
    """Those in "P, and since Q"."""
    joints = list(_FURTHER_REASON.finditer(reasons.source, reasons.start, reasons.end))
    starts, ends = [reasons.start, *(one.end() for one in joints)], [*(one.start() for one in joints), reasons.end]
    return [reasons.at(start, end) for start, end in zip(starts, ends, strict=True)]


def _split_at(match: re.Match[str], sentence: Span) -> tuple[list[Span], Span] | None:
    word = match["marked"] or match["bare"]
    before = sentence.at(sentence.start, match.start()).stripped()
    after = sentence.at(match.end() - len(word), sentence.end)
    claim = after_conclusion_marker(after)
    if match["marked"] and re.fullmatch(r"(?:therefore|thus|hence)[.!]*", after.text):
        return [], before  # "Bo sings, therefore."
    if not claim or not claim.text.strip(".!"):
        return None
    if re.match(_AUXILIARY, claim.text) and word.endswith("so") and not claim.text.endswith("?"):
        # "Ann sings, and so does Joe", but "it is not here, so must be there"
        return ([before], claim) if re.match(r"(?:must|cannot) (?:be|have)\b", claim.text) else None
    if re.search(r"which|meaning|this|that", word):
        # "If it rains, which means that the road is wet, ..." concludes nothing.
        are_clauses = all(has_verb(half) or _is_formula(half) for half in (before, claim))
        return ([before], claim) if are_clauses and not _CONDITION.match(before.text) else None
    if word.startswith("and"):
        # "If it rains, the road is wet and hence slippery" concludes nothing.
        has_subject = re.search(rf"\S\s+{_AUXILIARY}", claim.text) or not claim.text[0].islower()
        is_rule = _CONDITION.search(before.text) and not match["marked"]
        return (
            ([before], claim) if (has_subject or match["marked"] or looks_like_clause(claim)) and not is_rule else None
        )
    if word != "so" and _is_inside_clause(before, claim, match):
        return [], sentence
    if word == "accordingly" and not looks_like_clause(claim):
        return None  # "Bo acts accordingly in court"
    return [before], claim


def _is_formula(span: Span) -> bool:
    text = span.text.rstrip(".?")
    return (len(text) == 1 and text != "I") or (not text.isalpha() and looks_like_formula(text))


def _is_inside_clause(before: Span, claim: Span, match: re.Match[str]) -> bool:
    """Whether "therefore" stands between the parts of one clause, and not between two."""
    if re.search(_AUXILIARY + "$", before.text) or re.match(_AUXILIARY + "(?!.*[?]$)", claim.text):
        return True
    if _is_formula(before) or _is_formula(claim) or claim.text.endswith("?"):
        return False
    if " " not in before.text + claim.text:  # "Bo therefore sings", but "rain therefore wet"
        return bool(match["bare"] and re.fullmatch(r"[a-z]+(?:s|ed)\.?", claim.text))
    left, right = words_in(before), words_in(claim)
    if not (left and right):
        return False
    if is_auxiliary(left[-1]) or is_auxiliary(right[0]) or re.search(r"'(?:s|re|m|ve|ll|d)$", left[-1]):
        return True
    if len(left) > 1 and is_auxiliary(left[-2]) and (left[-1] in ("not", "also") or left[-1].endswith("ly")):
        return not looks_like_clause(claim)
    is_set_off = match[0].startswith(",") and match.string.startswith(",", match.end())
    if match["marked"] and not is_set_off:
        return False
    if _CONDITION.match(before.text) and "," not in before.text and is_set_off and "then" not in left:
        return not reads(before, Limits())
    is_phrase = is_mostly(left[-1], "noun") and not any(is_auxiliary(one) or is_mostly(one, "verb") for one in left)
    if not has_verb(before) or (is_phrase and left[0].lower() == "the" and may_be_finite(right[0])):
        return not looks_like_clause(claim) or may_be_finite(right[0])
    if not (may_be_finite(right[0]) or is_mostly(right[0], "adverb") or right[0] in ("never", "always")):
        return is_set_off and not has_verb(claim) and not reads(claim, Limits())
    return not reads(before, Limits()) or not (starts_with_subject(claim) and reads(claim, Limits()))


def _marked_by_then(sentence: Span) -> tuple[list[Span], Span] | None:
    """ "The cook, then, is guilty" and "It was the cook, then", but not the "then" of a condition or a story."""
    match = _THEN.search(*sentence[:3]) or _INFERRING_ASIDE.search(*sentence[:3])
    if match is None:
        return None
    before, after = sentence.at(sentence.start, match.start()), sentence.at(match.end(), sentence.end)
    if not after.text:
        return ([], before) if before.text else None
    is_between_clauses = has_verb(before) and not is_auxiliary(before.text.split()[-1]) and looks_like_clause(after)
    return None if is_between_clauses or _CONDITION.search(before.text) else ([], sentence)


def split_at_bare_so(sentence: Span) -> tuple[Span, Span] | None:
    """As in "ines is a friend so she's a climber". It may also state a purpose, so any other marker comes first."""
    for match in islice(_BARE_SO.finditer(sentence.source, sentence.start, sentence.end), _MOST_TRIED):
        before = sentence.at(sentence.start, match.start())
        claim = after_conclusion_marker(sentence.at(match.end(), sentence.end))
        if not claim or not has_verb(before) or (_CONDITION.match(before.text) and "," in claim.text):
            continue
        if looks_like_clause(claim) and not _BEFORE_OTHER_SO.search(before.text[-20:]):
            return before, claim
    return None


def split_at_question(sentence: Span) -> tuple[Span, Span] | None:
    """As in "Bo is a vet - does he sing?"."""
    joint = _BEFORE_QUESTION.search(sentence.source, sentence.start, sentence.end) if sentence.text[-1] == "?" else None
    if joint is None:
        return None
    before, question = sentence.at(sentence.start, joint.start()), sentence.at(joint.end(), sentence.end)
    is_stated = looks_like_clause(before) and not _CONDITION.match(before.text) and len(words_in(question)) > 2
    return (before, question) if is_stated else None


def split_at_reason(sentence: Span, options: Options) -> tuple[Span, Span] | None:
    """The reason, and the claim that it is given for."""
    source, start, end = sentence[:3]
    if opening := _FRONTED_REASON.match(source, start, end):
        commas = islice(re.compile(r",\s*(?!\s|(?:and|or|but|nor)\b)").finditer(source, start, end), _MOST_TRIED)
        splits = [(sentence.at(opening.end(), comma.start()), sentence.at(comma.end(), end)) for comma in commas]
        splits = [(reason, without_frames(claim)) for reason, claim in splits]
        splits = [pair for pair in splits if all(half.text for half in pair)]
        if len(splits) > 1 or opening["weak"]:
            splits = [pair for pair in splits if all(_is_clause(half, options) for half in pair)]
            # In "since P, we conclude, therefore, that Q", several commas lead to one claim.
            splits = splits[:1] if len({claim for _, claim in splits}) == 1 else splits
        splits = [pair for pair in splits if not (opening["weak"] and _lacks_its_clause(pair[0]))]
        if len(splits) != 1 or (opening[0].lower().startswith("since") and _is_time(*splits[0])):
            return None
        return splits[0]
    for joint in islice(_TRAILING_REASON.finditer(source, start, end), _MOST_TRIED):
        claim, reason = sentence.at(start, joint.start()), sentence.at(joint.end(), end)
        if joint["weak"] and _lacks_its_clause(reason):
            continue
        if joint["weak"] and not (looks_like_clause(reason) and reads(reason, options.limits)):
            continue
        is_time = joint[0].strip() == "since" and re.search(r"\b(?:has|have|had|ever)\b", claim.text)
        return None if is_time or ("since" in joint[0] and _is_time(reason, claim)) else (reason, claim)
    return None


def split_at_granting(sentence: Span) -> tuple[Span, Span] | None:
    """ "Granting that P, we conclude that Q". With no such frame it is only a conditional."""
    opening = pattern(_GRANTING, r"\s+").match(*sentence[:3])
    for comma in islice(re.compile(r",\s+").finditer(*sentence[:3]), _MOST_TRIED) if opening else ():
        rest = sentence.at(comma.end(), sentence.end)
        claim = None if rest.text.startswith(("and", "then")) else after_conclusion_marker(rest)
        if opening and claim and claim.text:
            return sentence.at(opening.end(), comma.start()), claim
    return None


def _lacks_its_clause(reason: Span) -> bool:
    """As after "as" in "Bo sings, as Al does" and "as Al claimed"."""
    last = "".join(words_in(reason)[-1:])
    lemmas = (one.lexeme.lemma for one in analyses(last) if one.lexeme.pos == "verb")
    return is_auxiliary(last) or (is_mostly(last, "verb") and any(lemma in Mark.ATTITUDE for lemma in lemmas))


def _is_clause(span: Span, options: Options) -> bool:
    return span.text.endswith("?") or (reads(span, options.limits) and (len(span.text) < 3 or " " in span.text))


def _is_time(reason: Span, claim: Span) -> bool:
    """ "Since Monday" and "since the flood" give no reason."""
    is_phrase = not (
        _is_formula(reason) or " " not in reason.text + claim.text or has_verb(reason) or reads(reason, Limits())
    )
    return is_phrase and not _is_formula(claim) and " " in claim.text
