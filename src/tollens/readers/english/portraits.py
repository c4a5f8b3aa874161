"""Someone of whom two opposite things hold: "a guest aged 17 who has a pass both may and may not enter"."""

from __future__ import annotations

import re
from itertools import product
from typing import Final

from tollens.logic.formula import NOT, Atom, Formula, Numeral, is_comparison, leaves, negate, parts_of
from tollens.logic.regexes import regex
from tollens.readers.english.asking import Speaker
from tollens.readers.english.nouns import is_for_people, is_kind_of
from tollens.readers.english.phrasing import with_article
from tollens.readers.english.symbols import Symbols

_FAMILIES: Final = ("animal", "plant", "vehicle", "building", "room", "food")
_OPENING: Final = regex(r"(may|must|can|will|should|is|has|was) (.+)")


def portrait(speaker: Speaker, things: list[str], facts: list[Formula], outcomes: list[Formula]) -> str | None:
    """None unless it is about one new thing, and all of it can be said of that."""
    if len(things) != 1:
        return None
    (thing,), noun, aged, phrases, others = things, "", "", [], []
    for fact in facts:
        if not noun and (noun := speaker.noun_for(fact, thing) or ""):
            continue
        if years := _years_of_age(speaker, fact):
            aged = f" aged {years}"
        elif phrase := speaker.phrase_for(fact, thing):
            phrases.append(phrase)
        else:
            others.append(fact)
    is_person = not noun or is_for_people(noun.split()[-1])
    own = "their" if is_person else "its"

    said = [speaker(one).replace(" is exactly ", " is ") for one in (*others, *outcomes)]
    owned = [
        re.sub(rf"\bthe ((?:(?!the )[\w-]+ )+?)of {thing}\b", rf"{own} \1", one).replace("  ", " ") for one in said
    ]
    further, contrary = owned[:-2], _contrary(speaker, thing, outcomes)
    clauses = [f"{'who' if is_person else 'that'} {' and '.join(phrases)}"] * bool(phrases)
    clauses += [f"whose {one.removeprefix(own + ' ')}" for one in further if one.startswith(own + " ")]
    where = [one for one in further if not one.startswith(own + " ")]
    needs_name = any(re.search(rf"\b{thing}\b", one) for one in (*where, *([] if contrary else owned[-2:])))
    kind = f"{with_article(noun) if noun else 'someone'}{f' {thing}' * needs_name}"
    subject = f"{kind}{aged} {' and '.join(clauses)}".strip() + (f", where {' and '.join(where)}," if where else "")
    if contrary:
        return f"{subject} both {contrary}"
    return f"for {subject.rstrip(',')}, {owned[-2]} and also {owned[-1]}"


def _contrary(speaker: Speaker, thing: str, outcomes: list[Formula]) -> str | None:
    """ "May and may not enter"."""
    stated, denied = sorted(outcomes, key=lambda one: one[-1] == NOT)
    first, second = (speaker.phrase_for(one, thing) for one in (stated, denied))
    if first and second and re.match(r"\w+ not |cannot ", first):
        first, second = second, first
    opening = _OPENING.fullmatch(first or "")
    if opening and not second and denied == negate(stated):
        return f"{opening[1]} and {opening[1]} not {opening[2]}" if opening[1] == "may" else None
    if opening and second and second.endswith(f" {opening[2]}") and not second.startswith("does "):
        return f"{opening[1]} and {second}"
    return first and second and f"{first} and {second}"


def are_rival_kinds(symbols: Symbols, first: list[Atom], second: list[Atom]) -> bool:
    """Whether one thing would be a dog and a cat, or a bus and a tram. A person may well be two kinds."""

    def nouns(found: list[Atom]) -> list[tuple[str, object]]:
        said = ((symbols.predicates.get(name), terms) for name, terms in found)
        return [(one.word, terms) for one, terms in said if one and one.kind == "noun" and not is_for_people(one.word)]

    for (one, own), (other, theirs) in product(nouns(first), nouns(second)):
        are_apart = own == theirs and one != other and not (is_kind_of(one, other) or is_kind_of(other, one))
        if are_apart and any(is_kind_of(one, kind) and is_kind_of(other, kind) for kind in _FAMILIES):
            return True
    return False


def _years_of_age(speaker: Speaker, fact: Formula) -> str | None:
    found = next(leaves(fact), None)
    if len(fact) > 1 or not (isinstance(found, Atom) and is_comparison(found) and found.predicate == "="):
        return None
    scale, (value, *more) = speaker.scale_of(found.terms[0]), parts_of(found.terms[1])
    is_in_years = scale is not None and scale.name == "age" and (not scale.unit or scale.unit.name == "years")
    return str(value.value) if is_in_years and isinstance(value, Numeral) and not more else None
