"""Predicates: negation, tense and modals, and a verb or an adjective with its objects."""

from __future__ import annotations  # or those of an inner function are built at each call

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from tollens.logic.formula import Atom, Formula, Term, Variable, conjoin, negate
from tollens.readers.english import lexicon
from tollens.readers.english.cues import names_in
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import ADVICE, LOCATIVE_PREPOSITIONS, word_set
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.meaning.context import Context, Unreadable, for_predicate, holds, quantify
from tollens.readers.english.meaning.ellipsis import left_out_after
from tollens.readers.english.meaning.folding import is_folded, spell
from tollens.readers.english.meaning.formulas import both, equal, free_variables, implies, renamed
from tollens.readers.english.meaning.junctions import count, join
from tollens.readers.english.meaning.left_out import repeated_in
from tollens.readers.english.meaning.licences import may_act
from tollens.readers.english.meaning.measure_words import has_no_measure
from tollens.readers.english.meaning.moods import as_aim, spelled_as_modal, without_inference
from tollens.readers.english.meaning.scope import (
    is_indefinite,
    is_none,
    is_universal,
    outscopes_negation,
    raise_complement,
)
from tollens.readers.english.nouns import gender_of, is_animal, is_for_people
from tollens.readers.english.phrasing import FREQUENCIES, TENSES, modal_of, verb_phrase
from tollens.readers.english.predicate import Predicate, Slot, slot_order
from tollens.readers.english.rules.shapes import PARTIES
from tollens.readers.english.symbols import AMBIENT
from tollens.readers.english.tree import (
    Complement,
    Counting,
    Definite,
    Embedded,
    Identity,
    Junction,
    Marked,
    Name,
    Nominal,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    core,
    cores,
    determiner_of,
    head_word,
    leaves,
    markers,
)

Filled = list[tuple[Slot, Term | None]]

_RANK: Final = {"perfect": 1, "always": 2, "ever": 2, "progressive": 3}
_MEETING: Final = ("meet", "satisfy", "fulfil", "fulfill")
_SKILLS: Final = word_set("cook dance draw hear play read see sing speak swim type understand write")
_ONE_AT_A_TIME: Final = 'Repeat the modal for each part, as in "may sing or may dance", if that is what you mean.'


def with_marker(marker: str, context: Context) -> Context:
    if marker == "surely" and (context.downward or context.stance == "condition"):
        raise Unreadable("", 'Tollens does not reason about what is necessary. Leave out "necessarily" and the like.')
    if marker == "in any case":
        return context._replace(stance="condition")
    if marker in ("surely", "preferred") or (marker in TENSES and "ignore-tense" in context.attempt.switches):
        return context
    return context._replace(mood=tuple(sorted((*context.mood, marker), key=lambda one: _RANK.get(one, 0))))


@for_predicate(Marked)
def _marked(predicate: Marked[PredicateTree], context: Context, term: Term) -> Formula:
    marker, body = predicate.marker, predicate.body
    if marker == "reduced":
        return _untensed(body, context, term)
    if marker == "heightened":
        # Who is just a vet is a vet, and so is who is not just a vet.
        if context.negated or context.downward or (context.attempt.is_conclusion and "not" not in markers(body)):
            raise Unreadable("", 'A word such as "just" or "herself" cannot be denied or concluded. Leave it out.')
        return holds(body, context, term)
    if marker == "only":
        from tollens.readers.english.meaning.focus import with_focus

        return holds(with_focus(body, context), context, term)
    if marker == "now and then":
        if isinstance(term, Variable) and context.stance != "condition":  # it may then be about how many there are
            raise Unreadable("", ADVICE["usually"])
        return holds(body, context, term)
    if marker == "sometimes":
        return holds(Marked("ever", body), context, term)
    if marker == "always" and _is_told_outright(context) and _has_indefinite(body):
        # What always has a roof has one, though not always the same one.
        at_present = context.attempt.aside(lambda: holds(body, context, term))
        return both(holds(body, with_marker(marker, context), term), at_present)
    if marker == "perfect" and not context.mood and (had := _as_had(body)):
        if _is_told_outright(context):
            return both(
                context.attempt.aside(lambda: holds(had, context, term)),
                holds(body, with_marker(marker, context), term),
            )
        if context.attempt.either("has got is has", body):
            return holds(had, context, term)
    if marker == "aimed at":
        from tollens.readers.english.meaning.otherwise import Requirement

        context.attempt.noted.append(Requirement())
        return holds(as_aim(body, context), context, term)
    if plain := without_inference(predicate, context):
        return holds(plain, context, term)
    if (
        modal_of([marker]) not in ("", "surely", "preferred")
        and markers(body)[:2] == ["not", "ever"]
        and type(body) is Not
    ):
        denied = Not(Marked(marker, body.body)) if marker in ("can", "could") else Marked(f"{marker} not", body.body)
        return holds(denied, context, term)
    return holds(body, with_marker(marker, context), term)


def _is_told_outright(context: Context) -> bool:
    is_supposed = context.stance == "condition" or context.downward or context.negated
    return not (is_supposed or context.attempt.is_conclusion or modal_of(context.mood))


def _as_had(done: PredicateTree) -> Relation | None:
    """Who has got a key has one."""
    match done:
        case Relation("verb", "get", (Complement("", Quantified() | Definite()),)):
            return done._replace(word="have")
    return None


def _has_indefinite(predicate: PredicateTree) -> bool:
    return isinstance(predicate, Relation) and any(is_indefinite(one.value) for one in predicate.complements)


def _untensed(predicate: PredicateTree, context: Context, term: Term) -> Formula:
    """ "A letter written by Ann" has no tense of its own, so it takes the one that the text gives its verb."""
    said = core(predicate)
    if isinstance(predicate, Marked) and predicate.marker == "progressive":
        predicate = predicate.body
    tense = context.attempt.usage.tenses.get(said.word, ()) if isinstance(said, Relation) else ()
    is_lasting = isinstance(said, Relation) and said.kind == "passive" and said.word in Mark.LASTING
    if tense and (tense == ("progressive",) or context.past or is_lasting):
        context.attempt.assume(f'"{head_word(said)}" with no tense has the one that it has elsewhere')
        for marker in tense:
            context = with_marker(marker, context)
    return holds(predicate, context, term)


@for_predicate(Not)
def _not(predicate: Not[PredicateTree], context: Context, term: Term) -> Formula:
    if modal_of(context.mood) or not FREQUENCIES.isdisjoint(context.mood):
        raise Unreadable("not", 'Put "not" straight after the modal, or use "never".')
    attempt = context.attempt
    raised = raise_complement(predicate, outscopes_negation)
    if raised and attempt.either("wider than not", predicate):
        rest = raised.rest
        return quantify(raised.phrase, context._replace(role=raised.role), lambda it: holds(rest(it), context, term))
    inner = context.embedded(downward=True)._replace(negated=True)
    start = len(attempt.referents)
    formula = attempt.closed(lambda: holds(predicate.body, inner, term))
    for referent in attempt.referents[start:]:
        referent.is_denied = not referent.is_denied and referent.force == "some"
    return negate(formula)


@for_predicate(Junction)
def _junction(predicate: Junction[PredicateTree], context: Context, term: Term) -> Formula:
    modal, op = modal_of(context.mood), predicate.op
    words = " and ".join(map(head_word, predicate.items))
    if op == "and" and not predicate.marker and lexicon.phrase(words) and context.attempt.either("set phrase", words):
        return holds(Relation("adjective", words), context, term)  # what is "black and white" is not black
    if modal.endswith(" not") and op in ("or", "nor"):  # "must not eat or drink"
        return conjoin([holds(item, context, term) for item in predicate.items])
    is_ability = modal in ("can", "could", "may")
    if op == "or" and _is_a_choice(predicate, context, term):  # "may pay or appeal"
        return conjoin([holds(item, context, term) for item in predicate.items])
    if op == "or" and modal in ("must", "shall", "should") and _is_a_rule_outright(context, term):
        return _one_or_another(predicate, context, term)
    if op == "and":
        is_clear = not modal.endswith(" not") and not (modal and context.negated) and "ever" not in context.mood
    else:
        is_clear = "always" not in context.mood and (not modal or (is_ability and (context.downward or op == "nor")))
    if not is_clear:
        raise Unreadable(op, _ONE_AT_A_TIME)
    return join(predicate, context, lambda item, inner: holds(item, inner, term))


def _is_a_rule_outright(context: Context, term: Term) -> bool:
    is_laid_down = isinstance(term, Variable) and not context.attempt.is_conclusion
    return is_laid_down and context.stance != "condition" and not context.downward and not context.negated


def _is_a_choice(said: PredicateTree, context: Context, term: Term) -> bool:
    """Members who "can pay by card or in cash" can do each. Birds that "can fly or swim" need not."""
    modal = modal_of(context.mood)
    if modal not in ("can", "may") or not _is_a_rule_outright(context, term):
        return False
    subjects = [one for one in context.attempt.referents if one.term == term]
    is_party = all(one.nouns[0] in PARTIES and determiner_of(one.phrase) in (None, "", "a") for one in subjects)
    is_passive = all(getattr(one, "kind", "") == "passive" for one in cores(said))
    return modal == "may" or is_passive or (is_party and head_word(said) not in _SKILLS)


def _one_or_another(listed: Junction[PredicateTree], context: Context, term: Term) -> Formula:
    """Who must pay or leave need not pay, nor need they leave. So it is one duty, which names each way to meet it."""
    symbols, plain = context.attempt.symbols, context._replace(mood=())
    ways = []
    for item in listed.items:
        match context.attempt.aside(partial(holds, item, plain, term)):
            case (Atom(name, (subject, *objects)),) if name in symbols.predicates and subject == term:
                if not set(objects) <= symbols.individuals.keys():
                    raise Unreadable("or", _ONE_AT_A_TIME)
                texts = [symbols.individuals[str(one)].text for one in objects]
                ways.append(verb_phrase(symbols.predicates[name], texts, "base") or "")
            case _:
                raise Unreadable("or", _ONE_AT_A_TIME)
    words = " or ".join(ways)
    symbols.fillers[words] = Embedded(tuple(words.split()), listed)
    return symbols.atom(Predicate("verb", "have", (), (Slot("to", words),)), term)


@for_predicate(Counting)
def _counting(predicate: Counting[PredicateTree], context: Context, term: Term) -> Formula:
    if modal_of(context.mood):
        raise Unreadable("following", _ONE_AT_A_TIME)
    return count(predicate, context, lambda item, inner: holds(item, inner, term))


@for_predicate(Identity)
def _identity(predicate: Identity, context: Context, term: Term) -> Formula:
    other = predicate.other
    # Who was or will be the mayor need not be the mayor, unless the text speaks of the mayor only in the past.
    is_lasting = not isinstance(other, Definite) or other in context.attempt.usage.past
    if term == AMBIENT or (context.mood and not (context.mood == ("past",) and is_lasting)):
        return _relation(Relation("place", "", (Complement("", other),)), context, term)
    if context.mood and isinstance(other, Definite):
        context.attempt.assume(f'"the {" ".join(other.nominal.words)}" is the same one throughout')
    return quantify(other, context._replace(role="identity", mood=()), lambda it: equal(term, it))


@for_predicate(Relation)
def _measured(predicate: Relation, context: Context, term: Term) -> Formula:
    if not predicate.complements or (has_no_measure(predicate) and not modal_of(context.mood)):
        return _relation(predicate, context, term)
    from tollens.readers.english.meaning.measures import with_quantities

    return with_quantities(predicate, context, term, _relation)


def _relation(predicate: Relation, context: Context, term: Term) -> Formula:
    kind, word, complements = predicate.kind, predicate.word, predicate.complements
    symbols, known = context.attempt.symbols, context.attempt.known
    if complements and not modal_of(context.mood) and (modal := spelled_as_modal(predicate, context)):
        return holds(modal, context, term)
    if word in _MEETING:
        from tollens.readers.english.meaning.otherwise import requirements_met

        if met := requirements_met(predicate, context, term):
            return met
    if kind != "place" and "without" in [one.role for one in complements]:
        from tollens.readers.english.meaning.lacking import split_at_without

        if parts := split_at_without(predicate, context):
            return _doing_without(*parts, context, term)
    if word == "lack" and kind == "verb" and not modal_of(context.mood) and _is_one_thing(complements):
        return _not(Not(predicate._replace(word="have")), context, term)
    if word == "do" and Complement("", Pronoun("it")) in complements:
        # It is a deed that the text never spells out only if it comes before any other.
        if known.has_deed and not known.did_it:
            raise Unreadable("it", "Repeat the words that this stands for.")
        known.did_it = True
    known.has_deed |= kind == "verb"
    if kind == "verb" and not complements and (complements := left_out_after(predicate, term, context)):
        predicate = predicate._replace(complements=complements)
    if word.startswith("non-") and kind != "verb":
        return _not(Not(predicate._replace(word=word[4:])), context, term)

    if (
        kind == "passive"
        and word in ("locate", "situate")
        and [one.role in LOCATIVE_PREPOSITIONS for one in complements] == [True]
    ):
        kind, word = "place", ""
    if not complements:
        return symbols.atom(Predicate(kind, word, context.mood), term)
    if word in Mark.PERMITTING:
        complements = tuple(map(_with_open_object, complements))

    def finish(filled: Filled) -> Formula:
        subject, voice = term, kind
        agent = next((one for one in filled if one[0] == Slot("by")), None) if kind == "passive" else None
        if agent and agent[1] and _may_be_agent(agent[1], word, context):
            has_object = any(not slot.role for slot, _ in filled)
            filled = [*(one for one in filled if one is not agent), (Slot("to" if has_object else ""), term)]
            subject, voice = agent[1], "verb"
        slots, objects = in_order(filled)
        return symbols.atom(Predicate(voice, word, context.mood, slots), subject, *objects)

    whole = fill_slots(predicate, complements, context, finish)
    if kind != "place" and any(one.is_set_off for one in complements):
        _presuppose_idle(
            whole,
            partial(fill_slots, predicate, [one for one in complements if not one.is_set_off], context, finish),
            context,
        )
    return whole


def in_order(filled: Filled) -> tuple[tuple[Slot, ...], list[Term]]:
    """The slots as a predicate has them, and the terms in those that are open."""
    if len(filled) > 1:
        filled = sorted(filled, key=lambda one: slot_order(one[0]))
    return tuple([slot for slot, _ in filled]), [term for _, term in filled if term is not None]


def _presuppose_idle(whole: Formula, without: Callable[[], Formula], context: Context) -> None:
    """ "On the test rig, the fan did not start" may be all that there is to say of the fan."""
    plain = context.attempt.aside(without)
    if not free_variables(plain) and not free_variables(whole):
        context.attempt.presupposed.append(renamed(implies(plain, whole)))


def _is_one_thing(complements: Sequence[Complement]) -> bool:
    """Who lacks courage may have a little, unlike who lacks a key or lacks wings."""
    match complements:
        case (Complement("", Quantified("a" | "any") | Quantified("", Nominal(number="pl"))),):
            return True
    return False


def _doing_without(deed: Relation, lacked: PredicateTree, context: Context, term: Term) -> Formula:
    modal, tense = modal_of(context.mood), tuple(marker for marker in context.mood if marker == "past")
    done = holds(deed, context, term)
    lacks = holds(Not(lacked), context._replace(mood=tense, negated=False), term)
    return implies(lacks, done) if modal.endswith(" not") else both(done, lacks)


def _with_open_object(complement: Complement) -> Complement:
    """ "Is allowed to approve it" relates the subject to whatever "it" is."""
    match complement:
        case Complement(
            "to", Embedded(_, Relation("verb", verb, (Complement("", Name() | Definite() | Pronoun() as it),)))
        ):
            return Complement(f"to {verb}", it)
    return complement


def _may_be_agent(term: Term, verb: str, context: Context) -> bool:
    """ "Is paid by Friday" and "was seen by the river" have no agent."""
    attempt = context.attempt
    individual = attempt.symbols.individuals.get(term) if isinstance(term, str) else None
    if individual and not individual.head:
        words = individual.text.split()
        return bool(gender_of(words)) or not any(has_trait(word, "noun", Trait.TIME) for word in words)
    nouns = [individual.head] if individual else [one.nouns[0] for one in attempt.referents if one.term == term]
    return all(may_act(noun, verb) for noun in nouns)


def _spelled_out(complement: Complement, governor: Relation | Nominal, context: Context) -> Complement:
    role, phrase = complement.role, complement.value
    if role == "adverb" and isinstance(phrase, str):
        from tollens.readers.english.meaning.settings import with_setting

        complement = with_setting(complement, governor, context)
        role, phrase = complement.role, complement.value
    if role == "'s" or phrase is None or isinstance(phrase, (str, Embedded)):
        return complement
    match phrase:
        case Quantified("", Nominal(head, "pl") as nominal) if isinstance(governor, Relation):
            word = governor.word
            is_licensed = word in Mark.ONE_EACH or (bool(role) and role != "of")
            is_shared_out = (word, head) in context.attempt.usage.one_each and isinstance(context.subject, Variable)
            is_whole = role or modal_of(context.mood) or word not in Mark.REAL_OBJECT
            if is_licensed and is_shared_out and is_whole:
                from tollens.readers.english.meaning.repetition import singular

                context.attempt.assume(f'"{" ".join(nominal.words)}" are one or more for each')
                return complement._replace(value=Quantified("a", singular(nominal)))
    whole = repeated_in(phrase, role, governor, context)
    return complement if whole is phrase else complement._replace(value=whole)


def _may_be_each(phrase: NounPhrase, context: Context, body: Callable[[Term], Formula]) -> None:
    """ "The firm pays for repairs that are urgent" says that it pays for some, and may be meant of each."""
    attempt = context.attempt
    is_standing = context.stance == "stated" and not context.downward and set(context.mood) <= {"will"}
    if not is_standing or attempt.is_conclusion or not isinstance(context.subject, str):
        return
    match phrase:
        case Quantified("" | "a" as determiner, Nominal(_, number) as noun) if noun.relatives or noun.complements:
            if (determiner or number == "pl") and head_word(context.predicate or noun) not in ("have", "own"):
                roles, predications = len(attempt.roles), len(attempt.predications)
                each = attempt.aside(lambda: quantify(Quantified("each", noun), context, body))
                del attempt.roles[roles:], attempt.predications[predications:]
                attempt.presupposed += [renamed(each)] * (not free_variables(each))


def _holds_of_each(listed: Junction[NounPhrase], said: Relation, context: Context) -> bool:
    """Who may not use the pool or the gym may use neither, and who may use the one or the other may use each."""
    modal = modal_of(context.mood)
    if listed.op != "or":
        return False
    is_offered = context.subject is not None and _is_a_choice(said, context, context.subject)
    return modal.endswith(" not") or (is_offered and listed.marker != "either")


def fill_slots(
    governor: Relation | Nominal,
    complements: Sequence[Complement],
    context: Context,
    finish: Callable[[Filled], Formula],
) -> Formula:
    """Give each complement its meaning, and hand the slots, with the terms in them, to `finish`."""
    complements = [_spelled_out(one, governor, context) for one in complements]
    if (
        len(complements) > 1
        and any(is_universal(one.value) for one in complements)
        and any(is_indefinite(one.value) for one in complements)
        and context.attempt.either("inverse scope", governor)
    ):
        complements = complements[::-1]

    def fill(at: int, filled: Filled, context: Context, instead: NounPhrase | None = None) -> Formula:
        if at == len(complements):
            return finish(filled)
        role, value = complements[at].role, instead or complements[at].value
        slot_role = (
            "of"
            if role == "'s"
            else "in"
            if role in ("within", "inside") and isinstance(value, Name | Definite)
            else role
        )
        if isinstance(value, Junction) and isinstance(governor, Relation) and _holds_of_each(value, governor, context):
            return conjoin([fill(at, filled, context, item) for item in value.items])
        if value is None or isinstance(value, str):
            return fill(at + 1, [*filled, (Slot(slot_role, value or ""), None)], context)
        if not is_folded(governor, role, value, context):
            if isinstance(value, Junction) and any(is_folded(governor, role, one, context) for one in leaves(value)):
                # "Needs a pen and a pencil" is "needs a pen and needs a pencil".
                return join(value, context, lambda item, inner: fill(at, filled, inner, item))
            assert not isinstance(value, Embedded)
            rest = context._replace(downward=True) if is_none(value) else context
            inner = context._replace(role="owner" if role == "'s" else role, force="", predicate=governor)

            def with_term(term: Term) -> Formula:
                context.attempt.note_role(term, governor, role)
                return fill(at + 1, [*filled, (Slot(slot_role), term)], rest)

            if isinstance(value, Quantified) and at == len(complements) - 1 and isinstance(governor, Relation):
                _may_be_each(value, inner, with_term)
            return quantify(value, inner, with_term)
        is_denied = is_none(value) and isinstance(value, Quantified) and not modal_of(context.mood)
        if isinstance(value, Quantified) and (is_denied or value.determiner == "any"):
            # "Needs no doctor" denies "needs a doctor".
            is_single = isinstance(value.nominal, Nominal) and value.nominal.number == "sg"
            is_stuff = isinstance(value.nominal, Nominal) and has_trait(
                value.nominal.head, "noun", Trait.STUFF + Trait.ABSTRACT
            )
            is_counted = any((head_word(governor), noun) in context.attempt.usage.singles for noun in names_in(value))
            value = value._replace(determiner="a" if is_single and (is_counted or not is_stuff) else "")
        words = spell(value, context._replace(role=role, predicate=governor))
        nouns = names_in(value) if isinstance(value, Quantified) else []
        if role in ("before", "after") and not any(is_for_people(noun) or is_animal(noun) for noun in nouns):
            context.attempt.note_amount(f"{role} {words}")
        formula = fill(at + 1, [*filled, (Slot(slot_role, words), None)], context)
        return negate(formula) if is_denied else formula

    return fill(0, [], context)
