from pathlib import Path

import pytest

import tollens

SAMPLE = Path(__file__).parents[1] / "formats" / "vocabulary.txt"


@pytest.mark.parametrize(
    "text",
    [
        "All wuggen are zibby. Tam is a wug. So Tam is zibby.",
        "Everyone who glorps frobly is tall. Ann glorps frobly. So Ann is tall.",
        "Ann bought a sofa. So Ann bought a couch.",
        "The sofa is red. So the couch is red.",
        "Ann sells sofas. Ann owns an arm chair. So Ann owns an easy chair.",
    ],
)
def test_the_stored_sample_is_read(text):
    result = tollens.check(text, vocabulary=SAMPLE)
    assert result.verdict == "entailed", result.message
    assert tollens.verify(result.certificate, text, vocabulary=SAMPLE) == "entailed"


def test_a_synonym_is_shown_and_is_needed():
    text = "Ann bought a sofa. So Ann bought a couch."
    assert tollens.check(text, vocabulary=SAMPLE).to_dict()["assumptions"][0].startswith("synonym: ")
    assert tollens.check(text).reason == "word_meaning"


@pytest.mark.parametrize(
    ("content", "cause"),
    [("wug is a noun\nwug means nothing\n", "Line 2"), ("every is a noun\n", "part of the grammar")],
)
def test_a_bad_line_is_named(tmp_path, content, cause):
    (tmp_path / "words.txt").write_text(content)
    result = tollens.check("P. So P.", vocabulary=tmp_path / "words.txt")
    assert result.reason == "malformed"
    assert cause in result.message


def test_a_missing_file_is_named(tmp_path):
    assert "absent.txt" in tollens.check("P. So P.", vocabulary=tmp_path / "absent.txt").message
