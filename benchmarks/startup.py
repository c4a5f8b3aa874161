"""The whole process of `tollens check`, evidence included, against an interpreter that does nothing."""

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

_ARGUMENTS = {
    "entailed": "If the tide is out, the path is dry. The path is not dry. So the tide is not out.",
    "refuted": "No herons are mammals. Percy is a heron. So Percy is a mammal.",
    "unknown": "All surgeons are graduates. Lena is a graduate. So Lena is a surgeon.",
}
_TARGET = 12


def startup() -> list[tuple[str, bool]]:
    script = str(Path(sys.executable).with_name("tollens"))
    commands = [([sys.executable, "-c", "pass"], "")]
    commands += [([script, "check", argument], verdict) for verdict, argument in _ARGUMENTS.items()]
    # An installed package has its bytecode, which a checkout may lack.
    with tempfile.TemporaryDirectory() as cache:
        variables = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        runs = [[_process_seconds(*command, variables) for command in commands] for _ in range(15)]
    bare, *ours = map(min, zip(*runs, strict=True))
    return [
        (
            f"tollens check, whole process, {verdict}\n"
            f"  {seconds:.3f} s, which is {seconds / bare:.1f}× python -c pass ({bare:.4f} s); target {_TARGET}×",
            seconds <= _TARGET * bare,
        )
        for verdict, seconds in zip(_ARGUMENTS, ours, strict=True)
    ]


def _process_seconds(command: list[str], first_word: str, variables: Mapping[str, str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, env=variables, stdout=subprocess.PIPE, encoding="utf-8").stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if not output.startswith(first_word):
        raise RuntimeError(f"{command} did not say {first_word}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
