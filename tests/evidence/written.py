"""Writing out certificates of version 2 by hand, and reading their nodes into z3 with no help from the checker."""

from datetime import date

import z3

from tollens_check import InvalidCertificate, check

X, Y = {"var": "x"}, {"var": "y"}
THING = z3.DeclareSort("Thing")


def document(verdict, nodes, premises, conclusion, **evidence):
    problem = {"nodes": nodes, "premises": list(premises), "assumptions": [], "conclusion": conclusion}
    return {"format": "tollens-certificate", "version": 2, "verdict": verdict, **problem, **evidence}


def proving(nodes, *steps, premises=()):
    """Valid just if the nodes and the steps are. A false premise, used only after them, completes the proof."""
    absurd = len(nodes) + 1
    steps = [*steps, given(absurd), follows([], [len(steps)], [absurd])]
    return document("inconsistent_premises", [*nodes, ["false"]], [*premises, absurd], absurd, steps=steps)


def valid(certificate):
    try:
        check(certificate)
    except InvalidCertificate:
        return False
    return True


def model(*facts, size=1, functions=None, **constants):
    written = {"size": size, "constants": constants, "facts": [list(fact) for fact in facts]}
    return written if functions is None else written | {"functions": functions}


def table(name, takes, gives, otherwise, *entries):
    return {"name": name, "takes": takes, "gives": gives, "entries": list(map(list, entries)), "otherwise": otherwise}


def step(rule, clause, **hints):
    return {"rule": rule, "clause": list(clause), **hints}


def given(premise):
    return step("given", [premise])


def follows(clause, steps=(), nodes=()):
    return step("follows", clause, steps=list(steps), nodes=list(nodes))


_BUILT_IN = {
    "true": lambda: z3.BoolVal(True),
    "false": lambda: z3.BoolVal(False),
    "not": z3.Not,
    "and": z3.And,
    "or": z3.Or,
    "xor": z3.Xor,
    "implies": z3.Implies,
    "ite": z3.If,
    "iff": lambda a, b: a == b,
    "equals": lambda a, b: a == b,
    "<": lambda a, b: a < b,
    "<=": lambda a, b: a <= b,
    ">": lambda a, b: a > b,
    ">=": lambda a, b: a >= b,
    "+": lambda a, b: a + b,
    "-": lambda a, b=None: -a if b is None else a - b,
    "*": lambda a, b: a * b,
    "/": lambda a, b: a / b,
    "count": lambda *counted: z3.Sum([z3.If(one, z3.RealVal(1), z3.RealVal(0)) for one in counted]),
}
_SORTS = {"individual": THING, "number": z3.RealSort(), "integer": z3.IntSort()}


def in_z3(nodes):
    """A formula or a term for each node, from index 1. Every number is made a real, so that division is exact."""
    made = [None]

    def part(written):
        return made[written] if isinstance(written, int) else z3.Const(ascii(written), THING)

    def applied(name, written, sort):
        parts = list(map(part, written))
        value = z3.Function(ascii(name), *(one.sort() for one in parts), sort)(*parts)
        return z3.ToReal(value) if z3.is_int(value) else value

    for kind, *rest in nodes:
        if kind in _BUILT_IN:
            made.append(_BUILT_IN[kind](*map(part, rest)))
        elif kind in ("forall", "exists"):
            made.append((z3.ForAll if kind == "forall" else z3.Exists)([part({"var": rest[0]})], made[rest[1]]))
        elif kind in ("number", "date"):
            made.append(z3.RealVal(rest[0] if kind == "number" else date.fromisoformat(rest[0]).toordinal()))
        elif kind == "apply":
            made.append(applied(rest[0], rest[2:], _SORTS[rest[1]]))
        else:
            made.append(applied([kind, rest[0]], rest[1:], z3.BoolSort()))
    return made


def satisfiable(*formulas):
    """None if z3 gives up."""
    solver = z3.SimpleSolver()
    solver.set(rlimit=2_000_000)
    return {"sat": True, "unsat": False}.get(str(solver.check(*formulas)))


def holds(made, clause):
    """Whether the clause is valid."""
    answer = satisfiable(*(z3.Not(made[literal]) if literal > 0 else made[-literal] for literal in clause))
    assert answer is not None
    return not answer
