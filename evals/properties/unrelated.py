"""Sentences that share no word with an argument change neither its verdict nor its reason for a decline."""

from random import Random

import tollens
from evals.properties.bystanders import unrelated_sentences
from evals.properties.delicate import delicate_arguments
from evals.properties.outcomes import Untested, Violation, answer, is_decided
from evals.properties.problems import draw_argument, gold_of
from evals.properties.sentences import filled
from evals.properties.words import choose_words

MOST_ADDED = 40
_A_STRANGER = "exists x. person(x) & x != name0 & x != name1"


def unrelated_sentences_change_no_verdict(rng: Random) -> None:
    add_sentences(*_argument(rng), rng.randint(1, rng.choice([4, 12, MOST_ADDED])), rng)


def add_sentences(premises: list[str], conclusion: str, count: int, rng: Random) -> None:
    added, longer = unrelated_sentences(" ".join([*premises, conclusion]), count, rng), [*premises]
    for sentence in added:
        longer.insert(rng.randint(0, len(longer)), sentence)
    alone = tollens.check(premises=premises, conclusion=conclusion)

    def answer_to(sentences: list[str]) -> str:
        return answer(tollens.check(premises=sentences, conclusion=conclusion))

    if answer_to(longer) != answer(alone):
        # One that cannot be read may change the verdict. The rest may not.
        unreadable = [sentence for sentence in added if not _is_readable(sentence)]
        longer = [sentence for sentence in longer if sentence not in unreadable]
        if answer_to(longer) != answer(alone):
            for sentence in added:
                fewer = [one for one in longer if one != sentence]
                longer = fewer if answer_to(fewer) != answer(alone) else longer
            text, culprits = " ".join(longer), [sentence for sentence in longer if sentence in added]
            raise Violation(f"{answer_to(longer)}, but {answer(alone)} without {culprits}: {text} So: {conclusion}")
        if unreadable == added:
            raise Untested
    if not is_decided(alone):
        raise Untested


def _argument(rng: Random) -> tuple[list[str], str]:
    words = choose_words(rng)
    if rng.random() < 0.4:
        premises, conclusions = rng.choice(delicate_arguments(words))
        return premises, rng.choice(conclusions)
    argument = draw_argument(rng)
    # After "Ada is the only elf", any new name is someone who is no elf, and that can rightly settle a question.
    while gold_of(argument) != gold_of(argument, _A_STRANGER):
        argument = draw_argument(rng)
    return [filled(one.english, words) for one in argument.premises], filled(argument.conclusion.english, words)


def _is_readable(sentence: str) -> bool:
    return tollens.check(premises=[sentence], conclusion=sentence).reason != "unreadable"
