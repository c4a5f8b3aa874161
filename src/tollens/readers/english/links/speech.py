"""What stops an `unknown` about speakers. `sizes` has what stops one about counts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final

from tollens.logic.formula import IMPLIES, OR, XOR, Atom, Formula, Quantifier, Variable, atoms, negate, operands
from tollens.readers.english.assumptions import predicates_in
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.inflection import possible_lemmas
from tollens.readers.english.lexicon.words import is_known
from tollens.readers.english.links.link import Doubt, Link, bears_on, whether, wording
from tollens.readers.english.links.scene import Scene
from tollens.readers.english.links.shared_words import _is_of_truth
from tollens.readers.english.links.sizes import size_doubts, size_links
from tollens.readers.english.meaning.formulas import same, substitute
from tollens.readers.english.meaning.sizes import conjuncts
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.speech.notes import formulas_in
from tollens.readers.english.speech.themes import ASSERTING, STATEMENTS
from tollens.readers.english.speech.utterances import Disposition, Judgement, Likeness, Utterance, candours_in
from tollens.readers.english.whole.truthfulness import Testimony, valued

_MOSTLY_OTHERWISE: Final = word_set("add read write maintain observe counter")
_OF_STATEMENTS: Final = word_set("true false untrue truth truthfully falsely lie lying falsehood") | STATEMENTS


def links(scene: Scene) -> Iterator[Link]:
    present = scene.written.names
    if spoken := [one for one in scene.notes_of(Utterance) if one.true[0] in present]:
        testimony = Testimony(scene.discourse, formulas_in(scene.discourse))
        yield from (link for utterance in spoken for link in _about_statement(utterance, scene, testimony))
        named = (name for name in scene.written.constants if _is_named_person(name, scene))
        yield from _about_kinds(list(dict.fromkeys([*(one.speaker for one in spoken), *named])), scene, testimony)
    yield from size_links(scene)


def doubts(scene: Scene) -> Iterator[Doubt]:
    if any(scene.notes_of(kind) for kind in (Likeness, Disposition)):
        habits = Testimony(scene.discourse, formulas_in(scene.discourse)).habits
        if len({habit.value for habit in habits}) < 2:
            yield whether("each speaker always tells the truth or always lies")
    if any(one.true[0] in scene.written.names for one in scene.notes_of(Utterance)):
        yield from _unheeded(scene, Testimony(scene.discourse, formulas_in(scene.discourse)))
    yield from size_doubts(scene)


def _unheeded(scene: Scene, testimony: Testimony) -> Iterator[Doubt]:
    """Talk of truth that the convention does not reach: in other words, or about someone who may be a speaker."""
    symbols, candours = scene.symbols, {one.name for one in testimony.candours}
    speakers = {one.speaker for one in testimony.utterances}.intersection(scene.written.constants)
    if not all(map(testimony.has_one_occasion, speakers)):  # the links for these need all that is said of lying
        left_out = (one.name for one in testimony.occasions if one.name not in scene.written.names)
        yield from (bears_on(wording(symbols.predicates[name]), "what the speakers say") for name in left_out)
    applied = (one for formula in formulas_in(scene.discourse) for one in atoms(formula))
    for one in (one for one in applied if one.predicate in symbols.predicates):
        predicate, subject = symbols.predicates[one.predicate], one.terms[0]
        if one.predicate not in candours:
            written = " ".join([predicate.word, *(it.text for it in predicate.modifiers), wording(predicate)])
            lemmas = (lemma for word in written.lower().split() for lemma in (word, *possible_lemmas(word)))
            is_unheeded = not _OF_STATEMENTS.isdisjoint(lemmas)
            is_unheeded = is_unheeded or _is_of_speaking(predicate) or (not candours and _may_vouch(predicate.word))
        elif isinstance(subject, str):
            is_unheeded = symbols.individuals[subject].kind != "name" and subject not in testimony.made_by
        else:
            is_unheeded = predicate.kind == "adjective" and predicate.word != "truthful"
        if is_unheeded:
            yield bears_on(wording(predicate), "what the speakers say")


def _is_of_speaking(predicate: Predicate) -> bool:
    """ "Says something" may follow from a report, which has no such predicate in it."""
    is_verb = predicate.kind in ("verb", "passive")
    return is_verb and (predicate.word in ASSERTING - _MOSTLY_OTHERWISE or predicate.word in ("speak", "talk", "utter"))


def _may_vouch(word: str) -> bool:
    return is_known(word) and (_is_of_truth(word) or word in Mark.ATTITUDE or word in Mark.FACTIVE)


def speaks_of_candour(scene: Scene) -> bool:
    """Whether the convention about speakers already relates lying to telling the truth."""
    return bool(scene.notes_of(Utterance) and candours_in(scene.symbols, scene.premises))


def _about_statement(utterance: Utterance, scene: Scene, testimony: Testimony) -> Iterator[Link]:
    name, speaker = utterance.speaker, scene.symbols.individuals[utterance.speaker]
    for occasion in () if testimony.has_one_occasion(name) else testimony.occasions:
        tie = same(occasion.of(scene.symbols, name), valued(occasion.value, utterance.true))
        yield Link(tie, whether(f"{speaker.text} tells the truth in every statement, or in none"))
    about = [one for one in scene.written.atoms if _may_be_about(name, one, scene)]
    has_convention = bool(testimony.candours) or bool(scene.notes_of(Judgement))
    is_someone = is_for_people(speaker.head) if speaker.head else name not in scene.known.things
    is_spoken_of = any(
        name in one.terms or scene.symbols.predicates[one.predicate].word == speaker.head for one in about
    )
    may_be_trusted = not has_convention and (is_spoken_of or not is_someone)
    if may_be_trusted or _are_vouching(about, scene, testimony):
        yield Link(utterance.true, whether(f"what {speaker.text} says is true"), "first")
        yield Link(negate(utterance.true), whether(f"what {speaker.text} says is false"), "second")


def _may_be_about(speaker: str, applied: Atom, scene: Scene) -> bool:
    is_worded = applied.predicate in scene.symbols.predicates
    return is_worded and any(term == speaker or isinstance(term, Variable) for term in applied.terms)


def _are_vouching(about: Sequence[Atom], scene: Scene, testimony: Testimony) -> bool:
    """Whether one has a word such as "honest" or "knave" that no rule relates to telling the truth."""
    candours = {one.name for one in testimony.candours}
    rules = (predicates_in([one]) for one in scene.premises if any(type(symbol) is Quantifier for symbol in one))
    explained = candours.union(*(names for names in rules if not candours.isdisjoint(names)))
    predicates = (scene.symbols.predicates[one.predicate] for one in about if one.predicate not in explained)
    words = (word for one in predicates for word in (one.word, *(it.text for it in one.modifiers)))
    return any(map(_is_of_truth, filter(None, words)))


def _about_kinds(people: Sequence[str], scene: Scene, testimony: Testimony) -> Iterator[Link]:
    """That each is one of those who "are knights or knaves"."""
    for name in people if len({habit.value for habit in testimony.habits}) == 2 else ():
        claim = f"{scene.symbols.individuals[name].text} always tells the truth or always lies"
        yield Link(testimony.is_one_or_the_other(name), whether(claim), is_likely=True)
    for rule in (part for formula in scene.premises for part in conjuncts(formula) if OR in part or XOR in part):
        if type(top := rule[-1]) is Quantifier and top.universal and rule[-2] == IMPLIES:
            members = operands(Formula(rule[:-1]))[0]
            yield from (Link(substitute(members, {top.variable: name}), is_likely=True) for name in people)


def _is_named_person(name: str, scene: Scene) -> bool:
    return scene.symbols.individuals[name].kind == "name" and name not in scene.known.things
