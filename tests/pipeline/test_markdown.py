"""Text as people and chatbots paste it: what is read, what is passed over, and what is declined."""

import subprocess
import sys
from pathlib import Path

import pytest

import tollens
from tollens import KnowledgeBase
from tollens.logic.span import Span
from tollens.readers.english.tokens import tokenize
from tollens.readers.layout.doubts import layout_refusal
from tollens.readers.layout.outline import outline, premise_statements
from tollens.readers.layout.statements import governs, is_heading
from tollens.readers.options import Options

EXAMPLE = (Path(__file__).parents[2] / "examples/arguments/6-markdown.md").read_text("utf-8")


def answer(text):
    result = tollens.check(text)
    return result.reason or result.verdict


def statements(text):
    argument = outline(text, None, None, Options())
    return [*argument.premises, argument.conclusion]


def in_doubt(text):
    return [span.text for span in statements(text) if layout_refusal(span)]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Bo does **not** hum. So Bo hums.", "refuted"),
        ("Bo hums *only if* Pia hums. Pia hums. So __Bo__ hums.", "unknown"),
        ("***Bo** hums.* _Pia_ hums. **Therefore**, Bo hums and Pia _hums_.", "entailed"),
        ("Bo hums. **So Bo hums**.", "entailed"),
        ("Bo is tall. **Is Bo tall?**", "entailed"),
        ("If P then Q. P. So _Q_.", "entailed"),
        ('[Bo](https://example.org/a.b "Bo") hums. So [Bo][1] hums.\n\n[1]: https://example.org', "entailed"),
        ("Bo&nbsp;hums\\. Bo&#39;s dog barks.\\\nSo Bo's dog barks.", "entailed"),
        ("Bo`s dog isn`t big. So Bo's dog is big.", "refuted"),
        (
            "> [!NOTE]\n> If the soil is\n> dry, the rose wilts.\n>\n> > The soil is dry.\n\nSo the rose wilts.",
            "entailed",
        ),
        (
            "**Premise 1:** All owls are birds.\n**Premise 2:** Pip is a bird.\n\n**Conclusion:** Pip is an owl.",
            "unknown",
        ),
        ("1. **Premise 1 (Major):** No owl swims.\n2. **P2**: Pip is an owl.\n\n**Conclusion.** Pip swims.", "refuted"),
        ("**Premises**\n\n* Bo hums\n\n**Conclusion**\n\n**Pia hums**\n\nHope this helps!", "unknown"),
        ("Sure, here's a breakdown:\n\n### 📌 Given\n- Bo hums.\n\n### ✅ Conclusion ###\nBo hums.", "entailed"),
        ("Premises\n========\nBo hums.\n\nConclusion\n----------\nBo does not hum.", "refuted"),
        ("### Step 1: Identify the premises\nBo hums.\n### Conclusion: Pia hums", "unknown"),
        ("1. **Facts**\n   - Bo hums.\n     - Pia hums.\n2. **Question**\n   - Does Pia hum?", "entailed"),
        ("Bo hums.\n\n* * *\n\nSo Bo hums.\n\n---\n\nPia is tall.", "entailed"),
        ("- [x] Bo hums.\n\nSo Bo hums.", "entailed"),
        ("Bo hums if **all** of the following hold:\n- Pia *hums*.\n- Uma hums.\n\nPia hums. So Bo hums.", "unknown"),
        ("`p -> q`\n`p`\n\nSo `q`.", "entailed"),
        ("`p -> q, q |- p`", "unknown"),
        ("- `p | q` & `r`\n\n**Conclusion:** `r`", "entailed"),
        ("**p** -&gt; **q**\np &amp;&amp; r\nSo **q**", "entailed"),
        ("```\np -> q\n~q\n∴ p\n```", "refuted"),
        ("~~~text\nBo hums.\nPia hums.\n~~~\nSo Pia hums.", "entailed"),
        ("**p** -> -> q\nSo q", "malformed"),
    ],
)
def test_markdown_is_read(text, verdict):
    assert answer(text) == verdict


@pytest.mark.parametrize(
    "text",
    [
        "~~p -> ~~q\np\nSo q",
        "~~(p)->~~(q)\np\nSo q",
        "~~~p\nSo ~p",
        "_a & b_\nSo _a",
        "a_b_c -> __d__. a_b_c. Therefore __d__ | e.",
        "p/\\~q\nSo ~q",
        '"a*b*c" -> "<b>". "a*b*c". So "<b>".',
        '"[a](b.c)" & "`d`" |- "`d`"',
        r'"\"" & "`d`" |- "`d`"',
        '"<b>&lt;" & q |- "<b>&lt;"',
        "- [x] -> y\n- [x] or z\n- ~z\nSo y",
        "> p -> q\n> p\n> ∴ q",
        "# Chaining exercise\np -> q\np\n|- q",
        "p -> q\np\n---\nq",
        "Hello -> p. Hello. So p.",
    ],
)
def test_a_formula_is_not_taken_for_markdown(text):
    assert answer(text) == "entailed"


def test_a_product_is_not_taken_for_emphasis():
    assert statements("The total is 2*3*4. So P.")[0].plain == "The total is 2*3*4."


def test_results_point_at_what_the_user_wrote():
    reading = tollens.check(EXAMPLE).to_dict()["reading"]
    assert [(one["text"], Span(EXAMPLE, *one["span"]).line) for one in reading] == [
        ("If the cache is stale, the build fails.", 5),
        ("If the build fails, the release is *not* ready.", 6),
        ("The release is ready.", 8),
        ("the cache is not stale.", 12),
    ]
    assert [EXAMPLE[slice(*one["span"])] for one in reading] == [one["text"] for one in reading]


def test_a_statement_keeps_its_marks_in_pairs():
    texts = [span.text for span in statements("**Bo** is *tall*\n\n**Pia hums.** **So Bo is tall**.")]
    assert texts == ["**Bo** is *tall*", "Pia hums.", "Bo is tall"]


def test_tokens_have_no_markup_and_keep_their_places():
    text = "**Note:** `` a. So b ``'s *log* is&nbsp;[full](x). So P."
    tokens = tokenize(statements(text)[0])
    assert [token.text for token in tokens] == ["`a. So b`", "'s", "log", "is", "full", "."]
    assert [text[token.start : token.end] for token in tokens] == ["`` a. So b ``", "'s", "log", "is", "full", "."]


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "  \n"),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: "\ufeff" + text,
        lambda text: "    " + text.replace("\n", "\n    "),
        lambda text: "\t" + text.replace("\n", "\n\t"),
        lambda text: "> " + text.replace("\n", "\n> "),
    ],
)
def test_spacing_changes_nothing(change):
    text = change(EXAMPLE)
    assert answer(text) == "entailed"
    assert [span.text.split() for span in statements(text)] == [span.text.split() for span in statements(EXAMPLE)]


@pytest.mark.parametrize(
    "heading",
    [
        "# Misconceptions",
        "# Canards",
        "# Hearsay",
        "# Balderdash",
        "# Things people wrongly believe",
        "# Dana lies",
        "# Alternative facts",
        '# "Facts"',
        "# ❌ Facts",
        "# Legacy rules",
        "# 2019 policy",
        "# Myths about bats",
        "## Rejected proposals",
        "**Common myths**",
        "_Fables_",
        "Superstitions",
        "Urban legends",
        "Some tall tales",
        "Things people believe",
        "Dana claims:",
        "The following are myths.",
    ],
)
def test_a_heading_that_could_qualify_what_follows_is_declined(heading):
    text = f"{heading}\n- Bats are blind.\n\nSo bats are blind."
    assert (answer(text), in_doubt(text)) == ("unreadable", [heading])
    first, under, _ = statements(text)
    assert is_heading(first) and governs(first, under) and not is_heading(under)


@pytest.mark.parametrize("title", ["Common myths", "Myths", "Myths\n=====", "Things People Get Wrong", "Critics say"])
def test_a_title_with_no_mark_is_declined_above_prose(title):
    text = f"{title}\nBats are blind.\nSo bats are blind."
    assert (answer(text), in_doubt(text)) == ("unreadable", [title.partition("\n")[0]])


@pytest.mark.parametrize(
    "heading",
    ["# Bats", "# Pets", "# Logic puzzle", "# Travel policy", "Lending rules:", "**Key facts**", "We are told that:"],
)
def test_a_neutral_heading_is_passed_over(heading):
    assert answer(f"{heading}\n- Bats are blind.\n\nSo bats are blind.") == "entailed"


def test_a_section_is_neutral_only_if_each_statement_repeats_its_subject():
    page = "# Rules\n## Members\n{}\n## Facts\nBo is a guest.\n## Conclusion\nThe pool is open."
    assert answer(page.format("Members swim.")) == "unknown"
    assert in_doubt(page.format("Members swim. The pool is open.")) == ["## Members"]


def test_what_is_worked_out_is_not_taken_for_a_premise():
    assert answer("## Reasoning\nPia hums.\n## Conclusion\nPia hums.") == "entailed"
    assert answer("## Premises\nBo hums.\n## Reasoning\nPia hums.\n## Conclusion\nPia hums.") == "ambiguous"
    assert answer("## Premises\nP.\nIf P, Q.\n## Reasoning\nQ.\n## Conclusion\nQ or R.") == "entailed"
    assert in_doubt("### Conclusion\n- Bo hums.\n- Bo hums and Pia hums.") == ["Bo hums and Pia hums."]


@pytest.mark.parametrize(
    ("text", "under"),
    [
        ("# Myths\nA.\n## Facts\nB.\n# Facts\nC.", "AB"),
        ("Dana claims:\n- A.\n  - B.\n\nC.", "AB"),
        ("- Dana claims\n  - A.\n- B.", "A"),
        ("1. On weekends\n- A.\n2. B.", "A"),
        ("Dana wrote:\nA.\n\nB.", "AB"),
        ("**Myth:** Bats are blind. A.", "A"),
        ("<details>\n\nA.", "A"),
        ("## ~~Facts~~\nA.", "A"),
    ],
)
def test_a_heading_governs_what_stands_under_it(text, under):
    heading, *rest = premise_statements(text, Options())
    assert "".join(span.text[0] for span in rest if governs(heading, span)) == under


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("- ~~Pia hums.~~\n- Bo hums.\n\nSo Pia hums.", "unknown"),
        ("~~Bo hums. Pia hums. Uma hums~~. So Pia hums.", "unknown"),
        ("~~p -> q. q. r.~~\np\nSo q", "unknown"),
        ("Bo is ~~not~~ tall. So Bo is tall.", "entailed"),
        ("Bo trusts ~~Pia~~ Uma. So Bo trusts Uma.", "entailed"),
        ("~~All~~ Some owls hum. Pip is an owl. So Pip hums.", "unknown"),
        ("If Bo hums ~~and Pia hums~~, Uma hums. Bo hums. So Uma hums.", "entailed"),
    ],
)
def test_what_is_struck_out_is_not_asserted(text, verdict):
    assert answer(text) == verdict


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("Bo eats ~~meat~~.", "partly struck out"),
        ("~~Bo hums~~ Pia told me.", "partly struck out"),
        ("[ ] Bo hums.", "not ticked"),
        ("| p | q |\n|---|---|\n| r | s |", "is a table"),
        ("![Bo hums](bo.png)", "is an image"),
        ("<!-- Bo hums. Not really. -->", "is HTML"),
        ("If it rains<br> Bo hums.", "has HTML"),
        ("Bo hums.[^1]", "has a footnote"),
        ("[^1]: Wrong", "is a footnote"),
        ("Bo hums [1](https://example.org).", "has a footnote"),
        ("```python\nx = y\n```", "is program code"),
        ("`p -> q` holds.", "formula in backticks"),
    ],
)
def test_what_is_not_read_is_declined_in_place(written, cause):
    text = f"Pia hums.\n\n{written}\n\nSo Pia hums."
    unread = statements(text)[1]
    assert (answer(text), in_doubt(text), unread.line) == ("unreadable", [written], 3)
    assert cause in tollens.check(text).message


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("- Dana claims\n  - Bo hums.\n- Pia is tall.\n\nSo Pia is tall.", "entailed"),
        ("- Dana claims\n  - Bo hums.\n- Pia is tall.\n\nSo Bo hums.", "unreadable"),
        ("# Balderdash\nBo hums.\n\nSo Bo hums.", "unreadable"),
        ("<del>Uma dances. Bo hums. Pia swims.</del> So Bo hums.", "unreadable"),
    ],
)
def test_skipping_a_heading_frees_nothing_under_it(text, verdict):
    result = tollens.check(text, assume=["skip-unread"])
    assert (result.reason or result.verdict) == verdict


def test_premises_and_a_conclusion_given_apart_may_be_markdown():
    result = tollens.check(
        premises=["*No* owl swims", "Pip is an **owl**"], conclusion="### Conclusion\n**Pip swims.**"
    )
    assert result.verdict == "refuted"


def test_a_base_with_markdown_is_saved_loaded_and_retracted(tmp_path):
    base = KnowledgeBase("## Facts\n> **All** owls\n> hum.\n\n- Pip is an ~~eel~~ owl\n- `p -> q`\n- **p** & r")
    base.save(tmp_path / "base.md")
    assert (tmp_path / "base.md").read_text() == "All owls hum.\nPip is an owl\np -> q\np & r\n"
    for one in (KnowledgeBase.load(tmp_path / "base.md"), base):
        assert [one.ask(question).verdict for question in ("Does Pip hum?", "q")] == ["entailed", "entailed"]
        one.retract(base.statements)
        assert one.statements == ()


def test_saving_frees_nothing_that_was_in_doubt(tmp_path):
    text = "Pia hums.\n\n- Dana lies\n  - Bo hums.\n- [ ] Uma hums.\n\n| p | q |\n|---|---|\n\n## Myths\nOwls swim."
    KnowledgeBase(text).save(tmp_path / "base.md")
    saved = premise_statements((tmp_path / "base.md").read_text(), Options())
    assert [bool(layout_refusal(span)) for span in saved] == [False, True, False, True, True, True, False]
    assert [governs(saved[1], span) for span in saved[2:4]] == [True, False]


def test_plain_text_and_formulas_do_not_load_the_markdown_parser():
    script = """if True:
        import sys, tollens
        for text in ["Rules:\\n- Bo hums\\n* P\\nSo P", "~~a_b -> ~~c\\n_d \\\\/ e\\n---\\nc", "*Bo* hums. So P"]:
            tollens.check(text)
            print("markdown_it" in sys.modules)
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False", "False", "True"]
