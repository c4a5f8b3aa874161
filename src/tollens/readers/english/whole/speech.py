"""The assumptions that a text's speakers and counts need."""

from __future__ import annotations

from collections.abc import Iterator

from tollens.logic.formula import Formula
from tollens.logic.problem import Addition, certain
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.discourse import Discourse
from tollens.readers.english.meaning.formulas import renamed
from tollens.readers.english.speech.notes import formulas_in, notes_in
from tollens.readers.english.speech.sizes import Granted, Size
from tollens.readers.english.speech.utterances import Disposition, Judgement, Likeness, Utterance
from tollens.readers.english.tree import Counting
from tollens.readers.english.whole.distributing import distributions


def additions(discourse: Discourse) -> Iterator[Addition]:
    """Adds symbols to the discourse. Raises Refusal."""
    for kind, formula in dict.fromkeys([*_about_speakers(discourse), *_about_sizes(discourse)]):
        yield Addition(kind, certain(renamed(formula)))


def _about_speakers(discourse: Discourse) -> Iterator[tuple[str, Formula]]:
    if discourse.known.noted.isdisjoint((Utterance, Judgement, Disposition, Likeness)):
        return
    from tollens.readers.english.whole.setting import residence_rules
    from tollens.readers.english.whole.truthfulness import Testimony

    formulas = formulas_in(discourse)
    testimony = Testimony(discourse, formulas)
    for judgement in notes_in(discourse, Judgement):
        if not testimony.judged(judgement):
            message = f'It is unclear which statements are meant in "{" ".join(judgement.verdicts.words)}".'
            raise Refusal(Reason.UNREADABLE, message, None, "Report each of them, and say how many there are.")
    yield from (("speech", rule) for rule in testimony.rules())
    if testimony.habits:
        yield from (("setting", rule) for rule in residence_rules(discourse.symbols, formulas))


def _about_sizes(discourse: Discourse) -> Iterator[tuple[str, Formula]]:
    if Counting in discourse.known.noted:
        yield from (("counting", rule) for rule in distributions(discourse))
    if Size in discourse.known.noted:
        from tollens.readers.english.whole.census import Census

        yield from (("description", one.formula) for one in notes_in(discourse, Granted))
        yield from (("counting", rule) for rule in Census(discourse).rules())
