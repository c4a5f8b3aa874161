"""Formulas as text, fully bracketed, for a person to compare with the problem that they meant."""

from collections.abc import Iterator

from tollens_check.formulas import Formulas, Term, Variable

SIGNS = {"and": " ∧ ", "or": " ∨ ", "xor": " ⊕ ", "implies": " → ", "iff": " ↔ "}
MARKS = {"false": "⊥", "true": "⊤", "not": "¬", "forall": "∀", "exists": "∃"}

LONGEST = 100_000
"""Nodes are shared, so a small table can stand for a formula too long to print."""


def show_cases(formulas: Formulas, statement: int) -> Iterator[str]:
    """A line for each formula that a statement can be, after the answers that make it so."""
    length = 0
    pending = [(statement, "")]
    while pending and length < LONGEST:
        node, answers = pending.pop()
        length += len(answers)
        if fork := formulas.fork(node):
            asked = f"{answers}{', ' if answers else ''}{_name(fork.choice)}"
            pending += (fork.yes, f"{asked} yes"), (fork.no, f"{asked} no")
        else:
            formula = show(formulas, node)
            length += len(formula)
            yield f"[{answers}] {formula}" if answers else formula
    if pending:
        yield "... (too many cases to print)"


def show(formulas: Formulas, root: int) -> str:
    pieces: list[str] = []
    length = 0
    pending: list[int | str] = [root]
    while pending and length < LONGEST:
        item = pending.pop()
        if isinstance(item, str):
            pieces.append(item)
            length += len(item)
        else:
            pending += reversed(_layout(formulas, item, bracketed=item != root))
    return "".join(pieces) + (" ... (too long to print)" if pending else "")


def _layout(formulas: Formulas, node: int, bracketed: bool) -> list[int | str]:
    kind, label, terms, operands = formulas.nodes[node]
    parts: list[int | str]
    if kind == "atom":
        return [_name(label) + (f"({', '.join(map(_term, terms))})" if terms else "")]
    if kind in ("forall", "exists"):
        return [f"{MARKS[kind]}{_term(Variable(label))} ", *operands]
    if kind in MARKS:
        return [MARKS[kind], *operands]
    if kind == "equals":
        parts = [" = ".join(map(_term, terms))]
    elif kind == "ite":
        parts = ["if ", operands[0], " then ", operands[1], " else ", operands[2]]
    else:
        parts = [operands[0], SIGNS[kind], operands[1]]
    return ["(", *parts, ")"] if bracketed else parts


def _term(term: Term) -> str:
    """Variables are marked, since a constant may have the same name as one."""
    return "?" + _name(term.name) if isinstance(term, Variable) else _name(term)


def _name(name: str) -> str:
    return name if name.isidentifier() else repr(name)
