"""Telling formulas from English, and cutting a text of formulas into statements."""

import re
from collections.abc import Iterator
from itertools import islice

from tollens.logic.formula import leaves
from tollens.logic.limits import Limits
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.formulas.lexer import (
    ARITHMETIC,
    BINARY,
    BRACKETS,
    DEPTH_CHANGE,
    INFIX_WORDS,
    KINDS,
    NAME,
    OTHER,
    QUANTIFIER_WORDS,
    QUANTIFIERS,
    QUOTED,
    RELATIONS,
    TOKEN,
    Token,
    kind_of,
    tokenize,
)
from tollens.readers.formulas.parser import parse_draft

# Outside quoted names, these are never English punctuation, as "&", "!" and "=" can be.
_UNMISTAKABLE = re.compile(
    r"[-=]>|[¬∧∨⊕⊻→⇒⊃⟶⟹↔⇔≡⟷⟺⊤⊥∀∃∈∉]|&&|\|\||/\\|\\/|\\(?:neg|lnot|land|wedge|lor|vee|oplus|to|(?:left)?rightarrow)\b"
    r"|\bforall\b|^enum\s.*\{|\b(?:distinct|count|in)\s*\{",
    re.IGNORECASE,
)
# These are English too, so they mark a formula only if all of it parses.
_IN_SOME_NOTATION = re.compile(
    r"\s(?:[vV]|(?i:nand|nor))\b|^int\s|^-|\b(?:all|some|exists?)\s+\w+(?:\s+[a-z]\d*)*\s*[-.(\[~]|\([AE]?[u-z]\d*\)"
    r"|\b(?:all|exists)\s+[a-z]\d*\s|\b[AE][u-z]\s+[A-Z]|[A-Z]v\b|\sv[A-Z]"
)
_LONG_INT = re.compile(r"int\s[^,]*,")
_DECLARING = re.compile(r"int\s+\w+\(.*|enum\s+\w+\s*[(\[].*")
_TURNSTILE = re.compile(r"[∴⊢⊨]|\|[-=]|\\(?:therefore|vdash|models)", re.IGNORECASE)
_SLASH_BEFORE = re.compile(r"/{1,2}\s*$")
_DIGITS_GO_ON = re.compile(r"(?<=\d),(?:\d{3}(?!\d)|\d++(?!\s*[=≠<>!≤≥]|\w))")
_ONE_MORE_NAME = re.compile(r'[ \t]*(?:\w++|"[^"\n]*+")[ \t]*(?:[,;\r\n]|\.(?!\d)|$)')
_RUN_ON = re.compile(r"(?<=[∀∃!])([a-z][0-9₀-₉]*)[A-Z][a-z0-9₀-₉]{0,8}")
_LIKE_AN_ATOM = re.compile(r"\w+\([^()]*\)|\b[A-Z][a-z]\b")
_MAY_DIVIDE = re.compile(r"[<≤≥+*](?![-=]>)|(?<![-=])>|\b\d+\s*/|/\s*\d|=[^/]*/\s*[a-z]\w*\.?$|/\s*\w+\s*=\s*\d")
_CALL = re.compile(r"\([^\n,]{0,2000},")
_TWO_WORDS = re.compile(r"(?<!\S)(?![AE][u-z]\b|\w+v\b)([A-Za-z]{2,}+)\s+(?=([a-z]{2,}+)(?![\w·]))")
_MAY_EXCUSE_WORDS = re.compile(r"""[(\[{"“=<>≠≤≥∀∃\\]|(?i:forall|exists)|\b(?:all|some|exist)\s[\w\s,]{1,200}[.:].""")
"""Quotes, or what a quantifier needs if it is to list several variables."""
_PREFIX_WORDS = (*QUANTIFIER_WORDS, "int", "enum")
_OPERANDS = (NAME, QUOTED, OTHER, "⊤", "⊥")
_JOINING = BINARY | RELATIONS
_ENOUGH_TOKENS = 10_000


def looks_like_formula(text: str) -> bool:
    """Whether logical symbols join the parts of a statement, or it is one atom. It may still be malformed."""
    if _UNMISTAKABLE.search(text):
        return True
    tokens = _first_tokens(text)
    if len(tokens) == 1 and tokens[0].kind != OTHER:
        return tokens[0].kind in _OPERANDS or _is_symbol(tokens[0])
    while tokens and tokens[-1].text == "!" and len(tokens) > 1 and tokens[-2].kind not in BINARY:
        tokens.pop()
    has_symbol = any(map(_is_symbol, tokens))
    if not _is_prose(tokens):
        is_long = len(tokens) == _ENOUGH_TOKENS
        is_marked = (
            has_symbol or is_long or any(token.kind in (*BRACKETS, *BRACKETS.values(), QUOTED, "∃") for token in tokens)
        )
    else:
        names = (token.text for token in tokens if token.kind == NAME)
        is_marked = has_symbol and all(len(name.rstrip("0123456789")) <= 1 for name in names)
    return is_marked or bool(_DECLARING.fullmatch(text)) or (bool(_IN_SOME_NOTATION.search(text)) and _parses(text))


def _has_sign(text: str) -> bool:
    """Whether a statement has a connective or a comparison in symbols, whatever else it has."""
    return any(map(_is_symbol, _first_tokens(text.rstrip("!"))))


def split_sequent(span: Span) -> tuple[list[Span], Span] | None:
    """The premises and the conclusion of 'P → Q, ¬Q ∴ ¬P'. None if there is no turnstile. English is not cut up."""
    if not _TURNSTILE.search(span.source, span.start, span.end):
        return None
    turnstile = next((match for match in _matches(span) if KINDS.get(match[0].lower()) == "∴"), None)
    if turnstile is None:
        return None
    slash = _SLASH_BEFORE.search(span.source, max(span.start, turnstile.start() - 80), turnstile.start())
    premises = split_formulas(span.at(span.start, (slash or turnstile).start()))
    conclusion = span.at(turnstile.end(), span.end).stripped()
    if conclusion.text.endswith("."):
        conclusion = span.at(conclusion.start, conclusion.end - 1)
    parts = [part.text for part in (*premises, conclusion)]
    prose = [text for text in parts if not looks_like_formula(text) and _is_prose(_first_tokens(text))]
    if any(map(may_be_english, prose)):
        before = span.at(span.start, (slash or turnstile).start()).stripped()
        return [span.at(before.start, before.start + len(before.text.rstrip(",")))] if before.text else [], conclusion
    return _with_letters_parted(premises, conclusion), conclusion


def _with_letters_parted(premises: list[Span], conclusion: Span) -> list[Span]:
    """In 'int n, p, p -> n > 2', the list ends before 'p', which another statement shows to be a sentence letter."""
    if not any(_LONG_INT.match(premise.text) for premise in premises):
        return premises
    letters = {letter for statement in (*premises, conclusion) for letter in _letters_in(statement)}
    parted = []
    for premise in premises:
        tokens, ending = list(tokenize(premise)) if _LONG_INT.match(premise.text) else [], []
        while len(tokens) > 2 and tokens[-2].kind == "," and tokens[-1].name in letters:
            ending.append(premise.at(tokens[-1].start, tokens[-1].end))
            del tokens[-2:]
        parted += [premise.at(premise.start, tokens[-1].end), *reversed(ending)] if ending else [premise]
    return parted


def _letters_in(statement: Span) -> list[str]:
    try:
        return [leaf for leaf in leaves(parse_draft(statement, Limits())) if isinstance(leaf, str)]
    except Refusal:
        return []


def may_be_english(text: str) -> bool:
    """Whether what is no formula has the words of a sentence, and none of the signs of a formula."""
    return bool(re.search(r"[^\W\d]{2}\s|\s[^\W\d]{2}", _LIKE_AN_ATOM.sub("P", text))) and not _has_sign(text)


def split_at_slash(span: Span) -> tuple[list[Span], Span] | None:
    """The parts of 'P ⊃ Q / P // Q', where the last slash stands for "therefore". None if it may divide."""
    slashes = list(re.compile(r"(?<!\S)//?(?!\\)").finditer(span.source, span.start, span.end))
    if not slashes or _MAY_DIVIDE.search(span.text):
        return None
    starts, ends = [span.start, *(one.end() for one in slashes)], [*(one.start() for one in slashes), span.end]
    *pieces, conclusion = (span.at(start, end).stripped() for start, end in zip(starts, ends, strict=True))
    premises = [premise for piece in pieces for premise in split_formulas(piece)]
    texts = [part.text.removesuffix(".") for part in (*premises, conclusion)]
    return (premises, conclusion) if all(looks_like_formula(text) and _parses(text) for text in texts) else None


def split_formulas(span: Span) -> list[Span]:
    """Cut at commas, semicolons, full stops and line ends, but not inside brackets or beside a connective."""
    statements: list[Span] = []
    source = span.source
    start = end = depth = 0
    last = ""  # the kind of the last token, if a statement has begun
    header = ""  # the word that opened a list of names, until that list ends
    for match in _matches(span):
        text = match[0]
        if depth:
            depth += DEPTH_CHANGE.get(text, 0)
            end = match.end()
            continue
        kind = kind_of(text)
        separator = kind in (",", ";", ".") and not _goes_on(match, header, span.end)
        continues = last in _JOINING or last in ARITHMETIC or last in ("¬", ".", ":") or _joins_back(match, kind)
        if last and (separator or (not continues and source.find("\n", end, match.start()) >= 0)):
            statements.append(span.at(start, end))
            last = header = ""
        if separator:
            continue
        if not last:
            start = match.start()
        header = _header_after(match, kind, header, last)
        last, end, depth = kind, match.end(), int(kind in BRACKETS)
    return [*statements, span.at(start, end)] if last else statements


def _joins_back(match: re.Match[str], kind: str) -> bool:
    """Whether a token needs something before it, as 'Or' does not in 'Or(p, q)'."""
    return kind in _JOINING and not (match[0].istitle() and _CALL.match(match.string, match.end()))


def _goes_on(mark: re.Match[str], header: str, end: int) -> bool:
    """Whether a comma or a stop stands inside a statement."""
    if header in ("int", "enum"):
        return mark[0] == "," and (header == "enum" or bool(_ONE_MORE_NAME.match(mark.string, mark.end(), end)))
    if header == "∀" and mark[0] != ";":
        return True
    return bool(_DIGITS_GO_ON.match(mark.string, mark.start(), end))


def _header_after(match: re.Match[str], kind: str, header: str, last: str) -> str:
    """ "∀" among a quantifier's variables, and "int" or "enum" among their names. With a "?", one name must follow."""
    text = match[0]
    if kind in QUANTIFIERS or (text == "!" and last == "∃"):
        return "∀"
    if text in ("int", "enum") and not last:
        return f"{text}?"
    if text in QUANTIFIER_WORDS and not header.startswith(("int", "enum")):
        return "∀?"
    if header.endswith("?"):
        is_listed = header != "∀?" and match.string.startswith(",", match.end())  # 'int v, a', but not 'int v a'
        return header[:-1] if kind in (NAME, QUOTED) and (is_listed or text.lower() not in INFIX_WORDS) else ""
    if header == "∀" and kind == NAME:
        run_on = _RUN_ON.fullmatch(match.string, match.start(), match.end())
        is_atom = (run_on and text.count(run_on[1]) > 1) or (last == NAME and re.fullmatch("[A-Z][a-z0-9]+", text))
        return "" if is_atom else header
    return header if kind in (NAME, ",") or (kind == QUOTED and header != "∀") else ""


def is_plainly_words(text: str) -> bool:
    """Whether two words lack an operator between them. This spares English the cost of loading the whole grammar."""
    if _MAY_EXCUSE_WORDS.search(text):
        return False
    pairs = (match.groups() for match in _TWO_WORDS.finditer(text))
    return any(first not in _PREFIX_WORDS and _is_name(first) and _is_name(second) for first, second in pairs)


def _is_name(word: str) -> bool:
    return word.lower() not in KINDS and word.lower() not in INFIX_WORDS


def _parses(text: str) -> bool:
    if is_plainly_words(text):
        return False
    try:
        parse_draft(Span.whole(text), Limits())
    except Refusal as refusal:
        return refusal.reason is not Reason.MALFORMED
    return True


def _matches(span: Span) -> Iterator[re.Match[str]]:
    """Several times as fast as `tokenize`, which matters as no limit on nesting has been checked yet."""
    return TOKEN.finditer(span.source, span.start, span.end)


def _first_tokens(text: str) -> list[Token]:
    return list(islice(tokenize(Span.whole(text)), _ENOUGH_TOKENS))


def _is_symbol(token: Token) -> bool:
    spelled_out = token.text.isalpha() and token.kind != "⊕"  # "xor" is no English word
    return not spelled_out and (token.kind in _JOINING or token.kind in ("¬", "^") or token.text[0] == "\\")


def _is_prose(tokens: list[Token]) -> bool:
    """Whether two words stand side by side where a formula would need a connective."""
    previous: Token | None = None  # the token before, if it ends an operand
    variable_due = False
    for token in tokens:
        kind = token.kind
        if variable_due and kind == NAME:
            variable_due = False
            continue
        word = kind in _OPERANDS and (kind != OTHER or any(map(str.isalnum, token.text)))
        opens = word or kind in QUANTIFIERS or (kind == "¬" and token.text.isalpha())
        if previous and (opens or (kind in BRACKETS and previous.end < token.start)):
            return True
        variable_due = kind in QUANTIFIERS
        previous = token if word or kind in BRACKETS.values() else None
    return False
