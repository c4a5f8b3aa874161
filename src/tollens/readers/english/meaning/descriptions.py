"""Noun phrases that stand for one individual: names, "the ...", possessives and words for stuff."""

from __future__ import annotations  # or those of an inner function are built at each call

from functools import lru_cache

from tollens.logic.formula import TOP, Formula, Quantifier, Term, Variable, exists, forall
from tollens.logic.records import NamedTuple
from tollens.readers.english import lexicon
from tollens.readers.english.choices import outcomes
from tollens.readers.english.discourse import Referent, Sense
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import LOCATIVE_PREPOSITIONS
from tollens.readers.english.lexicon.words import has_trait, is_known
from tollens.readers.english.meaning.context import Attempt, Body, Context, Dead, Unreadable, for_phrase, quantify
from tollens.readers.english.meaning.formulas import both, equal, for_all, free_variables, implies, renamed, substitute
from tollens.readers.english.meaning.licences import holds_of_each_member, is_privative
from tollens.readers.english.meaning.nominals import is_one_word, of_one_word, restriction
from tollens.readers.english.meaning.scope import raise_from
from tollens.readers.english.nouns import gender_of, is_for_people, is_kind_of, may_be_person
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.rules.shapes import owner_of
from tollens.readers.english.symbols import OWN, Individual
from tollens.readers.english.tagging import LETTER, is_numeral
from tollens.readers.english.tokens import TITLES
from tollens.readers.english.tree import (
    GAP,
    THING,
    Counting,
    Definite,
    Junction,
    Name,
    Nominal,
    NounPhrase,
    Pronoun,
    Resolved,
    Words,
    cores,
    determiner_of,
    head_word,
    is_unrestricted,
)

_WHERE = LOCATIVE_PREPOSITIONS - {"from", "near", "behind", "beside", "on", "at"}
"""After these, a name is likelier a place than a person."""
_QUANTIFIED = ("some", "every", "none")
_UNCOUNTED = ("luggage", "baggage", "equipment", "property", "merchandise", "furniture", "damage", "mail", "software")


@for_phrase(Name)
def _name(phrase: Name, context: Context, body: Body) -> Formula:
    attempt, words = context.attempt, phrase.words
    if len(words) == 1 and words[0] in attempt.letters:
        return body(attempt.letters[words[0]])
    is_title = phrase.article and len(words) == 1 and words[0] in attempt.known.in_names  # "the Colonel"
    if is_title and (named := _named_as(Definite("the", Nominal(words[0].lower())), context)):
        attempt.referents.append(Referent(named, "description", [words[0].lower()], "sg", context.role))
        return body(named)
    if (whole := _full_name(words, context)) != words:
        attempt.assume(f"{' '.join(words)} is {' '.join(whole)}")
        words = whole
    shown = _shown_by(words, phrase.article)
    individual, known = shown.individual, attempt.known
    if shown.is_amount:
        attempt.note_amount(shown.text)
    if shown.numbered:
        is_one = attempt.symbols.atom(Predicate("noun", shown.numbered), OWN)
        individual = individual._replace(description=TOP if shown.has_gender else is_one)
    term = attempt.symbols.constant(shown.key, individual)
    if shown.kind_word and term not in (alike := known.in_names.get(shown.kind_word, frozenset())):
        known.in_names[shown.kind_word] = alike | {term}
    if shown.is_thing or (context.role in _WHERE and not shown.has_gender):
        known.things.add(term)
    number = "any" if phrase.article and shown.text.endswith("s") else "sg"
    nouns = [*words, *known.nouns.get(term, ())]
    attempt.referents.append(Referent(term, "name", nouns, number, context.role, shown.text))
    return body(term)


class _Shown(NamedTuple):
    """What the words of a name show, wherever it stands."""

    text: str
    key: str
    individual: Individual
    is_amount: bool
    numbered: str
    """The noun of "room 101", which is a room."""
    kind_word: str
    has_gender: bool
    is_thing: bool


@lru_cache(maxsize=5_000)
def _shown_by(words: Words, has_article: bool) -> _Shown:
    text, first = " ".join(words), words[0].lower()
    kind = "pronoun" if text in Mark.TIME else "name"
    is_numbered = len(words) == 2 and (words[1].isdigit() or len(words[1]) == 1)
    is_label = len(words) > 1 and (words[0].islower() or words[-1][0].isdigit() or len(words[-1]) == 1)
    is_label = is_label and words[0].rstrip(".") not in TITLES and not may_be_person(first)
    return _Shown(
        text,
        text if LETTER.fullmatch(text) else text.lower().replace(".", ""),
        Individual(kind, f"the {text}" if has_article else text),
        is_numeral(text) or (len(words) > 1 and any(map(is_numeral, words)) and any(map(_is_time, words))),
        first if is_numbered and lexicon.lexeme(first, "noun").frequency else "",
        _kind_word(words, has_article),
        bool(gender_of(list(words))),
        has_article or kind != "name" or is_numeral(text) or is_label or _is_place(text),
    )


def _full_name(words: Words, context: Context) -> Words:
    """ "Lee" and "Dr. Lee" are the one Ann Lee of the text. A name that differs in its title is another's."""
    names = context.attempt.usage.names
    if not names:
        return words
    titles, own = _titles_apart(words)
    if not own or not all(word.istitle() and word[1:] for word in own) or has_trait(own[-1], "noun", Trait.PLACE):
        return words
    longer = []
    holders = [names[word] for word in own if word in names]  # the full name has each of the words
    for name in min(holders, key=len) if holders else frozenset().union(*names.values()):
        their_titles, theirs = _titles_apart(name)
        is_person = bool(their_titles or gender_of(list(theirs[:1]))) or not is_known(theirs[-1].lower())
        is_part = own in (theirs[: len(own)], theirs[-len(own) :]) and _is_of_one(theirs)
        is_fuller = titles in ((), their_titles) or (len(theirs) > len(own) and not their_titles)
        if name != words and is_part and is_person and is_fuller:
            longer.append(name)
    most = max(longer, key=len, default=words)
    return most if all(set(name) <= set(most) for name in longer) else words


def _is_of_one(name: Words) -> bool:
    return {"and", "&", "of", "the", "for", "on"}.isdisjoint(name) and name[-1][0].isupper()


def _titles_apart(name: Words) -> tuple[Words, Words]:
    count = 0
    while count < len(name) - 1 and (name[count].rstrip(".") in TITLES or is_for_people(name[count].lower())):
        if not name[count].endswith(".") and name[count] not in TITLES and _is_given(name[count]):
            break
        count += 1
    return name[:count], name[count:]


def _is_given(word: str) -> bool:
    return (
        bool(gender_of([word])) and not gender_of([word.lower()]) and not lexicon.lexeme(word.lower(), "noun").frequency
    )


def _is_time(word: str) -> bool:
    return has_trait(word, "noun", Trait.TIME)


def _is_place(name: str) -> bool:
    """Or a time, or a language."""
    if lexicon.lexeme(name, "adjective").senses:
        return True
    return has_trait(name, "noun", Trait.PLACE + Trait.TIME) and not has_trait(name, "noun", Trait.SOMETIMES_PERSON)


@for_phrase(Definite)
def _definite(phrase: Definite, context: Context, body: Body) -> Formula:
    usage = context.attempt.usage
    meant = usage.meant.get(phrase) if usage.meant else None
    if meant and not _variables(context.attempt) and phrase not in usage.generic:
        context.attempt.assume(f'"the {" ".join(phrase.nominal.words)}" is the one that the text has at hand')
        phrase = meant
    determiner, nominal = phrase.determiner, phrase.nominal
    raised = raise_from(nominal, _is_quantified_owner) if nominal.complements else None
    if raised and raised.role in ("'s", "of"):
        # "The owner of a dog pays" may be about any dog.
        is_open = context.role == "subject" and context.stance != "condition" and determiner_of(raised.phrase) == "a"
        is_general = is_open and not context.attempt.either("a particular owner", phrase, context.predicate)
        rest, inner = raised.rest, context._replace(role="owner", force="every" if is_general else "")
        return quantify(raised.phrase, inner, lambda owner: describe(determiner, rest(owner), context, body))
    antecedent = _antecedent(phrase, context) if _may_go_back(nominal.head, context.attempt) else None
    return describe(determiner, nominal, context, body) if antecedent is None else body(antecedent)


def _variables(attempt: Attempt) -> list[Referent]:
    return [one for one in attempt.referents if isinstance(one.term, Variable) and not one.is_closed]


def _may_go_back(noun: str, attempt: Attempt) -> bool:
    """False where all that has been mentioned is names and descriptions, none of which could be shortened to it."""
    known = attempt.known
    if known.indefinites or known.in_names or noun in known.described:
        return True
    return bool([one for one in attempt.referents if one.force in _QUANTIFIED or isinstance(one.term, Variable)])


def _is_quantified_owner(phrase: NounPhrase) -> bool:
    is_choice = isinstance(phrase, Junction) and phrase.op != "and"
    return is_choice or isinstance(phrase, Counting) or bool(determiner_of(phrase))


def _antecedent(phrase: Definite, context: Context) -> Term | None:
    """What "the order" stands for after "an order". None if it brings in an individual of its own."""
    attempt, nominal = context.attempt, phrase.nominal
    is_possessed = len(nominal.complements) == 1 and type(owner_of(nominal)) is Pronoun
    if nominal.relatives or (nominal.complements and not is_possessed) or context.role == "among":
        return None
    wanted = {modifier.text for modifier in nominal.modifiers}

    def is_it(referent: Referent) -> bool:
        is_alike = nominal.head in referent.nouns and wanted <= set(referent.text.split())
        return is_alike and referent.force in _QUANTIFIED and referent.number != "or"

    variables = _variables(attempt)
    found: list[tuple[int | None, Referent] | None] = [(None, one) for one in variables if is_it(one)]
    if is_possessed:
        found = [one for one in found if one and one[1].role != "subject"]
    elif not found:
        unclear = [one for one in attempt.referents if one.force != "every" and is_it(one)]
        is_stuff = unclear and (has_trait(nominal.head, "noun", Trait.STUFF) or nominal.head in _UNCOUNTED)
        if unclear and any(one.term or not is_stuff for one in unclear) and context.stance != "stated":
            raise Unreadable(" ".join(nominal.words), 'It is unclear which one is meant. Start with "For every ... x".')
        others = [one for one in variables if one.term != context.subject or context.role == "subject"]
        others = [one for one in others if one.term != context.described or context.gap == one.term]
        related = [one for one in others if not wanted and _is_wider(nominal.head, one, phrase.determiner)]
        found = [*((None, one) for one in related), None] if related else []
    if not found and not is_possessed and nominal.number == "sg":

        def introduced(sense: Sense) -> list[Referent]:
            singular = (one for one in sense.referents if one.number != "pl")
            return [one for one in singular if one.reachable and one.force == "some" and is_it(one)]

        earlier = attempt.look_back_for(nominal.head, introduced)
        number, referents = next((pair for pair in earlier if pair[1]), (0, []))
        found = [(number, one) for one in referents]
        if not found and (term := _shortened(phrase, context) or _named_as(phrase, context)):
            attempt.referents.append(Referent(term, "description", [nominal.head], "sg", context.role, phrase=phrase))
            return term
        found = found or _of_a_narrower_kind(nominal, context)
    chosen = attempt.pick(found) if found else None
    if chosen is None:
        return None
    from tollens.readers.english.meaning.pronouns import refer_to

    return refer_to(*chosen, context)


def _of_a_narrower_kind(nominal: Nominal, context: Context) -> list[tuple[int | None, Referent] | None]:
    """After "a harpsichord", "the instrument" may be that one, or another."""

    def narrower(sense: Sense) -> list[Referent]:
        introduced = (one for one in sense.referents if one.reachable and (one.force, one.number) == ("some", "sg"))
        return [one for one in introduced if is_kind_of(one.nouns[0], nominal.head)]

    if not context.attempt.known.indefinites or nominal.modifiers:
        return []
    is_new = not context.attempt.symbols.heads.get(nominal.head)
    number, referents = next(context.attempt.look_back(narrower), (0, [])) if is_new else (0, [])
    return [*((number, one) for one in referents), None] if referents else []


def _shortened(phrase: Definite, context: Context) -> str | None:
    """The one earlier "Ann's car" or "red car" that "the car" is short for."""
    attempt, nominal = context.attempt, phrase.nominal
    if phrase.determiner == "that" or phrase in attempt.usage.generic or nominal.head not in attempt.known.described:
        return None

    individuals, known = attempt.symbols.individuals, attempt.known
    sure = known.descriptions.get(nominal.head, ())
    if len(sure) > 1:
        return None
    # Looking back ties this sentence to the choices of the others, so it is put off until it can make a difference.
    unsure = (
        name for one in known.open_descriptions.get(nominal.head, ()) for names in outcomes(one) for name in names
    )
    if not any(_is_short_for(phrase, individuals[name].text) for name in sure or unsure):
        return None
    names: set[str] = set()
    for name in attempt.described_by(nominal.head):
        names.add(name)
        if len(names) > 1:
            return None
    if not names or not _is_short_for(phrase, text := individuals[name := names.pop()].text):
        return None
    attempt.assume(f'"{phrase.determiner} {" ".join(nominal.words)}" is {text}')
    return name


def _is_short_for(phrase: Definite, text: str) -> bool:
    nominal = phrase.nominal
    short = f"{phrase.determiner} {' '.join(nominal.words)}"
    if text == short or not {word.lower() for word in nominal.words} <= set(text.lower().split()):
        return False
    if phrase.determiner == "this" and not text.startswith("the "):
        return False
    dropped = set(text.lower().split()) - set(short.lower().split())
    is_ranked = bool(nominal.modifiers) or nominal.head.endswith("st")
    # The second oldest car is not the oldest car.
    return not (is_ranked and any(word in Mark.RANK or word in ("most", "least", "next") for word in dropped))


def _named_as(phrase: Definite, context: Context) -> str | None:
    """The one earlier "Keth River" or "Lake Orrin" that "the river" or "the lake" is short for."""
    attempt, noun = context.attempt, phrase.nominal.head
    if phrase.nominal.modifiers or noun.title() not in attempt.known.in_names:
        return None
    names = attempt.known.in_names[noun.title()]
    is_other = attempt.symbols.texts.get(f"the {noun}")
    is_beside_it = context.subject in names  # "the Keth River joins the river"
    if len(names) != 1 or is_other or is_beside_it or phrase in attempt.usage.generic:
        return None
    (name,) = names
    attempt.assume(f'"{phrase.determiner} {noun}" is {attempt.symbols.individuals[name].text}')
    return name


def _kind_word(words: Words, has_article: bool) -> str:
    """The word of a name that says what is named. In "Ann Baker" there is none."""
    if len(words) < 2 or not all(word[0].isupper() or word == "of" for word in words):
        return ""
    if "of" in words:
        return words[words.index("of") - 1]
    first, last = words[0].lower(), words[-1].lower()
    if first in Mark.NAME_FIRST or (is_for_people(first) and not _is_given(words[0]) and not has_article):
        return words[0]
    return words[-1] if has_article or last in Mark.NAME_LAST else ""


def _is_wider(noun: str, referent: Referent, determiner: str) -> bool:
    """Whether "the animal" could go back to "a dog"."""
    if determiner != "the" and referent.nouns[0] in ("person", "thing"):
        return may_be_person(noun) if referent.nouns[0] == "person" else determiner == "that"
    if noun in ("person", "individual", "thing", "item", "object"):
        return (noun in ("person", "individual")) == may_be_person(referent.nouns[0])
    return _includes(noun, referent.nouns[0])


@lru_cache(maxsize=5_000)
def _includes(noun: str, other: str) -> bool:
    wider, own = (lexicon.lexeme(one, "noun").senses[:1] for one in (noun, other))
    return bool(wider and own) and (wider == own or wider[0] in lexicon.ancestors(own[0]))


def describe(
    determiner: str, nominal: Nominal, context: Context, body: Body, written: Nominal | None = None
) -> Formula:
    """A constant, unless which individual it is varies with a variable."""
    attempt = context.attempt
    variable, written = attempt.variable(), written or nominal
    referent = Referent(variable, "some", [nominal.head], nominal.number, context.role, " ".join(nominal.words))
    referent.phrase, referent.is_bare = Definite("the", written), not determiner
    referent.governor = head_word(context.predicate) if context.predicate and not determiner else ""
    owners: list[Term] = []
    if is_one_word(nominal):
        attempt.referents.append(referent)
        return body(_constant(determiner, nominal, of_one_word(nominal, attempt, OWN), referent, owners, context))
    if context.role == "" and _is_dated_thing(nominal):
        raise Dead
    if (
        nominal.complements
        and nominal.complements[0].role == "'s"
        and type(nominal.complements[0].value) is not Resolved
    ):
        raised = raise_from(nominal, lambda _: True)
        if raised and not isinstance(raised.phrase, Junction):
            rest = raised.rest
            inner = context._replace(role="owner", force="")
            return quantify(raised.phrase, inner, lambda it: describe(determiner, rest(it), context, body, nominal))
    elif (
        nominal.complements
        and nominal.complements[0].role == "'s"
        and isinstance(owner := nominal.complements[0].value, Resolved)
    ):
        owners = [owner.term]
    neutral = context._replace(past=False, downward=False)
    start = len(attempt.referents)
    said = attempt.closed(lambda: restriction(nominal, neutral, variable))
    is_varying = bool(free_variables(said) - {variable})
    if is_varying:
        attempt.known.dependent.add(nominal.head)
        if attempt.is_conclusion:
            others = sorted(free_variables(said) - {variable})
            attempt.presupposed.append(renamed(for_all(others, exists(variable, said))))
    attempt.referents.insert(start, referent)
    is_the_one = bool(owners) and nominal.number == "sg" and nominal.head in attempt.usage.setting.belongings
    if is_varying or (nominal.complements and nominal.head in attempt.usage.dependent and not is_the_one):
        holder = next((one for one in attempt.referents if owners and one.term == owners[0]), None)
        is_shared_out = holder.number == "pl" if holder else any(one.value == GAP for one in nominal.complements)
        is_shared_out &= not modal_of(context.mood)  # who must stow their bags must stow each
        is_taken_up = context.stance == "condition" and "they" in attempt.pronouns  # "if your bags are lost, they ..."
        is_one_body = nominal.head in nominal.words and has_trait(nominal.head, "noun", Trait.GROUP)  # "its staff"
        is_each = nominal.number == "pl" and not (is_shared_out or is_taken_up or is_one_body)
        if is_each and not attempt.either("some of them", nominal.head):  # "their children"
            formula = forall(variable, implies(said, body(variable)))
            if context.stance == "stated" and not attempt.is_conclusion:  # who signed her panels has some
                formula = both(_apart(exists(variable, said), attempt), formula)
            referent.in_scope, referent.force, referent.is_closed = False, "description", True
            return formula
        formula = exists(variable, both(said, body(variable)))
        referent.in_scope, referent.force = False, "description"
        return formula
    term = _constant(determiner, nominal, renamed(substitute(said, {variable: OWN})), referent, owners, context)
    if determiner == "the" and nominal.number == "sg" and nominal.relatives:  # only one person wrote the note
        attempt.presupposed.append(renamed(for_all([variable], implies(said, equal(variable, term)))))
    return body(term)


def _constant(
    determiner: str, nominal: Nominal, description: Formula, referent: Referent, owners: list[Term], context: Context
) -> str:
    """The individual of which `description` holds. The referent then stands for it."""
    attempt = context.attempt
    words = referent.text.replace(" 's", "'s") or nominal.head
    kind = "group" if nominal.number == "pl" else "description" if determiner else "stuff"
    if kind == "group" and determiner:
        attempt.note_share("more than one", nominal)
    if kind == "group" and determiner and nominal.head in attempt.usage.kinds and _is_said_of_each(context):
        kind = "description"
    individual = Individual(
        kind, _wording(determiner, words, owners, context), nominal.number, nominal.head, description
    )
    is_marked_plural = nominal.number == "pl" and nominal.head not in nominal.words
    is_named = (
        determiner == "the"
        and nominal.modifiers
        and any(one.kind == "name" or one.text.istitle() for one in nominal.modifiers)
    )
    is_plain = (is_named or not determiner) and not nominal.complements and not nominal.relatives
    key = words.lower() if is_plain else (determiner, is_marked_plural, description, nominal.head)
    term = attempt.symbols.constant(key, individual)
    referent.term, referent.force = term, "description"
    if determiner and not (determiner == "the" and is_unrestricted(nominal)) and _may_be_shortened(nominal):
        attempt.known.described.add(nominal.head)
    referent.nouns += attempt.known.nouns.get(term, ())
    return term


def _is_dated_thing(nominal: Nominal) -> bool:
    """In "return my jacket today", the day is that of the return. Only an event or a state has one of its own."""
    words = (nominal.head if nominal.modifiers else "", *(one.value for one in nominal.complements))
    is_dated = any(word in ("today", "now", "tomorrow") for word in words)
    return is_dated and any(one.role == "'s" for one in nominal.complements)


def _apart(formula: Formula, attempt: Attempt) -> Formula:
    """With variables of its own, since a sentence binds each only once."""
    fresh = {one.variable: attempt.variable() for one in formula if type(one) is Quantifier}
    rebound = (one._replace(variable=fresh[one.variable]) if type(one) is Quantifier else one for one in formula)
    return substitute(Formula(tuple(rebound)), dict[Term, Term](fresh.items()))


def _may_be_shortened(nominal: Nominal) -> bool:
    """The deputy director is not the director, nor the former one."""
    is_role = is_for_people(nominal.head) and any(one.text not in Mark.INTERSECTIVE for one in nominal.modifiers)
    return not is_role and not any(map(is_privative, nominal.modifiers))


def _is_said_of_each(context: Context) -> bool:
    return context.role != "among" and all(map(holds_of_each_member, cores(context.predicate or THING)))


def _wording(determiner: str, words: str, owners: list[Term], context: Context) -> str:
    owner = context.attempt.symbols.individuals[owners[0]].text if owners and isinstance(owners[0], str) else None
    if owner is None:
        return f"{determiner} {words}".strip()
    possessives = {"I": "my", "you": "your", "we": "our", "he": "his", "she": "her", "it": "its", "they": "their"}
    return f"{possessives.get(owner, owner + chr(39) + 's')} {words}"
