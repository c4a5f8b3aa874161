"""What can follow "be": adjectives, passives, places, nouns and identities."""

from tollens.readers.english import lexicon
from tollens.readers.english.chart import Phrase, Unusual
from tollens.readers.english.grammar.coordination import coordinate, negate
from tollens.readers.english.grammar.counting import count_list
from tollens.readers.english.grammar.noun_phrases import is_other_part_of_speech, members_of, number_of
from tollens.readers.english.grammar.table import add, any_of, rule, words
from tollens.readers.english.grammar.verb_phrases import Complements, embedded, how_often, than, two_ways, with_adverb
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import PREPOSITIONS
from tollens.readers.english.tagging import analyses, is_known
from tollens.readers.english.tree import (
    GAP,
    PERSON,
    Amount,
    Clause,
    Complement,
    Definite,
    Identity,
    Junction,
    Marked,
    Name,
    Nominal,
    Not,
    Only,
    Pronoun,
    Quantified,
    Relation,
    Tree,
)


def _under_one_not(junction: Junction) -> Tree:
    """ "Is not a cat or a dog" denies both."""
    first, *later = junction.items
    is_denied = (
        junction.op == "or" and isinstance(first, Not) and all(isinstance(one, Nominal) for one in (first.body, *later))
    )
    return Unusual(junction) if is_denied and (not junction.comma or len(later) > 1) else junction


coordinate("predicate", "predicate_part", _under_one_not)
add("predicate_part", "not <predicate>", lambda predicate: _negated(predicate))
add("predicate_part", "<aside> <predicate_part>", lambda _, predicate: predicate)
add("predicate_part", "<surely> <predicate_part>", lambda _, predicate: Marked("surely", predicate))
add("predicate_part", "{always|never|ever} <predicate_part>", how_often)
add("predicate_part", "not only <predicate> ,? but also? <predicate_part>", lambda *two: Junction("and", two, "both"))
add(
    "predicate", "<predicate_part> , not <predicate_part>", lambda yes, no: Junction("and", (yes, Not(no)), "but", True)
)


@rule("predicate", "a|an <nominal> , <passive> <adjuncts>")
def _with_afterthought(nominal: Tree, lemma: str, complements: Complements) -> Junction:
    """ "Is a novel, written by Ann"."""
    return Junction("and", (nominal, Marked("reduced", Relation("passive", lemma, complements))), "but", True)


add("predicate_part", "being <predicate_part>", lambda body: Marked("progressive", body))


@rule("predicate_part", "<=verb_part_ing>")
def _progressive(activity: Phrase) -> Tree:
    """Those that "are living things" are not living any things."""
    match activity.tree:
        case Relation(_, verb, (Complement("", Quantified("", Nominal(head))), *_)):
            if verb == "live" or lexicon.phrase(f"{activity.words[0]} {head}"):
                return Unusual(Marked("progressive", activity.tree))
    return Marked("progressive", activity.tree)


def _negated(predicate: Tree) -> Tree:
    return (
        None
        if isinstance(predicate, Junction) and predicate.op == "nor" and not predicate.marker
        else negate(predicate)
    )


@rule("predicate_part", "<list_range> of the? following|these|this : <predicate>")
def _counted_predicates(bounds: tuple[int, int | None], listed: Tree) -> Tree:
    return count_list(bounds, listed)


# Adjectives, passives and places


@rule("predicate_part", "<adjective> <adjuncts>?")
def _adjective(word: str, complements: Complements | None) -> Relation:
    return Relation("adjective", word, complements or ())


add(
    "predicate_part",
    "{aware|unaware|sure|glad|sorry} that <=clause>",
    lambda word, said: _adjective(word, (embedded("that", said),)),
)


@rule("predicate_part", "<adverb> <predicate_part> / {very|too|quite|especially|particularly} <predicate_part>")
def _graded(word: str, predicate: Tree) -> Tree:
    # The verb's own rule puts an adverb before a progressive.
    return None if isinstance(predicate, Marked) and word.endswith("ly") else with_adverb(word, predicate)


add(
    "predicate_part",
    any_of(Mark.PLACE.words | {"on", "off", "up", "down", "in", "out", "away", "over", "back"}),
    lambda word: _adjective(word, None),
)
add("comparison", "<comparative>")
add("comparison", "{more|less} <adjective> / {more|less} <ing>", lambda degree, word: f"{degree} {word}")
add("predicate_part", "<comparison>", lambda word: _adjective(word, None))


@rule("predicate_part", "<comparison> than <object>")
def _comparison(word: str, other: Tree) -> Relation | None:
    complement = than(word, other)
    return complement and _adjective(word, (complement._replace(role="than"),))


add(
    "predicate_part",
    "as <adjective> as <object>",
    lambda word, it: None if word == "well" else _adjective(f"as {word}", (Complement("as", it),)),
)
add("predicate_part", "<passive> <adjuncts>?", lambda lemma, rest: Relation("passive", lemma, rest or ()))


add(
    "predicate_part",
    "<passive> {either}? <prepositional> {or|and} <prepositional>",
    lambda lemma, *ways: two_ways("passive", lemma, None, *ways),
)


@rule("predicate_part", "<passive> <object> <adjuncts>?")
def _received(lemma: str, given: Tree, rest: Complements | None) -> Relation | None:
    return Relation("passive", lemma, (Complement("", given), *(rest or ()))) if lemma in Mark.TWO_OBJECTS else None


@rule("predicate_part", "<passive> <=predicate_part>")
def _called(lemma: str, state: Phrase) -> Relation | None:
    is_place = isinstance(state.tree, Relation) and state.tree.kind == "place"
    return Relation("passive", lemma, (embedded("", state),)) if lemma in Mark.NAMING and not is_place else None


@rule("predicate_part", "<prepositional> <adjuncts>?")
def _place(phrase: Complement, rest: Complements | None) -> Tree:
    if phrase.role == "among" or (rest and rest[0].role == "of"):
        return None
    if phrase.role == "without":
        return Not(Relation("verb", "have", (Complement("", phrase.value), *(rest or ()))))
    return Relation("place", "", (phrase, *(rest or ())))


@rule("predicate_part", "<amount> {old|long|tall|high|wide|deep}?")
def _measure(amount: Amount, dimension: str | None) -> Tree:
    if amount.words[0] == "one" or (amount.words[0] in PREPOSITIONS and not dimension):
        return None
    return Relation("place", "", (Complement("", Amount(amount.words + ((dimension,) if dimension else ()))),))


# Nouns

words("kind_of", "a|an type|kind|sort|form|species|variety|instance|example of a|an? / types|kinds|sorts|forms of")
add("predicate_part", "<kind_of> <nominal>", lambda _, nominal: nominal)
add("predicate_part", "no <nominal>", Not)


@rule("predicate_part", "a|an <nominal>")
def _one_such(nominal: Tree) -> Tree:
    return nominal if number_of(nominal) == "sg" else None


@rule("predicate_part", "<nominal>")
def _bare_noun(nominal: Tree) -> Tree:
    if not isinstance(nominal, Nominal):
        first = nominal.items[0]
        return nominal if first.number == "pl" and all(item.modifiers for item in nominal.items) else None
    if nominal.number == "pl":
        return nominal if is_known(nominal.head) or len(nominal.words[-1]) > 1 or nominal.modifiers else None
    is_adjective_too = not analyses(nominal.head) or any(
        entry.pos == "adjective" or form in ("ing", "participle") for entry, form in analyses(nominal.head)
    )
    starts_as_verb = bool(nominal.modifiers) and nominal.modifiers[0].kind in ("progressive", "passive")
    is_doubtful = (is_adjective_too and not nominal.modifiers) or starts_as_verb or not nominal.head.islower()
    return Unusual(nominal) if is_doubtful or is_other_part_of_speech(nominal) else nominal


@rule("predicate_part", "one of <definite> / among <definite>")
def _member(group: Tree) -> Nominal | None:
    is_class = isinstance(group, Definite) and group.nominal.number == "pl"
    return members_of(group)._replace(number="sg") if is_class else None


@rule("predicate_part", "the only? one who <verb_phrase_sg>")
def _the_one(predicate: Tree) -> Only:
    return Only(PERSON._replace(relatives=(Clause(GAP, predicate),), words=()))


@rule("predicate_part", "the only <nominal>")
def _the_only(nominal: Tree) -> Only | None:
    return Only(nominal) if isinstance(nominal, Nominal) and nominal.number == "sg" else None


@rule("predicate_part", "<noun_part>")
def _identity(phrase: Tree) -> Tree:
    match phrase:
        case Quantified("some" | "a", Nominal("person" | "thing") as nominal, False) if nominal[2:5] != ((), (), ()):
            return nominal
        case Quantified("each", Nominal("person" | "thing", "pl") as nominal):
            return nominal
        case Definite("the", nominal) if nominal.complements and nominal.complements[0].role == "'s":
            return nominal
        case Definite("the", nominal) if nominal.head in Mark.ONE_OF_SEVERAL and nominal.complements:
            return [nominal, Identity(phrase)]
        case Definite(_, Nominal(_, "sg")) | Pronoun("me" | "you" | "him" | "her" | "itself" | "himself" | "herself"):
            return Identity(phrase)
        case Name((word,), False) if len(word) == 1:
            return Identity(phrase) if word.islower() else None
        case Name((word,), False) if any(entry.pos == "adjective" for entry, _ in analyses(word)):
            return None
        case Name():
            return Identity(phrase)
    return None


@rule("predicate_part", "the same person|thing|individual? as <noun_part> / identical to|with <noun_part>")
def _same_as(phrase: Tree) -> Identity | None:
    return Identity(phrase) if isinstance(phrase, Name | Definite | Pronoun) else None


@rule("predicate_part", "<owner> 's", cost=1)
def _belonging(owner: Tree) -> Tree:
    return Relation("verb", "belong", (Complement("to", owner),))
