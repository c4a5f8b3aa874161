"""Talk about statements: "it is false that ...", "the claim that ... implies ...", "cannot both be true"."""

from __future__ import annotations

from collections.abc import Callable

from tollens.readers.english.attachment import with_object
from tollens.readers.english.constituents import Built
from tollens.readers.english.grammar.connectives import fronted
from tollens.readers.english.grammar.coordination import can_negate, coordinate
from tollens.readers.english.grammar.counting import Range, count_list
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.tree import (
    GAP,
    Clause,
    ClauseTree,
    Closed,
    Conditional,
    ConditionKind,
    Counting,
    Definite,
    Junction,
    Letter,
    Marked,
    Name,
    Not,
    PredicateTree,
    Quantified,
    There,
    markers,
    subtrees,
)

words("true", "true|correct|accurate|so / the case / a fact")
words("false", "false|untrue|incorrect|wrong|mistaken / a common? misconception|myth|lie|falsehood")
add("truth", "<aside>? <true> / equally|likewise|further <true>", lambda *_: True)
add("truth", "<aside>? <false>", lambda *_: False)
add("truth", "simply|also? not <truth>", lambda truth: not truth)


def _closed(body: ClauseTree) -> Closed:
    return body if isinstance(body, Closed) else Closed(body)


@rule("unit", "it is <truth> that <clause>")
@rule("inverted", "is it <truth> that <clause>")
def _valued(truth: bool, body: ClauseTree) -> Closed | None:
    """ "It is false that Ann sings". The frame reaches over a list unless a comma, or the same frame again, ends it."""
    if isinstance(body, Junction) and not body.marker:
        stops_early = not can_negate(body._replace(items=tuple(map(_bare, body.items))))
        if stops_early or (truth and any(isinstance(item, Closed) for item in body.items[1:])):
            return None
    return _closed(body if truth else Not(body))


@rule("unit", "it was <truth> that <clause>")
@rule("inverted", "was it <truth> that <clause>")
def _once_valued(truth: bool, body: ClauseTree) -> Closed | None:
    """ "It was false that Ann had sung". With a clause in the present, it would tell of a change."""
    clauses = [node for node in subtrees(body) if type(node) is Clause and node.subject != GAP]
    return _set_phrase(_valued(truth, body)) if all("past" in markers(one.predicate) for one in clauses) else None


# Is it then true that Ann sings? Is it true, then, that Ann sings? Must it be true that Ann sings?
words("asked_if", "is it then <true> / is it <true> <aside> / is it <true> then / must it <aside>? be <true>?")
add("inverted", "<asked_if> that <clause>", lambda _, body: _set_phrase(_valued(True, body)))


@rule("unit", "it is <aside>? {not}? the case that <clause>")
def _the_case(_: bool | None, negation: str | None, body: ClauseTree) -> Closed | None:
    """ "It is the case that Ann sings" is about no case that she sings."""
    first = body
    while isinstance(first, Junction) or (isinstance(first, Conditional) and not first.fronted):
        first = first.items[0] if isinstance(first, Junction) else first.main
    # The mark depends on the first clause alone, so that it does not settle how far the frame reaches.
    if not isinstance(first, Clause) or not with_object(first.predicate) or not _valued(not negation, body):
        return None
    is_bare = isinstance(first.subject, Quantified) and not first.subject.determiner
    return None if is_bare else _valued(not negation, Marked("preferred", body))


def _bare(item: ClauseTree) -> ClauseTree:
    return item.body if isinstance(item, Closed) and isinstance(item.body, Not) else Closed(item)


# It holds that Ann sings.
add("unit", "it holds that <clause>", lambda body: _valued(True, body))
add("unit", "it does not hold that <clause>", lambda it: _valued(False, it))
words("ruled_out", "it is <aside>? impossible that / it is never <true> that / it can not|never be <true>? that")


@rule("unit", "<ruled_out> <clause>")
def _ruled_out(_: bool, body: ClauseTree) -> Closed | None:
    """ "It cannot be that a fish is a bird" is about any fish."""
    return Closed(Not(Marked("in any case", body))) if _valued(False, body) else None


# There is no way Bo left.
add("unit", "there is no way that? <chain>", lambda body: _set_phrase(_ruled_out(True, body)))
# It cannot be both that Ann sings and that Bo dances.
words("not_together", "it can not be <true>? both that / it can not both be <true> that / it is not <true> both that")
add(
    "unit",
    "<not_together> <clause> ,? and that <clause>",
    lambda _, *both: Closed(Not(Junction("and", both, "both"))),
)


@rule("unit", "it is either <true> that <clause> ,? or that <clause>")
def _either_true(_: bool, first: ClauseTree, second: ClauseTree) -> Closed:
    """ "It is either true that Ann sings or that Bo dances"."""
    return Closed(Junction("or", (first, second), "either"))


@rule("fronted", "once it is <truth> that <clause> <then> <clause>")
@rule("fronted", "should it be <truth> that <clause> <then> <clause>")
def _should(truth: bool, condition: ClauseTree, _: bool, main: ClauseTree) -> Conditional:
    """ "Should it be true that Ann sings, Bo dances"."""
    return Conditional("if", main, _closed(condition if truth else Not(condition)), fronted=True)


# "It is widely believed that" and "it is said that" assert nothing, so every word here is one of knowing.
words(
    "firmly",
    "<plainly> / <strongly> / well|widely|firmly|abundantly|now|already",
)
words("plainly", "entirely|completely|perfectly|quite|equally|likewise|similarly|further / just as / <aside>")
words("plainly", "simply|plainly|factually|objectively")
words("strongly", "always|universally|absolutely|invariably / <stress> / <surely> / , <set_off_stress> ,")
words("all_firmly", "<firmly> <firmly>?")
words(
    "established",
    "established|known|proven|proved|confirmed|verified|demonstrated|shown|ascertained|determined|guaranteed|settled",
)
words(
    "beyond_doubt",
    """certain|clear|evident|obvious|plain|undeniable|indisputable|unquestionable|incontrovertible|irrefutable|definite
    / inescapable|undisputed|self-evident|well-known|well-established|well-documented / <established>""",
)
words(
    "of_a_fact",
    """<all_firmly>? <beyond_doubt> / simple|basic|fundamental|absolute|universal|logical|scientific|biological|hard
    / necessary|verifiable|documented|recognized|recognised|mathematical|true|factual|correct|accurate""",
)
words(
    "no_doubt",
    """<beyond_doubt> / beyond all|any? doubt|dispute|question / without a|any? doubt|question / common knowledge
    / no secret / a|an <of_a_fact>? <of_a_fact>? fact|truth|certainty|reality|given / a matter of fact|record|logic
    / a true|correct|factual statement|claim|assertion|proposition
    / safe|fair|correct|accurate|true|right to say|state|assert|affirm|conclude
    / worth noting|mentioning|stating / important to note|remember""",
)
words(
    "asserted",
    "<remarked> / declared|seen / <established>",
)
# What "must be verified" or "must be declared" is a duty, and need not be so.
words("remarked", "inferred|concluded|deduced|said|stated|asserted|affirmed|noted|observed|admitted")
words("assert", "infer|conclude|deduce|say|state|assert|affirm|note|observe|admit")
words("with_confidence", "with complete|absolute? certainty|confidence / for a fact / for certain|sure / as a? fact")
words("safely", "<all_firmly> / safely|confidently|truthfully|truly|correctly|rightly|accurately")
words(
    "certain_that",
    """it must <all_firmly>? be <true>? that / it must <all_firmly>? follow that / it <all_firmly>? follows that
    / it is <aside>? <strongly> <true> that / it is <all_firmly>? <no_doubt> that
    / it <aside>? has <all_firmly>? been <all_firmly>? <established> that
    / it can <safely>? be <safely>? <asserted> <with_confidence>? that
    / it may|must|should <safely>? be <safely>? <remarked> that
    / it can not be denied|doubted|disputed that / no one can deny|doubt|dispute that
    / there is <all_firmly>? no doubt|question|denying|disputing that / there can be no doubt|question that
    / we|one can|may|must <safely>? <assert> <with_confidence>? that / we can see|confirm that
    / we|one can be sure|certain that / we <aside>? know|conclude|infer <with_confidence>? that
    / it goes without saying that / it stands to reason that
    / it <all_firmly>? holds <all_firmly> true? that / <surely> ,?""",
)
words("certain_that", "it would <all_firmly>? follow that")
words(
    "so_it_is",
    """it <aside>? just? so happens that / it <aside>? turns out that / it is <aside>? <plainly> <true> that
    / it <aside>? holds|remains <true> that
    / it <aside> holds that / it <aside> is <true> that / it happens to be <true> that
    / the simple|plain? fact|truth|reality is|remains that / the fact|truth of the matter is that""",
)
# It so happens that Ann sings. It is simply false that Ann sings. It fails to be the case that Ann sings.
add("unit", "<so_it_is> <clause>", lambda _, body: _set_phrase(_valued(True, body)))
words("plainly_false", "it is <all_firmly> <false> / it is <all_firmly> not <true> / it fails to be <true>")
words(
    "plainly_false", "it is|would be? <all_firmly>? <false> to say|claim|state|assert / it is not <true> to say|claim"
)
add("unit", "<plainly_false> that <clause>", lambda _, body: _set_phrase(_valued(False, body)))


def _set_phrase(whole: ClauseTree | None) -> Closed | None:
    return None if whole is None else Closed(Marked("preferred", whole))


@rule(
    "unit", "it is both <true> that <clause> ,? and that <clause> / it is <true> both that <clause> and that <clause>"
)
def _both_true(_: bool, first: ClauseTree, second: ClauseTree) -> Closed:
    """ "It is both true that Ann sings and that Bo dances"."""
    return Closed(Junction("and", (first, second), "both"))


# Bo dances in any situation where Ann sings. If it should happen that Ann sings, Bo dances.
words("situation", "case|situation|circumstance|scenario|instance|event / state of affairs")
words("situations", "cases|situations|circumstances|scenarios|instances|conditions")
words("in_which", "where|when / in|under which")
words(
    "in_the_case",
    """on|under the? condition that / in the event that / in case|cases where
    / in|under a|an|any|every|each|the <situation> <in_which> / in|under all|any|those? <situations> <in_which>
    / given a|an|any <situation> <in_which> / on any|every|each occasion when|where|that / if ever
    / under the condition|assumption|supposition that / on the assumption|supposition that / in the case that
    / if it should happen|transpire that / if it should turn out that / should it happen|transpire that""",
    "if",
)
add("subordinator", "<in_the_case>")


@rule("fronted", "<in_the_case> <clause> <then> <clause>")
def _in_the_case(kind: ConditionKind, condition: ClauseTree, then: bool, main: ClauseTree) -> Built[Conditional] | None:
    """ "In any situation where Ann sings, Bo dances" is about no situation."""
    return fronted(kind, Marked("preferred", condition), then, main) if _is_particular(condition) else None


def _is_particular(condition: ClauseTree) -> bool:
    """A mark on a condition hides its subject from the rules for "a", "you" and bare plurals."""
    return isinstance(condition, Clause) and isinstance(condition.subject, Name | Definite)


@rule("had", "were it <truth> that <simple_clause>")
def _were_it(truth: bool, condition: ClauseTree) -> ClauseTree | None:
    """ "Were it true that Ann sings, Bo would dance"."""
    if not isinstance(condition, Clause) or markers(condition.predicate):
        return None
    said: PredicateTree = Marked("past", condition.predicate)
    return Clause(condition.subject, said if truth else Not(said))


@rule("unit", "<certain_that> <clause>")
def _certain(_: bool, body: ClauseTree) -> Closed | None:
    """ "It is certain that Ann sings"."""
    whole = _valued(True, body)
    return whole and Closed(Marked("preferred", Marked("surely", whole)))


# The claim that Ann sings is true. That Ann sings is false. Exactly one of P and Q is true.
words("claim_noun", "claim|statement|proposition|assertion|sentence|notion|idea|hypothesis|assumption|belief")
add("claim", "the <claim_noun> that <clause> / the <claim_noun> <enclosed>", lambda _, body: _closed(body))
add("claim", "<enclosed> / the truth of <enclosed>")
add("claim", "the truth of the <claim_noun> that? <clause>", lambda _, body: _closed(body))
add("claim", "that <clause>", _closed)
add("claim", "<letter> / statement|proposition|claim <letter>", Letter)
coordinate("claims", "claim")
add("claim_list", "<claims> / the claims|statements|propositions|assertions|sentences <claims>")
add("claim_list", "<list_range> of <claims> / <list_range> of the claims|statements|propositions <claims>", count_list)


def _each(claims: ClauseTree, say: Callable[[ClauseTree], ClauseTree]) -> ClauseTree:
    if isinstance(claims, Junction | Counting):
        return claims._replace(items=tuple(_each(item, say) for item in claims.items))
    return say(claims)


add("truth_predicate", "is|are both|all? <truth>")
words("truth_predicate", "holds|hold true?", True)
words("truth_predicate", "does|do not hold / can not be <true>", False)


@rule("unit", "<claim_list> <truth_predicate>")
def _has_value(claims: ClauseTree, truth: bool) -> Closed:
    """ "P and Q are both false"."""
    return _closed(_each(claims, lambda claim: claim if truth else Not(claim)))


@rule("unit", "<claim_list> can not both|all be <truth> / <claim_list> are not both|all <truth>")
def _not_together(claims: ClauseTree, truth: bool) -> Closed | None:
    """ "P and Q cannot both be true"."""
    is_list = isinstance(claims, Junction) and claims.op == "and"
    return Closed(Not(_has_value(claims, truth))) if is_list else None


# (1) Ann sings and (2) Bo dances. Ann sings; Bo dances.
words("item_mark", "( <numeral> ) / <numeral> )|. / (? <letter> ) / -|*|•")
add("listed", "<item_mark> that? <clause>", lambda _, body: (Closed(body),))
add("listed", "<item_mark> that? <clause> ,|;|.? and|or? <listed>", lambda _, body, rest: (Closed(body), *rest))
add("listed_claims", "<listed>", lambda items: Junction("and", items) if len(items) > 1 else None)
add("listed_claims", "<claims>")
add("listed_claims", "<simple_clause> ,? and|or <simple_clause>", lambda *items: Junction("and", items))
add("listed_claims", "<clause> ; and|or? <later_claims>", lambda first, rest: Junction("and", (Closed(first), *rest)))
add("later_claims", "<clause>", lambda last: (Closed(last),))
add("later_claims", "<clause> ; and|or? <later_claims>", lambda first, rest: (Closed(first), *rest))
# The following two claims cannot both be true: Ann sings; Bo dances.
words("the_two", "the following two? claims|statements|propositions?")
add(
    "unit",
    "<the_two> are not both <truth> : <listed_claims> / <the_two> can not both be <truth> : <listed_claims>",
    lambda _, truth, claims: _not_together(claims, truth),
)
add("how_many", "<list_range>")
words("how_many", "any one?", Range(1))
words("are_so", "applies|apply / is|are met|satisfied / must be true / must hold")
add("are_so", "<truth_predicate>")


words("the_following", "of the following claims|statements|propositions|conditions|criteria|requirements?")
words("the_following", "of these|the? two|three things|claims|statements|propositions")


@rule("unit", "<how_many> <the_following> <are_so> : <listed_claims>")
def _count_following(bounds: Range, _: bool, truth: bool, claims: ClauseTree) -> Closed | None:
    """ "At least one of the following is true: Ann sings; Bo dances"."""
    counting = count_list(bounds, claims)
    return None if counting is None else _has_value(counting, truth)


@rule("unit", "all|both|each <the_following> <are_so> : <listed_claims>")
def _all_following(_: bool, truth: bool, claims: ClauseTree) -> Closed | None:
    """ "All of the following are true: Ann sings; Bo dances"."""
    counting = count_list(Range(0), claims)
    return None if counting is None else _has_value(Junction("and", counting.items), truth)


# One statement implying another

for _patterns, _kind in {
    "logically? implies|entails|guarantees|ensures / means": "only if",
    "is sufficient|enough for / is a sufficient condition for|of / suffices for": "only if",
    "is necessary|required for / is a necessary condition for|of / follows from / is implied by": "if",
    """is logically? equivalent to / is both? necessary and sufficient for
    / is a necessary and sufficient condition for|of""": "iff",
}.items():
    words("relates", _patterns, _kind)


def relate(first: ClauseTree, kind: ConditionKind, second: ClauseTree) -> Conditional:
    """The conditional that keeps the order in which its two sides were said."""
    return Conditional("if", second, first, fronted=True) if kind == "only if" else Conditional(kind, first, second)


# P implies Q. P is sufficient for Ann to sing. Ann sings implies that Bo dances.
add("part", "<claim> <relates> <claim> / <claim> <relates> <simple_clause>", relate)
add(
    "part",
    "<claim> <relates> <subject> to <verb_phrase:base>",
    lambda first, kind, it, does: relate(first, kind, Clause(it, does)),
)
add("part", "<simple_clause> is logically? equivalent to <simple_clause>", lambda a, b: relate(a, "iff", b))
add("part", "<simple_clause> holds if and only if <chain>", lambda a, b: Marked("preferred", relate(a, "iff", b)))
add("part", "<chain> implies|entails that <chain>", lambda first, second: relate(first, "only if", second))
add("part", "<chain> implies|entails <chain>", lambda first, second: relate(first, "only if", second))


@rule("part", "the fact that <clause> implies|entails|means that <clause>")
def _fact_implies(first: ClauseTree, second: ClauseTree) -> list[ClauseTree]:
    """ "The fact that Ann sings implies that Bo dances" is a plain conditional, or also states the fact."""
    conditional = relate(first, "only if", second)
    if any(type(node) is Name and len(node.words[0]) == 1 and node.words[0].islower() for node in subtrees(first)):
        return [conditional]  # of a variable, it is no fact
    return [conditional, Closed(Junction("and", (Closed(first), conditional)))]


# Given that Ann sings, Bo dances.
add("part", "given that <clause> , <clause>", _fact_implies)


@rule("unit", "nor|neither|nowhere <inverted>")
def _nor(denied: ClauseTree) -> Closed | None:
    """ "Nor is there any fish that sings" goes on from a denial in the sentence before."""
    return Closed(Not(Marked("in any case", denied))) if isinstance(denied, There) else None
