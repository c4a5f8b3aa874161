"""What can follow "be": adjectives, passives, places, nouns and identities."""

from __future__ import annotations

from itertools import pairwise

from tollens.readers.english import lexicon
from tollens.readers.english.constituents import Built, Forms, Phrase
from tollens.readers.english.grammar.complements import (
    Complements,
    embedded,
    hides_infinitive,
    only_there,
    question,
    than,
    two_ways,
)
from tollens.readers.english.grammar.coordination import can_negate, coordinate
from tollens.readers.english.grammar.counting import count_list
from tollens.readers.english.grammar.exceptions import may_be_exception
from tollens.readers.english.grammar.nominals import first_nominal
from tollens.readers.english.grammar.noun_phrases import Descriptions, is_other_part_of_speech, members_of
from tollens.readers.english.grammar.sharing import with_trailing_shared
from tollens.readers.english.grammar.table import FAR_FETCHED, UNLIKELY, UNUSUAL, add, any_of, rule, words
from tollens.readers.english.grammar.verb_phrases import (
    after_aside,
    how_often,
    how_often_each,
    not_only,
    with_adverb,
    with_adverb_on_each,
)
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.words import analyses, commonest_use, is_known, may_take_object
from tollens.readers.english.tree import (
    GAP,
    ONE,
    PERSON,
    Apposed,
    Clause,
    ClauseTree,
    Complement,
    Definite,
    Elided,
    Identity,
    Junction,
    Marked,
    Modifier,
    Name,
    Nominal,
    Nominals,
    Not,
    NounPhrase,
    Only,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    core,
    determiner_of,
    is_unrestricted,
    markers,
    subtrees,
)


def _readings(junction: Junction[PredicateTree], _: Forms) -> list[Built[PredicateTree]]:
    """ "The car is sold or given away by Ann". In "is not a cat or a dog", "not" likelier covers both."""
    first, *later = junction.items
    if may_be_exception(junction) and isinstance(core(later[-1]), Identity | Nominal) and not markers(later[-1]):
        return []
    if _continues_object(junction) or any(map(_splits_prepositions, junction.items, later)):
        return []
    is_denied = isinstance(first, Not) and all(isinstance(one, Nominal) for one in (first.body, *later))
    stops_short = is_denied and junction.op == "or" and (not junction.comma or len(later) > 1)
    cost = UNLIKELY * _lists_objects(junction) or UNUSUAL * (stops_short or _ends_in_object(junction))
    return [Built(junction, cost), *(Built(one.value, one.cost + cost) for one in with_trailing_shared(junction))]


def _splits_prepositions(first: PredicateTree, second: PredicateTree) -> bool:
    """Whether "born on or after 1 May" is taken for "born on, or after 1 May"."""
    ending = [one for node in subtrees(first) if isinstance(node, Relation) for one in node.complements[-1:]]
    is_stranded = any(one.value is None and one.role in ("on", "at", "to", "in", "from", "with") for one in ending)
    return is_stranded and isinstance(second, Relation) and second.kind == "place"


def _lists_objects(junction: Junction[PredicateTree]) -> bool:
    """Whether the nouns are likelier more objects: "is getting rent, a grant or a pension"."""
    for said, following in pairwise(map(core, junction.items)):
        if not isinstance(said, Relation) or not isinstance(following, Nominal | Identity) or not said.complements:
            continue
        last = said.complements[-1].value
        is_owned = isinstance(following, Nominal) and any(one.role == "'s" for one in following.complements)
        is_bare = determiner_of(last) == "" and junction.comma and len(junction.items) > 2
        if said.kind == "verb" or is_bare or (is_owned and isinstance(last, Name | Definite | Junction)):
            return isinstance(last, Name | Definite | Quantified | Junction)
    return False


def _continues_object(junction: Junction[PredicateTree]) -> bool:
    """Whether the last item is one more object, as "the cook" is in "was taken by the maid or the cook"."""
    match junction.items:
        case (Relation("passive", _, (*_, Complement(value=Junction()))), Identity(), *_):
            return True
        case (Relation("passive", _, (*_, Complement("by", Junction()))), Nominal(complements=(Complement("'s"), *_))):
            return True
        case (Relation(complements=(*_, Complement(value=Definite() | Name() | Apposed()))), *_, Identity()):
            return True
        case (Nominal() as noun, *_, Identity(Name())) if not junction.comma:
            return _ends_in_name(noun)  # "a bridge that links Leeds and York"
    return False


def _ends_in_name(phrase: object) -> bool:
    match phrase:
        case Nominal(relatives=(*_, Clause(_, predicate))):
            return _ends_in_name(core(predicate))
        case Nominal(complements=(*_, last)) | Relation(complements=(*_, last)):
            return last.role != "'s" and isinstance(last.value, Name)
    return False


def _ends_in_object(junction: Junction[PredicateTree]) -> bool:
    """Whether the last noun is likelier one more object, as in "be paid to friends or relatives"."""
    match junction.items:
        case (*_, Relation(complements=(*_, Complement(value=Definite() | Quantified() as it))), Nominal(_, "pl")):
            return first_nominal(it.nominal).number == "pl" and not junction.comma
        case (*_, Relation(complements=(*_, Complement(role))), Relation("place", _, (Complement(again), *_))):
            return role == again and getattr(core(junction.items[-2]), "kind", "") != "place"
        case (*_, Relation(complements=(*_, Complement(value=Quantified("a")))), Nominal(_, "sg")):
            return junction.op == "or"
    return False


coordinate("predicate", "predicate_part", _readings)
# Ann is also tall. Ann is surely tall. Ann is never late or rude.
add("predicate_part", "<=aside> <predicate_part>", after_aside)
add("predicate_part", "<surely> <predicate_part>", lambda _, predicate: Marked("surely", predicate))
add("predicate_part", "{always|never|ever} <predicate_part>", how_often)
add("predicate", "{always|never|ever} <predicate>", how_often_each)
# Ann is not only tall but also rich. Ann is exactly one of the following: tall, rich or young.
add("predicate_part", "not only|just|merely <predicate> ,? but also? <predicate_part>", not_only)
add("predicate_part", "<list_range> of the? following|these|this : <predicate>", count_list)
# Ann is just tired. The door is only locked at night. Ann is sometimes late.
add("predicate_part", "just|simply|again <predicate_part>", lambda said: Marked("heightened", said), UNUSUAL)
add("predicate_part", "{only|sometimes} <predicate_part>", Marked, UNUSUAL)
# Death is not to be feared. The rash is due to the drug. Ann is there.
add("predicate_part", "to <=verb_phrase:base>", lambda it: Relation("place", "", (embedded("to", it),)), UNUSUAL)
words("predicate_part", "there", Elided("there"))
# The car is being sold.
add("predicate_part", "being <predicate_part>", lambda body: Marked("progressive", body))


@rule("predicate_part", "not <predicate>")
def _negated(predicate: PredicateTree) -> Built[PredicateTree] | None:
    """ "Ann is not tall". In "is not a vet and tall", the "not" hardly reaches over two sorts of predicate."""
    if not can_negate(predicate):
        return None
    if not isinstance(predicate, Junction) or predicate.marker:
        return Built(Not(predicate))
    is_uneven = predicate.op == "and" and len({isinstance(item, Nominal) for item in predicate.items}) > 1
    return None if predicate.op == "nor" else Built(Not(predicate), FAR_FETCHED * is_uneven)


@rule("predicate_part", "by no means <predicate_part> / anything but <bare_state> / far from <adjective_alone>")
def _firmly_denied(predicate: PredicateTree) -> PredicateTree:
    """ "Ann is by no means lazy", "Ann is far from rich"."""
    return Marked("preferred", Not(predicate))


# Not "far from home" or "far from land".
add("adjective_alone", "<adjective>", lambda word: _adjective(word) if commonest_use(word) == "adjective" else None)


@rule("predicate_part", "<adjective> {if|whether|when} <=simple_clause>")
def _unsure(word: str, opener: str, asked: Phrase[ClauseTree]) -> Relation | None:
    """ "Ann is unsure if Bo sings"."""
    return _adjective(word, (question(opener, asked),)) if word in Mark.ASKING else None


@rule("predicate_part", "<adjective> enough to <=verb_phrase:base>")
def _enough_to(word: str, action: Phrase[PredicateTree]) -> Relation:
    """ "Ann is old enough to vote"."""
    return _adjective(word, (Complement("adverb", "enough"), embedded("to", action)))


@rule("predicate", "<predicate_part> , not <predicate_part>")
def _corrected(affirmed: PredicateTree, denied: PredicateTree) -> PredicateTree:
    """ "Rex is a dog, not a cat"."""
    return Junction("and", (affirmed, Not(denied)), "but", comma=True)


@rule("predicate", "a|an <nominal> , <reduced>")
def _with_afterthought(nominal: Nominals, said: ClauseTree) -> PredicateTree | None:
    """ "Emma is a novel, written by Austen"."""
    if not isinstance(said, Clause) or getattr(core(said.predicate), "kind", "") != "passive":
        return None
    return Junction("and", (nominal, said.predicate), "but", comma=True)


@rule("predicate_part", "<=verb_part:ing>")
def _progressive(activity: Phrase[PredicateTree]) -> Built[PredicateTree]:
    """ "Ann is reading books". In "are living things", the word in -ing likelier describes the noun."""
    is_modifier = False
    match activity.tree:
        case Relation(complements=(Complement("", Quantified("", Nominal(head))), *_)):
            is_modifier = activity.words[0] in Mark.DESCRIBING or bool(lexicon.phrase(f"{activity.words[0]} {head}"))
    return Built(Marked("progressive", activity.tree), UNUSUAL * is_modifier)


# Adjectives, passives and places


def _costed(relation: Relation) -> Built[Relation]:
    return Built(relation, UNLIKELY * hides_infinitive(relation))


add("predicate_part", "<adjective> <adjuncts>?", lambda word, rest: _costed(_adjective(word, rest)))


def _adjective(word: str, complements: Complements | None = None) -> Relation:
    """ "Ann is afraid of dogs"."""
    return Relation("adjective", word, complements or ())


@rule("predicate_part", "{aware|unaware|sure|glad|sorry} that <=clause>")
def _with_clause(word: str, said: Phrase[ClauseTree]) -> Relation:
    """ "Ann is glad that Bo sings"."""
    return _adjective(word, (embedded("that", said),))


# The book is worth reading.
add("predicate_part", "worth <=verb_part:ing>", lambda it: _adjective("worth", (embedded("", it),)))
add("grade", "<adverb> / {very|too|quite|especially|particularly}")


@rule("predicate_part", "<grade> <predicate_part>")
def _graded(word: str, predicate: PredicateTree) -> PredicateTree | None:
    """ "Ann is very tall". The verb's own rule puts an adverb before a progressive."""
    if getattr(predicate, "kind", "") == "place" and commonest_use(word) == "adjective":
        return None  # "is free for members"
    return None if isinstance(predicate, Marked) and word.endswith("ly") else with_adverb(word, predicate)


# The form is fully signed and dated.
add("predicate", "<grade> <predicate>", with_adverb_on_each)
# Ann is upstairs. The lamp is on.
add(
    "predicate_part",
    any_of(Mark.PLACE.words | {"on", "off", "up", "down", "in", "out", "away", "over", "back"}),
    _adjective,
)
# Ann is taller. Ann is more careful.
add("comparison", "<comparative>")
add("comparison", "{more|less} <adjective> / {more|less} <verb:ing>", lambda degree, word: f"{degree} {word}")
add("predicate_part", "<comparison>", _adjective)


@rule("predicate_part", "<comparison> than <object>")
def _comparison(word: str, other: NounPhrase) -> Relation | None:
    """ "Ann is taller than Bo"."""
    return _adjective(word, (Complement("than", other),)) if than(word, other) else None


@rule("predicate_part", "as <adjective> as <object>")
def _as_much(word: str, other: NounPhrase) -> Relation | None:
    """ "Ann is as tall as Bo". "As well as" is a joiner."""
    return None if word == "well" else _adjective(f"as {word}", (Complement("as", other),))


# The bug is either in the parser or in the cache. Ann is afraid of dogs or of cats.
add(
    "predicate_part",
    "<adjective> {either}? <prepositional> {or|and} <prepositional>",
    lambda word, *ways: two_ways("adjective", word, None, *ways),
)


def _passive(lemma: str, rest: Complements | None) -> Built[Relation]:
    """A verb that takes no object is seldom passive, unless it strands a preposition: "is paid for"."""
    relation, cost, _ = _costed(Relation("passive", lemma, rest or ()))
    is_stranded = bool(rest) and relation.complements[0].value is None
    first = relation.complements[0].value if rest else None
    is_state = lemma in Mark.NAMING and isinstance(first, str) and commonest_use(first) == "adjective"  # "marked late"
    return Built(relation, cost + UNUSUAL * (is_state or (not may_take_object(lemma) and not is_stranded)))


# The car is sold by Ann. The car is sold by Ann or by Bo.
add("predicate_part", "<passive> <adjuncts>?", _passive)
add(
    "predicate_part",
    "<passive> {either}? <prepositional> {or|and} <prepositional>"
    " / <passive> {neither} <prepositional> {nor} <prepositional>",
    lambda lemma, *ways: two_ways("passive", lemma, None, *ways),
)


@rule("predicate_part", "<passive> <object> <adjuncts>?")
def _received(lemma: str, given: NounPhrase, rest: Complements | None) -> Relation | None:
    """ "Ann is given a key"."""
    return Relation("passive", lemma, (Complement("", given), *(rest or ()))) if lemma in Mark.TWO_OBJECTS else None


@rule("predicate_part", "<passive> <=predicate_part>")
def _called(lemma: str, state: Phrase[PredicateTree]) -> Relation | None:
    """ "The bridge is considered safe"."""
    is_place = isinstance(state.tree, Relation) and state.tree.kind == "place"
    return Relation("passive", lemma, (embedded("", state),)) if lemma in Mark.NAMING and not is_place else None


@rule("predicate_part", "<prepositional> <adjuncts>?")
def _place(phrase: Complement, rest: Complements | None) -> PredicateTree | None:
    """ "Ann is in Paris". To be without a key is not to have one."""
    if phrase.role == "among" or (rest and rest[0].role == "of"):
        return None
    if phrase.role == "without":
        return Not(Relation("verb", "have", (Complement("", phrase.value), *(rest or ()))))
    return Relation("place", "", (phrase, *(rest or ())))


# The pool is for members only.
add("predicate_part", "<prepositional> only", lambda phrase: (it := only_there(phrase)) and _place(it, None), UNUSUAL)


# Nouns

# Rex is a dog. A hen is a kind of bird. Rex is no cat.
add("predicate_part", "a|an <nominal:sg>")
words("kind_of", "a|an type|kind|sort|form|species|variety|instance|example of a|an? / types|kinds|sorts|forms of")
add("predicate_part", "<kind_of> <nominal>", lambda _, nominal: nominal)
add("predicate_part", "no <=nominal>", lambda noun: None if noun.words[0] == "longer" else Not(noun.tree))
# Ida is still a member.
add("predicate_part", "still|already|now|currently a|an <nominal:sg>")


@rule("predicate_part", "a|an <nominal:sg> other than <individual> / a|an <nominal:sg> distinct from <individual>")
def _another(nominal: Nominals, other: NounPhrase) -> PredicateTree:
    """ "Ida is a vet other than Joe"."""
    return Marked("preferred", Junction("and", (nominal, Not(Identity(other))), "both"))


@rule("predicate_part", "<nominal:pl>")
def _plural_noun(nominal: Nominals) -> Nominals | Built[Nominal] | None:
    """ "Hens are birds". A list with no modifiers is a list of predicates, and a letter is an adjective."""
    if isinstance(nominal, Junction):
        return nominal if all(item.modifiers for item in nominal.items) else None
    if nominal.modifiers and _is_likelier_verb(nominal.modifiers[0]):
        return Built(nominal, UNUSUAL)
    return nominal if is_known(nominal.head) or len(nominal.words[-1]) > 1 or nominal.modifiers else None


def _is_likelier_verb(first: Modifier) -> bool:
    """As in "are getting payments" and "are considered veterans"."""
    is_describing = first.text in Mark.DESCRIBING or bool(lexicon.lexeme(first.text, "adjective").senses)
    if first.kind == "passive":
        return first.lemma in Mark.NAMING and first.lemma not in Mark.RESULT
    return first.kind == "progressive" and not is_describing and first.lemma not in Mark.OBJECTLESS


@rule("predicate_part", "<nominal:sg>")
def _mass_noun(nominal: Nominals) -> Built[Nominal] | None:
    """ "Ice is water". It is costly where the word may be an adjective, a participle or a name."""
    if isinstance(nominal, Junction) or (nominal.relatives and not nominal.head.islower()):
        return None
    uses = analyses(nominal.head)
    is_adjective = not uses or any(one.lexeme.pos == "adjective" or one.form in ("ing", "participle") for one in uses)
    is_doubtful = nominal.modifiers[0].kind in ("progressive", "passive") if nominal.modifiers else is_adjective
    return Built(nominal, UNUSUAL * (is_doubtful or not nominal.head.islower() or is_other_part_of_speech(nominal)))


@rule("predicate_part", "one of <definite> / among <definite>")
def _member(group: Descriptions) -> Nominal | None:
    """ "The log is one of the files"."""
    if not isinstance(group, Definite) or group.nominal.number != "pl":
        return None
    return members_of(group)._replace(number="sg")


@rule("predicate_part", "the only? one who <whole_verb_phrase:sg>")
def _the_one(predicate: PredicateTree) -> Only[Nominal]:
    """ "Ann is the one who sings"."""
    return Only(PERSON._replace(relatives=(Clause(GAP, predicate),), words=()))


@rule("predicate_part", "the only <nominal:sg>")
def _the_only(nominal: Nominals) -> Only[Nominal] | None:
    """ "Ann is the only vet"."""
    return Only(nominal) if isinstance(nominal, Nominal) else None


@rule("predicate_part", "<noun_part>")
def _identity(phrase: NounPhrase) -> list[PredicateTree] | Built[Identity] | None:
    """ "Ann is the vet" is an identity, but "is Bo's friend" and "is someone who sings" only describe her."""
    match phrase:
        case Quantified("some" | "a", Nominal("person" | "thing") as nominal, False) if not is_unrestricted(nominal):
            return [nominal]
        case Quantified("each", Nominal("person" | "thing", "pl") as nominal):
            return [nominal]
        case Definite("the", Nominal(ONE.head, complements=(Complement("'s", owner),), implicit=True)):  # "is mine"
            return [Relation("verb", "belong", (Complement("to", owner),))]
        case Definite("the", Nominal(complements=(Complement("'s"), *_)) as nominal):
            return [nominal]
        case Definite("the", nominal) if nominal.head in Mark.ONE_OF_SEVERAL and nominal.complements:
            return [nominal, Identity(phrase)]
        case Definite(_, Nominal(_, "sg")) | Pronoun("me" | "you" | "him" | "her" | "itself" | "himself" | "herself"):
            return [Identity(phrase)]
        case Name((word,), False) if len(word) == 1 and word.isupper():
            return Built(Identity(phrase), FAR_FETCHED)  # "x is B" names a class
        case Name((word,), False) if word[1:] and any(one.lexeme.pos == "adjective" for one in analyses(word)):
            return Built(Identity(phrase), UNLIKELY)  # "is French"
        case Name():
            return [Identity(phrase)]
    return None


# The status is `open`.
add("predicate_part", "<code>", lambda code: Identity(Name((code,))))


@rule("predicate_part", "the same person|thing|individual? as <noun_part> / identical to|with <noun_part>")
def _same_as(phrase: NounPhrase) -> Identity | None:
    """ "Ann is the same person as the vet"."""
    return Identity(phrase) if isinstance(phrase, Name | Definite | Pronoun) else None


# The car is Ann's.
add("predicate_part", "<name> 's", lambda owner: Relation("verb", "belong", (Complement("to", owner),)), UNUSUAL)
