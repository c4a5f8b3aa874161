"""What a single clause does: claim, doubt, find a contradiction, or only talk."""

from __future__ import annotations

from typing import Final

from tollens.logic.span import Span
from tollens.readers.reasoning.answers import ANNOUNCING, answer_in
from tollens.readers.reasoning.appeals import appeal_in
from tollens.readers.reasoning.kit import Kit
from tollens.readers.reasoning.labels import is_open_answer
from tollens.readers.reasoning.moves import TRUE, UNPROVED, Act, Cue, Move, first_cued, mentioned
from tollens.readers.reasoning.phrases import CHOOSING, CONTRADICTING, MAKING, SUPPOSING
from tollens.readers.reasoning.plans import sets_out_to_prove
from tollens.readers.reasoning.spans import after, before, opening, outside_brackets, trimmed, unquoted, whole, within
from tollens.readers.reasoning.sums import as_sum
from tollens.readers.reasoning.vocabulary import REFERENCE

_AFTER_FRAME: Final = r"\s+that(?:\s*:)?\s+|,?\s+(?=[\"“])|(?:(?<=says)|(?<=states)|(?<=tells\sus)|(?<=gives\sus))\s+"
_LOADING: Final = (
    r"\w+n't|fact that|right|why|surely|since|because|(?:now|given|knowing) that|so|(?<=,\s)(?:who|which)|(?<=\()\w+"
)
"""In a question that may assert something."""
_ONLY_REPORTING: Final = r"""
    (?:conclusion|statement|claim|argument|problem|question|hypothesis|goal) (?:says|states|is)(?<!conclusion\sis)
    |requir\w+|possibilit\w+|alternative|option|other|extra|additional|missing|hidden|implicit|unstated|converse
"""
"""In a frame that does not vouch for what follows it."""
_CONDITION: Final = r"if (?P<condition>[^,]+?)(?:,? then |, )(?P<rest>.+)"


def clause_moves(kit: Kit, span: Span) -> list[Move]:
    """Words with no joint among them."""
    if span.text.endswith("?"):
        is_loaded = within(_LOADING, span) and kit.topic.shares_words_with(span)
        return [Move(Act.CLAIMS, span) if is_loaded else kit.remarks.remark(span)._replace(act=Act.ASKS)]
    rest, cues = kit.edges.without_closing(span)
    if doubt := kit.doubts.read(kit.edges.without_closing(span, keeps_sources=True)[0]):
        return [kit.claims.worded(span, doubt.wording)._replace(expects=doubt.expects).cued(doubt.cues)]
    if not rest.text:
        return [Move(Act.REMARKS, span, cues=cues)]
    return first_cued(_bare(kit, rest) if rest == span else kit.sentence(rest), cues)


def _bare(kit: Kit, span: Span) -> list[Move]:
    if (found := whole(CONTRADICTING, span)) and not kit.topic.says(span.text):
        return _contradiction(kit, span, max(found.start("what"), found.start("with")))
    if formula := as_sum(span.text):
        return [Move(Act.CLAIMS, span, sums=(formula,))]
    for joint in outside_brackets(_AFTER_FRAME, span)[:2]:
        frame, said = before(span, joint.start), unquoted(after(span, joint.stop))
        if kit.remarks.vouches(frame) and not sets_out_to_prove(span) and kit.joints.stands(said):
            moves = first_cued(kit.sentence(said), _cue_of_frame(kit, frame))
            return mentioned(moves) if within(_ONLY_REPORTING, frame) else moves
    if (found := opening(rf"{ANNOUNCING} is", span)) and is_open_answer(kit, after(span, found.end())):
        return [Move(Act.ANSWERS, span, cues=Cue.ENDS)]
    if chosen := whole(CHOOSING, span):
        return [Move(Act.SUPPOSES, span, chosen["kind"] and f"there is a{chosen['kind']}", cues=Cue.ALSO)]
    if whole(MAKING, span):
        return [kit.claims.stated(span)]
    if kit.remarks.is_idle(span) or (opening("from|by", span) and kit.edges.cites(span)):
        return [_idle(kit, span)]
    if (applies := appeal_in(span, kit.topic)) is not None:
        return [kit.remarks.remark(span)._replace(act=Act.APPEALS, expects=TRUE if applies else UNPROVED)]
    return _with_aside(kit, span) or _statement(kit, span)


def _idle(kit: Kit, span: Span) -> Move:
    if opening("this|that|which", span) and within("statement|conclusion|claim|question|hypothesis", span):
        return Move(Act.ANSWERS, span)
    is_aim = within("whether|if|that", span) and kit.topic.shares_words_with(span)
    return kit.remarks.remark(span)._replace(act=Act.ASKS if is_aim else Act.REMARKS)


def _cue_of_frame(kit: Kit, frame: Span) -> Cue:
    if kit.rewording.is_counterfactual(frame.text):
        return Cue.HEDGED
    if within("told|given", frame):
        return Cue.INSISTS
    is_inferred = within(r"follows|conclu\w+|shown?|shows|prove[dns]?|establish\w*", frame)
    return Cue.INFERRED if is_inferred and not within(REFERENCE, frame) else Cue.NONE


def _contradiction(kit: Kit, span: Span, start_of_other: int) -> list[Move]:
    if start_of_other < 0 or kit.edges.cites(other := after(span, start_of_other)):
        return [Move(Act.CONTRADICTS, span)]
    for joint in outside_brackets(rf"{_AFTER_FRAME}|\s(?=\()", other)[:1]:
        if kit.edges.cites(before(other, joint.start)):
            said = kit.sentence(unquoted(after(other, joint.stop)))
            return [Move(Act.CONTRADICTS, before(span, joint.start)), *said]
    return [Move(Act.CLAIMS, span)]


def _with_aside(kit: Kit, span: Span) -> list[Move]:
    """A claim in brackets at the end of another."""
    for aside in outside_brackets(r"(?<=\s)[(\[]_*[)\]]$", span):
        main, inside = before(span, aside.start), trimmed(span.at(aside.start + 1, aside.stop - 1))
        is_own = kit.joints.stands(inside) and not (answer_in(inside) or opening(rf"if|{SUPPOSING}", inside))
        if is_own and kit.joints.stands(main):
            return kit.sentence(main) + kit.sentence(inside)
    return []


def _statement(kit: Kit, span: Span) -> list[Move]:
    claim = kit.claims.shorthand(span) or kit.claims.stated(span)
    found = whole(_CONDITION, said := unquoted(span))
    if found is None:
        return [claim]
    condition = said.at(*found.span("condition"))
    if kit.rewording.is_counterfactual(found["rest"]):
        return kit.supposition(condition, Cue.TENTATIVE) + _bare(kit, said.at(*found.span("rest")))
    return [claim, Move(Act.CONDITIONS, condition, kit.rewording.plain(condition.text))]
