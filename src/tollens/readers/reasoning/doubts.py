"""Claims about what follows: "we cannot conclude that S", "whether S is unknown", "we can rule out that S"."""

from __future__ import annotations

from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Verdict
from tollens.readers.layout.clauses import looks_like_clause
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.moves import FALSE, OPEN, POSSIBLE, TRUE, UNPROVED, Cue
from tollens.readers.reasoning.phrases import ASIDE
from tollens.readers.reasoning.rewording import Rewording
from tollens.readers.reasoning.spans import after, before, outside_brackets, unquoted, whole, within
from tollens.readers.reasoning.topic import Topic, has_any
from tollens.readers.reasoning.vocabulary import DENYING, FALLACY, KNOWING, REFERENCE, TELLING

_FRAMING: Final = (
    DENYING
    | KNOWING
    | frozenset(
        {"could", "would", "should", "allow", "let", "permit", "enable", "any", "anything", "either", "alone", "yet"}
        | {"certainty", "sufficient", "false", "itself", "themselves", "own", "might", "anywhere"}
        | {
            "disprove",
            "refute",
            "entitle",
            "nowhere",
            "solely",
            "merely",
            "conclusively",
            "definitively",
            "confidence",
            "valid",
            "necessary",
        }
    )
)
_EXCLUDING: Final = r"rule[ds]? out|exclude[ds]?|eliminated?"
_TURNING_AROUND: Final = r"""
    help|(?<!nor\s)(?:disprove|refute)\w*|need\w*|more|further|other|extra|no (?!way|information|evidence|basis|ground
      |reason|premise|rule|one|proof
      |guarantee)\w+
"""
"""As in "we need no further evidence to conclude"."""
_PARTLY: Final = rf"""
    alone|yet|directly|explicitly|immediately|solely|merely|just|only|itself|own|so far|this|that|{REFERENCE}
      |rule(?! out)
    |says|tells|tell us|(?:do(?:es)?(?: not|n't)|never) (?:say|tell)
    |told|given|stated?|states|mention\w*|specif\w+|information about
    |assume|silent|unstated|evidence|nowhere
"""
"""What is not stated, or does not follow from some of the premises, may still follow."""
_CONNECTOR: Final = (
    r"(?:,? (?:as to|about|on|of|regarding))? (?:whether(?: or not)?|if) |(?<!from)(?<!this) that |\s*:\s+"
)
_VERB_THEN_CLAUSE: Final = (
    r"\b(?:conclude|infer|deduce|says?|assume|mean|know|imply|prove|claim|guarantee|sure|certain) "
)
_TAIL: Final = r",? (?=(?:from|based|with|for|on|using|given|just|solely|here|yet|either|one way|at)\b)"
_NAMED: Final = r"(?:the (?:statement|claim|conclusion|hypothesis|proposition|assertion|conditional)(?: that)?,? )"
_PREDICATE: Final = r",? (?=(?:is|does|doesn't|cannot|can't|can|remains|must|follows|holds|would|stays)\b)"
_FALLACIOUS: Final = rf"(?:to (?:conclude|infer|say)|concluding|inferring|assuming|saying) that (?P<said>.+?){FALLACY}"
_DENIAL: Final = r"it(?: is|'s) (?:impossible|not possible)|it (?:cannot|can't) be(?: true| the case)?"
_JUDGEMENTS: Final = (
    (r"(?:is|must be)(?: therefore| also| indeed)? (?:true|correct|proved|proven|entailed|valid)|holds|follows", TRUE),
    (
        r"(?:is|must be)(?: therefore| also)? (?:false|not true|impossible|refuted|ruled out)|(?:cannot|can't) be true",
        FALSE,
    ),
    (r"(?:is|remains)(?: therefore)? (?:unknown|uncertain|undetermined)|(?:cannot|can't) be determined", OPEN),
)


class Doubt(NamedTuple):
    wording: str | None
    expects: frozenset[Verdict]
    cues: Cue = Cue.NONE


class Doubts:
    def __init__(self, topic: Topic, rewording: Rewording) -> None:
        self._topic, self._rewording = topic, rewording

    def read(self, span: Span) -> Doubt | None:
        if found := whole(_FALLACIOUS, span):
            return Doubt(unquoted(span.at(*found.span("said"))).text, UNPROVED, Cue.TENTATIVE)
        return self._framed(span) or self._judged(span) or self._hedged(span)

    def is_frame(self, words: Span) -> bool:
        return self._force(words, is_whether=False) is not None

    def _framed(self, span: Span) -> Doubt | None:
        """The frame comes first."""
        for joint in [*outside_brackets(_CONNECTOR, span)[:2], *outside_brackets(_VERB_THEN_CLAUSE, span)[:1]]:
            connector = span.source[joint.start : joint.stop]
            is_bare = bool(pattern(_VERB_THEN_CLAUSE).fullmatch(connector))
            frame, rest = before(span, joint.stop if is_bare else joint.start), after(span, joint.stop)
            expects = self._force(frame, is_whether=bool(pattern(r"\b(?:whether|if)\b").search(connector)))
            if expects and (looks_like_clause(unquoted(rest)) or not is_bare) and not within(r"about \w+$", frame):
                return self._doubt(frame, rest, expects)
        return None

    def _judged(self, span: Span) -> Doubt | None:
        """The statement comes first, in quotation marks or after "whether" or "the claim that"."""
        head = pattern(rf"(?P<whether>whether(?: or not)? )|{_NAMED}|(?=[\"“])|that ").match(
            span.source, span.start, span.end
        )
        if head is None:
            return None
        for joint in outside_brackets(_PREDICATE, span):
            said, frame = before(after(span, head.end()), joint.start), after(span, joint.stop)
            if joint.start <= head.end() or not looks_like_clause(unquoted(said)):
                continue
            judged = (expects for words, expects in _JUDGEMENTS if whole(words, frame) and not head["whether"])
            if expects := next(judged, None) or self._force(frame, is_whether=bool(head["whether"])):
                return self._doubt(frame, said, expects)
        return None

    def _hedged(self, span: Span) -> Doubt | None:
        """The doubt is a modal or an adverb inside the statement."""
        text = " ".join(span.text.split())
        if found := pattern(r"not ((?:all|every).+?) (?:(is|are) )?(?:necessarily|automatically) (.+)").fullmatch(text):
            return Doubt(" ".join(filter(None, found.groups())), UNPROVED)
        if pattern(r"not (?:all|every).* (?:ha(?:s|ve) to|must|need)\b").match(text) and not self._rewording.has_duties:
            return Doubt(text.partition(" ")[2], UNPROVED)
        if outside_brackets(rf"{ASIDE}|\band\b", span) or pattern(
            r"(?:if|no|not|nobody|nothing|only|we|you|one|this|that|it \w+ be tempting|some\w*)\b"
        ).match(text):
            return None
        if found := pattern(r"(.+?) (may|might|could) or \2(?: not|n't) (.+)").fullmatch(text):
            return Doubt(self._rewording.with_verb(found[1], found[3]), OPEN)
        if found := pattern(
            r"(.+? (?:is|are|does|do|did|was|were|has|have))(?: not|n't) (?:necessarily|automatically) (.+)"
        ).fullmatch(text):
            return Doubt(f"{found[1]} {found[2]}", UNPROVED)
        if found := pattern(r"(.+?) (?:is|are)( not|n't)? (?:guaranteed|certain|known|bound) to (.+)").fullmatch(text):
            return Doubt(self._rewording.with_verb(found[1], found[3]), UNPROVED if found[2] else TRUE)
        found = pattern(r"(.+?) (may|might|could)(?: still| well| also)?( not)? (.+)").fullmatch(text)
        is_leave = found and found[2] != "might" and not self._topic.words.isdisjoint({"may", "can", "cannot", "could"})
        if found is None or is_leave or found[2] in self._topic.words or (found[2] == "could" and found[3]):
            return None
        # "It could be red or blue" says that each is possible, and "she may enter" can give leave.
        if pattern(r"\bor\b").search(found[4]) or (found[2] == "may" and not found[4].startswith(("be ", "have "))):
            return None
        return Doubt(self._rewording.with_verb(found[1], found[4]), UNPROVED if found[3] else POSSIBLE, Cue.TENTATIVE)

    def _force(self, frame: Span, is_whether: bool) -> frozenset[Verdict] | None:
        """The verdicts that a frame allows. None if it is no such frame."""
        words = self._topic.talk_in(frame, _FRAMING)
        if not words or within(_TURNING_AROUND, frame):
            return None
        denials = sum(word in DENYING or word in ("false", "nowhere", "lacks", "lacking") for word in words)
        if within(r"neither (?:prove|confirm|establish)s? nor (?:disprove|refute|deny|rule)s?", frame):
            return OPEN
        if denials > 1:
            return None
        if within(_EXCLUDING, frame):
            return None if is_whether else POSSIBLE if denials else FALSE
        if denials and has_any(words, KNOWING - {"true"}) and not within("know for a fact", frame):
            return OPEN if is_whether else UNPROVED
        if is_whether:
            return None
        if denials:
            return FALSE if whole(_DENIAL, frame) else None
        is_possible = within(r"possible|could be|might be|may be|possibility", frame)
        return (
            POSSIBLE if is_possible and not has_any(words, TELLING - {"case", "true"}) and "only" not in words else None
        )

    def _doubt(self, frame: Span, said: Span, expects: frozenset[Verdict]) -> Doubt:
        is_partial = bool(within(_PARTLY, frame)) and expects not in (TRUE, FALSE)
        for joint in outside_brackets(_TAIL, said):
            tail = after(said, joint.stop)
            if self._topic.talk_in(tail, _FRAMING - DENYING) and looks_like_clause(unquoted(before(said, joint.start))):
                said, is_partial = before(said, joint.start), is_partial or bool(within(_PARTLY, tail))
                break
        wording = pattern(r",? or not$").sub("", unquoted(said).text)
        # "Whether it is red or blue" asks which, and "that A or that B" doubts each.
        is_choice = pattern(r"\b(?:n?or|and)\b" if expects == OPEN else r"\bn?or (?:that|whether)\b").search(wording)
        has_aside = expects != TRUE and outside_brackets(ASIDE, unquoted(said))
        return Doubt(None if is_choice or has_aside else wording, expects, Cue.TENTATIVE if is_partial else Cue.NONE)
