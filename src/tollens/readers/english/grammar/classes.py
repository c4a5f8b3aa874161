"""Talk about classes and properties: "being A is sufficient for being B", "belongs to the class of B"."""

from tollens.readers.english.chart import FORM, Forms
from tollens.readers.english.grammar import deeds, pairs  # noqa: F401
from tollens.readers.english.grammar.coordination import can_negate
from tollens.readers.english.grammar.emphasis import is_noun
from tollens.readers.english.grammar.membership import CARRIERS, is_classifying
from tollens.readers.english.grammar.relatives import Relatives
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.nouns import is_for_people, is_kind_of
from tollens.readers.english.tree import (
    GAP,
    PERSON,
    THING,
    Clause,
    ClauseTree,
    Closed,
    ConditionKind,
    Definite,
    Determiner,
    Junction,
    Marked,
    Name,
    Nominal,
    Nominals,
    Not,
    NounPhrase,
    Only,
    PredicateTree,
    Quantified,
    There,
    core,
    cores,
    head_word,
    markers,
)


def _things(predicate: PredicateTree, determiner: Determiner = "each") -> Quantified:
    """Whatever a predicate is true of. "Not being a cousin of Ann" is said of people."""
    if isinstance(predicate, Nominal):
        return Quantified(determiner, predicate)
    said = core(predicate)
    sort = PERSON if isinstance(said, Nominal) and is_for_people(said.head) and "not" in markers(predicate) else THING
    return Quantified(determiner, sort._replace(relatives=(Clause(GAP, predicate),), words=()))


def _about_classes(subject: NounPhrase, predicate: PredicateTree) -> Closed:
    """Preferred twice, since a rival may have one set phrase in its predicate."""
    return _set(Marked("preferred", Clause(subject, predicate)))


# Properties

add("property", "being <predicate> / to be <predicate> / <verb_part:ing>")
add("property", "the property|quality|state|condition|status|attribute|characteristic of being <predicate>")
add("property", "not <property>", lambda body: Not(body) if can_negate(body) else None)
words("suffices", "it is necessary", "only if")
words("suffices", "it is sufficient|enough / it suffices", "if")


@rule("unit", "<property> <relates> <property> / to be <predicate> ,? <suffices> to be <predicate>")
def _included(first: PredicateTree, kind: ConditionKind, second: PredicateTree) -> ClauseTree:
    """ "Being a vet is sufficient for being a graduate"."""
    forward, backward = Clause(_things(first), second), Clause(_things(second), first)
    if kind == "iff":
        return Closed(Junction("and", (forward, backward)))
    return forward if kind == "only if" else backward


@rule(
    "unit",
    "<property> requires|necessitates|involves <property> / <property> makes one|something|someone|you <predicate>",
)
@rule("unit", "to be <predicate> is necessarily|also|automatically|always to be <predicate>")
@rule("unit", "to be <predicate> is to also|necessarily be <predicate>")
@rule("unit", "<property> implies|entails|means|guarantees|ensures that? one|it|something|someone is <predicate>")
@rule("unit", "to be <predicate> , one|someone|something|you must|need be <predicate>")
@rule("unit", "to be <predicate> , one|someone|something has|needs to be <predicate>")
def _requires(first: PredicateTree, second: PredicateTree) -> ClauseTree:
    """ "To be a vet, one must be a graduate"."""
    return _included(first, "only if", second)


# It is impossible to be a hen without being a bird.
words(
    "none_can_be", "it is impossible to be / it is not possible to be / one|you|something can not be / nothing can be"
)
add("unit", "<none_can_be> <predicate> without also? being <predicate>", lambda _, *sides: _set(_requires(*sides)))
# To be a hen is to be, among other things, a bird.
add("unit", "to be <predicate> is to be , among other things , <predicate>", lambda *sides: _set(_requires(*sides)))
# Being a hen necessarily means being a bird.
add("unit", "<property> <firmly> <relates> <property>", lambda first, _, kind, second: _included(first, kind, second))
words(
    "rules_out",
    """rules out / precludes|excludes|prevents / precludes|excludes|prevents one|something|someone|you from
    / is <wholly>? incompatible|inconsistent with / is mutually exclusive with
    / is never found together|along? with / never goes together? with / never coincides with""",
)


def _set(whole: ClauseTree) -> Closed:
    return Closed(Marked("preferred", whole))


@rule("unit", "<property> <firmly>? <rules_out> <property>")
def _incompatible(first: PredicateTree, _: bool | None, __: bool, second: PredicateTree) -> ClauseTree | None:
    """ "Being a hen rules out being a fish"."""
    return _set(Clause(_things(first), Not(second))) if can_negate(second) else None


# Being a hen and being a fish are mutually exclusive.
add(
    "unit",
    "<property> and <property> are mutually exclusive|incompatible / <property> and <property> are incompatible",
    lambda first, second: _incompatible(first, None, True, second),
)


@rule("unit", "to be <predicate> is to be <predicate>")
def _is_to_be(first: PredicateTree, second: PredicateTree) -> list[ClauseTree]:
    """ "To be a vet is to be a graduate" may or may not hold both ways."""
    return [_requires(first, second), _included(first, "iff", second)]


words("impossible", "it is <all_firmly>? impossible / it is <all_firmly>? not|never possible / there is no way")


@rule("unit", "<impossible> for <noun_part> to also|ever? be <predicate>")
def _impossible(_: bool, subject: NounPhrase, predicate: PredicateTree) -> Closed | None:
    """ "It is impossible for a fish to be a bird"."""
    is_general = isinstance(subject, Quantified) and subject.determiner in ("a", "any", "", "some")
    return _about_classes(subject._replace(determiner="no"), predicate) if is_general else None


# Two classes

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


def _overlap(determiner: Determiner, first: Nominals, second: Nominals) -> Closed | None:
    if not isinstance(first, Nominal) or not isinstance(second, Nominal):
        return None
    return _about_classes(_things(first, determiner), second)


# The class of hens is a subset of the class of birds. Cats and dogs are mutually exclusive.
add("unit", "<class> <class_inside> <plural_class>", lambda part, _, whole: _overlap("each", part, whole))
add("unit", "all? <nominal:pl> <inside> <class>", lambda part, _, whole: _overlap("each", part, whole))
add("unit", "all? <nominal:pl> are|form|constitute <subclass> <nominal:pl>", lambda a, _, b: _overlap("each", a, b))
add("unit", "<class> <made_of> <nominal:pl>", lambda part, _, whole: _overlap("each", part, whole))
add(
    "two_classes",
    "<class> and <plural_class> / the <classes>? of <nominal> and of? <nominal>",
    lambda *all_of: all_of[-2:],
)
add("unit", "<two_classes> <apart>", lambda both, _: _overlap("no", *both))
add("unit", "<nominal> and <nominal> <apart>", lambda first, second, _: _overlap("no", first, second))
add("unit", "<class> <apart_from> <plural_class>", lambda first, _, second: _overlap("no", first, second))
add("unit", "<nominal:pl> <apart_from> <class>", lambda first, _, second: _overlap("no", first, second))
# The class of pets and the class of birds overlap. There is no overlap between cats and dogs.
add("unit", "<two_classes> <overlap>", lambda both, _: _overlap("some", *both))
add("unit", "<class> <overlaps> <plural_class>", lambda first, _, second: _overlap("some", first, second))
add("between", "<two_classes>")
add("between", "<nominal:pl> and <plural_class>", lambda *both: both)
words("some_overlap", "some|an / a partial / at least some", "some")
words("some_overlap", "absolutely? no", "no")
add(
    "unit",
    "there is|exists <some_overlap> overlap|intersection whatsoever? between <between>",
    lambda determiner, both: _overlap(determiner, *both),
)
words("is_empty", "is empty", "no")
words("is_empty", "is not empty / is non-empty|nonempty", "some")
add("unit", "the intersection of|between <between> <is_empty>", lambda both, determiner: _overlap(determiner, *both))


@rule("unit", "<class> <firmly>? includes|contains|encompasses <quantified>")
def _includes(whole: Nominal, _: bool | None, members: Quantified) -> Closed | None:
    """ "The class of birds includes all hens"."""
    is_clear = members.determiner in ("all", "every", "each", "some", "several", "no")
    return _about_classes(members, whole) if is_clear else None


# The class of birds contains the class of hens. The class of birds does not include any fish.
add("unit", "<class> <wholly>? includes|contains|encompasses|subsumes <class>", lambda a, _, b: _overlap("each", b, a))
add(
    "unit",
    "<class> does not include|contain any <nominal> / <class> excludes all|every <nominal>",
    lambda whole, part: _overlap("no", part, whole),
)


@rule("unit", "<class> is|are <predicate>")
def _class_is(members: Nominal, predicate: PredicateTree) -> Closed | None:
    """ "The whole class of hens are birds". What is "large" or "a minority" is the class itself."""
    said = core(predicate)
    is_of_each = isinstance(said, Nominal) and said.number == "pl" and "not" not in markers(predicate)
    return _about_classes(_things(members), predicate) if is_of_each else None


@rule("unit", 'the label|term|word|name " <nominal> " applies {only}? to <noun_part>')
def _label(label: Nominals, only: str | None, bearers: NounPhrase) -> Closed | None:
    """ "The label "bird" applies to every hen"."""
    if not isinstance(bearers, Quantified) or bearers.determiner in ("only", "a"):
        return None
    if only:
        return None if bearers.determiner else _overlap("each", label, bearers.nominal)
    return _about_classes(bearers, label)


words("some_or_none", "some", "some")
words("some_or_none", "none", "no")
words("some_or_none", "at least some|one / certain ones / a portion", "some")
words("some_or_none", "not one / not a single one / not even one", "no")
add("share", "<some_or_none> / {all|several}")
words("share", "a few|number|handful", "several")
words("share", "each|every one / each / every single|last one", "each")
words("share", "not all / not every one", "not all")
add("among", "among|amongst|of all? the? <nominal> / out of all? the? <nominal> / among|within|in|of <class>")


@rule("unit", "<among> ,? <share> <whole_verb_phrase> / <among> , <share> of them <whole_verb_phrase>")
@rule("unit", "<among> ,? there is|are|exist|exists <share> that|who|which <whole_verb_phrase>")
def _among(nominal: Nominals, determiner: Determiner, predicate: PredicateTree) -> Clause:
    """ "Among birds, some swim"."""
    return Clause(Quantified(determiner, nominal), predicate)


# Some among the birds swim.
add("unit", "<share> among|amongst the? <nominal:pl> <whole_verb_phrase>", lambda how, of, does: _among(of, how, does))


@rule("unit", "<among> ,? there is|are|exist|exists <quantified> / <among> ,? one|we|you can? find|finds <quantified>")
def _found_among(whole: Nominals, members: Quantified) -> Closed | None:
    """ "Among birds, there are some swimmers"."""
    is_clear = members.determiner in ("some", "several", "no") and isinstance(whole, Nominal)
    return _about_classes(members, whole) if is_clear else None


@rule("unit", "some ,? but not all ,? of? the? <nominal> <whole_verb_phrase:pl>")
def _some_but_not_all(nominal: Nominals, predicate: PredicateTree) -> Closed:
    """ "Some, but not all, birds swim"."""
    return Closed(Junction("and", (_among(nominal, "some", predicate), Not(_among(nominal, "each", predicate)))))


@rule("unit", "the only <nominal> is|are <subject>")
def _the_only(nominal: Nominals, members: NounPhrase) -> Clause | None:
    """ "The only pets here are cats", "the only notary is Zelda"."""
    if not isinstance(nominal, Nominal):
        return None
    if isinstance(members, Quantified) and not members.determiner:
        return Clause(Quantified("each", nominal), members.nominal)
    return Clause(members, Only(nominal)) if isinstance(members, Name | Definite) and nominal.number == "sg" else None


words("find", "find|encounter / come across")
words(
    "never_find",
    "you|one|we will|can|would never|not ever? <find> / it is impossible to <find> / it is not possible to <find>",
)
words("can_find", "you|one|we can <find> / it is possible to <find>")


@rule("unit", "<can_find> <noun_part>")
def _found(_: bool, phrase: NounPhrase) -> Closed | None:
    """ "One can find a bird that swims"."""
    if not isinstance(phrase, Quantified) or not _is_described(phrase.nominal):
        return None
    return _set(There(phrase)) if phrase.determiner in ("", "a", "some", "several", "no") else None


def _is_described(nominal: Nominals) -> bool:
    return isinstance(nominal, Nominal) and bool(nominal.relatives)


@rule("unit", "<never_find> a|an|any single? <nominal>")
def _never_found(_: bool, nominal: Nominals) -> Closed | None:
    """ "You will never find a fish that sings"."""
    return _set(There(Quantified("no", nominal))) if _is_described(nominal) else None


# There is no such thing as a unicorn.
add("unit", "there is|are no such thing|things as a|an? <nominal>", lambda nominal: There(Quantified("no", nominal)))


@rule("unit", "<noun_part> exist|exists <relatives> / <noun_part> can be found <relatives>")
def _exists_that(phrase: NounPhrase, relatives: Relatives) -> Closed | None:
    """ "No fish exists that sings"."""
    if not isinstance(phrase, Quantified) or not isinstance(phrase.nominal, Nominal) or not relatives[0].pronoun:
        return None
    nominal = phrase.nominal._replace(
        relatives=(*phrase.nominal.relatives, *(one.clause for one in relatives)), words=()
    )
    is_existential = phrase.determiner in ("", "a", "some", "several", "no")
    return _set(There(phrase._replace(nominal=nominal))) if is_existential else None


@rule("unit", "the existence of <noun_part> is <all_firmly>? <no_doubt>")
def _existence(phrase: NounPhrase, *_: bool | None) -> Closed | None:
    """ "The existence of birds that swim is certain"."""
    is_existential = isinstance(phrase, Quantified) and phrase.determiner in ("", "a", "some")
    return _set(Marked("surely", There(phrase))) if is_existential else None


# Shares of a class

words("certain", "certain|small|particular|specific|select|definite|nonzero|non-zero|non-empty")
words(
    "part_of",
    """at least a|some <certain>? portion|proportion|percentage|fraction|subset|segment|subgroup|selection of
    / a|some <certain>? portion|proportion|percentage|fraction|subset|segment|subgroup|selection of
    / some number of / a certain|nonzero|non-zero number|amount|quantity of / certain of""",
    "some",
)
words(
    "part_of",
    "a small? handful of / a select few of? / at least a few of? / quite a few of? / a small number of",
    "several",
)
words("part_of", "the totality|entirety of / every one of / each and every one of", "each")
words("part_of", "every last", "every")
words("part_of", "a? part of", "some")
words("part_of", "zero / not one of? / not a one of", "no")


@rule("unit", "<part_of> all? the? <nominal> <whole_verb_phrase*> *")
def _part_of(determiner: Determiner, nominal: Nominals, predicate: PredicateTree, forms: Forms) -> Closed | None:
    """ "A portion of birds swim". "A portion of the cake" is no cake, and what "is small" may be the portion."""
    if not isinstance(nominal, Nominal) or (nominal.number == "sg" and determiner not in ("no", "every")):
        return None
    is_of_each = is_noun(predicate) or bool(forms & FORM["pl"]) or determiner in ("no", "every")
    return _about_classes(Quantified(determiner, nominal), predicate) if is_of_each else None


# A portion of the class of birds are pets.
add(
    "unit",
    "<part_of> <class> <whole_verb_phrase*> *",
    lambda determiner, members, *rest: _part_of(determiner, members._replace(number="pl"), *rest),
)
# A subset of birds consists of hens.
add(
    "unit",
    "<part_of> all? the? <nominal:pl> <made_of> <nominal:pl>",
    lambda determiner, part, _, whole: _overlap(determiner, part, whole),
)
words(
    "kinds",
    "type|kind|sort|form|variety|instance|example|specimen|types|kinds|sorts|forms|varieties|instances|examples|specimens",
)


@rule("unit", "<determiner> <kinds> of a|an? <nominal> <whole_verb_phrase>")
def _kinds(determiner: Determiner, _: bool, nominal: Nominals, predicate: PredicateTree) -> Closed | None:
    """ "Some kinds of bird are pets". "An example of a bird is a hen" goes the other way."""
    is_clear = determiner not in ("a", "one", "only") and is_noun(predicate)
    return _about_classes(Quantified(determiner, nominal), predicate) if is_clear else None


@rule(
    "unit",
    "there is|are|exist|exists {some|no}? instance|instances|example|examples|cases|types|kinds of a|an? <nominal>",
)
def _instances(determiner: Determiner | None, nominal: Nominals) -> Closed | None:
    """ "There are instances of birds that swim"."""
    return _set(There(Quantified(determiner or "some", nominal))) if _is_described(nominal) else None


# In some cases

words("how_often", "in some|certain cases|instances ,? / in at least one case|instance ,? / sometimes ,?", "some")
words("how_often", "it is sometimes <true> that / it sometimes happens that", "some")
words("how_often", "there are|exist some|certain? cases|instances <in_which>", "some")
words("how_often", "there is|exists at least one case|instance <in_which>", "some")
words("how_often", "there is|are|exists|exist no case|instance|cases|instances|situation|circumstance <in_which>", "no")
words("how_often", "it is not always <true> that", "not all")
words("how_often", "it is always|invariably|universally|necessarily <true> that / in all cases|instances ,?", "each")
words("how_often", "in every case|instance ,? / without exception ,?", "each")


@rule("unit", "<how_often> <simple_clause>")
def _in_cases(determiner: Determiner, whole: ClauseTree) -> Closed | None:
    """ "In some cases, a bird is a pet" counts birds. With a verb or an adjective, it may count occasions."""
    match whole:
        case Clause(Quantified("a" | "", Nominal() as nominal), predicate) if is_noun(predicate):
            is_plain = set(markers(predicate)) <= {"not", "preferred"} and (
                whole.subject.determiner or nominal.number == "pl"
            )
            is_plain = (
                is_plain and not nominal.complements and (determiner == "some" or "not" not in markers(predicate))
            )
            return _about_classes(Quantified(determiner, nominal), predicate) if is_plain else None
    return None


# Birds are sometimes pets.
words("at_times", "sometimes / in some|certain cases|instances / , in some|certain cases|instances ,", "some")
words("at_times", "not always|invariably|universally / not in all cases|instances / not in every case", "not all")
words("at_times", "always|invariably|necessarily also?", "each")
words("at_times", "never", "no")
add(
    "unit",
    "<noun_part> is|are <at_times> <predicate>",
    lambda subject, determiner, predicate: _in_cases(determiner, Clause(subject, predicate)),
)


# What cannot be otherwise


def _is_kind(predicate: PredicateTree) -> bool:
    """Whether it names what a thing is. Who "cannot be a member" may just not be allowed to."""
    nouns = [said.head for said in cores(predicate) if isinstance(said, Nominal)]
    return is_noun(predicate) and not any(map(is_for_people, nouns)) and set(markers(predicate)) <= {"preferred"}


@rule("unit", "<quantified> <aside>? can also|ever|possibly|simultaneously? be also? <predicate>")
def _none_can_be(subject: Quantified, _: bool | None, predicate: PredicateTree) -> Closed | None:
    """ "No fish can be a bird"."""
    return _about_classes(subject, predicate) if subject.determiner == "no" and _is_kind(predicate) else None


@rule("unit", "<noun_part> <aside>? can not|never also|ever|possibly? be <predicate>")
def _cannot_be(subject: NounPhrase, _: bool | None, predicate: PredicateTree) -> Closed | None:
    """ "A fish cannot be a bird"."""
    if not isinstance(subject, Quantified) or not _is_kind(predicate) or not can_negate(predicate):
        return None
    is_plural = isinstance(subject.nominal, Nominal) and subject.nominal.number == "pl"
    if subject.determiner in ("a", "any", "every", "each") or (is_plural and not subject.determiner):
        return _about_classes(subject._replace(determiner="no"), predicate)
    return _about_classes(subject, Not(predicate)) if subject.determiner in ("some", "several") else None


words("must_be", "must <aside> be / must <stress> be / must <surely> be / is|are bound to be")


@rule("unit", "<quantified> <must_be> <predicate>")
def _must_also_be(subject: Quantified, _: bool, predicate: PredicateTree) -> Closed | None:
    """ "Every hen must also be a bird"."""
    is_general = subject.determiner in ("all", "every", "each", "any")
    return _about_classes(subject, predicate) if is_general and _is_kind(predicate) else None


@rule("unit", "<quantified> must be <predicate> / <quantified> has|have to be <predicate>")
def _must_be(subject: Quantified, predicate: PredicateTree) -> Closed | None:
    """ "Anything that is a hen must be a bird" is logic, where "every pet must be a cat" may be a house rule."""
    match subject.nominal:
        case Nominal("thing", _, (), (), (Clause(_, kind),)) if is_noun(kind):
            return _must_also_be(subject, True, predicate)
    return None


words("considered", "considered|deemed / regarded|recognized|recognised|described|known|viewed|counted as")


@rule("unit", "<quantified> is|are {not}? <all_firmly>? <considered> <predicate_part>")
def _considered(subject: Quantified, negation: str | None, *rest: PredicateTree) -> Closed | None:
    """ "Every hen is considered a bird" classifies. What is "considered a fake" or "a threat" need not be one."""
    kind = rest[-1]
    if not isinstance(kind, Nominal) or not is_classifying(kind) or subject.determiner in ("a", "one", "only"):
        return None
    return _about_classes(subject, Not(kind) if negation else kind)


@rule("fronted", "if|whenever <noun_part> is <predicate> <then> it <must_be> <predicate>")
def _if_must(subject: NounPhrase, first: PredicateTree, _: bool, __: bool, second: PredicateTree) -> Closed | None:
    """ "If something is a hen, it must also be a bird"."""
    return _if_is(subject, first, second) if _is_kind(second) else None


def _if_is(subject: NounPhrase, first: PredicateTree, second: PredicateTree) -> Closed | None:
    match subject:
        case Quantified("some" | "any" | "a", Nominal(head, "sg", (), (), ()) as carrier) if is_noun(first):
            is_carrier = head in CARRIERS or is_kind_of(head_word(first), head)
            those = Quantified("each", carrier._replace(relatives=(Clause(GAP, first),), words=()))
            return _about_classes(those, second) if is_carrier else None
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


@rule("unit", "all of? those <nominal:pl> <whole_verb_phrase:pl>")
def _all_those(nominal: Nominals, predicate: PredicateTree) -> Closed | None:
    """ "All those birds that swim are ducks"."""
    is_plain = _is_described(nominal) and is_noun(predicate) and "not" not in markers(predicate)
    return _about_classes(Quantified("each", nominal), predicate) if is_plain else None


@rule("unit", "there is|are|exists <part_of> the? <nominal>")
def _there_is_part(determiner: Determiner, nominal: Nominals) -> Closed | None:
    """ "There is a subset of birds that swim", "there is not one fish that sings"."""
    if not isinstance(nominal, Nominal) or not nominal.relatives or determiner in ("each", "every"):
        return None
    return _set(There(Quantified(determiner, nominal))) if nominal.number == "pl" or determiner == "no" else None


words("instances", "instance|instances|case|cases|example|examples")
# There is no instance of a fish being a bird.
add(
    "unit",
    "there is|are|exists|exist <some_overlap> <instances> of <noun_part> being <predicate>",
    lambda determiner, _, subject, predicate: _in_cases(determiner, Clause(subject, predicate)),
)
