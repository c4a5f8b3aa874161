"""The gate: which statements of a text are premises, and which one is the conclusion."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Final, NamedTuple

from tollens.logic.formula import Formula
from tollens.logic.limits import Limits
from tollens.logic.span import Doubt, Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.tokens import CODE
from tollens.readers.exchange.formats import refuse_for_prove
from tollens.readers.formulas import (
    looks_like_formula,
    parse_draft,
    parse_rule,
    split_at_slash,
    split_formulas,
    split_sequent,
)
from tollens.readers.layout.disguise import QUOTED_NAME, might_be_markdown
from tollens.readers.layout.lines import is_rule
from tollens.readers.layout.markers import (
    after_conclusion_marker,
    after_reason_marker,
    announces_conclusion,
    asks_if_valid,
    is_question,
    without_lead_in,
)
from tollens.readers.layout.page import Page
from tollens.readers.layout.prover9 import lists_in
from tollens.readers.layout.reasons import split_at_reason, split_at_therefore
from tollens.readers.layout.signs import with_signs_read
from tollens.readers.layout.statements import layout_refusal, statements_on
from tollens.readers.options import Options

_HOW_TO_CONCLUDE: Final = 'Start the conclusion with "Therefore" or "So", or ask a yes/no question.'
_NEEDS_CUTTING: Final = re.compile(r"[.,;:?!\n\r∴]|^[\W\d](?<![~¬(∀∃])|^\w+\)")
_LOGIC_IN_CODE: Final = re.compile(r"[¬∧∨⊕→↔⇒⇔∀∃]|[-=]>|\s(?:&&?|\|\|?|and|or|[!=<>]?=)\s|^`[~!]\w+`$")
_ONE_ATOM: Final = re.compile(r"[a-z][a-z0-9]*(?:_[a-z0-9]+)*")
_QUOTED_OR_CODE: Final = re.compile(f"{QUOTED_NAME.pattern}|{CODE.pattern}")
_FORMULA_AS_NAME: Final = Doubt(
    "has a formula in backticks, which inside a sentence would be only a name",
    "Give the formula as a statement of its own, or say it in words.",
)


class Argument(NamedTuple):
    premises: tuple[Span, ...]
    conclusion: Span | None
    """None where only the premises are to be read."""
    position: int
    """How many premises stand before the conclusion, which matters to pronouns."""
    steps: tuple[int, ...] = ()
    """The premises that the text itself concludes on the way."""

    @classmethod
    def of(cls, premises: Sequence[Span], conclusion: Span | None = None) -> "Argument":
        return cls(tuple(premises), conclusion, len(premises))


def looks_like_deductive_argument(text: str) -> bool:
    """Whether a text has a conclusion or a question. It may still be unreadable."""
    try:
        _outline(Span.whole(text), Options())
    except Refusal as refusal:
        return refusal.reason is not Reason.NOT_AN_ARGUMENT
    return True


def outline(text: object, premises: object, conclusion: object, options: Options) -> Argument:
    """The argument that a caller passed, as one text or in parts. Raises Refusal."""
    if conclusion is not None:
        if text is not None and premises is not None:
            raise Refusal(Reason.MALFORMED, "Give a text, or premises with a conclusion, but not all three.")
        spans = premise_statements(text if premises is None else premises, options)
        return Argument.of(spans, conclusion_statement(conclusion, options, spans))
    if premises is not None:
        raise Refusal(Reason.NOT_AN_ARGUMENT, "There are premises but no conclusion.", None, "Give a conclusion too.")
    argument = _outline(_checked("" if text is None else text, "text", options), options)
    if len(argument.premises) > options.limits.premises:
        raise options.limits.exceeded("premises")
    return argument


def premise_statements(premises: object, options: Options, part: str = "premises") -> list[Span]:
    """The statements in one text, or in each of several. Raises Refusal."""
    limits = options.limits
    if premises is None or isinstance(premises, str):
        wholes = [_checked(premises or "", part, options)]
    elif isinstance(premises, bytes | bytearray | Mapping) or not isinstance(premises, Iterable):
        raise Refusal(Reason.MALFORMED, f"{part} must be a text or a list of texts, not {type(premises).__name__}.")
    else:
        items = enumerate(islice(premises, limits.premises + 1))
        wholes = [_checked(item, f"{part}[{index}]", options) for index, item in items]
        limits.check_size(Span.whole("".join(whole.source for whole in wholes)))
    statements, has_layout, may_be_formulas = [], False, options.syntax != "english"
    for whole in wholes:
        if may_be_formulas and parse_rule(whole.source, limits):
            statements.append(whole)
        elif _NEEDS_CUTTING.search(whole.source) or might_be_markdown(whole.source):
            statements += _premises_on(Page(whole), options)
            has_layout = True
        else:
            statements += _premises_in(whole.stripped(), options)
    if len(statements) > limits.premises:
        raise limits.exceeded("premises")
    return with_signs_read(statements, statements) if has_layout else statements


def _premises_on(page: Page, options: Options) -> list[Span]:
    premises: list[Span] = []
    for sentence in statements_on(page, options):
        if is_question(sentence.text) and not sentence.doubt:
            advice = "State it, or give it as the conclusion."
            raise Refusal(Reason.UNREADABLE, "A question cannot be a premise.", page.restore(sentence), advice)
        if not (_is_divider(sentence) or (is_rule(sentence.text) and not premises)):
            premises += _premises_in(sentence, options)
    return [_as_written(premise, page) for premise in premises]


def conclusion_statement(conclusion: object, options: Options, premises: Iterable[Span] = ()) -> Span:
    """A conclusion that was given apart, without its marker. Raises Refusal."""
    whole = _checked(conclusion, "conclusion", options)
    if _ONE_ATOM.fullmatch(whole.source) or plain_rule(whole, options):
        return whole
    page = Page(whole)
    claims = []
    for sentence in statements_on(page, options):
        if not sentence.doubt and options.syntax != "formula":
            sentence = without_lead_in(sentence)
        claim = _claim_in(sentence) or sentence
        claims += [_as_written(claim, page)] if claim.text else []
    if not claims:
        raise Refusal(Reason.NOT_AN_ARGUMENT, "The conclusion is empty.", None, "State what is to be checked.")
    if len(claims) > 1:
        advice = 'Join its parts with "and", or check each on its own.'
        raise Refusal(Reason.UNREADABLE, "The conclusion has more than one sentence.", claims[1], advice)
    return with_signs_read(claims, premises)[0]


def _checked(text: object, part: str, options: Options) -> Span:
    if not isinstance(text, str):
        raise Refusal(Reason.MALFORMED, f"{part} must be a string, not {type(text).__name__}.")
    span = Span(text, 0, len(text), part)
    options.limits.check_size(span)
    return span


def _premises_in(sentence: Span, options: Options) -> list[Span]:
    if sentence.doubt:
        return [sentence]
    if options.syntax != "formula":
        sentence = without_lead_in(sentence)
    if "," in sentence.text and is_formula(sentence, options):
        return split_formulas(sentence)
    return [sentence] if sentence.text else []


def _as_written(statement: Span, page: Page) -> Span:
    """In the user's own string. A statement that is one code span is what stands between its backticks."""
    if statement.doubt or "`" not in statement.text:
        return page.restore(statement)
    written = page.restore(page.code_in(statement) or statement)
    has_logic = any(_LOGIC_IN_CODE.search(code) for code in CODE.findall(written.plain))
    return written._replace(doubt=_FORMULA_AS_NAME) if has_logic and not is_formula(written, Options()) else written


def _is_divider(sentence: Span) -> bool:
    """Whether it is a rule with a blank line above it, as between the parts of a document."""
    return is_rule(sentence.text) and sentence.source[: sentence.start].replace(" ", "").endswith("\n\n")


def _claim_in(sentence: Span) -> Span | None:
    """What a sentence marks as its conclusion, which is nothing where it only announces one."""
    if sentence.doubt:
        return sentence.at(sentence.end, sentence.end) if announces_conclusion(sentence.text) else None
    return after_conclusion_marker(sentence)


def formula_part(statement: Span) -> Span:
    """A statement without its closing mark and its markup. Raises Refusal if that leaves no formula to read."""
    if refusal := layout_refusal(statement):
        raise refusal
    text = statement.plain
    body = statement.within(0, len(text) - text.endswith((".", "?"))).stripped()
    if body.plain == body.text and "`" not in text:
        return body
    bare = Span.whole(_QUOTED_OR_CODE.sub(_bracketed, body.plain), body.part)
    try:
        parse_draft(bare, Limits())  # here, since a place in `bare` would mean nothing to the user
    except Refusal as error:
        raise Refusal(error.reason, error.message, body, error.suggestion) from None
    return bare


def _bracketed(match: re.Match[str]) -> str:
    """Inside a formula, backticks group as brackets do."""
    return f"({match[0][1:-1]})" if match[0].startswith("`") else match[0]


def plain_rule(statement: Span, options: Options) -> Formula | None:
    """The draft of a statement that is one rule with comparisons and nothing else, and so has no layout to read."""
    if statement.doubt or statement.view or options.syntax == "english":
        return None
    return parse_rule(statement.source[statement.start : statement.end], options.limits)


def is_formula(statement: Span, options: Options) -> bool:
    if statement.doubt:
        return False
    if options.syntax:
        return options.syntax == "formula"
    text = statement.plain
    text = text[: len(text) - text.endswith((".", "?"))].strip()
    return looks_like_formula(CODE.sub("name", text) if "`" in text else text)


class _Part(NamedTuple):
    span: Span
    is_concluded: bool = False


def _outline(text: Span, options: Options) -> Argument:
    refuse_for_prove(text.source)
    if lists := lists_in(text):
        if not lists[1]:
            raise Refusal(Reason.NOT_AN_ARGUMENT, "There is no goal.", text, "Add a list 'formulas(goals).'")
        return Argument.of(lists[0], lists[1][0])
    page = Page(text)
    try:
        premises, conclusion, position, steps = _outline_of(statements_on(page, options), options)
    except Refusal as refusal:
        place = refusal.span and page.restore(refusal.span)
        raise Refusal(refusal.reason, refusal.message, place, refusal.suggestion) from None
    assert conclusion
    written = [_as_written(statement, page) for statement in (*premises, conclusion)]
    *written, conclusion = with_signs_read(written, written[:-1])
    return Argument(tuple(written), conclusion, position, steps)


def _outline_of(sentences: list[Span], options: Options) -> Argument:
    parts = _marked_parts(sentences, options)
    if not any(part.is_concluded for part in parts):
        parts = _reasoned_parts(parts, options)
    if not any(part.is_concluded for part in parts):
        parts = _slashed_parts(parts, options)
    concluded = [at for at, part in enumerate(parts) if part.is_concluded]
    premises: list[Span] = []
    steps, position = [], 0
    for at, (span, is_concluded) in enumerate(parts):
        if at == concluded[-1]:
            position = len(premises)
        elif is_question(span.text) and not span.doubt:
            advice = "Ask one question at a time, and state the premises."
            raise Refusal(
                Reason.UNREADABLE, "This question is not the conclusion, and it states nothing.", span, advice
            )
        elif is_concluded and premises:  # an opening "so" concludes nothing
            steps.append(len(premises))
            premises.append(span)
        else:
            premises += _premises_in(span, options)
    return Argument(tuple(premises), parts[concluded[-1]].span, position, tuple(steps))


def _marked_parts(sentences: list[Span], options: Options) -> list[_Part]:
    parts: list[_Part] = []
    announced: Span | None = None  # a marker that stands alone, before its conclusion
    for sentence in sentences:
        if asks_if_valid(sentence) and parts:
            continue
        if _is_divider(sentence) and any(part.is_concluded for part in parts):
            continue
        is_label = sentence.text == "C." and sentence is sentences[-2:][0] and "P1." in sentence.source
        claim = sentence.at(sentence.end, sentence.end) if is_label or is_rule(sentence.text) else _claim_in(sentence)
        if claim and not claim.text:
            announced = sentence
        elif sentence.doubt:
            parts.append(_Part(sentence, bool(announced) or _has_conclusion(sentence)))
            announced = None
        elif claim or announced:
            claim, announced = claim or sentence, None
            reasoned = None if is_question(claim.text) else split_at_reason(claim, options)
            parts += _in_order(*reasoned) if reasoned else [_Part(claim, True)]
        elif options.syntax != "english" and (sequent := split_sequent(sentence)):
            parts += [*map(_Part, sequent[0]), *([_Part(sequent[1], True)] if sequent[1].text else [])]
            announced = None if sequent[1].text else sentence
        elif inferred := split_at_therefore(sentence):
            parts += [*map(_Part, inferred[0]), _Part(inferred[1], True)]
        else:
            parts.append(_Part(without_lead_in(sentence), True) if is_question(sentence.text) else _Part(sentence))
    if announced and parts and is_question(announced.text):  # "... Tom is tall. True or false?"
        parts[-1] = parts[-1]._replace(is_concluded=True)
    elif announced:
        raise Refusal(Reason.NOT_AN_ARGUMENT, "No conclusion follows this.", announced, "State the conclusion.")
    return parts


def _has_conclusion(sentence: Span) -> bool:
    """Whether a statement in doubt holds the conclusion, in which case no switch may leave it out."""
    lines = (Span.whole(line.strip()) for line in sentence.text.splitlines())
    return any(after_conclusion_marker(line) or split_at_therefore(line) or is_question(line.text) for line in lines)


def _reasoned_parts(parts: list[_Part], options: Options) -> list[_Part]:
    """With no marked conclusion, the one statement that is given a reason is the conclusion."""
    found: list[_Part] = []
    for part in parts:
        if part.span.doubt or (found and found[-1].span.doubt and after_reason_marker(part.span)):
            found.append(part)
        elif reasoned := split_at_reason(without_lead_in(part.span), options):
            found += _in_order(*reasoned)
        elif found and (reason := after_reason_marker(part.span)):
            found[-1:] = [_Part(without_lead_in(found[-1].span), True), _Part(reason)]
        else:
            found.append(part)
    return found if sum(part.is_concluded for part in found) == 1 else parts


def _slashed_parts(parts: list[_Part], options: Options) -> list[_Part]:
    """With no other conclusion, a textbook's may follow a slash on the last line. Else raises Refusal."""
    may_be_formulas = parts and options.syntax != "english" and not parts[-1].span.doubt
    if may_be_formulas and (sequent := split_at_slash(parts[-1].span)):
        return [*parts[:-1], *map(_Part, sequent[0]), _Part(sequent[1], True)]
    spans = [part.span for part in parts]
    pieces = (piece for one in spans for piece in split_formulas(one))
    if (
        may_be_formulas
        and all(is_formula(piece, options) for piece in pieces)
        and not all(_is_word(one) for one in spans)
    ):
        advice = "Put '∴' or '|-' before the conclusion. To ask about the formulas alone, use `tollens prove`."
        raise Refusal(Reason.NOT_AN_ARGUMENT, "None of these formulas is marked as the conclusion.", None, advice)
    raise Refusal(Reason.NOT_AN_ARGUMENT, "No conclusion or question was found.", None, _HOW_TO_CONCLUDE)


def _is_word(statement: Span) -> bool:
    return len(word := statement.text.rstrip(".")) > 1 and word.isalpha()


def _in_order(reason: Span, claim: Span) -> list[_Part]:
    return sorted([_Part(reason), _Part(claim, True)], key=lambda part: part.span.start)
