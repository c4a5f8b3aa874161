"""Real processes: streaming, progress, signals and a Dask cluster."""

import json
import os
import pty
import signal
import subprocess
import termios
import time

import dask
import psutil
import pytest
from distributed import LocalCluster

from tests.fronts.batch.samples import GOOD, jsonl, records
from tests.fronts.texts import CLUB


@pytest.fixture
def large(tmp_path):
    """Writes a file of many rows, and gives the id and verdict of each."""
    rows = [{"id": n, "text": f"p{n} -> q, p{n} ∴ {'q' if n % 3 else 'r'}", "gold": "valid"} for n in range(450)]
    (tmp_path / "large.jsonl").write_text(jsonl(rows), "utf-8")
    return [(n, "entailed" if n % 3 else "unknown") for n in range(450)]


def started(command, tmp_path, *flags):
    """A run that has written its first lines."""
    output = tmp_path / "out.jsonl"
    words = [command, "batch", "large.jsonl", "-o", output, "--evidence", *flags]
    with (tmp_path / "errors.txt").open("w") as errors:
        process = subprocess.Popen(words, cwd=tmp_path, stderr=errors)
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
def test_resume_finishes_an_interrupted_run(command, batch, tmp_path, large, ending, status):
    process = started(command, tmp_path)
    process.send_signal(ending)
    assert process.wait() == status
    output = tmp_path / "out.jsonl"
    output.write_bytes(output.read_bytes()[:-20])
    for _ in range(2):
        done = batch("large.jsonl", "-o", output, "--resume")
        assert written(tmp_path) == large
        assert "300 agree, 150 disputed" in done.stderr


def test_output_starts_before_the_input_ends(command):
    with subprocess.Popen([command, "batch", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(f"{GOOD}\n".encode() * 100)
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["verdict"] == "entailed"
        process.communicate()


@pytest.mark.parametrize("size", [(24, 80), (0, 0)])
def test_progress_shows_on_a_terminal_only(command, batch, size):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, size)
    subprocess.run([command, "batch", "-"], input=GOOD.encode(), stdout=subprocess.DEVNULL, stderr=theirs, check=True)
    assert b"a second" in os.read(ours, 4096)
    for end in ours, theirs:
        os.close(end)
    assert "a second" not in batch("-", stdin=GOOD).stderr


def test_a_bad_address_harms_no_file(run, tmp_path):
    (tmp_path / "kept").write_text("precious")
    done = run("batch", "-", "-o", "kept", "--report", "new.html", "--scheduler", "none://", stdin=GOOD)
    assert (done.returncode, "scheme" in done.stderr) == (2, True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"kept": "precious"}


def test_a_dask_cluster_from_start_to_stop(command, run, batch, tmp_path, large):
    """One test, as a cluster is slow to start and the last steps use it up."""
    (tmp_path / "club.md").write_text(CLUB)
    suite = jsonl(
        [
            {"given": "Ida is a guest.", "question": "Is Ida a skipper?", "expected": "no"},
            {"given": "Ida is a skipper.", "reasoning": "So Ida is insured.", "expected": "sound"},
        ]
    )
    settings = {"host": "127.0.0.1", "local_directory": str(tmp_path)}
    settings |= dict.fromkeys(["dashboard_address", "worker_dashboard_address"], "127.0.0.1:0")
    patience = dask.config.set({"distributed.comm.timeouts.connect": "10s"})  # with the worker that is killed
    with patience, LocalCluster(n_workers=2, threads_per_worker=1, silence_logs=50, **settings) as cluster:
        ours = [psutil.Process(), *(psutil.Process(worker.pid) for worker in cluster.workers.values())]
        links = [link for process in ours for link in process.net_connections() if link.status == "LISTEN"]
        assert {link.laddr.ip for link in links} == {"127.0.0.1"}
        on_cluster = "--scheduler", cluster.scheduler_address

        done = run("batch", "-", "--base", "club.md", *on_cluster, stdin=suite)
        assert (done.returncode, done.stdout) == (0, batch("-", "--base", "club.md", stdin=suite).stdout)

        process = started(command, tmp_path, *on_cluster)
        os.kill(cluster.workers[0].pid, signal.SIGKILL)
        assert process.wait() == 1
        assert written(tmp_path) == large
        assert (tmp_path / "out.jsonl").read_text("utf-8") == batch("large.jsonl", "--evidence", "-j", "2").stdout

        (tmp_path / "large.jsonl").write_text(f"{GOOD}\n" * 100_000, "utf-8")
        for stop, status, said in [
            (lambda process: process.send_signal(signal.SIGINT), 130, ["tollens: Interrupted."]),
            (subprocess.Popen.terminate, 143, []),
            (lambda _: cluster.close(), 2, ["tollens: The cluster at"]),
        ]:
            (tmp_path / "out.jsonl").unlink()
            process = started(command, tmp_path, *on_cluster)
            stop(process)
            assert process.wait() == status
            assert [line[:23] for line in (tmp_path / "errors.txt").read_text().splitlines()] == said
