"""A TPTP problem: its annotated formulas with their roles, and the files that it includes."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import Final

from tollens.logic.formula import Formula, Term, atoms, conjoin, parts_of
from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.exchange.task import Assertion, Task, cited, malformed, unsupported
from tollens.readers.exchange.tptp.formulas import FormulaParser, Names, is_own_value
from tollens.readers.exchange.tptp.tokens import Tokens
from tollens.readers.textfile import read_text

_ASKED: Final = frozenset({"conjecture", "question"})
_ASSERTED: Final = frozenset(
    {"axiom", "hypothesis", "definition", "assumption", "lemma", "theorem", "corollary", "negated_conjecture", "plain"}
    | {"interpretation", "fi_domain", "fi_functors", "fi_predicates"}
)
_OTHER_LANGUAGES: Final = frozenset({"tff", "tcf", "thf", "tpi", "input_clause", "input_formula"})
_LEAST_BYTES: Final = 4096
"""What an included file counts for at least, so that small ones cannot be opened without end."""


class _Include(NamedTuple):
    file: str
    span: Span
    selection: dict[str, bool] | None
    """For each name that is asked for, whether it has been met."""


class _File(NamedTuple):
    path: str | None
    entries: Iterator[tuple[str, Assertion] | _Include]
    included_by: _Include | None = None


def read_tptp(text: str, limits: Limits, path: str | None = None) -> Task:
    """Only a text with a path may include others. Several conjectures must all hold. Raises Refusal."""
    names = Names(limits)
    assertions: list[Assertion] = []
    conjectures: list[Assertion] = []
    for role, assertion in _with_includes(text, path, names):
        (conjectures if role in _ASKED else assertions).append(assertion)
        if len(assertions) > limits.premises:
            raise limits.exceeded("premises", assertion.span)
    if not assertions and not conjectures:
        raise Refusal(Reason.MALFORMED, "There are no formulas.")
    values = _own_values([one.formula for one in (*assertions, *conjectures)])
    conjecture = conjectures[0]._replace(formula=conjoin(one.formula for one in conjectures)) if conjectures else None
    return Task(tuple(assertions), (names.all_differ(values),) if len(values) > 1 else (), conjecture)


def _own_values(formulas: list[Formula]) -> list[Term]:
    terms = (term for formula in formulas for atom in atoms(formula) for term in atom.terms)
    return list({part: None for term in terms for part in parts_of(term) if type(part) is str and is_own_value(part)})


def _with_includes(text: str, path: str | None, names: Names) -> Iterator[tuple[str, Assertion]]:
    limits, size = names.limits, len(text)
    files = [_File(path and os.path.realpath(path), _entries(Tokens(text, "text"), names))]
    while files:
        entry = next(files[-1].entries, None)
        if entry is None:
            _check_all_met(files.pop().included_by)
        elif isinstance(entry, _Include):
            found = _locate(entry, files)
            try:
                included = read_text(found, limits)
            except OSError as error:
                raise malformed(f"{cited(entry.file)} cannot be read: {error.strerror or error}.", entry.span) from None
            size += max(len(included), _LEAST_BYTES)
            if size > limits.bytes:
                raise limits.exceeded("bytes", entry.span)
            files.append(_File(found, _entries(Tokens(included, entry.file), names), entry))
        elif all(_selects(file.included_by, entry[1].name) for file in reversed(files)):
            yield entry


def _selects(include: _Include | None, name: str | None) -> bool:
    if include is None or include.selection is None:
        return True
    if name in include.selection:
        include.selection[name] = True
    return name in include.selection


def _check_all_met(include: _Include | None) -> None:
    for name, is_met in (include.selection or {}).items() if include else ():
        if include and not is_met:
            raise malformed(f"{cited(include.file)} has no formula named {cited(name)}.", include.span)


def _locate(include: _Include, files: list[_File]) -> str:
    """Beside the file that includes it, under $TPTP, or in the library whose Problems/XXX/ holds the problem."""
    problem, including = files[0].path, files[-1].path
    if problem is None or including is None:
        raise unsupported("`include` in a text that is not a file", include.span, "Give the problem with --file.")
    home = os.path.dirname(problem)
    folders = [os.path.dirname(including), home, os.environ.get("TPTP")]
    if os.path.basename(problems := os.path.dirname(home)) == "Problems":
        folders.append(os.path.dirname(problems))
    candidates = (os.path.join(folder, include.file) for folder in folders if folder)
    found = next(map(os.path.realpath, filter(os.path.isfile, candidates)), None)
    if found is None:
        advice = "Put it beside the problem, or set TPTP to the folder of the library."
        raise malformed(f"The included file {cited(include.file)} was not found.", include.span, advice)
    if any(file.path == found for file in files):
        raise malformed(f"{cited(include.file)} includes itself.", include.span)
    return found


def _entries(tokens: Tokens, names: Names) -> Iterator[tuple[str, Assertion] | _Include]:
    while tokens.kind != "end":
        if tokens.text in _OTHER_LANGUAGES:
            raise unsupported(f"the TPTP language `{tokens.text}`", tokens.span, "It reads `fof` and `cnf`.")
        if tokens.text not in ("fof", "cnf", "include"):
            raise tokens.unexpected("`fof`, `cnf` or `include`")
        yield _include(tokens) if tokens.text == "include" else _annotated(tokens, names)


def _annotated(tokens: Tokens, names: Names) -> tuple[str, Assertion]:
    start, is_clause = tokens.start, tokens.take() == "cnf"
    tokens.expect("(")
    name = _name(tokens)
    tokens.expect(",")
    if tokens.kind == "word" and tokens.text not in _ASKED and tokens.text not in _ASSERTED:
        raise unsupported(f"the role {cited(tokens.text)}", tokens.span, "Say whether it is an axiom or a conjecture.")
    role = tokens.take_a("a role", "word")
    if tokens.accept("-"):
        tokens.skip_to(",")
    tokens.expect(",")
    formula = FormulaParser(tokens, names, is_clause).parse()
    if tokens.accept(","):
        tokens.skip_to(")")
    tokens.expect(")")
    tokens.expect(".")
    return role, Assertion(name, tokens.since(start), formula)


def _include(tokens: Tokens) -> _Include:
    start = tokens.start
    tokens.take()
    tokens.expect("(")
    file = re.sub(r"^'|'$|\\(.)", r"\1", tokens.take_a("a file's name in single quotes", "quoted", "word"))
    selection = None
    if tokens.accept(",") and not tokens.accept("*"):
        tokens.expect("[")
        selection = {_name(tokens): False}
        while tokens.accept(","):
            selection[_name(tokens)] = False
        tokens.expect("]")
    tokens.expect(")")
    tokens.expect(".")
    return _Include(file, tokens.since(start), selection)


def _name(tokens: Tokens) -> str:
    return tokens.take_a("a formula's name", "word", "quoted", "integer")
