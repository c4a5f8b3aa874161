"""`python -m fuzz TARGET [--seconds N] [--keep FOLDER]`: exit status 0 if nothing crashed, hung or broke a property."""

import argparse
import importlib
import sys
import tempfile
from pathlib import Path

import atheris

TARGETS = ("formulas", "english", "dimacs", "tptp", "smtlib", "cases", "certificates")
HANG_SECONDS = 60


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m fuzz", description="Fuzz one of the parsers with atheris.")
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--keep", type=Path, help="the folder for the corpus and failing inputs (default: a new one)")
    arguments = parser.parse_args()

    folder = arguments.keep or Path(tempfile.mkdtemp(prefix="tollens-fuzz-"))
    corpus = folder / arguments.target
    corpus.mkdir(parents=True, exist_ok=True)
    with atheris.instrument_imports(include=["tollens", "tollens_check"]):
        target = importlib.import_module(f"fuzz.{arguments.target}")
        for number, seed in enumerate(target.SEEDS):
            target.run(seed)  # which also brings in the modules that load lazily
            (corpus / f"seed-{number}").write_bytes(seed)
    words = folder / f"{arguments.target}.dict"
    words.write_text(
        "".join('"' + "".join(f"\\x{byte:02x}" for byte in word.encode()) + '"\n' for word in target.WORDS)
    )

    flags = {
        "max_total_time": arguments.seconds,
        "timeout": HANG_SECONDS,
        "dict": words,
        "artifact_prefix": f"{corpus}-",
    }
    atheris.Setup([sys.argv[0], str(corpus), *(f"-{name}={value}" for name, value in flags.items())], target.run)
    atheris.Fuzz()


main()
