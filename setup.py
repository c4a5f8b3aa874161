"""Compiles each module that has a .pxd file beside it. With no compiler, the same source runs as Python."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOURCE = Path("src")

modules = [
    Extension(".".join(typed.relative_to(SOURCE).with_suffix("").parts), [str(typed.with_suffix(".py"))])
    for typed in sorted(SOURCE.rglob("*.pxd"))
]
# Annotations are for mypy: Cython would turn them into exact checks of type at run time.
extensions = cythonize(modules, build_dir="build", compiler_directives={"annotation_typing": False}, quiet=True)
for extension in extensions:
    extension.optional = True  # cythonize drops this
    if os.name == "posix":
        extension.extra_compile_args = ["-g0"]  # debugging information nearly doubles the wait

setup(ext_modules=extensions, options={"build_ext": {"parallel": True}})
