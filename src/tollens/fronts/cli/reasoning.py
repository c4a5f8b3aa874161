"""`tollens check --steps --premises FILE`."""

from typing import Final

import click

from tollens.api.knowledge.base import from_source, is_blank
from tollens.api.reasoning import Chain, check_against
from tollens.api.reasoning.chain import explanation
from tollens.fronts.cases import Arguments, to_json
from tollens.fronts.cli.flags import given_file, given_text
from tollens.fronts.cli.output import Failure, Status, wants_colour
from tollens.logic.verdict import Refusal
from tollens.readers.textfile import STANDARD_INPUT, read_text

_STATUS_OF: Final = {"sound": Status.YES, "faulty": Status.NO, "unchecked": Status.DECLINED}


def check_claims(
    premises: str, text: str | None, file: str | None, question: str | None, as_json: bool, options: Arguments
) -> Status:
    if premises == STANDARD_INPUT and given_file(text, file) == STANDARD_INPUT:
        raise click.UsageError("The premises and the reasoning cannot both come from standard input.")
    try:
        base = from_source(read_text(premises, options["limits"]), **options)
        if is_blank(base):
            raise Failure(f"{premises}: There are no statements.")
        chain = check_against(base, given_text(text, file, options), question)
    except Refusal as refusal:
        chain = Chain(refusal=refusal)
    click.echo(to_json(chain.to_dict()) if as_json else explanation(chain, wants_colour()))
    return _STATUS_OF[chain.status]
