"""The flags that commands share."""

import functools
import os
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import click

from tollens.fronts.cli.output import Failure, Status, describe_refusal, describe_refusal_of
from tollens.logic.limits import Limits
from tollens.logic.verdict import Refusal
from tollens.readers.options import CONVENTIONS, LENIENCIES, SWITCHES
from tollens.readers.textfile import STANDARD_INPUT, read_lines, read_text

Command = Callable[..., None]

_ASSUME_HELP = (
    f"Switch on a convention ({', '.join(CONVENTIONS)}), or allow guesses: "
    + " or ".join(f"{name} ({meaning})" for name, meaning in LENIENCIES.items())
    + ". Repeatable."
)

file_flag = click.option("-f", "--file", metavar="FILE", help="Read the text from a file, or - for standard input.")
json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def given_text(text: str | None, file: str | None, options: Mapping[str, Any]) -> str:
    if text is not None and file is not None:
        raise click.UsageError("Give TEXT or --file, not both.")
    path = given_file(text, file)
    return (text or "") if path is None else read_text(path, options["limits"])


def given_file(text: str | None, file: str | None) -> str | None:
    """Where `given_text` reads from, if anywhere."""
    return STANDARD_INPUT if file is None and text in (None, STANDARD_INPUT) else file


def piped_lines(options: Mapping[str, Any]) -> Iterator[str]:
    try:
        yield from read_lines(STANDARD_INPUT, options["limits"])
    except Refusal as refusal:
        raise Failure(describe_refusal_of(STANDARD_INPUT, refusal), Status.DECLINED) from None


def require_vocabulary(options: Mapping[str, Any]) -> None:
    """Stop a long run at its start if its vocabulary would make it decline everything."""
    if options["vocabulary"]:
        from tollens.api.options import as_options

        try:
            as_options(**options)
        except Refusal as refusal:
            raise Failure(describe_refusal(refusal)) from None


def pairs(assignments: tuple[str, ...], flag: str) -> list[tuple[str, str]]:
    """The two sides of each NAME=VALUE."""
    for assignment in assignments:
        if "=" not in assignment:
            raise click.BadParameter(f"{assignment!r} has no '='.", param_hint=flag)
    return [(name.strip(), value.strip()) for name, _, value in (item.rpartition("=") for item in assignments)]


def _limits(assignments: tuple[str, ...]) -> Limits:
    chosen = {}
    for name, value in pairs(assignments, "--limit"):
        field = name.replace("-", "_")
        if field not in Limits._fields:
            raise click.BadParameter(f"{name!r} is not one of {', '.join(Limits._fields)}.", param_hint="--limit")
        if not re.fullmatch(r"[1-9][0-9]{0,17}|[1-9][0-9]{0,2}([,_][0-9]{3}){1,5}", value):
            raise click.BadParameter(f"{name} must be a whole number above 0, not {value!r}.", param_hint="--limit")
        chosen[field] = int(value.replace(",", ""))
    return Limits(**chosen)


def reading_flags(command: Command) -> Command:
    """Add the options of `tollens.check` as flags. The command gets them as one argument, `options`."""

    @click.option("--assume", multiple=True, type=click.Choice(list(SWITCHES)), metavar="NAME", help=_ASSUME_HELP)
    @click.option("--vocabulary", type=click.Path(exists=True, dir_okay=False), help="A file that declares words.")
    @click.option("--syntax", type=click.Choice(["formula", "english"]), help="Read every statement this way.")
    @click.option("--engine", type=click.Choice(["auto", "bdd", "sat"]), default="auto", help="Use one engine alone.")
    @click.option("--limit", multiple=True, metavar="NAME=N", help=f"Change a limit: {', '.join(Limits._fields)}.")
    @functools.wraps(command)
    def with_options(limit: tuple[str, ...], vocabulary: str | None, **flags: Any) -> None:
        options = {name: flags.pop(name) for name in ("assume", "syntax", "engine")}
        options |= {"limits": _limits(limit), "vocabulary": vocabulary and os.path.abspath(vocabulary)}
        command(options=options, **flags)

    return with_options


class TakesText(click.Command):
    """A command whose argument may start with a list mark, which must not be taken for a flag."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        texts = [arg for arg in args if re.match(r"-[^=]*\s", arg)]
        if texts and "--" not in args:
            args = [*(arg for arg in args if arg not in texts), "--", *texts]
        return super().parse_args(ctx, args)
