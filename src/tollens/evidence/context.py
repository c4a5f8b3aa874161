"""What is known at one point of a proof, and all that follows from it with no supposition."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tollens.evidence.lines import Line, Shapes
from tollens.logic.clause import Axiom
from tollens.logic.formula import AND, IFF, IMPLIES, OR, XOR, Quantifier
from tollens.logic.signature import Function, is_coinciding
from tollens.solve.instantiation.universe import nodes_under

if TYPE_CHECKING:
    from tollens.evidence.reckoning import Reckoner

MOST_WITNESSES: Final = 8
MOST_APPLICATIONS: Final = 6
"""Of terms such as f(f(a)) that only the proof brings up. There is no end to them."""

TAKING_APART: Final = {AND: "simplification", OR: "De Morgan's law", IMPLIES: "negated conditional"}
FROM_ALL_PARTS: Final = {AND: "conjunction", OR: "De Morgan's law", IMPLIES: "negated conditional"}
FROM_ONE_PART: Final = {AND: "false conjunct", OR: "addition"}
BY_ELIMINATION: Final = {AND: "conjunctive syllogism", OR: "disjunctive syllogism"}


class Context:
    def __init__(self, shapes: Shapes) -> None:
        self.shapes = shapes
        self.reckoner: Reckoner | None = None
        if shapes.has_terms:
            from tollens.evidence import reckoning

            self.reckoner = reckoning.Reckoner(shapes)
        self.scope: tuple[int, ...] = ()
        self.known: dict[int, Line] = {}
        self.clash: Line | None = None
        self.terms: dict[int, Line | None] = dict.fromkeys(shapes.constants.values())
        """Each name in use, with the line that introduced it."""
        self._applications = dict.fromkeys(shapes.applications(range(1, len(shapes.graph.nodes))))
        self._most_applications = len(self._applications) + MOST_APPLICATIONS
        self.choices: list[Line] = []
        """Conditionals, disjunctions and the like that have not yet given anything."""
        self._unread: list[Line] = []
        self._universals: dict[Line, tuple[int, int]] = {}  # how many names and applications each has been applied to
        self._existentials: list[Line] = []
        self._atomic: list[Line] = []
        self._apart: dict[Line, frozenset[int]] = {}  # the names that each denied coincidence tells apart

    def branch(self) -> Context:
        other = object.__new__(type(self))  # the module `copy` is slow to import
        vars(other).update(vars(self))
        vars(other).update({name: held.copy() for name, held in vars(self).items() if isinstance(held, list | dict)})
        self.shapes.work += 1 + len(self.known) // 8
        return other

    def suppose(self, literal: int) -> tuple[Context, Line]:
        inner = self.branch()
        inner.scope += (literal,)
        return inner, inner.learn(inner.write(literal, "supposition"))

    def write(self, literal: int, rule: str, *cites: Line, axioms: tuple[Axiom, ...] = ()) -> Line:
        self.shapes.work += 1
        line = Line(literal, rule, cites, self.scope, self.shapes.work)
        if axioms:
            line.axioms = axioms
            names = [axiom.term for axiom in axioms if axiom.term]
            if self._applications:
                names = nodes_under(self.shapes.graph, names)
            line.needs = tuple(filter(None, map(self.terms.get, names)))
        return line

    def learn(self, line: Line) -> Line:
        if line.literal not in self.known:
            self.known[line.literal] = line
            self._unread.append(line)
            if line.literal == self.shapes.absurd:
                self.clash = self.clash or line
            elif -line.literal in self.known and not self.clash:
                self.clash = self.write(self.shapes.absurd, "contradiction", self.known[-line.literal], line)
        return line

    def arbitrary(self) -> int:
        """Introduce a name of which nothing is assumed."""
        name = self.shapes.new_name()
        self.terms[name] = self.write(-self.shapes.absurd, "arbitrary individual", axioms=(Axiom("", (), name),))
        return name

    def establish(self, goal: int) -> Line | None:
        """Build the goal up from known parts."""
        line = self.known.get(goal)
        if line is None and not self.shapes.exhausted:
            self.shapes.work += 1
            line = self._introduce(goal) or (self.reckoner.derive(self, goal) if self.reckoner else None)
            if line:
                self.known[goal] = line
        return line

    def _introduce(self, goal: int) -> Line | None:
        shapes = self.shapes
        symbol = shapes.symbol(goal)
        if isinstance(symbol, Quantifier):
            return None if shapes.is_universal(goal) else self._from_example(goal)
        if not isinstance(symbol, int):
            if goal > 0 and len(set(shapes.equated(goal))) == 1:
                return self.write(goal, "identity", axioms=(Axiom("equality", (goal,)),))
            return self._told_apart(goal) if goal < 0 else None
        if goal == -shapes.absurd:
            return self.write(goal, "truth")
        if symbol in (IFF, XOR):
            left, right = self._agreeing(goal)
            for sign in (1, -1):
                if (first := self.establish(sign * left)) and (second := self.establish(sign * right)):
                    return self.write(goal, "truth values of both sides", first, second)
            return None
        for index, option in enumerate(shapes.options(goal, self.known)):
            if part := self.establish(option):
                return self.write(
                    goal, FROM_ONE_PART.get(symbol) or ("false antecedent", "true consequent")[index], part
                )
        parts = []
        for required in shapes.requirements(goal, self.known):
            if not (part := self.establish(required)):
                return None
            parts.append(part)
        return self.write(goal, FROM_ALL_PARTS[symbol], *parts) if parts else None

    def _told_apart(self, goal: int) -> Line | None:
        sides = set(self.shapes.equated(goal))
        for line, names in self._apart.items() if len(sides) == 2 else ():
            if sides <= names:
                return self.write(goal, "distinctness", line, axioms=(Axiom("coincide", (-line.literal, goal)),))
        return None

    def _from_example(self, goal: int) -> Line | None:
        for term in (*self.terms, *self._applications):
            instance = self.shapes.instance(goal, term)
            if example := self.establish(self.shapes.literal(instance)):
                rule = "existential generalisation" if goal > 0 else "counterexample"
                return self.write(goal, rule, example, axioms=(Axiom("instance", (goal, -instance), term),))
        return None

    def _agreeing(self, literal: int) -> tuple[int, int]:
        """Two literals that have the same value if a biconditional or an exclusive disjunction is as signed."""
        left, right = self.shapes.sides(literal)
        return left, right if (self.shapes.symbol(literal) == IFF) == (literal > 0) else -right

    def saturate(self, goal: int) -> None:
        """Draw consequences, the most natural kinds first, until the goal or a contradiction appears."""
        while goal not in self.known and not self.clash and not self.shapes.exhausted:
            if self._unread:
                unread, self._unread = self._unread, []
                for line in unread:
                    self._read(line)
            elif not (
                self._reckon()
                or self._choose(backwards=False)
                or self._instantiate()
                or self._substitute()
                or self.establish(goal)
                or self._choose(backwards=True)
                or self._name_witness()
                or self._take_up_applications(goal)
            ):
                return

    def _derive(self, literal: int, rule: str, *cites: Line, axioms: tuple[Axiom, ...] = ()) -> bool:
        if literal in self.known:
            return False
        self.learn(self.write(literal, rule, *cites, axioms=axioms))
        return True

    def _read(self, line: Line) -> None:
        shapes, literal = self.shapes, line.literal
        symbol = shapes.symbol(literal)
        if isinstance(symbol, Quantifier):
            if shapes.is_universal(literal):
                self._universals[line] = 0, 0
            else:
                self._existentials.append(line)
        elif literal < 0 and is_coinciding(symbol):
            self._apart[line] = frozenset(shapes.graph.nodes[-literal][1])
            self._unread += self._atomic  # an equation among them may now be denied
            self._atomic = []
        elif isinstance(symbol, Function) and not self.reckoner:
            self._atomic.append(line)
            if (literal < 0 or self._apart) and (denial := self.establish(-literal)):
                self.clash = self.clash or self.write(shapes.absurd, "contradiction", line, denial)
        elif isinstance(symbol, int) and literal != -shapes.absurd:
            required = shapes.requirements(literal)
            for part in required:
                self._derive(part, TAKING_APART[symbol], line)
            if not required:
                self.choices.append(line)
            elif symbol == AND:
                for part in shapes.sides(literal):
                    self._derive(part, TAKING_APART[symbol], line)

    def _reckon(self) -> bool:
        """Look for a contradiction by arithmetic or by equality."""
        if self.reckoner:
            self.clash = self.reckoner.contradiction(self)
        return bool(self.clash)

    def _choose(self, backwards: bool) -> bool:
        """Use each choice that what is known has settled. Only `backwards` reasons from a false consequent."""
        self.choices = [line for line in self.choices if self.clash or not self._settle(line, backwards)]
        return bool(self._unread)

    def _settle(self, line: Line, backwards: bool) -> bool:
        shapes = self.shapes
        shapes.work += 1
        symbol = shapes.symbol(line.literal)
        if symbol in (IFF, XOR):
            left, right = self._agreeing(line.literal)
            rule = "exclusive or" if symbol == XOR else "biconditional elimination"
            for this, that in ((left, right), (right, left), (-left, -right), (-right, -left)):
                if side := self.establish(this):
                    self._derive(
                        that, rule if line.literal > 0 else f"negated {rule.removesuffix(' elimination')}", line, side
                    )
                    return True
            return False
        options = shapes.options(line.literal, self.known)
        if any(option in self.known for option in options):
            return True
        if symbol == IMPLIES:
            if antecedent := self.establish(-options[0]):
                return self._derive(options[1], "modus ponens", line, antecedent) or True
            if backwards and (denial := self.establish(-options[1])):
                return self._derive(options[0], "modus tollens", line, denial) or True
            return False
        assert isinstance(symbol, int)
        remaining, denials = self.narrow(options)
        if len(remaining) > 1:
            sign = 1 if line.literal > 0 else -1
            remaining, denials = self.narrow([sign * side for side in shapes.sides(line.literal)])
        if len(remaining) > 1:
            return False
        self._derive(remaining[0], BY_ELIMINATION[symbol], line, *denials)
        return True

    def narrow(self, options: list[int]) -> tuple[list[int], list[Line]]:
        """The options that are not ruled out, or the last if all are, and the lines that rule the others out."""
        remaining: list[int] = []
        denials = []
        distinct = list(dict.fromkeys(options))
        for option in distinct:
            if (remaining or option != distinct[-1]) and (denial := self.establish(-option)):
                denials.append(denial)
            else:
                remaining.append(option)
        return remaining, denials

    def _instantiate(self) -> bool:
        names, applications = list(self.terms), list(self._applications)
        for line, done in list(self._universals.items()):
            self._universals[line] = len(names), len(applications)
            # One line applies a run of quantifiers to a row of names.
            source, axioms = (line.cites[0], line.axioms) if line.rule == "universal instantiation" else (line, ())
            for term in () if self.shapes.exhausted else names[done[0] :] + applications[done[1] :]:
                instance = self.shapes.instance(line.literal, term)
                axiom = Axiom("instance", (-line.literal, instance), term)
                self._derive(self.shapes.literal(instance), "universal instantiation", source, axioms=(*axioms, axiom))
        return bool(self._unread)

    def _substitute(self) -> bool:
        shapes = self.shapes
        for equation in self._atomic:
            pair = shapes.equated(equation.literal)
            if len(set(pair)) < 2 or shapes.exhausted:
                continue
            shapes.work += len(self._atomic) // 4
            self._rewrite(equation, pair[::-1], "symmetry of identity")
            for line in self._atomic if equation.literal > 0 else ():
                before = shapes.graph.nodes[abs(line.literal)][1]
                for old, new in (pair, pair[::-1]):
                    for place, term in enumerate(before):
                        if term == old and line is not equation:
                            terms = (*before[:place], new, *before[place + 1 :])
                            self._rewrite(line, terms, "substitution of equals", equation)
        return bool(self._unread)

    def _rewrite(self, line: Line, terms: tuple[int, ...], rule: str, *equation: Line) -> None:
        self.shapes.work += 1
        literal = self.shapes.graph.node(self.shapes.symbol(line.literal), *terms) * (1 if line.literal > 0 else -1)
        clause = (*(-cited.literal for cited in (line, *equation)), literal)
        self._derive(literal, rule, line, *equation, axioms=(Axiom("equality", clause),))

    def _name_witness(self) -> bool:
        """Name one thing that is said to exist, unless a name in use will do."""
        while self._existentials and len(self.terms) < len(self.shapes.constants) + MOST_WITNESSES:
            line = self._existentials.pop(0)
            if not self._from_example(line.literal):
                name = self.shapes.new_name()
                instance = self.shapes.instance(line.literal, name)
                axiom = Axiom("witness", (-line.literal, instance), name)
                named = self.write(self.shapes.literal(instance), "existential instantiation", line, axioms=(axiom,))
                self.terms[name] = self.learn(named)
                return True
        if self._universals and not self.terms:
            self.arbitrary()
            return True
        return False

    def _take_up_applications(self, goal: int) -> bool:
        """Let general statements apply to terms that the proof has come upon, the smallest first."""
        found = [term for term in self.shapes.applications([goal, *self.known]) if term not in self._applications]
        if not found or len(self._applications) >= self._most_applications:
            return False
        self._applications[min(found, key=lambda term: len(nodes_under(self.shapes.graph, [term])))] = None
        return True
