"""Seeded problems with numbers, and the solvers that take them. Each statement is written once for each solver."""

import random
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

import z3

import tollens
from benchmarks.solvers import VERDICTS, Verdicts
from tollens.readers.formulas import shortcuts

_SMT = {"&": "and", "|": "or", "->": "=>", "!=": "distinct"}
_ATTRIBUTES = ("age", "months", "items", "income", "bonus", "debt")
_WHOLE_ATTRIBUTES = _ATTRIBUTES[:3]


class Written(NamedTuple):
    ours: str
    smt: str


class Question(NamedTuple):
    given: list[Written]
    asked: Written


class Problem(NamedTuple):
    sorts: dict[str, str]
    """Of each name, as SMT-LIB has them."""
    premises: list[Written]
    questions: list[Question]

    def texts(self) -> list[str]:
        whole = [name for name, sort in self.sorts.items() if sort == "Int"]
        return [f"int {', '.join(whole)}", *(premise.ours for premise in self.premises)]


def _join(sign: str, *operands: Written | str | int) -> Written:
    """Tollens gets no brackets, so the operands must bind more tightly than the sign."""
    parts = [one if isinstance(one, Written) else Written(str(one), str(one)) for one in operands]
    if len(parts) == 1:
        return parts[0]
    ours, smt = zip(*parts, strict=True)
    return Written(f" {sign} ".join(ours), f"({_SMT.get(sign, sign)} {' '.join(smt)})")


def _distinct(names: Sequence[str]) -> Written:
    return Written(f"distinct {{{', '.join(names)}}}", f"(distinct {' '.join(names)})")


def _within(name: str, least: int, most: int) -> Written:
    return _join("<=", least, name, most)


def policy(rules: int, scenarios: int, seed: int) -> Problem:
    """A rule has one to three conditions, of which a fifth are on sums. A scenario gives five attributes in six."""
    rng = random.Random(seed)
    outcomes = [f"outcome{index}" for index in range(max(8, rules // 4))]

    def condition() -> Written:
        kind = rng.random()
        if kind < 0.15:
            return _join("&", rng.choice(outcomes))
        terms = rng.sample(_ATTRIBUTES, 2 if kind < 0.35 else 1)
        return _join(rng.choice(["<", "<=", ">", ">="]), _join("+", *terms), rng.randint(0, 100 * len(terms)))

    def rule() -> Written:
        return _join("->", _join("&", *(condition() for _ in range(rng.randint(1, 3)))), rng.choice(outcomes))

    def question() -> Question:
        given = [_join("=", name, rng.randint(0, 100)) for name in _ATTRIBUTES if rng.random() < 5 / 6]
        return Question(given, _join("&", rng.choice(outcomes)))

    sorts = {name: "Int" if name in _WHOLE_ATTRIBUTES else "Real" for name in _ATTRIBUTES}
    sorts |= dict.fromkeys(outcomes, "Bool")
    return Problem(sorts, [rule() for _ in range(rules)], [question() for _ in range(scenarios)])


def _puzzle(groups: list[list[str]], seed: int) -> Problem:
    """Each group fills the same row of places. The clues leave one solution, and none of them can be spared."""
    rng, size = random.Random(seed), len(groups[0])
    places = {name: place for group in groups for place, name in enumerate(rng.sample(group, size), 1)}

    def clue() -> Written:
        left, right = sorted(rng.sample(list(places), 2), key=places.__getitem__)
        gap, kind = places[right] - places[left], rng.random()
        if gap == 0:
            return _join("=", left, right)
        if gap == 1 and kind < 0.7:
            beside = _join("=", _join("+", left, 1), right)
            return beside if kind < 0.4 else _join("|", beside, _join("=", _join("+", right, 1), left))
        if kind > 0.85:
            return _join("=", left, places[left])
        return _join("<", left, right) if len(groups) == 1 else clue()

    premises = [*(_within(name, 1, size) for group in groups for name in group), *map(_distinct, groups)]
    sorts, clues = dict.fromkeys(places, "Int"), list[Written]()
    rival = _join("|", *(_join("!=", name, place) for name, place in places.items()))
    while _z3_holding(sorts, [*premises, *clues, rival]).check() == z3.sat:
        clues += [clue() for _ in places]
    for one in list(clues):
        clues.remove(one)
        if _z3_holding(sorts, [*premises, *clues, rival]).check() == z3.sat:
            clues.append(one)
    name = rng.choice(list(places))
    asked = _join("=", name, rng.choice([places[name], rng.randint(1, size)]))
    return Problem(sorts, premises + clues, [Question([], asked)])


def ordering(size: int, seed: int) -> Problem:
    return _puzzle([[f"runner{seed}_{index}" for index in range(size)]], seed)


def zebra(size: int, seed: int) -> Problem:
    kinds = ("colour", "nation", "drink", "pet", "sport")
    return _puzzle([[f"{kind}{seed}_{index}" for index in range(size)] for kind in kinds], seed)


def job_shop(size: int, seed: int) -> Problem:
    """Each job visits every machine once. The question is whether the last must end no sooner than the optimum."""
    rng = random.Random(seed)
    premises: list[Written] = []
    machines: list[list[tuple[str, int]]] = [[] for _ in range(size)]
    for job in range(size):
        tasks = [(f"job{job}_{step}", rng.randint(1, 20)) for step in range(size)]
        premises.append(_join(">=", tasks[0][0], 0))
        for task, later, machine in zip(tasks, [*tasks[1:], ("end", 0)], rng.sample(machines, size), strict=True):
            premises.append(_before(task, later))
            machine.append(task)
    pairs = (pair for tasks in machines for pair in combinations(tasks, 2))
    premises += [_join("|", _before(one, other), _before(other, one)) for one, other in pairs]
    sorts = dict.fromkeys(["end", *(name for tasks in machines for name, _ in tasks)], "Int")
    return Problem(sorts, premises, [Question([], _join(">=", "end", _least_end(sorts, premises)))])


def _before(first: tuple[str, int], second: tuple[str, int]) -> Written:
    return _join("<=", _join("+", *first), second[0])


def _z3_holding(sorts: dict[str, str], statements: list[Written]) -> z3.Solver:
    solver = z3.SimpleSolver()
    solver.from_string(_declarations(sorts) + _assertions(statements))
    return solver


def _least_end(sorts: dict[str, str], premises: list[Written]) -> int:
    solver, end, least = _z3_holding(sorts, premises), z3.Int("end"), 0
    while solver.check() == z3.sat:
        least = solver.model()[end].as_long()
        solver.add(end < least)
    return least


def checked(problems: Sequence[Problem]) -> Callable[[], Verdicts]:
    """Each problem has one question."""
    _forget_statements()
    texts = [
        (problem.texts() + [fact.ours for fact in given], asked.ours)
        for problem in problems
        for given, asked in problem.questions
    ]

    def run() -> Verdicts:
        results = (tollens.check(premises=premises, conclusion=asked) for premises, asked in texts)
        return [result.reason or result.verdict for result in results]

    return run


def knowledge_base(problems: Sequence[Problem]) -> Callable[[], Verdicts]:
    (problem,) = problems
    _forget_statements()
    rules = problem.texts()
    questions = [(asked.ours, [fact.ours for fact in given]) for given, asked in problem.questions]

    def run() -> Verdicts:
        base = tollens.KnowledgeBase(rules)
        results = (base.ask(asked, given=given) for asked, given in questions)
        return [result.reason or result.verdict for result in results]

    return run


def _forget_statements() -> None:
    """The reader remembers recent ones, which would flatter every run but the first."""
    shortcuts._remembered_rule.cache_clear()
    shortcuts._sum.cache_clear()


def z3_with(logic: str | None) -> Callable[[Sequence[Problem]], Callable[[], Verdicts]]:
    def prepare(problems: Sequence[Problem]) -> Callable[[], Verdicts]:
        solver = z3.SolverFor(logic) if logic else z3.SimpleSolver()
        context, handle = solver.ctx.ref(), solver.solver
        sorts = {name: sort for problem in problems for name, sort in problem.sorts.items()}
        solver.from_string(_declarations(sorts | {"query": "Bool"}))
        holds, fails = z3.Bool("query"), z3.Not(z3.Bool("query"))
        scripts = []
        for _, premises, questions in problems:
            asking = [_assertions([*given, _join("=", "query", asked)]) for given, asked in questions]
            rules = _assertions(premises)
            scripts.append((rules, asking) if len(asking) > 1 else ("", [rules + asking[0]]))

        def possible(side: z3.BoolRef) -> bool:
            return bool(z3.Z3_solver_check_assumptions(context, handle, 1, (z3.Ast * 1)(side.ast)) == z3.Z3_L_TRUE)

        def run() -> Verdicts:
            verdicts = []
            for rules, asking in scripts:
                if rules:
                    solver.from_string(rules)
                for script in asking:
                    solver.push()
                    solver.from_string(script)
                    verdicts.append(VERDICTS[possible(holds), possible(fails)])
                    solver.pop()
            return verdicts

        return run

    return prepare


def _declarations(sorts: dict[str, str]) -> str:
    return "".join(f"(declare-const {name} {sort})" for name, sort in sorts.items())


def _assertions(statements: Sequence[Written]) -> str:
    return "".join(f"(assert {statement.smt})" for statement in statements)
