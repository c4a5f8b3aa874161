"""Whether the modules that can be compiled were, which needs a C compiler at the time of installing."""

from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def describe_build() -> str:
    typed = sorted(_PACKAGE.rglob("*.pxd"))
    plain = [path.stem for path in typed if not any(path.with_suffix(end).exists() for end in EXTENSION_SUFFIXES)]
    if len(plain) == len(typed):
        return "not compiled: it gives the same answers more slowly. Install it with a C compiler at hand for speed."
    return f"partly compiled: without {', '.join(plain)}" if plain else "compiled"
