import csv
import gzip
import html
import io
import json
import os
import pty
import signal
import subprocess
import time

import dask
import psutil
import pytest
from distributed import LocalCluster

import tollens
from tests.fronts.texts import GUESS, LENIENT, MANY_READINGS, PASTED, PROVISIONAL, UNREAD

CASES = [
    {"id": "a", "premises": "p -> q\np", "conclusion": "q", "gold": "entailed"},
    {"id": "b", "premises": "If Zoë naps, then Zoë snores. Zoë snores.", "conclusion": "Zoë naps.", "gold": "invalid"},
    {"id": "c", "premises": '"x;y" & z', "conclusion": "~z", "gold": "refuted"},
]


def jsonl(cases):
    return "".join(json.dumps(case, ensure_ascii=False) + "\n" for case in cases)


def table(delimiter=",", header=tuple(CASES[0])):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([header, *(case.values() for case in CASES)])
    return text.getvalue()


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def outcomes(done):
    return [(record["id"], record.get("verdict", "error")) for record in records(done.stdout)]


SAVED = {
    "cases.jsonl": jsonl(CASES).encode(),
    "gaps.jsonl": ("\n" + jsonl(CASES).replace("}\n", "}\r\n\r\n")).encode("utf-8-sig"),
    "lines.json": jsonl(CASES).encode("utf-16"),
    "array.json": json.dumps(CASES).encode(),
    "pretty.txt": json.dumps(CASES, indent=2).encode(),
    "cases.jsonl.gz": gzip.compress(jsonl(CASES).encode()),
    "cases.csv": table().encode(),
    "excel.csv": ("sep=;\r\n" + table(";") + ";;;\r\n").encode("cp1252"),
    "title.csv": ("Exam, week 3\n\n" + table(header=[" ID ", "Premises\xa0", "QUERY", "Gold"])).encode("utf-8-sig"),
    "cases.tsv": table("\t").encode("utf-16"),
}


@pytest.mark.parametrize("name", SAVED)
def test_each_way_of_saving_gives_the_same_answers(run, tmp_path, name):
    (tmp_path / name).write_bytes(SAVED[name])
    done = run("batch", name)
    assert outcomes(done) == [("a", "entailed"), ("b", "unknown"), ("c", "refuted")]
    assert done.returncode == 0
    assert "3 agree, 0 disputed" in done.stderr


@pytest.mark.parametrize("evidence", [False, True])
def test_a_line_is_the_librarys_dict_with_an_id(run, evidence):
    done = run("batch", "-", *["--evidence"] * evidence, stdin='{"text": "p ∴ p | q"}')
    assert records(done.stdout) == [{"id": 1, **tollens.check("p ∴ p | q").to_dict(evidence=evidence)}]


def test_a_cell_may_hold_a_list(run):
    rows = ["premises,conclusion", '"[""p"", ""p -> q""]",q', "\"['p', 'p -> q']\",q", "['p' 'p -> q'],q", ",q | ~q"]
    assert [verdict for _, verdict in outcomes(run("batch", "-", stdin="\n".join(rows)))] == ["entailed"] * 4


def test_other_field_names_and_labels(run):
    rows = [
        {"n": 0, "context": ["p"], "Claim": "p", "answer": True, "text": "a title"},
        {"n": 1, "context": ["p"], "Claim": "q", "answer": "C", "fixed": None},
        {"n": 2, "context": ["p"], "Claim": "~p", "answer": "neutral", "fixed": "Contradiction"},
    ]
    fields = ["id=n", "premises=context", "conclusion=claim", "gold=fixed,answer"]
    done = run("batch", "-", *(f"--field={field}" for field in fields), "--label", "c=unknown", stdin=jsonl(rows))
    assert [(line["id"], line["audit"]) for line in records(done.stdout)] == [(n, "agrees") for n in range(3)]
    assert "true = entailed" in done.stderr


def test_a_misspelt_field_is_no_clean_audit(run):
    done = run("batch", "-", "--field", "gold=answr", stdin='{"text": "p ∴ q", "answer": "True"}')
    assert done.returncode == 2
    assert "'answr'" in done.stderr


def test_switches_and_labels_may_be_loosely_typed(run):
    done = run("batch", "-", stdin='{"text": "p ∴ p", "assume": [" All_Persons "], "gold": " TRUE."}')
    assert records(done.stdout)[0]["audit"] == "agrees"


def test_the_audit_shows_each_disputed_label_with_its_evidence(run, tmp_path):
    rows = [
        {"id": "<script>alert(1)</script>", "text": 'p -> "<img src=x>", p ∴ "<img src=x>"', "gold": "invalid"},
        {"id": "\x1b[2J", "text": "p | q ∴ p", "gold": "valid"},
        {"id": "clash", "text": "p, ~p ∴ q", "gold": "unknown"},
        {"id": "unread", "text": "Good morning!", "gold": "valid"},
    ]
    done = run("batch", "-", "--report", "audit.html", stdin=jsonl(rows))
    proof, counterexample, clash, _ = lines = records(done.stdout)
    assert [line["audit"] for line in lines] == ["disputed", "disputed", "disputed", "unchecked"]
    assert (proof["used"], counterexample["counterexample"], clash["used"]) == ([0, 1], {"p": False, "q": True}, [0, 1])
    assert done.returncode == 1
    report = (tmp_path / "audit.html").read_text("utf-8")
    for shown in done.stderr, report:
        assert "modus ponens" in shown
        assert "3 disputed, 1 unchecked" in shown
        assert "\x1b" not in shown
    assert "&lt;script&gt;" in report
    assert "<script" not in report
    assert "<img" not in report


GOOD = '{"id": "ok", "text": "p ∴ p"}'


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{GOOD}\n{bad}\n{GOOD}\n"
            for bad in [
                '{"text": "p',
                "[1]",
                "{}",
                '{"text": 5}',
                '{"premises": [1], "conclusion": "p"}',
                '{"text": "p ∴ p", "conclusion": "p"}',
                '{"text": "p ∴ p", "assume": ["magic"]}',
                '{"text": "p ∴ p", "gold": "maybe"}',
                '{"id": 1e999, "text": NaN}',
                "[" * 5000,
                "x" * 20_000,
            ]
        ),
        f"[{GOOD},\n{{'text': oops}},\n{GOOD}]",
        f"[{GOOD},\n7, {GOOD},]",
        'id,text\nok,p ∴ p\nbad,"never closed\nok,p ∴ p\n',
        'id,text\nok,p ∴ p\nbad,"never closed\nok,"p ∴ p"\n',
        "id,text\nok,p ∴ p\nbad,p, q ∴ p\nok,p ∴ p\n",
    ],
    ids=lambda text: ascii(text[20:70]),
)
def test_a_broken_row_costs_one_line(run, text):
    done = run("batch", "-", "--limit", "bytes=10000", stdin=text)
    assert [verdict for _, verdict in outcomes(done)] == ["entailed", "error", "entailed"]
    assert records(done.stdout)[1]["line"] == (3 if text.startswith("id") else 2)
    assert done.returncode == 1


def test_an_array_is_read_across_buffer_ends_and_its_truncation_is_reported(run):
    text = json.dumps([{"id": '\\"],' * 30_000 + "x" * shift, "text": "p |- p"} for shift in range(6)])
    assert [verdict for _, verdict in outcomes(run("batch", "-", stdin=text))] == ["entailed"] * 6
    assert [verdict for _, verdict in outcomes(run("batch", "-", stdin=text[:-9]))] == ["entailed"] * 5 + ["error"]


@pytest.mark.parametrize(
    ("content", "flags", "cause"),
    [
        ("story,claim\np,q\n", ["-o", "kept"], "--field"),
        ("text,Text\np,q\n", ["-o", "kept"], "two columns"),
        ("", ["-o", "kept"], "no rows"),
        ("PK\x03\x04", ["-o", "kept"], "workbook"),
        (GOOD, ["-o", "kept", "--scheduler", "none://"], "scheme"),
        ("id,text\n\n", ["-o", "kept"], "no rows"),
        (GOOD, ["-o", "rows"], "overwrite"),
        (GOOD, ["--report", "rows"], "overwrite"),
        (GOOD, ["--resume"], "-o"),
        (GOOD, ["--resume", "-o", "kept"], "Cannot resume"),
        (GOOD, ["--field", "title=x"], "premises"),
        (GOOD, ["--label", "A=right"], "entailed"),
        (GOOD, ["-o", "kept", "--report", "no/folder.html"], "no/folder.html"),
    ],
)
def test_a_run_that_cannot_start_names_the_cause_and_harms_no_file(run, tmp_path, content, flags, cause):
    files = {"rows": content, "kept": "precious"}
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    done = run("batch", "rows", *flags)
    assert done.returncode == 2
    assert cause in done.stderr
    assert {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()} == files


@pytest.fixture
def large(tmp_path):
    """Writes a file of many rows, and gives the id and verdict of each."""
    rows = [{"id": n, "text": f"p{n} -> q, p{n} ∴ {'q' if n % 3 else 'r'}", "gold": "valid"} for n in range(900)]
    (tmp_path / "large.jsonl").write_text(jsonl(rows), "utf-8")
    return [(n, "entailed" if n % 3 else "unknown") for n in range(900)]


def started(command, tmp_path, *flags):
    """A run that has written its first lines."""
    output = tmp_path / "out.jsonl"
    words = [command, "batch", "large.jsonl", "-o", output, "--evidence", *flags]
    process = subprocess.Popen(words, cwd=tmp_path, stderr=subprocess.DEVNULL)
    while process.poll() is None and not (output.exists() and output.stat().st_size):
        time.sleep(0.005)
    return process


def written(tmp_path):
    return [(line["id"], line["verdict"]) for line in records((tmp_path / "out.jsonl").read_text("utf-8"))]


def test_killed_workers_lose_no_row(command, tmp_path, large):
    process = started(command, tmp_path, "--jobs", "2")
    workers = psutil.Process(process.pid).children()
    for worker in workers:
        worker.kill()
    process.wait()
    assert workers
    assert written(tmp_path) == large


@pytest.mark.parametrize(("ending", "status"), [(signal.SIGKILL, -signal.SIGKILL), (signal.SIGINT, 130)])
def test_resume_finishes_an_interrupted_run(command, run, tmp_path, large, ending, status):
    process = started(command, tmp_path)
    process.send_signal(ending)
    assert process.wait() == status
    output = tmp_path / "out.jsonl"
    output.write_bytes(output.read_bytes()[:-20])
    for _ in range(2):
        done = run("batch", "large.jsonl", "-o", output, "--resume")
        assert written(tmp_path) == large
        assert "600 agree, 300 disputed" in done.stderr


def test_resume_refuses_the_output_of_other_rows(run):
    run("batch", "-", "-o", "out.jsonl", stdin='{"text": "p ∴ p"}')
    assert run("batch", "-", "-o", "out.jsonl", "--resume", stdin='{"text": "q ∴ r"}').returncode == 2


@pytest.mark.parametrize("flags", [[], ["--evidence"]])
def test_a_provisional_answer_neither_confirms_nor_disputes_a_label(run, flags):
    done = run("batch", "-", *flags, stdin=jsonl({"text": PASTED, "gold": gold} for gold in ("valid", "invalid")))
    assert done.returncode == 0
    for record in records(done.stdout):
        assert (record["verdict"], record["audit"], record["unread"][0]["text"]) == ("declined", "unchecked", UNREAD)
        assert record.get("provisional") == (PROVISIONAL if flags else None)
    assert ("provisional answer, which is no verdict: 2" in done.stderr) == bool(flags)


def test_the_audit_says_what_rests_on_a_guess_also_when_resumed(run, tmp_path):
    rows = jsonl([{"text": PASTED, "gold": "invalid"}, {"text": MANY_READINGS, "gold": "invalid"}])
    for _ in range(2):
        done = run("batch", "-", *LENIENT, "-o", "out.jsonl", "--resume", "--report", "audit.html", stdin=rows)
        for shown in done.stderr, html.unescape((tmp_path / "audit.html").read_text("utf-8")):
            assert "1: labelled invalid, but it is entailed, on a guess" in shown
            assert "Answers that rest on a guess, listed in their `assumptions`: 1" in shown
            assert GUESS in shown
    assert [one["certificate"]["version"] for one in records((tmp_path / "out.jsonl").read_text("utf-8"))] == [1, 2]


def test_resume_refuses_the_decline_of_another_row(run):
    run("batch", "-", "-o", "out.jsonl", stdin='{"text": "Of the and. So p."}')
    assert run("batch", "-", "-o", "out.jsonl", "--resume", stdin='{"text": "p. So p."}').returncode == 2


def test_output_starts_before_the_input_ends(command):
    with subprocess.Popen([command, "batch", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(f"{GOOD}\n".encode() * 100)
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["verdict"] == "entailed"
        process.communicate()


def test_progress_shows_on_a_terminal_only(command, run):
    ours, theirs = pty.openpty()
    subprocess.run([command, "batch", "-"], input=GOOD.encode(), stdout=subprocess.DEVNULL, stderr=theirs, check=True)
    assert b"a second" in os.read(ours, 4096)
    for end in ours, theirs:
        os.close(end)
    assert "a second" not in run("batch", "-", stdin=GOOD).stderr


def test_a_dask_cluster_gives_the_same_lines_though_a_worker_is_killed(command, run, tmp_path, large):
    settings = {"host": "127.0.0.1", "local_directory": str(tmp_path)}
    settings |= dict.fromkeys(["dashboard_address", "worker_dashboard_address"], "127.0.0.1:0")
    patience = dask.config.set({"distributed.comm.timeouts.connect": "10s"})  # with the worker that is killed
    with patience, LocalCluster(n_workers=2, threads_per_worker=1, silence_logs=50, **settings) as cluster:
        ours = [psutil.Process(), *(psutil.Process(worker.pid) for worker in cluster.workers.values())]
        links = [link for process in ours for link in process.net_connections() if link.status == "LISTEN"]
        assert {link.laddr.ip for link in links} == {"127.0.0.1"}
        process = started(command, tmp_path, "--scheduler", cluster.scheduler_address)
        os.kill(cluster.workers[0].pid, signal.SIGKILL)
        assert process.wait() == 1
    assert written(tmp_path) == large
    assert (tmp_path / "out.jsonl").read_text("utf-8") == run("batch", "large.jsonl", "--evidence", "-j", "2").stdout
