"""Words that only stress a statement or place it in the argument: "without fail", "it is a plain fact that"."""

from __future__ import annotations

from typing import Final

from tollens.readers.english.grammar.auxiliaries import marked
from tollens.readers.english.grammar.coordination import can_negate
from tollens.readers.english.grammar.relatives import Relatives
from tollens.readers.english.grammar.set_phrases import (
    is_classifying,
    is_noun,
    preferred_noun,
)
from tollens.readers.english.grammar.table import UNUSUAL, add, rule, words
from tollens.readers.english.tree import (
    PERSON,
    THING,
    Clause,
    ClauseTree,
    Closed,
    Determiner,
    Marked,
    Nominal,
    Nominals,
    Not,
    PredicateTree,
    Quantified,
    markers,
)

# Stress. Under "not" it would be what is denied, so it is marked as "surely" is.

words(
    "stress",
    """undeniably|unquestionably|indisputably|incontrovertibly|irrefutably|indubitably|inarguably|unarguably
    / unequivocally|unambiguously|categorically|emphatically|decidedly|assuredly|demonstrably|manifestly|patently
    / inevitably|unavoidably|inescapably|unfailingly|definitively|logically / most certainly|definitely|assuredly
    / without fail / of|by necessity / for certain|sure / with complete|absolute? certainty
    / without|beyond a? shadow of a? doubt / without|beyond any|all doubt|question|dispute / beyond dispute
    / without any exception|exceptions / without exceptions / without a single exception
    / with no exception|exceptions / in every single? case|instance / in each case|instance / in all cases|instances
    / by its|their very|own? nature|definition / by nature / as a matter of course|necessity|logic|definition""",
)
words(
    "stress_on_noun",
    """universally|uniformly|inherently|intrinsically|fundamentally|absolutely|entirely|exclusively|automatically
    / plainly|simply|genuinely|likewise|similarly|equally|themselves|itself / in essence""",
)


def _stressed(predicate: PredicateTree) -> PredicateTree:
    return Marked("preferred", Marked("surely", predicate))


# Pip is undeniably a bird. Pip inevitably sings. Without fail, Pip sings.
add("predicate_part", "<stress> <predicate_part>", lambda _, predicate: _stressed(predicate))
add("verb_part*", "<stress> <verb_part*>", lambda _, predicate: _stressed(predicate))
add("certain_that", "<stress> ,?")
# Pip is, without fail, a bird. Pip, of necessity, sings. Pip sings, without fail.
add("set_off_stress", "<stress> / <surely> / {universally|absolutely|fundamentally|inherently}")
add("predicate_part", ", <set_off_stress> , <predicate_part>", lambda _, predicate: _stressed(predicate))
add("verb_part*", ", <set_off_stress> , <verb_part*>", lambda _, predicate: _stressed(predicate))
add("unit", "<simple_clause> , <set_off_stress>", lambda whole, _: whole)


@rule("predicate_part", "<stress_on_noun> <predicate_part>")
def _wholly(_: bool, predicate: PredicateTree) -> PredicateTree | None:
    """ "Hens are uniformly birds". In "uniformly red", the adverb says more."""
    return _stressed(predicate) if is_noun(predicate) else None


words(
    "not_at_all",
    """in no way|sense|case|instance|respect / by no means / under no circumstance|circumstances / not at all
    / not in any way|sense|case|instance|respect / not in the least|slightest / not by any means
    / not under any circumstance|circumstances""",
)


@rule("predicate_part", "<not_at_all> <predicate> / , <not_at_all> , <predicate>")
def _not_at_all(_: bool, predicate: PredicateTree) -> PredicateTree | None:
    """ "Pip is by no means a fish"."""
    return Marked("preferred", Not(predicate)) if can_negate(predicate) and is_noun(predicate) else None


@rule("unit", "<not_at_all> <inverted> / never <inverted>")
def _in_no_way(*parts: ClauseTree) -> Closed | None:
    """ "By no means is a fish a bird"."""
    denied = parts[-1]
    is_class = isinstance(denied, Clause) and is_noun(denied.predicate) and isinstance(denied.subject, Quantified)
    return Closed(Not(Marked("in any case", denied))) if is_class else None


words(
    "of_any_kind",
    """at all / whatever / of any|whatever kind|sort|type|description / in existence / that|which exists|exist
    / you can find|name / you can think of""",
)


@rule("open_clause", "<determiner*> <nominal*> <of_any_kind> <verb_phrase*:sg|pl>")
def _of_any_kind(determiner: Determiner, nominal: Nominals, _: bool, predicate: PredicateTree) -> Clause | None:
    """ "No liquid of any kind is a brick"."""
    is_general = determiner in ("no", "any", "every", "each", "all") and "not" not in markers(predicate)
    return Clause(Quantified(determiner, nominal), Marked("preferred", predicate)) if is_general else None


@rule("open_clause", "<determiner*> {given|individual|solitary} <nominal*> <verb_phrase*:sg|pl>")
def _every_one(determiner: Determiner, word: str, nominal: Nominals, predicate: PredicateTree) -> Clause | None:
    """ "Any given hen is a bird", "each individual hen is a bird". An "individual sport" is a kind of sport."""
    is_idle = word == "given" or (isinstance(nominal, Nominal) and is_classifying(nominal) and is_noun(predicate))
    return _of_any_kind(determiner, nominal, True, predicate) if is_idle else None


# All existing hens are birds, where the adjective may be idle.
add(
    "quantified",
    "<determiner*> existing|individual|solitary <nominal*>",
    lambda determiner, nominal: Quantified(determiner, nominal) if determiner != "a" else None,
    UNUSUAL,
)


@rule("quantified", "<quantifier_pronoun> at all <relatives:sg> / <quantifier_pronoun> whatsoever <relatives:sg>")
def _anything_at_all(phrase: Quantified, relatives: Relatives) -> Quantified | None:
    """ "Anything at all that is a hen is a bird"."""
    if not isinstance(phrase.nominal, Nominal):
        return None
    nominal = phrase.nominal._replace(relatives=tuple(one.clause for one in relatives), words=())
    return phrase._replace(nominal=preferred_noun(nominal, "sg"))


# Absolutely everything sings.
_STEMS: Final[tuple[Determiner, ...]] = ("every", "any", "no")
for _stem in _STEMS:
    words("quantifier_pronoun", f"absolutely {_stem}thing", Quantified(_stem, THING))
    words("quantifier_pronoun", f"absolutely {_stem}one|{_stem}body", Quantified(_stem, PERSON))


@rule("unit", "<quantified> is|are in any way|sense <predicate>")
def _in_any_way(subject: Quantified, predicate: PredicateTree) -> Clause | None:
    """ "No hen is in any way a fish"."""
    return Clause(subject, predicate) if subject.determiner == "no" and is_noun(predicate) else None


# Remarks, which need their commas: "some rivers, it should be noted, are borders"

words("noted", "noted|added|said|stated|observed|mentioned|stressed|emphasized|emphasised|remembered|recalled|admitted")
words(
    "remark",
    """it should|must|may|can also? be <noted> / it is true|clear|certain|known / it turns out / it so? happens
    / as it so? happens / as it turns out / as things stand / as we all? know / as is well? known
    / as everyone|everybody knows|agrees
    / as already? noted|stated|established|mentioned above|earlier?
    / in actual fact / in point of fact / in reality|truth|actuality|particular / to be sure|clear|precise
    / needless to say / quite? plainly|clearly|simply|obviously|certainly|definitely|evidently|naturally|frankly
    / simply|plainly put|stated / put simply|plainly / strictly|logically speaking
    / likewise|similarly|equally|conversely|meanwhile|besides|still|yet|further|notably|importantly|crucially
    / happily|fortunately|unfortunately|interestingly|curiously|surprisingly|admittedly|incidentally|specifically
    / on the other hand / by|in contrast / by the same token / in the same way|vein / in a similar way|vein|manner
    / what is more / on top of that|this / for its|their|his|her part / in its|their turn / as well
    / among other things / whatever else it|they|he|she may|might be / of whatever|any kind|sort|type
    / to the very? last one / down to the very? last one / one and all / bar none / each and every one of them
    / every single|last? one of them / all of them / no matter which|what / in its|their entirety
    / in any way|sense|case / under any circumstance|circumstances / as a whole""",
)
# In point of fact, Pip sings. Pip sings, to be sure.
add("unit", "<remark> , <unit>", lambda _, unit: unit)
add("part", "<remark> , <fronted> / <aside_word> ,? <fronted>", lambda _, whole: whole)
add("unit", "<simple_clause> , <remark>", lambda whole, _: whole)
add("unit", "<simple_clause> , in fact|turn / <simple_clause> , of course / <simple_clause> , by definition")


@rule("open_clause", "<nominal:pl> <aside> <be:pl> all <predicate>")
def _all_after_aside(nominal: Nominals, _: bool, tense: str, predicate: PredicateTree) -> Clause:
    """ "Hills, for their part, are all landforms"."""
    return Clause(Quantified("each", nominal), marked(tense, predicate))


@rule("unit", "<simple_clause> <stress> / <simple_clause> by {definition}")
def _stress_at_the_end(whole: ClauseTree, _: bool) -> ClauseTree | None:
    """ "Hens are birds in every case"."""
    is_plain = isinstance(whole, Clause) and is_noun(whole.predicate) and "not" not in markers(whole.predicate)
    is_plain = (
        is_plain and isinstance(whole, Clause) and getattr(whole.subject, "determiner", "") not in ("no", "not all")
    )
    return Marked("preferred", Marked("surely", whole)) if is_plain else None
