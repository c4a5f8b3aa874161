"""Verbs with their complements, auxiliaries, negation and adverbs. Each category comes once for each verb form."""

from functools import partial

from tollens.readers.english import lexicon
from tollens.readers.english.chart import Phrase, Unusual
from tollens.readers.english.grammar.coordination import coordinate, mark, negate
from tollens.readers.english.grammar.nominals import attach
from tollens.readers.english.grammar.table import NUMBERS, add, any_of, rule, words
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import MODALS, PARTICLES, PREPOSITIONS
from tollens.readers.english.phrasing import PLAIN_NEGATION
from tollens.readers.english.tagging import has_trait, may_take_object
from tollens.readers.english.tree import (
    Amount,
    Complement,
    Definite,
    Embedded,
    Identity,
    Junction,
    Marked,
    Name,
    Nominal,
    Not,
    Pronoun,
    Quantified,
    Relation,
    Tree,
    core,
    markers,
)

Complements = tuple[Complement, ...]

add("preposition", any_of(PREPOSITIONS - {"like", "past", "between"} | {"without"}))
add("preposition", "{like|past}", cost=1)
for _compound in ("out of", "next to", "in front of", "on top of", "inside of", "outside of", "away from"):
    words("preposition", _compound, _compound)

add("prepositional", "<preposition> <object>", Complement)
add("prepositional", "of <owner> 's", lambda owner: Complement("of", owner))
add("adjunct", "<prepositional>")
add("adjunct", any_of(PREPOSITIONS | PARTICLES), Complement)
add("adjunct", "<degree>? <adverb>", lambda degree, word: Complement("adverb", f"{degree} {word}" if degree else word))
add(
    "adjunct",
    "{home|here|today|tomorrow|yesterday|tonight|now|outside|inside}",
    lambda word: Complement("adverb", word),
)
add("adjunct", "{often|frequently|occasionally}", lambda word: Complement("adverb", word))
add("adjunct", "<comparative> than <object>", lambda word, other: than(word, other))


def than(comparative: str, other: Tree) -> Complement | None:
    """ "Better than nothing" does not say that there is nothing it is better than."""
    is_idiom = isinstance(other, Quantified) and other.determiner == "no"
    return None if is_idiom else Complement(f"{comparative} than", other)


@rule("adjunct", "{every|each|this|next|last|all} <noun>")
def _time(determiner: str, noun: Nominal) -> Complement | None:
    return Complement("adverb", f"{determiner} {noun.head}") if is_time(noun) and noun.number == "sg" else None


def is_time(nominal: Tree) -> bool:
    return isinstance(nominal, Nominal) and has_trait(nominal.head, "noun", Trait.TIME)


def embedded(role: str, phrase: Phrase) -> Complement:
    return Complement(role, Embedded(phrase.words, phrase.tree))


@rule("adjuncts", "<adjunct> <adjuncts>?")
def _adjuncts(first: Complement, rest: Complements | None) -> Complements | None:
    if rest and first.value is None and first.role not in PARTICLES and rest[0].value is None:
        return None
    # Only a word's first complement can start with "of": any later one belongs to a noun.
    return None if rest and rest[0].role == "of" and rest[0].value is not None else (first, *(rest or ()))


add("adjuncts", "to <=verb_phrase_base>", lambda phrase: (embedded("to", phrase),))
add("adjuncts", "{before|after} <=simple_clause>", lambda role, phrase: (embedded(role, phrase),))
add("adjuncts", "not to <=verb_phrase_base>", lambda phrase: (embedded("not to", phrase),))
add("adjuncts", "<preposition> <=verb_part_ing>", lambda role, phrase: (embedded(role, phrase),))

add("complements", "<adjuncts>")


@rule("complements", "<object> <adjuncts>?")
def _direct_object(phrase: Tree, rest: Complements | None) -> Complements | None:
    is_adverbial = isinstance(phrase, Quantified | Definite) and phrase.determiner in ("every", "each", "this", "all")
    if is_adverbial and is_time(phrase.nominal):
        return None
    first, *later = rest or (None,)
    if first and first.value is None and first.role in PARTICLES:
        return (Complement(first.role, phrase), *filter(None, later))  # "turns it on" is "turns on it"
    if first and first.role == "of" and first.value is not None and not isinstance(phrase, Name | Pronoun):
        return None
    return (Complement("", phrase), *(rest or ()))


add("complements", "{out|away|back} <object> <adjuncts>?", lambda role, it, rest: (Complement(role, it), *(rest or ())))


def _verb(lemma: str, complements: Complements | None) -> Tree:
    complements = complements or ()
    relation = Relation("verb", lemma, complements)
    has_object = any(not complement.role for complement in complements)
    if lemma == "do" and not has_object:
        return None  # "Tom does too" leaves out its verb
    if lemma == "have" and complements and complements[0].role == "adverb":
        return None
    if lemma in Mark.TWO_OBJECTS and has_object and not any(complement.role == "to" for complement in complements):
        # In "gave the atlas to Bo", it is no atlas to Bo.
        given = getattr(complements[0].value, "nominal", None)
        if isinstance(given, Nominal) and any(complement.role == "to" for complement in given.complements):
            return Unusual(relation)
    return Unusual(relation) if has_object and not may_take_object(lemma) else relation


def _two_objects(lemma: str, receiver: Tree, given: Tree, rest: Complements | None) -> Tree:
    is_bare = isinstance(given, Quantified) and not given.determiner
    if lemma not in Mark.TWO_OBJECTS or isinstance(receiver, Amount):
        return None
    relation = Relation("verb", lemma, (Complement("", given), Complement("to", receiver), *(rest or ())))
    # "Sells the school books" and "gives Mary Ellen" likelier have one object.
    is_split = (is_bare and not isinstance(receiver, Name | Pronoun)) or isinstance(given, Name)
    return Unusual(relation) if is_split or (isinstance(receiver, Quantified) and not receiver.determiner) else relation


def two_ways(
    kind: str, lemma: str, it: Tree, either: str | None, first: Complement, op: str, second: Complement
) -> Tree:
    """ "Came through the garden or through the cellar"."""
    if (either and op == "and") or (it is not None and not isinstance(it, Name | Definite | Pronoun)):
        return None
    given = () if it is None else (Complement("", it),)
    return Junction(
        op, tuple(Relation(kind, lemma, (*given, way)) for way in (first, second)), either or "both" * (op == "and")
    )


def _linked(lemma: str, state: Phrase) -> Tree:
    relation = core(state.tree)
    is_state = isinstance(relation, Relation) and relation.kind in ("adjective", "passive")
    if (
        lemma not in Mark.LINKING
        or not is_state
        or isinstance(state.tree, Not | Marked)
        or relation.word in PARTICLES | Mark.PLACE.words
    ):
        return None
    return Relation("verb", lemma, (embedded("", state),))


def _reported(lemma: str, clause: Phrase) -> Tree:
    return (
        Relation("verb", lemma, (embedded("that", clause),))
        if lemma in Mark.ATTITUDE.words | Mark.FACTIVE.words
        else None
    )


def _has_complements(predicate: Tree) -> bool:
    return isinstance(predicate, Relation) and bool(predicate.complements)


def _helped(lemma: str, action: Phrase) -> Tree:
    """ "Helps cut costs" is "helps to cut costs"."""
    return (
        Relation("verb", lemma, (embedded("to", action),))
        if lemma == "help" and _has_complements(action.tree)
        else None
    )


def _caused(lemma: str, doer: Tree, action: Phrase) -> Tree:
    """ "Saw Ann sign the form"."""
    is_doer = isinstance(doer, Name | Pronoun) or (isinstance(doer, Definite) and _has_complements(action.tree))
    return (
        Relation("verb", lemma, (Complement("", doer), embedded("", action)))
        if lemma in Mark.BARE_INFINITIVE and is_doer
        else None
    )


def _gerund(lemma: str, activity: Phrase) -> Tree:
    if lemma in Mark.PHASE:
        return Marked("preferred", Relation("verb", lemma, (embedded("", activity),)))
    if lemma not in Mark.GERUND or (len(activity.words) == 1 and lexicon.lexeme(activity.words[0], "noun").senses):
        return None
    return Relation("verb", lemma, (embedded("", activity),))


for _form in ("third", "base", "past", "participle", "ing"):
    add(f"action_{_form}", f"<{_form}> <complements>?", _verb)
    add(f"action_{_form}", f"<{_form}> <object> <object> <adjuncts>?", _two_objects)
    add(f"action_{_form}", f"<{_form}> <=predicate_part>", _linked)
    add(f"action_{_form}", f"<{_form}> that <=clause>", _reported)
    add(
        f"action_{_form}",
        f"<{_form}> <object>? {{either}}? <prepositional> {{or|and}} <prepositional>",
        partial(two_ways, "verb"),
    )
    add(f"action_{_form}", f"<{_form}> <=action_base>", _helped)
    add(f"action_{_form}", f"<{_form}> <object> <=action_base>", _caused)
    add(f"action_{_form}", f"<{_form}> <=simple_clause>", _reported, cost=1)
    add(f"action_{_form}", f"<{_form}> <=verb_part_ing>", _gerund)


def marked(marker: str, body: Tree) -> Tree:
    return Marked(marker, body) if marker and body is not None else body


def after_auxiliary(marker: str, negation: str | None, body: Tree) -> Tree:
    """ "Did not go", "cannot go", "must not go"."""
    if not negation:
        return marked(marker, body)
    if marker not in PLAIN_NEGATION:
        return Marked(f"{marker} not", body)
    return negate(body) and Not(marked(marker, body))


def perfect(marker: str, negation: str | None, body: Tree) -> Tree:
    return after_auxiliary(marker, negation, Marked("perfect", body))


def copula(number: str, marker: str, predicate: Tree) -> Tree:
    """ "Are Zorgs" names a class, and "is James" an individual."""
    first = core(predicate)
    if number == "pl" and isinstance(first, Identity) and isinstance(first.other, Name):
        return Unusual(marked(marker, predicate))
    last = predicate.items[-1] if isinstance(predicate, Junction) and number == "sg" else None
    if isinstance(last, Nominal) and last[1:5] == ("pl", (), (), ()) and lexicon.lexeme(last.head, "verb").senses:
        return None  # "is purple and limps"
    parts = map(core, predicate.items) if isinstance(predicate, Junction) else (first,)
    is_negated_list = isinstance(predicate, Not) and isinstance(predicate.body, Junction)
    parts = map(core, predicate.body.items) if is_negated_list else parts
    if number == "sg" and any(isinstance(part, Nominal) and part.number == "pl" for part in parts):
        return Unusual(marked(marker, predicate))
    return marked(marker, predicate)


def _either_object(predicate: Tree) -> Tree:
    """ "Either takes the bus or the train"."""
    if isinstance(predicate, Marked) and predicate.marker == "past":
        return marked("past", _either_object(predicate.body))
    last = predicate.complements[-1] if isinstance(predicate, Relation) and predicate.complements else None
    choice = last and mark("either", last.value)
    return (
        predicate._replace(complements=(*predicate.complements[:-1], last._replace(value=choice)))
        if last and choice
        else None
    )


def _no_longer(predicate: Tree) -> Junction:
    return Junction("and", (Not(predicate), Marked("past", predicate)), "both")


def how_often(adverb: str, predicate: Tree) -> Tree:
    """To be always or never a mammal is to be one or not."""
    if not isinstance(core(predicate), Nominal):
        predicate = Marked("always" if adverb == "always" else "ever", predicate)
    return negate(predicate) if adverb == "never" else predicate


def _of_true_verbs(form: str, junction: Junction) -> Tree:
    """In "is loaded and monitored", it is not the subject that monitored."""
    first, last = core(junction.items[0]), junction.items[-1]
    if isinstance(first, Relation) and first.complements and isinstance(last, Relation) and not last.complements:
        as_noun, as_verb = (lexicon.lexeme(last.word, pos).frequency for pos in ("noun", "verb"))
        if as_noun > 3 * as_verb + 3:
            return Unusual(junction)  # nor does whoever "likes cats or dogs" dog anyone
    if isinstance(first, Relation) and first.kind == "verb" and "progressive" not in markers(junction.items[0]):
        return junction
    for item in junction.items[1:]:
        is_bare = form != "sg" and isinstance(item, Relation) and item[:3:2] == ("verb", ())
        if is_bare and lexicon.lexeme(item.word, "adjective").senses:
            return Unusual(junction)  # nor do those that "are wugs and dull" dull anything
        verb = item.body if isinstance(item, Marked) and item.marker == "past" else None
        if isinstance(verb, Relation) and verb.kind == "verb" and all(one.role for one in verb.complements):
            entry = lexicon.lexeme(verb.word, "verb")
            if entry.spellings("past")[0] in entry.spellings("participle") and may_take_object(verb.word):
                return Unusual(junction)
    return junction


words("surely", "necessarily|certainly|definitely|surely|clearly|obviously|undoubtedly")
add("modal", any_of(MODALS | {"will"}))
for _category, _present, _past in (
    ("be_sg", "is", "was"),
    ("be_pl", "are|am", "were"),
    ("do_sg", "does", "did"),
    ("do_pl", "do", "did"),
    ("have_sg", "has", "had"),
    ("have_pl", "have", "had"),
):
    words(_category, _present, "")
    words(_category, _past, "past")
add("be_sg", "'s", lambda: "", cost=1)

for _number, _present in zip(NUMBERS, ("third", "base"), strict=True):
    _part = f"verb_part_{_number}"
    add(_part, f"<action_{_present}>")
    add(_part, "<action_past>", lambda action: Marked("past", action))
    add(_part, f"no longer <action_{_present}>", _no_longer)
    add(_part, "need not <verb_phrase_base>", lambda action: Marked("preferred", Marked("need not", action)))
    add(_part, f"<do_{_number}> {{not}}? <verb_phrase_base> / <modal> {{not}}? <verb_phrase_base>", after_auxiliary)
    add(_part, f"<have_{_number}> {{not}}? <verb_phrase_participle>", perfect)
    add(
        _part,
        f"<be_{_number}> no longer <predicate_part>",
        lambda marker, body: None if marker else Marked("preferred", _no_longer(body)),
    )
    add(_part, f"<be_{_number}> <predicate>", lambda marker, body, number=_number: copula(number, marker, body))
    add(
        _part,
        f"<be_{_number}> either <predicate_part> ,? or <verb_part_{_number}>",
        lambda marker, first, second: Junction("or", (marked(marker, first), second), "either"),
    )
    add(
        _part,
        f"<be_{_number}> neither <predicate_part> ,? nor <verb_part_{_number}>",
        lambda marker, first, second: Junction("nor", (marked(marker, first), second), "neither"),
    )
    add(_part, f"either <verb_part_{_number}>", lambda predicate: _either_object(predicate), cost=1)
    add(
        _part,
        f"not only <verb_part_{_number}> ,? but also? <verb_part_{_number}>",
        lambda *items: Junction("and", items, "both"),
    )
add("verb_part_base", "<action_base> / be <predicate>")
add("verb_part_base", "have <verb_phrase_participle>", lambda body: Marked("perfect", body))
add("verb_part_participle", "<action_participle> / been <predicate>")
add("verb_part_ing", "<action_ing>")

for _form in (*NUMBERS, "base", "participle", "ing"):
    _part = f"verb_part_{_form}"
    coordinate(f"verb_phrase_{_form}", _part, partial(_of_true_verbs, _form))
    add(_part, f"<aside> <{_part}>", lambda _, predicate: predicate)
    add(_part, f"<surely> <{_part}>", lambda _, predicate: Marked("surely", predicate))
    add(_part, f"{{always|never|ever}} <{_part}>", how_often)
    add(_part, f"<adverb> <{_part}>", lambda word, predicate: _before_verb(word, predicate))


def _before_verb(adverb: str, predicate: Tree) -> Tree:
    """In "whoever sings loudly is happy", "loudly" does not go with "is"."""
    said, whole = core(predicate), with_adverb(adverb, predicate)
    is_copula = isinstance(said, Relation) and said.kind != "verb"
    return Unusual(whole) if whole and is_copula else whole


def with_adverb(word: str, predicate: Tree) -> Tree:
    return None if isinstance(predicate, Not) else attach(Complement("adverb", word), predicate)
