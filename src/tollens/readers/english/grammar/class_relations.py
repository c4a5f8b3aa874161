"""One class against another: "is a subset of", "do not overlap", "includes all"."""

from __future__ import annotations

from functools import partial

from tollens.readers.english.grammar.set_phrases import (
    about_classes,
    overlap,
    things,
)
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.tree import (
    Closed,
    Nominal,
    Nominals,
    NounPhrase,
    PredicateTree,
    Quantified,
    core,
    markers,
)

words(
    "wholly",
    "entirely|completely|fully|wholly|totally|squarely|strictly|exclusively|solely|only / in its|their entirety",
)
words("subclass", "a subset|subclass|subcategory|subgroup|subtype|subdivision of")
words("within", "in|within|inside|under|into / inside of")
words(
    "inside",
    """is|are <aside>? <wholly>? contained|included|subsumed|enclosed <wholly>? <within>
    / is|are <aside>? <wholly>? encompassed|subsumed|covered <wholly>? by / is|are <aside>? <wholly>? within|inside
    / is|are|forms|form|constitutes|constitute <aside>? <wholly>? <subclass>
    / <wholly>? falls|fall|lies|lie|sits|sit|fits|fit|belongs|belong <wholly>? <within>""",
)
words("not_inside", "is not <subclass> / is not <wholly> contained|included <within>")
words("class_inside", "is <wholly>? a? part of / belongs <wholly>? to / <inside>")
words(
    "made_of",
    """consists|consist <wholly>? of / is|are <wholly>? composed|comprised <wholly>? of
    / is|are <wholly>? made up <wholly>? of / contains|includes|comprises only|exclusively|solely""",
)
words("classes", "categories|classes|groups|sets")
words(
    "in_common", "members|member|elements|element|instances in common / common|shared members|elements|member|element"
)
words(
    "apart",
    """do not overlap|intersect at all / do not overlap|intersect / never overlap|intersect / have|share no <in_common>
    / share no members|elements / do not have|share any <in_common> / do not share any members|elements
    / have no overlap|intersection
    / are mutually exclusive|disjoint <classes>?
    / are two? <wholly>? disjoint|non-overlapping <classes>? / are two? <wholly> separate|distinct <classes>?""",
)
words(
    "apart_from",
    """does|do not overlap|intersect with? / does|do not overlap|intersect at all with / never overlaps|intersects with?
    / has|have|shares|share no <in_common> with / shares|share no members|elements with
    / has|have no overlap|intersection with / is|are <wholly>? disjoint from|with
    / is|are mutually exclusive with|from|to
    / is|are <wholly> separate|distinct|excluded from / is|are|lies|lie|falls|fall <wholly> outside of?""",
)
words("overlap", "partly|partially? overlap|intersect / have|share some <in_common> / share some members|elements")
words(
    "overlaps",
    """partly|partially? overlaps|intersects with? / has|shares some <in_common> with
    / shares some members|elements with
    / has some|an overlap with""",
)
add("plural_class", "<class> / <nominal:pl> / that of <nominal:pl>")


# The class of hens is a subset of the class of birds. Cats and dogs are mutually exclusive.
add("unit", "<class> <class_inside> <plural_class>", lambda part, _, whole: overlap("each", part, whole))
add("unit", "all? <nominal:pl> <inside> <class>", lambda part, _, whole: overlap("each", part, whole))
add("unit", "all? <nominal:pl> are|form|constitute <subclass> <nominal:pl>", lambda a, _, b: overlap("each", a, b))
add("unit", "<class> <not_inside> <plural_class>", lambda part, _, whole: overlap("not all", part, whole))
add("unit", "<class> <made_of> <nominal:pl>", lambda part, _, whole: overlap("each", part, whole))
add(
    "two_classes",
    "<class> and <plural_class> / the <classes>? of <nominal> and of? <nominal>",
    lambda *all_of: all_of[-2:],
)
add("unit", "<two_classes> <apart>", lambda both, _: overlap("no", *both))
add("unit", "<nominal> and <nominal> <apart>", lambda first, second, _: overlap("no", first, second))
add("unit", "<class> <apart_from> <plural_class>", lambda first, _, second: overlap("no", first, second))
add("unit", "<nominal:pl> are mutually exclusive with|from|to <nominal:pl>", partial(overlap, "no"))
add("unit", "<nominal:pl> are <wholly> separate|distinct from <nominal:pl>", lambda a, _, b: overlap("no", a, b))
add("unit", "<nominal:pl> <apart_from> <class>", lambda first, _, second: overlap("no", first, second))
# The class of pets and the class of birds overlap. There is no overlap between cats and dogs.
add("unit", "<two_classes> <overlap>", lambda both, _: overlap("some", *both))
add("unit", "<class> <overlaps> <plural_class>", lambda first, _, second: overlap("some", first, second))
add("between", "<two_classes>")
add("between", "<nominal:pl> and <plural_class>", lambda *both: both)
words("some_overlap", "some|an / a partial / at least some", "some")
words("some_overlap", "absolutely? no", "no")
add(
    "unit",
    "there is|exists <some_overlap> overlap|intersection whatsoever? between <between>",
    lambda determiner, both: overlap(determiner, *both),
)
words("is_empty", "is empty", "no")
words("is_empty", "is not empty / is non-empty|nonempty", "some")
add("unit", "the intersection of|between <between> <is_empty>", lambda both, determiner: overlap(determiner, *both))


@rule("unit", "<class> <firmly>? includes|contains|encompasses <quantified>")
def _includes(whole: Nominal, _: bool | None, members: Quantified) -> Closed | None:
    """ "The class of birds includes all hens"."""
    is_clear = members.determiner in ("all", "every", "each", "some", "several", "no")
    return about_classes(members, whole) if is_clear else None


# The class of birds contains the class of hens. The class of birds does not include any fish.
add("unit", "<class> <wholly>? includes|contains|encompasses|subsumes <class>", lambda a, _, b: overlap("each", b, a))
add(
    "unit",
    "<class> does not include|contain any <nominal> / <class> excludes all|every <nominal>",
    lambda whole, part: overlap("no", part, whole),
)


@rule("unit", "<class> is|are <predicate>")
def _class_is(members: Nominal, predicate: PredicateTree) -> Closed | None:
    """ "The whole class of hens are birds". What is "large" or "a minority" is the class itself."""
    said = core(predicate)
    is_of_each = isinstance(said, Nominal) and said.number == "pl" and "not" not in markers(predicate)
    return about_classes(things(members), predicate) if is_of_each else None


@rule("unit", 'the label|term|word|name " <nominal> " applies {only}? to <noun_part>')
def _label(label: Nominals, only: str | None, bearers: NounPhrase) -> Closed | None:
    """ "The label "bird" applies to every hen"."""
    if not isinstance(bearers, Quantified) or bearers.determiner in ("only", "a"):
        return None
    if only:
        return None if bearers.determiner else overlap("each", label, bearers.nominal)
    return about_classes(bearers, label)
