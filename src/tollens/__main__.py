"""The `tollens` process. A bare `tollens check TEXT` goes without click, whose import is a fifth of a short run."""

import gc
import os
import sys

_ALLOCATIONS_PER_COLLECTION = 250_000


def main() -> None:
    """Left alone, the cycle collector takes another fifth, much of it on exit."""
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    try:
        match sys.argv[1:]:
            # On Windows it takes click to show colour.
            case ["check", text] if not text.startswith("-") and os.name != "nt":
                os._exit(_check(text))  # all is flushed, and no module needs taking apart
            case _:
                from tollens.fronts import cli

                cli.main(prog_name="tollens")
    finally:
        gc.freeze()


def _check(text: str) -> int:
    try:
        from tollens.api.pipeline import check
        from tollens.api.result import report_of
        from tollens.evidence.rendering import render_entailment
        from tollens.fronts.console import STATUS_OF, prepare_streams, wants_colour

        prepare_streams()
        result = check(text)
        print(render_entailment(report_of(result), wants_colour()), flush=True)
        return STATUS_OF[result.verdict]
    except (Exception, KeyboardInterrupt) as error:
        from tollens.fronts.cli import report_failure

        return report_failure(error)


if __name__ == "__main__":
    main()
