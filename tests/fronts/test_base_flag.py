"""`--base` on `tollens batch`, `serve` and `mcp`."""

import asyncio
import json
import os
import time
from functools import partial

import httpx
import jsonschema
import pytest
from mcp import Client, StdioServerParameters, stdio_client

from scripts.measure_fronts import serving
from tests.fronts.texts import CLUB, UNREAD
from tollens.fronts.policy import Policy
from tollens.fronts.workers import Workers

TESTS = """\
id,Scenario,Question,Expected
trained,Ida is a member. Ida is trained.,Is Ida insured?,yes
guest,"[""Ida is a guest."", ""Ida sings.""]",Is Ida a skipper?,No
open,Ida is a member.,Is Ida insured?,unknown
bare,,Is every skipper insured?,
"""
SCENARIO = {"question": "Is Ida insured?", "given": ["Ida is a skipper."]}
REASONED = {"given": ["Ida is a skipper."], "reasoning": "Ida is a skipper, so Ida is insured. So Ida is a guest."}


@pytest.fixture
def club(tmp_path):
    (tmp_path / "club.md").write_text(CLUB)
    (tmp_path / "tests.csv").write_text(TESTS)
    return tmp_path / "club.md"


@pytest.fixture
def batch(run, club):
    return partial(run, "batch", "--base", "club.md")


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def jsonl(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def test_a_suite_that_passes_however_it_is_spread(batch):
    done = batch("tests.csv")
    assert [(one["id"], one["verdict"], one.get("audit")) for one in records(done.stdout)] == [
        ("trained", "entailed", "agrees"),
        ("guest", "refuted", "agrees"),
        ("open", "unknown", "agrees"),
        ("bare", "entailed", None),
    ]
    assert (done.returncode, "Tests: 3 (3 passed, 0 failed)" in done.stderr) == (0, True)
    assert batch("tests.csv", "--jobs", 2).stdout == done.stdout


def test_a_wrong_verdict_and_a_decline_both_fail(batch, tmp_path):
    rows = jsonl(
        {"id": "<b>", **SCENARIO, "expected": False},
        {"id": "vague", **SCENARIO, "given": UNREAD, "expected": "unknown"},
        {"id": "meant", **SCENARIO, "given": UNREAD, "expected": "declined"},
        {"id": "lenient", **SCENARIO, "given": ["Ida is a skipper.", UNREAD], "assume": "skip-unread", "gold": True},
    )
    done = batch("-", "--report", "tests.html", stdin=rows)
    assert (done.returncode, "Tests: 4 (2 passed, 2 failed)" in done.stderr) == (1, True)
    assert "<b>: expected False, but it is entailed\n" in done.stderr
    assert "    club.md:4: Every skipper is insured.\n" in done.stderr
    assert "vague: expected unknown, but it is declined\n" in done.stderr
    page = (tmp_path / "tests.html").read_text()
    assert ("&lt;b&gt;: expected" in page, "<b>" in page, "Failed tests" in page) == (True, False, True)


def test_broken_rows_and_misspelt_fields(batch):
    rows = jsonl({"text": "p ∴ p"}, {**SCENARIO, "scenario": "Ida sings."}, {**SCENARIO, "given": 3}, {"question": 3})
    done = batch("-", stdin=rows + jsonl({**SCENARIO, "expcted": "no"}))
    causes = ["no 'question'", "both 'given' and 'scenario'", "'given' must be", "'question' must be"]
    assert all(cause in one["error"] for cause, one in zip(causes, records(done.stdout)[:4], strict=True))
    assert (done.returncode, "Fields that were not read: 'text', 'expcted'." in done.stderr) == (1, True)


def test_other_names_and_evidence(batch):
    row = jsonl({"facts": "Ida is a skipper.", "claim": "Ida is insured.", "answer": "A"})
    fields = ["--field", "scenario=facts", "--field", "question=claim", "--field", "expected=answer"]
    (record,) = records(batch("-", *fields, "--label", "A=entailed", "--evidence", stdin=row).stdout)
    assert (record["audit"], record["certificate"]["verdict"]) == ("agrees", "entailed")


def test_resuming_needs_the_same_rows_and_the_same_base(batch, club, tmp_path):
    whole, output = batch("tests.csv").stdout, tmp_path / "out.jsonl"
    output.write_text(whole[: len(whole) // 2])
    assert batch("tests.csv", "-o", output, "--resume").returncode == 0
    assert output.read_text() == whole
    (tmp_path / "tests.csv").write_text(TESTS.replace("Ida is trained.", ""))
    assert "line 1 of the output is not the answer" in batch("tests.csv", "-o", output, "--resume").stderr
    (tmp_path / "tests.csv").write_text(TESTS)
    club.write_text(CLUB.replace("No guest", "Every guest"))
    assert "club.md has changed" in batch("tests.csv", "-o", output, "--resume").stderr
    assert output.read_text() == whole


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("batch tests.csv --base club.md -o club.md", "would overwrite"),
        ("batch tests.csv --base club.md --report club.md", "would overwrite"),
        ("batch club.md --base club.md", "the column 'question'"),
        ("batch - --base -", "Only one"),
        ("batch tests.csv --base gone.md", "gone.md: No such file"),
        ("batch tests.csv --base -", "There are no statements"),
        ("batch tests.csv --base club.md --limit bytes=20", "club.md: "),
        ("mcp --base -", "needs a file"),
    ],
)
def test_what_cannot_work_is_refused(run, club, arguments, cause):
    done = run(*arguments.split())
    assert (done.returncode, cause in done.stderr, club.read_text()) == (2, True, CLUB)


def test_what_is_wrong_with_a_base_is_said_at_start_up(run, batch, club):
    club.write_text(f"{CLUB}{UNREAD}\n")
    said = run("mcp", "--base", "club.md").stderr
    assert "club.md:8: not read: " in said
    assert "1 of its statements cannot be read, so every question will be declined" in said
    assert "cannot be read, and are left out" in batch("tests.csv", "--assume", "skip-unread").stderr
    club.write_text("p\np -> q\nr\n~q\n")
    said = batch("-", stdin=jsonl({"question": "r"})).stderr
    assert [f"club.md:{line}: in a contradiction" in said for line in (1, 2, 3, 4)] == [True, True, False, True]


def test_loading_counts_against_no_deadline():
    workers = Workers(10, partial(time.sleep, 1))
    try:
        assert workers.call(abs, -2, deadline=0.9) == 2
    finally:
        workers.close()


def test_over_http(club):
    expected = Policy.of("club.md", CLUB, {}).ask(**SCENARIO, evidence=False)
    with (
        serving("--workers", "1", "--base", str(club)) as (port, _),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as client,
    ):
        club.unlink()
        assert client.post("/v1/ask", json=SCENARIO).json() == expected
        assert client.post("/v1/verify", json=client.post("/v1/ask?evidence=true", json=SCENARIO).json()).json()[
            "valid"
        ]
        for body, cause in ({**SCENARIO, "givn": []}, "no field 'givn'"), ({}, "no 'question'"), ([], "object"):
            response = client.post("/v1/ask", json=body)
            assert (response.status_code, cause in response.json()["detail"]) == (422, True)
        base = client.get("/v1/settings").json()["base"]
        assert base == {"file": "club.md", "digest": expected["base"], "text": CLUB}
        lenient = {**SCENARIO, "given": f"Ida is a skipper. {UNREAD}", "assume": ["skip-unread"]}
        assert "no field 'assume'" in client.post("/v1/ask", json=lenient).json()["detail"]
        full = client.post("/v1/ask?full=true", json=lenient).json()
        rule, fact = (full["reading"][at] for at in full["used"])
        assert (CLUB[slice(*rule["span"])], fact["part"]) == ("Every skipper is insured.", "given")
        assert (full["message"], full["base"]) == (expected["message"], expected["base"])
        chain = client.post("/v1/reasoning", json=REASONED).json()
        assert (chain["status"], chain["failed_step"], chain["base"]) == ("faulty", 3, expected["base"])
        alone = client.post(
            "/v1/reasoning", json={"premises": REASONED["given"], "reasoning": "Ida is insured."}
        ).json()
        assert (alone["status"], "base" in alone) == ("faulty", False)
        route = client.get("/openapi.json").json()["paths"]["/v1/symbols"]["get"]
        symbols = client.get("/v1/symbols?search=Skipper").json()
        jsonschema.validate(symbols, route["responses"]["200"]["content"]["application/json"]["schema"])
        assert [(one["name"], one["lines"]) for one in symbols["symbols"]] == [("skipper", [3, 4])]


def test_over_mcp(command, club):
    club.write_text(f"{CLUB}{UNREAD}\n")
    arguments = ["mcp", "--base", str(club), "--assume", "skip-unread"]

    async def session():
        # The client checks each result against the tool's output schema.
        async with Client(
            stdio_client(StdioServerParameters(command=command, args=arguments, env=dict(os.environ)))
        ) as client:

            async def call(name, **arguments):
                return (await client.call_tool(name, arguments)).structured_content

            assert "Of its statements, 1 cannot be read and are left out" in client.instructions
            assert len((await client.list_tools()).tools) == 6
            reply = await call("ask_base", **SCENARIO)
            assert (reply["verdict"], reply["lines"]) == (
                "entailed",
                [{"line": 4, "text": "Every skipper is insured."}],
            )
            certificate = (await call("ask_base", **SCENARIO, evidence=True))["certificate"]
            assert (await call("verify_certificate", certificate=certificate))["valid"]
            failure = await client.call_tool("ask_base", {"question": "Is Ida insured?", "scenario": "Ida sings."})
            assert (failure.is_error, "no argument 'scenario'" in failure.content[0].text) == (True, True)

            chain = await call("check_reasoning", **REASONED)
            assert [step["verdict"] for step in chain["steps"]] == ["entailed", "entailed", "refuted"]
            failure = await client.call_tool("check_reasoning", {**REASONED, "assume": ["likeliest"]})
            assert (failure.is_error, "Whoever starts the server" in failure.content[0].text) == (True, True)

            listed = await call("list_symbols")
            assert {"skipper", "insured", "kayak"} <= {one["name"] for one in listed["symbols"]}
            assert listed["unread_lines"] == [8]
            assert (await call("ask_base", question="insured(Ida)", given="skipper(Ida)"))["verdict"] == "entailed"
            reply = await call("ask_base", **SCENARIO | {"given": "Ida is a member."})
            assert "Is Ida trained?" in [one["text"] for one in reply["missing"]]

    asyncio.run(session())
