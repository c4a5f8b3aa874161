"""`tollens chat`."""

import sys
from collections.abc import Iterator

import click

from tollens.fronts.cases import Arguments, internal_error
from tollens.fronts.cli.flags import piped_lines, reading_flags, require_vocabulary
from tollens.fronts.cli.output import Status, wants_colour, warn


@click.command()
@reading_flags
def chat(options: Arguments) -> None:
    """State facts and rules, ask about them, or try whole arguments. Each line is a turn; type `help` for more."""
    from tollens.fronts.conversation import Conversation

    require_vocabulary(options)
    conversation = Conversation(options, wants_colour())
    interactive = sys.stdin.isatty() and sys.stdout.isatty()
    status = Status.YES
    for turn in _typed_turns() if interactive else piped_lines(options):
        try:
            reply = conversation.respond(turn)
        except KeyboardInterrupt:
            if not interactive:
                raise
            warn("Interrupted.")
        except Exception as error:  # a fault of ours in one turn must not cost what is remembered
            warn(internal_error(error))
            status = Status.INTERNAL_ERROR
        else:
            if reply.last:
                break
            if reply.text:
                click.echo(f"{reply.text}\n")
    sys.exit(status)


def _typed_turns() -> Iterator[str]:
    from prompt_toolkit import PromptSession

    click.echo("State facts and rules, ask about them, or give a whole argument. Type help for more.\n")
    session: PromptSession[str] = PromptSession("> ")
    while True:
        try:
            yield session.prompt()
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
