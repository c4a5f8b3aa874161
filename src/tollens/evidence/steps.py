"""Readable proofs. Each line becomes certificate steps, and is put into words only once the checker has passed them."""

from collections.abc import Sequence
from typing import Final

from tollens.evidence.context import Context
from tollens.evidence.document import Graphed, Json, Step, checked_certificate, write_reading
from tollens.evidence.lines import Line, Shapes
from tollens.evidence.order import in_reading_order
from tollens.evidence.prover import is_small, prove
from tollens.evidence.wording import Wording, listed, numbered, one_line
from tollens.logic.clause import Lemma
from tollens.logic.formula import IFF, NOT, TOP, XOR, Atom, Formula, negate
from tollens.logic.graph import Graph
from tollens.logic.reading import Reading
from tollens.logic.verdict import Verdict
from tollens.readers.formulas import show

GIVEN: Final = ("premise", "assumption")


def readable_steps(problem: Reading, used: Sequence[int], verdict: Verdict) -> list[Json] | None:
    """A proof of the verdict from the premises `used`, or None if none of readable length is found."""
    core = problem._replace(premises=tuple(problem.premises[index] for index in used))
    if not is_small([*core.givens, core.conclusion.formula]):
        return None
    graphed = Graphed.of(core)
    shapes = Shapes(graphed.graph)
    context = Context(shapes)
    sources: dict[Line, int] = {}  # each given line's place among the givens
    for index, (node, formula) in enumerate(zip(graphed.givens, core.givens, strict=True)):
        given = context.write(shapes.literal(node), GIVEN[index >= len(used)])
        sources[given] = index
        twice_negated = formula[-2:] == (NOT, NOT)
        context.learn(context.write(given.literal, "double negation", given) if twice_negated else given)
    goal = graphed.goal(verdict)
    lines = prove(context, shapes.literal(goal[0]) if goal else shapes.absurd)
    if lines is None:
        return None
    lines = in_reading_order(lines)
    _check(graphed, shapes, {line: graphed.givens[place] for line, place in sources.items()}, lines, goal)

    narrator = _Narrator(problem, shapes)
    for line in lines:
        place = sources.get(line)
        if place is None:
            narrator.derived(line)
        elif place < len(used):
            narrator.premise(line, used[place])
        else:
            narrator.assumption(line, place - len(used))
    if verdict is Verdict.ENTAILED:
        narrator.conclude(lines[-1])
    return narrator.steps


def _check(problem: Graphed, shapes: Shapes, givens: dict[Line, int], lines: list[Line], goal: tuple[int, ...]) -> None:
    """Have the checker confirm every line: each is the clause "a supposition fails, or this holds"."""
    graph = problem.graph
    # A witness must be new, so witnesses come first, in the order that they were named.
    witnesses = [axiom for line in lines for axiom in line.axioms if axiom.rule == "witness"]
    steps: list[Step] = [*sorted(witnesses, key=lambda axiom: shapes.new_names.index(axiom.term))]
    places: dict[Line, int] = {}
    for line in lines:
        hints = [places[cited] for cited in line.cites]
        literals = [line.literal, *(cited.literal for cited in line.cites)]
        if line in givens:
            hints.append(len(steps))
            steps.append(givens[line])
            literals.append(givens[line])
        for axiom in line.axioms:
            if axiom.rule:
                hints.append(steps.index(axiom) if axiom.rule == "witness" else len(steps))
                steps += [axiom] * (axiom.rule != "witness")
                literals += axiom.clause
        clause = (*(-supposed for supposed in line.scope), line.literal)
        nodes = _connectives(graph, literals)
        if shapes.symbol(line.literal) in (IFF, XOR):
            # Propagation cannot start from a false biconditional, so settle one value of its left side first.
            steps.append(Lemma((*clause, graph.nodes[abs(line.literal)][1][0]), tuple(hints), nodes))
            hints.append(len(steps) - 1)
        places[line] = len(steps)
        steps.append(Lemma(clause, tuple(hints), nodes))
    steps.append(Lemma(goal, (len(steps) - 1,), _connectives(graph, [*goal, shapes.absurd])))
    # The models are the main certificate's business, so this one claims only that the denied goal is inconsistent.
    denial = [graph.node(NOT, literal) if literal > 0 else -literal for literal in goal]
    steps += denial
    steps.append(Lemma((), tuple(range(len(steps) - len(denial) - 1, len(steps))), tuple(denial)))
    reading = write_reading(problem._replace(premises=problem.premises + denial), steps)
    checked_certificate(Verdict.DECLINED, [reading])


def _connectives(graph: Graph, literals: list[int]) -> tuple[int, ...]:
    """The connectives in some literals, down to their atoms and quantifiers."""
    found: dict[int, None] = {}
    pending = list(map(abs, literals))
    while pending:
        node = pending.pop()
        symbol, operands = graph.nodes[node]
        if isinstance(symbol, int) and node not in found:
            found[node] = None
            pending += operands
    return tuple(found)


class _Narrator:
    def __init__(self, problem: Reading, shapes: Shapes) -> None:
        self.steps: list[Json] = []
        self._problem = problem
        self._shapes = shapes
        self._wording = Wording(problem)
        self._unused_names = self._wording.new_names()
        self._names: dict[str, str] = {}
        self._written: dict[Line, Json] = {}

    def premise(self, line: Line, index: int) -> None:
        span, formula = self._problem.premises[index]
        self._add(line, formula, one_line(span.plain), f"premise {index + 1}")["premise"] = index

    def assumption(self, line: Line, index: int) -> None:
        kind, formula = self._problem.assumptions[index]
        self._add(line, formula, self._wording.sentence(formula), f"assumed: {kind}")

    def derived(self, line: Line) -> None:
        wording = self._wording
        names = [wording.name(self._name(self._shapes.graph.name(axiom.term))) for axiom in line.axioms if axiom.term]
        formula = self._formula(line.literal)
        text, because = wording.sentence(formula), line.rule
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

    def _name(self, constant: str) -> str:
        if constant not in self._shapes.constants and constant not in self._names:
            self._names[constant] = next(self._unused_names)
        return self._names.get(constant, constant)

    def _formula(self, literal: int) -> Formula:
        if literal == -self._shapes.absurd:
            return TOP
        symbols = [
            Atom(symbol.predicate, tuple(self._name(term) if isinstance(term, str) else term for term in symbol.terms))
            if isinstance(symbol, Atom)
            else symbol
            for symbol in self._shapes.graph.formula(abs(literal))
        ]
        formula = Formula(tuple(symbols))
        return formula if literal > 0 else negate(formula)
