"""TPTP problems in FOF and CNF."""

from tollens.readers.exchange.tptp.problem import read_tptp

__all__ = ["read_tptp"]
