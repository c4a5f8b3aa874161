"""Reported speech: a letter for its being said, and one for its being true, which is all that the sentence defines."""

from __future__ import annotations

from typing import Final

from tollens.logic.formula import Formula, Term, atom, negate
from tollens.readers.english.meaning import tallies  # noqa: F401
from tollens.readers.english.meaning.context import (
    Context,
    Qualifies,
    Unreadable,
    for_clause,
    for_predicate,
    holds,
    quantify,
    truth,
)
from tollens.readers.english.meaning.formulas import both, free_variables, same
from tollens.readers.english.meaning.groups import with_terms
from tollens.readers.english.meaning.parties import party_of, with_party
from tollens.readers.english.meaning.sizes import notes_so_far
from tollens.readers.english.speech.extents import or_more
from tollens.readers.english.speech.themes import STATEMENTS
from tollens.readers.english.speech.tree import Alike, Disposed, OfEitherKind, Retort, Speech, Tally, Verdicts
from tollens.readers.english.speech.utterances import Disposition, Judgement, Likeness, Utterance
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Complement,
    Definite,
    Embedded,
    Junction,
    Name,
    Node,
    Nominal,
    NounPhrase,
    Pronoun,
    Relation,
    Resolved,
    core,
    head_word,
    replaced,
    subtrees,
)

_ORDINALS: Final = ("", "second ", "third ", "fourth ")
_NAME_THEM: Final = "Name who is meant."


@for_clause(Speech)
def _speech(speech: Speech, context: Context) -> Formula:
    speaking = context._replace(role="subject", predicate=speech.verb, subject=None)
    return quantify(speech.speaker, speaking, lambda speaker: _spoken(speech, speaker, context))


def _spoken(speech: Speech, speaker: Term, context: Context) -> Formula:
    attempt, words = context.attempt, " ".join(speech.words).replace(" 's", "'s").replace(" ,", ",")
    if not isinstance(speaker, str):
        raise Unreadable("", "Name the speaker.")
    who, verb = attempt.symbols.individuals[speaker].text, head_word(speech.verb) if speech.verb else ""
    saying = attempt.symbols.fact(f'{who} says "{words}"' if speech.is_direct else f"{who} says that {words}")
    made = atom(str(saying[0]), speaker)  # with the speaker, so that all else that is said of them bears on it
    earlier = [one for one in notes_so_far(attempt, Utterance) if one.speaker == speaker]
    if attempt.is_conclusion:
        if not any(one.made == made for one in earlier):
            raise Unreadable(verb, "Ask whether what is said is so, or whether the speaker tells the truth.")
        return made
    said = _content(speech, speaker, context)
    at = next((at for at, one in enumerate(earlier) if one.made == made), len(earlier))
    true = attempt.symbols.fact(
        f"{who}'s {_ORDINALS[at]}statement is true" if at < 4 else f'{who}\'s "{words}" is true'
    )
    is_stated = context.stance == "stated"
    is_further = any(type(node) is Complement and node.role == "adverb" for node in subtrees(speech.verb or ()))
    attempt.noted.append(Utterance(speaker, words, made, true, is_stated, is_further))
    if not is_stated:
        attempt.projected.append(same(true, said))
        return made
    if speech.verb and not speech.is_direct and verb in attempt.usage.ruled:  # "whoever says that ... is a fool"
        deed = core(speech.verb)
        assert isinstance(deed, Relation)
        whole = deed._replace(complements=(*deed.complements, Complement("that", Embedded(speech.words, speech.said))))
        made = both(made, truth(Clause(Resolved(speaker), replaced(speech.verb, {deed: whole})), context))
    return both(made, same(true, said))


def _content(speech: Speech, speaker: str, context: Context) -> Formula:
    """In a quotation, "I" is the speaker, and "we" are the group that the text has put the speaker in."""
    attempt, said, outer = context.attempt, speech.said, context.attempt.letters
    if speech.is_direct:
        pronouns = {node.word for node in subtrees(said) if type(node) is Pronoun}
        if not pronouns.isdisjoint(("you", "your", "yourself", "our", "our own")):
            raise Unreadable(min(pronouns - {"i", "me", "my"}), _NAME_THEM)
        if not pronouns.isdisjoint(("we", "us")) or any(
            type(it) is Tally and it.counted == "us" for it in subtrees(said)
        ):
            said = with_party(said, speech.words, party_of(speaker, context), context)
        said = _with_bearer(said, speech.speaker)
        if any(
            type(node) is Definite and node.determiner == "this" and node.nominal.head in STATEMENTS
            for node in subtrees(said)
        ):
            raise Unreadable("this", "A statement cannot be about itself.")
        attempt.letters = {**outer, "I": speaker}  # type: ignore[dict-item]
    # Nobody is "he" or "she" in their own words.
    own = [attempt.referents.pop()] if speech.is_direct and attempt.referents[-1].term == speaker else []
    try:
        return _unasserted(said, context)
    finally:
        attempt.referents += own
        attempt.letters = outer


def _with_bearer(said: ClauseTree, writing: NounPhrase) -> ClauseTree:
    """On the label on the red box, "this box" is the red box and "this label" is that label."""
    if not isinstance(writing, Definite):
        return said
    places = (one.value for one in writing.nominal.complements if one.role in ("on", "of", "'s"))
    bearers: dict[str, Node] = {writing.nominal.head: writing}
    bearers |= {_noun_of(it): it for it in places if isinstance(it, Name | Definite)}
    pointing = (one for one in subtrees(said) if type(one) is Definite and one.determiner == "this")
    changes = {one: bearers[one.nominal.head] for one in pointing if one.nominal.head in bearers}
    whole: ClauseTree = replaced(said, changes)
    return whole


def _noun_of(phrase: Name | Definite) -> str:
    return phrase.nominal.head if isinstance(phrase, Definite) else phrase.words[0].lower()


def _unasserted(said: ClauseTree, context: Context) -> Formula:
    attempt = context.attempt
    projected, noted = len(attempt.projected), len(attempt.noted)
    formula = attempt.closed(lambda: truth(said, Context(attempt, "embedded")))
    defined = sum(isinstance(one, Utterance | Disposition) for one in attempt.noted[noted:])
    if len(attempt.projected) > projected + defined or free_variables(formula):
        raise Unreadable("", "Report one plain statement, with nothing said in passing.")
    return formula


@for_predicate(Disposed)
def _disposed(predicate: Disposed, context: Context, term: Term) -> Formula:
    attempt, words = context.attempt, " ".join(predicate.words)
    if not isinstance(term, str) or attempt.is_conclusion or context.mood:
        raise Unreadable("would", "Name who would say it, in a premise.")
    individuals, said = attempt.symbols.individuals, _unasserted(predicate.said, context)
    if isinstance(speaker := attempt.letters.get("I"), str):
        words = f"{words} (in the words of {individuals[speaker].text})"
    would = attempt.symbols.fact(f"{individuals[term].text} would say that {words}")
    true = attempt.symbols.fact(f"{individuals[term].text} would be right to say that {words}")
    attempt.noted.append(Disposition(term, would, true))
    attempt.projected.append(same(true, said))
    return would


@for_clause(Retort)
def _retort(clause: Retort, context: Context) -> Formula:
    _, noted = next(context.attempt.look_back(lambda sense: sense.noted), (0, ()))
    spoken = [one for one in noted if isinstance(one, Utterance) and one.is_stated]
    if len(spoken) != 1:
        raise Qualifies("that", "Repeat the statement that is meant.")
    return spoken[0].true if clause.value else negate(spoken[0].true)


@for_predicate(OfEitherKind)
def _of_either_kind(predicate: OfEitherKind, context: Context, term: Term) -> Formula:
    earlier = (one for _, found in context.attempt.look_back(lambda sense: sense.referents) for one in found)
    general = (one for one in earlier if one.force == "every" and one.governor in ("tell", "lie"))
    phrases = (getattr(one.phrase, "nominal", None) for one in general if one.role == "subject")
    kinds = list({one.head: one._replace(number="sg") for one in phrases if isinstance(one, Nominal)}.values())
    if len(kinds) != 2:
        raise Unreadable("other", "Name the two kinds.")
    return holds(Junction("or", tuple(kinds[::-1])), context, term)


@for_clause(Alike)
def _alike(clause: Alike, context: Context) -> Formula:
    attempt, pair = context.attempt, clause.pair

    def alike(terms: list[Term]) -> Formula:
        names = sorted(term for term in terms if isinstance(term, str))
        if len(names) != 2:
            raise Unreadable("same", _NAME_THEM)
        texts = (attempt.symbols.individuals[name].text for name in names)
        letter = attempt.symbols.fact(f"{' and '.join(texts)} are of the same kind")
        attempt.noted.append(Likeness(names[0], names[1], letter))
        return letter

    if not isinstance(pair, Junction) or pair.op != "and" or len(pair.items) != 2:
        raise Unreadable("same", _NAME_THEM)
    return with_terms(pair.items, context, alike)


@for_clause(Verdicts)
def _verdicts(clause: Verdicts, context: Context) -> Formula:
    attempt, words = context.attempt, " ".join(clause.words)
    if clause.extent.is_bare and attempt.either("or more", clause):
        clause, words = clause._replace(extent=or_more(clause.extent)), f"at least {words}"
    letter = attempt.symbols.fact(words)
    attempt.noted.append(Judgement(clause, letter))
    return letter
