"""Which statements of a text are premises, and which one is the conclusion."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import zip_longest
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Doubt, Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.tokens import CODE
from tollens.readers.exchange.formats import refuse_for_prove
from tollens.readers.formulas import (
    parse_rule,
    split_at_slash,
    split_formulas,
)
from tollens.readers.layout.argument import Argument, GuessedArgument
from tollens.readers.layout.bare_rules import is_plain_rule
from tollens.readers.layout.disguise import might_be_markdown
from tollens.readers.layout.formal import is_formula
from tollens.readers.layout.items import as_heading, with_lists_gathered
from tollens.readers.layout.lines import is_rule
from tollens.readers.layout.markers import (
    is_question,
    without_lead_in,
)
from tollens.readers.layout.notices import is_notice
from tollens.readers.layout.page import Page
from tollens.readers.layout.parts import Part, claim_in, is_divider, parts_of
from tollens.readers.layout.prover9 import lists_in
from tollens.readers.layout.quotations import speeches_in, unquoting
from tollens.readers.layout.sections import with_headings_sorted
from tollens.readers.layout.signs import with_signs_read
from tollens.readers.layout.splices import clauses_in, each_after_that
from tollens.readers.layout.statements import statements_on
from tollens.readers.options import Options

_HOW_TO_CONCLUDE: Final = 'Start the conclusion with "Therefore" or "So", or ask a yes/no question.'
_NEEDS_CUTTING: Final = regex(r"[.,;:?!\n\r∴]|^[\W\d](?<![~¬(∀∃])|^\w+\)")
_MAY_HEAD_OTHERS: Final = regex(r"[.:](?!\S)|#|\*\*|\|(?<![^\n]\|)")
"""With no stop, colon, heading or row among them, each of several premises stands for itself."""
_LOGIC_IN_CODE: Final = regex(r"[¬∧∨⊕→↔⇒⇔∀∃]|[-=]>|\s(?:&&?|\|\|?|and|or|[!=<>]?=)\s|^`[~!]\w+`$")
_MAY_BE_SPLICED: Final = regex(r"[,:–—…😀-😆😊🙂😂😭]| (?:--?|lol|haha) ")
_ASKED: Final = Doubt("is a question, which cannot be a premise", "State it, or give it as the conclusion.", True)
_END_OF_ANSWER: Final = regex(r"\n#")
_FORMULA_AS_NAME: Final = Doubt(
    "has a formula in backticks, which inside a sentence would be only a name",
    "Give the formula as a statement of its own, or say it in words.",
)


def premises_in(wholes: list[Span], options: Options) -> list[Span]:
    """The statements in some texts. Raises Refusal."""
    may_be_joined = _MAY_HEAD_OTHERS.search("\n".join([whole.source for whole in wholes]))
    limits, wholes = options.limits, with_lists_gathered(wholes) if may_be_joined else wholes
    statements, has_layout, may_be_formulas = [], False, options.syntax != "english"
    for whole, following in zip_longest(wholes, wholes[1:]):
        if may_be_joined and following and options.syntax != "formula" and (heading := as_heading(whole, following)):
            statements.append(heading)
            has_layout = True
        elif may_be_formulas and parse_rule(whole.source, limits):
            statements.append(whole)
        elif _NEEDS_CUTTING.search(whole.source) or might_be_markdown(whole.source):
            statements += _premises_on(Page(whole), options)
            has_layout = True
        else:
            statements += _premises_of(whole.stripped(), options)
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
            premises += _premises_of(sentence, options)
    return [_as_written(premise, page) for premise in premises]


def conclusion_in(whole: Span, options: Options, premises: Iterable[Span]) -> Span:
    """The one statement of a text, without its marker. Raises Refusal."""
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


def _premises_of(sentence: Span, options: Options) -> list[Span]:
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


def argument_in(text: Span, options: Options) -> Argument:
    """Raises Refusal."""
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
            premises += _premises_of(span, options)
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
