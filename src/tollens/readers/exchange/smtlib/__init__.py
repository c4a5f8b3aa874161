"""SMT-LIB 2 scripts with no quantifiers, over uninterpreted functions and linear arithmetic."""

from tollens.readers.exchange.smtlib.script import read_smtlib

__all__ = ["read_smtlib"]
