"""Cutting a sentence into its moves: "Since A, B, so C" makes three claims."""

from __future__ import annotations

from typing import Final

from tollens.logic.span import Span
from tollens.readers.layout.clauses import has_verb
from tollens.readers.layout.wording import pattern
from tollens.readers.options import Options
from tollens.readers.reasoning.answers import answer_in
from tollens.readers.reasoning.claims import Claims
from tollens.readers.reasoning.clauses import clause_moves
from tollens.readers.reasoning.definitions import definitions_in
from tollens.readers.reasoning.doubts import Doubts
from tollens.readers.reasoning.edges import Edges
from tollens.readers.reasoning.joints import Joints
from tollens.readers.reasoning.kit import Kit
from tollens.readers.reasoning.labels import label_moves, labelled
from tollens.readers.reasoning.moves import FALSE, TRUE, UNPROVED, Act, Cue, Move, first_cued, mentioned
from tollens.readers.reasoning.phrases import (
    ARROW,
    ASIDE,
    ASSUMED,
    CASE,
    GIVING_REASON,
    GLOSSING,
    JOINT,
    LINKING,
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
from tollens.readers.reasoning.topic import Topic

_AFTER_SUPPOSITION: Final = r", then |, (?!(?:and|or|but|who|which)\b)|; |\s[-–—]+\s|—|: "
_JUST_BECAUSE: Final = r"just because (?P<reason>[^,]+?),? (?:(?:it|that) )?does(?: not|n't) (?:mean|follow)(?: that)?"
_WITH: Final = r"with (?P<who>the \w+|\w+) (?P<state>(?:not )?[a-z]+),"


class Cutter:
    def __init__(self, topic: Topic, options: Options) -> None:
        self._topic, self._rewording = topic, Rewording(topic)
        self._edges, self._remarks = Edges(topic), Remarks(topic)
        self._joints = Joints(topic, self._edges, options)
        self._claims, doubts = Claims(topic, self._edges, self._rewording), Doubts(topic, self._rewording)
        readers = self._rewording, self._edges, self._remarks, self._joints, self._claims, doubts
        self._kit = Kit(topic, *readers, self.sentence, self.supposition)

    def heading(self, span: Span) -> list[Move]:
        span = trimmed(span)
        is_sentence = opening(CASE, span) or outside_brackets(":", span) or span.text.endswith("?")
        return self.sentence(span) if is_sentence else label_moves(self._kit, span)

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
        return first_cued(mentioned(moves) if cues & Cue.TENTATIVE else moves, cues)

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
        claims = first_cued(self.sentence(after(span, cut.stop)), Cue.HEDGED) if cut else []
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
        if found := opening(GLOSSING, span):
            return self.sentence(span.at(*found.span("said"))) + self.sentence(after(span, found.end()))
        cut = (
            definitions_in(span, self._topic) or labelled(self._kit, span) or self._reasoned(span) or self._joined(span)
        )
        return cut or clause_moves(self._kit, span)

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
            return clause_moves(self._kit, span)
        return self.supposition(rest, Cue.CASE) if rest.text else [Move(Act.SUPPOSES, span, cues=Cue.CASE)]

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
                *mentioned(self.sentence(span.at(*found.span("reason")))),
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
            return self.sentence(before(rest, comma.start)) + first_cued(main, Cue.INFERRED)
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
            return [*mentioned(first), condition, *first_cued(second, Cue.CARRIES_ON)]
        is_denied = second[0].act is Act.ANSWERS and second[0].expects != TRUE and not second[0].cues
        if first[-1].is_checked and (is_denied or within(rf"(?:{SUPPOSING}) (?:so|this|it)(?:,|$)", right)):
            return [Move(Act.CLAIMS, span)]  # "Ann is a spy - false", "Ann is a spy - let us assume so"
        # "It would be wrong to say that A, so B" and "A, so B?" may only mention the inference.
        may_reach = first[-1].act is Act.ASKS or within(r"(?:wrong|mistake|fallacy|invalid) to", left)
        return mentioned(first + second) if may_reach else first + second
