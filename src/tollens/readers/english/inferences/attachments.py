"""A trailing phrase may go with the verb or with its object. Either way, who paid the fee by card paid the fee."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from tollens.logic.formula import Atom, Formula, Term, Variable, atom, atoms
from tollens.logic.problem import Cases
from tollens.readers.english.inferences.said import Step
from tollens.readers.english.meaning.formulas import for_all, free_variables, implies, substitute
from tollens.readers.english.symbols import Symbols

_DOER = Variable("doer")


def across_attachments(symbols: Symbols, statements: Sequence[Cases], steps: Sequence[Step]) -> Iterator[Formula]:
    """What the readings with "the fee by card" need, to agree with those that have "paid by card"."""
    sources = {step.source.predicate for step in steps}
    results: dict[str, list[Step]] = defaultdict(list)
    for step in steps:
        results[step.result.predicate].append(step)
    for cases in (one for one in statements if len(one) > 1):
        applied = dict.fromkeys(one for _, formula in cases for one in atoms(formula) if len(one.terms) > 1)
        for on_verb in (one for one in applied if one.predicate in sources or one.predicate in results):
            for on_noun in applied:
                shorter = _shorter_object(symbols, on_noun, on_verb)
                if shorter is None:
                    continue
                said = Formula((Atom(on_noun.predicate, (_DOER, on_noun.terms[1])),))
                if on_verb.predicate in sources:
                    yield for_all([_DOER], implies(said, atom(on_noun.predicate, _DOER, shorter)))
                for source, result in results.get(on_verb.predicate, ()) if isinstance(on_verb.terms[-1], str) else ():
                    terms = dict(zip(result.terms, (_DOER, *on_verb.terms[1:]), strict=True))
                    rule = implies(substitute(Formula((source,)), terms), said)
                    yield for_all(sorted(free_variables(rule)), rule)


def _shorter_object(symbols: Symbols, on_noun: Atom, on_verb: Atom) -> Term | None:
    """ "The fee", if the two have one verb, and one has "the fee by card" where the other has "the fee"."""
    first, second = (symbols.predicates.get(one.predicate) for one in (on_noun, on_verb))
    if not first or not second or first[:3] != second[:3] or len(on_noun.terms) != 2 or len(second.slots) != 2:
        return None
    longer, shorter = (symbols.individuals.get(str(one.terms[1])) for one in (on_noun, on_verb))
    is_longer = longer and shorter and longer.text.startswith(f"{shorter.text} {second.slots[1].role} ")
    return on_verb.terms[1] if is_longer and first.slots == second.slots[:1] else None
