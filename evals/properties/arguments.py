"""Properties of one random argument: it gets z3's verdict, and changes to its text have the effect that they should."""

import re
from random import Random

import tollens
from evals.properties import reference
from evals.properties.outcomes import Untested, Violation, is_decided
from evals.properties.problems import formulas_of, gold_of
from evals.properties.sentences import UNRELATED, Argument, negated
from evals.properties.words import Words, choose_words
from evals.scoring import ENGINES, certified_answer
from evals.trees import to_tree
from tollens.api.pipeline import read
from tollens.logic.verdict import Refusal

INSERTED = ["not", "almost", "allegedly", "former", "rarely", "quaxly", "snorfle"]


def _label(result: "tollens.Result") -> str:
    if not is_decided(result):
        raise Untested
    return "inconsistent" if result.reason else str(result.verdict)


def _verdict(text: str) -> str:
    return _label(tollens.check(text))


def _expect(wanted: str, text: str, why: str) -> None:
    if (got := _verdict(text)) != wanted:
        raise Violation(f"{got}, but {wanted} {why}: {text}")


def english_agrees_with_z3(argument: Argument, words: Words, rng: Random) -> None:
    _expect(gold_of(argument), argument.text(words), "for z3")


def formulas_agree_with_z3(argument: Argument, words: Words, rng: Random) -> None:
    problem = {"premises": formulas_of(argument), "conclusion": argument.conclusion.formula}
    result = tollens.check(**problem, engine=rng.choice(ENGINES))
    if _label(result) != gold_of(argument) or not certified_answer(result, **problem).certified:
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


PROPERTIES = (
    english_agrees_with_z3,
    formulas_agree_with_z3,
    reordering_keeps_the_verdict,
    renaming_keeps_the_verdict,
    an_unrelated_premise_keeps_the_verdict,
    negating_the_conclusion_swaps_the_verdict,
    paraphrases_read_back,
    no_word_is_ignored,
)
