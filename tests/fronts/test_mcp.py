import asyncio
import json
import os
import signal
import subprocess
import time

import psutil
import pytest
from mcp import Client, StdioServerParameters, stdio_client

import tollens
from scripts.measure_fronts import hard_case
from tests.fronts.texts import MANY_READINGS, PASTED, PROVISIONAL, UNREAD
from tollens.logic.verdict import Reason

ARGUMENT = {"premises": ["Every finch is a bird.", "Pip is a finch."], "conclusion": "Pip is a bird."}


def test_a_session_with_the_sdks_client(command):
    async def session():
        async with Client(
            stdio_client(StdioServerParameters(command=command, args=["mcp"], env=dict(os.environ)))
        ) as client:

            async def call(name, **arguments):
                return (await client.call_tool(name, arguments)).structured_content

            tools = {tool.name: tool for tool in (await client.list_tools()).tools}
            assert {name: set(tool.input_schema["properties"]) for name, tool in tools.items()} == {
                "check_argument": {"text", "premises", "conclusion", "assume", "evidence"},
                "ask_premises": {"premises", "questions", "assume", "evidence"},
                "check_reasoning": {"reasoning", "premises", "question", "assume", "evidence"},
                "verify_certificate": {"certificate", "text", "premises", "conclusion", "assume"},
            }
            assert all(tool.input_schema["additionalProperties"] is False for tool in tools.values())
            assert {name: tool.output_schema["required"][0] for name, tool in tools.items()} == {
                "check_argument": "schema",
                "ask_premises": "answers",
                "check_reasoning": "status",
                "verify_certificate": "valid",
            }
            assert all(reason in tools["check_argument"].description for reason in Reason)

            result = await call("check_argument", **ARGUMENT)
            assert result == tollens.check(**ARGUMENT).to_dict()
            assert (await call("check_argument", text="Good morning!"))["verdict"] == "declined"

            assert "`int age`" in tools["check_argument"].description
            numeric = await call("check_argument", text="price < 50 ∴ price <= 49.98")
            assert numeric["counterexample"] == {"price": "49.99"}
            assert (await call("verify_certificate", certificate=numeric["certificate"]))["valid"]

            questions = ["Is Pip a bird?", "Is Pip yellow?", "Pip is not a bird."]
            answers = (await call("ask_premises", premises=ARGUMENT["premises"], questions=questions))["answers"]
            assert [answer["verdict"] for answer in answers] == ["entailed", "unknown", "refuted"]

            proven = await call("verify_certificate", certificate=result["certificate"], **ARGUMENT)
            assert (proven["valid"], proven["verdict"]) == (True, "entailed")
            assert not (await call("verify_certificate", certificate=result["certificate"], text="p ∴ p"))["valid"]

            assert "A provisional answer is no verdict" in tools["check_argument"].description
            assert "skip-unread: a premise" in tools["ask_premises"].input_schema["properties"]["assume"]["description"]
            result = await call("check_argument", text=PASTED)
            assert (result["verdict"], result["provisional"]) == ("declined", PROVISIONAL)
            *premises, question = PASTED.split("\n")
            lenient = await call("ask_premises", premises=premises, questions=[question], assume=["skip-unread"])
            assert [(one["verdict"], one["unread"][0]["text"]) for one in lenient["answers"]] == [("entailed", UNREAD)]

            certificate = (await call("check_argument", text=MANY_READINGS))["certificate"]
            proven = await call("verify_certificate", certificate=certificate, text=MANY_READINGS)
            assert (certificate["version"], proven["valid"]) == (2, True)

            for arguments, cause in ({}, "either 'text'"), ({"text": "p ∴ p", "assume": ["magic"]}, "nonempty"):
                failure = await client.call_tool("check_argument", arguments)
                assert failure.is_error
                assert cause in failure.content[0].text

            for name, tool in tools.items():
                failure = await client.call_tool(name, {"asume": ["nonempty"]})
                known = ", ".join(tool.input_schema["properties"])
                assert failure.is_error
                assert f"There is no argument 'asume'. The arguments are {known}." in failure.content[0].text

            reasoned = {
                "premises": ARGUMENT["premises"],
                "reasoning": "Pip is a bird. Answer: Yes",
                "question": "Does Pip sing?",
            }
            chain = await call("check_reasoning", **reasoned)
            assert (chain["failed_step"], chain) == (2, tollens.check_reasoning(**reasoned).to_dict())

            long = await client.call_tool("check_argument", {"premises": ["p", "p -> q"] * 400, "conclusion": "q"})
            assert len(long.content[0].text) <= 40_000
            assert (long.structured_content["verdict"], long.structured_content["omitted"]["certificate"]) == (
                "entailed",
                1,
            )
            failure = await client.call_tool("ask_premises", {"premises": "p", "questions": [1] * 2000})
            assert (failure.is_error, len(failure.content[0].text) <= 40_000) == (True, True)

            stored = json.dumps(certificate)
            assert (await call("verify_certificate", certificate=stored))["valid"]
            failure = await client.call_tool(
                "verify_certificate", {"certificate": '{"verdict": "refuted", ' + stored[1:]}
            )
            assert (failure.is_error, "repeats the key 'verdict'" in failure.content[0].text) == (True, True)

            nested = '{"a":' * 600 + "1" + "}" * 600
            assert not (await call("verify_certificate", certificate=nested))["valid"]

            # Some clients send each list as a string of JSON.
            answers = (await call("ask_premises", premises='["p", "p -> q"]', questions='["q"]'))["answers"]
            assert [answer["verdict"] for answer in answers] == ["entailed"]

    asyncio.run(session())


@pytest.mark.parametrize(
    "leave",
    [lambda server: server.stdin.close(), lambda server: server.send_signal(signal.SIGINT)],
    ids=["closed input", "Ctrl-C"],
)
def test_work_stops_when_it_is_cancelled_and_when_the_server_ends(command, leave):
    flags = ["--deadline", "600", "--limit", "solver_work=1000000000000"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([command, "mcp", *flags], text=True, **pipes) as server:

        def send(method, params, **more):
            print(
                json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}),
                file=server.stdin,
                flush=True,
            )

        try:
            send(
                "initialize",
                {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}},
                id=0,
            )
            server.stdout.readline()
            send("notifications/initialized", {})
            send("tools/call", {"name": "check_argument", "arguments": ARGUMENT}, id=1)
            server.stdout.readline()
            (first,) = psutil.Process(server.pid).children()
            idle = first.cpu_times().user
            send("tools/call", {"name": "check_argument", "arguments": hard_case()}, id=2)
            while first.cpu_times().user < idle + 0.1:
                time.sleep(0.01)
            send("tools/call", {"name": "check_argument", "arguments": hard_case()}, id=3)
            send("notifications/cancelled", {"requestId": 2})
            first.wait(60)
            assert len(psutil.Process(server.pid).children()) == 1
            leave(server)
            server.wait(60)
            assert server.stderr.read() == ""  # the pipe closes only when every worker has ended too
        finally:
            server.kill()
