"""TPTP and SMT-LIB, the formats in which provers and solvers exchange problems."""
