import pytest

import tollens
from tollens import KnowledgeBase

OPAQUE = "Night owls, ahem, get short shrift!"
RULE = "Every cadet wears a cap."
BASE = f"""{RULE}

{OPAQUE}
<!-- means: No cadet is a pilot. Every pilot flies. -->

Ring the bell, by all means! <!-- skip -->
"""


def answer(base, question, given=()):
    result = base.ask(question, given)
    return (result.reason or result.verdict).value


def test_a_meaning_stands_for_its_statement_and_evidence_cites_the_original():
    base = KnowledgeBase(BASE)
    assert (base.statements, base.unread) == ((RULE, OPAQUE, OPAQUE), [])
    result = base.ask("Is Ida a pilot?", "Ida is a cadet.")
    fields = result.to_dict()
    cited = fields["reading"][fields["used"][0]]
    assert (result.verdict, cited["text"], cited["means"]) == ("refuted", OPAQUE, "No cadet is a pilot.")
    assert BASE[slice(*cited["span"])] == OPAQUE
    assert "means: No cadet is a pilot." in result.explain()
    assert tollens.verify(result.certificate) == "refuted"
    problem = {"premises": BASE, "conclusion": "Is Ida a pilot?"}
    assert tollens.verify(result.certificate, **problem, given="Ida is a cadet.") == "refuted"
    with pytest.raises(tollens.InvalidCertificate):
        tollens.verify(result.certificate, **problem, given="Ida is a pilot.")


@pytest.mark.parametrize(
    "skipped",
    [
        f"{OPAQUE} <!-- skip -->",
        f"{OPAQUE}<!--SKIP-->",
        f"{OPAQUE}\n\n<!-- skip -->",
        f"**{OPAQUE}** <!-- skip -->",
        f"- {OPAQUE} <!-- skip -->",
        f"1. {OPAQUE}\n   <!-- skip -->",
        "Ida is tall; Bo is short. <!-- skip -->",
        "## Common myths <!-- skip -->",
        "## Common myths\n<!-- skip -->",
        "Common myths\n------------\n<!-- skip -->",
        "**Common myths** <!-- skip -->",
        "Some say as follows: <!-- skip -->",
        "May I keep my cap? <!-- skip -->",
        "| Rank | Cap |\n|---|---|\n| cadet | blue |\n| pilot | red |\n<!-- skip -->",
        "| Rank | Cap |\n|---|---|\n| cadet | blue |\n\n<!-- skip -->",
        "You qualify if:\n- you are a cadet; or\n- you are a pilot.\n<!-- skip -->",
        "You qualify if: <!-- skip -->\n- you are a cadet; or\n- you are a pilot.",
        "![A cap](cap.png) <!-- skip -->",
        "```python\nprint(1)\n```\n<!-- skip -->",
        "<!-- written in May --> <!-- skip -->",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_skip_takes_out_what_stands_before_it_and_nothing_else(skipped, newline):
    base = KnowledgeBase(f"Ida is a cadet.\n\n{skipped}\n\n{RULE}\n".replace("\n", newline))
    assert (base.statements, base.unread) == (("Ida is a cadet.", RULE), [])


def test_each_row_of_a_table_may_have_its_own_annotation():
    rows = ["| Vehicle | Fee |", "|---|---|", "| Car | $4 |", "| Bus | $9 | <!-- skip -->"]
    base = KnowledgeBase("\n".join([*rows, "| Van | ask | <!-- means: Every van is large. -->"]))
    assert (base.statements, base.unread) == (("| Car | $4 |", "| Van | ask |"), [])
    assert answer(base, "Is Bo large?", "Bo is a van.") == "entailed"


def test_a_meaning_in_english_is_limited_by_its_heading():
    base = KnowledgeBase(f"## Gold members\n\n{OPAQUE} <!-- means: You may park. -->\n\n## Guests\n\nYou may swim.")
    assert answer(base, "May Ida park?", "Ida is a gold member.") == "entailed"
    assert answer(base, "May Ida park?", "Ida is a guest.") != "entailed"


def test_only_the_last_sentence_of_an_item_is_annotated():
    assert KnowledgeBase(f"- {RULE} {OPAQUE} <!-- skip -->\n- Ida is a cadet.").statements == (RULE, "Ida is a cadet.")


@pytest.mark.parametrize("mark", ["## {}", "**{}**"])
def test_a_skipped_heading_still_ends_the_section_before_it(mark):
    first, second = mark.format("Gold members"), mark.format("Pilots")
    base = KnowledgeBase(f"{first}\n\nYou may park.\n\n{second} <!-- skip -->\n\nEveryone may swim.")
    assert (answer(base, "May Ida swim?"), answer(base, "May Ida park?")) == ("entailed", "unknown")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Every cadet <!-- skip --> wears a cap.", "in the middle"),
        (f"<!-- means: Ida sings. -->\n\n{RULE}", "follows no statement"),
        (f"{RULE} <!-- means: -->", "gives no meaning"),
        (f"{RULE} <!-- means: Does Ida sing? -->", "is no statement"),
        (f"## Pilots <!-- means: senior pilots -->\n\n{RULE}", "stands for a heading"),
        ("You qualify if:\n- you sing; and\n- you dance. <!-- means: You hop. -->", "only a part of it"),
        ("You qualify if:\n- you sing; and <!-- skip -->\n- you dance.", "only a part of it"),
        (f"{RULE} <!-- means Ida sings. -->", "HTML"),
        (f"{RULE} <!-- means: Of the, ahem, and. -->", "Cannot read"),
        (f"{RULE} <!-- means: sings(ida) -> -->", "Syntax error"),
    ],
)
def test_a_faulty_annotation_is_unread_and_declines_each_question(text, cause):
    base = KnowledgeBase(text)
    assert cause.lower() in base.unread[0]["message"].lower()
    assert base.ask("Does Ida sing?").verdict == "declined"


def test_an_unread_meaning_is_reported_at_its_statement():
    (unread,) = KnowledgeBase(f"{RULE}\n\n{OPAQUE}\n\n<!-- means: Of the, ahem, and. -->").unread
    assert (unread["line"], unread["text"], unread["means"]) == (3, OPAQUE, "Of the, ahem, and.")


def test_an_annotation_in_code_is_only_an_example():
    assert KnowledgeBase(f"{RULE} Write `<!-- skip -->` after it.").statements[0] == RULE
    assert KnowledgeBase(f"{RULE}\n\n```html\n<!-- skip -->\n```").statements[0] == RULE


@pytest.mark.parametrize("annotation", ["skip", "means: tall(una)"])
def test_a_pronoun_does_not_reach_over_words_that_are_not_read(annotation):
    base = KnowledgeBase(f"Ida is a cadet. Una is tall. <!-- {annotation} --> She sings.")
    assert answer(base, "Does Ida sing?") in ("unreadable", "word_meaning")


def test_a_list_of_premises_may_have_annotations():
    base = KnowledgeBase([RULE, f"{OPAQUE} <!-- means: Ida is a cadet. -->", f"{OPAQUE} <!-- skip -->"])
    assert [one["part"] for one in base.ask("Does Ida wear a cap?").to_dict()["reading"][:2]] == [
        "premises[0]",
        "premises[1]",
    ]
    assert answer(base, "Does Ida wear a cap?") == "entailed"


def test_headings_are_no_comments_where_every_meaning_is_a_formula(tmp_path):
    (tmp_path / "base.md").write_text(f"# Common myths\n\n{OPAQUE} <!-- means: owl(x) -> late(x) -->\n")
    assert [one["line"] for one in KnowledgeBase.load(tmp_path / "base.md").unread] == [1]


def test_save_keeps_the_document(tmp_path):
    first, second = tmp_path / "first.md", tmp_path / "second.md"
    first.write_text(f"# Rules\n\n{BASE}")
    base = KnowledgeBase.load(first)
    base.save(second)
    assert second.read_text() == first.read_text()
    base.tell(["Ida is a cadet.", "Bo, ahem, too! <!-- means: cadet(bo) -->"])
    base.retract([RULE, "Every pilot flies."])
    base.save(second)
    saved = second.read_text()
    assert saved.startswith(f"# Rules\n\n{RULE} <!-- skip -->\n\n{OPAQUE}\n<!-- means: No cadet is a pilot. -->")
    loaded = KnowledgeBase.load(second)
    assert loaded.statements == base.statements == (OPAQUE, "Ida is a cadet.", "Bo, ahem, too!")
    assert answer(loaded, "Is Bo a pilot?") == "refuted"


def test_retracting_the_original_takes_back_all_that_it_means():
    base = KnowledgeBase(BASE)
    base.retract(OPAQUE)
    assert base.statements == (RULE,)
