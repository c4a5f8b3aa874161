"""The kinds of random problem. Each gives its statements, of which the last is the conclusion."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial, reduce
from itertools import combinations

import z3

from evals.arithmetic.writer import ORDERS, THING, Said, Writer

NAMES = ("x", "y", "z", "load", "cost", "depth")
PEOPLE = ("ann", "bob", "cy", "dee")


def _sum(w: Writer, terms: Sequence[Said], fractions: bool = False) -> Said:
    """Of multiples of some of the terms."""

    def multiple(term: Said) -> Said:
        factor = w.numeral(w.rng.choice([2, 2, 3, 4, 5, -2, -3]))
        ways = [term] * 4 + [w.times(factor, term), w.times(term, factor), w.opposite(term)]
        if fractions:
            ways += [w.over(term, w.rng.randint(2, 4)), w.times(w.numeral(w.rng.choice([10, 25, 150]), True), term)]
        return w.rng.choice(ways)

    first, *others = map(multiple, w.rng.sample(terms, w.rng.randint(1, min(3, len(terms)))))
    total = reduce(lambda left, right: w.rng.choice([w.plus, w.minus])(left, right), others, first)
    return multiple(total) if w.rng.random() < 0.1 else total


def _some(w: Writer, atom: Callable[[], Said], least: int, most: int) -> list[Said]:
    """Premises that are often plain atoms, and a conclusion."""
    premises = [w.compound(atom, w.rng.choice([1, 1, 3])) for _ in range(w.rng.randint(least, most))]
    return [*premises, w.compound(atom, 2)]


def _linear(w: Writer, whole_share: float) -> list[Said]:
    rng = w.rng
    unknowns = [w.unknown(name, rng.random() < whole_share) for name in NAMES[: rng.randint(1, 4)]]
    fractions = whole_share < 1 or rng.random() < 0.3

    def atom() -> Said:
        decimal = fractions and rng.random() < 0.2
        bound = w.numeral(rng.randint(-500, 500), True) if decimal else w.numeral(rng.randint(-6, 6))
        right = w.plus(_sum(w, unknowns, fractions), bound) if rng.random() < 0.25 else bound
        return w.compare(_sum(w, unknowns, fractions), right)

    return _some(w, atom, len(unknowns), 2 * len(unknowns) + 1)


def divisibility(w: Writer) -> list[Said]:
    """Unbounded integers tied by equations, or by narrow strips: x = 2 * y and x = 2 * z + 1."""
    rng = w.rng
    unknowns = [w.unknown(name, True) for name in NAMES[: rng.randint(3, 5)]]

    def atom() -> Said:
        left, *others = rng.sample(unknowns, rng.choice([2, 2, 3]))
        base = rng.choice([2, 2, 3, 5])
        right = reduce(w.plus, [w.times(w.numeral(base * rng.randint(1, 3)), other) for other in others])
        left = left if rng.random() < 0.3 else w.times(w.numeral(2), left) if rng.random() < 0.2 else unknowns[0]
        rest = rng.randrange(4)
        if rng.random() < 0.25:
            return w.between(w.numeral(rest), w.minus(left, right), w.numeral(rest + rng.randint(1, 3)))
        return w.compare(left, w.plus(right, w.numeral(rest)), ["="])

    return [atom() for _ in range(rng.randint(1, 3))] + [w.compound(atom, 2)]


def small_ranges(w: Writer) -> list[Said]:
    rng = w.rng
    unknowns = [w.unknown(name, True) for name in NAMES[: rng.randint(2, 5)]]
    low = rng.randint(-2, 1)
    values = [w.numeral(low + step) for step in range(len(unknowns) + rng.randint(0, 1))]

    def atom() -> Said:
        first, second = rng.sample(unknowns, 2)
        ways = [
            w.compare(first, second, ORDERS),
            w.compare(first, w.plus(second, w.numeral(rng.randint(1, 2)))),
            w.compare(_sum(w, unknowns), rng.choice(values)),
            w.among(first, rng.sample(values, 2)),
        ]
        return rng.choice(ways)

    ranges = [rng.choice([w.between(values[0], one, values[-1], ["<="]), w.among(one, values)]) for one in unknowns]
    return [*ranges, *[w.distinct(unknowns)] * (rng.random() < 0.7), *_some(w, atom, 1, 3)]


def differences(w: Writer) -> list[Said]:
    """Tasks with lengths and a deadline, some of which may not overlap."""
    rng = w.rng
    whole = rng.random() < 0.6
    starts = [w.unknown(name, whole) for name in NAMES[: rng.randint(3, 6)]]
    ends = [w.plus(start, w.numeral(rng.randint(1, 5))) for start in starts]

    def before(first: int, second: int) -> Said:
        return w.compare(ends[first], starts[second], ["<=", "<=", "<"])

    def gap() -> Said:
        return w.compare(w.minus(*rng.sample(starts, 2)), w.numeral(rng.randint(-8, 8)))

    deadline = w.numeral(rng.randint(2, 3) * len(starts) + 2)
    windows = [w.compare(start, w.numeral(0), [">="]) for start in starts]
    windows += [w.compare(end, deadline, ["<="]) for end in ends]
    pairs = [pair for pair in combinations(range(len(starts)), 2) if rng.random() < 0.6]
    apart = [w.connect("|", before(first, second), before(second, first)) for first, second in pairs]
    return [*windows * (rng.random() < 0.8), *apart, *_some(w, gap, 1, 3)]


def policies(w: Writer) -> list[Said]:
    """Rules with thresholds, dates, an enum and counts, and some facts."""
    rng = w.rng
    age, total, due = w.unknown("age", True), w.unknown("total", False), w.unknown("due", True)
    letters = [w.letter(name) for name in ("adult", "refund", "urgent", "member")]
    status, values = w.individual("status"), [w.individual(name) for name in ("pending", "shipped", "lost")]
    leap_day = date(2024, 2, 29).toordinal()

    def condition() -> Said:
        day = w.day(leap_day + rng.randint(-2, 2))
        ways = [
            w.compare(age, w.numeral(rng.randint(17, 19))),
            w.between(w.numeral(rng.randint(16, 18)), age, w.numeral(rng.randint(18, 21))),
            w.compare(total, w.numeral(rng.randint(4998, 5001), True), ORDERS),
            w.compare(rng.choice([due, w.plus(due, w.numeral(2))]), day),
            w.compare(status, rng.choice(values), ["=", "!="]),
            w.among(status, rng.sample(values, 2)),
        ]
        return rng.choice([*ways, rng.choice(letters)])

    def atom() -> Said:
        if rng.random() < 0.8:
            return condition()
        return w.compare(w.count([condition() for _ in range(rng.randint(2, 4))]), w.numeral(rng.randint(0, 3)))

    rules = [w.connect(rng.choice(["->", "<->"]), w.compound(atom, 2), letter) for letter in rng.sample(letters, 3)]
    return [w.enum(status, values), *rules, *_some(w, atom, 2, 5)]


def counts(w: Writer) -> list[Said]:
    rng = w.rng
    letters = [w.letter(name) for name in "pqrst"[: rng.randint(2, 5)]]
    bound = w.unknown("quota", rng.random() < 0.5)

    def count() -> Said:
        return w.count(
            [w.compound(partial(rng.choice, letters), rng.choice([1, 1, 2])) for _ in range(rng.randint(1, 5))]
        )

    def atom() -> Said:
        left = count() if rng.random() < 0.7 else _sum(w, [count(), count(), bound])
        right = rng.choice([w.numeral(rng.randint(0, 3))] * 3 + [bound, count()])
        return rng.choice(letters) if rng.random() < 0.2 else w.compare(left, right)

    return _some(w, atom, 1, 4)


def functions(w: Writer) -> list[Said]:
    """Over individuals, with equality."""
    rng = w.rng
    names = [w.individual(name) for name in PEOPLE[: rng.randint(1, 3)]]
    boss, pair = w.function("boss", THING, THING), w.function("judge", THING, THING, THING)
    rich = w.function("Rich", THING, z3.BoolSort())

    def term() -> Said:
        found = rng.choice(names)
        while rng.random() < 0.45:
            found = boss(found) if rng.random() < 0.85 else pair(found, rng.choice(names))
        return found

    def atom() -> Said:
        return rich(term()) if rng.random() < 0.25 else w.compare(term(), term(), ["=", "=", "=", "!="])

    return _some(w, atom, 2, 6)


def functions_of_numbers(w: Writer) -> list[Said]:
    """Arithmetic must find that arguments are equal, and equality that values are."""
    rng = w.rng
    whole = rng.random() < 0.6
    unknowns = [w.unknown(name, whole) for name in NAMES[:2]]
    fee = w.function("fee", z3.RealSort(), w.numeric_sort("fee", rng.random() < 0.5))
    age = w.function("age", THING, w.numeric_sort("age", whole))
    owner, lucky = w.function("owner", z3.RealSort(), THING), w.function("Lucky", z3.RealSort(), z3.BoolSort())
    names = [w.individual(name) for name in PEOPLE[:2]]

    def plain() -> Said:
        return rng.choice([*unknowns, *unknowns, w.numeral(rng.randint(0, 2)), w.plus(unknowns[0], w.numeral(1))])

    def person() -> Said:
        return owner(plain()) if rng.random() < 0.4 else rng.choice(names)

    def number() -> Said:
        return rng.choice([plain(), fee(plain()), fee(plain()), fee(fee(plain())), age(person())])

    def atom() -> Said:
        compared = w.compare(number(), number())
        return rng.choice([compared, compared, lucky(number()), w.compare(person(), person(), ["=", "!="])])

    ranges = [w.between(w.numeral(0), one, w.numeral(rng.randint(1, 2))) for one in unknowns]
    return [*ranges, *_some(w, atom, 2, 6)]


def _rules(w: Writer, with_functions: bool) -> list[Said]:
    """∃*∀* premises over numeric attributes, and a conclusion with one kind of quantifier."""
    rng = w.rng
    names = [w.individual(name) for name in PEOPLE[: rng.randint(1, 3)]]
    variables = [w.individual(name) for name in "xy"]
    attributes = [w.function(name, THING, w.numeric_sort(name, rng.random() < 0.5)) for name in ("age", "pay")]
    classes = [w.function(name, THING, z3.BoolSort()) for name in ("Adult", "Staff")]
    leads, boss = w.function("Leads", THING, THING, z3.BoolSort()), w.function("boss", THING, THING)

    def atom(people: list[Said]) -> Said:
        first, second = rng.choice(people), rng.choice(people + names[:1])
        if with_functions and rng.random() < 0.3:
            first = boss(first)
        measure = rng.choice(attributes)
        threshold = w.compare(measure(first), w.numeral(rng.randint(17, 20)))
        relative = w.compare(measure(first), w.plus(rng.choice(attributes)(second), w.numeral(rng.randint(0, 2))))
        tally = w.compare(w.count([one(first) for one in classes] + [threshold]), w.numeral(rng.randint(1, 2)))
        others = [relative, tally, leads(first, second), w.compare(first, second, ["=", "!="])]
        return rng.choice(
            [threshold, threshold, rng.choice(classes)(first), rng.choice(classes)(first), rng.choice(others)]
        )

    def quantified(*universal: bool) -> Said:
        bound = variables[: len(universal)]
        body = w.compound(partial(atom, bound or names), 2)
        if any(universal):
            body = w.connect("->", atom(bound), body)
        for kind, variable in reversed(list(zip(universal, bound, strict=True))):
            body = w.quantify(kind, variable, body)
        return body

    prefixes = [(), (), (True,), (True,), (True,), (True, True), (False,), (False, True)]
    # These make the attributes numbers, and so keep numerals out of what the quantifiers range over.
    premises = [w.compare(measure(names[0]), w.numeral(0), [">="]) for measure in attributes]
    premises += [quantified(*rng.choice(prefixes)) for _ in range(rng.randint(3, 7))]
    return [*premises, quantified(*rng.choice([(), (), (True,), (False,), (True, True)]))]


FAMILIES: dict[str, Callable[[Writer], list[Said]]] = {
    "integers": partial(_linear, whole_share=1),
    "rationals": partial(_linear, whole_share=0),
    "mixed": partial(_linear, whole_share=0.5),
    "divisibility": divisibility,
    "small_ranges": small_ranges,
    "differences": differences,
    "policies": policies,
    "counts": counts,
    "functions": functions,
    "functions_of_numbers": functions_of_numbers,
    "rules": partial(_rules, with_functions=False),
    "rules_with_functions": partial(_rules, with_functions=True),
}

MAY_DECLINE = {"rules_with_functions"}
"""No method settles all of these."""
