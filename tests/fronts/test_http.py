import json
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import jsonschema
import psutil
import pytest

import tollens
from scripts.measure_fronts import hard_case, serving
from tests.fronts.texts import GUESS, MANY_READINGS, PASTED, PROVISIONAL, UNREAD

CASE = {"premises": ["Every yeti is shy."], "conclusion": "Some yeti is shy.", "assume": ["nonempty"]}
ALLOWED = ["--allow-host", "https://Logic.test:8443/", "--allow-host", "*.school.test"]


def client_of(port):
    return httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False)


def answer_to(client, path, **body):
    """The body and the answer must both fit the OpenAPI document."""
    route = client.get("/openapi.json").json()["paths"][path]["post"]
    jsonschema.validate(body, route["requestBody"]["content"]["application/json"]["schema"])
    answer = client.post(path, json=body).raise_for_status().json()
    jsonschema.validate(answer, route["responses"]["200"]["content"]["application/json"]["schema"])
    return answer


@pytest.fixture(scope="module")
def server():
    with serving("--workers", "2", *ALLOWED) as (port, process), client_of(port) as client:
        yield client, psutil.Process(process.pid)


@pytest.fixture
def client(server):
    return server[0]


def test_it_listens_on_loopback_only(server):
    assert [link.laddr.ip for link in server[1].net_connections() if link.status == "LISTEN"] == ["127.0.0.1"]


def test_check_returns_the_librarys_dict(client):
    result = tollens.check(**CASE)
    assert client.post("/v1/check", json={"id": 1, "gold": "valid", **CASE}).json() == result.to_dict()
    assert client.post("/v1/check?evidence=false", json=CASE).json() == result.to_dict(evidence=False)


@pytest.mark.parametrize(
    "text",
    [
        "p ∴ p",
        "p ∴ q",
        "p, ~p ∴ q",
        "x > 0.5 ∴ x > 1",
        "a = b ∴ f(a) = f(b)",
        "All elks are not shy. So no elk is shy.",
        "",
        "\ud800",
    ],
)
def test_answers_fit_the_openapi_document(client, text):
    route = client.get("/openapi.json").json()["paths"]["/v1/check"]["post"]
    response = client.post("/v1/check", content=f'{{"text": "{text}"}}'.encode(errors="backslashreplace"))
    assert response.status_code == 200
    schema = route["responses"]["200"]["content"]["application/json"]["schema"]
    jsonschema.validate(response.json(), {**schema, "additionalProperties": False})
    jsonschema.validate(CASE, route["requestBody"]["content"]["application/json"]["schema"])


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 422, "not JSON"),
        (b"\xff\x00{", 422, "not JSON"),
        (b"[" * 100_000, 422, "nested"),
        (b'{"text": "p", "text": "q"}', 422, "'text' stands twice"),
        (b"[]", 422, "object"),
        (b'{"premises": ["p"]}', 422, "conclusion"),
        (b'{"text": 1}', 422, "string"),
        (b'{"text": "p", "assume": ["\\ud800"]}', 422, "nonempty"),
        (b" " * 1_000_001, 413, "1,000,000"),
        (iter([b" " * 600_000] * 2), 413, "1,000,000"),
    ],
    ids=range(10),
)
def test_a_bad_request_gets_its_cause(client, body, status, cause):
    response = client.post("/v1/check", content=body)
    assert response.status_code == status
    assert cause in response.json()["detail"]


def test_a_field_may_stand_twice_with_one_value(client):
    assert client.post("/v1/check", content=b'{"text": "p |- p", "text": "p |- p"}').json()["verdict"] == "entailed"


@pytest.mark.parametrize(
    "host", ["localhost", "LocalHost.:80", "[::1]:8000", "127.0.0.2", "a.localhost", "logic.test:443", "a.school.test"]
)
def test_local_and_allowed_hosts_are_served(client, host):
    assert client.get("/health", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["other.test", "localhost.other.test", "127.0.0.1.other.test", "preschool.test", "[::1", ""]
)
def test_a_foreign_host_is_refused(client, host):
    for method, path in ("GET", "/"), ("GET", "/page/main.js"), ("GET", "/v1/settings"), ("POST", "/v1/check"):
        response = client.request(method, path, headers={"Host": host})
        assert (response.status_code, "--allow-host" in response.json()["detail"]) == (400, True)


def test_reasoning(client):
    reasoned = {"premises": "Every yeti is shy. Yuri is shy.", "reasoning": "Yuri is shy, so Yuri is a yeti."}
    chain = answer_to(client, "/v1/reasoning", **reasoned)
    assert (chain["status"], chain["failed_step"], chain) == (
        "faulty",
        2,
        tollens.check_reasoning(**reasoned).to_dict(),
    )
    assert "counterexample" in chain["steps"][1]["result"]
    assert "counterexample" not in client.post("/v1/reasoning?evidence=false", json=reasoned).text
    reasoned = {"premises": CASE["premises"], "reasoning": "Answer: Yes", "question": "Is some yeti shy?"}
    assert answer_to(client, "/v1/reasoning", **reasoned, assume=["nonempty"])["status"] == "sound"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"reasoning": "p"}, "no base"),
        ({"premises": "p"}, "'reasoning' must be"),
        ({"premises": [1], "reasoning": "p"}, "'premises' must be"),
        ({"premises": "p", "reasoning": "p", "question": 1}, "'question' must be"),
        ({"premises": "p", "reasoning": "p", "given": "q"}, "only one"),
        ({"premises": "p", "reasoning": "p", "conclusion": "q"}, "no field 'conclusion'"),
    ],
)
def test_what_is_not_reasoning_with_its_premises(client, body, cause):
    response = client.post("/v1/reasoning", json=body)
    assert (response.status_code, cause in response.json()["detail"]) == (422, True)


def test_a_repeated_key_is_refused_as_by_the_checker(client):
    stored = json.dumps(client.post("/v1/check", json=CASE).json()["certificate"])
    forged = '{"verdict": "refuted", ' + stored[1:]
    for body in (
        forged,
        f'{{"certificate": {forged}}}',
        json.dumps({"certificate": forged}),
        f'{{"certificate": 1, "certificate": {stored}}}',
    ):
        response = client.post("/v1/verify", content=body)
        assert (response.status_code, response.json()["valid"], "repeats" in response.text) == (422, False, True)


def test_verify(client):
    certificate = client.post("/v1/check", json=CASE).json()["certificate"]
    for body in certificate, {"certificate": certificate}, {"certificate": certificate, **CASE}:
        answer = client.post("/v1/verify", json=body).json()
        assert (answer["valid"], answer["verdict"]) == (True, "entailed")
    for body in {**certificate, "verdict": "refuted"}, {"certificate": certificate, **CASE, "assume": []}, 7, {}:
        response = client.post("/v1/verify", json=body)
        assert (response.status_code, response.json()["valid"]) == (422, False)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("p, ~p |- q", "valid"),
        ("p | ~p", "tautology"),
        ("p\n~p", "inconsistent"),
        ("p ->", "declined"),
        ("fof(a, conjecture, p | ~p).", "Theorem"),
        ("include('axioms.p').\nfof(a, conjecture, p).", "GaveUp"),
        ("(declare-const p Bool) (assert p) (check-sat)", "sat"),
    ],
)
def test_the_classical_questions(client, text, answer):
    assert answer_to(client, "/v1/prove", text=text)["answer"] == answer


def test_the_sides_of_an_equivalence_are_placed_in_the_text(client):
    proved = answer_to(client, "/v1/prove", text="  p -> q -||-\n ~q -> ~p")
    assert (proved["answer"], proved["sides"]) == ("equivalent", {"left": 2, "right": 15})


def test_a_browser_must_ask_whether_the_page_has_changed(client):
    assert [client.get(path).headers["Cache-Control"] for path in ("/", "/page/main.js")] == ["no-cache"] * 2


def test_unread_statements_and_the_provisional_answer(client):
    route = client.get("/openapi.json").json()["paths"]["/v1/check"]["post"]
    schema = route["responses"]["200"]["content"]["application/json"]["schema"]
    strict, lenient = (
        client.post("/v1/check", json={"text": PASTED, "assume": on}).json() for on in ([], ["skip-unread"])
    )
    for result in strict, lenient:
        jsonschema.validate(result, {**schema, "additionalProperties": False})
        assert [(one["text"], one["line"]) for one in result["unread"]] == [(UNREAD, 2)]
    assert (strict["verdict"], strict["provisional"]) == ("declined", PROVISIONAL)
    assert (lenient["verdict"], lenient["reading"][1]["role"]) == ("entailed", "unread")
    assert client.post("/v1/verify", json=strict).status_code == 422


def test_the_servers_switches_apply_to_every_request():
    with serving("--workers", "1", "--assume", "skip-unread") as (port, _), client_of(port) as client:
        assert client.get("/v1/settings").json() == {"assume": ["skip-unread"], "base": None}
        result = client.post("/v1/check", json={"text": PASTED}).json()
        assert (result["verdict"], result["assumptions"]) == ("entailed", [f"guess: {GUESS}"])
        assert client.post("/v1/verify", json={**result, "text": PASTED}).json()["valid"]


def test_a_certificate_with_choices(client):
    certificate = client.post("/v1/check", json={"text": MANY_READINGS}).json()["certificate"]
    assert certificate["version"] == 2
    answer = client.post("/v1/verify", json={"certificate": certificate, "text": MANY_READINGS}).json()
    assert (answer["valid"], answer["verdict"]) == (True, "entailed")


def test_killed_workers_are_replaced(server):
    client, process = server
    for worker in process.children():
        worker.kill()
    assert [client.post("/v1/check", json=CASE).json()["verdict"] for _ in range(3)] == ["entailed"] * 3


def test_hard_problems_meet_the_deadline_block_no_others_and_fill_the_queue():
    flags = ["--workers", "2", "--queue", "0", "--deadline", "4", "--limit", "solver_work=1000000000000"]
    with serving(*flags) as (port, process), client_of(port) as client, ThreadPoolExecutor() as threads:

        def occupy(count, path, body):
            answer = threads.submit(client.post, path, json=body)
            while client.get("/health").json()["requests"] < count and not answer.done():
                time.sleep(0.01)
            return answer

        first = occupy(1, "/v1/check", hard_case())
        assert client.post("/v1/check", json=CASE).json()["verdict"] == "entailed"
        second = occupy(2, "/v1/reasoning", {"premises": hard_case()["premises"], "reasoning": "x0 | x1"})
        busy = client.post("/v1/check", json=CASE)
        assert (busy.status_code, busy.headers["Retry-After"]) == (503, "1")
        for answer in first.result().json(), second.result().json():
            assert answer["reason"] == "over_budget"
            assert "deadline" in answer["message"]
        assert second.result().json()["status"] == "unchecked"
        assert client.post("/v1/check", json=CASE).json()["verdict"] == "entailed"
        workers = psutil.Process(process.pid).children()
    assert not psutil.wait_procs(workers, timeout=10)[1]


def test_a_port_in_use_is_reported(client, run):
    done = run("serve", "--port", client.base_url.port)
    assert done.returncode == 2
    assert "--port" in done.stderr
