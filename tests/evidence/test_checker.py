"""The checker on certificates written out here, so that none of it depends on the prover."""

import ast
import itertools
import json
import subprocess
import sys
from pathlib import Path

import pytest

import tollens_check
from tollens_check import InvalidCertificate, check, describe, load, models, printing

X, Y = {"var": "x"}, {"var": "y"}

TRUTH = {
    "false": lambda: False,
    "true": lambda: True,
    "not": lambda a: not a,
    "and": lambda a, b: (a, b) == (True, True),
    "or": lambda a, b: (a, b) != (False, False),
    "xor": lambda a, b: a + b == 1,
    "implies": lambda a, b: (a, b) != (True, False),
    "iff": lambda a, b: a + b != 1,
    "ite": lambda c, t, e: (e, t)[c],
}


def certificate(verdict, nodes, premises, conclusion, assumptions=(), **evidence):
    reading = {"nodes": nodes, "premises": premises, "assumptions": list(assumptions), "conclusion": conclusion}
    return {"format": "tollens-certificate", "version": 1, "verdict": verdict, "readings": [reading | evidence]}


def model(*facts, size=1, **constants):
    return {"size": size, "constants": constants, "facts": [list(fact) for fact in facts]}


def given(*clause):
    return {"rule": "given", "clause": list(clause)}


def follows(clause, steps=(), nodes=()):
    return {"rule": "follows", "clause": list(clause), "steps": list(steps), "nodes": list(nodes)}


def by(rule, clause, constant=None):
    return {"rule": rule, "clause": list(clause)} | ({} if constant is None else {"constant": constant})


def modus_ponens():
    nodes = [["atom", "p"], ["atom", "q"], ["implies", 1, 2]]
    steps = [given(3), given(1), follows([2], [0, 1], [3])]
    return certificate("entailed", nodes, [3, 1], 2, steps=steps, example=model("p", "q"))


def valid(document):
    try:
        check(document)
    except InvalidCertificate:
        return False
    return True


def accepts(nodes, *steps, premises=(), conclusion=None):
    """Whether the steps pass. A false premise, used only after them, completes the proof."""
    absurd = len(nodes) + 1
    ending = [given(absurd), follows([], [len(steps)], [absurd])]
    problem = [*nodes, ["false"]], [*premises, absurd], conclusion or absurd
    return valid(certificate("inconsistent_premises", *problem, steps=[*steps, *ending]))


def value(nodes, world):
    """What the checker takes the last node to be in a model, or None if it rejects the model."""
    last = len(nodes)
    for claimed in (True, False):
        nodes = [*nodes[:last], ["not", last]]
        premise = last if claimed else last + 1
        steps = [given(premise)]
        if valid(certificate("entailed", nodes, [premise], premise, steps=steps, example=world)):
            return claimed
    return None


def test_each_verdict_needs_its_own_evidence():
    nodes = [["atom", "p"], ["not", 1], ["atom", "q"]]
    refutation = [given(2), follows([-1], [0], [2])]
    documents = {
        "entailed": modus_ponens(),
        "refuted": certificate("refuted", nodes, [2], 1, steps=refutation, counterexample=model()),
        "unknown": certificate("unknown", nodes, [1], 3, example=model("p", "q"), counterexample=model("p")),
        "inconsistent_premises": certificate(
            "inconsistent_premises", nodes, [2], 3, [1], steps=[*refutation, given(1), follows([], [1, 2])]
        ),
    }
    for verdict, document in documents.items():
        assert check(document).verdict == verdict
        assert [claim for claim in documents if valid(document | {"verdict": claim})] == [verdict]


@pytest.mark.parametrize(
    ("path", "replacement", "message"),
    [
        (["format"], "other", "not a certificate"),
        (["version"], 2, "exactly the keys"),
        (["version"], 3, "versions 1 and 2 only"),
        (["version"], True, "versions 1 and 2 only"),
        (["version"], 1.0, "versions 1 and 2 only"),
        (["signed"], "me", "exactly the keys"),
        (["verdict"], "declined", "verdict must be one of"),
        (["verdict"], [], "must be a string"),
        (["readings"], [], "must be a reading"),
        (["readings"], {}, "must be an array"),
        (["readings", 0], [], "reading 1: a reading must be an object"),
        (["readings", 0, "counterexample"], model(), "exactly the keys"),
        (["readings", 0, "conclusion"], 0, "the conclusion must be whole"),
        (["readings", 0, "conclusion"], 4, "the conclusion must be whole"),
        (["readings", 0, "conclusion"], 1, "last step must be"),
        (["readings", 0, "premises"], [3], "step 1: the rule 'given'"),
        (["readings", 0, "premises"], [3, True], "premises must be whole"),
        (["readings", 0, "nodes", 2], ["implies", 1, 3], "node 3: operands"),
        (["readings", 0, "nodes", 2], ["implies", 0, 2], "node 3: operands"),
        (["readings", 0, "nodes", 2], ["forall", "x", 0], "node 3: operands"),
        (["readings", 0, "nodes", 2], ["forall", "x", 3], "node 3: operands"),
        (["readings", 0, "nodes", 2], ["forall", "x", 1, 2], "wrong number"),
        (["readings", 0, "nodes", 2], ["forall", 1, 1], "variable must be a string"),
        (["readings", 0, "nodes", 2], ["implies", 1], "wrong number"),
        (["readings", 0, "nodes", 2], ["nand", 1, 2], "unknown kind"),
        (["readings", 0, "nodes", 2], ["equals", "a"], "wrong number"),
        (["readings", 0, "nodes", 2], [], "kind must be a string"),
        (["readings", 0, "nodes", 0], ["atom"], "wrong number"),
        (["readings", 0, "nodes", 0], ["atom", 7], "predicate must be a string"),
        (["readings", 0, "nodes", 0], ["atom", "P", 7], "a term that is not a string"),
        (["readings", 0, "nodes", 0], ["atom", "P", {"var": 7}], "variable must be a string"),
        (["readings", 0, "nodes", 0], ["atom", "P", X], "premises must have no free variable"),
        (["readings", 0, "nodes", 0], ["atom", "P", "a"], "does not say who 'a' is"),
        (["readings", 0, "steps"], [], "last step must be"),
        (["readings", 0, "steps", 0], [], "rule must be a string"),
        (["readings", 0, "steps", 0, "rule"], "add", "rule must be one of"),
        (["readings", 0, "steps", 0, "why"], "", "exactly the keys"),
        (["readings", 0, "steps", 0, "clause"], [3, 1], "step 0"),
        (["readings", 0, "steps", 0, "clause"], [-3], "step 0"),
        (["readings", 0, "steps", 2, "clause"], [2, 0], "must name a node"),
        (["readings", 0, "steps", 2, "clause"], [2, -4], "literals must be whole"),
        (["readings", 0, "steps", 2, "clause"], [2, 4], "literals must be whole"),
        (["readings", 0, "steps", 2, "clause"], [2, 1], "last step must be"),
        (["readings", 0, "steps", 2, "steps"], [0, 1, 2], "cited steps"),
        (["readings", 0, "steps", 2, "steps"], [0, -1], "cited steps"),
        (["readings", 0, "steps", 2, "steps"], [0], "step 2"),
        (["readings", 0, "steps", 2, "nodes"], [], "step 2"),
        (["readings", 0, "steps", 2, "nodes"], [3, 0], "cited nodes"),
        (["readings", 0, "example"], model("q"), "premise at node 1 is false in the example"),
        (["readings", 0, "example", "size"], 0, "size"),
        (["readings", 0, "example", "constants"], [], "constants must be an object"),
        (["readings", 0, "example", "constants"], {"a": 1}, "individuals"),
        (["readings", 0, "example", "constants"], {"a": -1}, "individuals"),
        (["readings", 0, "example", "facts", 0], [], "predicate must be a string"),
        (["readings", 0, "example", "facts", 0], ["p", 1], "individuals"),
        (["readings", 0, "example", "facts", 0], ["p", -1], "individuals"),
    ],
)
def test_a_fault_is_named(path, replacement, message):
    document = place = modus_ponens()
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = replacement
    with pytest.raises(InvalidCertificate, match=message):
        check(document)


@pytest.mark.parametrize("junk", [None, 3, "", []])
def test_only_an_object_is_a_certificate(junk):
    with pytest.raises(InvalidCertificate, match="not a certificate"):
        check(junk)


def test_a_clause_may_have_no_free_variable():
    nodes = [["atom", "P", X], ["atom", "P", "a"]]
    assert accepts(nodes, follows([2, -2]), follows([-3], nodes=[3]))
    assert not accepts(nodes, follows([1, -1]))


def test_a_predicate_does_not_bind_a_variable_of_the_same_name():
    assert not accepts([["atom", "x", X]], premises=[1])


def test_every_reading_is_checked():
    document = modus_ponens()
    document["readings"].append(modus_ponens()["readings"][0])
    assert len(check(document).readings) == 2
    document["readings"][1]["premises"].pop()
    with pytest.raises(InvalidCertificate, match="reading 2"):
        check(document)


def test_models_must_meet_assumptions_and_differ_on_the_conclusion():
    nodes = [["atom", "p"], ["atom", "q"]]
    assert valid(certificate("unknown", nodes, [], 2, [1], example=model("p", "q"), counterexample=model("p")))
    assert not valid(certificate("unknown", nodes, [], 2, [1], example=model("p", "q"), counterexample=model()))
    with pytest.raises(InvalidCertificate, match="conclusion must be false in the counterexample"):
        check(certificate("unknown", nodes, [], 2, example=model("q"), counterexample=model("q")))
    assert not valid(certificate("unknown", nodes, [], 2, example=model(), counterexample=model()))


@pytest.mark.parametrize("kind", TRUTH)
def test_follows_accepts_exactly_the_true_clauses_about_a_connective(kind):
    count = TRUTH[kind].__code__.co_argcount
    nodes = [["atom", f"p{place}"] for place in range(count)] + [[kind, *range(1, count + 1)]]
    rows = [(*row, TRUTH[kind](*row)) for row in itertools.product((False, True), repeat=count)]
    for signs in itertools.product((-1, 0, 1), repeat=count + 1):
        clause = [sign * node for node, sign in enumerate(signs, 1) if sign]
        true = all(any(row[abs(literal) - 1] == (literal > 0) for literal in clause) for row in rows)
        assert accepts(nodes, follows(clause, nodes=range(1, count + 2))) == true, clause


@pytest.mark.parametrize("kind", TRUTH)
def test_models_give_a_connective_its_truth_table(kind):
    count = TRUTH[kind].__code__.co_argcount
    nodes = [["atom", letter] for letter in "pqr"[:count]] + [[kind, *range(1, count + 1)]]
    for row in itertools.product((False, True), repeat=count):
        assert value(nodes, model(*itertools.compress("pqr", row))) == TRUTH[kind](*row)


def test_follows_propagates_in_any_order_but_never_splits():
    letters = [["atom", letter] for letter in "pqr"]
    nodes = [*letters, ["implies", 1, 2], ["implies", 2, 3], ["iff", 1, 2], ["xor", 1, 2]]
    for order in itertools.permutations([4, 5]):
        assert accepts(nodes, follows([-4, -5, -1, 3], nodes=order))
    assert accepts(nodes, given(4), given(5), given(1), follows([3], [2, 1, 0], [5, 4]), premises=[4, 5, 1])
    assert accepts(nodes, follows([1, -1]))
    assert not accepts(nodes, follows([-6, -7], nodes=[6, 7]))
    assert accepts(nodes, follows([-6, -7, 1], nodes=[6, 7]), follows([-6, -7], [0], [6, 7]))


QUANTIFIED = [
    ["atom", "P", X],
    ["forall", "x", 1],
    ["exists", "x", 1],
    ["atom", "P", "a"],
    ["atom", "P", "b"],
    ["atom", "Q", "a"],
]


def test_instance_and_witness_accept_just_their_own_signs():
    accepted = {
        (rule, *clause)
        for rule in ("instance", "witness")
        for size in range(4)
        for clause in itertools.product([2, -2, 3, -3, 4, -4, 5, -6, 6], repeat=size)
        if accepts(QUANTIFIED, by(rule, clause, "a"))
    }
    assert accepted == {("instance", -2, 4), ("instance", 3, -4), ("witness", -3, 4), ("witness", 2, -4)}


def test_quantifier_steps_may_use_the_first_node():
    nodes = [["atom", "p"], ["forall", "x", 1], ["exists", "x", 1], ["not", 1]]
    assert accepts(nodes, by("instance", [-2, 1], "a"), by("witness", [-3, 1], "a"))
    assert not accepts(nodes, by("instance", [-2, 4], "a"))
    assert not accepts(nodes, by("instance", [-2, 1], 7))


def test_a_witness_must_be_new():
    witness = by("witness", [-3, 4], "a")
    assert accepts(QUANTIFIED, witness, premises=[5])
    assert accepts(QUANTIFIED, by("instance", [-2, 4], "a"), witness)
    assert not accepts(QUANTIFIED, witness, premises=[6])
    assert not accepts(QUANTIFIED, witness, conclusion=6)
    assert not accepts([*QUANTIFIED, ["not", 6], ["or", 5, 7]], witness, premises=[8])
    assert not accepts(QUANTIFIED, witness, by("witness", [2, -4], "a"))


def test_a_witness_may_not_be_in_its_own_formula_or_an_earlier_witness_step():
    nodes = [["atom", "R", X, "a"], ["exists", "x", 1], ["atom", "R", "a", "a"], ["atom", "R", "b", "a"]]
    nodes += [["atom", "P", X], ["exists", "x", 5], ["atom", "P", "a"]]
    assert not accepts(nodes, by("witness", [-2, 3], "a"))
    assert accepts(nodes, by("witness", [-6, 7], "a"), by("witness", [-2, 4], "b"))
    assert not accepts(nodes, by("witness", [-2, 4], "b"), by("witness", [-6, 7], "a"))


def test_an_instance_replaces_every_free_occurrence_and_no_other():
    nodes = [
        ["atom", "P", X],
        ["exists", "x", 1],
        ["atom", "R", X, Y, "x"],
        ["exists", "y", 3],
        ["and", 2, 4],
        ["forall", "x", 5],
        ["atom", "R", "a", Y, "x"],
        ["exists", "y", 7],
        ["and", 2, 8],
    ]
    assert accepts(nodes, by("instance", [-6, 9], "a"))
    assert not accepts(nodes, by("instance", [-6, 9], "b"))
    assert not accepts(nodes, by("instance", [-6, 5], "a"))
    for place, wrong in [
        (6, ["atom", "R", "a", Y, "a"]),
        (6, ["atom", "R", "a", "a", "x"]),
        (6, ["atom", "R", "a", Y]),
        (6, ["atom", "S", "a", Y, "x"]),
        (7, ["forall", "y", 7]),
        (8, ["or", 2, 8]),
        (8, ["and", 8, 2]),
        (8, ["not", 8]),
    ]:
        assert not accepts([*nodes[:place], wrong, *nodes[place + 1 :]], by("instance", [-6, 9], "a")), wrong
    captured = [["atom", "P", "a"], ["exists", "x", 10], ["and", 11, 8]]
    assert not accepts(nodes + captured, by("instance", [-6, 12], "a"))


def test_equality_accepts_exactly_the_valid_clauses():
    atoms = [["equals", *pair] for pair in ("aa", "ab", "ba", "bc", "ac")]
    atoms += [["atom", *fact] for fact in ("Pa", "Pc", "Qc", "Rab", "Rcb")] + [["atom", "", "a", "b"]]
    literals = [sign * node for node in range(1, len(atoms) + 1) for sign in (1, -1)]

    def can_be_false(clause, world):
        said = {}
        for literal in clause:
            kind, *rest = atoms[abs(literal) - 1]
            fact = tuple(world.get(part, part) for part in rest)
            if (fact[0] == fact[1] if kind == "equals" else said.setdefault(fact, literal < 0)) == (literal > 0):
                return False
        return True

    worlds = [dict(zip("abc", naming, strict=True)) for naming in ("000", "001", "010", "011", "012")]
    for clause in [*itertools.combinations(literals, 3), (-2, -4, -6, 7), (-2, -4, -6, 8), (-2, -3, -4, 5), ()]:
        expected = not any(can_be_false(clause, world) for world in worlds)
        assert accepts(atoms, by("equality", clause)) == expected, clause


def test_equality_ignores_other_nodes():
    nodes = [["atom", ""], ["true"], ["false"], ["not", 1]]
    for clause in ([-2, 3], [-1, 4], [-4, 1], [4]):
        assert not accepts(nodes, by("equality", clause))


def test_models_evaluate_quantifiers_and_equality():
    world = model(("R", 0, 1), ("R", 1, 0), ("P", 1), size=2, a=0, b=1, c=1)
    related = ["atom", "R", X, Y]
    assert value([related, ["exists", "y", 1], ["forall", "x", 2]], world) is True
    assert value([related, ["forall", "x", 1], ["exists", "y", 2]], world) is False
    assert value([related, ["not", 1], ["exists", "y", 2], ["forall", "x", 3]], world) is True
    assert value([["atom", "P", X], ["not", 1], ["forall", "x", 2]], world) is False
    assert value([["atom", "P", X], ["exists", "x", 1], ["and", 2, 1], ["forall", "x", 3]], world) is False
    assert value([["atom", "P", X], ["forall", "x", 1], ["not", 2], ["and", 3, 1], ["exists", "x", 4]], world) is True
    assert value([["equals", "b", "c"]], world) is True
    assert value([["equals", "a", "c"]], world) is False
    assert value([["atom", "P"]], world) is False
    assert value([["atom", "R", "a", "b"]], world) is True


def test_deep_and_shared_formulas_are_no_trouble():
    assert value([["atom", "p"]] + [["not", node] for node in range(1, 5001)], model("p")) is True
    doubled = [["atom", "P", X]] + [["and", node, node] for node in range(1, 101)] + [["forall", "x", 101]]
    assert value(doubled, model(("P", 0))) is True
    instance = [["atom", "P", "a"]] + [["and", node, node] for node in range(103, 203)]
    assert accepts(doubled + instance, by("instance", [-102, 203], "a"), premises=[102])
    document = certificate("entailed", doubled, [], 102, [102], steps=[given(102)], example=model(("P", 0)))
    assert "too long to print" in describe(document)
    assert len(describe(document)) < 3 * printing.LONGEST


def test_a_rule_is_tried_only_for_those_who_are_in_a_fact_of_its_condition(monkeypatch):
    monkeypatch.setattr(models, "WORK_LIMIT", 200)
    y = {"var": "y"}
    nodes = [["atom", "R", X, y], ["atom", "P", y], ["implies", 1, 2], ["forall", "y", 3], ["forall", "x", 4]]
    assert value(nodes, model(("R", 7, 8), ("P", 8), size=150)) is True
    assert value(nodes, model(("R", 7, 8), ("R", 7, 9), ("P", 8), size=150)) is False


def test_a_fact_about_a_hidden_variable_spares_no_individual():
    nodes = [["atom", "P", X], ["exists", "x", 1], ["atom", "Q", X], ["implies", 2, 3], ["forall", "x", 4]]
    assert value(nodes, model(("P", 0), ("Q", 0), size=2)) is False
    nodes = [["atom", "P", X], ["atom", "Q", X], ["and", 1, 2], ["forall", "x", 3], ["or", 4, 2], ["exists", "x", 5]]
    assert value(nodes, model(("Q", 1), size=2)) is True


@pytest.mark.parametrize(("body", "when_large"), [(["atom", "P", X], None), (["atom", "p"], False)])
def test_evaluation_is_capped_and_tries_no_individual_in_vain(monkeypatch, body, when_large):
    monkeypatch.setattr(models, "WORK_LIMIT", 70)
    nodes = [body, ["xor", 1, 1], ["exists", "x", 2], ["exists", "y", 2], ["exists", "x", 4], ["or", 3, 5]]
    assert value(nodes, model(size=3)) is False
    assert value(nodes, model(size=40)) is when_large


def test_describe_prints_the_problem_and_keeps_names_harmless():
    nodes = [["atom", "P", X, "x"], ["equals", X, "a b"], ["not", 2], ["implies", 1, 3], ["forall", "x", 4]]
    nodes += [["atom", "\x1b[2J"], ["false"], ["true"], ["ite", 6, 7, 8], ["xor", 9, 7]]
    document = certificate("inconsistent_premises", nodes, [5], 10, [7], steps=[given(7), follows([], [0], [7])])
    assert describe(document).splitlines() == [
        "premise:    ∀?x (P(?x, x) → ¬(?x = 'a b'))",
        "assumption: ⊥",
        "conclusion: (if '\\x1b[2J' then ⊥ else ⊤) ⊕ ⊥",
        "verified:   inconsistent_premises",
    ]
    document["readings"] *= 2
    assert [line for line in describe(document).splitlines() if ":" not in line] == ["reading 1", "reading 2"]


@pytest.mark.parametrize("text", ["", "{", "[" * 100_000, '{"a": 1, "a": 2}', b"\xff\xfe\xfd", "9" * 5_000])
def test_load_rejects_what_is_not_plain_json(text):
    with pytest.raises(InvalidCertificate, match="not valid JSON"):
        load(text)


@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-16"])
def test_load_takes_a_byte_order_mark(encoding):
    text = json.dumps(modus_ponens())
    saved = text.encode(encoding) if encoding == "utf-16" else "\ufeff" + text
    assert load(saved.encode() if encoding == "utf-8" else saved) == modus_ponens()


def test_it_runs_alone_from_the_command_line(tmp_path):
    def run(argument, stdin=None, encoding="utf-8"):
        environment = {"PYTHONPATH": str(tmp_path), "PYTHONIOENCODING": encoding}
        command = [sys.executable, "-B", "-S", "-m", "tollens_check", argument]
        return subprocess.run(command, cwd=tmp_path, env=environment, input=stdin, capture_output=True, text=True)

    (tmp_path / "tollens_check").symlink_to(Path(tollens_check.__file__).parent)
    (tmp_path / "good.json").write_text(json.dumps(modus_ponens()))
    good = run("good.json")
    assert good.returncode == 0
    assert good.stdout == "premise:    p → q\npremise:    p\nconclusion: q\nverified:   entailed\n"
    assert "p \\u2192 q" in run("good.json", encoding="ascii").stdout
    bad = run("-", json.dumps(modus_ponens() | {"verdict": "refuted"}))
    assert (bad.returncode, bad.stdout) == (1, "")
    assert bad.stderr.startswith("invalid certificate: reading 1")
    assert run("absent.json").returncode == 2


def test_it_is_small_and_imports_the_standard_library_only():
    sources = [path.read_text("utf-8") for path in Path(tollens_check.__file__).parent.glob("*.py")]
    assert sum(source.count("\n") for source in sources) < 1_000
    for node in (node for source in sources for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = node.module if isinstance(node, ast.ImportFrom) else node.names[0].name
            assert module.partition(".")[0] in {*sys.stdlib_module_names, "tollens_check"}
