"""Pronouns. Every antecedent that fits gives a reading."""

from collections.abc import Iterable
from typing import Final

from tollens.logic.formula import Formula, Term, Variable
from tollens.readers.english.discourse import Force, Referent, Sense, Witness
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import LOCATIVE_PREPOSITIONS, REFLEXIVES
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.meaning.context import Body, Context, Unreadable, quantify
from tollens.readers.english.nouns import gender_of, is_animal, is_for_people, may_be_person
from tollens.readers.english.symbols import AMBIENT, Individual
from tollens.readers.english.tree import Definite, Identity, Nominal, Pronoun, Relation, core, head_word, markers

Candidate = tuple[int | None, Referent]
"""A referent, with the number of its sentence if that is an earlier one."""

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


@quantify.register
def _pronoun(phrase: Pronoun, context: Context, body: Body) -> Formula:
    attempt, word = context.attempt, phrase.word
    pronoun = "he or she" if " or " in word else PRONOUNS.get(word.removesuffix(" own"), "")
    if pronoun in ("I", "we", "you"):
        return body(attempt.letters.get(pronoun) or _unnamed(pronoun, context))
    if word in REFLEXIVES or (word.endswith(" own") and context.subject is not None):
        if context.subject is None:
            raise Unreadable(word, _NAME_IT)
        return body(context.subject)
    if word == "this" and context.role == "subject" and phrase in attempt.usage.particular:
        return body(_unnamed(word, context))
    if not pronoun:
        raise Unreadable(word, _NAME_IT)
    candidates = _of_this_sentence(pronoun, context)
    is_bound = any(isinstance(referent.term, Variable) for _, referent in candidates)
    said = head_word(context.predicate) if pronoun == "it" and context.role == "subject" and context.predicate else ""
    if said in Mark.WEATHER and (not is_bound or _is_verb(context)):
        return body(AMBIENT)
    if not is_bound and said in Mark.AMBIENT and not attempt.either("it is a thing", said):
        return body(AMBIENT)
    if is_bound:
        candidates = _beside_variables(candidates, pronoun, context)
    elif _any_hidden((one for one in attempt.referents if not (one.is_denied and candidates)), pronoun, context):
        raise Unreadable(word, _NAME_IT)
    if not is_bound or (pronoun in ("he", "she") and context.role != "subject"):
        candidates += _of_earlier_sentences(word, pronoun, candidates, context)
    if pronoun == "it" and not is_bound and _tells_who(context) and all(one.force != "name" for _, one in candidates):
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
        if pronoun in ("he", "she") and isinstance(term, str):
            attempt.known.called[term] = pronoun
        if pronoun == "it" and len(unique) == 1 and isinstance(term, str):
            attempt.known.things.add(term)
        return body(term)
    if said in Mark.AMBIENT:
        return body(AMBIENT)
    if attempt.has_indefinite or pronoun == "he or she" or (pronoun == "it" and _may_be_cleft(context)):
        raise Unreadable(word, _NAME_IT)
    term = _unnamed(pronoun, context)
    attempt.referents.append(Referent(term, "pronoun", [pronoun], "any", context.role))
    return body(term)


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


def _fits(pronoun: str, referent: Referent, context: Context) -> bool:
    nouns, number = referent.nouns, referent.number
    if referent.force == "pronoun":
        return nouns[0] == pronoun
    if number == "or":
        return False
    if referent.force == "name":
        told = [noun for noun in nouns if noun.islower()]
        is_person = bool(gender_of(nouns)) or any(map(is_for_people, told))
        is_person = is_person and not any(map(is_animal, told))
        is_titled = context.attempt.symbols.individuals[str(referent.term)].text.startswith("the ")  # "the Hulk"
        is_alive = (
            is_titled or referent.term not in context.attempt.known.things or any(map(is_animal, told)) or is_person
        )
    else:
        is_person = any(map(is_for_people, nouns))
        is_person = is_person and (nouns[0] == "person" or not has_trait(nouns[0], "noun", Trait.GROUP))
        is_person = is_person and "thing" not in nouns and nouns[0] not in Mark.PERSON_OR_THING
        is_alive = any(may_be_person(noun) or is_animal(noun) for noun in nouns if noun != "thing")
    if pronoun == "they":
        is_group = any(has_trait(noun, "noun", Trait.GROUP) for noun in nouns)
        is_someone = is_person or (is_alive and not any(map(is_animal, nouns)))
        return number != "sg" or is_someone or is_group
    if number == "pl":
        return False
    return not is_person if pronoun == "it" else is_alive and gender_of(nouns) in ("", pronoun)


def _is_free(referent: Referent, context: Context) -> bool:
    """In "Ann likes her", "her" is not Ann."""
    is_object = context.role not in ("subject", "owner", *LOCATIVE_PREPOSITIONS, "with", "around")
    return not (is_object and referent.term == context.subject)


def _of_this_sentence(pronoun: str, context: Context) -> list[Candidate]:
    reachable = [one for one in context.attempt.referents if one.reachable and _is_free(one, context)]
    found = [one for one in reachable if _fits(pronoun, one, context)]
    if pronoun == "they" and not found:  # "if something is red, they ..."
        found = [one for one in reachable if isinstance(one.term, Variable)]
    return [(None, one) for one in found]


def _any_hidden(referents: Iterable[Referent], pronoun: str, context: Context) -> bool:
    """Whether the pronoun could go back to something that it cannot be given as a term."""
    return any(not one.reachable and _fits(pronoun, one, context) for one in referents)


def _beside_variables(candidates: list[Candidate], pronoun: str, context: Context) -> list[Candidate]:
    """In "if something sees the cat then it is big", "it" is the something."""
    subjects = [one for _, one in candidates if isinstance(one.term, Variable) and one.role == "subject"]
    if not subjects:
        return candidates
    said = context.predicate and core(context.predicate)
    happens = isinstance(said, Relation) and said.kind in ("verb", "passive") and not said.complements
    is_light = context.role == "subject" and any(one.nouns[0] in ("thing", "person") for one in subjects)

    def is_rival(referent: Referent) -> bool:
        if isinstance(referent.term, Variable):
            return not is_light or referent.role not in LOCATIVE_PREPOSITIONS
        if pronoun == "they":
            return referent.number == "pl" and referent.role != "owner"
        if pronoun != "it":
            return True
        if is_light:
            return happens and referent.role == "" and not is_animal(referent.nouns[0])
        return context.role != "subject" or referent.role in ("subject", "")

    return [one for one in candidates if is_rival(one[1])]


def _of_earlier_sentences(word: str, pronoun: str, nearer: list[Candidate], context: Context) -> list[Candidate]:
    """Those of the sentence before, or of the last sentence that has any."""

    def antecedents(sense: Sense) -> list[Referent] | None:
        """None where it may stand for something that has no term."""
        found = [
            one for one in sense.referents if one.reachable and _is_free(one, context) and _fits(pronoun, one, context)
        ]
        hidden = [one for one in sense.referents if not found or pronoun == "they" or one.force != "every"]
        return None if not nearer and _any_hidden(hidden, pronoun, context) else found

    for number, found in context.attempt.look_back(antecedents):
        if found is None:
            raise Unreadable(word, _NAME_IT)
        if found or nearer:
            return [(number, one) for one in found]
    return []
