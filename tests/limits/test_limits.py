"""Each limit refuses just past its value and says its name, and hostile input ends cleanly under a memory cap."""

import json
import random
import resource
import subprocess
import sys
from pathlib import Path

import pytest

import tollens
from benchmarks.problems import pigeonhole
from tollens.logic.limits import LIMIT_TABLE, Limits

*PIGEONS, _ = pigeonhole(5).texts()
PAST = {
    "bytes": (8, {"premises": ["é & ü"], "conclusion": "é ∨ ü"}),
    "premises": (2, {"premises": ["p", "q", "r"], "conclusion": "p"}),
    "nesting": (2, {"premises": ["(((p)))"], "conclusion": "p"}),
    "sentence_words": (4, {"text": "If it rains, the path is wet. It rains. So the path is wet."}),
    "parser_work": (5, {"text": "If it snows, the lane is white. It snows. So the lane is white."}),
    "readings": (1, {"text": "P and Q or R. So P or R."}),
    "ground_instances": (3, {"text": "∀x ∀y (R(x, y) → R(y, x)), R(a, b) ∴ R(b, a)"}),
    "solver_work": (10, {"premises": PIGEONS, "conclusion": "q"}),
    "bdd_nodes": (10, {"premises": PIGEONS, "conclusion": "q", "engine": "bdd"}),
}


@pytest.mark.parametrize("name", PAST)
def test_past_a_limit_the_refusal_names_it(name):
    value, problem = PAST[name]
    assert tollens.check(**problem).reason in (None, "inconsistent_premises")
    result = tollens.check(**problem, limits={name: value})
    assert result.reason == LIMIT_TABLE[name][0]
    assert f"'{name}'" in result.message


def test_past_the_limit_on_evidence_the_verdict_stands():
    fields = tollens.check("p -> q, q -> r, p |- r", limits={"evidence_steps": 1}).to_dict()
    assert (fields["verdict"], fields.get("certificate")) == ("entailed", None)
    assert "'evidence_steps'" in fields["notes"][0]


def test_the_table_the_defaults_and_the_page_agree():
    assert list(LIMIT_TABLE) == list(Limits._fields) == [*PAST, "evidence_steps", "digits", "expansion", "claims"]
    page = (Path(__file__).parents[2] / "docs" / "limits.md").read_text()
    for name, default in Limits()._asdict().items():
        assert f"| `{name}` | {default:,} | {LIMIT_TABLE[name][1]} |" in page


def alternating_clauses():
    return "".join(f"{('or', 'and')[n % 2] if n else ''} lamp{n} glows " for n in range(80)) + ". So lamp0 glows."


HOSTILE = {
    "brackets": lambda: "(" * 3_000_000,
    "brackets-in-a-sequent": lambda: "(" * 3_000_000 + "p |- p",
    "word": lambda: "a" * 5_000_000,
    "word-in-an-argument": lambda: f"Ann is {'a' * 5_000_000}. So Ann is tall.",
    "bytes": lambda: random.Random(1).randbytes(1_000_000),
    "and-or": alternating_clauses,
    "and-or-letters": lambda: " ".join(f"{'PQRST'[n % 5]} {('and', 'or')[n % 2]}" for n in range(55)) + " P. So P.",
    "prepositions": lambda: "Ann sees a cat" + " in a box on a mat near a door" * 20 + ". So Ann sees a cat.",
    "fewer-prepositions": lambda: "Ann sees a cat" + " in a box on a mat near a door" * 12 + ". So Ann sees a cat.",
    "infinite-models": lambda: "∀x ∃y L(x, y), ∀x ¬L(x, x), ∀x ∀y ∀z (L(x, y) ∧ L(y, z) → L(x, z)) ∴ q",
}


def cap_resources():
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (15, 15))


@pytest.mark.parametrize("name", HOSTILE)
def test_hostile_input_ends_cleanly_within_the_caps(name):
    content = HOSTILE[name]()
    finished = subprocess.run(
        [sys.executable, "-m", "tollens", "check", "--json"],
        input=content if isinstance(content, bytes) else content.encode(),
        capture_output=True,
        preexec_fn=cap_resources,
    )
    assert (finished.returncode in (0, 1, 3), finished.stderr) == (True, b"")
    assert 0 < len(json.loads(finished.stdout)["message"]) < 1_000
