"""Nouns with their modifiers, prepositional phrases and relative clauses."""

from __future__ import annotations

from tollens.logic.formula import TOP, Formula, Term, Variable, disjoin, forall
from tollens.readers.english import lexicon
from tollens.readers.english.cues import names_in
from tollens.readers.english.lexicon import Mark, Phrase, Trait
from tollens.readers.english.lexicon.function_words import ANAPHORS, LOCATIVE_PREPOSITIONS, word_set
from tollens.readers.english.lexicon.qualifying import may_qualify
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.meaning.context import Attempt, Context, Unreadable, for_predicate, holds, truth
from tollens.readers.english.meaning.folding import spell
from tollens.readers.english.meaning.formulas import both, equal, implies, renamed
from tollens.readers.english.meaning.licences import (
    GENERAL_NOUNS,
    count_separable,
    holds_on_its_own,
    is_privative,
    keeps_its_noun,
    may_be_depicted,
)
from tollens.readers.english.meaning.predicates import Filled, fill_slots, in_order
from tollens.readers.english.nouns import PERSON_NOUNS, THING_NOUNS, is_animal, is_for_people, is_kind_of, may_be_person
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.rules.shapes import BODIES, PARTIES
from tollens.readers.english.symbols import PERSON, arguments
from tollens.readers.english.tree import (
    ONE,
    Clause,
    Complement,
    Gap,
    Junction,
    Marked,
    Modifier,
    Nominal,
    Nominals,
    Not,
    Only,
    PredicateTree,
    Quantified,
    Relation,
    is_unrestricted,
    lacks_noun,
)

_PLACES = LOCATIVE_PREPOSITIONS | {"among", "next to", "in front of", "on top of", "inside of", "outside of"}
_CARRIERS = ("object", "item")
"""In "every item that is a chair" these only carry the relative clause, as "thing" does."""
_SCHEMES = word_set(
    """band board bracket category class committee contract course department division grade league level list package
    payroll plan project rate register roster rota scheme shift subscription tariff team tier trial visa waitlist"""
)
"""A member on one of these is a member, and is on it."""
_BROAD = ("creature", "being", "element")
"""These may be meant that way too."""


@for_predicate(Nominal)
def _nominal(predicate: Nominal, context: Context, term: Term) -> Formula:
    if lacks_noun(predicate):
        predicate = _with_noun(predicate, context._replace(role="identity", predicate=None))
    attempt, head, known = context.attempt, predicate.head, context.attempt.known
    if head in PERSON_NOUNS and is_unrestricted(predicate):
        _note_personhood(context, term)
        return attempt.symbols.atom(PERSON._replace(mood=context.mood), term)
    if " ".join(predicate.words) in Mark.FIGURATIVE:
        raise Unreadable(" ".join(predicate.words), "This may be a figure of speech. Say it plainly.")
    if isinstance(term, str) and not attempt.is_conclusion and not may_be_person(head) and head not in BODIES:
        known.things.add(term)
    if not context.negated:
        for referent in attempt.referents:
            if referent.term == term and (isinstance(term, Variable) or context.stance == "stated"):
                referent.nouns = [*referent.nouns, head]
        if isinstance(term, str) and context.stance == "stated" and head not in known.nouns.get(term, ()):
            known.nouns[term] = (*known.nouns.get(term, ()), head)
    return _is_such(predicate, context, term)


def _with_noun(nominal: Nominal, context: Context) -> Nominal:
    from tollens.readers.english.meaning.repetition import with_noun

    return with_noun(nominal, context)


def _note_personhood(context: Context, term: Term) -> None:
    known = context.attempt.known
    known.states_personhood = True
    if isinstance(term, str) and context.negated and not context.attempt.is_conclusion:
        known.things.add(term)
    elif (
        context.attempt.is_conclusion
        or context.downward
        or context.stance == "condition"
        or (context.stance != "stated" and isinstance(term, str))
    ):
        known.doubts_personhood = True


@for_predicate(Only)
def _only(predicate: Only[Nominal], context: Context, term: Term) -> Formula:
    other = context.attempt.variable()
    is_one = holds(predicate.body, context, term)
    others = context.attempt.closed(lambda: holds(predicate.body, context.embedded(), other))
    is_alone = forall(other, implies(others, equal(other, term)))
    # Who "is not the only witness" is taken to be a witness, so that the denial is of the rest.
    is_granted = context.negated and isinstance(term, str) and context.attempt.pick([True, False])
    return implies(is_one, is_alone) if is_granted else both(is_one, is_alone)


def restriction(nominal: Nominals, context: Context, term: Term, union: bool = True) -> Formula:
    """What the noun after a determiner says. With `union`, "cats and dogs" are those that are either."""
    if isinstance(nominal, Junction):
        parts = [context.attempt.closed(lambda item=item: restriction(item, context, term)) for item in nominal.items]  # type: ignore[misc]
        return disjoin(parts) if union or nominal.op == "or" else both(*parts)
    attempt = context.attempt
    if is_one_word(nominal) and not context.past:
        return of_one_word(nominal, attempt, term)
    nominal = _with_noun(nominal, context) if lacks_noun(nominal) else nominal
    is_past = context.past and attempt.usage.tenses.get(nominal.head) == ("past",)
    mood = ("past",) if is_past and "ignore-tense" not in attempt.switches else ()
    if mood:
        attempt.assume(f'"{nominal.head}" is about the past, as it is wherever else it is said of something')
    attempt.known.ranges_over_people |= nominal.head in PERSON_NOUNS and not nominal.implicit
    if not mood and _only_carries(nominal, context):
        nominal = nominal._replace(head="thing")
    return _is_such(
        nominal, context._replace(mood=mood, negated=False, force="", stance="condition", described=term), term
    )


def is_one_word(nominal: Nominal) -> bool:
    """Whether it is a noun with nothing around it and nothing inside it, unlike "non-member" and "5-year-old"."""
    return (
        is_unrestricted(nominal) and nominal.head.isalpha() and nominal.head not in ANAPHORS and not lacks_noun(nominal)
    )


def of_one_word(nominal: Nominal, attempt: Attempt, term: Term) -> Formula:
    """The `restriction` of such a noun, in the present."""
    attempt.known.ranges_over_people |= nominal.head in PERSON_NOUNS and not nominal.implicit
    return _bare_noun(nominal.head, (), attempt, term)


def _only_carries(nominal: Nominal, context: Context) -> bool:
    """Whether the noun adds nothing to its relative clause: every creature that is a hen is every hen."""
    attempt, carrier = context.attempt, nominal.head
    match nominal:
        case Nominal(_, _, (), (), (Clause(Gap(), Nominal(noun, _, modifiers)), *_)) if carrier not in GENERAL_NOUNS:
            if noun in (carrier, *GENERAL_NOUNS) or (modifiers and not keeps_its_noun(modifiers, noun)):
                return False
        case _:
            return False
    is_granted = carrier in _CARRIERS or is_kind_of(noun, carrier)
    if is_granted or carrier in _BROAD or is_kind_of(noun, carrier, in_any_sense=True):
        variable = attempt.variable()
        narrow, wide = (attempt.symbols.atom(Predicate("noun", one), variable) for one in (noun, carrier))
        (attempt.granted if is_granted else attempt.presupposed).append(
            renamed(forall(variable, implies(narrow, wide)))
        )
    return is_granted


def _is_such(nominal: Nominal, context: Context, term: Term) -> Formula:
    if is_one_word(nominal):
        return _bare_noun(nominal.head, context.mood, context.attempt, term)
    is_aged = any(word.endswith("-old") for word in (nominal.head, *(one.text for one in nominal.modifiers)))
    if (nominal.complements or is_aged) and not modal_of(context.mood):
        from tollens.readers.english.meaning.measured_nouns import with_measures_apart

        nominal = with_measures_apart(nominal)
    attempt, head = context.attempt, nominal.head
    if not ANAPHORS.isdisjoint(head.split()) or (nominal.implicit and head == ONE.head):
        raise Unreadable(head, "Name what the pronoun stands for.")
    if head == "being" and [one.text for one in nominal.modifiers[-1:]] == ["human"]:
        nominal, head = nominal._replace(head="human", modifiers=nominal.modifiers[:-1]), "human"
    if body := _body_joined(nominal):
        nominal, head = body, body.head
    if head.startswith("non-") and not nominal.modifiers and not nominal.relatives:
        return holds(Not(nominal._replace(head=head[4:])), context, term)
    if _is_literal(nominal, context):
        *others, last = nominal.modifiers
        return both(
            _is_such(nominal._replace(modifiers=tuple(others)), context, term),
            holds(as_predicate(last), context._replace(mood=()), term),
        )
    modal = modal_of(context.mood)
    is_whole = bool(modal) and modal not in ("must", "shall", "should")  # "may not be a red car" does not divide
    if modal and nominal.relatives:
        return attempt.symbols.atom(
            Predicate("noun", spell(nominal._replace(number="sg"), context), context.mood), term
        )
    split = 0 if is_whole else count_separable(nominal)
    apart = [] if is_whole else [one for one in nominal.complements if _stands_apart(one, nominal, context)]
    own = [complement for complement in nominal.complements if complement not in apart]
    parts = [_noun(nominal._replace(modifiers=nominal.modifiers[split:]), own, context, term)]
    timeless = context if modal else context._replace(mood=context.mood if context.stance != "condition" else ())
    parts += [holds(as_predicate(modifier), timeless, term) for modifier in nominal.modifiers[:split]]
    parts += [holds(_as_relation(complement), timeless, term) for complement in apart]
    if not nominal.relatives:
        return both(*parts)
    inner = context._replace(gap=term, mood=(), negated=False, stance="condition")
    start = len(attempt.referents)
    parts += [truth(relative, inner) for relative in nominal.relatives]
    for referent in attempt.referents[start:]:
        if referent.role == "subject" and isinstance(referent.term, str):
            referent.role = "inner subject"  # the sentence is not about it
        elif not referent.role and isinstance(referent.term, str) and isinstance(term, Variable) and _is_a_thing(head):
            referent.role = "inner object"
    return both(*parts)


def _is_a_thing(noun: str) -> bool:
    return noun not in GENERAL_NOUNS and not may_be_person(noun) and not is_animal(noun)


def _body_joined(nominal: Nominal) -> Nominal | None:
    """Rules about "staff" are about each member of staff."""
    match nominal:
        case Nominal("member", _, (), (Complement("of", Quantified("", Nominal(body, _, (), (), ()))),)):
            return nominal._replace(head=body, complements=()) if body in BODIES else None
        case Nominal("member", _, (Modifier(_, body),), ()) if body in BODIES:
            return nominal._replace(head=body, modifiers=())
    return None


def _is_literal(nominal: Nominal, context: Context) -> bool:
    """A dictionary has "green dragon" for a plant, but not in a text whose premises speak of dragons and of green."""
    adjective, alone = nominal.modifiers[-1].text if nominal.modifiers else "", context.attempt.usage.alone
    words = f"{adjective} {nominal.head}"
    if context.mood or adjective not in Mark.INTERSECTIVE or not alone >= {adjective, nominal.head}:
        return False
    if lexicon.phrase(words) is not Phrase.FIXED:
        return False
    context.attempt.assume(f"a {words} is a {nominal.head} that is {adjective}, as the premises use each word alone")
    return True


def _bare_noun(head: str, mood: tuple[str, ...], attempt: Attempt, term: Term) -> Formula:
    if head in THING_NOUNS or (head in PERSON_NOUNS and "all-persons" in attempt.switches):
        return TOP
    return attempt.symbols.atom(PERSON if head in PERSON_NOUNS else Predicate("noun", head, mood), term)


def _noun(nominal: Nominal, complements: list[Complement], context: Context, term: Term) -> Formula:
    attempt, head = context.attempt, nominal.head
    if not nominal.modifiers and not complements:
        return _bare_noun(head, context.mood, attempt, term)

    def finish(filled: Filled) -> Formula:
        if head in Mark.SYMMETRIC:  # "friends with Ann"
            filled = [(slot._replace(role="of") if slot.role == "with" else slot, one) for slot, one in filled]
        slots, objects = in_order(filled)
        predicate = Predicate("noun", head, context.mood, slots, nominal.modifiers)
        if not any(may_be_depicted(head, one) for one in complements):
            _note_consequences(predicate, context)
        return attempt.symbols.atom(predicate, term, *objects)

    return fill_slots(nominal, complements, context, finish)


def _note_consequences(predicate: Predicate, context: Context) -> None:
    """An old friend of Ann is a friend of Ann, and a friend."""
    symbols = context.attempt.symbols
    if not (predicate.modifiers or predicate.slots) or modal_of(predicate.mood):
        return
    name, places = symbols.name(predicate), arguments(predicate)
    if name in symbols.consequences:
        return
    found = symbols.consequences[name] = []
    simpler = []
    if predicate.modifiers and keeps_its_noun(predicate.modifiers, predicate.word):
        rest = Nominal(predicate.word, modifiers=predicate.modifiers[1:])
        split = count_separable(rest)
        plain = context._replace(mood=predicate.mood, past=False)
        found += [holds(as_predicate(modifier), plain, places[0]) for modifier in rest.modifiers[:split]]
        if holds_on_its_own(predicate.modifiers, predicate.word):
            found.append(holds(as_predicate(predicate.modifiers[0]), plain, places[0]))
        simpler.append((predicate._replace(modifiers=rest.modifiers[split:]), places))
    if predicate.slots and not _is_fixed(predicate):
        rest_of_it = predicate.without_slot(len(predicate.slots) - 1)
        simpler.append((rest_of_it, places[: rest_of_it.arity]))
    for one, terms in simpler:
        _note_consequences(one, context)
        found.append(symbols.atom(one, *terms))


def _is_fixed(predicate: Predicate) -> bool:
    """A bird of passage need be no bird."""
    role, filler = predicate.slots[-1]
    return bool(filler) and lexicon.phrase(f"{predicate.word} {role} {filler}".lower()) is Phrase.FIXED


def as_predicate(modifier: Modifier) -> PredicateTree:
    if modifier.kind == "noun":
        return Nominal(modifier.lemma)
    if modifier.kind in ("passive", "progressive"):
        return Marked("reduced", Relation("passive" if modifier.kind == "passive" else "verb", modifier.lemma))
    *degree, word = modifier.text.split()
    if degree and degree[0] in ("more", "less", "most", "least"):
        return Relation("adjective", modifier.text)
    return Relation("adjective", word, tuple(Complement("adverb", one) for one in degree))


def _stands_apart(complement: Complement, nominal: Nominal, context: Context) -> bool:
    """A city in Peru is a city and is in Peru, but an expert in law is not in law."""
    role, value, head = complement.role, complement.value, nominal.head
    is_ranked = any(one.text.endswith("est") or one.text.startswith(("most ", "least ")) for one in nominal.modifiers)
    if is_ranked and len(nominal.modifiers) > count_separable(nominal):
        return False
    if any(map(is_privative, nominal.modifiers)):
        return False
    is_bare = isinstance(value, Quantified) and not value.determiner and getattr(value.nominal, "number", "") == "sg"
    is_treated = head == "patient" or any(is_kind_of(noun, "drug") for noun in names_in(value))
    if role == "on" and is_bare and is_treated and complement in context.attempt.usage.places:
        # A patient on insulin is a patient, though a doctor on television may be no doctor.
        context.attempt.assume(f'"{" ".join(nominal.words)}" says what the {head} is on, as another sentence does')
        return True
    is_standing = (
        is_bare
        and (role == "on" or names_in(value) in (["standing"], ["arrears"]))
        and all(map(_is_a_standing, names_in(value)))
    )
    is_purpose = role == "for" and not may_be_person(head)
    is_enrolled = role in ("on", "in") and bool(names_in(value)) and _SCHEMES.issuperset(names_in(value))
    if is_enrolled and head in PARTIES:
        return True
    if (is_standing or is_purpose or is_enrolled) and complement in context.attempt.usage.places:
        context.attempt.assume(f'"{" ".join(nominal.words)}" says what the {head} is {role}, as another sentence does')
        return True
    if may_be_depicted(head, complement):
        is_said_apart = complement in context.attempt.usage.places and not (may_be_person(head) or is_animal(head))
        if is_said_apart:
            context.attempt.assume(f'"{" ".join(nominal.words)}" says where the {head} is, as another sentence does')
        return is_said_apart
    if role in ("with", "without"):
        return role == "without" or (isinstance(value, Quantified | Junction) and head not in Mark.SYMMETRIC)
    if head in GENERAL_NOUNS:
        return role not in ("of", "'s")
    is_post = role in ("at", "on", "in") and complement in context.attempt.usage.posts
    return role in _PLACES and not ((is_bare or is_post) and is_for_people(head))


def _is_a_standing(noun: str) -> bool:
    """A student on probation is a student, though a doctor on television may be no doctor."""
    return has_trait(noun, "noun", Trait.ABSTRACT + Trait.TIME) and not may_qualify(noun)


def _as_relation(complement: Complement) -> PredicateTree:
    if complement.role not in ("with", "without"):
        return Marked("reduced", Relation("place", "", (complement,)))
    has = Marked("reduced", Relation("verb", "have", (Complement("", complement.value),)))
    return has if complement.role == "with" else Not(has)
