import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tollens.logic import formula as f
from tollens.logic.limits import Limits
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.formulas import looks_like_formula, parse_formula, show, split_formulas, split_sequent

X, Y = f.Variable("x"), f.Variable("y")


def parse(text, **options):
    return parse_formula(Span.whole(text), Limits(), **options)


def refusal(text, **options):
    with pytest.raises(Refusal) as raised:
        parse(text, **options)
    return raised.value


@pytest.mark.parametrize(
    ("connective", "spellings"),
    [
        (f.AND, r"& && ∧ /\ and AND aNd \land \wedge"),
        (f.OR, r"| || ∨ \/ or Or \lor \vee"),
        (f.XOR, r"⊕ ⊻ xor XOR \oplus"),
        (f.IMPLIES, r"-> => → ⇒ ⊃ implies Implies \to \rightarrow \Rightarrow"),
        (f.IFF, r"<-> <=> ↔ ⇔ ≡ iff IFF \leftrightarrow \Leftrightarrow"),
    ],
)
def test_every_spelling_of_a_connective(connective, spellings):
    for spelling in spellings.split():
        assert parse(f"p {spelling} q") == parse(f"(p){spelling}(q)") == ("p", "q", connective)
        if not spelling[-1].isalpha():
            assert parse(f"p{spelling}q") == ("p", "q", connective)


@pytest.mark.parametrize("text", ["~p", "!p", "¬p", "not p", "NOT(p)", r"\neg p", r"\lnot{p}", "~ [p]"])
def test_every_spelling_of_negation(text):
    assert parse(text) == ("p", f.NOT)


@pytest.mark.parametrize(
    ("text", "bracketed"),
    [
        ("~a & b | c xor d -> e <-> g", "(((((~a) & b) | c) xor d) -> e) <-> g"),
        ("a <-> b -> c xor d | e & ~g", "a <-> (b -> (c xor (d | (e & (~g)))))"),
        ("a -> b -> c", "a -> (b -> c)"),
        ("a & b & c", "(a & b) & c"),
        ("TRUE | False", "⊤ | ⊥"),
        ("p & forall x. P(x) | q", "p & ∀x (P(x) | q)"),
        ("∀x P(x) | q", "(∀x P(x)) | q"),
        ("(exists x. P(x)) -> q", "∃x P(x) -> q"),
        ("forall x, y. R(x, y)", "∀x ∀y R(x, y)"),
        ("forall x y: R(x, y)", "∀x∀yR(x,y)"),
        ("forall xY. P(xY)", "∀xY P(xY)"),
        ("(∀x)(∃y)(x != y)", "∀x ∃y ¬(x = y)"),
        ("~a = b", "a ≠ b"),
        ("cafe\u0301 & “a b”", 'caf\u00e9 & "a b"'),
    ],
)
def test_grouping(text, bracketed):
    assert parse(text) == parse(bracketed)


def test_names():
    assert parse("P & p") == ("P", "p", f.AND)
    assert parse("नमस्ते | 雨") == ("नमस्ते", "雨", f.OR)
    assert parse('"9P-FS" -> "and" | "say \\"no\\""') == ("9P-FS", "and", 'say "no"', f.OR, f.IMPLIES)
    assert parse("android or nothing") == ("android", "nothing", f.OR)


def test_a_name_is_a_variable_only_under_its_quantifier():
    assert parse('∀x R(x, y, 7, "x")') == f.forall(X, f.atom("R", X, "y", "7", "x"))


@pytest.mark.parametrize(
    ("text", "start", "words"),
    [
        ("", 0, "empty"),
        ("p &", 2, "nothing follows"),
        ("& p", 0, "expected an atom"),
        ("p q", 2, "expected a connective"),
        ("p & (q | r", 4, "nothing closes"),
        ("p)", 1, "nothing opens"),
        ("(p]", 2, "expected ')'"),
        ("()", 1, "expected an atom"),
        ("p ^ q", 2, "xor"),
        ("p & 9P", 4, "quotes"),
        ('p & "q', 4, "closes on the same line"),
        ("p\0q", 0, "\\x00"),
        ("p (q | r)", 5, "connective"),
        ("forall . p", 7, "variable"),
        ("∀x man_x", 3, "F(x)"),
        ("∀x P(x) -> Q(x)", 13, "outside its quantifier"),
        ("a = ~b", 4, "<->"),
    ],
)
def test_a_syntax_error_has_a_place_and_a_cause(text, start, words):
    error = refusal(text)
    assert (error.reason, error.span.start) == (Reason.MALFORMED, start)
    assert words in f"{error.message} {error.suggestion}"


def test_a_place_counts_from_the_start_of_the_source():
    with pytest.raises(Refusal) as raised:
        parse_formula(Span("p, q ^ r", 3, 8, "premises"), Limits())
    assert raised.value.span == Span("p, q ^ r", 5, 6, "premises")


@pytest.mark.parametrize("text", ["∀p (p -> p)", "∀f P(f(a))"])
def test_second_order_formulas_are_out_of_regime(text):
    assert refusal(text).reason is Reason.OUT_OF_REGIME


@pytest.mark.parametrize("text", ["forall x. P(x)", "∃x p", "rough(x)", "p & R(a, b)", "a = b", "a != b"])
def test_first_order_syntax_can_be_turned_off(text):
    assert refusal(text, first_order=False).reason is Reason.OUT_OF_REGIME


def test_the_limit_on_nesting_is_exact():
    assert parse_formula(Span.whole("[((p))] & (q)"), Limits(nesting=3)) == ("p", "q", f.AND)
    with pytest.raises(Refusal, match="nesting"):
        parse_formula(Span.whole("[((p))]"), Limits(nesting=2))


def test_depth_costs_no_recursion():
    deep = parse("~(" * 20_000 + "p" + " -> q)" * 20_000)
    assert len(deep) == 60_001
    assert parse(show(deep)) == deep


NAMES = st.sampled_from(["p", "x", "y", "Fx", "box", "and", "True", "9P", "007", "a b", 'a"b', "a\\", "é", "∀"])


def formulas(variables=(), depth=4):
    terms = st.one_of(NAMES, *map(st.just, variables))
    leaves = st.one_of(
        st.sampled_from([f.TOP, f.BOTTOM]),
        NAMES.map(f.letter),
        st.builds(f.atom, NAMES, terms),
        st.builds(f.atom, st.sampled_from(["R", f.EQUALS]), terms, terms),
    )
    if not depth:
        return leaves
    smaller = st.deferred(lambda: formulas(variables, depth - 1))
    quantified = [
        st.builds(bind, st.just(variable), st.deferred(lambda v=variable: formulas((*variables, v), depth - 1)))
        for bind, variable in ((f.forall, X), (f.exists, Y))
    ]
    connected = st.builds(f.connect, st.integers(f.AND, f.IFF), smaller, smaller)
    return st.one_of(connected, smaller.map(f.negate), *quantified, leaves)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(formulas())
def test_what_is_shown_reads_back_as_the_same_formula(formula):
    assert parse(show(formula)) == formula
    assert looks_like_formula(show(formula))


def test_brackets_are_shown_where_a_reader_needs_them():
    assert show(parse("a & b & c -> (d | e & g)")) == "a ∧ b ∧ c → d ∨ (e ∧ g)"
    assert show(parse("a -> b -> ~(x = y)")) == "a → (b → x ≠ y)"


@pytest.mark.parametrize(
    "text",
    [
        *("p", "Rain", "true", '"9P-FS"', "!p", "rain&wet", "p and q -> r", "p xor q", "(p and q) or r", "P(a)"),
        *("a = b", "exists x. p", "P(a) or not Q(a)", "p ->", "(p", "p q & r", "it rains -> it pours", "p ^ q"),
    ],
)
def test_what_counts_as_a_formula(text):
    assert looks_like_formula(text)


@pytest.mark.parametrize(
    "text",
    [
        *("", "p and q or r", "not p", "AT&T is open!", "Run!", "p.", "Tom & Jerry are friends", "God exists"),
        *("Ann (the elder) sings", "Ann (sadly)", 'The sign says "open"', "If p, then q", "Is Bo tall?", "don't"),
    ],
)
def test_what_counts_as_english(text):
    assert not looks_like_formula(text)


@pytest.mark.parametrize(
    ("text", "premises", "conclusion"),
    [
        ("P → Q, ¬Q ∴ ¬P", ["P → Q", "¬Q"], "¬P"),
        ("|- p | ~p", [], "p | ~p"),
        ("forall x, y. R(x, y); R(a, b) |= q.", ["forall x, y. R(x, y)", "R(a, b)"], "q"),
        ("a ->\n b\n(c\n| d)\ne\n & g\n⊢ b", ["a ->\n b", "(c\n| d)", "e\n & g"], "b"),
        ("If it rains, it pours ∴ it pours", ["If it rains, it pours"], "it pours"),
        ("int a, b, a < b / ∴ a != b", ["int a, b", "a < b"], "a != b"),
        ('"a, ∴ b" ⊨ c', ['"a, ∴ b"'], "c"),
    ],
)
def test_sequents(text, premises, conclusion):
    found, concluded = split_sequent(Span.whole(text))
    assert ([span.text for span in found], concluded.text) == (premises, conclusion)


@pytest.mark.parametrize("text", ["p -> q", '"∴" & p'])
def test_what_is_no_sequent(text):
    assert split_sequent(Span.whole(text)) is None


def test_full_stops_end_formulas_but_not_quantifiers():
    found = split_formulas(Span.whole("p. forall x. P(x). q"))
    assert [span.text for span in found] == ["p", "forall x. P(x)", "q"]
