"""What other programs rely on. A later version may add to these lists, but must not rename or remove anything."""

import inspect
import json

import pytest
from click.testing import CliRunner

import tollens
import tollens_check
from tollens.fronts.cli import main
from tollens.fronts.cli.output import Status
from tollens.fronts.http.app import Capacity, create_app
from tollens.readers.options import SWITCHES

OPTIONS = "assume syntax vocabulary limits engine"
FLAGS = "--assume --vocabulary --syntax --engine --limit"


def parameters(function):
    """Their names in order, with a star before those that are passed by name only."""
    kinds = {name: item.kind for name, item in inspect.signature(function).parameters.items() if name != "self"}
    by_name = [name for name, kind in kinds.items() if kind == inspect.Parameter.KEYWORD_ONLY]
    return " ".join([*(name for name in kinds if name not in by_name), *["*"] * bool(by_name), *by_name])


def members(thing):
    return {name for name in dir(thing) if not name.startswith("_")} - set(dir(tuple)) - set(dir(Exception))


def fields(value, path=""):
    """The path of every field in a result. Models are keyed by the user's atoms, and a certificate has its version."""
    if isinstance(value, list):
        return {found for item in value for found in fields(item, path)}
    if not isinstance(value, dict) or path in (".example", ".counterexample", ".certificate"):
        return set()
    return {found for name, item in value.items() for found in (f"{path}.{name}"[1:], *fields(item, f"{path}.{name}"))}


def test_names():
    assert " ".join(tollens.__all__) == (
        "Chain InternalError InvalidCertificate KnowledgeBase Limits Outcome Reason Refusal Result Verdict "
        "canonical_key check check_reasoning evaluate_entailment evaluate_entailment_with_trace verify"
    )
    assert all(callable(getattr(tollens, name)) for name in tollens.__all__)
    assert tollens_check.__all__ == ["InvalidCertificate", "check", "describe", "load"]


@pytest.mark.parametrize(
    ("function", "pinned"),
    [
        (tollens.check, f"text * premises conclusion {OPTIONS}"),
        (tollens.verify, f"certificate text * premises conclusion given {OPTIONS}"),
        (tollens.evaluate_entailment, "premises query * engine limits"),
        (tollens.evaluate_entailment_with_trace, "premises query * engine limits"),
        (tollens.canonical_key, "formula * limits"),
        (tollens.KnowledgeBase, f"premises * {OPTIONS}"),
        (tollens.KnowledgeBase.load, f"path * {OPTIONS}"),
        (tollens.KnowledgeBase.save, "path"),
        (tollens.KnowledgeBase.ask, "question given"),
        (tollens.KnowledgeBase.tell, "premises"),
        (tollens.KnowledgeBase.retract, "premises"),
        (tollens.Result.to_dict, "evidence"),
        (tollens.check_reasoning, f"premises reasoning question * {OPTIONS}"),
        (tollens.Chain.to_dict, "evidence"),
    ],
)
def test_parameters(function, pinned):
    assert parameters(function) == pinned


def test_attributes():
    decision = tollens.evaluate_entailment_with_trace(["p"], "p")
    assert members(decision) == {"outcome", "reason", "message", "part", "span", "trace"}
    assert members(decision.trace) == {"engine", "work", "premises_key", "query_key"}
    assert members(tollens.Result) == {"verdict", "reason", "message", "certificate", "explain", "to_dict"}
    assert members(tollens.Chain) == {"status", "failed_step", "reason", "message", "explain", "to_dict"}
    assert members(tollens.KnowledgeBase) == {
        "ask",
        "tell",
        "retract",
        "load",
        "save",
        "statements",
        "symbols",
        "unread",
    }
    with pytest.raises(tollens.Refusal) as raised:
        tollens.canonical_key("p ->")
    assert members(raised.value) == {"reason", "message", "span", "suggestion"}


def test_values():
    assert " ".join(tollens.Verdict) == "entailed refuted unknown declined"
    assert " ".join(tollens.Outcome) == "entailed refuted unknown refused"
    assert " ".join(tollens.Reason) == (
        "inconsistent_premises malformed out_of_regime over_budget too_large "
        "not_an_argument unreadable ambiguous word_meaning"
    )
    assert " ".join(tollens.Limits._fields) == (
        "bytes premises nesting sentence_words parser_work readings "
        "ground_instances solver_work bdd_nodes evidence_steps digits expansion claims"
    )
    assert set(SWITCHES) == {"exclusive-or", "nonempty", "all-persons", "ignore-tense", "skip-unread", "likeliest"}
    assert list(Status) == [0, 1, 2, 3, 70, 130]


def test_commands_and_flags():
    flags = {name: " ".join(flag for item in run.params for flag in item.opts) for name, run in main.commands.items()}
    assert flags == {
        "check": f"text -f --file --json --steps --premises --question --certificate --table --dot --export {FLAGS}",
        "prove": f"text -f --file --json --certificate --evidence {FLAGS}",
        "verify": f"certificate text -f --file --prove {FLAGS}",
        "ask": f"file questions --given --review --report --settled --lint --evidence --json {FLAGS}",
        "chat": FLAGS,
        "batch": f"file -o --output --field --label --evidence --report --resume -j --jobs --scheduler --base {FLAGS}",
        "serve": f"--host --port --allow-host --workers --queue --deadline --base {FLAGS}",
        "mcp": f"--deadline --reply-size --base {FLAGS}",
    }


def test_routes():
    routes = create_app({}, Capacity(1, 0, 1)).routes
    served = {f"{'POST' if 'POST' in getattr(route, 'methods', ()) else 'GET'} {route.path}" for route in routes}
    always = {"POST /v1/check", "POST /v1/verify", "GET /health", "GET /openapi.json", "GET /", "GET /page"}
    later = {"POST /v1/ask", "GET /v1/symbols", "POST /v1/reasoning", "POST /v1/prove", "GET /v1/settings"}
    assert served == always | later


def test_the_fields_of_a_result():
    texts = [
        "Everyone is curious. So Ines is curious.",
        "p | q ∴ p",
        "p ^ q ∴ p",
        "All elks are not shy. So no elk is shy.",
    ]
    results = [tollens.check(text).to_dict() for text in texts]
    always = ["schema", "verdict", "reason", "message", "reading"]
    assert [(list(result)[:5], result["schema"]) for result in results] == [(always, 1)] * len(texts)
    situation = ["", ".individuals", ".unnamed", ".facts", ".facts.statement", ".facts.holds", ".facts.text"]
    step = ["number", "depth", "text", "formula", "rule", "from", "because", "premise"]
    assert fields(results) == {
        *always,
        *(f"reading.{name}" for name in ["role", "text", "span", "part", "formula", "paraphrase"]),
        *("span", "part", "suggestion", "alternatives", "alternatives.english", "alternatives.verdict"),
        *("assumptions", "notes", "used", "example", "counterexample", "certificate", "steps", "situations"),
        *(f"steps.{name}" for name in step),
        *(f"unread{name}" for name in ["", ".text", ".span", ".part", ".line", ".reason", ".message", ".suggestion"]),
        *("missing", "missing.text", "missing.symbol", "missing.formula"),
        *("provisional", "provisional.verdict", "provisional.provided"),
        *(f"situations.{kind}{name}" for kind in ("example", "counterexample") for name in situation),
    }


@pytest.mark.parametrize(
    ("arguments", "stdin", "pinned"),
    [
        ("check --json --steps", "p\n∴ p", "chain chain.text chain.span chain.verdict chain.given failed_step"),
        ("ask - p --json", "p", "question"),
        ("ask - --settled --json", "p", "fact value"),
        ("ask - --lint --json", "p\np | q", "kind line text because message"),
        ("batch -", '{"text": "p ∴ p", "gold": "invalid"}', "id label gold audit explanation"),
        ("batch -", '{}\n{"text": 1}', "id line error"),
    ],
)
def test_the_fields_that_commands_add(arguments, stdin, pinned):
    line = json.loads(CliRunner().invoke(main, arguments, stdin).stdout.splitlines()[0])
    of_a_result = fields(tollens.check("p ∴ p").to_dict()) if "schema" in line else set()
    assert fields(line) - of_a_result == set(pinned.split())
