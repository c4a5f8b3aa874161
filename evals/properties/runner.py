"""Try each property on random arguments: `python -m evals.properties.runner [--seed N] [--cases N] [PROPERTY ...]`."""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

import tollens
from evals.deductive_logic.oracle import parse
from evals.properties import reference
from evals.properties.sentences import ALL_PERSONS, BACKGROUND, UNRELATED, Argument, Writer, negated
from evals.properties.words import choose_words
from evals.scoring import ENGINES, certified_answer
from evals.trees import to_tree
from tollens.api.pipeline import read
from tollens.logic.verdict import Refusal

INSERTED = ["not", "almost", "allegedly", "former", "rarely", "quaxly", "snorfle"]
LEAST_TESTED = 0.7
"""A property that is declined more often than this allows has not been tested."""

Words = dict[str, list[str]]


class Violation(Exception):
    pass


class Untested(Exception):
    """Tollens declined, which it may."""


def _label(result: "tollens.Result") -> str:
    if result.reason == "inconsistent_premises":
        return "inconsistent"
    if result.verdict == "declined":
        raise Untested
    return str(result.verdict)


def _verdict(text: str) -> str:
    return _label(tollens.check(text))


def _formulas(argument: Argument) -> list[str]:
    return [*(premise.formula for premise in argument.premises), *BACKGROUND]


def _gold(argument: Argument, *further: str) -> str:
    return reference.decide([*map(parse, [*_formulas(argument), *further])], parse(argument.conclusion.formula))


def _draw(rng: Random) -> Argument:
    """Most random arguments are `unknown`, so up to a few are tried for one that is not."""
    for _ in range(rng.choice([1, 12])):
        argument = Writer(rng).argument()
        gold = _gold(argument)
        if gold in ("entailed", "refuted"):
            break
    # "A bald monk" may be read as one predicate. That proves nothing false, but it can hide a contradiction.
    unsure = gold == "inconsistent" and argument.has_adjective_before_noun()
    return _draw(rng) if unsure or gold != _gold(argument, ALL_PERSONS) else argument


def _expect(wanted: str, text: str, why: str) -> None:
    if (got := _verdict(text)) != wanted:
        raise Violation(f"{got}, but {wanted} {why}: {text}")


def english_agrees_with_z3(argument: Argument, words: Words, rng: Random) -> None:
    _expect(_gold(argument), argument.text(words), "for z3")


def formulas_agree_with_z3(argument: Argument, words: Words, rng: Random) -> None:
    problem = {"premises": _formulas(argument), "conclusion": argument.conclusion.formula}
    result = tollens.check(**problem, engine=rng.choice(ENGINES))
    if _label(result) != _gold(argument) or not certified_answer(result, **problem).certified:
        raise Violation(f"{_label(result)} is not z3's verdict, or is not certified: {problem}")


def reordering_keeps_the_verdict(argument: Argument, words: Words, rng: Random) -> None:
    shuffled = argument._replace(premises=rng.sample(argument.premises, len(argument.premises)))
    _expect(_verdict(argument.text(words)), shuffled.text(words), f"for {argument.text(words)!r}")


def renaming_keeps_the_verdict(argument: Argument, words: Words, rng: Random) -> None:
    _expect(_verdict(argument.text(words)), argument.text(choose_words(rng)), f"for {argument.text(words)!r}")


def an_unrelated_premise_keeps_the_verdict(argument: Argument, words: Words, rng: Random) -> None:
    longer = argument._replace(premises=[*argument.premises])
    longer.premises.insert(rng.randint(0, len(argument.premises)), UNRELATED)
    _expect(_verdict(argument.text(words)), longer.text(words), "without the unrelated premise")


def negating_the_conclusion_swaps_the_verdict(argument: Argument, words: Words, rng: Random) -> None:
    verdict = _verdict(argument.text(words))
    swapped = {"entailed": "refuted", "refuted": "entailed"}.get(verdict, verdict)
    _expect(swapped, argument._replace(conclusion=negated(argument.conclusion)).text(words), "by negation")


def paraphrases_read_back(argument: Argument, words: Words, rng: Random) -> None:
    read_paraphrases(argument.text(words))


def read_paraphrases(argument: str) -> None:
    statements = tollens.check(argument).to_dict(evidence=False)["reading"]
    if not statements or statements[-1]["role"] != "conclusion":
        raise Untested
    texts = [statement["text"] for statement in statements]
    for index, statement in enumerate(statements):
        # A pronoun needs the statements before it.
        if _fault_in_paraphrase(statement, []) and (fault := _fault_in_paraphrase(statement, texts[:index])):
            raise Violation(f"the paraphrase {statement['paraphrase']!r} of {statement['text']!r} {fault}")


def _fault_in_paraphrase(statement: dict[str, str], context: list[str]) -> str | None:
    first, second = statement["text"], statement["paraphrase"]
    asked = statement["role"] == "conclusion"  # so it may be a question, which has to come last
    try:
        readings = read(
            premises=[*context, second if asked else first], conclusion=first if asked else second
        ).few_readings(256)
    except Refusal as refusal:
        return f"is declined: {refusal}"
    sides = [
        {to_tree(one.premises[-1].formula) for one in readings},
        {to_tree(one.conclusion.formula) for one in readings},
    ]
    meanings, read_back = reversed(sides) if asked else sides
    if any(all(reference.equivalent(meaning, tree) for tree in read_back) for meaning in meanings):
        return None
    return "does not have just one of its meanings"


def no_word_is_ignored(argument: Argument, words: Words, rng: Random) -> None:
    insert_words(argument._replace(premises=argument.premises[:1]).text(words), rng)


def insert_words(text: str, rng: Random) -> None:
    original = _readings(text)
    if not original:
        raise Untested
    for gap in re.finditer(r"^|$|(?=[ ,.])", text):
        word = rng.choice(INSERTED)
        changed = f"{text[: gap.start()]} {word}{text[gap.start() :]}" if gap.start() else f"{word.title()} {text}"
        if _readings(changed) == original:
            raise Violation(f"{word!r} makes no difference in: {changed}")


def _readings(text: str) -> set[tuple[object, ...]]:
    try:
        return {(*reading.givens, reading.conclusion.formula) for reading in read(text).few_readings(256)}
    except Refusal:
        return set()


PROPERTIES: dict[str, Callable[[Argument, Words, Random], None]] = {
    check.__name__: check
    for check in (
        english_agrees_with_z3,
        formulas_agree_with_z3,
        reordering_keeps_the_verdict,
        renaming_keeps_the_verdict,
        an_unrelated_premise_keeps_the_verdict,
        negating_the_conclusion_swaps_the_verdict,
        paraphrases_read_back,
        no_word_is_ignored,
    )
}


def holds(name: str, seed: int, cases: int) -> bool:
    """Try one property, and print each violation and the counts."""
    counts: Counter[str] = Counter()
    for number in range(cases):
        rng = Random(f"{name} {seed} {number}")
        try:
            PROPERTIES[name](_draw(rng), choose_words(rng), rng)
            counts["held"] += 1
        except (Untested, reference.NoAnswer):
            counts["untested"] += 1
        except Violation as violation:
            counts["violated"] += 1
            print(f"  {violation}")
    passed = not counts["violated"] and counts["held"] >= LEAST_TESTED * cases
    summary = ", ".join(f"{counts[outcome]} {outcome}" for outcome in ("held", "untested", "violated"))
    print(f"{name}: {summary}: {'PASS' if passed else 'FAIL'}", flush=True)
    return passed


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("properties", nargs="*", default=list(PROPERTIES), help=", ".join(PROPERTIES))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cases", type=int, default=2000, help="for each property")
    chosen = parser.parse_args(arguments)
    if unknown := set(chosen.properties) - set(PROPERTIES):
        parser.error(f"no such property: {', '.join(sorted(unknown))}")
    results = [holds(name, chosen.seed, chosen.cases) for name in chosen.properties]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
