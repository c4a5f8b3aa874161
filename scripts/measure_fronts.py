"""Measure `tollens serve` under load on loopback, and the gain from `tollens batch --jobs 2`.

Run `python -m scripts.measure_fronts` on an idle machine.
"""

import contextlib
import http.client
import itertools
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from evals.casefile import Case, read_cases, write_cases
from evals.deduction_serve.runner import families
from evals.finite_entity.generate import CASES

TOLLENS = [sys.executable, "-m", "tollens"]
CLIENTS = 8
SECONDS = 20
BATCH_ROWS = 2_000


def hard_case() -> Case:
    """Random 3-SAT at the threshold, far too large to finish."""
    rng = Random(0)
    clauses = [" | ".join(f"{rng.choice(['', '~'])}x{n}" for n in rng.sample(range(700), 3)) for _ in range(3010)]
    return {"premises": clauses, "conclusion": "x0"}


@contextlib.contextmanager
def serving(*flags: str) -> Iterator[tuple[int, subprocess.Popen[str]]]:
    """A server on a free port of 127.0.0.1: the port, once it answers, and the process."""
    with subprocess.Popen([*TOLLENS, "serve", "--port", "0", *flags], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            port = int(server.stdout.readline().rstrip("/\n").rpartition(":")[2])
            with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
                connection.request("GET", "/health")
                connection.getresponse()
            yield port, server
        finally:
            server.terminate()


def _client(port: int, cases: list[Case]) -> list[tuple[float, str]]:
    """Post one case after another for a fixed time. Gives each latency and outcome."""
    samples = []
    end = time.monotonic() + SECONDS
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        for case in itertools.takewhile(lambda _: time.monotonic() < end, itertools.cycle(cases)):
            start = time.monotonic()
            connection.request("POST", "/v1/check", json.dumps(case).encode())
            response = connection.getresponse()
            answer = json.load(response)
            outcome = (
                "right" if answer.get("verdict") == case.get("gold", "") else answer.get("reason", response.status)
            )
            samples.append((time.monotonic() - start, str(outcome)))
    return samples


def measure_server(hard_clients: int) -> None:
    easy = [case for cases in families().values() for case in cases]
    loads = [Random(seed).sample(easy, len(easy)) for seed in range(CLIENTS)] + [[hard_case()]] * hard_clients
    with serving() as (port, _), ThreadPoolExecutor(len(loads)) as threads:
        samples = list(threads.map(lambda cases: _client(port, cases), loads))
    quick, hard = ([sample for client in part for sample in client] for part in (samples[:CLIENTS], samples[CLIENTS:]))
    centiles = statistics.quantiles([latency * 1000 for latency, _ in quick], n=100)
    print(
        f"serve, {hard_clients} hard clients: {len(quick) / SECONDS:.0f} requests/s, "
        f"median {centiles[49]:.0f} ms, p95 {centiles[94]:.0f} ms, p99 {centiles[98]:.0f} ms; "
        f"easy {dict(Counter(outcome for _, outcome in quick))}, hard {dict(Counter(outcome for _, outcome in hard))}"
    )


def measure_batch() -> None:
    cases = itertools.cycle({"text": case["text"]} for case in read_cases(CASES))
    with tempfile.TemporaryDirectory() as folder:
        rows = Path(folder, "rows.jsonl")
        write_cases(rows, itertools.islice(cases, BATCH_ROWS))
        seconds = {}
        for jobs in (1, 2):
            start = time.monotonic()
            command = [*TOLLENS, "batch", str(rows), "--jobs", str(jobs)]
            subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
            seconds[jobs] = time.monotonic() - start
    rates = ", ".join(f"{BATCH_ROWS / took:.0f} rows/s with --jobs {jobs}" for jobs, took in seconds.items())
    print(f"batch: {rates}: {seconds[1] / seconds[2]:.2f} times as fast")


if __name__ == "__main__":
    for count in (0, 2):
        measure_server(count)
    measure_batch()
