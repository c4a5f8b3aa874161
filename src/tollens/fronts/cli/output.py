"""How commands print results, report failures and exit."""

import contextlib
import os
import stat
import sys
from collections.abc import Iterator
from typing import TextIO

import click

from tollens.fronts.cases import to_json
from tollens.fronts.console import STATUS_OF as STATUS_OF
from tollens.fronts.console import Status as Status
from tollens.fronts.console import wants_colour as wants_colour
from tollens.logic.verdict import Refusal
from tollens.readers.binary import NotText
from tollens.readers.textfile import STANDARD_INPUT, write_text
from tollens.readers.unpacking import name_of


class Failure(Exception):
    """Ends a command with a message and an exit status."""

    def __init__(self, message: str, status: Status = Status.USAGE) -> None:
        super().__init__(message)
        self.status = status


def warn(message: str) -> None:
    from tollens.evidence.rendering import printable

    click.echo(f"tollens: {printable(message)}", err=True)


def describe_os_error(error: OSError) -> str:
    return f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error)


def describe_refusal(refusal: Refusal) -> str:
    return f"{refusal.message} {refusal.suggestion or ''}".strip()


def describe_refusal_of(file: str, refusal: Refusal) -> str:
    """With the file's name, and the line if there is one."""
    place = f"{name_of(file)}:{refusal.span.line}" if refusal.span else name_of(file)
    return describe_refusal(refusal) if isinstance(refusal, NotText) else f"{place}: {describe_refusal(refusal)}"


def refuse_to_overwrite(output: str | TextIO | None, *others: str | TextIO | None) -> None:
    """Stop before `output` spoils a file that the command also reads or writes. Another's "-" is standard input."""
    if not output or not (written := _identity(output)):
        return
    for other in (sys.stdin if one == STANDARD_INPUT else one for one in others):
        if other and written == _identity(other):
            raise Failure(f"{_name(output)} would overwrite {_name(other)}. Choose another file.")


def write_certificate(path: str, certificate: object) -> None:
    if certificate:
        write_text(path, to_json(certificate) + "\n")
    else:
        warn(f"There is no certificate, so {path} was not written.")


def _identity(file: str | TextIO) -> object:
    """The same under every link and redirection. None for a terminal, a pipe or a device, which keeps nothing."""
    try:
        status = os.stat(file if isinstance(file, str) else file.fileno())
    except OSError:
        return os.path.realpath(file) if isinstance(file, str) else None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def _name(file: str | TextIO) -> str:
    streams = {sys.stdin: "the file on standard input", sys.stdout: "standard output", sys.stderr: "standard error"}
    return file if isinstance(file, str) else streams[file]


@contextlib.contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        command = f'pip install ".[{extra}]"'
        raise Failure(f"This needs the '{extra}' extra ({error}). In your clone of Tollens, run: {command}") from None
