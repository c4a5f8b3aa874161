"""Whether a subject like "a dog", "dogs" or "any dog" speaks of every one or of some."""

from typing import Final

from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import LOCATIVE_PREPOSITIONS
from tollens.readers.english.meaning.context import Context, Unreadable
from tollens.readers.english.nouns import is_animal, is_for_people
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.tree import (
    PERSON,
    THING,
    Clause,
    Definite,
    Junction,
    Name,
    Nominal,
    Pronoun,
    Relation,
    Tree,
    core,
    head_word,
    markers,
    subtrees,
)

_DUTIES: Final = ("must", "shall", "should", "may", "must not", "shall not", "should not", "may not")


def force_of(clause: Clause, context: Context) -> str:
    """ "every" or "some", or "" where the determiner leaves no doubt."""
    subject, predicate = clause[:2]
    attempt, determiner, nominal = context.attempt, subject.determiner, subject.nominal
    first = nominal.items[0] if isinstance(nominal, Junction) else nominal
    said, signs = core(predicate), [sign for sign in markers(predicate) if sign not in ("not", "surely", "preferred")]
    is_state = isinstance(said, Relation) and (
        (said.kind == "place" and said.complements[0].role in LOCATIVE_PREPOSITIONS and not _divides(predicate))
        or said.word in Mark.PASSING
        or any(one.value in ("here", "now") for one in said[2])
    )
    is_event = not {"past", "perfect", "progressive"}.isdisjoint(signs)
    options: tuple[str, ...]
    if determiner == "any":
        options = ("every",) if not context.downward else ("some", "every") if modal_of(signs) else ("some",)
    elif determiner == "" and first.number == "pl":
        word, roles = head_word(predicate), [one.role for one in getattr(said, "complements", ())]
        if not Mark.OF_KIND.words.isdisjoint(
            [word, *(f"{word}_{role}" for role in roles)]
        ) and not attempt.survey.is_whole(first.head):
            advice = 'This may be said of the kind as a whole. Write "every ..." if it holds of each one.'
            raise Unreadable(" ".join(first.words), advice)
        if context.stance == "condition":
            options = ("some",) if attempt.has_they else ("every", "some")
        else:
            is_striking = (
                word in Mark.STRIKING
                and (is_animal(first.head) or word in ("carry", "spread", "transmit"))
                and not is_for_people(first.head)
                and signs == markers(predicate) == []
            )
            options = ("some", "every") if is_event or is_state or is_striking else ("every",)
    elif determiner == "a" or (determiner == "some" and first.head in ("person", "thing") and _is_defining(first)):
        # "A friend of Ann is a judge" is as likely about one of them.
        is_particular = any(type(node) in (Name, Definite, Pronoun) for node in subtrees(clause))
        is_definition = isinstance(said, Nominal) and not signs and determiner == "a" and not is_particular
        if context.stance == "condition" or (not is_definition and attempt.survey.is_condition(clause)):
            options = ("some",)
        elif modal_of(signs) in _DUTIES and determiner == "a":
            options = ("every",)
        elif is_definition and context.downward:
            options = ("some", "every")
        elif is_definition and (not attempt.is_conclusion or first.head in attempt.text.generic):
            attempt.text.generic.add(first.head)
            options = ("every",)
        elif is_event and not isinstance(said, Nominal):
            options = ("some",)
        else:
            options = ("some",) if is_state and "not" not in markers(predicate) and not signs else ("every", "some")
    elif determiner == "some" and nominal in (PERSON, THING) and _divides(predicate) and context.stance == "stated":
        # Among rules, "something is either big or small" is likelier about anything.
        options = ("some", "every") if attempt.survey.is_rule_set() and not attempt.is_conclusion else ("some",)
    else:
        return ""
    if attempt.is_conclusion and attempt.committed(subject) in options:
        return str(attempt.committed(subject))  # "a bird" is taken as the premises took it
    force = attempt.pick(options, clause)
    if len(options) > 1 and determiner == "a":
        attempt.made[subject] = force
    return force


def _divides(predicate: Tree) -> bool:
    return isinstance(predicate, Junction) and predicate.marker == "either"


def _is_defining(nominal: Nominal) -> bool:
    """ "Someone who lies is dishonest" may be about whoever lies."""
    return nominal.number == "sg" and any(
        isinstance(relative, Clause) and "past" not in markers(relative.predicate) for relative in nominal.relatives
    )
