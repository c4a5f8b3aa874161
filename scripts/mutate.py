"""Mutation testing: make one small fault at a time in the code that verdicts rest on, and see that a test fails.

    nice python scripts/mutate.py checker
    nice python scripts/mutate.py verdicts --file src/tollens/solve/session.py

Each mutant lives only in the memory of a forked process, so no file is changed. Needs a POSIX system.
"""

import argparse
import ast
import copy
import os
import resource
import signal
import sys
from collections.abc import Iterator
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, FileFinder, SourceFileLoader
from pathlib import Path

import pytest
import z3  # noqa: F401 (imported once here, and not in every child)

ROOT = Path(__file__).resolve().parent.parent

TARGETS = {
    "checker": (
        ["src/tollens_check/*.py"],
        [f"tests/evidence/test_checker{part}.py" for part in ("", "_choices", "_terms", "_bounds")],
    ),
    "verdicts": (
        ["src/tollens/solve/*.py", "src/tollens/solve/instantiation/*.py", "src/tollens/solve/theories/*.py"],
        ["tests/evidence/test_first_order.py", "tests/evidence/test_unknown.py"],
    ),
    "operator": (
        ["src/tollens/api/opera*.py", "src/tollens/solve/engines/*_table.py"],
        ["tests/evidence/test_verdicts.py", "tests/engines/test_operator.py"],
    ),
    "pipeline": (
        ["src/tollens/api/pipeline.py", "src/tollens/api/inquiry.py", "src/tollens/api/gate/*.py"],
        ["tests/pipeline", "tests/english/test_documented.py", "tests/english/test_traps.py"],
    ),
    "results": (
        ["src/tollens/evidence/report.py", "src/tollens/api/verification/*.py"],
        [
            "tests/evidence/test_result.py",
            "tests/evidence/test_verify.py",
            "tests/evidence/test_english.py",
            "tests/formats",
        ],
    ),
}
"""The sources to mutate, and the tests that must notice."""

SECONDS = 60
BYTES = 3 << 30

SWAPS = {
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Lt: [ast.LtE, ast.GtE],
    ast.LtE: [ast.Lt, ast.Gt],
    ast.Gt: [ast.GtE, ast.LtE],
    ast.GtE: [ast.Gt, ast.Lt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.BitOr: [ast.BitAnd],
    ast.BitAnd: [ast.BitOr],
    ast.BitXor: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}


def changed(node: ast.AST, **fields: object) -> ast.AST:
    other = copy.copy(node)
    vars(other).update(fields)
    return other


def faults(node: ast.AST) -> Iterator[ast.AST]:
    """What could be written in place of a node by mistake."""
    match node:
        case ast.Compare(ops=ops):
            for place, op in enumerate(ops):
                yield from (changed(node, ops=[*ops[:place], new(), *ops[place + 1 :]]) for new in SWAPS[type(op)])
        case ast.BinOp(op=op) | ast.AugAssign(op=op):
            yield from (changed(node, op=new()) for new in SWAPS.get(type(op), []))
        case ast.BoolOp(op=op, values=values):
            yield changed(node, op=SWAPS[type(op)][0]())
            yield from values
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Constant(value=int(value)):
            yield ast.Constant(not value if isinstance(value, bool) else value + 1)
        case ast.If() | ast.IfExp():
            yield from (changed(node, test=ast.Constant(always)) for always in (True, False))
        case ast.Name(id="any" | "all" as name):
            yield changed(node, id="all" if name == "any" else "any")
        case ast.Expr(value=ast.Call()) | ast.Raise() | ast.Break() | ast.Continue() | ast.Delete():
            yield ast.Pass()


def mutants(tree: ast.AST) -> Iterator[str]:
    """Changes the tree in place and yields a description, then puts it back. Annotations are left alone."""
    for field, held in ast.iter_fields(tree):
        if field in ("annotation", "returns"):
            continue
        holder, keys = (held, range(len(held))) if isinstance(held, list) else (vars(tree), [field])
        for key in keys:
            if isinstance(node := holder[key], ast.AST):
                for fault in faults(node):
                    holder[key] = fault
                    before, after = (ast.unparse(side).partition("\n")[0] for side in (node, fault))
                    yield f"{node.lineno}: {before}  =>  {after}"
                    holder[key] = node
                yield from mutants(node)


def tests_pass(path: Path, source: str, tests: list[str]) -> bool:
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    status = 1
    try:
        signal.alarm(SECONDS)
        resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        # The source goes first, or a compiled module would hide its mutant.
        loaders = (SourceFileLoader, [".py"]), (ExtensionFileLoader, EXTENSION_SUFFIXES)
        sys.path_hooks.insert(0, FileFinder.path_hook(*loaders))
        sys.path_importer_cache.clear()
        get_code = SourceFileLoader.get_code
        SourceFileLoader.get_code = lambda self, name: (
            compile(source, path, "exec") if Path(self.path) == path else get_code(self, name)
        )
        status = pytest.main(["-x", "--tb=no", "-p", "no:cacheprovider", *tests])
    finally:
        os._exit(status)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--file", help="mutate this source file only")
    arguments = parser.parse_args()
    patterns, tests = TARGETS[arguments.target]
    os.chdir(ROOT)
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    sys.path.insert(0, str(ROOT / "src"))
    total = survivors = 0
    for path in sorted(
        path for pattern in ([arguments.file] if arguments.file else patterns) for path in ROOT.glob(pattern)
    ):
        if path.name == "__main__.py":  # it is tested in a process of its own, which would not see the mutant
            continue
        tree = ast.parse(path.read_text("utf-8"))
        if not tests_pass(path, ast.unparse(tree), tests):
            sys.exit("The tests fail without any mutation.")
        for description in mutants(tree):
            total += 1
            if tests_pass(path, ast.unparse(tree), tests):
                survivors += 1
                print(f"{path.relative_to(ROOT)}:{description}", flush=True)
    print(f"{total - survivors} of {total} mutants were caught")


if __name__ == "__main__":
    main()
