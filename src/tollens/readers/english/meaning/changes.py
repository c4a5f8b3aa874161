"""A value that the text gives, and then changes: "Ann has 5 coins. She spends 2 coins." Tollens does not follow it."""

from __future__ import annotations

from collections.abc import Iterable

from tollens.readers.english.lexicon.words import analyses
from tollens.readers.english.meaning.context import Context, Qualifies
from tollens.readers.english.meaning.gauges import Bounded, is_told, notes
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.quantities.scales import Scale
from tollens.readers.english.quantities.units import COUNT, POINTS_IN_TIME, family, unit_named
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.ranks.notes import Category
from tollens.readers.english.tree import (
    Amount,
    Clause,
    Counting,
    Extent,
    Nominal,
    Quantified,
    Relation,
    Unanalysed,
    head_word,
    markers,
    subtrees,
)

CHANGED = "This may change an amount that the text has given. State only the amount that holds now."


def check_unchanged(clause: Clause, context: Context) -> None:
    symbols, verb_said = context.attempt.symbols, head_word(clause.predicate)
    if verb_said in Class.HANDING and is_told(context):
        grids = notes(context.attempt, Category)
        if grids and all(one.doing.word != verb_said for one in grids):
            raise Qualifies(verb_said, "This may change who has what. State only how things stand now.")
    if not symbols.scales or context.stance != "stated" or not is_told(context):
        return
    # In "anyone who has 20 stamps gets a mug", the stamps only say who.
    is_rule = type(clause.subject) is Quantified and clause.subject.determiner in ("any", "every", "each", "all")
    nodes = list(subtrees(clause.predicate if is_rule else clause))
    verbs = [one for one in nodes if type(one) is Relation and (one.word in Class.ALTERING or one.word in Class.MOVING)]
    if not verbs or "not" in markers(clause.predicate) or modal_of(markers(clause.predicate)):
        return
    nouns = {one.head for one in nodes if type(one) is Nominal}
    loose = [word for one in nodes if type(one) is Unanalysed for word in one.words]
    nouns |= {one.lexeme.lemma for word in loose for one in analyses(word)}
    units = [unit_named(one.unit) for one in nodes if type(one) is Extent]
    families = {family(unit.dimension) for unit in units if unit}
    has_amount = any(type(one) in (Amount, Counting, Unanalysed) for one in nodes)
    is_bare = bool(loose) or (any(type(one) is Amount and not one.nominal for one in nodes) and not families)

    def changing(scale: Scale) -> Relation | None:
        is_named = not nouns.isdisjoint(
            one.lexeme.lemma for word, kind in scale.words if kind == "noun" for one in analyses(word)
        )
        is_alike = is_named or family(scale.dimension) in families or (is_bare and scale.dimension == COUNT)
        for verb in verbs:
            if verb.word in Class.ALTERING:
                is_changed = is_alike or "percent" in families or not (verb.complements or has_amount)
            else:
                is_changed = is_alike and _is_stock(scale)
            if is_changed and _is_state(scale, verb):
                return verb
        return None

    # The notes are asked for last, since that ties this sentence to the choices of the others.
    changed = {name: verb for name, scale in symbols.scales.items() if (verb := changing(scale))}
    for one in notes(context.attempt, Bounded) if changed else ():
        if one.is_told and not one.is_general and one.scale in changed:
            raise Qualifies(changed[one.scale].word, CHANGED)


def may_change_an_amount(words: Iterable[str]) -> bool:
    """For a sentence that is not analysed."""
    verbs = {one.lexeme.lemma for word in words for one in analyses(word.lower()) if one.lexeme.pos == "verb"}
    return any(verb in Class.ALTERING or verb in Class.MOVING for verb in verbs)


def _is_state(scale: Scale, verb: Relation) -> bool:
    if scale.dimension in POINTS_IN_TIME:
        return verb.word in ("delay", "postpone", "reschedule", "move", "extend", "advance", "change")
    return not scale.name.startswith("age") and (scale.event is None or _is_stock(scale))


def _is_stock(scale: Scale) -> bool:
    is_held = scale.event is not None and scale.event.word in ("have", "own", "hold", "contain", "owe", "keep")
    return is_held or scale.name.split()[-1] in Class.STOCK
