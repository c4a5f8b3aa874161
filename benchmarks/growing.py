"""Inputs that grow. Each is asked an entailed, a refuted and an open question, with all the evidence.

Ten times the size is ten times the text: for names under rules, ten times the names and ten times the rules. No size is
so small that its memory is lost in what the allocator holds spare.
"""

from collections.abc import Callable
from functools import partial
from itertools import islice, pairwise, product

import tollens

Argument = tuple[list[str], list[str]]
"""Premises, and conclusions for them."""


def coined(count: int, start: str, end: str) -> list[str]:
    """Different words that no dictionary has."""
    syllables = [consonant + vowel for consonant, vowel in product("bdgklmnptvz", "aiou")]
    return [start + "".join(parts) + end for parts in islice(product(syllables, repeat=3), count)]


def only_vet(size: int) -> Argument:
    vet, *others = coined(size, "Z", "n")
    premises = [f"{vet} is the only vet.", *(f"{name} is a farmer." for name in others)]
    return premises, [f"{others[-1]} is not a vet.", f"{others[-1]} is a vet.", f"{others[-1]} is tall."]


def distinct_names(size: int) -> Argument:
    names = ", ".join(f"c{at}" for at in range(size))
    return [f"distinct {{{names}}}", "∀x (Vet(x) ↔ x = c0)"], ["¬Vet(c7)", "Vet(c7)", "Tall(c7)"]


def rules_in_a_chain(size: int) -> Argument:
    """Every rule applies to every name."""
    names, nouns = coined(size, "Z", "n"), coined(size + 1, "z", "p")
    premises = [f"{name} is a {nouns[0]}." for name in names]
    premises += [f"Every {noun} is a {wider}." for noun, wider in pairwise(nouns)]
    return premises, [f"{names[5]} is a {nouns[-1]}.", f"{names[5]} is not a {nouns[-1]}.", f"{names[5]} is a vet."]


def relations_in_a_chain(size: int) -> Argument:
    premises = [f"R0(c{at}, c{at + 1})" for at in range(size)]
    premises += [f"∀x ∀y (R{at}(x, y) → R{at + 1}(x, y))" for at in range(size)]
    return premises, [f"R{size}(c5, c6)", f"¬R{size}(c5, c6)", f"R{size}(c6, c5)"]


def rules_apart(size: int) -> Argument:
    """Each rule applies to one name or two. They have one place and two in turn."""
    premises = [fact for at in range(size) for fact in (f"P{at}(c{at})", f"R{at}(c{at}, c{(at + 1) % size})")]
    premises += [
        f"∀x (P{at}(x) → Q{at}(x))" if at % 2 else f"∀x ∀y (P{at}(x) ∧ R{at}(x, y) → Q{at}(y))" for at in range(size)
    ]
    return premises, ["Q4(c5)", "¬Q5(c5)", "Q5(c6)"]


def disjunction(size: int) -> Argument:
    letters = [f"p{at}" for at in range(size)]
    return [" ∨ ".join(letters), *(f"¬{letter}" for letter in letters[2:])], ["p0 ∨ p1", "¬p0 ∧ ¬p1", "p0"]


def conjunction(size: int) -> Argument:
    letters = [f"p{at}" for at in range(size)]
    every = " ∧ ".join(letters)
    return letters, [every, f"¬({every})", f"{every} ∧ q"]


def _with_evidence(argument: Callable[[int], Argument], size: int) -> Callable[[], list[str]]:
    def run(premises: list[str], conclusions: list[str]) -> list[str]:
        verdicts = []
        for conclusion in conclusions:
            result = tollens.check(premises=premises, conclusion=conclusion)
            verdicts.append(result.verdict if "certificate" in result.to_dict() and result.explain() else "no evidence")
        return verdicts

    run(*argument(8))  # loads the lexicon and the modules, which would flatter the ratio
    return partial(run, *argument(size))


WITH_EVIDENCE: dict[str, tuple[int, Callable[[int], Callable[[], list[str]]]]] = {
    name: (size, partial(_with_evidence, argument))
    for name, size, argument in (
        ('names with "the only vet"', 200, only_vet),
        ("names in `distinct`", 800, distinct_names),
        ("names, under as many English rules in a chain", 20, rules_in_a_chain),
        ("names, under as many two-place rules in a chain", 20, relations_in_a_chain),
        ("names, under as many rules that each bear on a few", 20, rules_apart),
        ("atoms in a disjunction", 1_000, disjunction),
        ("atoms in a conjunction", 1_000, conjunction),
    )
}
