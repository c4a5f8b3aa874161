"""The standard streams and the exit status of the command line."""

import io
import os
import sys
from enum import IntEnum

from tollens.logic.verdict import Verdict


class Status(IntEnum):
    YES = 0
    NO = 1
    USAGE = 2
    DECLINED = 3
    INTERNAL_ERROR = 70
    INTERRUPTED = 130


STATUS_OF = {
    Verdict.ENTAILED: Status.YES,
    Verdict.REFUTED: Status.NO,
    Verdict.UNKNOWN: Status.NO,
    Verdict.DECLINED: Status.DECLINED,
}


def prepare_streams() -> None:
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 (open for as long as the process runs)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
