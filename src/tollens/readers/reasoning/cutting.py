"""Cutting a sentence into its moves: "Since A, B, so C" makes three claims."""

from typing import Final

from tollens.logic.span import Span
from tollens.readers.formulas import looks_like_formula
from tollens.readers.layout.clauses import has_verb, is_auxiliary, looks_like_clause, may_be_finite
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.answers import ANNOUNCING, answer_in
from tollens.readers.reasoning.doubts import Doubts
from tollens.readers.reasoning.edges import Edges
from tollens.readers.reasoning.moves import TRUE, UNPROVED, Act, Cue, Move
from tollens.readers.reasoning.remarks import Remarks
from tollens.readers.reasoning.rewording import Rewording
from tollens.readers.reasoning.spans import after, before, opening, outside_brackets, trimmed, unquoted, whole, within
from tollens.readers.reasoning.sums import as_sum, last_amount, without_working
from tollens.readers.reasoning.topic import Topic, has_any, words_of
from tollens.readers.reasoning.vocabulary import REFERENCE, TELLING

_FOR_NOW: Final = r"""
    (?:,? (?:instead|also|further|now|first|next|additionally|alternatively|temporarily|hypothetically|on the other hand
      |(?:just )?for (?:a moment|the moment|now|this part|argument's sake|(?:the sake of |a )?(?:argument|contradiction)
        |reductio)|towards? (?:a )?contradiction|(?:to|on) the contrary|by way of contradiction|in addition))*,?
"""
_SUPPOSING: Final = rf"""
    (?:let(?:'s| us| me) |(?:we|i)(?:'ll| will| can)? )?(?:(?:now|first|also|instead|temporarily|just) )*
      (?:suppose|supposing|assume|assuming|imagine|pretend|hypothesi[sz]e|(?<=let's\s)say|what if|say(?= (?-i:[A-Z]|the )))
      {_FOR_NOW.strip()}(?: that)?
    |(?:for (?:the sake of )?(?:contradiction|argument),? )(?:suppose|assume)(?: that)?
    |(?:consider|take|in) the (?:case|scenario|possibility) (?:where|that|in which|when)
    |under the (?:assumption|supposition|hypothesis) that
"""
_CASE: Final = r"""
    (?:sub-?)?(?:case|option|scenario|possibility|branch|alternative) (?:\d+[a-z]?|[a-d]|i+|one|two|three)\b
    |(?:in )?(?:the )?(?:first|second|third|other) (?:case|possibility|option|scenario)(?=[,:]|$)
"""
_GIVING_REASON: Final = r"""
    (?:(?:this|that)(?: is|'s| follows| holds) )?(?:since|because(?! of))|given(?: the fact)? that|now that|seeing that
    |as(?! (?:for|an?|to|long|soon|well|such|per)\b)|(?:from|using|starting (?:from|with)|with|due to) the fact that
    |although|even though|knowing that|given(?= (?:the|all|every|no|he|she|it|they|(?-i:[A-Z]\w+)) )
"""
_JOINT: Final = r"""
    (?:,| [-–—]+|—)? (?:and )?(?=(?:so|therefore|thus|hence|consequently|which (?:in turn )?means|meaning|i\.e\.)\b)
    |(?<!just)(?<!only)(?<!not)(?<!merely)(?<!simply),? (?=(?:because|since|given that)\b)
    |, (?=(?:and|but|yet|while|whereas|as|although|though|even though|which|that is,|contradicting|contrary to|violating
      |a contradiction|contradiction|giving|nor|in which case)\b)| (?=but\b)
    |\s[-–—]+\s|—|\s*;\s*|\s*(?:→|⇒|⟹|[-=]>)\s*
"""
_CONTRADICTING: Final = r"""
    (?:(?:this|that|which|it)(?: result| conclusion| directly| would| clearly| also)* )?
      (?:directly )?(?:contradict(?:s|ing)?|conflict(?:s|ing)? with|violat(?:es?|ing)|clashes with
        |(?:is |be )?(?:contrary to|inconsistent with|in contradiction with))(?P<what> .+)?
    |(?:(?:this|that|which|it)(?: case| assumption| option| scenario| branch)?(?: is|'s| would be| gives(?: us)?| leads to
        | creates| yields| produces)|we(?: have|'ve| now have)?(?: reached| reach| get| arrived? at| have| derived?)?|giving)?
      \s*(?:(?:an? )?(?:direct |clear )?contradiction(?: with(?P<with> .+))?|impossible|absurd|⊥)
    |(?:the|our|this|that)(?: initial| original)? (?:assumption|supposition|case|option|scenario)
      (?: (?:is|was|must be|must have been) (?:false|wrong|incorrect|impossible|ruled out|eliminated|untenable)
        | fails| (?:cannot|can't) (?:hold|be true|be right)| leads to a contradiction)
    |(?:this|that|both|these) (?:cannot|can't)(?: both)? (?:be(?: true| right)?|hold|happen)
"""
_VOUCHED: Final = r"\s+that(?:\s*:)?\s+|,?\s+(?=[\"“])|(?<=says)\s+|(?<=states)\s+|(?<=tells\sus)\s+|(?<=gives\sus)\s+"
_CONDITION: Final = r"if (?P<condition>[^,]+?)(?:,? then |, )(?P<rest>.+)"
_QUANTIFIED: Final = r"if|when|whenever|unless|either|neither|it is (?:not|false)|not|whether|only if"
_MENTIONING: Final = r"(?:the )?(?:claim|statement|hypothesis|proposition)(?: to \w+| in question)?"
_GOAL_LABEL: Final = r"(?:the )?(?:goal|question|query|task|target|aim|to (?:prove|show|check|determine)|want|q)"
_ENDING_LABEL: Final = rf"{ANNOUNCING}|(?:(?:final|overall|the) )*(?:conclusion|result|summary)"
_DEEPEST: Final = 40


class Cutter:
    def __init__(self, topic: Topic) -> None:
        self._topic = topic
        self._rewording = Rewording(topic)
        self._edges, self._remarks, self._doubts = Edges(topic), Remarks(topic), Doubts(topic, self._rewording)

    def heading(self, span: Span) -> list[Move]:
        span = trimmed(span)
        if opening(_CASE, span) or outside_brackets(":", span) or span.text.endswith("?"):
            return self.sentence(span)
        return self._label(span)

    def sentence(self, span: Span) -> list[Move]:
        """Never empty."""
        span = trimmed(span)
        if span.text.startswith("(") and outside_brackets(r"^\(_*\)$", span):
            span = trimmed(span.at(span.start + 1, span.end - 1))
        if self._is_formula(span):
            return [Move(Act.CLAIMS, span, span.text)]
        if self._topic.individuals_in(span.text) == [span.text]:
            return [self._remark(span)]
        rest, cues = self._edges.without_opening(span)
        moves = self._opened(rest) if rest.text else [Move(Act.REMARKS, span)]
        return _first_cued(moves, cues)

    def supposition(self, span: Span, cues: Cue = Cue.NONE) -> list[Move]:
        """From what follows "Suppose", which may go on to a claim: "Assuming A, B"."""
        cut = self._first_joint(span, r", then |, (?!(?:and|or|but|who|which)\b)|; |\s[-–—]+\s|—|: ")
        said, rest = (before(span, cut.start), after(span, cut.stop)) if cut else (span, None)
        if opening(r"if|when|unless", said):
            said, rest = span, None
        said = unquoted(self._edges.without_closing(said)[0])
        said = before(said, found.start()) if (found := within(r"instead$|for contradiction$", said)) else said
        wording = self._rewording.supposed(self._rewording.plain(said.text)) if has_verb(said) else None
        wording = said.text if self._is_formula(said) else wording
        supposed = Move(Act.SUPPOSES, said, wording, cues=cues | (Cue.INSTEAD if found else Cue.NONE))
        return [supposed, *(_first_cued(self.sentence(rest), Cue.HEDGED) if rest else ())]

    def _opened(self, span: Span) -> list[Move]:
        if self._is_formula(span):
            return [Move(Act.CLAIMS, span, span.text)]
        if (expects := answer_in(span)) is not None:
            return [Move(Act.ANSWERS, span, span.text, expects)]
        if found := opening(r"(?:yes|no)(?=,|\s*[—–:]| -)", span):
            return [*self._opened(before(span, found.end())), *self.sentence(after(span, found.end()))]
        if found := opening(_CASE, span):
            return self._case(span, after(span, found.end()))
        if (found := opening(_SUPPOSING, span)) and (said := after(span, found.end())).text:
            cues = Cue.INSTEAD if within("instead|alternatively|other hand", span.at(*found.span())) else Cue.NONE
            cues |= Cue.ALSO if within("also|further|addition(?:ally)?", span.at(*found.span())) else Cue.NONE
            return self.supposition(before(said, said.end - said.text.endswith("?")), cues)
        if turn := self._edges.turns_to(span):
            return [self._remark(turn[0]), *self.sentence(turn[1])]
        return self._labelled(span) or self._reasoned(span) or self._joined(span) or self._clause(span)

    def _case(self, span: Span, rest: Span) -> list[Move]:
        rest = unquoted(trimmed(rest.at(rest.start + rest.text.startswith(("-", ".")), rest.end)))
        if bracketed := opening(r"\(([^()]+)\)", rest):
            tail = after(rest, bracketed.end())
            said = self.supposition(rest.at(*bracketed.span(1)), Cue.CASE)
            return [*said, *(self.sentence(tail) if tail.text else ())]
        if found := opening(rf"{_SUPPOSING}|if", rest):
            return self.supposition(after(rest, found.end()), Cue.CASE)
        if opening(r"is|leads|gives|fails|cannot|can't|holds|must|contradicts", rest):
            return self._clause(span)
        return self.supposition(rest, Cue.CASE) if rest.text else [Move(Act.SUPPOSES, span, cues=Cue.CASE)]

    def _labelled(self, span: Span) -> list[Move]:
        """What stands before a colon is a label, a frame, or a claim of its own."""
        colon = next(iter(outside_brackets(r":(?=\s)", span)), None)
        if colon is None or self._first_joint(before(span, colon.start), _JOINT) or self._doubts.read(span):
            return []
        label, rest = before(span, colon.start), after(span, colon.stop)
        if whole(_GOAL_LABEL, label) or (
            opening(r"(?:we|i) (?:want|need|are asked) to", label) and self._remarks.is_idle(label)
        ):
            return [self._remark(span)]
        if whole(rf"(?:{ANNOUNCING})(?: is)?", label) and answer_in(rest) is None and not self._states(rest):
            return [Move(Act.ANSWERS, span, cues=Cue.ENDS)]
        if whole(r"assumption|supposition|suppose|assume", label):
            return self.supposition(rest)
        if opening("if", label) and not outside_brackets(",", label):
            return self.supposition(after(label, label.start + 2), Cue.CASE) + _first_cued(
                self.sentence(rest), Cue.HEDGED
            )
        moves = self.sentence(rest)
        if whole(_MENTIONING, label):
            return [move.cued(Cue.TENTATIVE) for move in moves]
        first = self._label(label)
        cues = Cue.CITED if self._edges.cites(label) and not first[0].cues else Cue.NONE
        return first + _first_cued(moves, cues | first[0].cues & (Cue.ENDS | Cue.INFERRED | Cue.MERGES))

    def _label(self, span: Span) -> list[Move]:
        rest, cues = self._edges.without_opening(span)
        if whole(rf"(?:{_ENDING_LABEL})(?: is)?", rest):
            return [Move(Act.REMARKS, span, cues=cues | Cue.ENDS | Cue.INFERRED)]
        if opening(_SUPPOSING, rest) or whole(_CONTRADICTING, rest):
            return self.sentence(span)
        if not rest.text or self._edges.cites(rest) or self._vouches(rest) or self._remarks.is_title(rest):
            return [self._remark(span).cued(cues)]
        return [move.cued(Cue.TENTATIVE) for move in self.sentence(span)]

    def _reasoned(self, span: Span) -> list[Move]:
        """ "Since A, B", or a reason that stands alone."""
        found = opening(_GIVING_REASON, span)
        if found is None:
            return []
        rest = after(span, found.end())
        for comma in outside_brackets(r",\s(?!(?:and|or|but|who|which)\b)", rest):
            reason, main = before(rest, comma.start), after(rest, comma.stop)
            is_cut_short = within("if|when|whenever", reason) and not outside_brackets(r",|\bthen\b|\w if\b", reason)
            if self._stands(reason) and self._stands(main) and not is_cut_short:
                return self.sentence(reason) + _first_cued(self.sentence(main), Cue.INFERRED)
        return self.sentence(rest) if self._stands(rest) and not opening("as|given", span) else []

    def _joined(self, span: Span) -> list[Move]:
        cut = self._first_joint(span, _JOINT)
        if cut is None:
            return []
        left, right = before(span, cut.start), after(span, cut.stop)
        first = self.sentence(left)
        if which := opening(r"which(?= (?:is|are|exceeds|does|falls)\b)", right):
            if (amount := last_amount(left.text)) and (compared := self._compared(amount, right, which.end())):
                return first + compared
        link = opening(r"while|whereas|though|which(?: \w+)? (?:says|states|tells us)(?: that)?", right)
        second = self.sentence(after(right, link.end()) if link else right)
        if pattern(r"→|⇒|⟹|[-=]>").search(span.source, cut.start, cut.stop):
            # An arrow is "so" or "if", and both need what follows it to hold if what stands before it does.
            condition = Move(Act.CONDITIONS, left, first[-1].wording)
            return [*(move.cued(Cue.TENTATIVE) for move in first), condition, *_first_cued(second, Cue.CARRIES_ON)]
        if second[0].act is Act.ANSWERS and second[0].expects != TRUE and not second[0].cues and first[-1].is_checked:
            return [Move(Act.CLAIMS, span)]  # "Ann is a spy - false"
        return first + second

    def _compared(self, amount: str, relative: Span, start: int) -> list[Move]:
        cut = self._first_joint(relative, _JOINT)
        said = before(relative, cut.start) if cut else relative
        formula = as_sum(amount + said.source[start : said.end])
        if formula is None:
            return []
        return [Move(Act.CLAIMS, said, sums=(formula,)), *(self.sentence(after(relative, cut.stop)) if cut else ())]

    def _first_joint(self, span: Span, joints: str) -> range | None:
        """The first with a move on either side."""
        for joint in outside_brackets(joints, span)[:_DEEPEST]:
            left, right = before(span, joint.start), after(span, joint.stop)
            if not (left.text and right.text and self._stands(left)) or (
                is_auxiliary(words_of(left.text)[-1]) and joint.stop - joint.start == 1
            ):
                continue
            # "And" may go on inside a condition or a denial, and the reader knows how far those reach.
            is_open = within(r"if|unless|when|whenever|either|not the case|not true|false that", left)
            if opening("and|but|nor", right) and is_open and not self._starts_anew(left, right):
                continue
            if self._stands(right) or (opening("which", right) and last_amount(left.text)):
                return joint
        return None

    def _starts_anew(self, left: Span, right: Span) -> bool:
        rest, cues = self._edges.without_opening(right)
        is_whole = not opening("if|when|whenever", left) or outside_brackets(r",|\bthen\b", left)
        is_marked = cues or opening("but", right) or opening("if|since|because", rest) or rest.start > right.start + 4
        return bool(is_whole and (is_marked or (opening("and", right) and not opening(_QUANTIFIED, left))))

    def _stands(self, span: Span) -> bool:
        """Whether it can be a move of its own."""
        rest = self._edges.without_opening(span)[0]
        if link := opening(rf"{_GIVING_REASON}|while|whereas|though|which(?: \w+)? (?:says|states|tells us)", rest):
            rest = self._edges.without_opening(after(rest, link.end()))[0]
        if not rest.text:
            return False
        if self._edges.turns_to(rest):
            return True
        head = before(rest, cut[0].start) if (cut := outside_brackets(_JOINT, rest)) else rest
        is_special = whole(_CONTRADICTING, head) or opening(rf"{_SUPPOSING}|whether|nor \w+ (?:we|it)|let's", rest)
        if (
            is_special
            or answer_in(head)
            or as_sum(head.text)
            or self._is_formula(head)
            or self._remarks.appeal_in(head) is not None
        ):
            return True
        first = words_of(rest.text)[:1]
        starts_with_verb = rest.text[0].islower() and all(self._is_verb(word) for word in first)
        return not starts_with_verb and looks_like_clause(unquoted(head)) and not opening("who|which|not", rest)

    def _states(self, span: Span) -> bool:
        return not self._remarks.is_title(span)

    def _is_verb(self, word: str) -> bool:
        return is_auxiliary(word) or (
            may_be_finite(word) and word.endswith("s") and not self._topic.says(f"all {word}")
        )

    def _is_formula(self, span: Span) -> bool:
        text = span.text.strip("`")
        is_word = text.replace(" ", "").isalpha() and not self._topic.words.issuperset(set(words_of(text)) - {"not"})
        return (
            not is_word
            and as_sum(text) is None
            and looks_like_formula(text)
            and not (text.isalpha() and answer_in(span))
        )

    def _clause(self, span: Span) -> list[Move]:
        """Words with no joint among them."""
        if span.text.endswith("?"):
            return [self._remark(span)._replace(act=Act.ASKS)]
        if doubt := self._doubts.read(self._edges.without_closing(span)[0] if span.text[-1] in ")]" else span):
            return [self._claim(span, doubt.wording)._replace(expects=doubt.expects).cued(doubt.cues)]
        rest, cues = self._edges.without_closing(span)
        if not rest.text:
            return [Move(Act.REMARKS, span, cues=cues)]
        return _first_cued(self._bare(rest) if rest == span else self._opened(rest), cues)

    def _bare(self, span: Span) -> list[Move]:
        if found := whole(_CONTRADICTING, span):
            return self._contradiction(span, found.start("what") if found["what"] else found.start("with"))
        if formula := as_sum(span.text):
            return [Move(Act.CLAIMS, span, sums=(formula,))]
        for joint in outside_brackets(_VOUCHED, span)[:2]:
            frame, said = before(span, joint.start), unquoted(after(span, joint.stop))
            if self._vouches(frame) and self._stands(said):
                return _first_cued(self.sentence(said), self._cue_of_frame(frame))
        if self._remarks.is_idle(span):
            return [self._remark(span)]
        if (applies := self._remarks.appeal_in(span)) is not None:
            return [self._remark(span)._replace(act=Act.APPEALS, expects=TRUE if applies else UNPROVED)]
        if opening(rf"{ANNOUNCING} is", span) and not self._states(
            after(span, span.start + span.text.index(" is") + 3)
        ):
            return [Move(Act.ANSWERS, span, cues=Cue.ENDS)]
        return self._with_aside(span) or self._statement(span)

    def _vouches(self, frame: Span) -> bool:
        words = self._topic.talk_in(frame)
        is_aim = within(
            r"need|want|try|whether|ask\w*|check|test|verify|possible|may|think|let|will|only|how|why", frame
        )
        return bool(words and has_any(words, TELLING) and not is_aim)

    def _cue_of_frame(self, frame: Span) -> Cue:
        if self._rewording.is_counterfactual(frame.text):
            return Cue.HEDGED
        if within(REFERENCE, frame):
            return Cue.CITED
        return Cue.INFERRED if within(r"follows|conclude|shown?|shows|prove[dns]?|establish\w*", frame) else Cue.NONE

    def _contradiction(self, span: Span, start_of_other: int) -> list[Move]:
        if start_of_other < 0:
            return [Move(Act.CONTRADICTS, span)]
        other = after(span, start_of_other)
        if self._edges.cites(other):
            return [Move(Act.CONTRADICTS, span)]
        for joint in outside_brackets(_VOUCHED, other)[:1]:
            if self._edges.cites(before(other, joint.start)):
                said = self.sentence(unquoted(after(other, joint.stop)))
                return [Move(Act.CONTRADICTS, before(span, joint.start)), *said]
        return [Move(Act.CLAIMS, span)]

    def _with_aside(self, span: Span) -> list[Move]:
        """A claim in brackets at the end of another, or a citation in the middle."""
        for aside in outside_brackets(r"(?<=\s)[(\[]_*[)\]]", span):
            inside, rest = trimmed(span.at(aside.start + 1, aside.stop - 1)), after(span, aside.stop)
            if not rest.text and self._stands(inside) and self._stands(before(span, aside.start)):
                return self.sentence(before(span, aside.start)) + self.sentence(inside)
        return []

    def _statement(self, span: Span) -> list[Move]:
        said = unquoted(span)
        text = said.text
        for aside in reversed(outside_brackets(r"\s[(\[]_*[)\]]", said)):
            if self._edges.cites(trimmed(said.at(aside.start + 2, aside.stop - 1))):
                text = text[: aside.start - said.start] + text[aside.stop - said.start :]
        claim = self._claim(span, text).cued(Cue.NONE if said == span else Cue.TENTATIVE)
        found = whole(_CONDITION, said)
        if found is None:
            return [claim]
        condition = said.at(*found.span("condition"))
        if self._rewording.is_counterfactual(found["rest"]):
            return self.supposition(condition, Cue.TENTATIVE) + self._statement(said.at(*found.span("rest")))
        return [claim, Move(Act.CONDITIONS, condition, self._rewording.plain(condition.text))]

    def _claim(self, span: Span, text: str | None) -> Move:
        if text is None:
            return Move(Act.CLAIMS, span)
        cues = Cue.HEDGED if self._rewording.is_counterfactual(text) else Cue.NONE
        cues |= Cue.INFERRED if within("therefore|thus|hence", span) else Cue.NONE
        cues |= Cue.INSISTS if within("in fact|actually|really", span) else Cue.NONE
        text, sums = without_working(text)
        return Move(Act.CLAIMS, span, self._rewording.plain(text), cues=cues, sums=sums)

    def _remark(self, span: Span) -> Move:
        """It may bring in whom the next pronoun stands for."""
        named = self._topic.individuals_in(span.text)
        return Move(Act.REMARKS, span, f"{' and '.join(named[:3])} can wait" if named else None)


def _first_cued(moves: list[Move], cues: Cue) -> list[Move]:
    return [moves[0].cued(cues), *moves[1:]]
