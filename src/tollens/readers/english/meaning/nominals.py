"""Nouns with their modifiers, prepositional phrases and relative clauses."""

from tollens.logic.formula import TOP, Formula, Term, Variable, disjoin, forall
from tollens.readers.english import lexicon
from tollens.readers.english.lexicon import Mark, Phrase, Trait
from tollens.readers.english.lexicon.function_words import ANAPHORS, LOCATIVE_PREPOSITIONS
from tollens.readers.english.lexicon.word_classes import (
    FICTIONS,
    NOUN_IDIOMS,
    PERSON_NOUNS,
    RELATIVE_PARTICIPLES,
    THING_NOUNS,
)
from tollens.readers.english.meaning.context import Context, Unreadable, holds, truth
from tollens.readers.english.meaning.folding import spell
from tollens.readers.english.meaning.formulas import both, equal, implies
from tollens.readers.english.meaning.predicates import Filled, fill_slots
from tollens.readers.english.nouns import is_for_people, may_be_person
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.predicate import Predicate, slot_order
from tollens.readers.english.symbols import PERSON, arguments
from tollens.readers.english.tagging import has_trait, is_known
from tollens.readers.english.tree import (
    Complement,
    Junction,
    Marked,
    Modifier,
    Nominal,
    Not,
    Only,
    Quantified,
    Relation,
    Tree,
)

_PLACES = LOCATIVE_PREPOSITIONS | {"among", "next to", "in front of", "on top of", "inside of", "outside of"}
_EVENTS = ("meeting", "wedding", "coup", "robbery", "murder", "escape", "rescue", "launch", "flight", "match", "trip")


@holds.register
def _nominal(predicate: Nominal, context: Context, term: Term) -> Formula:
    attempt, head = context.attempt, predicate.head
    if head in PERSON_NOUNS and predicate[2:5] == ((), (), ()):
        attempt.text.says_person = True
        return attempt.symbols.atom(PERSON._replace(mood=context.mood), term)
    if " ".join(predicate.words) in NOUN_IDIOMS:
        raise Unreadable(" ".join(predicate.words), "This may be a figure of speech. Say it plainly.")
    if isinstance(term, str) and not attempt.is_conclusion and not may_be_person(head):
        attempt.text.things.add(term)
    if not context.negated:
        for referent in attempt.referents:
            if referent.term == term and (isinstance(term, Variable) or context.stance == "stated"):
                referent.nouns = [*referent.nouns, head]
        if isinstance(term, str) and context.stance == "stated":
            attempt.text.nouns.setdefault(term, []).append(head)
    return _is_such(predicate, context, term)


@holds.register
def _only(predicate: Only, context: Context, term: Term) -> Formula:
    other = context.attempt.variable()
    is_one = holds(predicate.body, context, term)
    others = context.attempt.closed(lambda: holds(predicate.body, context.embedded(), other))
    return both(is_one, forall(other, implies(others, equal(other, term))))


def restriction(nominal: Tree, context: Context, term: Term, union: bool = True) -> Formula:
    """What the noun after a determiner says. With `union`, "cats and dogs" are those that are either."""
    if isinstance(nominal, Junction):
        parts = [context.attempt.closed(lambda item=item: restriction(item, context, term)) for item in nominal.items]  # type: ignore[misc]
        return disjoin(parts) if union or nominal.op == "or" else both(*parts)
    attempt = context.attempt
    is_past = context.past and attempt.survey.only_tense(nominal.head) == ("past",)
    mood = ("past",) if is_past and "ignore-tense" not in attempt.text.switches else ()
    if attempt.survey.is_light(nominal.head):
        nominal = nominal._replace(head="thing")
    return _is_such(nominal, context._replace(mood=mood, negated=False, force="", stance="condition"), term)


def _is_such(nominal: Nominal, context: Context, term: Term) -> Formula:
    attempt, head = context.attempt, nominal.head
    if not ANAPHORS.isdisjoint(head.split()):
        raise Unreadable(head, "Name what the pronoun stands for.")
    if head == "being" and [one.text for one in nominal.modifiers[-1:]] == ["human"]:
        nominal, head = nominal._replace(head="human", modifiers=nominal.modifiers[:-1]), "human"
    if head.startswith("non-") and not nominal.modifiers and not nominal.relatives:
        return holds(Not(nominal._replace(head=head[4:])), context, term)
    modal = modal_of(context.mood)
    is_whole = bool(modal) and modal not in ("must", "shall", "should")  # "may not be a red car" does not divide
    if is_whole and nominal.relatives:
        return attempt.symbols.atom(
            Predicate("noun", spell(nominal._replace(number="sg"), context), context.mood), term
        )
    split = 0 if is_whole else _count_separable(nominal)
    apart = [] if is_whole else [one for one in nominal.complements if _stands_apart(one, nominal, context)]
    own = [complement for complement in nominal.complements if complement not in apart]
    parts = [_noun(nominal._replace(modifiers=nominal.modifiers[split:]), own, context, term)]
    timeless = context if modal else context._replace(mood=context.mood if context.stance != "condition" else ())
    parts += [holds(as_predicate(modifier), timeless, term) for modifier in nominal.modifiers[:split]]
    parts += [holds(_as_relation(complement), timeless, term) for complement in apart]
    inner = context._replace(gap=term, mood=(), negated=False, stance="condition")
    return both(*parts, *(truth(relative, inner) for relative in nominal.relatives))


def _noun(nominal: Nominal, complements: list[Complement], context: Context, term: Term) -> Formula:
    attempt, head = context.attempt, nominal.head
    if not nominal.modifiers and not complements:
        if head in THING_NOUNS or (head in PERSON_NOUNS and "all-persons" in attempt.text.switches):
            return TOP
        if head in PERSON_NOUNS:
            return attempt.symbols.atom(PERSON, term)

    def finish(filled: Filled) -> Formula:
        if head in Mark.SYMMETRIC:  # "friends with Ann"
            filled = [(slot._replace(role="of") if slot.role == "with" else slot, one) for slot, one in filled]
        filled = sorted(filled, key=lambda one: slot_order(one[0]))
        predicate = Predicate("noun", head, context.mood, tuple(slot for slot, _ in filled), nominal.modifiers)
        if not any(map(_is_fiction, complements)):
            _note_consequences(predicate, context)
        return attempt.symbols.atom(predicate, term, *(one for _, one in filled if one is not None))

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
    if predicate.modifiers and _gives_the_noun(predicate.modifiers, predicate.word):
        rest = Nominal(predicate.word, modifiers=predicate.modifiers[1:])
        split = _count_separable(rest)
        plain = context._replace(mood=predicate.mood, past=False)
        found += [holds(as_predicate(modifier), plain, places[0]) for modifier in rest.modifiers[:split]]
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


def _listed(modifiers: tuple[Modifier, ...], head: str) -> Phrase | None:
    words = [modifier.text.lower() for modifier in modifiers] + [head.lower()]
    return lexicon.phrase(" ".join(words)) or (Phrase.KIND_OF_HEAD if lexicon.phrase(" ".join(words[:2])) else None)


def _is_privative(modifier: Modifier) -> bool:
    words = modifier.text.lower().split()
    return not Mark.PRIVATIVE.words.isdisjoint(words) or words[-1].startswith(
        ("ex-", "non-", "pseudo", "quasi", "semi-")
    )


def _gives_the_noun(modifiers: tuple[Modifier, ...], head: str) -> bool:
    first, listed = modifiers[0], _listed(modifiers, head)
    if first.text in ("failed", "cancelled", "canceled") and head not in _EVENTS and not is_for_people(head):
        return True
    if _is_privative(first) or listed is Phrase.FIXED:
        return False
    is_material = first.kind == "noun" and has_trait(first.lemma, "noun", Trait.STUFF)
    is_likeness = first.text in (
        "wooden",
        "ceramic",
        "golden",
        "metallic",
        "painted",
        "carved",
        "inflatable",
        "mechanical",
    )
    is_alive = has_trait(head, "noun", Trait.ANIMAL + Trait.PLANT) or head in ("man", "soldier", "egg")
    return listed is not None or not (is_alive and (is_material or is_likeness or first.kind == "noun"))


def _count_separable(nominal: Nominal) -> int:
    """How many of the first modifiers say something of their own: a red ball is red, and a ball."""
    modifiers, head = nominal.modifiers, nominal.head
    is_general = head in THING_NOUNS or head in PERSON_NOUNS
    for at, modifier in enumerate(modifiers):
        kind, text, _, _ = modifier
        if kind in ("noun", "name") or not _gives_the_noun(modifiers[at:], head):
            return at
        if is_general and all(one.kind not in ("noun", "name") for one in modifiers[at:]):
            continue
        is_nationality = text[0].isupper() and kind == "adjective" and not _teaches_a_language(head)
        is_participle = (
            kind == "passive" or (text.startswith("un") and text.endswith("ed"))
        ) and text not in RELATIVE_PARTICIPLES
        is_made_up = kind == "adjective" and not is_known(head) and not is_known(text) and head.islower()
        is_own = text in Mark.INTERSECTIVE or is_nationality or is_participle or is_made_up
        if not is_own or _listed(modifiers[at:], head):
            return at
    return len(modifiers)


def _teaches_a_language(head: str) -> bool:
    """A French teacher need not be French."""
    return head in ("teacher", "tutor", "student", "professor", "speaker", "translator", "scholar", "learner", "expert")


def as_predicate(modifier: Modifier) -> Tree:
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
    role, value, _ = complement
    if any(map(_is_privative, nominal.modifiers)) or len(nominal.modifiers) > _count_separable(nominal):
        is_ranked = any(
            one.text.endswith("est") or one.text.startswith(("most ", "least ")) for one in nominal.modifiers
        )
        if is_ranked or any(map(_is_privative, nominal.modifiers)):
            return False
    if _is_fiction(complement):
        return False
    if role in ("with", "without"):
        return role == "without" or isinstance(value, Quantified | Junction)
    if nominal.head in THING_NOUNS or nominal.head in PERSON_NOUNS:
        return role not in ("of", "'s")
    is_bare = isinstance(value, Quantified) and not value.determiner and getattr(value.nominal, "number", "") == "sg"
    is_post = (
        is_for_people(nominal.head)
        and role in ("at", "on", "in")
        and context.attempt.survey.has_rival_roles(complement)
    )
    return role in _PLACES and not (is_bare and is_for_people(nominal.head)) and not is_post


def _is_fiction(complement: Complement) -> bool:
    return complement.role == "in" and getattr(getattr(complement.value, "nominal", None), "head", "") in FICTIONS


def _as_relation(complement: Complement) -> Tree:
    if complement.role not in ("with", "without"):
        return Marked("reduced", Relation("place", "", (complement,)))
    has = Marked("reduced", Relation("verb", "have", (Complement("", complement.value),)))
    return has if complement.role == "with" else Not(has)
