"""The gate: which statements of a text are premises, and which one is the conclusion."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, zip_longest
from typing import Final

from tollens.logic.formula import Formula
from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Doubt, Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.lists.listing import has_list
from tollens.readers.english.tokens import CODE
from tollens.readers.exchange.formats import refuse_for_prove
from tollens.readers.formulas import (
    looks_like_formula,
    parse_draft,
    parse_rule,
    split_at_slash,
    split_formulas,
)
from tollens.readers.layout.disguise import QUOTED_NAME, might_be_markdown
from tollens.readers.layout.items import as_heading, with_lists_gathered
from tollens.readers.layout.lines import is_rule
from tollens.readers.layout.markers import (
    is_question,
    without_lead_in,
)
from tollens.readers.layout.notices import is_notice
from tollens.readers.layout.page import Page
from tollens.readers.layout.parts import Part, claim_in, is_divider, parts_of
from tollens.readers.layout.plain import is_plain_rule
from tollens.readers.layout.prover9 import lists_in
from tollens.readers.layout.quotations import speeches_in, unquoting
from tollens.readers.layout.rows import Row
from tollens.readers.layout.sections import with_headings_sorted
from tollens.readers.layout.signs import with_signs_read
from tollens.readers.layout.splices import clauses_in, each_after_that
from tollens.readers.layout.statements import layout_refusal, statements_on
from tollens.readers.options import Options

_HOW_TO_CONCLUDE: Final = 'Start the conclusion with "Therefore" or "So", or ask a yes/no question.'
_NEEDS_CUTTING: Final = regex(r"[.,;:?!\n\r∴]|^[\W\d](?<![~¬(∀∃])|^\w+\)")
_LOGIC_IN_CODE: Final = regex(r"[¬∧∨⊕→↔⇒⇔∀∃]|[-=]>|\s(?:&&?|\|\|?|and|or|[!=<>]?=)\s|^`[~!]\w+`$")
_MAY_BE_SPLICED: Final = regex(r"[,:–—…😀-😆😊🙂😂😭]| (?:--?|lol|haha) ")
_ONE_ATOM: Final = regex(r"[a-z][a-z0-9]*(?:_[a-z0-9]+)*")
_QUOTED_OR_CODE: Final = regex(f"{QUOTED_NAME.pattern}|{CODE.pattern}")
_ASKED: Final = Doubt("is a question, which cannot be a premise", "State it, or give it as the conclusion.", True)
_END_OF_ANSWER: Final = regex(r"\n#")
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


class GuessedArgument(Argument):
    """One in which nothing marks the conclusion, so that `likeliest` took the last sentence."""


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
    argument = _outline(checked_text("" if text is None else text, "text", options), options)
    if len(argument.premises) > options.limits.premises:
        raise options.limits.exceeded("premises")
    return argument


def premise_statements(premises: object, options: Options, part: str = "premises") -> list[Span]:
    """The statements in one text, or in each of several. Raises Refusal."""
    limits = options.limits
    if premises is None or isinstance(premises, str):
        wholes = [checked_text(premises or "", part, options)]
    elif isinstance(premises, bytes | bytearray | Mapping) or not isinstance(premises, Iterable):
        raise Refusal(Reason.MALFORMED, f"{part} must be a text or a list of texts, not {type(premises).__name__}.")
    else:
        items = enumerate(islice(premises, limits.premises + 1))
        wholes = [checked_text(item, f"{part}[{index}]", options) for index, item in items]
        limits.check_size(Span.whole("".join(whole.source for whole in wholes)))
        wholes = with_lists_gathered(wholes)
    statements, has_layout, may_be_formulas = [], False, options.syntax != "english"
    for whole, following in zip_longest(wholes, wholes[1:]):
        if following and options.syntax != "formula" and (heading := as_heading(whole, following)):
            statements.append(heading)
            has_layout = True
        elif may_be_formulas and parse_rule(whole.source, limits):
            statements.append(whole)
        elif _NEEDS_CUTTING.search(whole.source) or might_be_markdown(whole.source):
            statements += _premises_on(Page(whole), options)
            has_layout = True
        else:
            statements += _premises_in(whole.stripped(), options)
    if len(statements) > limits.premises:
        raise limits.exceeded("premises")
    return with_headings_sorted(with_signs_read(statements, statements)) if has_layout else statements


def _premises_on(page: Page, options: Options) -> list[Span]:
    premises: list[Span] = []
    sentences = statements_on(page, options, are_premises=True)
    for sentence in sentences:
        if is_notice(sentence.text):
            continue
        if is_question(sentence.text) and not sentence.doubt:
            if "\n" not in page.text.text.strip() and sentence is sentences[-1]:
                raise Refusal(
                    Reason.UNREADABLE, "A question cannot be a premise.", page.restore(sentence), _ASKED.advice
                )
            answered = _END_OF_ANSWER.search(sentence.source, sentence.end + 2)
            sentence = sentence._replace(doubt=_ASKED._replace(reach=answered.start() if answered else page.text.end))
        if not (is_divider(sentence) or (is_rule(sentence.text) and not premises)):
            premises += _premises_in(sentence, options)
    return [_as_written(premise, page) for premise in premises]


def conclusion_statement(conclusion: object, options: Options, premises: Iterable[Span] = ()) -> Span:
    """A conclusion that was given apart, without its marker. Raises Refusal."""
    whole = checked_text(conclusion, "conclusion", options)
    if _ONE_ATOM.fullmatch(whole.source) or plain_rule(whole, options):
        return whole
    page = Page(whole)
    claims = []
    for sentence in statements_on(page, options):
        if not sentence.doubt and options.syntax != "formula":
            sentence = without_lead_in(sentence)
        claim = claim_in(sentence) or sentence
        claims += [_as_written(claim, page)] if claim.text else []
    if not claims:
        raise Refusal(Reason.NOT_AN_ARGUMENT, "The conclusion is empty.", None, "State what is to be checked.")
    if len(claims) > 1:
        advice = 'Join its parts with "and", or check each on its own.'
        raise Refusal(Reason.UNREADABLE, "The conclusion has more than one sentence.", claims[1], advice)
    return with_signs_read(claims, premises)[0]


def checked_text(text: object, part: str, options: Options) -> Span:
    if not isinstance(text, str):
        raise Refusal(Reason.MALFORMED, f"{part} must be a string, not {type(text).__name__}.")
    span = Span(text, 0, len(text), part)
    options.limits.check_size(span)
    return span


def _premises_in(sentence: Span, options: Options) -> list[Span]:
    if sentence.doubt or (options.syntax != "formula" and is_plain_rule(sentence)):
        return [sentence]
    if options.syntax != "formula":
        if granted := each_after_that(sentence):
            return granted
        sentence = without_lead_in(sentence)
    if _MAY_BE_SPLICED.search(sentence.text):
        if not is_formula(sentence, options):
            return clauses_in(sentence, options)
        if "," in sentence.text:
            return split_formulas(sentence)
    return [sentence] if sentence.text else []


def _as_written(statement: Span, page: Page) -> Span:
    """In the user's own string. A statement that is one code span is what stands between its backticks."""
    if statement.doubt or "`" not in statement.text:
        return page.restore(statement)
    written = page.restore(page.code_in(statement) or statement)
    has_logic = any(_LOGIC_IN_CODE.search(code) for code in CODE.findall(written.plain))
    return written._replace(doubt=_FORMULA_AS_NAME) if has_logic and not is_formula(written, Options()) else written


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
    if statement.doubt or isinstance(statement.view, Row):
        return False
    if options.syntax:
        return options.syntax == "formula"
    text = statement.plain
    if (statement.view or ": • " in text) and has_list(text):
        return False
    text = text[: len(text) - text.endswith((".", "?"))].strip()
    return looks_like_formula(CODE.sub("name", text) if "`" in text else text)


def _outline(text: Span, options: Options) -> Argument:
    refuse_for_prove(text.source)
    if lists := lists_in(text):
        if not lists[1]:
            raise Refusal(Reason.NOT_AN_ARGUMENT, "There is no goal.", text, "Add a list 'formulas(goals).'")
        return Argument.of(lists[0], lists[1][0])
    return _spoken_argument(text, options) or _argument_on(Page(text), options)


def _spoken_argument(text: Span, options: Options) -> Argument | None:
    """One that stands in quotation marks, conclusion and all."""
    speeches = speeches_in(text) if options.syntax != "formula" else []
    if not (speeches and (edits := unquoting(text, speeches))):
        return None
    try:
        argument = _argument_on(Page(text, edits), options)
    except Refusal:
        return None
    assert argument.conclusion
    return argument if any(argument.conclusion.start in speech for speech in speeches) else None


def _argument_on(page: Page, options: Options) -> Argument:
    try:
        argument = _outline_of(with_headings_sorted(statements_on(page, options)), options)
    except Refusal as refusal:
        place = refusal.span and page.restore(refusal.span)
        raise Refusal(refusal.reason, refusal.message, place, refusal.suggestion) from None
    assert argument.conclusion
    written = [_as_written(statement, page) for statement in (*argument.premises, argument.conclusion)]
    *written, conclusion = with_signs_read(written, written[:-1])
    return argument._replace(premises=tuple(written), conclusion=conclusion)


def _outline_of(sentences: list[Span], options: Options) -> Argument:
    parts, is_guessed = parts_of(sentences, options), False
    if not any(part.is_concluded for part in parts):
        is_guessed = "likeliest" in options.assume and _may_end_in_conclusion(parts, options)
        parts = [*parts[:-1], Part(without_lead_in(parts[-1].span), True)] if is_guessed else _slashed(parts, options)
    last = max(at for at, part in enumerate(parts) if part.is_concluded)
    premises: list[Span] = []
    steps, position = [], 0
    for at, (span, is_concluded) in enumerate(parts):
        if at == last:
            position = len(premises)
        elif at == 0 and _only_heads(span):
            continue
        elif at == 0 and _only_wonders(span):
            premises.append(span)  # which has no parse, and so may stand as a plain fact
        elif is_question(span.text) and not span.doubt:
            advice = "Ask one question at a time, and state the premises."
            raise Refusal(
                Reason.UNREADABLE, "This question is not the conclusion, and it states nothing.", span, advice
            )
        elif is_concluded:
            steps.append(len(premises))
            premises.append(span)
        else:
            premises += _premises_in(span, options)
    return (GuessedArgument if is_guessed else Argument)(tuple(premises), parts[last].span, position, tuple(steps))


def _only_heads(first: Span) -> bool:
    """Whether it is a plain yes/no question in a paragraph of its own. "Did you know that ...?" asserts."""
    is_plain = re.match(
        r"(?i)(?:is|are|can|does|do|will|should) (?!.*(?:n['’]t|\b(?:not|that|know|really))\b)", first.text
    )
    return (
        bool(is_plain)
        and is_question(first.text)
        and bool(re.match(r"[* ]*\n *\n", first.source[first.end : first.end + 9]))
    )


def _only_wonders(first: Span) -> bool:
    """As "Why is my basil yellow?" does over its answer. "Isn't Bo a vet?" may assert."""
    return is_question(first.text) and bool(re.match(r"(?i)(?:why|how)\b(?!.*(?:n['’]t|\bnot)\b)", first.text))


def _may_end_in_conclusion(parts: list[Part], options: Options) -> bool:
    return len(parts) > 1 and " " in parts[-1].span.text and not is_formula(parts[-1].span, options)


def _slashed(parts: list[Part], options: Options) -> list[Part]:
    """With no other conclusion, a textbook's may follow a slash on the last line. Else raises Refusal."""
    may_be_formulas = parts and options.syntax != "english" and not parts[-1].span.doubt
    if may_be_formulas and (sequent := split_at_slash(parts[-1].span)):
        return [*parts[:-1], *map(Part, sequent[0]), Part(sequent[1], True)]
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
