"""The names of a DIMACS file's variables, and the note on a name that a base never mentions."""

import pytest

import tollens


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "base.cnf").write_text(text)
        return tollens.KnowledgeBase.load(tmp_path / "base.cnf")

    return load


def notes(base, question):
    return base.ask(question).to_dict(evidence=False).get("notes", [])


def test_a_wrong_guess_about_a_comment_changes_no_verdict(load):
    base = load("c 1 is the pump\nc 2 is the valve\nc\nc 3 Heated seats\nc\np cnf 3 3\n1 0\n-1 2 0\n-2 -3 0\n")
    asked = ["x1", "x2", '"is the valve"', "x3", '"Heated seats"']
    assert [base.ask(question).verdict for question in asked] == [*["entailed"] * 3, *["refuted"] * 2]
    assert notes(base, '"Heated seats" | x1') == []


def test_other_names_can_be_told_taken_back_and_saved(load, tmp_path):
    base = load("c varname 1 pump\nc varname 2 valve\np cnf 2 1\n-1 2 0\n")
    base.tell("x1")
    assert (base.statements[-1], base.ask("valve").verdict) == ("pump", "entailed")
    base.save(tmp_path / "saved.txt")
    assert tollens.KnowledgeBase.load(tmp_path / "saved.txt").statements == base.statements
    base.retract("x1")
    assert base.ask("valve").verdict == "unknown"


def test_other_names_inside_a_count(load):
    base = load("c varname 1 pump\nc varname 2 valve\np cnf 2 1\n-1 2 0\n")
    assert base.ask("valve", given="count {x1, x2} >= 1").verdict == "entailed"
    assert base.ask("x1 -> count {x1, valve} = 2").verdict == "entailed"


def test_a_full_table_of_plain_names_has_no_others(load):
    assert notes(load("c 1 pump\np cnf 1 1\n1 0\n"), "x1") == ["The base never mentions x1."]


def test_names_and_no_clauses(load, run):
    base = load("c 1 pump\nc 2 valve\np cnf 3 0\n")
    assert [base.ask(question).verdict for question in ("pump", "not pump or pump")] == ["unknown", "entailed"]
    assert notes(base, "valve | x3") == []
    done = run("ask", "base.cnf", "valve", "valv")
    assert (done.returncode, done.stdout) == (1, "unknown: valve\nunknown: valv\n")
    assert done.stderr == "tollens: The base never mentions valv. Did you mean valve?\n"
    assert run("ask", "base.cnf", "--settled", "--lint").returncode == 0


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("diesel", []),
        ("disel", ["The base never mentions disel. Did you mean diesel?"]),
        ("TOWBAR | ~TOWBAR", ["The base never mentions TOWBAR. Did you mean towbar?"]),
        ("Car(herbie) & ∃y Car(y)", []),
        ("Cars(bob)", ["The base never mentions Cars. Did you mean Car?", "The base never mentions bob."]),
    ],
)
def test_a_name_that_the_base_never_mentions(question, expected):
    assert notes(tollens.KnowledgeBase(["towbar -> diesel", "Car(herbie)"]), question) == expected


def test_the_note_is_about_the_base_as_it_was_when_asked():
    base = tollens.KnowledgeBase(["a -> b"])
    before = base.ask("sunroof")
    base.tell("sunroof")
    assert notes(base, "sunroof") == []
    assert "The base never mentions sunroof." in before.explain()


def test_many_strange_names_are_counted():
    found = notes(tollens.KnowledgeBase(["a -> b"]), " | ".join(f"q{number}" for number in range(9)))
    assert (len(found), found[-1]) == (6, "Further names that the base never mentions: 4.")
