import json
from html.parser import HTMLParser
from unicodedata import normalize

import pytest

POLICY = """# Rules

Members may vote.

Lodgers, ahem, <script>alert(1)</script> get no say \x1b[31m!
<!-- means: Lodgers may not vote. -->

Ring the bell, by all means! <!-- skip -->
"""
UNREAD = "Of the, ahem, and so on."


@pytest.fixture(autouse=True)
def policies(tmp_path):
    (tmp_path / "policy.md").write_text(POLICY)
    (tmp_path / "draft.md").write_text(f"{POLICY}\n{UNREAD}\n")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text, self.links, self.ids = set(), "", set(), set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links |= {value for name, value in attrs if name in ("href", "src")}
        self.ids |= {f"#{value}" for name, value in attrs if name == "id"}

    def handle_data(self, data):
        self.text += data


def test_review_shows_the_whole_document_and_then_the_symbols(run):
    done = run("ask", "draft.md", "--review")
    rows = [line.split(None, 1) for line in done.stdout.splitlines() if line[:2].strip().isdigit()]
    assert [(line, rest[:8].strip()) for line, rest in rows] == [
        ("1", "no claim"),
        ("3", "read"),
        ("5", "read"),
        ("8", "skipped"),
        ("10", "NOT READ"),
    ]
    for words in ("Every member may vote.", "means: Lodgers may not vote.", "x is a lodger (line 5)", "To mend"):
        assert words in done.stdout
    assert "2 read (1 by annotation), 1 not read, 1 skipped" in done.stdout
    assert (done.returncode, "\x1b" in done.stdout) == (0, False)


def test_a_sentence_past_a_limit_does_not_stop_the_review(run, tmp_path):
    (tmp_path / "long.md").write_text(f"Members may vote.\n\nIda is {'very ' * 200}tall.\n")
    done = run("ask", "long.md", "--review")
    assert "1 read, 1 not read" in done.stdout
    assert "sentence_words" in done.stdout


def test_review_as_json(run):
    found = json.loads(run("ask", "draft.md", "--review", "--json").stdout)
    assert [one["status"] for one in found["statements"]] == ["passed", "read", "read", "skipped", "unread"]
    assert "member" in [one["name"] for one in found["symbols"]]


def test_the_report_stands_alone_and_keeps_text_as_text(run, tmp_path):
    assert run("ask", "policy.md", "--report", "policy.html").returncode == 0
    page = Page((tmp_path / "policy.html").read_text())
    assert "script" not in page.tags
    assert page.links and page.links <= page.ids
    for words in ("<script>alert(1)</script>", "\\x1b", "both may and may not vote", "Sign-off"):
        assert words in page.text


def test_a_report_does_not_replace_its_document(run, tmp_path):
    assert run("ask", "policy.md", "--report", "policy.md").returncode == 2
    assert (tmp_path / "policy.md").read_text() == POLICY


def test_given(run):
    done = run(
        "ask", "policy.md", "--given", "Ida is a member.", "--given", "lodger(bo)", "May Ida vote?", "may_vote(bo)"
    )
    assert done.stdout == "entailed: May Ida vote?\nrefuted: may_vote(bo)\n"
    assert run("ask", "policy.md", "--given", "Ida is a member.", "--lint").returncode == 2


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_heading_is_read_however_its_accents_are_saved(run, tmp_path, form):
    (tmp_path / "cafe.md").write_text(normalize(form, "# Café Zoë rules\n\nMembers may vote.\n"), "utf-8")
    found = json.loads(run("ask", "cafe.md", "--review", "--json").stdout)
    assert "unread" not in [one["status"] for one in found["statements"]]
