"""Clients that stall or leave, and a server that is stopped under them."""

import contextlib
import json
import os
import signal
import socket
import subprocess
import threading
import time

import httpx
import pytest

from scripts.measure_fronts import hard_case
from tollens.fronts.http import requests
from tollens.fronts.http.app import Capacity, create_app
from tollens.fronts.http.server import Server

ENDLESS = 10**12


def post(case):
    body = json.dumps(case).encode()
    return b"POST /v1/check HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)


HARD, EASY = post(hard_case()), post({"text": "p ∴ p"})


def sending(port, data):
    link = socket.create_connection(("127.0.0.1", port), timeout=60)
    link.sendall(data)
    return link


def until_closed(link):
    with link, link.makefile("rb") as stream:
        return stream.read().decode()


def await_requests(port, count):
    with httpx.Client(timeout=60, trust_env=False) as client:
        while client.get(f"http://127.0.0.1:{port}/health").json()["requests"] != count:
            time.sleep(0.01)


@pytest.fixture(scope="module")
def port():
    """One worker, one place in the queue, and no deadline to speak of."""
    server = Server(create_app({"limits": {"solver_work": ENDLESS}}, Capacity(1, 1, 600)))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        await_requests(listener.getsockname()[1], 0)
        yield listener.getsockname()[1]
        server.should_exit = True
        thread.join()


def test_a_stalled_upload_is_ended(port, monkeypatch):
    monkeypatch.setattr(requests, "STALL_SECONDS", 0.5)
    silent, in_headers, in_body = (sending(port, data) for data in (b"", EASY[:30], EASY[:-3]))
    reply = until_closed(in_body)
    assert (reply.startswith("HTTP/1.1 408"), "The upload paused" in reply) == (True, True)
    assert until_closed(silent) == until_closed(in_headers) == ""


def test_an_upload_cannot_trickle_for_ever(port, monkeypatch):
    monkeypatch.setattr(requests, "UPLOAD_SECONDS", 0.2)
    monkeypatch.setattr(requests, "STALL_SECONDS", 600)
    assert until_closed(sending(port, EASY[:-3])).startswith("HTTP/1.1 408")


def test_a_client_that_leaves_gives_up_its_place_and_its_worker(port):
    with sending(port, HARD):
        await_requests(port, 1)
        with sending(port, HARD):
            await_requests(port, 2)
        await_requests(port, 1)
        waiting = sending(port, EASY)
        await_requests(port, 2)
    with waiting:
        assert waiting.recv(12) == b"HTTP/1.1 200"


@pytest.mark.parametrize(
    ("signals", "status"), [([signal.SIGTERM], "503"), ([signal.SIGINT] * 2, "")], ids=["once", "twice"]
)
def test_stopping_under_load_prints_nothing(command, signals, status):
    flags = ["--port", "0", "--workers", "1", "--deadline", "600", "--limit", f"solver_work={ENDLESS}"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([command, "serve", *flags], text=True, start_new_session=True, **pipes) as server:
        try:
            port = int(server.stdout.readline().rstrip("/\n").rpartition(":")[2])
            idle, *links = (sending(port, data) for data in (b"", EASY[:-3], HARD, HARD))
            await_requests(port, 2)
            for number in signals:
                os.killpg(server.pid, number)
                with contextlib.suppress(OSError), idle:
                    idle.recv(1)  # it is closed when the first signal has been seen
            assert server.communicate(timeout=60) == ("", "")  # the pipes close only when the worker has ended too
            assert [until_closed(link)[9:12] for link in links] == [status] * 3
        finally:
            server.kill()
