"""Whether a subject like "a dog", "dogs" or "any dog" speaks of every one, of some, or of the kind as a whole."""

from __future__ import annotations

from typing import Final, Literal, TypeGuard

from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import LOCATIVE_PREPOSITIONS
from tollens.readers.english.meaning.context import Context, Unreadable
from tollens.readers.english.meaning.licences import (
    holds_of_each_listed,
    holds_of_each_member,
    may_be_done_together,
    may_hold_of_each,
)
from tollens.readers.english.modality import is_modal
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.rules.shapes import BODIES, DECIDING, PARTIES, has_duty
from tollens.readers.english.tree import (
    PERSON,
    THING,
    Amount,
    Clause,
    Core,
    Counting,
    Definite,
    Junction,
    Marked,
    Name,
    Nominal,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    core,
    cores,
    head_word,
    is_unrestricted,
    markers,
    subtrees,
)

Force = Literal["", "every", "some", "whole"]
Forces = tuple[Force, ...]
"""The likelier first."""

_ISSUED: Final = ("charge", "give", "grant", "issue", "pay")
_DUTIES: Final = ("must", "shall", "should", "may", "must not", "shall not", "should not", "may not")


def force_of(subject: Quantified, predicate: PredicateTree, context: Context) -> Force:
    """Empty where the determiner leaves no doubt."""
    attempt, determiner, nominal = context.attempt, subject.determiner, subject.nominal
    first = nominal.items[0] if isinstance(nominal, Junction) else nominal
    options: Forces
    if determiner == "any":
        options = (
            ("every",) if not context.downward else ("some", "every") if modal_of(_signs(predicate)) else ("some",)
        )
    elif determiner == "" and first.number == "pl":
        options = _of_bare_plural(subject, first, predicate, context)
    elif determiner == "a" or (determiner == "some" and first.head in ("person", "thing") and _is_defining(first)):
        options = _of_indefinite(Clause(subject, predicate), determiner == "a", first.head, context)
    elif determiner == "some" and nominal in (PERSON, THING) and _divides(predicate) and context.stance == "stated":
        # "Something is either big or small" may be a rule about anything.
        options = ("some",) if attempt.is_conclusion else ("some", "every")
    else:
        return ""
    if len(options) == 1:
        return options[0]
    questions, as_before = attempt.chooser.questions, ("force", subject)
    if attempt.is_conclusion and as_before in questions:
        return attempt.chooser.agree(as_before, options)  # "a bird" is taken as the premises took it
    force = attempt.chooser.agree(("force", subject, predicate), options)
    if determiner == "a":
        questions.also_call(("force", subject, predicate), as_before)
    return force


def _of_bare_plural(subject: Quantified, first: Nominal, predicate: PredicateTree, context: Context) -> Forces:
    attempt = context.attempt
    is_asserted = "not" not in markers(predicate) and not modal_of(_signs(predicate))
    parts = cores(predicate)
    is_of_each = all(map(holds_of_each_member, parts)) and not (is_asserted and any(map(may_be_done_together, parts)))
    if not is_of_each and not (_lays_down(first, predicate) and all(map(may_hold_of_each, parts))):
        if subject.nominal != first:
            advice = 'This may be said of them as a whole. Write "every ..." if it holds of each one.'
            raise Unreadable(" ".join(first.words), advice)
        return ("whole",)
    if first.head in attempt.usage.wholes:
        return ("every",)  # which the noun phrase overrules
    if context.stance == "condition":
        return ("every", "some") if attempt.pronouns.isdisjoint(("they", "them", "their")) else ("some",)
    if _divides(predicate) or (isinstance(predicate, Marked) and _divides(predicate.body)):
        return ("every",)
    if modal_of(_signs(predicate)) in _DUTIES and modal_of(_signs(predicate)) != "may" and not _is_event(predicate):
        return ("every",)
    if "sometimes" in markers(predicate):
        return ("some", "every")
    is_sorted = bool(first.relatives or first.complements) and not attempt.is_conclusion and not _is_event(predicate)
    has_threshold = any(type(node) is Amount for node in subtrees(first))
    if is_sorted and has_threshold and head_word(predicate) == "carry":
        return ("every",)  # "orders under $20 carry a charge"
    if is_sorted and (has_threshold or first.head in attempt.usage.portioned) and not _is_placed(predicate):
        return ("every",)  # "bags under 20 kg are carried free"
    is_striking = head_word(predicate) in Mark.STRIKING and not is_for_people(first.head) and not markers(predicate)
    return ("some", "every") if _is_event(predicate) or _is_state(predicate) or is_striking else ("every",)


def _lays_down(subject: Nominal, predicate: PredicateTree) -> bool:
    """A duty binds each one, and so does what is said of those that meet a condition."""
    said = core(predicate)
    is_done = isinstance(said, Relation) and said.kind == "verb"
    is_conditional = bool(subject.relatives or subject.complements) and not is_done and not _is_event(predicate)
    is_ruled_out = modal_of(_signs(predicate)) == "can" and "not" in markers(predicate) and not is_done
    return is_conditional or is_ruled_out or modal_of(_signs(predicate)) in _DUTIES


def _of_indefinite(clause: Clause, has_article: bool, noun: str, context: Context) -> Forces:
    attempt, predicate = context.attempt, clause.predicate
    is_noun, signs = isinstance(core(predicate), Nominal), _signs(predicate)
    # "A friend of Ann is a judge" is as likely about one of them.
    is_particular = any(type(node) in (Name, Definite, Pronoun) for node in subtrees(clause))
    is_definition = is_noun and not signs and has_article and not is_particular
    if context.stance == "condition":
        return ("some",)
    if not is_definition and clause in attempt.usage.conditions:
        attempt.assume(f'"a {noun}" is some {noun}, as it is in the condition that has the same words')
        return ("some",)
    if has_article and _is_brought_about(clause, noun, context):
        attempt.assume(f'"a {noun}" is some {noun}, as the text has no particular one')
        return ("every",) if "not" in markers(predicate) else ("some",)
    if modal_of(signs) in _DUTIES and has_article:
        return ("every",)
    said = core(predicate)
    is_issued = isinstance(said, Relation) and said.kind == "passive" and said.word in _ISSUED and not signs
    if has_article and is_issued and attempt.is_question and noun not in attempt.usage.instanced:
        return ("some",)  # "is a refund given?"
    if has_article and _is_a_case_of_a_rule(clause, noun, context):
        attempt.assume(f'"a {noun}" is any {noun}, as it stands among other rules')
        return ("every",)
    if is_definition and context.downward:
        return ("some", "every")
    if is_definition and (not attempt.is_conclusion or noun in attempt.known.generic):
        attempt.known.generic.add(noun)
        return ("every",)
    if (
        attempt.is_conclusion
        and noun in attempt.known.generic
        and not _is_event(predicate)
        and not _is_state(predicate)
    ):
        return ("every",)
    if has_article and "not" in markers(predicate) and head_word(predicate) in attempt.usage.suppositions.get(noun, ()):
        attempt.assume(f'"a {noun} ... not" denies the condition that has the same words')
        return ("every",)
    if has_article and "not" in markers(predicate) and _is_event(predicate) and not is_noun:
        return ("some", "every")
    is_passing = _is_state(predicate) and not markers(predicate).count("not") and not signs
    return ("some",) if is_passing or (_is_event(predicate) and not is_noun) else ("every", "some")


def _is_a_case_of_a_rule(clause: Clause, noun: str, context: Context) -> bool:
    """ "A player with a crown wins" is about each, among other rules about players or with a threshold."""
    attempt, nominal = context.attempt, getattr(clause.subject, "nominal", None)
    if attempt.is_conclusion or not isinstance(nominal, Nominal):
        return False
    if _is_event(clause.predicate) or any(one.role in ("of", "'s") for one in nominal.complements):
        return False
    has_threshold = any(type(node) is Amount or getattr(node, "most", 0) is None for node in subtrees(nominal))
    is_among_rules = not attempt.usage.ruled.isdisjoint((noun, head_word(clause.predicate)))
    said = core(clause.predicate)
    is_placed = not nominal.relatives and any(type(one.value) in (Name, Definite) for one in nominal.complements)
    if is_placed and getattr(said, "kind", "") not in ("verb", "passive"):
        is_among_rules = False  # "a ring in this box is gold" is as likely about one of them
    is_decided = isinstance(said, Relation) and said.kind == "passive" and said.word in DECIDING
    if is_unrestricted(nominal):
        if _divides(clause.predicate) and noun in attempt.usage.ruled:  # "an account is either free or paid"
            return True
        return is_decided and context.stance != "stated" and noun in attempt.usage.ruled
    if not nominal.relatives and not nominal.complements:
        return is_among_rules and (is_decided or has_duty(clause))
    is_applied = noun in PARTIES and noun in attempt.usage.instanced and not _is_state(clause.predicate)
    return (
        is_among_rules
        or is_applied
        or is_decided
        or has_duty(clause)
        or (has_threshold and not _is_state(clause.predicate))
    )


def _is_brought_about(clause: Clause, noun: str, context: Context) -> bool:
    """In "if the door opens, a bell rings", and then in "a bell rings", it is some bell."""
    usage, said = context.attempt.usage, core(clause.predicate)
    happens = isinstance(said, Relation) and said.kind in ("verb", "passive") and said.word not in Mark.STATE
    is_plain = happens and not modal_of(_signs(clause.predicate)) and noun not in usage.instanced
    return is_plain and head_word(said) in usage.consequences.get(noun, ())


def _signs(predicate: PredicateTree) -> list[str]:
    return [sign for sign in markers(predicate) if sign != "not" and (is_modal(sign) or not modal_of([sign]))]


def _is_event(predicate: PredicateTree) -> bool:
    return not {"past", "perfect", "progressive"}.isdisjoint(markers(predicate))


def _is_state(predicate: PredicateTree) -> bool:
    """One that passes, such as being somewhere."""
    said = core(predicate)
    if not isinstance(said, Relation):
        return False
    is_place = said.kind == "place" and said.complements[0].role in LOCATIVE_PREPOSITIONS and not _divides(predicate)
    is_passing = said.kind != "verb" and said.word in Mark.PASSING
    return is_place or is_passing or any(one.value in ("here", "now") for one in said.complements)


def _is_placed(predicate: PredicateTree) -> bool:
    """As in "men with ladders are outside", or "mosquitoes with wings carry malaria"."""
    said = core(predicate)
    return getattr(said, "kind", "") == "place" or head_word(said) in Mark.PLACE or head_word(said) in Mark.STRIKING


def _divides(predicate: PredicateTree) -> bool:
    return isinstance(predicate, Junction) and predicate.marker == "either"


def _is_defining(nominal: Nominal) -> bool:
    """ "Someone who lies is dishonest" may be about whoever lies."""
    return nominal.number == "sg" and any(
        isinstance(relative, Clause) and "past" not in markers(relative.predicate) for relative in nominal.relatives
    )


def is_each_portion(subject: NounPhrase, predicate: PredicateTree, context: Context) -> TypeGuard[Quantified]:
    """Whether "luggage that is damaged" is each piece of it, where the text also speaks of "your luggage"."""
    attempt = context.attempt
    match subject:
        case Quantified("", Nominal(head, "sg")) if head in BODIES and modal_of(_signs(predicate)):
            return True  # "staff must sign in" is in the plural
        case Quantified("", Nominal(head, "sg") as nominal) if head in attempt.usage.portioned:
            is_general = not _is_event(predicate) and not _is_state(predicate) and not attempt.is_conclusion
            if (
                is_general
                and nominal not in attempt.usage.articled
                and all(map(holds_of_each_member, cores(predicate)))
            ):
                attempt.assume(f"what is said of {' '.join(nominal.words)} holds of any {head}")
                return True
    return False


def each_of(subject: NounPhrase, predicate: PredicateTree, context: Context) -> Quantified | None:
    """ "The files that were lost" as each such file, where the text says that something is a file."""
    match subject:
        case Definite("the", Nominal(head, "pl") as nominal) if head in context.attempt.usage.instanced:
            if all(map(_is_said_of_each, cores(predicate))):
                context.attempt.assume(f"what is said of the {' '.join(nominal.words)} holds of each")
                return Quantified("each", nominal, presupposed=True)
    return None


def _is_said_of_each(said: Core) -> bool:
    is_of_all = isinstance(said, Nominal) and said.number == "sg"  # "the twins are a nuisance"
    is_shared = any(isinstance(one.value, Amount | Counting | Junction) for one in getattr(said, "complements", ()))
    is_plain = isinstance(said, Relation | Nominal) and not is_of_all and not is_shared
    return is_plain and holds_of_each_listed(said)


def are_classes_apart(listed: Junction[NounPhrase], predicate: PredicateTree) -> bool:
    """What "students and seniors" pay, each of the two classes pays. Not so if they "differ" or "are friends"."""

    def is_a_class(phrase: NounPhrase) -> bool:
        match phrase:
            case Quantified("", Nominal(head, "pl")):
                return is_for_people(head)
        return False

    def is_no_joint_deed(said: Core) -> bool:
        is_mutual = head_word(said) in Mark.SYMMETRIC and not getattr(said, "complements", ())
        return not is_mutual and holds_of_each_member(said)

    return all(map(is_a_class, listed.items)) and all(map(is_no_joint_deed, cores(predicate)))
