"""A verb with its objects, prepositional phrases, adverbs and infinitives. Such an action has the form of its verb."""

from __future__ import annotations

from functools import partial
from typing import Final, TypeAlias

from tollens.readers.english import lexicon
from tollens.readers.english.attachment import has_object, needs_object
from tollens.readers.english.constituents import FORM, Built, Phrase
from tollens.readers.english.dates import MONTHS
from tollens.readers.english.grammar.roles import verb_forms
from tollens.readers.english.grammar.sharing import says_when
from tollens.readers.english.grammar.table import UNLIKELY, UNUSUAL, add, any_of, rule, words
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import AUXILIARY_VERBS, PARTICLES, PREPOSITIONS
from tollens.readers.english.lexicon.ties import ties_of
from tollens.readers.english.lexicon.words import forms_of, has_trait, may_take_object
from tollens.readers.english.modality import is_periphrasis
from tollens.readers.english.nouns import is_kind_of
from tollens.readers.english.tree import (
    Amount,
    Clause,
    ClauseTree,
    Complement,
    Definite,
    Embedded,
    Gap,
    Junction,
    Marked,
    Name,
    Nominal,
    Not,
    NounPhrase,
    Operator,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    RelationKind,
    core,
    cores,
    leaves,
    limited,
    subtrees,
)

Complements: TypeAlias = tuple[Complement, ...]

_WITNESSING: Final = ("see", "hear", "catch", "find", "spot", "observe", "film", "photograph", "record")
_SET_PHRASES: Final = (
    (Complement("as"), Complement("adverb", "well")),
    (Complement("adverb", "right"), Complement("adverb", "now")),
)
_LEAVING: Final = ("have", "get", "keep", "leave", "make", "want", "need")
"""The light verbs that take an object and then the state that it is in."""

# Ann sits in the hall. Ann sings like Bo. Ann sits next to Bo.
add("preposition", any_of(PREPOSITIONS - {"like", "past", "between"} | {"without"}))
add("preposition", "{like|past}", cost=UNUSUAL)
for _compound in (
    "out of",
    "next to",
    "in front of",
    "on top of",
    "inside of",
    "outside of",
    "away from",
    "prior to",
    "because of",
    "on behalf of",
    "ahead of",
):
    words("preposition", _compound, _compound)
add("prepositional", "<preposition> <object>", Complement)
add("preposition", "{until|since|despite}", cost=UNUSUAL)
add("adjunct", "<prepositional>")


words("adjunct", "right now / at the moment|minute|mo / at present / atm|rn", Complement("adverb", "now"))
add("adjunct", "{there}", partial(Complement, "adverb"), UNUSUAL)
words("adjunct", "by now", Complement("adverb", "already"))
# The match was stopped due to rain.
add("adjunct", "due|owing to <object> / as a result of <object>", partial(Complement, "because of"))
# Ann chose tea rather than coffee. Ann could act otherwise.
add("adjunct", "instead of <object> / rather than <object>", partial(Complement, "instead of"))
add("adjunct", "{otherwise}", partial(Complement, "adverb"), UNLIKELY)


@rule("prepositional", "between <=noun_phrase>", UNUSUAL)
def _between(ends: Phrase[NounPhrase]) -> Complement | None:
    """ "The contract between Ann and Bo". It holds of neither alone, so its words stay together."""
    is_several = isinstance(ends.tree, Junction) or verb_forms(ends.tree) == FORM["pl"]
    is_several = is_several or (isinstance(ends.tree, Definite) and ends.tree.nominal.number == "pl")
    is_fixed = all(
        not isinstance(node, Pronoun | Amount | Clause) and getattr(node, "determiner", "") in ("", "the")
        for node in subtrees(ends.tree)
    )
    if not is_several or not is_fixed or getattr(ends.tree, "op", "and") != "and":
        return None
    return Complement("between", Quantified("", Nominal(" ".join(ends.words), words=ends.words)))


@rule("adjunct", "only <prepositional>")
@rule("adjunct", "<prepositional> only", UNUSUAL)
def only_there(phrase: Complement) -> Complement | None:
    """ "Ann ships only to Peru", "Ann ships to Peru only"."""
    only = limited(phrase.value)
    return None if only is None else Complement(phrase.role, only)


# Ann gives up. Ann sings very loudly. Ann sings here.
add("adjunct", any_of(PREPOSITIONS | PARTICLES), Complement)
add("adjunct", "<degree>? <adverb>", lambda degree, word: Complement("adverb", f"{degree} {word}" if degree else word))
add("adjunct", "{home|here|today|tomorrow|yesterday|tonight|now|outside|inside}", partial(Complement, "adverb"))
add("adjunct", "{often|frequently|occasionally|again|apart|aside}", partial(Complement, "adverb"))


@rule("adjunct", "<comparative> than <object>")
def than(comparative: str, other: NounPhrase) -> Complement | None:
    """ "Ann runs faster than Bo". In "better than nothing", "nothing" is no quantifier."""
    is_idiom = isinstance(other, Quantified) and other.determiner == "no"
    return None if is_idiom else Complement(f"{comparative} than", other)


@rule("adjunct", "{every|each|this|that|next|last|all|yesterday|tomorrow} <noun:sg>")
def _time(determiner: str, noun: Nominal) -> Complement | None:
    """ "Ann sings every day"."""
    is_time = has_trait(noun.head, "noun", Trait.TIME) or (noun.head == "time" and determiner in ("each", "every"))
    return Complement("adverb", f"{determiner} {noun.head}") if is_time else None


@rule("adjunct", "{this|that|next|last} <noun:sg>", UNLIKELY)
def _spell(determiner: str, noun: Nominal) -> Complement | None:
    """ "The build broke this sprint"."""
    return Complement("adverb", f"{determiner} {noun.head}") if is_kind_of(noun.head, "event") else None


# Ann left last Friday.
add("adjunct", "{every|this|next|last} <proper>", lambda determiner, day: _time(determiner, Nominal(day.word)))


def embedded(role: str, phrase: Phrase[ClauseTree | PredicateTree]) -> Complement:
    return Complement(role, Embedded(phrase.words, phrase.tree))


def _is_up_to(phrase: Complement) -> bool:
    """In "up to $50", "up" is no particle."""
    noun = phrase.value.nominal.head if isinstance(phrase.value, Definite) else ""
    is_limit = noun in ("end", "limit", "maximum") or has_trait(noun, "noun", Trait.TIME)
    return phrase.role == "to" and (is_limit or isinstance(phrase.value, Amount))


@rule("adjuncts", "<adjunct> <adjuncts>?")
def _adjuncts(first: Complement, rest: Complements | None) -> Complements | Built[Complements] | None:
    """ "Ann sings loudly in the hall". An "of" after the first belongs to a noun."""
    if not rest:
        return (first,)
    if (first, rest[0]) in _SET_PHRASES or (first == Complement("up") and _is_up_to(rest[0])):
        return None
    if first.value is None and first.role not in PARTICLES and not rest[0].role:
        return None  # an amount after "for" is its object
    if rest[0].value is None:
        return None if first.value is None and first.role not in PARTICLES else (first, *rest)
    return None if rest[0].role == "of" else Built((first, *rest), UNUSUAL * _skips_verb(first.value, rest))


# Ann wants to sing. Ann decides not to sing. Ann leaves without paying.
add("adjuncts", "to <=verb_phrase:base>", lambda phrase: (embedded("to", phrase),))
add("adjuncts", "not to <=verb_phrase:base>", lambda phrase: (embedded("not to", phrase),))
add("adjuncts", "<preposition> <=verb_part:ing>", lambda role, phrase: (embedded(role, phrase),))
# The sap runs when cut. Ann wears gloves while cooking.
add("adjuncts", "{when|while|once} <=participial>", lambda role, phrase: (embedded(role, phrase),), UNUSUAL)
add("participial", "<verb_part:ing> / <bare_state>")
add("participial", "<passive> <adjuncts>", lambda lemma, rest: Relation("passive", lemma, rest))
add("complements", "<adjuncts>")
# Ann takes out the bin.
add("complements", "{out|away|back} <object> <adjuncts>?", lambda role, it, rest: (Complement(role, it), *(rest or ())))


@rule("adjuncts", "{before|after|while} <=simple_clause>")
def _timed(role: str, event: Phrase[ClauseTree]) -> Built[Complements]:
    """ "Ann eats before Bo sings". In "entries sent after 1 May will lapse", the date is no subject."""
    subject = getattr(event.tree, "subject", None)
    is_date = isinstance(subject, Name | Amount) and not MONTHS.isdisjoint(subject.words)
    return Built((embedded(role, event),), UNLIKELY * is_date)


def _ends_in_verb(phrase: object) -> bool:
    """Whether a relative clause ends it, with a verb that has nothing after it yet: "guests who book"."""
    match phrase:
        case Quantified(nominal=Nominal(relatives=(*_, Clause(Gap(), predicate)))):
            said = cores(predicate)[-1]
            return isinstance(said, Relation) and said.kind == "verb" and not said.complements
    return False


def _skips_verb(before: object, rest: Complements | None) -> bool:
    """In "is free for guests who book directly", the adverb likelier goes with "book"."""
    return bool(rest and rest[0].role == "adverb" and not says_when(rest[0]) and _ends_in_verb(before))


@rule("complements", "<object> <adjuncts>?")
def _direct_object(phrase: NounPhrase, rest: Complements | None) -> Built[Complements] | None:
    """ "Ann reads the file at home". "Turns it on" is "turns on it", and "every day" is seldom an object."""
    cost = UNUSUAL * _skips_verb(phrase, rest)
    match phrase:
        case Quantified("every" | "each" | "all", Nominal(head)) | Definite("this", Nominal(head)):
            cost += UNLIKELY * has_trait(head, "noun", Trait.TIME)
    if rest and rest[0].value is None and rest[0].role in PARTICLES:
        return Built((Complement(rest[0].role, phrase), *rest[1:]), cost)
    if rest and rest[0].role == "of" and rest[0].value is not None and not isinstance(phrase, Name | Pronoun):
        return None
    return Built((Complement("", phrase), *(rest or ())), cost)


@rule("action*", "<verb*> <complements>?")
def _verb(lemma: str, complements: Complements | None) -> Built[Relation]:
    """ "Ann reads the file". An object is costly after a verb that takes none."""
    relation = Relation("verb", lemma, complements or ())
    if not has_object(relation):
        return Built(relation, UNLIKELY * hides_infinitive(relation) or UNUSUAL * _hides_noun(relation))
    is_unusual = not may_take_object(lemma) or _hides_receiver(relation) or _hides_participle(relation)
    is_unusual = is_unusual or _splits_set_phrase(relation)
    return Built(relation, UNUSUAL * is_unusual)


def _hides_noun(relation: Relation) -> bool:
    """Whether "rebuilding of homes" is taken for a verb, though that verb has no "of"."""
    verb, has_of = relation.word, [one.role for one in relation.complements[:1]] == ["of"]
    return has_of and needs_object(verb) and verb not in Mark.ATTITUDE and not ties_of(f"{verb} of")


def hides_infinitive(relation: Relation) -> bool:
    """Whether "needs to queue" is taken to be about a queue."""
    match relation.complements:
        case (Complement("to", Quantified("", Nominal(words=(first, *_)))), *_):
            takes_verb = is_periphrasis(relation) or relation.word in Mark.PERMITTING
            return takes_verb and bool(lexicon.lexeme(first, "verb").senses)
    return False


def _splits_set_phrase(relation: Relation) -> bool:
    """Whether "takes place in the hall" is taken to be about a place in the hall."""
    match relation.complements[0].value:
        case Quantified("", Nominal(head, "sg", (), (Complement(role), *_))):
            return role != "of" and bool(ties_of(f"{relation.word} {head}"))
    return False


def _hides_participle(relation: Relation) -> bool:
    """Whether "have had muddy boots" is taken to be about had boots."""
    match relation:
        case Relation(_, "have", (Complement("", Quantified("", Nominal(modifiers=(first, *_)))), *_)):
            return first.kind == "passive" and first.lemma not in Mark.RESULT
        case Relation(_, "have", (Complement("", Quantified("", Nominal(head, "sg"))), *_)):
            return "participle" in forms_of(head, "verb")  # "had run"
    return False


def _hides_receiver(relation: Relation) -> bool:
    """Whether "gave the atlas to Bo" is taken to be about an atlas to Bo."""
    taken = {one.role for one in relation.complements}
    match relation.complements[0].value:
        case Definite(nominal=Nominal() as it) | Quantified(nominal=Nominal() as it) | Amount(nominal=Nominal() as it):
            return any(_is_party(relation.word, one) for one in it.complements if one.role not in taken)
    return False


def _is_party(verb: str, phrase: Complement) -> bool:
    is_someone = isinstance(phrase.value, Name) and not has_trait(phrase.value.words[-1], "noun", Trait.PLACE)
    is_source = phrase.role == "from" and verb in Mark.WITH_SOURCE and is_someone
    return is_source or (phrase.role == "to" and verb in Mark.TWO_OBJECTS)


@rule("action*", "<verb*> <object> <object> <adjuncts>?")
def _two_objects(
    lemma: str, receiver: NounPhrase, given: NounPhrase, rest: Complements | None
) -> Built[Relation] | None:
    """ "Ann gives Bo the key". "Sells the school books" and "gives Mary Ellen" likelier have one object."""
    if lemma not in Mark.TWO_OBJECTS or isinstance(receiver, Amount):
        return None
    relation = Relation("verb", lemma, (Complement("", given), Complement("to", receiver), *(rest or ())))
    last, first = leaves(receiver)[-1], leaves(given)[0]
    is_label = isinstance(last, Name) and isinstance(first, Amount) and first.words[0].isdigit() and not first.nominal
    is_kind = (
        isinstance(receiver, Name)
        and _is_bare(given)
        and (receiver.words[-1].isupper() or receiver.words[-1] in MONTHS)
    )
    is_split = (
        is_label or is_kind or isinstance(given, Name) or (_is_bare(given) and not isinstance(receiver, Name | Pronoun))
    )
    is_time = (
        isinstance(given, Definite) and given.determiner != "the" and has_trait(given.nominal.head, "noun", Trait.TIME)
    )
    return Built(relation, UNUSUAL * (is_split or is_time or _is_bare(receiver)))


def _is_bare(phrase: NounPhrase) -> bool:
    return isinstance(phrase, Quantified) and not phrase.determiner


def two_ways(
    kind: RelationKind,
    lemma: str,
    it: NounPhrase | None,
    either: str | None,
    first: Complement,
    op: Operator,
    second: Complement,
) -> Junction[Relation] | None:
    """ "Ann came through the garden or through the cellar"."""
    if (either and op == "and") or (it is not None and not isinstance(it, Name | Definite | Pronoun)):
        return None
    given = () if it is None else (Complement("", it),)
    ways = tuple(Relation(kind, lemma, (*given, way)) for way in (first, second))
    return Junction(op, ways, "neither" if op == "nor" else "either" if either else "both" if op == "and" else "")


add("action*", "<verb*> <object>? {either}? <prepositional> {or|and} <prepositional>", partial(two_ways, "verb"))
# Ann cancels online or by phone.
add("way", "<adverb>", partial(Complement, "adverb"))
add("action*", "<verb*> <object>? {either}? <way> {or|and} <prepositional>", partial(two_ways, "verb"))
add("action*", "<verb*> <object>? {either}? <prepositional> {or|and} <way>", partial(two_ways, "verb"))
add("action*", "<verb*> <object>? {either}? <way> {or|and} <way>", partial(two_ways, "verb"))
add("action*", "<verb*> <object>? {neither} <prepositional> {nor} <prepositional>", partial(two_ways, "verb"))


@rule("action*", "<verb*> <=predicate_part>")
def _linked(lemma: str, state: Phrase[PredicateTree]) -> Relation | None:
    """ "Ann stays calm"."""
    if lemma not in Mark.LINKING or isinstance(state.tree, Not | Marked):
        return None
    said = core(state.tree)
    if not isinstance(said, Relation) or said.kind not in ("adjective", "passive"):
        return None
    return (
        None if said.word in PARTICLES or said.word in Mark.PLACE else Relation("verb", lemma, (embedded("", state),))
    )


@rule("action*", "<verb*> <object> <=predicate_part>", UNUSUAL)
def _with_result(lemma: str, it: NounPhrase, state: Phrase[PredicateTree]) -> Relation | None:
    """ "Ann keeps the door locked", "the account has alerts turned on"."""
    said = state.tree
    if not isinstance(said, Relation) or said.kind not in ("adjective", "passive") or said.word in PARTICLES:
        return None
    takes_state = lemma in Mark.NAMING or lemma in _LEAVING
    return Relation("verb", lemma, (Complement("", it), embedded("", state))) if takes_state else None


@rule("action*", "<verb*> <object>? <=bare_state> <adjuncts>?", UNUSUAL)
def _in_a_state(
    lemma: str, it: NounPhrase | None, state: Phrase[PredicateTree], rest: Complements | None
) -> Built[Relation] | None:
    """ "The parcel arrived damaged", "Ann signed it blind"."""
    if lemma in AUXILIARY_VERBS or (lemma in Mark.LINKING and it is None and not rest):
        return None
    complements = (*([Complement("", it)] if it else []), embedded("", state), *(rest or ()))
    return Built(Relation("verb", lemma, complements), UNUSUAL * (it is not None))


add("bare_state", "<adjective>", lambda word: Relation("adjective", word))
add("bare_state", "<passive>", lambda lemma: Relation("passive", lemma))
# The sofa was returned undamaged.
add(
    "predicate_part",
    "<passive> <=bare_state> <adjuncts>?",
    lambda lemma, state, rest: Relation("passive", lemma, (embedded("", state), *(rest or ()))),
    UNLIKELY,
)
# Tom was caught cheating.
add(
    "predicate_part",
    "<passive> <=verb_part:ing>",
    lambda lemma, deed: Relation("passive", lemma, (embedded("", deed),)) if lemma in _WITNESSING else None,
)
# Ann told Bo that Cy sings. Ann knows whether Bo sings.
add(
    "action*",
    "<verb*> <object> that <=clause>",
    lambda lemma, it, said: Relation("verb", lemma, (Complement("", it), embedded("that", said))),
    UNLIKELY,
)
add(
    "action*",
    "<verb*> {whether|why|how|where} <=simple_clause>",
    lambda lemma, word, asked: Relation("verb", lemma, (embedded(word, asked),)),
    UNLIKELY,
)


@rule("action*", "<verb*> {out}? {if|when} <=simple_clause>")
def _asking(lemma: str, particle: str | None, word: str, asked: Phrase[ClauseTree]) -> Relation | None:
    """ "Ann asks if Bo sings". The parse with a condition stands beside this one."""
    before = (Complement(particle),) if particle else ()
    return Relation("verb", lemma, (*before, question(word, asked))) if lemma in Mark.ASKING else None


@rule("action*", "<verb*> <object> {if|when} <=simple_clause>")
def _asking_someone(lemma: str, hearer: NounPhrase, word: str, asked: Phrase[ClauseTree]) -> Relation | None:
    """ "Ann tells Bo when the shop opens"."""
    has_hearer = lemma in Mark.ASKING and (lemma in Mark.TWO_OBJECTS or lemma == "ask")
    return Relation("verb", lemma, (Complement("", hearer), question(word, asked))) if has_hearer else None


def question(word: str, asked: Phrase[ClauseTree]) -> Complement:
    return embedded("whether" if word == "if" else word, asked)


@rule("action*", "<verb*> that <=clause>")
@rule("action*", "<verb*> <=clause>", UNUSUAL)
def _reported(lemma: str, clause: Phrase[ClauseTree]) -> Relation | None:
    """ "Ann believes that Bo sings"."""
    takes_clause = lemma in Mark.ATTITUDE or lemma in Mark.FACTIVE
    is_quoted = clause.words[0] == '"'  # its "I" and "here" are not the writer's
    return Relation("verb", lemma, (embedded("that", clause),)) if takes_clause and not is_quoted else None


def _has_complements(predicate: PredicateTree) -> bool:
    return isinstance(predicate, Relation) and bool(predicate.complements)


@rule("action*", "<verb*> <=action:base>")
def _without_to(lemma: str, action: Phrase[PredicateTree]) -> Built[Relation] | None:
    """ "Helps cut costs" is "helps to cut costs". A single word after the verb is likelier a noun."""
    if lemma not in Mark.OPTIONAL_TO:
        return None
    return Built(Relation("verb", lemma, (embedded("to", action),)), UNLIKELY * (not _has_complements(action.tree)))


@rule("action*", "<verb*> <object> <=action:base>")
def _caused(lemma: str, doer: NounPhrase, action: Phrase[PredicateTree]) -> Built[Relation] | None:
    """ "Bo saw Ann sign the form". "Saw the road sign" is likelier about a sign."""
    if lemma not in Mark.BARE_INFINITIVE:
        return None
    is_plain = isinstance(doer, Name | Pronoun) or (isinstance(doer, Definite) and _has_complements(action.tree))
    return Built(Relation("verb", lemma, (Complement("", doer), embedded("", action))), UNLIKELY * (not is_plain))


@rule("action*", "<verb*> <=verb_part:ing>")
def _gerund(lemma: str, activity: Phrase[PredicateTree]) -> PredicateTree | None:
    """ "Ann enjoys reading books". In "likes swimming", the noun already says it."""
    relation = Relation("verb", lemma, (embedded("", activity),))
    if lemma in Mark.PHASE:
        return Marked("preferred", relation)
    is_noun = len(activity.words) == 1 and lexicon.lexeme(activity.words[0], "noun").senses
    return relation if lemma in Mark.GERUND and not is_noun else None
