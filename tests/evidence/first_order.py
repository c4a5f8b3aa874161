"""Random first-order problems, each written as text for Tollens and, separately, as terms for z3."""

import random

import z3

THING = z3.DeclareSort("Thing")
CONNECTIVES = {"&": z3.And, "|": z3.Or, "->": z3.Implies, "<->": lambda a, b: a == b, "xor": z3.Xor}
ARITIES = {"P": 1, "Q": 1, "S": 1, "R": 2, "T": 2, "=": 2, "p": 0, "q": 0, "r": 0, "s": 0}


def leaf(rng, predicates, variables):
    predicate = rng.choice(predicates)
    names = [rng.choice(variables if variables and rng.random() < 0.85 else "abc") for _ in range(ARITIES[predicate])]
    terms = [z3.Const(name, THING) for name in names]
    if predicate == "=":
        return f"({names[0]} = {names[1]})", terms[0] == terms[1]
    if not names:
        return predicate, z3.Bool(predicate)
    return f"{predicate}({', '.join(names)})", z3.Function(predicate, *[THING] * len(terms), z3.BoolSort())(*terms)


def quantified(quantifier, variable, body):
    bind = z3.ForAll if quantifier == "forall" else z3.Exists
    return f"({quantifier} {variable}. {body[0]})", bind([z3.Const(variable, THING)], body[1])


def formula(rng, predicates, size, quantifiers, variables=""):
    """Quantifiers may nest up to `quantifiers` deep, anywhere, and may shadow each other."""
    roll = rng.random()
    if quantifiers and roll < (0.4 if variables else 0.7):
        variable = rng.choice("xyz")
        body = formula(rng, predicates, size, quantifiers - 1, variables + variable)
        return quantified(rng.choice(["forall", "exists"]), variable, body)
    if roll > 0.85:
        text, term = formula(rng, predicates, size, quantifiers, variables)
        return f"~{text}", z3.Not(term)
    if size <= 1:
        return leaf(rng, predicates, variables)
    sign = rng.choice(["&", "|", "->", "->", *CONNECTIVES])
    share = rng.randint(1, size - 1)
    left, right = (formula(rng, predicates, part, quantifiers, variables) for part in (share, size - share))
    return f"({left[0]} {sign} {right[0]})", CONNECTIVES[sign](left[1], right[1])


def prefixed(rng, predicates, existentials, universals):
    variables = "uvxyz"[: existentials + universals]
    body = formula(rng, predicates, rng.randint(1, 4), 0, variables)
    for place in reversed(range(len(variables))):
        body = quantified("exists" if place < existentials else "forall", variables[place], body)
    return body


def rule(rng):
    """Conditions and a consequence over two or three variables, whose quantifiers may stand inside."""
    variables = "xyz"[: rng.randint(2, 3)]
    text, term = formula(rng, "PQRT=", rng.randint(1, 2), 0, variables)
    while variables:
        for _ in range(rng.randint(0, 2)):
            condition = formula(rng, "PRRT=", rng.choice([1, 1, 1, 2]), 0, variables)
            text, term = f"({condition[0]} -> {text})", z3.Implies(condition[1], term)
        text, term = quantified("forall", variables[-1], (text, term))
        variables = variables[:-1]
    return text, term


def problem(rng, kind):
    count = rng.randint(1, 4)
    if kind == "rules":
        facts = [formula(rng, "PRRT=", 1, 0) for _ in range(rng.randint(2, 5))]
        conclusion = rule(rng) if rng.random() < 0.3 else formula(rng, "PQRT=", 1, 2)
        return [*facts, *(rule(rng) for _ in range(count))], conclusion
    if kind == "exists-forall":
        premises = [prefixed(rng, "PQRT=", rng.randint(0, 2), rng.randint(0, 3)) for _ in range(count)]
        return premises, prefixed(rng, "PQRT=", *rng.choice([(0, 0), (2, 0), (0, 2), (1, 0), (0, 1)]))
    predicates = {"propositional": "pqrs", "monadic": "PQSp", "monadic with equality": "PPQ==", "general": "PQRRT="}
    nesting = 0 if kind == "propositional" else 3
    *premises, conclusion = (formula(rng, predicates[kind], rng.randint(1, 4), nesting) for _ in range(count + 1))
    return premises, conclusion


def z3_verdict(premises, conclusion):
    """None where z3 gives up. Inconsistent premises are `declined`."""
    answers = []
    for extra in (conclusion, z3.Not(conclusion)):
        solver = z3.SimpleSolver()
        solver.set(rlimit=100_000)
        solver.add(*premises, extra)
        answers.append(str(solver.check()))
    verdicts = {"sat sat": "unknown", "sat unsat": "entailed", "unsat sat": "refuted", "unsat unsat": "declined"}
    return verdicts.get(" ".join(answers))


def problems(kind, seed, count):
    """Premises, conclusion and z3's verdict."""
    rng = random.Random(seed)
    for _ in range(count):
        premises, conclusion = problem(rng, kind)
        yield [text for text, _ in premises], conclusion[0], z3_verdict([term for _, term in premises], conclusion[1])
