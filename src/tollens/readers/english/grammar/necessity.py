"""Modals and verbs of naming that only classify: "no fish can be a bird", "every hen is considered a bird"."""

from __future__ import annotations

from tollens.readers.english.grammar.coordination import can_negate
from tollens.readers.english.grammar.set_phrases import (
    CARRIERS,
    about_classes,
    is_classifying,
    is_noun,
    set_phrase,
    things,
)
from tollens.readers.english.grammar.table import UNUSUAL, rule, words
from tollens.readers.english.nouns import is_kind_of
from tollens.readers.english.tree import (
    GAP,
    THING,
    Clause,
    ClauseTree,
    Closed,
    Determiner,
    Junction,
    Marked,
    Nominal,
    Nominals,
    Not,
    NounPhrase,
    PredicateTree,
    Quantified,
    cores,
    head_word,
    markers,
)


def _is_kind(predicate: PredicateTree) -> bool:
    """Whether it names what a thing is. What "cannot be a member" or "a common word" may just not be allowed to."""
    is_classed = all(isinstance(said, Nominal) and is_classifying(said) for said in cores(predicate))
    return is_classed and set(markers(predicate)) <= {"preferred"}


@rule("unit", "<quantified> <aside>? can also|ever|possibly|simultaneously? be also? <predicate>")
def _none_can_be(subject: Quantified, _: bool | None, predicate: PredicateTree) -> Closed | None:
    """ "No fish can be a bird", "only birds can be hens"."""
    return about_classes(subject, predicate) if subject.determiner in ("no", "only") and _is_kind(predicate) else None


@rule("unit", "<noun_part> <aside>? can not|never also|ever|possibly? be <predicate>")
def _cannot_be(subject: NounPhrase, _: bool | None, predicate: PredicateTree) -> Closed | None:
    """ "A fish cannot be a bird"."""
    if not isinstance(subject, Quantified) or not _is_kind(predicate) or not can_negate(predicate):
        return None
    is_plural = isinstance(subject.nominal, Nominal) and subject.nominal.number == "pl"
    if (
        subject.determiner in ("a", "any", "every", "each")
        or subject == Quantified("some", THING)
        or (is_plural and not subject.determiner)
    ):
        return about_classes(subject._replace(determiner="no"), predicate)
    return about_classes(subject, Not(predicate)) if subject.determiner in ("some", "several") else None


words("must_be", "must <aside> be / must <stress> be / must <surely> be / is|are bound to be")


@rule("unit", "<quantified> <must_be> <predicate>")
def _must_also_be(subject: Quantified, _: bool, predicate: PredicateTree) -> Closed | None:
    """ "Every hen must also be a bird"."""
    is_general = subject.determiner in ("all", "every", "each", "any")
    return about_classes(subject, predicate) if is_general and _is_kind(predicate) else None


@rule("unit", "<quantified> must be <predicate> / <quantified> has|have to be <predicate>")
def _must_be(subject: Quantified, predicate: PredicateTree) -> Closed | None:
    """ "Anything that is a hen must be a bird" is logic, where "every pet must be a cat" may be a house rule."""
    match subject.nominal:
        case Nominal("thing", _, (), (), (Clause(_, kind),)) if is_noun(kind):
            return _must_also_be(subject, True, predicate)
    return None


words("considered", "considered|deemed / regarded|recognized|recognised|described|known|viewed|counted|defined as")


@rule("unit", "<quantified> {not}? constitutes <predicate_part>")
@rule("unit", "<quantified> is|are {not}? what we call <predicate_part>")
@rule("unit", "<quantified> is|are {not}? <all_firmly>? <considered> <predicate_part>")
def _considered(subject: Quantified, negation: str | None, *rest: PredicateTree) -> Closed | None:
    """ "Every hen is considered a bird" classifies. What is "considered a fake" or "a threat" need not be one."""
    kind = rest[-1]
    if not isinstance(kind, Nominal) or not is_classifying(kind) or subject.determiner in ("a", "one", "only"):
        return None
    return about_classes(subject, Not(kind) if negation else kind)


@rule("fronted", "if|whenever <noun_part> is <predicate> <then> it <must_be> <predicate>")
def _if_must(subject: NounPhrase, first: PredicateTree, _: bool, __: bool, second: PredicateTree) -> Closed | None:
    """ "If something is a hen, it must also be a bird"."""
    return _if_is(subject, first, second) if _is_kind(second) else None


def _if_is(subject: NounPhrase, first: PredicateTree, second: PredicateTree) -> Closed | None:
    match subject:
        case Quantified("some" | "any" | "a", Nominal(head, "sg", (), (), ()) as carrier) if is_noun(first):
            is_carrier = head in CARRIERS or is_kind_of(head_word(first), head)
            those = Quantified("each", carrier._replace(relatives=(Clause(GAP, first),), words=()))
            return about_classes(those, second) if is_carrier else None
    return None


@rule("fronted", "if|whenever <noun_part> is <predicate> <then> it {must|can} {not|never}? also? be <predicate>")
def _if_modal(
    subject: NounPhrase, first: PredicateTree, _: bool, modal: str, negation: str | None, second: PredicateTree
) -> Closed | None:
    """ "If something is a hen, it must be a bird", "if something is a hen, it cannot be a fish"."""
    if (modal == "can") != bool(negation) or not _is_kind(second) or not can_negate(second):
        return None
    return _if_is(subject, first, Not(second) if negation else second)


@rule("fronted", "if|whenever a|an|any given? {object|item} is <predicate> <then> it <whole_verb_phrase:sg>")
def _if_object(carrier: str, first: PredicateTree, _: bool, second: PredicateTree) -> Closed | None:
    """ "If an object is a hen, it is a bird" is about every hen."""
    return _if_is(Quantified("a", Nominal(carrier)), first, second) if is_noun(second) else None


@rule("unit", "<quantified> is|are <all_firmly>? known to be <predicate_part>")
def _known_to_be(subject: Quantified, _: bool | None, kind: PredicateTree) -> Closed | None:
    """ "Some vets are known to be pianists". That none is known to be one does not say that none is."""
    is_affirmed = subject.determiner in ("all", "every", "each", "some", "several") and is_noun(kind)
    return set_phrase(Marked("surely", about_classes(subject, kind))) if is_affirmed else None


@rule("unit", "<part_of> the? <nominal:pl> are known to be <predicate_part>")
def _part_known_to_be(determiner: Determiner, nominal: Nominals, kind: PredicateTree) -> Closed | None:
    """ "A portion of vets are known to be pianists"."""
    whole = _known_to_be(Quantified(determiner, nominal), None, kind)
    return whole and set_phrase(whole)


@rule("unit", "<quantified> is|are excluded|precluded from being <predicate_part>")
def _excluded(subject: Quantified, kind: PredicateTree) -> Closed | None:
    """ "All hens are excluded from being fish"."""
    is_general = subject.determiner in ("all", "every", "each") and _is_kind(kind)
    return about_classes(subject._replace(determiner="no"), kind) if is_general else None


@rule("unit", "no object|item <whole_verb_phrase:sg> / no object|item can be <predicate_part>")
def _no_object(predicate: PredicateTree) -> Closed | None:
    """ "No object is both a hen and a fish"."""
    is_both = isinstance(predicate, Junction) and predicate.marker == "both" and is_noun(predicate)
    return set_phrase(about_classes(Quantified("no", THING), predicate)) if is_both else None


@rule("fronted", "if it is <predicate> <then> it is <predicate>", UNUSUAL)
def _if_it_is(first: PredicateTree, _: bool, second: PredicateTree) -> ClauseTree | None:
    """ "If it is a hen, it is a bird" may be about anything."""
    return Clause(things(first), second) if is_noun(first) and is_noun(second) else None
