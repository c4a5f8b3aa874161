"""The `tollens` command. Each subcommand imports what it needs when it runs, so that starting stays quick."""

import gc
import io
import os
import sys
from typing import Any

import click

from tollens.fronts.cases import internal_error
from tollens.fronts.cli.ask import ask
from tollens.fronts.cli.batch import batch
from tollens.fronts.cli.chat import chat
from tollens.fronts.cli.check import check
from tollens.fronts.cli.output import Failure, Status, describe_os_error, describe_refusal, warn
from tollens.fronts.cli.prove import prove
from tollens.fronts.cli.servers import mcp, serve
from tollens.fronts.cli.verify import verify
from tollens.logic.verdict import Refusal
from tollens.readers.binary import NotText

_ALLOCATIONS_PER_COLLECTION = 100_000


class _Tollens(click.Group):
    def __call__(self, *arguments: Any, **settings: Any) -> Any:
        """The whole process. Left alone, the cycle collector takes a fifth of a short run, much of it on exit."""
        gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
        try:
            return super().__call__(*arguments, **settings)
        finally:
            gc.freeze()

    def main(self, *arguments: Any, **settings: Any) -> Any:
        """Left alone, click on Windows takes "~p" for a home folder, "%x%" for a variable and "p?" for a pattern."""
        return super().main(*arguments, **{**settings, "windows_expand_args": False})

    def invoke(self, ctx: click.Context) -> Any:
        """Left alone, a crash, Ctrl-C and a closed pipe would all exit with 1, which is the status of a verdict."""
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit):
            raise
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails too
            ctx.exit(Status.USAGE)
        except (Exception, KeyboardInterrupt) as error:
            failure = _as_failure(error)
            warn(str(failure))
            ctx.exit(failure.status)


def _as_failure(error: Exception | KeyboardInterrupt) -> Failure:
    match error:
        case Failure():
            return error
        case KeyboardInterrupt():
            return Failure("Interrupted.", Status.INTERRUPTED)
        case OSError():
            return Failure(describe_os_error(error))
        case NotText():
            return Failure(describe_refusal(error))
        case Refusal():
            return Failure(describe_refusal(error), Status.DECLINED)
        case MemoryError():
            return Failure("Out of memory. Make the input smaller, or lower a limit with --limit.")
    if sys.flags.dev_mode:
        raise error
    return Failure(f"{internal_error(error)}. PYTHONDEVMODE=1 shows where.", Status.INTERNAL_ERROR)


@click.group(
    cls=_Tollens,
    commands=[check, prove, ask, chat, batch, verify, serve, mcp],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(package_name="tollens")
def main() -> None:
    """Does this conclusion follow from these premises? Tollens reads English or formulas, or declines."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 (open for as long as the process runs)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
