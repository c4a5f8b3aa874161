"""Putting a sentence in the words that it has in its setting: "Tenant may ..." is about any tenant.

Each pass takes a tree and gives it back, changed or not. A change is a convention, and is listed as one.
`triggers` has what each looks for.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, Final

from tollens.readers.english.cues import names_in
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.modality import as_modal
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.rules.attributes import with_attributes
from tollens.readers.english.rules.permitting import with_each_denied, with_modal
from tollens.readers.english.rules.phrases import at_any_time, only_with, with_phrases_placed
from tollens.readers.english.rules.setting import Setting, is_to_issuer, noun_of_role
from tollens.readers.english.rules.shapes import (
    BODIES,
    DECIDING,
    PARTIES,
    YOU,
    has_duty,
    is_conditional,
    is_general,
    is_issuer,
    main_clauses,
    pronouns_in,
    unwrapped,
    with_main_clauses,
)
from tollens.readers.english.rules.thresholds import after_so_many, with_thresholds_placed
from tollens.readers.english.rules.triggers import CLASSING
from tollens.readers.english.tree import (
    GAP,
    Amount,
    Binding,
    Clause,
    ClauseTree,
    Complement,
    Conditional,
    Counting,
    Definite,
    Embedded,
    Identity,
    Junction,
    Marked,
    Name,
    Node,
    Nominal,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Recalled,
    Relation,
    core,
    determiner_of,
    head_word,
    markers,
    replaced,
    subtrees,
)

Assume = Callable[[str], None]

_AS_ISSUER: Final = {Pronoun("you"): Pronoun("we"), Pronoun("your"): Pronoun("our")}
_ON_EACH: Final = word_set("available charge offer payable valid waive")
"""These take "on" in the same sense."""
_BEARING: Final = word_set("bear handle inspect pay review sign")
_CLASSES: Final = word_set("band bracket category class grade group level these tier type")
_BELONGING: Final = ("", "belong", "fall", "have")
_GRANTING: Final = word_set(
    """allow apply available liable responsible award charge compulsory due extend forbid free give grant include
    issue mandatory necessary need
    obligatory offer open optional pay payable permit prohibit provide refund require valid waive"""
)
"""With "for" or "to", these say what holds in each case of a kind."""


@lru_cache(maxsize=4096)
def restated(tree: ClauseTree, setting: Setting, is_conclusion: bool) -> tuple[ClauseTree, tuple[str, ...]]:
    """With each convention that it rests on."""
    conventions: list[str] = []
    return _restated(tree, setting, is_conclusion, conventions.append), tuple(conventions)


def _restated(tree: ClauseTree, setting: Setting, is_conclusion: bool, assume: Assume) -> ClauseTree:
    for phrase, meant, convention in sorted(setting.spelled_out, key=repr):
        if phrase in subtrees(tree):
            assume(convention)
            tree = replaced(tree, {phrase: meant})
    has_amount = Amount in map(type, subtrees(tree))  # no later pass makes one
    tree = with_attributes(with_phrases_placed(with_thresholds_placed(tree) if has_amount else tree))
    for change in (_as_requiring, with_each_denied, with_modal):
        tree = with_main_clauses(tree, change)
    if not is_conclusion:
        tree = _as_defined(tree, assume) if has_amount else tree
        for change in (_as_a_state, only_with, after_so_many, at_any_time):
            tree = with_main_clauses(tree, change)
        tree = _with_one_class_each(_with_subject_shared(tree))
    tree = _with_labels(_on_the_staff(tree), setting)
    if (setting.has_issuer or setting.issuers_verbs) and is_to_issuer(tree, setting, is_conclusion):
        assume('"you" is whoever makes the rules')
        tree = replaced(tree, _AS_ISSUER)
    tree = with_main_clauses(tree, lambda clause: _about_each(clause, setting, assume))
    if is_conclusion or not setting.roles:
        return tree
    return _about_any(_as_yours(tree, setting, assume), setting, assume)


def _with_subject_shared(tree: ClauseTree) -> ClauseTree:
    """In "an order can be changed if it is open, and you must check it first", both parts are about each order."""
    whole = unwrapped(tree)
    if not isinstance(whole, Junction) or whole.op != "and" or not is_conditional(whole.items[0]):
        return tree
    if (rest := _for_the_others(*whole.items[:2])) and len(whole.items) == 2:
        return whole._replace(items=(whole.items[0], rest))
    first, *later = whole.items
    match next(iter(main_clauses(first)), None), unwrapped(first):
        case Clause(Quantified("a", Nominal(head) as noun)), Conditional(fronted=False):
            nouns = (node for one in later for node in subtrees(one) if type(node) is Quantified)
            is_taken_up = all(pronouns_in(one) & {"it", "its"} for one in later) and not any(nouns)
            if is_taken_up and not is_for_people(head):
                return whole._replace(items=(first, *(Binding(True, f"the {head}", noun, one) for one in later)))
    return tree


def _for_the_others(rule: ClauseTree, rest: ClauseTree) -> ClauseTree | None:
    """The second half of "members pay less if they book; otherwise they pay in full", with a subject of its own."""
    match rule, rest:
        case Conditional(_, Clause(first), condition, fronted), Conditional(
            "unless", Clause(Pronoun() as it, said), again
        ):
            if condition != again:
                return None
            if not fronted and isinstance(first, Quantified) and first.determiner != "no":
                return Conditional("unless", Clause(first, said), condition)
            if (
                isinstance(condition, Clause)
                and determiner_of(condition.subject) == "a"
                and not markers(condition.predicate)
            ):
                return Conditional("if", Clause(it, said), Clause(condition.subject, Not(condition.predicate)), True)
    return None


def _with_one_class_each(tree: ClauseTree) -> ClauseTree:
    """ "Each parcel is small or large, and no parcel is in more than one class" as "is just one of them"."""
    match unwrapped(tree):
        case Junction("and", (Clause(each, Junction("or", classes)), Clause(Quantified("no") as none, said))):
            amounts = [node.words for node in subtrees(said) if type(node) is Amount]
            is_one = len(amounts) == 1 and amounts[0][:3] == ("more", "than", "one") and amounts[0][-1] in _CLASSES
            if is_one and is_general(each) and names_in(each) == names_in(none) and head_word(said) in _BELONGING:
                return Clause(each, Counting(1, 1, classes))
    return tree


def _on_the_staff(tree: ClauseTree) -> ClauseTree:
    """Who is on the staff is staff."""
    changes: dict[Node, Node] = {}
    for node in subtrees(tree):
        match node:
            case Relation("place", _, (place,)) if body := _body_in(place):
                changes[node] = body
            case Nominal(head, complements=(place,)) if (body := _body_in(place)) and is_for_people(head):
                changes[node] = node._replace(complements=(), relatives=(Clause(GAP, body), *node.relatives))
    said: ClauseTree = replaced(tree, changes) if changes else tree
    return said


def _body_in(place: Complement) -> Nominal | None:
    match place:
        case Complement("on", Definite("the", Nominal(head, _, (), (), ()))) if head in BODIES:
            return Nominal(head, words=(head,))
    return None


def _as_defined(tree: ClauseTree, assume: Assume) -> ClauseTree:
    """ "A bag is considered heavy if it weighs over 20 kg" lays down what is heavy, as it goes by a figure."""

    def defining(clause: Clause) -> Clause:
        is_each = is_general(clause.subject) or determiner_of(clause.subject) == "a" or clause.subject == Pronoun("it")
        match clause.predicate:
            case Relation("passive", "consider" | "deem", (Complement("" | "to", Embedded(_, state)),)) as said:
                is_so = is_each and determiner_of(clause.subject) not in ("no", "only")
                if is_so and isinstance(state, Relation) and state.kind == "adjective":
                    assume("what a rule considers to be so is so")
                    return clause._replace(predicate=Junction("and", (said, state), "both"))
        return clause

    is_one_way = not any(type(node) is Conditional and node.kind not in ("if", "when") for node in subtrees(tree))
    has_figure = any(type(node) is Amount for node in subtrees(tree))
    return with_main_clauses(tree, defining) if is_one_way and has_figure else tree


def _as_a_state(clause: Clause) -> Clause:
    """By a rule, who "becomes eligible" is eligible."""
    is_each = is_general(clause.subject) or determiner_of(clause.subject) == "a" or clause.subject == Pronoun("you")
    match clause.predicate:
        case Relation("verb", "become", (Complement("", Embedded(_, Relation() as state)), *rest)) as said if is_each:
            is_so = state._replace(complements=(*state.complements, *rest))
            return clause._replace(predicate=is_so if rest else Junction("and", (said, is_so), "both"))
    return clause


def _as_requiring(clause: Clause) -> Clause:
    """ "A receipt is required for returns" as "returns require a receipt"."""
    needed = clause.subject
    if not isinstance(needed, Quantified) or needed.determiner not in ("", "a", "no"):
        return clause
    said = core(clause.predicate)
    match said:
        case Relation("passive", "require" | "need", (Complement("for", Quantified() | Definite() | Name() as case),)):
            is_deed = getattr(getattr(case, "nominal", None), "head", "").endswith("ing") and not _is_counted(case)
            if not is_deed and set(markers(clause.predicate)) <= {"not", "will"}:
                requires = Relation("verb", "require", (Complement("", needed),))
                return Clause(case, replaced(clause.predicate, {said: requires}))
    return clause


def _is_counted(phrase: object) -> bool:
    """As "bookings" and "my booking" are, and "parking" is not."""
    return not isinstance(phrase, Quantified) or bool(phrase.determiner) or is_general(phrase)


def _with_labels(tree: ClauseTree, setting: Setting) -> ClauseTree:
    """Beside "Basic plans", "is Basic" names a category and no individual."""
    nodes = subtrees(tree)
    changes: dict[Any, Node] = {
        node: Relation("adjective", label)
        for node in nodes
        if type(node) is Identity and type(node.other) is Name and not node.other.article
        if (label := " ".join(node.other.words)) in setting.labels and tuple(label.split()) == node.other.words
    }
    for node in nodes:
        match node:
            case Relation("passive", verb, (Complement("" | "as", Embedded((word, *_), said)),)) if verb in CLASSING:
                if word[0].isupper() and isinstance(said, Identity | Relation | Junction):
                    changes[node] = changes.get(said, said)
    return replaced(replaced(tree, changes), changes) if changes else tree


def _as_yours(tree: ClauseTree, setting: Setting, assume: Assume) -> ClauseTree:
    """In "we waive the fee if you are a student", it is your fee, where the case speaks of someone's."""
    if not setting.you_is_anyone or not (pronouns_in(tree) & YOU or Recalled(True) in subtrees(tree)):
        return tree
    changes = _belonging_to(Pronoun("your"), subtrees(tree), setting, assume)
    return replaced(tree, changes) if changes else tree


def _belonging_to(owner: NounPhrase, nodes: Iterable[Node], setting: Setting, assume: Assume) -> dict[Any, Node]:
    """Each "the ..." that the case has only with an owner, and that nothing in the rule brings up."""
    nodes, changes = list(nodes), dict[Any, Node]()
    ranged = {head for node in nodes if type(node) is Quantified for head in names_in(node)}
    ranged |= {node.nominal.head for node in nodes if type(node) is Definite and node not in setting.roles}
    for phrase in (node for node in nodes if type(node) is Definite and node in setting.roles):
        noun = phrase.nominal
        if noun.head in setting.owned and noun.head not in ranged and not is_for_people(noun.head):
            assume(f'"the {" ".join(noun.words)}" is that of whoever the rule is about')
            changes[phrase] = Definite("the", noun._replace(complements=(Complement("'s", owner),)))
    return changes


def _about_any(tree: ClauseTree, setting: Setting, assume: Assume) -> ClauseTree:
    """ "The applicant must sign" is about any applicant, where someone is one and nobody is "the applicant"."""
    for clause in main_clauses(tree) if Recalled(True) not in subtrees(tree) else ():
        role = clause.subject
        noun = noun_of_role(role) if role in setting.roles else None
        if noun is None or noun.head not in setting.instanced or _is_brought_up(noun, tree):
            continue
        is_party = isinstance(role, Name) or noun.head in PARTIES
        is_binding = has_duty(clause) or is_conditional(tree)
        if is_binding and (is_party or (noun.head in setting.owned and not is_for_people(noun.head))):
            words = " ".join(noun.words)
            assume(f"the rule is about any {words}")
            party = Name((f"the {words}",))
            changes = _belonging_to(party, subtrees(tree), setting, assume) if is_party else {}
            return Binding(True, party.words[0], noun, replaced(tree, {**changes, role: party}))
    return tree


def _is_brought_up(noun: Nominal, tree: ClauseTree) -> bool:
    phrases = (node for node in subtrees(tree) if type(node) is Quantified and not noun_of_role(node))
    return any(getattr(one.nominal, "head", "") == noun.head for one in phrases)


def _about_each(clause: Clause, setting: Setting, assume: Assume) -> Clause:
    """ "We cover claims for theft" and "entry is free for members" are about each one."""
    subject = clause.subject
    is_ours = is_issuer(subject)
    is_banned = determiner_of(subject) == "no" or markers(clause.predicate) == ["not", "can"]
    is_anyone = subject == Pronoun("you") or is_general(subject)

    def of_each(said: PredicateTree, modal: str) -> PredicateTree:
        match said:
            case Marked("may" | "can", body) if is_banned and (banned := _with_each_banned(body, setting)) != body:
                return said._replace(body=banned)
            case Marked("past" | "perfect" | "progressive" | "reduced" | "only"):
                return said
            case Marked("may not" | "must not" | "shall not", body) if (
                banned := _with_each_banned(body, setting)
            ) != body:
                return said._replace(body=banned)
            case Marked(marker, body):
                return said._replace(body=of_each(body, marker if marker in ("may", "can") else modal))
            case Not(body):
                inner = of_each(body, "not" if is_ours else modal)
                return Not(inner) if inner == body or is_banned else _with_any(Not(inner))
            case Junction("and", items):
                return said._replace(items=tuple(of_each(item, modal) for item in items))
            case Relation() if (spelled_out := as_modal(said)) is not None:
                inner = of_each(spelled_out, modal)
                return said if inner == spelled_out else inner
            case Relation("place", _, (Complement("for") as case, Complement("adverb", "free"))):
                return of_each(Relation("adjective", "free", (case,)), modal)
            case Relation():
                return (
                    said
                    if is_banned and modal
                    else with_each(_sorted_by_phrase(said) if is_ours else said, said, modal)
                )
        return said

    def with_each(said: Relation, written: Relation, modal: str) -> Relation:
        complements = tuple(each(said, one, modal) for one in said.complements)
        return written if complements == said.complements else said._replace(complements=complements)

    def each(said: Relation, complement: Complement, modal: str) -> Complement:
        role, phrase = complement.role, complement.value
        if not isinstance(phrase, Quantified) or not isinstance(noun := phrase.nominal, Nominal):
            return complement
        is_plural = not phrase.determiner and noun.number == "pl"
        role = "for" if role == "on" and said.word in _ON_EACH else role
        is_granted = role in ("for", "to") and (bool(noun.relatives) or noun.head in setting.instanced)
        if not (is_granted or said.word in setting.handled) or not (is_plural or phrase.determiner == "a"):
            return complement
        has_threshold = any(type(node) is Amount for node in subtrees(noun))
        if (
            is_plural
            and has_threshold
            and said.kind == "verb"
            and (isinstance(subject, Definite) or is_ours)
            and not modal
        ):
            is_each = said.word in DECIDING or said.word in _BEARING  # "the landlord pays for repairs over $150"
        elif role in ("for", "to"):
            is_shared_out = any(not one.role and is_general(one.value) for one in said.complements)  # "give prizes to"
            is_each = not is_shared_out and (
                is_plural and said.word in _GRANTING and (said.kind != "verb" or is_ours or said.word == "apply")
            )
        elif modal in ("may", "can") and not role and noun.relatives and is_for_people(noun.head):
            is_each = said.word in DECIDING  # "may evict a tenant who damages the flat"
        elif is_ours:
            is_each = is_plural and not role and (said.word in DECIDING or modal == "not") and modal in ("", "not")
        else:
            is_restricted = bool(noun.relatives or noun.complements or noun.modifiers)
            is_had = noun.head in setting.owned or noun.head == "item"
            is_each = not role and said.kind == "verb" and bool(modal) and is_anyone and is_restricted and is_had
        if not is_each:
            return complement
        assume(f'"{" ".join(noun.words)}" is about each one')
        return complement._replace(value=Quantified("each", noun))

    said = of_each(clause.predicate, "")
    if (
        isinstance(subject, Quantified)
        and subject.determiner == "no"
        and isinstance(said, Marked)
        and said != clause.predicate
    ):
        return Clause(subject._replace(determiner="each"), Not(said))  # where "any" can only be "some"
    return clause._replace(predicate=said)


def _sorted_by_phrase(said: Relation) -> Relation:
    """In "we cover claims for theft", it is the claims that are for theft."""
    match said.complements:
        case (
            Complement("", Quantified("", Nominal(head, "pl", relatives=()) as noun) as phrase),
            Complement(role) as more,
        ):
            if role in ("for", "from", "with", "without", "over", "under") and not is_for_people(head):
                described = noun._replace(complements=(*noun.complements, more))
                return said._replace(complements=(Complement("", phrase._replace(nominal=described)),))
    return said


def _with_each_banned(deed: PredicateTree, setting: Setting) -> PredicateTree:
    """Who may not keep a dog that bites may keep no such dog."""
    match deed:
        case Relation("verb", verb, (Complement("", Quantified("a" | "", Nominal() as noun)), *rest)):
            is_counted = noun.number == "pl" or deed.complements[0].value.determiner == "a"  # type: ignore[union-attr]
            if verb in setting.handled and is_counted and (noun.relatives or noun.complements):
                return deed._replace(complements=(Complement("", Quantified("any", noun)), *rest))
    return deed


def _with_any(denial: PredicateTree) -> PredicateTree:
    """Who does not accept cheques accepts none, which is more than not accepting each."""
    said = next(node for node in subtrees(denial) if type(node) is Relation)
    complements = tuple(
        one._replace(value=one.value._replace(determiner="any"))
        if isinstance(one.value, Quantified) and one.value.determiner == "each"
        else one
        for one in said.complements
    )
    return replaced(denial, {said: said._replace(complements=complements)})  # type: ignore[no-any-return]
