"""Compiled or not, the same source gives the same verdicts, traces and certificates."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks import builds
from tollens.fronts import build

ANSWERS = """
import json, tollens
from benchmarks import numeric, problems
from pathlib import Path
from tollens.fronts.build import describe_build

print(describe_build().partition(":")[0])

def show(**problem):
    print(json.dumps(tollens.check(**problem).to_dict()))

easy = [*problems.small_rule_sets(20, 1), problems.parity(16, 1), problems.pigeonhole(4), problems.chain(40, 1)]
hard = [problems.parity(60, 1), problems.tseitin(40, 1), problems.pigeonhole(7), problems.random_3sat(110, 4.3, 1)]
for problem in easy + hard:
    *premises, query = problem.texts()
    for engine in ("auto", "sat", "bdd") if problem in easy else ("auto",):
        for limits in ({"bdd_nodes": 40_000, "solver_work": 9_000}, {"bdd_nodes": 300, "solver_work": 300}):
            print(tollens.evaluate_entailment_with_trace(premises, query, engine=engine, limits=limits))
        if problem in easy:
            show(premises=premises, conclusion=query, engine=engine)

for problem in [*(numeric.policy(12, 1, seed) for seed in range(15)), numeric.ordering(5, 1), numeric.job_shop(4, 1)]:
    (given, asked), = problem.questions
    show(premises=[*problem.texts(), *(fact.ours for fact in given)], conclusion=asked.ours)
Text = type("Text", (str,), {})  # as NumPy and enums give
show(premises=[Text("age >= 18 -> adult"), Text("~adult | p")], conclusion=Text("age > 20 -> p"))
show(text=Text("All cats purr. Bo is a cat. So Bo purrs."))
print(tollens.evaluate_entailment([Text("p -> q"), Text("p")], Text("q")))
print(tollens.KnowledgeBase([Text("a < 1")]).ask(Text("a < 2")))
show(premises=["0.1 * a + 3 * b <= 100000000000000000000.7", "b > 0.25", "a - b > 1.5"], conclusion="a < 10.5")

*rules, _ = problems.rule_base(200, 1, 1).texts()
base = tollens.KnowledgeBase(rules)
for index in range(30):
    print(json.dumps(base.ask(f"x{index}").to_dict()))

for line in Path("tests/english/rounds/round14.jsonl").read_text(encoding="utf-8").splitlines()[::5]:
    case = json.loads(line)
    show(**{key: case[key] for key in ("text", "premises", "conclusion") if key in case})
"""


def answers(**environment):
    command = [sys.executable, "-c", ANSWERS]
    settings = {"env": os.environ | environment, "cwd": Path(__file__).parents[1], "stdout": subprocess.PIPE}
    return subprocess.run(command, check=True, encoding="utf-8", **settings).stdout.splitlines()


def test_both_builds_give_the_same_answers():
    if build.describe_build() != "compiled":
        (pytest.fail if os.environ.get("CI") else pytest.skip)(build.describe_build())
    compiled, plain = answers(), answers(PYTHONPATH=str(builds.uncompiled()))
    assert (compiled[0], plain[0]) == ("compiled", "not compiled")
    assert len(compiled) > 300
    assert compiled[1:] == plain[1:]


@pytest.mark.parametrize(
    ("built", "said"), [("ab", "compiled"), ("a", "partly compiled: without b"), ("", "not compiled: it gives the")]
)
def test_the_build_is_told_from_the_files(built, said, tmp_path, monkeypatch):
    monkeypatch.setattr(build, "_PACKAGE", tmp_path)
    for name in ["a.pxd", "b.pxd", *(stem + build.EXTENSION_SUFFIXES[0] for stem in built)]:
        (tmp_path / name).touch()
    assert build.describe_build().startswith(said)
