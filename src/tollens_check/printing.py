"""Formulas as text, fully bracketed, for a person to compare with the problem that they meant."""

from collections.abc import Iterator

from tollens_check.formulas import INTEGER, NUMBER, Formulas
from tollens_check.names import legible
from tollens_check.shapes import Work

SIGNS = {"and": "∧", "or": "∨", "xor": "⊕", "implies": "→", "iff": "↔", "equals": "=", "<=": "≤", ">=": "≥"}
MARKS = {"false": "⊥", "true": "⊤", "not": "¬", "forall": "∀", "exists": "∃"}
LONGEST = 100_000  # nodes are shared, so a small table can stand for a formula too long to print


class Printer:
    def __init__(self, formulas: Formulas, work: Work) -> None:
        self._formulas, self._work = formulas, work
        self._names = legible(dict.fromkeys(label for _, label, _ in formulas.nodes))

    def declarations(self) -> Iterator[str]:
        """A formula does not show which of its functions give numbers."""
        for sort in (INTEGER, NUMBER):
            found = [function for function, (_, gives) in self._formulas.signature.items() if gives == sort]
            if shown := [self._names[label] + (f"({', '.join('_' * n)})" if n else "") for _, label, n in found]:
                yield f"{sort + 's:':<12}{', '.join(shown)}"

    def cases(self, statement: int) -> Iterator[str]:
        """A line for each formula that a statement can be, after the answers that make it so."""
        length, pending = 0, [(statement, "")]
        while pending and length < LONGEST:
            node, answers = pending.pop()
            if fork := self._formulas.fork(node):
                choice, yes, no = fork
                line = f"{answers}{', ' if answers else ''}{self._names[choice]}"
                pending += (yes, f"{line} yes"), (no, f"{line} no")
            else:
                yield (line := (f"[{answers}] " if answers else "") + self._show(node))
            length += len(line)
            self._work.spend(len(line))
        if pending:
            yield "... (too many cases to print)"

    def _show(self, root: int) -> str:
        pieces: list[str] = []
        length, pending = 0, self._layout(root, bracketed=False)[::-1]
        while pending and length < LONGEST:
            if isinstance(item := pending.pop(), str):
                pieces.append(item)
                length += len(item)
            else:
                pending += reversed(self._layout(item, bracketed=True))
        self._work.spend(len(pending))
        return "".join(pieces) + (" ... (too long to print)" if pending else "")

    def _layout(self, node: int, bracketed: bool) -> list[int | str]:
        kind, label, parts = self._formulas.nodes[node]
        listed: list[int | str] = [piece for part in parts for piece in (", ", part)][1:]
        if kind in ("atom", "apply", "var"):  # variables are marked, since a constant may have the same name as one
            return ["?" * (kind == "var") + self._names[label], *(["(", *listed, ")"] if parts else [])]
        if kind in ("number", "date"):
            return [f"({label})" if "/" in label else label]
        if kind in ("count", "coincide"):
            return [kind + " {", *listed, "}"]
        if kind in MARKS:
            return [MARKS[kind], parts[0], " ", parts[1]] if len(parts) == 2 else [MARKS[kind], *parts]
        if kind == "ite":
            listed = ["if ", parts[0], " then ", parts[1], " else ", parts[2]]
        else:
            listed = [parts[0], f" {SIGNS.get(kind, kind)} ", parts[1]] if len(parts) == 2 else [kind, *parts]
        return ["(", *listed, ")"] if bracketed else listed
