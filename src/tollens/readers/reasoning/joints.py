"""Where a sentence comes apart into clauses that each make a move."""

from __future__ import annotations

from typing import Final

from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.formulas import looks_like_formula, parse_draft
from tollens.readers.layout.clauses import has_verb, is_auxiliary, may_be_finite, starts_with_subject
from tollens.readers.layout.wording import pattern
from tollens.readers.options import Options
from tollens.readers.reasoning.answers import answer_in
from tollens.readers.reasoning.appeals import appeal_in
from tollens.readers.reasoning.edges import Edges
from tollens.readers.reasoning.phrases import (
    ARROW,
    COMPARING,
    CONTRADICTING,
    GIVING_REASON,
    JOINT,
    LINKING,
    MAKING,
    SUPPOSING,
)
from tollens.readers.reasoning.spans import after, before, opening, outside_brackets, unquoted, whole, within
from tollens.readers.reasoning.sums import as_sum
from tollens.readers.reasoning.topic import Topic, words_of

_REACHING: Final = r"if|unless|when|whenever|either|not the case|not true|false that"
"""Words whose reach may go on past "and"."""
_OTHER_SUBJECTS: Final = (
    r"any|at (?:least|most)|exactly|not (?:all|every\w*)|one|such|there's|whatever|\d+|being|as an?"
)
_ASKING: Final = r"is|are|does|do|did|can|must|what|who|which|how"
_CONNECTIVES: Final = frozenset({"and", "or", "not", "iff", "xor", "implies"})
_SPECIAL: Final = rf"{SUPPOSING}|{MAKING}|whether|n(?:or|either) \w+ (?:we|it)|let's"


class Joints:
    def __init__(self, topic: Topic, edges: Edges, options: Options) -> None:
        self._topic, self._edges, self._options = topic, edges, options

    def first(self, span: Span, joints: str = JOINT) -> range | None:
        """The first with a move on either side."""
        for joint in outside_brackets(joints, span):
            left, right = before(span, joint.start), after(span, joint.stop)
            is_inside_verb = len(joint) == 1 and all(map(is_auxiliary, words_of(left.text)[-1:]))  # "is therefore"
            is_strong = span.source[joint.start] == "," and opening("so|therefore|thus|hence", right) and has_verb(left)
            if is_inside_verb or not (right.text and (is_strong or self.stands(left))):
                continue
            if opening("and|but|nor", right) and within(_REACHING, left) and not self._starts_anew(left, right):
                continue
            if opening(r"if|unless|provided|assuming|supposing", right) and not outside_brackets(r",|\bthen\b", right):
                continue
            if self.stands(right) or (opening("which", right) and not within(_REACHING, left)):
                return joint
        return None

    def in_list(self, span: Span) -> range | None:
        """The first comma of "A, B, and C", where each is a simple clause about an individual."""
        commas = outside_brackets(r",\s", span)
        if len(commas) < 2 or not outside_brackets(r", and ", span):
            return None
        items = before(span, commas[0].start), span.at(commas[0].stop, commas[1].start)
        are_simple = all(
            self._topic.opens_with_individual(one.text) and has_verb(one) and not within(_REACHING, one)
            for one in items
        )
        return commas[0] if are_simple else None

    def end_of_reason(self, span: Span) -> range | None:
        """The comma in what follows "Since"."""
        for comma in outside_brackets(r",\s(?!(?:and|or|but|who|which)\b)", span):
            reason, main = before(span, comma.start), after(span, comma.stop)
            is_cut_short = within("if|when|whenever", reason) and not outside_brackets(r",|\bthen\b|\w if\b", reason)
            if self.stands(reason) and self.stands(main) and not is_cut_short:
                return comma
        return None

    def stands(self, span: Span) -> bool:
        """Whether it starts with something that can be a move of its own."""
        rest = self._edges.without_opening(span)[0]
        if link := opening(rf"{GIVING_REASON}|{LINKING}", rest):
            rest = self._edges.without_opening(after(rest, link.end()))[0]
        if not rest.text:
            return False
        head = before(rest, cut[0].start) if (cut := outside_brackets(JOINT, rest)) else rest
        if (
            (opening(_ASKING, rest) and rest.text.endswith("?"))
            or self._edges.turns_to(rest)
            or whole(CONTRADICTING, head)
            or opening(_SPECIAL, rest)
            or pattern(COMPARING).match(rest.text)
        ):
            return True
        if answer_in(head) or as_sum(head.text) or self.is_formula(head) or appeal_in(head, self._topic) is not None:
            return True
        if cut and whole(ARROW, Span.whole(rest.source[cut[0].start : cut[0].stop].strip())):
            return True
        return self.is_clause(unquoted(rest if cut and len(cut[0]) == 1 else head))

    def is_clause(self, span: Span) -> bool:
        first, second = [*words_of(span.text), "", ""][:2]
        is_verb = span.text[:1].islower() and may_be_finite(first) and first.endswith("s") and not is_auxiliary(second)
        if is_auxiliary(first) or (is_verb and not self._topic.says(f"all {first}")):
            return False
        has_subject = starts_with_subject(span) or opening(_OTHER_SUBJECTS, span) or self._topic.has(first)
        return bool(has_subject) and (has_verb(span) or has_verb(Span.whole(self._topic.without_names(span.text))))

    def is_formula(self, span: Span) -> bool:
        """Words that happen to parse as one count only where the premises are formulas too."""
        text = span.text.strip("`")
        if self._options.syntax == "english" or text == "⊥" or as_sum(text) or not looks_like_formula(text):
            return False
        atoms = [word for word in words_of(text) if len(word) > 1 and word.isalpha() and word not in _CONNECTIVES]
        if atoms and "(" not in text and not (self._topic.has_formulas and self._topic.words.issuperset(atoms)):
            return False
        try:
            parse_draft(Span.whole(text), self._options.limits)
        except Refusal:
            return False
        return not (text.isalpha() and answer_in(span))

    def _starts_anew(self, left: Span, right: Span) -> bool:
        """Whether what follows "and" is outside the condition or the denial before it."""
        rest, cues = self._edges.without_opening(right)
        is_whole = not opening("if|when|whenever", left) or outside_brackets(r",|\bthen\b", left)
        is_marked = cues or opening("but", right) or opening("if|since|because", rest) or rest.start > right.start + 4
        reaches_on = opening(r"if|when|whenever|unless|either|it is (?:not|false)|only if", left)
        return bool(is_whole and (is_marked or (opening("and", right) and not reaches_on)))
