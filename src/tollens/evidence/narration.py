"""The lines of a proof in words, each with its reason."""

from __future__ import annotations

from typing import Final

from tollens.evidence.atomic import formula_of
from tollens.evidence.document import Json
from tollens.evidence.integers import declared_by
from tollens.evidence.lines import Line, Shapes
from tollens.evidence.terms import atoms_in, parts_in
from tollens.evidence.wording import Wording, listed, numbered, one_line
from tollens.logic.formula import (
    TOP,
    Call,
    Formula,
    Part,
    is_comparison,
    letter,
    parts_of,
    term_of,
    with_parts,
)
from tollens.logic.reading import Reading
from tollens.readers.formulas import show
from tollens.readers.formulas.printer import show_term

GIVEN: Final = ("premise", "assumption")
RECKONED: Final = ("arithmetic", "whole numbers", "counting")


class Narrator:
    def __init__(self, problem: Reading, shapes: Shapes) -> None:
        self.steps: list[Json] = []
        self._problem = problem
        self._shapes = shapes
        self._wording = Wording(problem)
        self._unused_names = self._wording.new_names()
        self._names: dict[str, str] = {}
        self._written: dict[Line, Json] = {}
        self._formulas: dict[Line, Formula] = {}

    def premise(self, line: Line, index: int) -> None:
        span, formula = self._problem.premises[index]
        self._add(line, formula, one_line(span.plain), f"premise {index + 1}")["premise"] = index

    def assumption(self, line: Line, index: int) -> None:
        kind, formula = self._problem.assumptions[index]
        self._add(line, formula, self._wording.sentence(formula), f"assumed: {kind}")

    def derived(self, line: Line) -> None:
        wording = self._wording
        names = [self._term(axiom.term) for axiom in line.axioms if axiom.term]
        formula = self._formula(line.literal)
        text, because = wording.sentence(formula), self._reckoned(line) if line.rule in RECKONED else line.rule
        if line.cites:
            because += f", from {self._citations(line)}"
        if line.rule == "supposition":
            text = wording.finish(f"Suppose {wording.say(formula)}")
        elif line.rule == "arbitrary individual":
            text = wording.finish(f"Let {names[0]} be anything at all")
        elif line.rule == "universal instantiation":
            source = self._written[line.cites[0]]
            cited = source["because"] if "premise" in source else f"line {source['number']}"
            because = f"by {cited}, applied to {listed(names)}"
        elif line.rule == "existential instantiation":
            because = f"by {self._citations(line)} there is such a thing: call it {names[0]}"
        elif line.rule == "universal generalisation":
            because += f", as {names[0]} was arbitrary"
        elif line.literal == self._shapes.absurd and wording.english:
            text = "That is a contradiction."
        self._add(line, formula, text, because)

    def conclude(self, last: Line) -> None:
        """End on the conclusion as it was stated, which the last line may differ from by double negations."""
        formula = self._problem.conclusion.formula
        as_stated = self.steps[-1]["formula"] == show(formula)
        if last.rule in GIVEN or not as_stated:
            line = Line(last.literal, "reiteration" if as_stated else "double negation", (last,), (), 0)
            self._add(line, formula, self._wording.sentence(formula), f"{line.rule}, from {self._citations(line)}")

    def _add(self, line: Line, formula: Formula, text: str, because: str) -> Json:
        self._formulas[line] = formula
        step = self._written[line] = {
            "number": len(self.steps) + 1,
            "depth": len(line.scope),
            "text": text,
            "formula": show(formula),
            "rule": line.rule,
            "from": list(dict.fromkeys(self._written[cited]["number"] for cited in line.cites)),
            "because": because,
        }
        self.steps.append(step)
        return step

    def _reckoned(self, line: Line) -> str:
        if line.rule == "counting":
            return "by counting"
        declared = {name: None for cited in line.cites for name in declared_by(self._formulas[cited])}
        cited = [self._formula(cited.literal) for cited in line.cites if not declared_by(self._formulas[cited])]
        goal = None if line.literal == self._shapes.absurd else self._formula(line.literal)
        found = atoms_in([*cited, goal or TOP])
        reason = "by arithmetic" if all(map(is_comparison, found)) else "by arithmetic and substitution of equals"
        if declared:
            called = {part.function for part in parts_in(found) if isinstance(part, Call)}
            names = [show(letter(name)) for name in declared if name in called]
            return f"{reason}, as {listed(names)} {'are whole numbers' if len(names) > 1 else 'is a whole number'}"
        from tollens.evidence.working import working

        return ", ".join(filter(None, [working(goal, cited), reason]))

    def _citations(self, line: Line) -> str:
        """A supposition that the line closes is cited with all that was drawn from it, as in "3–5"."""
        items = []
        cites = iter(line.cites)
        for cited in cites:
            numbers = [self._written[cited]["number"]]
            if len(cited.scope) > len(line.scope):
                numbers.append(self._written[next(cites)]["number"])
            items.append("–".join(map(str, dict.fromkeys(numbers))))
        items = list(dict.fromkeys(items))
        return f"lines {items[0]}" if len(items) == 1 and "–" in items[0] else numbered("line", items)

    def _named(self, part: Part) -> Part:
        """A name that the proof made up gets one that a person would choose."""
        if not isinstance(part, str) or part in self._shapes.constants:
            return part
        if part not in self._names:
            self._names[part] = next(self._unused_names)
        return self._names[part]

    def _term(self, node: int) -> str:
        term = term_of(tuple(map(self._named, parts_of(self._shapes.graph.term(node)))))
        return self._wording.name(term) if isinstance(term, str) else show_term(term)

    def _formula(self, literal: int) -> Formula:
        if literal == -self._shapes.absurd:
            return TOP
        return with_parts(formula_of(self._shapes.graph, literal), self._named)
