"""Which statements a text concludes. A plain marker decides first, then a reason, then a hint in the last sentence."""

from __future__ import annotations

import re
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.formulas import split_sequent
from tollens.readers.layout import hints, leads
from tollens.readers.layout.bare_rules import is_plain_rule
from tollens.readers.layout.clauses import content_stems, has_verb, looks_like_clause
from tollens.readers.layout.doubts import HEADS
from tollens.readers.layout.emoji import before_any_face
from tollens.readers.layout.lines import is_rule
from tollens.readers.layout.markers import (
    after_conclusion_marker,
    after_opening_answer,
    after_reason_marker,
    announces_conclusion,
    asks_if_valid,
    asks_what_follows,
    is_question,
    without_frames,
    without_lead_in,
)
from tollens.readers.layout.questions import is_about_the_talk, lists_verdicts, only_opens, without_either_answer
from tollens.readers.layout.reasons import (
    each_reason,
    split_at_bare_so,
    split_at_granting,
    split_at_question,
    split_at_reason,
    split_at_therefore,
)
from tollens.readers.layout.topics import names_the_working
from tollens.readers.options import Options

_THESIS: Final = regex(
    r"(?i)conclu|answer|verdict|upshot|takeaway|bottom|assess|argue|contend|submit|claim|goal|theorem|resolved|whether"
)
_TAG: Final = regex(
    r"(?:\s+(?:yeah|eh|huh|innit)|,\s+(?:eh|huh|innit))\?$|,\s+(?:right|correct|yes|yeah|no|ok|okay|agreed|(?:is|are|was|were|do|does|did|has|have|wo|ca)n['’]t"
    r" (?:it|he|she|they|we|you|there))\?$"
)
_YES: Final = regex(
    r"(?i)(?:a(?:nswer)?: )?(?:(?:in short[,:] |so,? )?yes|i think so(?:,? but i['’]m not sure)?"
    r"|(?:yes, )?(?:he|she|it|they|we|you|i) (?:is|are|was|do|does|did|can|will))[.!]*"
)
_WHY: Final = regex(r"(?i)#* ?(?:here(?: is|['’]s) why|because|for these reasons)[.:]?")
_RULE_NAME: Final = r"(?:modus \w+|M[PT]|(?:\w+ )?syllogism|contraposition|(?:universal )?instantiation)"
_LINES: Final = r"P?\d\d?(?:(?:, ?|,? and | & )P?\d\d?)"
_JUSTIFIED: Final = regex(
    rf"(?i)[(\[](?:(?:from|by) (?:lines? |premises? )?{_LINES}*(?:,? (?:by )?{_RULE_NAME})?"
    rf"|{_LINES}*,? (?:by )?{_RULE_NAME}|(?:by )?{_RULE_NAME}(?:,? (?:on |from )?{_LINES}*)?)[)\]]\.?"
)
"""As after a line of a proof. A bare "[1, 2]" may cite a source."""
_GIVES_GROUNDS: Final = regex(
    r"(?i)\W*(?:why(?: is that)?\?|how (?:so|do (?:i|we) know(?: this| that)?)\?"
    r"|here(?: is|['’]s) (?:the|my) (?:logic|reasoning)[.:])[\W\d]*"
)
_FOR_REASONS: Final = regex(r",? for (?:two|three|several|the following|these) reasons[.:]$")
_MOST_COMPARED: Final = 200
_WIDE: Final = regex(
    r"(?i)n['’]t\b|\b(?:not|no|never|nobody|none|nothing|cannot|neither|only|few|or|who|which|that|all|every\w*|any\w*"
    r"|each|some\w*|must|may|might|can|should|would|say\w*|said|think\w*|thought|believ\w+|claim\w*)\b"
)
"""Words that a trailing "because" may fall under: "Bo did not leave because he was angry"."""


class Part(NamedTuple):
    span: Span
    is_concluded: bool = False


def parts_of(sentences: list[Span], options: Options) -> list[Part]:
    """The last that is concluded is the conclusion, and any others are steps. Raises Refusal."""
    parts = _without_own_answer(_marked_parts(_without_choices(sentences), options))
    parts = _with_answer_first_read(_without_idle_questions(parts))
    if options.syntax != "formula":
        parts = _with_bare_so_read(parts)
    if not any(part.is_concluded for part in parts):
        parts = _reasoned_parts(parts, options)
    if not any(part.is_concluded for part in parts) and options.syntax != "formula":
        parts = _with_last_hint_read(parts)
        parts = parts if any(part.is_concluded for part in parts) else _with_first_hint_read(parts)
    if not any(part.is_concluded for part in parts):
        return parts
    return _with_reasons_stated(_with_working_read(_with_opening_read(_without_tags(parts)), options), options)


def is_divider(sentence: Span) -> bool:
    """Whether it is a rule with a blank line above it, as between the parts of a document."""
    return is_rule(sentence.text) and sentence.source[: sentence.start].replace(" ", "").endswith("\n\n")


def claim_in(sentence: Span) -> Span | None:
    """What a sentence marks as its conclusion, which is nothing where it only announces one."""
    if sentence.doubt:
        return sentence.at(sentence.end, sentence.end) if announces_conclusion(sentence.text) else None
    return after_conclusion_marker(sentence)


def _without_choices(sentences: list[Span]) -> list[Span]:
    """Those of "A) Yes B) No" after the question."""
    for at in range(len(sentences) - 2, max(0, len(sentences) - 6), -1):
        if is_question(sentences[at].text):
            tail = sentences[at].source[sentences[at].end : sentences[-1].end]
            return sentences[: at + 1] if lists_verdicts(tail) else sentences
    return sentences


def _marked_parts(sentences: list[Span], options: Options) -> list[Part]:
    parts: list[Part] = []
    announced: Span | None = None  # a marker that stands alone, before its conclusion
    for sentence in sentences:
        if not announced and is_plain_rule(sentence):
            parts.append(Part(sentence))
            continue
        if asks_if_valid(sentence) and (parts or len(sentences) > 2):
            continue
        if parts and asks_what_follows(sentence):
            announced = None if sentence is sentences[-1] else sentence
            continue
        if sentence is sentences[-1] and parts and parts[-1].is_concluded and _YES.fullmatch(sentence.text):
            continue
        if parts and _JUSTIFIED.fullmatch(sentence.text) and has_verb(parts[-1].span):
            parts[-1] = parts[-1]._replace(is_concluded=True)
            continue
        if is_divider(sentence) and any(part.is_concluded for part in parts):
            continue
        is_label = sentence.text == "C." and sentence is sentences[-2:][0] and "P1." in sentence.source
        claim = sentence.at(sentence.end, sentence.end) if is_label or is_rule(sentence.text) else claim_in(sentence)
        if claim and not claim.text:
            announced = sentence
        elif sentence.doubt:
            parts.append(Part(sentence, bool(announced) or _has_conclusion(sentence)))
            announced = None
        elif claim or announced:
            parts += _concluding(claim or without_frames(sentence), options)
            announced = None
        elif options.syntax != "english" and (sequent := split_sequent(sentence)):
            parts += [*map(Part, sequent[0]), *([Part(sequent[1], True)] if sequent[1].text else [])]
            announced = None if sequent[1].text else sentence
        elif sentence is sentences[-1] and (granted := split_at_granting(sentence)):
            parts += _in_order(*granted)
        elif inferred := split_at_therefore(sentence):
            claim = without_lead_in(inferred[1])
            claim = without_frames(claim) if claim.end < sentence.end else claim  # "I take it that Bo sings, then"
            parts += [*map(Part, inferred[0]), *_concluding(claim, options, bool(inferred[0]))]
        elif asked := split_at_question(sentence):
            parts += [Part(asked[0]), Part(asked[1], True)]
        elif is_question(sentence.text) and not _TAG.search(sentence.text):
            parts += _concluding(without_lead_in(sentence), options)
        else:
            parts.append(Part(sentence))
    if announced and parts and is_question(announced.text):  # "... Tom is tall. True or false?"
        parts[-1] = parts[-1]._replace(is_concluded=True)
    elif announced:
        raise Refusal(Reason.NOT_AN_ARGUMENT, "No conclusion follows this.", announced, "State the conclusion.")
    return parts


def _concluding(claim: Span, options: Options, may_go_on: bool = True) -> list[Part]:
    """A marked claim may bring its own reason, or lead on to another: "So P, which means Q"."""
    parts: list[Part] = []
    while may_go_on and len(parts) < 20 and (further := split_at_therefore(claim)) and further[0]:
        parts.append(Part(further[0][0], True))
        claim = further[1]
    claim = before_any_face(claim) or claim
    if claim.text.rstrip(".!?").lower().endswith((" i guess", ", i think", ", i suppose", ", i take it")):
        claim = hints.without_guess(claim)
    if is_question(claim.text):
        claim = without_either_answer(claim)
    reasoned = split_at_reason(claim, options)
    if reasoned is None or (is_question(claim.text) and not is_question(reasoned[1].text)):
        return [*parts, Part(claim, True)]
    return [*parts, *_in_order(*reasoned)]


def _has_conclusion(sentence: Span) -> bool:
    """Whether a statement in doubt holds the conclusion, in which case no switch may leave it out."""
    lines = (Span.whole(line.strip()) for line in sentence.text.splitlines())
    return any(after_conclusion_marker(line) or split_at_therefore(line) or is_question(line.text) for line in lines)


def _with_answer_first_read(parts: list[Part]) -> list[Part]:
    """In "Yes, Bo sings. Here is why: ...", the premises come after the conclusion."""
    if len(parts) < 3 or parts[0].span.doubt:
        return parts
    heading = parts[1].span
    is_why = _WHY.fullmatch(heading.text)
    is_working = heading.doubt and heading.doubt.problem in HEADS and names_the_working(heading.text.lstrip("# "))
    if not (is_why or (is_working and parts[0].is_concluded)):
        return parts
    claim, later = without_frames(parts[0].span), [part.span for part in parts[2:] if part.is_concluded]
    if later:
        return parts[2:] if _wording(later[-1]) == _wording(claim) else parts
    return [Part(claim, True), Part(after_reason_marker(parts[2].span) or parts[2].span), *parts[3:]]


def _with_bare_so_read(parts: list[Part]) -> list[Part]:
    """After a marked conclusion it is left alone, since it would take that one's place."""
    last = max((at for at, part in enumerate(parts) if part.is_concluded and at), default=len(parts))
    found: list[Part] = []
    for at, part in enumerate(parts):
        halves = None if part.span.doubt or at > last or is_plain_rule(part.span) else split_at_bare_so(part.span)
        is_purpose = halves and len(parts) == 1 and re.search(r"\b(?:can|could|may|might|would)\s", halves[1].text)
        found += [part._replace(span=halves[0]), Part(halves[1], True)] if halves and not is_purpose else [part]
    return found


def _reasoned_parts(parts: list[Part], options: Options) -> list[Part]:
    """With no marked conclusion, the statement that is given a reason is the conclusion."""
    found: list[Part] = []
    for part in parts:
        if part.span.doubt or (found and found[-1].span.doubt and after_reason_marker(part.span)):
            found.append(part)
        elif reasoned := split_at_reason(without_lead_in(part.span), options):
            found += _in_order(*reasoned)
        elif found and (reason := after_reason_marker(part.span)):
            found[-1:] = [Part(without_frames(without_lead_in(found[-1].span)), True), Part(reason)]
        else:
            found.append(part)
    # Of several, the last is the conclusion only where the text ends on it: "Since P, Q. Since Q, R."
    return found if sum(part.is_concluded for part in found) == 1 or (found and found[-1].is_concluded) else parts


def _with_last_hint_read(parts: list[Part]) -> list[Part]:
    """ "Clearly, Bo is in", "Bo must have left", "Bo is in, right?"."""
    if not parts or (last := parts[-1].span).doubt or " " not in last.text:
        return parts
    if len(parts) > 2 and leads.foresees(parts[-2].span.text):
        return [*parts[:-2], Part(without_frames(last), True)]
    claim = hints.claim_in_last(last, [part.span for part in parts[:-1]]) if len(parts) > 1 else None
    if claim := claim or (last if _TAG.search(last.text) else None):
        return [*parts[:-1], Part(claim, True)]
    halves = hints.split_at_making(last)
    return [*parts[:-1], Part(halves[0]), Part(halves[1], True)] if halves else parts


def _with_first_hint_read(parts: list[Part]) -> list[Part]:
    """ "Yes, Bo sings.", "Bo sings. Why?", "Bo sings, for two reasons."."""
    if len(parts) < 2 or (first := parts[0].span).doubt:
        return parts
    # In running text, "Yes," may only concede a premise.
    claim = after_opening_answer(first) if len(parts) == 2 or _is_set_apart(first) else None
    if tail := _FOR_REASONS.search(first.text):
        claim = first.at(first.start, first.start + tail.start())
    elif _GIVES_GROUNDS.fullmatch(first.source, first.end, min(parts[1].span.start, first.end + 80)):
        claim = claim or first
    return [Part(without_frames(claim), True), *parts[1:]] if claim else parts


def _without_own_answer(parts: list[Part]) -> list[Part]:
    """In "Does Bo sing? Yes. All vets sing, and Bo is a vet", the question is what is checked."""
    if len(parts) < 3 or not (is_question(parts[0].span.text) and _YES.fullmatch(parts[1].span.text)):
        return parts
    rest = [part.span for part in parts[2:]]
    goes_on = any(part.is_concluded for part in parts[2:]) or hints.claim_in_last(rest[-1], [parts[0].span, *rest[:-1]])
    return parts if goes_on or (len(rest) > 1 and not _is_set_apart(parts[1].span)) else [parts[0], *parts[2:]]


def _is_set_apart(statement: Span) -> bool:
    return statement.source[statement.end : statement.end + 4].lstrip("* ").startswith("\n")


def _without_idle_questions(parts: list[Part]) -> list[Part]:
    """After the conclusion, "Where am I going wrong?" may not take its place. Raises Refusal."""
    while len(parts) > 2 and is_question((last := parts[-1].span).text) and not last.doubt:
        if not any(part.is_concluded for part in parts[1:-1]):
            break
        is_idle = is_about_the_talk(last, [part.span for part in parts[-_MOST_COMPARED:-1]])
        if is_idle is None:
            advice = "Leave it out, or leave out the conclusion before it."
            raise Refusal(Reason.UNREADABLE, "This question may be the one to check, or only talk.", last, advice)
        if not is_idle:
            break
        parts = parts[:-1]
    return parts


def _without_tags(parts: list[Part]) -> list[Part]:
    """ "Bo sings, doesn't he?" says that he does."""
    tags = (None if part.span.doubt else _TAG.search(part.span.text) for part in parts)
    return [
        part._replace(span=part.span.at(part.span.start, part.span.start + tag.start())) if tag else part
        for part, tag in zip(parts, tags, strict=True)
    ]


def _with_opening_read(parts: list[Part]) -> list[Part]:
    """An opening "so" concludes nothing. A thesis or a question that the conclusion repeats is no premise."""
    *earlier, last = (at for at, part in enumerate(parts) if part.is_concluded)
    conclusion, dropped = parts[last].span, set()
    for at in earlier[:3]:
        span = parts[at].span
        if span.doubt:
            continue
        if is_question(span.text):
            others = [part.span for part in parts if part.span != span]
            is_idle = not is_question(conclusion.text) and _only_asks(span, conclusion, others)
            dropped |= {at} if is_idle or (at == 0 and only_opens(span, others[:_MOST_COMPARED])) else set()
        elif at == 0 and _THESIS.search(span.source, max(0, span.start - 60), span.start):
            dropped |= {at} if _wording(span) == _wording(conclusion) else set()
        elif at == 0:
            parts = [Part(span), *parts[1:]]
    return [part for at, part in enumerate(parts) if at not in dropped]


def _with_working_read(parts: list[Part], options: Options) -> list[Part]:
    """Between the premises and the conclusion, each statement under "Reasoning" is a step."""
    last = max(at for at, part in enumerate(parts) if part.is_concluded)
    found: list[Part] = []
    reach = 0
    for part in parts[:last]:
        span, doubt = part.span, part.span.doubt
        if doubt and doubt.problem in HEADS and names_the_working(span.text.lstrip("# ")):
            reach = max(reach, doubt.reach or len(span.source))
        elif span.start < reach and not doubt:
            found += [Part(one.span, True) for one in _concluding(without_lead_in(span), options)]
        else:
            found.append(part)
    return found + parts[last:]


def _wording(span: Span) -> list[str]:
    return span.text.lower().rstrip(".!").split()


def _only_asks(question: Span, conclusion: Span, others: list[Span]) -> bool:
    """Whether the conclusion answers it, or it is about something else. "Isn't Bo a vet?" may assert."""
    if re.search(r"(?i)n['’]t\b|\b(?:not|never|ever|really|why|how|that|this so)\b", question.text):
        return False
    asked = content_stems(question.text)
    if asked and asked <= content_stems(conclusion.text):
        return question.start < others[0].start or others[-1] == conclusion
    is_open = (
        re.match(r"(?i)(?:who|what(?! if| would)|which|where)\b", question.text) and question.start < others[0].start
    )
    return bool(is_open and asked) and asked.isdisjoint(content_stems(" ".join(one.text for one in others[:200])))


def _with_reasons_stated(parts: list[Part], options: Options) -> list[Part]:
    """Among the premises, "Q because P" states both, and "since P, Q" is a step."""
    last = max(at for at, part in enumerate(parts) if part.is_concluded)
    conclusion = parts[last].span
    # Where the conclusion is about a cause too, "because" is content.
    may_state_cause = "because" not in conclusion.source[conclusion.start : conclusion.end + 12]
    found: list[Part] = []
    for at, part in enumerate(parts):
        span = part.span
        if part.is_concluded or span.doubt or " " not in span.text or is_plain_rule(span):
            found.append(part)
            continue
        span = without_lead_in(span)
        reasoned = split_at_reason(span, options) if re.search(r"(?i)\b(?:because|since)\b", span.text) else None
        if reasoned and all(map(looks_like_clause, reasoned)) and may_state_cause and _states_both(span, *reasoned):
            is_step = at < last and reasoned[0].start < reasoned[1].start and span.text[:5].lower() == "since"
            found += [Part(one.span, one.is_concluded and is_step) for one in _in_order(*reasoned)]
        elif at and not reasoned and (at > last or parts[at - 1].is_concluded):
            found.append(Part(after_reason_marker(span) or part.span))
        else:
            found.append(part)
    return found


def _states_both(sentence: Span, reason: Span, claim: Span) -> bool:
    joint = sentence.source[min(reason.end, claim.end) : max(reason.start, claim.start)]
    if reason.start < claim.start:
        return sentence.text.lower().startswith(("since", "because"))
    if re.search(r"(?i)\b(?:if|unless|when|whenever|whether|either)\b", claim.text) or re.search(
        r"\bor\b", reason.text
    ):
        return False
    return "because" in joint and ("," in joint or not _WIDE.search(claim.text))


def _in_order(reason: Span, claim: Span) -> list[Part]:
    return sorted([*map(Part, each_reason(reason)), Part(claim, True)], key=lambda part: part.span.start)
