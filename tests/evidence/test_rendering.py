"""Text, truth tables and graphs. Users' text must stay text in all of them."""

import shutil
import subprocess
from xml.etree import ElementTree

import pytest

import tollens
from tollens.api.result import Result, report_of
from tollens.evidence.finding import Alternative, Finding, Provisional
from tollens.evidence.rendering import printable, render_entailment
from tollens.evidence.rendering.dot import render_dot
from tollens.evidence.rendering.truth_table import render_truth_table
from tollens.logic.limits import Limits
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict


def declined(span, **more):
    refusal = Refusal(Reason.AMBIGUOUS, "Two readings disagree.", span, "Say which.")
    return Result(Finding(Verdict.DECLINED, "auto", Limits(), refusal, **more))


def test_a_proof():
    assert tollens.check("p → q, r, p → ¬q ∴ p").explain().splitlines() == [
        "refuted: The premises show that the conclusion is false.",
        "",
        "Reading",
        "  1. p → q",
        "  2. r",
        "  3. p → ¬q",
        "   ∴ p",
        "",
        "Proof that the conclusion is false, from premises 1 and 3",
        "  1. p → q        [premise 1]",
        "  2. p → ¬q       [premise 3]",
        "  3. ┌ Suppose p  [supposition]",
        "  4. │ q          [modus ponens, from lines 1 and 3]",
        "  5. │ ¬q         [modus ponens, from lines 2 and 3]",
        "  6. │ ⊥          [contradiction, from lines 4 and 5]",
        "  7. ¬p           [reductio ad absurdum, from lines 3–6]",
    ]


def test_a_decline_marks_the_words_and_offers_the_alternatives():
    sides = (Alternative("This way.", Verdict.ENTAILED), Alternative("That way.", Verdict.UNKNOWN))
    assert declined(Span("First.\n猫 and or dogs\nLast.", 9, 15), alternatives=sides).explain().splitlines() == [
        "declined (ambiguous): Two readings disagree.",
        "  line 2: 猫 and or dogs",
        "             ^^^^^^",
        "Say which.",
        "",
        "Read it as one of these",
        "  - This way. (entailed)",
        "  - That way. (unknown)",
    ]


def test_a_decline_shows_each_unread_statement_once_and_in_its_place():
    result = tollens.check(premises=["p", "q & & r", "s |"], conclusion="p", syntax="formula")
    first, second = (one["message"] for one in result.to_dict()["unread"])
    verdict, others, provisional, _ = result.explain().split("\n\n")
    assert verdict.splitlines()[:2] == [f"declined (malformed): {first}", "  premises[1]: q & & r"]
    assert others.splitlines()[:3] == ["Also not read", f"  - {second}", "    premises[2]: s |"]
    assert provisional.splitlines()[0] == (
        'Provided that "q & & r" makes no difference, and that "s |" makes no difference, the conclusion would follow.'
    )


def test_many_guesses_are_a_list_and_have_no_verdicts_colour():
    guesses = ("One \x1b holds.", "Two holds.", "Three holds.")
    result = declined(None, provisional=lambda: Provisional(Verdict.REFUTED, guesses))
    assert render_entailment(report_of(result), colour=True).split("\n\n")[1].splitlines()[:4] == [
        "Provided that 3 guesses are right, the conclusion would be false.",
        "  - One \\x1b holds.",
        "  - Two holds.",
        "  - Three holds.",
    ]


@pytest.mark.parametrize(("remark", "note"), [("Wow, what weather!", "(left out)"), ("Just kidding.", "(not read)")])
def test_a_statement_is_called_left_out_only_beside_a_verdict(remark, note):
    shown = tollens.check(f"Ida sings. {remark} So Ida sings.", assume=["skip-unread"]).explain()
    assert f"  2. {remark}\n     {note}\n" in shown
    assert ("\nLeft out\n" in shown) == (note == "(left out)")


@pytest.mark.parametrize(("start", "end"), [(0, 0), (5_000, 5_003), (10, 9_000), (10_000, 10_000)])
def test_marked_words_fit_on_a_line(start, end):
    _, words, marks, _ = declined(Span("x" * 10_000, start, end, "premises[3]")).explain().splitlines()
    assert words.startswith("  premises[3]: ")
    assert marks.endswith("^")
    assert len(words) < 260


def test_colour_only_when_asked_for():
    result = tollens.check("p ∴ p")
    assert "\x1b" not in result.explain()
    assert render_entailment(report_of(result), colour=True).startswith("\x1b[1;32mentailed\x1b[0m")


@pytest.mark.parametrize("control", ["\x1b", "\x07", "\x9b", "\u202e", "\x00", "\ud800", "\r"])
def test_control_characters_are_escaped_everywhere(control):
    name = f'"a{control}b"'
    assert control not in printable(name)
    for conclusion in (name, "q", f"{name} &"):
        result = tollens.check(premises=[name], conclusion=conclusion, syntax="formula")
        assert control not in result.explain()
        if result.verdict != "declined":
            assert control not in render_truth_table(report_of(result)) + render_dot(report_of(result))


def test_the_truth_table_marks_counterexamples():
    assert render_truth_table(report_of(tollens.check("p → q, q ∴ p"))).splitlines() == [
        "p  q │ p → q  q │ ∴ p",
        "─────┼──────────┼────",
        "T  T │   T    T │  T   ✓ premises true",
        "T  F │   F    F │  T",
        "F  T │   T    T │  F   ✗ counterexample",
        "F  F │   T    F │  F",
    ]


def test_long_headings_move_to_a_legend():
    table = render_truth_table(report_of(tollens.check("the_kettle_is_boiling ∴ q")))
    assert table.startswith("[1]  q │ [P1] │ ∴ q")
    assert table.endswith("[1]: the_kettle_is_boiling\n[P1]: the_kettle_is_boiling")


@pytest.mark.parametrize(
    ("argument", "message"),
    [("∀x P(x) ∴ q", "quantifiers"), ("a = b ∴ q", "identity"), ("p & ∴ q", "declined"), ("a,b,c,d,e,f,g,h ∴ i", "9")],
)
def test_no_truth_table(argument, message):
    with pytest.raises(Refusal, match=message):
        render_truth_table(report_of(tollens.check(argument, syntax="formula")))


def test_graphs():
    proof = render_dot(report_of(tollens.check("p → q, p ∴ q")))
    assert [line.strip() for line in proof.splitlines() if " -> " in line] == ["s1 -> s3;", "s2 -> s3;"]
    assert "1" in render_dot(report_of(tollens.check("p → q, p ∴ q")), "bdd")
    assert render_dot(report_of(tollens.check("∴ p"))).splitlines()[2:-1] == [
        '  n0 [label="p"];',
        "  n0 -> n1 [style=solid];",
        "  n0 -> n2 [style=dashed];",
        '  n1 [label="1", shape=box];',
        '  n2 [label="0", shape=box];',
    ]
    with pytest.raises(Refusal, match="no readable proof"):
        render_dot(report_of(tollens.check("∴ p")), "proof")


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
@pytest.mark.parametrize("graph", ["proof", "bdd"])
def test_graphviz_draws_the_users_text_as_it_is(graph):
    name = r'"<b>&lt; \\N {|} \"]"'
    result = tollens.check(premises=[name], conclusion=name if graph == "proof" else "q", syntax="formula")
    source = render_dot(report_of(result), graph)
    drawing = ElementTree.fromstring(subprocess.check_output(["dot", "-Tsvg"], input=source.encode()))
    assert any(name in text for text in drawing.itertext())


def test_an_unknown():
    assert tollens.check("p → q, q ∴ p").explain().split("\n\n")[2:4] == [
        "A situation where the premises hold and the conclusion holds\n  - p is true\n  - q is true",
        "A situation where the premises hold and the conclusion fails\n  - p is false\n  - q is true",
    ]


def test_what_two_long_situations_share_is_said_once():
    both, first, second = tollens.check("a, b, c, d, e, ¬f ∴ g").explain().split("\n\n")[2:]
    assert both.splitlines()[1:] == [*(f"  - {letter} is true" for letter in "abcde"), "  - f is false"]
    assert first == "In the first the conclusion holds\n  - g is true"
    assert second == "In the second it fails\n  - g is false"
