"""The `tollens` command. Each subcommand imports what it needs when it runs, so that starting stays quick."""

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
from tollens.fronts.console import prepare_streams
from tollens.logic.verdict import Refusal
from tollens.readers.binary import NotText


class _Tollens(click.Group):
    def main(self, *arguments: Any, **settings: Any) -> Any:
        """Left alone, click on Windows takes "~p" for a home folder, "%x%" for a variable and "p?" for a pattern."""
        return super().main(*arguments, **{**settings, "windows_expand_args": False})

    def invoke(self, ctx: click.Context) -> Any:
        """Left alone, a crash, Ctrl-C and a closed pipe would all exit with 1, which is the status of a verdict."""
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit):
            raise
        except (Exception, KeyboardInterrupt) as error:
            ctx.exit(report_failure(error))


def report_failure(error: Exception | KeyboardInterrupt) -> Status:
    if isinstance(error, BrokenPipeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails too
        return Status.USAGE
    failure = _as_failure(error)
    warn(str(failure))
    return failure.status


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


def _show_version(ctx: click.Context, _: click.Parameter, is_asked: bool) -> None:
    if is_asked and not ctx.resilient_parsing:
        from importlib.metadata import version

        from tollens.fronts.build import describe_build

        click.echo(f"{ctx.info_name}, version {version('tollens')}\n{describe_build()}")
        ctx.exit()


@click.group(
    cls=_Tollens,
    commands=[check, prove, ask, chat, batch, verify, serve, mcp],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version and exit.",
)
def main() -> None:
    """Does this conclusion follow from these premises? Tollens reads English or formulas, or declines."""
    prepare_streams()
