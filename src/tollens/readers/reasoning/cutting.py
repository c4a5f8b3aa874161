"""Cutting a sentence into its moves: "Since A, B, so C" makes three claims."""

from typing import Final

from tollens.logic.span import Span
from tollens.readers.layout.clauses import has_verb
from tollens.readers.layout.wording import pattern
from tollens.readers.options import Options
from tollens.readers.reasoning.answers import ANNOUNCING, answer_in
from tollens.readers.reasoning.appeals import appeal_in
from tollens.readers.reasoning.claims import Claims
from tollens.readers.reasoning.definitions import definitions_in
from tollens.readers.reasoning.doubts import Doubts
from tollens.readers.reasoning.edges import Edges
from tollens.readers.reasoning.joints import Joints
from tollens.readers.reasoning.moves import FALSE, TRUE, UNPROVED, Act, Cue, Move
from tollens.readers.reasoning.phrases import (
    ARROW,
    ASIDE,
    ASSUMED,
    CASE,
    CHOOSING,
    CONTRADICTING,
    GIVING_REASON,
    JOINT,
    LINKING,
    MAKING,
    SOME_CASE,
    SUPPOSING,
)
from tollens.readers.reasoning.remarks import Remarks
from tollens.readers.reasoning.rewording import Rewording
from tollens.readers.reasoning.short_forms import in_full
from tollens.readers.reasoning.spans import (
    after,
    before,
    opening,
    outside_brackets,
    split,
    trimmed,
    unquoted,
    whole,
    within,
)
from tollens.readers.reasoning.sums import as_sum
from tollens.readers.reasoning.topic import Topic
from tollens.readers.reasoning.vocabulary import REFERENCE

_AFTER_SUPPOSITION: Final = r", then |, (?!(?:and|or|but|who|which)\b)|; |\s[-–—]+\s|—|: "
_AFTER_FRAME: Final = r"\s+that(?:\s*:)?\s+|,?\s+(?=[\"“])|(?:(?<=says)|(?<=states)|(?<=tells\sus)|(?<=gives\sus))\s+"
_GLOSSING: Final = r"""
    (?P<said>"[^"]+"|“[^”]+”) (?:just |simply )?(?:means|says|is equivalent to|is the same as|translates to|amounts to
      |can be (?:read|rewritten|restated|written) as)(?: saying)?(?: that)?
"""
_LOADING: Final = (
    r"\w+n't|fact that|right|why|surely|since|because|(?:now|given|knowing) that|so|(?<=,\s)(?:who|which)|(?<=\()\w+"
)
"""In a question that may assert something."""
_ONLY_REPORTING: Final = r"""
    (?:conclusion|statement|claim|argument|problem|question|hypothesis|goal) (?:says|states|is)(?<!conclusion\sis)
    |requir\w+|possibilit\w+|alternative|option|other|extra|additional|missing|hidden|implicit|unstated|converse
"""
"""In a frame that does not vouch for what follows it."""
_JUST_BECAUSE: Final = r"just because (?P<reason>[^,]+?),? (?:(?:it|that) )?does(?: not|n't) (?:mean|follow)(?: that)?"
_WITH: Final = r"with (?P<who>the \w+|\w+) (?P<state>(?:not )?[a-z]+),"
_CONDITION: Final = r"if (?P<condition>[^,]+?)(?:,? then |, )(?P<rest>.+)"
_MENTIONING: Final = r"(?:(?:the )?(?:claim|statement|hypothesis|proposition|option|choice)(?: \w)?|[abd-z])"
_AIMING: Final = rf"""
    (?:the )?(?:goal|question|query|task|target|aim|to (?:prove|show|check|determine)|want)
    |(?:{_MENTIONING}|(?:the )?conclusion) (?:to (?:test|check|evaluate|prove|verify)|in question)
    |(?:we|i) (?:want|need|are asked) to (?:show|prove|check|test|evaluate|determine|decide|know)
"""
_ENDING: Final = rf"(?:{ANNOUNCING}|(?:(?:final|overall|the) )*(?:conclusion|result|summary)|c)(?: is)?"
_PASSED_ON: Final = Cue.ENDS | Cue.INFERRED | Cue.MERGES | Cue.RETURNS


class Cutter:
    def __init__(self, topic: Topic, options: Options) -> None:
        self._topic, self._rewording = topic, Rewording(topic)
        self._edges, self._remarks = Edges(topic), Remarks(topic)
        self._joints = Joints(topic, self._edges, options)
        self._claims, self._doubts = Claims(topic, self._edges, self._rewording), Doubts(topic, self._rewording)

    def heading(self, span: Span) -> list[Move]:
        span = trimmed(span)
        is_sentence = opening(CASE, span) or outside_brackets(":", span) or span.text.endswith("?")
        return self.sentence(span) if is_sentence else self._label(span)

    def sentence(self, span: Span) -> list[Move]:
        """Never empty."""
        span = trimmed(span)
        if formula := self._formula(span):
            return formula
        if whole(ASSUMED, span):
            return [Move(Act.REMARKS, span, cues=Cue.ASSUMED)]
        if outside_brackets(r"^[(\[]_*[)\]]$", span):
            inside = trimmed(span.at(span.start + 1, span.end - 1))
            return [Move(Act.REMARKS, span)] if self._edges.cites(inside) else self.sentence(inside)
        rest, cues = self._edges.without_opening(span)
        is_appeal = cues & Cue.MERGES and within("same|agree", span)  # "Both cases give the same result"
        moves = self._opened(rest) if rest.text else [Move(Act.APPEALS if is_appeal else Act.REMARKS, span)]
        return _first_cued(_mentioned(moves) if cues & Cue.TENTATIVE else moves, cues)

    def supposition(self, span: Span, cues: Cue = Cue.NONE) -> list[Move]:
        """From what follows "Suppose", which may go on to a claim: "Assuming A, B"."""
        cut = None if opening(r"if|when|unless", span) else self._joints.first(span, _AFTER_SUPPOSITION)
        said = unquoted(self._edges.without_closing(before(span, cut.start) if cut else span)[0])
        if instead := within(r"instead$", said):
            said, cues = before(said, instead.start()), cues | Cue.INSTEAD
        wording = said.text if self._joints.is_formula(said) else None
        if arbitrary := whole(r"(\w) be (?:an arbitrary|any|an?) (.+)", said):
            wording = f"{arbitrary[1]} is a {arbitrary[2]}"
        if wording is None and has_verb(said):
            wording = in_full(self._rewording.supposed(self._rewording.plain(said.text)), self._topic)
        claims = _first_cued(self.sentence(after(span, cut.stop)), Cue.HEDGED) if cut else []
        if outside_brackets(ASIDE, said) and not self._joints.is_formula(said):
            return [Move(Act.CLAIMS, said, cues=Cue.HEADS), *claims]
        return [Move(Act.SUPPOSES, said, wording, cues=cues), *claims]

    def _opened(self, span: Span) -> list[Move]:
        if moves := self._formula(span) or self._answer(span):
            return moves
        if found := opening(SOME_CASE, span):
            return [
                Move(Act.SUPPOSES, before(span, found.end()), cues=Cue.CASE),
                *self.sentence(after(span, found.end())),
            ]
        if found := opening(CASE, span):
            return self._case(span, after(span, found.end()))
        if found := opening(SUPPOSING, span):
            said = after(span, found.end())
            cues = Cue.INSTEAD if within("instead|alternatively|other hand", span.at(*found.span())) else Cue.NONE
            cues |= Cue.ALSO if within("also|further|addition(?:ally)?", span.at(*found.span())) else Cue.NONE
            return self.supposition(before(said, said.end - said.text.endswith("?")) if said.text else span, cues)
        if turn := self._edges.turns_to(span):
            return [self._remarks.remark(turn[0]), *self.sentence(turn[1])]
        if found := opening(_GLOSSING, span):
            return self.sentence(span.at(*found.span("said"))) + self.sentence(after(span, found.end()))
        cut = definitions_in(span, self._topic) or self._labelled(span) or self._reasoned(span) or self._joined(span)
        return cut or self._clause(span)

    def _formula(self, span: Span) -> list[Move]:
        bare, cues = self._edges.without_closing(span)
        return [self._claims.formula(bare).cued(cues)] if self._joints.is_formula(bare) else []

    def _answer(self, span: Span) -> list[Move]:
        """Where the premises speak of claims or answers, "the claim is valid" is about those."""
        subject = opening(r"the(?: \w+)+? is", span)
        is_matter = subject and self._topic.shares_words_with(span.at(*subject.span()))
        if (expects := answer_in(span)) is not None and not is_matter:
            return [Move(Act.ANSWERS, span, span.text, expects)]
        found = opening(r"(?:yes|no|true|false)(?=,|\s*[—–]| -)|(?:yes|no)(?=:)", span)
        if found is None:
            return []
        answer, rest = self._answer(before(span, found.end()))[0], self.sentence(after(span, found.end()))
        is_doubting = answer.expects == FALSE and rest[0].expects not in (TRUE, FALSE)  # "No, we cannot tell"
        return [answer._replace(expects=UNPROVED) if is_doubting else answer, *rest]

    def _case(self, span: Span, rest: Span) -> list[Move]:
        rest = unquoted(trimmed(rest.at(rest.start + rest.text.startswith(("-", ".")), rest.end)))
        if bracketed := opening(r"\(([^()]+)\)", rest):
            tail = after(rest, bracketed.end())
            return self.supposition(rest.at(*bracketed.span(1)), Cue.CASE) + (self.sentence(tail) if tail.text else [])
        if found := opening(rf"{SUPPOSING}|if", rest):
            return self.supposition(after(rest, found.end()), Cue.CASE)
        if opening(r"is|leads|gives|fails|cannot|can't|holds|must|contradicts", rest):
            return self._clause(span)
        return self.supposition(rest, Cue.CASE) if rest.text else [Move(Act.SUPPOSES, span, cues=Cue.CASE)]

    def _labelled(self, span: Span) -> list[Move]:
        """What stands before a colon is a label, a frame, or a claim of its own."""
        colon = next(iter(outside_brackets(r":(?=\s)", span)), None)
        if colon is None or self._joints.first(label := before(span, colon.start)) or self._doubts.is_frame(label):
            return []
        rest = after(span, colon.stop)
        if whole(_AIMING, label) and not outside_brackets(ASIDE, rest):
            return [self._remarks.remark(span)._replace(act=Act.ASKS)]
        if whole(rf"{ANNOUNCING}(?: is)?", label) and self._is_open_answer(rest):
            return [Move(Act.ANSWERS, span, cues=Cue.ENDS)]
        if whole(r"assumption|supposition|suppose|assume", label):
            return self.supposition(rest)
        moves = self.sentence(rest)
        if opening("if", label) and not outside_brackets(",", label):
            return self.supposition(after(label, label.start + 2), Cue.CASE) + _first_cued(moves, Cue.HEDGED)
        first = self._label(label)
        is_plain = all(move.act is Act.REMARKS for move in first)
        if moves[0].act is Act.ANSWERS and not (is_plain and self._topic.talk_in(label)):
            return [Move(Act.CLAIMS, span)]  # "Trained: yes"
        if whole(_MENTIONING, label) or not (
            is_plain or (self._joints.stands(label) and self._topic.shares_words_with(label))
        ):
            moves = _mentioned(moves)
        return first + _first_cued(moves, first[0].cues & _PASSED_ON if is_plain else Cue.NONE)

    def _label(self, span: Span) -> list[Move]:
        rest, cues = self._edges.without_opening(span)
        if whole(_ENDING, rest):
            return [Move(Act.REMARKS, span, cues=cues | Cue.ENDS | Cue.INFERRED)]
        if opening(rf"{SUPPOSING}|{_GLOSSING}|{CHOOSING}", rest) or whole(CONTRADICTING, rest) or answer_in(rest):
            return self.sentence(span)
        if whole("assumptions?|suppositions?", rest):
            return [Move(Act.SUPPOSES, span)]
        if not rest.text or self._edges.cites(rest) or self._remarks.vouches(rest) or self._remarks.is_title(rest):
            return [self._remarks.title(span).cued(cues)]
        said = after(rest, why.end()) if (why := opening("why|how|showing that|proof that", rest)) else span
        return _mentioned(self.sentence(said))

    def _is_open_answer(self, span: Span) -> bool:
        """As a name or a number is."""
        return answer_in(span) is None and not opening("yes|no", span) and self._remarks.is_title(span)

    def _reasoned(self, span: Span) -> list[Move]:
        """ "Since A, B", or a reason that stands alone."""
        if (found := opening(_WITH, span)) and self._topic.is_individual(found["who"]):
            state = self._rewording.with_verb(found["who"], f"be {found['state']}")
            return [
                self._claims.worded(before(span, found.end()), state).cued(Cue.TENTATIVE),
                *self.sentence(after(span, found.end())),
            ]
        if found := opening(_JUST_BECAUSE, span):
            doubt = self._claims.worded(said := after(span, found.end()), None if within(ASIDE, said) else said.text)
            return [
                *_mentioned(self.sentence(span.at(*found.span("reason")))),
                doubt._replace(expects=UNPROVED).cued(Cue.TENTATIVE),
            ]
        if (found := opening(r"from ([^,]+),", span)) and all(
            map(self._formula, cited := split(span.at(*found.span(1)), " and "))
        ):
            return [move for one in cited for move in self._formula(one)] + self.sentence(after(span, found.end()))
        found = opening(GIVING_REASON, span)
        if found is None:
            return []
        rest = after(span, found.end())
        if comma := self._joints.end_of_reason(rest):
            main = self.sentence(after(rest, comma.stop))
            return self.sentence(before(rest, comma.start)) + _first_cued(main, Cue.INFERRED)
        return self.sentence(rest) if self._joints.stands(rest) and not opening("given", span) else []

    def _joined(self, span: Span) -> list[Move]:
        if (cuts := outside_brackets(JOINT, span)) and (rule := self._claims.shorthand(before(span, cuts[-1].start))):
            return [rule, *self.sentence(after(span, cuts[-1].stop))]
        if (cut := self._joints.in_list(span) or self._joints.first(span)) is None:
            return []
        left, right = before(span, cut.start), after(span, cut.stop)
        first = self.sentence(left)
        second = self.sentence(after(right, link.end()) if (link := opening(LINKING, right)) else right)
        if pattern(ARROW).search(span.source, cut.start, cut.stop):
            # An arrow is "so" or "if", and both need what follows it to hold if what stands before it does.
            condition = Move(Act.CONDITIONS, left, first[-1].wording)
            return [*_mentioned(first), condition, *_first_cued(second, Cue.CARRIES_ON)]
        is_denied = second[0].act is Act.ANSWERS and second[0].expects != TRUE and not second[0].cues
        if first[-1].is_checked and (is_denied or within(rf"(?:{SUPPOSING}) (?:so|this|it)(?:,|$)", right)):
            return [Move(Act.CLAIMS, span)]  # "Ann is a spy - false", "Ann is a spy - let us assume so"
        # "It would be wrong to say that A, so B" and "A, so B?" may only mention the inference.
        may_reach = first[-1].act is Act.ASKS or within(r"(?:wrong|mistake|fallacy|invalid) to", left)
        return _mentioned(first + second) if may_reach else first + second

    def _clause(self, span: Span) -> list[Move]:
        """Words with no joint among them."""
        if span.text.endswith("?"):
            is_loaded = within(_LOADING, span) and self._topic.shares_words_with(span)
            return [Move(Act.CLAIMS, span) if is_loaded else self._remarks.remark(span)._replace(act=Act.ASKS)]
        rest, cues = self._edges.without_closing(span)
        if doubt := self._doubts.read(self._edges.without_closing(span, keeps_sources=True)[0]):
            return [self._claims.worded(span, doubt.wording)._replace(expects=doubt.expects).cued(doubt.cues)]
        if not rest.text:
            return [Move(Act.REMARKS, span, cues=cues)]
        return _first_cued(self._bare(rest) if rest == span else self._opened(rest), cues)

    def _bare(self, span: Span) -> list[Move]:
        if (found := whole(CONTRADICTING, span)) and not self._topic.says(span.text):
            return self._contradiction(span, max(found.start("what"), found.start("with")))
        if formula := as_sum(span.text):
            return [Move(Act.CLAIMS, span, sums=(formula,))]
        for joint in outside_brackets(_AFTER_FRAME, span)[:2]:
            frame, said = before(span, joint.start), unquoted(after(span, joint.stop))
            if self._remarks.vouches(frame) and self._joints.stands(said):
                moves = _first_cued(self.sentence(said), self._cue_of_frame(frame))
                return _mentioned(moves) if within(_ONLY_REPORTING, frame) else moves
        if opening(rf"{ANNOUNCING} is", span) and self._is_open_answer(
            after(span, span.start + span.text.index(" is") + 3)
        ):
            return [Move(Act.ANSWERS, span, cues=Cue.ENDS)]
        if chosen := whole(CHOOSING, span):
            return [Move(Act.SUPPOSES, span, chosen["kind"] and f"there is a{chosen['kind']}", cues=Cue.ALSO)]
        if whole(MAKING, span):
            return [self._claims.stated(span)]
        if self._remarks.is_idle(span) or (opening("from|by", span) and self._edges.cites(span)):
            return [self._idle(span)]
        if (applies := appeal_in(span, self._topic)) is not None:
            return [self._remarks.remark(span)._replace(act=Act.APPEALS, expects=TRUE if applies else UNPROVED)]
        return self._with_aside(span) or self._statement(span)

    def _idle(self, span: Span) -> Move:
        if opening("this|that|which", span) and within("statement|conclusion|claim|question|hypothesis", span):
            return Move(Act.ANSWERS, span)
        is_aim = within("whether|if|that", span) and self._topic.shares_words_with(span)
        return self._remarks.remark(span)._replace(act=Act.ASKS if is_aim else Act.REMARKS)

    def _cue_of_frame(self, frame: Span) -> Cue:
        if self._rewording.is_counterfactual(frame.text):
            return Cue.HEDGED
        if within("told|given", frame):
            return Cue.INSISTS
        is_inferred = within(r"follows|conclu\w+|shown?|shows|prove[dns]?|establish\w*", frame)
        return Cue.INFERRED if is_inferred and not within(REFERENCE, frame) else Cue.NONE

    def _contradiction(self, span: Span, start_of_other: int) -> list[Move]:
        if start_of_other < 0 or self._edges.cites(other := after(span, start_of_other)):
            return [Move(Act.CONTRADICTS, span)]
        for joint in outside_brackets(rf"{_AFTER_FRAME}|\s(?=\()", other)[:1]:
            if self._edges.cites(before(other, joint.start)):
                said = self.sentence(unquoted(after(other, joint.stop)))
                return [Move(Act.CONTRADICTS, before(span, joint.start)), *said]
        return [Move(Act.CLAIMS, span)]

    def _with_aside(self, span: Span) -> list[Move]:
        """A claim in brackets at the end of another."""
        for aside in outside_brackets(r"(?<=\s)[(\[]_*[)\]]$", span):
            main, inside = before(span, aside.start), trimmed(span.at(aside.start + 1, aside.stop - 1))
            is_own = self._joints.stands(inside) and not (answer_in(inside) or opening(rf"if|{SUPPOSING}", inside))
            if is_own and self._joints.stands(main):
                return self.sentence(main) + self.sentence(inside)
        return []

    def _statement(self, span: Span) -> list[Move]:
        claim = self._claims.shorthand(span) or self._claims.stated(span)
        found = whole(_CONDITION, said := unquoted(span))
        if found is None:
            return [claim]
        condition = said.at(*found.span("condition"))
        if self._rewording.is_counterfactual(found["rest"]):
            return self.supposition(condition, Cue.TENTATIVE) + self._bare(said.at(*found.span("rest")))
        return [claim, Move(Act.CONDITIONS, condition, self._rewording.plain(condition.text))]


def _first_cued(moves: list[Move], cues: Cue) -> list[Move]:
    return [moves[0].cued(cues), *moves[1:]]


def _mentioned(moves: list[Move]) -> list[Move]:
    return [move.cued(Cue.TENTATIVE) for move in moves]
