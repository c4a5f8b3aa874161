"""What stops an `unknown` about speakers, or about the sizes of classes."""

from collections.abc import Iterator

from tollens.logic.formula import Variable, atoms, negate
from tollens.readers.english.assumptions import constants_in, predicates_in
from tollens.readers.english.links.link import Doubt, Link, whether
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.links.sizes import size_doubts, size_links
from tollens.readers.english.meaning.formulas import same, substitute
from tollens.readers.english.speech.notes import formulas_in, notes_in
from tollens.readers.english.speech.utterances import Disposition, Judgement, Likeness, Utterance, candours_in
from tollens.readers.english.whole.setting import residences
from tollens.readers.english.whole.truthfulness import Testimony, valued


def links(scene: Scene) -> Iterator[Link]:
    if notes_in(scene.discourse, Utterance):
        yield from _about_speakers(scene, Testimony(scene.discourse, formulas_in(scene.discourse)))
    yield from size_links(scene)


def doubts(scene: Scene) -> Iterator[Doubt]:
    if notes_in(scene.discourse, Likeness) or notes_in(scene.discourse, Disposition):
        habits = Testimony(scene.discourse, formulas_in(scene.discourse)).habits
        if len({habit.value for habit in habits}) < 2:
            yield whether("each speaker always tells the truth or always lies")
    yield from size_doubts(scene)


def _about_speakers(scene: Scene, testimony: Testimony) -> Iterator[Link]:
    symbols, present = scene.symbols, predicates_in(scene.written)
    spoken = [one for one in testimony.utterances if one.true[0] in present]
    is_judged = bool(notes_in(scene.discourse, Judgement))
    for utterance in spoken:
        speaker = symbols.individuals[utterance.speaker]
        for occasion in () if testimony.has_one_occasion(utterance.speaker) else testimony.occasions:
            claim = f"{speaker.text} tells the truth in every statement, or in none"
            yield Link(
                same(occasion.of(symbols, utterance.speaker), valued(occasion.value, utterance.true)), whether(claim)
            )
        is_vouched_for = speaker.kind != "name" or _is_spoken_of(utterance.speaker, scene)
        if (is_vouched_for and not testimony.candours and not is_judged) or _may_be_vouched_for(
            utterance.speaker, scene, testimony
        ):
            yield Link(utterance.true, whether(f"what {speaker.text} says is true"), "first")
            yield Link(negate(utterance.true), whether(f"what {speaker.text} says is false"), "second")
    if not spoken:
        return
    people = dict.fromkeys(
        [*(one.speaker for one in spoken), *(it for it in constants_in(scene.written) if _is_named(it, scene))]
    )
    if len({habit.value for habit in testimony.habits}) == 2:
        for name in people:
            claim = f"{symbols.individuals[name].text} always tells the truth or always lies"
            yield Link(testimony.is_one_or_the_other(name), whether(claim), is_likely=True)
    for living_there in residences(symbols, scene.written):
        yield from (Link(substitute(living_there, {Variable("x"): name}), is_likely=True) for name in people)


def _is_named(name: str, scene: Scene) -> bool:
    return scene.symbols.individuals[name].kind == "name" and name not in scene.known.things


def _is_spoken_of(speaker: str, scene: Scene) -> bool:
    """Whether the text says anything that could be about a speaker."""
    applied = (one for formula in scene.written for one in atoms(formula) if one.predicate not in scene.symbols.facts)
    terms = {term for one in applied for term in one.terms}
    return speaker in terms or any(isinstance(term, Variable) for term in terms)


def _may_be_vouched_for(speaker: str, scene: Scene, testimony: Testimony) -> bool:
    """By a word such as "honest" or "knave" that no statement relates to telling the truth."""
    from tollens.readers.english.links.shared_words import _is_of_truth

    known = {one.name for one in testimony.candours}
    for formula in (
        one for one in scene.premises if any(type(term) is Variable for it in atoms(one) for term in it.terms)
    ):
        names = set(predicates_in([formula]))
        known |= names if not names.isdisjoint(one.name for one in testimony.candours) else set()
    applied = (one for formula in scene.written for one in atoms(formula) if one.predicate not in known)
    about = (
        scene.symbols.predicates.get(one.predicate)
        for one in applied
        if speaker in one.terms or type(one.terms[0]) is Variable
    )
    return any(
        _is_of_truth(word) for one in about if one for word in (one.word, *(it.text for it in one.modifiers)) if word
    )


def speaks_of_candour(scene: Scene) -> bool:
    """Whether the convention about speakers already relates lying to telling the truth."""
    return bool(notes_in(scene.discourse, Utterance) and candours_in(scene.symbols, scene.premises))
