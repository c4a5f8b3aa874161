"""The flag `--base`, and what is said of its file at start-up."""

import os
import shlex
from typing import TYPE_CHECKING, Final

import click

from tollens.fronts.cases import Arguments
from tollens.fronts.cli.flags import require_vocabulary
from tollens.fronts.cli.output import Failure, describe_refusal_of, warn
from tollens.logic.verdict import Refusal
from tollens.readers.textfile import STANDARD_INPUT, read_text

if TYPE_CHECKING:
    from tollens.fronts.policy import Policy

_MOST_LISTED: Final = 20

base_flag = click.option("--base", metavar="FILE", help="A policy or other rule base, to load once and ask about.")


def load_policy(file: str | None, options: Arguments) -> "Policy | None":
    """Warns of whatever will keep questions from being answered. Raises OSError, or Failure if none could be."""
    require_vocabulary(options)
    if file is None:
        return None
    from tollens.api.knowledge.base import is_blank
    from tollens.fronts.policy import Policy

    name = "standard input" if file == STANDARD_INPUT else os.path.basename(file)
    try:
        policy = Policy.of(name, read_text(file, options["limits"]), options)
        if is_blank(policy.base()):
            raise Failure(f"{file}: There are no statements.")
        _report(file, policy)
    except Refusal as refusal:
        raise Failure(describe_refusal_of(file, refusal)) from None
    return policy


def _report(file: str, policy: "Policy") -> None:
    from tollens.evidence.rendering.terminal import plain

    unread, clash = policy.overview()
    for one in unread[:_MOST_LISTED]:
        warn(f"{file}:{one['line']}: not read: {plain(one['message'])}")
    if unread:
        outcome = "and are left out" if policy.skips_unread else "so every question will be declined"
        warn(f"{file}: {len(unread):,} of its statements cannot be read, {outcome}.")
        leave_out = "" if policy.skips_unread else ", or leave them out with --assume skip-unread"
        warn(f"Mend them with the help of `tollens ask {shlex.quote(file)} --review`{leave_out}.")
    for one in clash[:_MOST_LISTED]:
        warn(f"{file}:{one['line']}: in a contradiction: {plain(one['text'])}")
    if clash:
        warn(f"{file}: These statements contradict each other. Every question will be declined.")
