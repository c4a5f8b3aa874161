"""Pronouns. Every likely antecedent gives a reading."""

from __future__ import annotations

from typing import Final

from tollens.logic.formula import Formula, Term, Variable
from tollens.readers.english.cues import cues_of
from tollens.readers.english.discourse import Force, Referent, Witness
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import REFLEXIVES
from tollens.readers.english.lexicon.words import frequency
from tollens.readers.english.meaning.antecedents import (
    Candidate,
    Found,
    antecedents,
    beside_variables,
    in_this_sentence,
    is_told_of,
    last_subject,
    one_of_two,
    own_subject,
    said_before,
)
from tollens.readers.english.meaning.context import Body, Context, Qualifies, Unreadable, for_phrase
from tollens.readers.english.nouns import is_animal, is_for_people, may_be_person
from tollens.readers.english.symbols import AMBIENT, Individual
from tollens.readers.english.tree import (
    AS_BEFORE,
    UNSPOKEN,
    Definite,
    Identity,
    Nominal,
    Pronoun,
    Relation,
    core,
    head_word,
    markers,
)

_FORMS: Final = {
    "I": "i me my myself",
    "we": "we us our ourselves",
    "you": "you your yourself",
    "he": "he him his",
    "she": "she her",
    "it": "it its",
    "they": "they them their",
}
PRONOUNS: Final = {form: pronoun for pronoun, forms in _FORMS.items() for form in forms.split()}
_NAME_IT: Final = "It is unclear what this stands for. Repeat the name or the noun."


@for_phrase(Pronoun)
def _pronoun(phrase: Pronoun, context: Context, body: Body) -> Formula:
    attempt, word = context.attempt, phrase.word
    pronoun = "he or she" if " or " in word else PRONOUNS.get(word.removesuffix(" own"), "")
    if pronoun in ("I", "we", "you"):
        speaker = attempt.letters.get(pronoun) or _unnamed(pronoun, context)
        attempt.referents += [Referent(speaker, "pronoun", [pronoun], "any", context.role)] * isinstance(speaker, str)
        return body(speaker)
    if word in REFLEXIVES or (word.endswith(" own") and context.subject is not None):
        if context.subject is None:
            raise Unreadable(word, _NAME_IT)
        return body(context.subject)
    if word == "this" and context.role == "subject" and phrase in attempt.usage.particular:
        return body(_unnamed(word, context))
    if phrase == AS_BEFORE:
        if len(told_of := said_before(context)) != 1:
            raise Unreadable("", "Say who or what this is about.")
        return body(refer_to(*told_of[0], context))
    if phrase == UNSPOKEN or word in ("former", "latter"):
        return body(_left_unsaid(word, context))
    if word in ("this", "that") and context.role == "subject" and (term := _pointed_at(context)):
        return body(term)
    if not pronoun:
        raise Unreadable(word, _NAME_IT)
    candidates = in_this_sentence(pronoun, context)
    is_bound = any(isinstance(referent.term, Variable) for _, referent in candidates)
    own = head_word(context.predicate) if context.role == "subject" and context.predicate else ""
    said = own if pronoun == "it" and not _has_object(context) else ""
    if said in Mark.WEATHER and (not is_bound or _is_verb(context)):
        return body(AMBIENT)
    if not is_bound and said in Mark.AMBIENT and _is_ambient(said, context):
        return body(AMBIENT)
    found = _bound(candidates, pronoun, context) if is_bound else antecedents(pronoun, context)
    if found is None:
        raise Unreadable(word, _NAME_IT)
    candidates = found.candidates
    may_judge = own in Mark.OF_STATEMENTS and pronoun in ("it", "they") and not _is_staged(context)
    if may_judge and not is_bound and not is_told_of(candidates, context):
        raise Qualifies(word, "This may speak of a statement. Name what is meant.")
    is_stated = context.stance != "condition" or bool(candidates)  # in "if it was Sam", "it" is whoever did it
    may_tell_who = (
        pronoun == "it" and not is_bound and not (found.is_cued or found.is_carried_on) and _tells_who(context)
    )
    is_whoever = bool(candidates) and all(one.force == "pronoun" for _, one in candidates)
    if may_tell_who and is_stated and not is_whoever and all(one.force != "name" for _, one in candidates):
        raise Unreadable(word, _NAME_IT)
    unique = list(
        {
            (number if referent.force == "some" else 0, referent.term): (number, referent)
            for number, referent in reversed(candidates)
        }.values()
    )[::-1]
    if pronoun == "they" and not is_bound and len(unique) > 1 and any(one.number == "sg" for _, one in unique):
        unique = [one for one in unique if one[1].number != "sg"]
        if not unique:
            raise Unreadable(word, _NAME_IT)
    if unique:
        term = refer_to(*attempt.pick(unique), context)
        if attempt.referents[-1].term == term and attempt.referents[-1].role == context.role:
            attempt.referents[-1].pronoun = pronoun
        for referent in attempt.referents if is_bound and context.role == "subject" else ():
            referent.pronoun = pronoun if referent.term == term else referent.pronoun
        if found.is_cued and isinstance(term, str):
            attempt.assume(f'"{word}" is {attempt.symbols.individuals[term].text}, as the words beside it show')
        if pronoun in ("he", "she") and isinstance(term, str):
            attempt.known.called.setdefault(term, pronoun if len(unique) == 1 else "someone")
        if pronoun == "it" and len(unique) == 1 and isinstance(term, str):
            attempt.known.things.add(term)
        return body(term)
    if said in Mark.AMBIENT:
        return body(AMBIENT)
    if (
        (_may_come_later(pronoun, context) and not _tells_who(context))
        or pronoun == "he or she"
        or (pronoun == "it" and _may_be_cleft(context) and is_stated)
    ):
        raise Unreadable(word, _NAME_IT)
    term = _unnamed(pronoun, context)
    attempt.referents.append(Referent(term, "pronoun", [pronoun], "any", context.role))
    return body(term)


def _may_come_later(pronoun: str, context: Context) -> bool:
    """Whether the sentence has a quantified noun that the pronoun could stand for, in a way that no rule finds."""
    # A subject cannot stand for an object that comes after it: "if it is broken, it makes a noise".
    is_free = context.role == "subject" and not context.attempt.has_noun_as_subject
    nouns = [] if is_free else context.attempt.quantified_nouns
    if pronoun not in ("he", "she"):
        return bool(nouns)
    # A noun with no article may be a name that lacks its capital.
    earlier = (one for _, found in context.attempt.look_back(lambda sense: sense.referents) for one in found)
    bare = [one for one in (*context.attempt.referents, *earlier) if _is_bare_subject(one)]
    is_named = any(
        one.text.islower() and (context.attempt.is_uncased or not frequency(one.nouns[0], "noun")) for one in bare
    )
    return is_named or any(may_be_person(noun) or is_animal(noun) for noun in nouns)


def _is_bare_subject(referent: Referent) -> bool:
    is_bare = referent.is_bare or getattr(referent.phrase, "determiner", None) == ""
    return is_bare and referent.role == "subject" and " " not in referent.text


def _left_unsaid(word: str, context: Context) -> Term:
    found = one_of_two(word == "former", context) if word else said_before(context)
    if len(found) == 1:
        return refer_to(*found[0], context)
    signs = markers(context.predicate) if context.predicate else []
    if word or found or ("past" not in signs and "perfect" not in signs):
        last = [] if word or found else last_subject(context)
        if len(last) != 1:
            raise Unreadable(word, _NAME_IT if word else "Say who or what this is about.")
        return refer_to(*last[0], context)
    if context.attempt.is_conclusion and len(last := last_subject(context)) == 1:
        return refer_to(*last[0], context)
    # "Checked the logs": it is no matter who did, unless the gate finds that it is.
    return context.attempt.symbols.constant(context.predicate, Individual("pronoun", "they", "pl"))


def _pointed_at(context: Context) -> Term | None:
    """ "That" may take up a whole statement, so it needs words that the text has said of one thing."""
    found = antecedents("it", context)
    is_told = found and len(found.candidates) == 1 and found.candidates == said_before(context)
    return refer_to(*found.candidates[0], context) if found and is_told else None


def _bound(candidates: list[Candidate], pronoun: str, context: Context) -> Found:
    if pronoun == "it" and (own := own_subject(candidates, pronoun, context)):
        return Found(own)
    candidates = beside_variables(candidates, pronoun, context)
    variables = [one for one in candidates if isinstance(one.referent.term, Variable)]
    if context.role == "" and [one.referent.role for one in variables] == [""] and pronoun == "it":
        named = (one.referent for one in candidates if one not in variables)
        if all(one.role == "subject" for one in named):  # "if the warranty covers your phone, we repair it"
            return Found(variables)
    is_topic = context.role == "subject" and len(variables) == 1 and variables[0].referent.pronoun == pronoun
    if is_topic and context.stance == "condition":  # "if it has passed the test and it has no faults"
        return Found(variables)
    others = antecedents(pronoun, context) if pronoun in ("he", "she") and context.role != "subject" else None
    return Found(candidates + [one for one in (others.candidates if others else ()) if one.sentence is not None])


def _is_ambient(word: str, context: Context) -> bool:
    """ "It is cold" is about the weather, unless the text has said "cold" of something."""
    attempt = context.attempt
    told = [attempt.known.said_of.get(cue, ()) for cue in cues_of(context.predicate, "subject")]
    if all(f"={AMBIENT}" not in one for one in told) and any(label[0] == "=" for one in told for label in one):
        return False
    return not attempt.either("it is a thing", word)


def _has_object(context: Context) -> bool:
    """ "It cleared customs" is not about the weather, unlike "it rains cats and dogs"."""
    said = context.predicate and core(context.predicate)
    is_weather = isinstance(said, Relation) and said.word in Mark.WEATHER and said.word not in Mark.REAL_OBJECT
    return isinstance(said, Relation) and not is_weather and any(not one.role for one in said.complements)


def _is_staged(context: Context) -> bool:
    """ "It is held on Monday" speaks of an event, unlike "it holds on Monday"."""
    said = context.predicate and core(context.predicate)
    is_held = isinstance(said, Relation) and (said.kind, said.word) == ("passive", "hold")
    return is_held and any(one.role in ("on", "in", "at") for one in getattr(said, "complements", ()))


def _is_verb(context: Context) -> bool:
    said = context.predicate and core(context.predicate)
    return isinstance(said, Relation) and said.kind == "verb" and not said.complements


def _may_be_cleft(context: Context) -> bool:
    """ "It was his cousin" and "it was a fox that came" say who it was that did something."""
    said = core(context.predicate) if context.predicate and context.role == "subject" else None
    return isinstance(said, Identity) or (
        isinstance(said, Nominal) and (bool(said.relatives) or is_for_people(said.head))
    )


def _tells_who(context: Context) -> bool:
    """After "someone broke the vase", "it was Tom" is not about the vase."""
    if not context.predicate or context.role != "subject":
        return False
    said, is_past = core(context.predicate), "past" in markers(context.predicate)
    if isinstance(said, Identity):
        return is_past or not isinstance(said.other, Definite) or is_for_people(said.other.nominal.head)
    return is_past and isinstance(said, Nominal) and (is_for_people(said.head) or is_animal(said.head))


def _unnamed(pronoun: str, context: Context) -> str:
    number = "first" if pronoun == "I" else "pl" if pronoun in ("we", "you", "they") else "sg"
    return context.attempt.symbols.constant(("pronoun", pronoun), Individual("pronoun", pronoun, number))


def refer_to(sentence: int | None, referent: Referent, context: Context) -> Term:
    attempt, term = context.attempt, referent.term
    assert term is not None
    if sentence is None:
        referent.mention()
        return term
    if isinstance(term, Variable):  # "A man came in. He sat down." gives the man a name
        noun, key = referent.nouns[0], (sentence, term, referent.text)
        text = f"those {referent.text}" if referent.number == "pl" else f"that {noun}"
        name = attempt.symbols.constant(key, Individual("witness", text, referent.number, noun))
        attempt.witnesses.append(Witness(*key, name))
        term = name
    force: Force = "description" if referent.force == "some" else referent.force
    attempt.referents.append(Referent(term, force, [*referent.nouns], referent.number, context.role, referent.text))
    return term
