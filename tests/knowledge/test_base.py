import gzip
import lzma
from pathlib import Path

import pytest

import tollens
from benchmarks import problems
from tollens import KnowledgeBase, Refusal
from tollens.solve import session

CAR = "c 1 engine\nc 2 9-speed\nc 3 and\np cnf 4 3\n1 0 -1\n2 0\n\n-2 -3 0\n%\n0\n"


@pytest.fixture
def load(tmp_path):
    def load(content, **options):
        (tmp_path / "base").write_bytes(content if isinstance(content, bytes) else content.encode())
        return KnowledgeBase.load(tmp_path / "base", **options)

    return load


def verdicts(base, *questions):
    return [result.reason or result.verdict for result in map(base.ask, questions)]


def test_questions_to_formulas_are_formulas():
    base = KnowledgeBase("a -> b\na")
    assert verdicts(base, "b?", "So b.", "not b", "z and z or b", "Is it b?") == [
        *("entailed", "entailed", "refuted", "entailed", "malformed")
    ]


@pytest.mark.parametrize("rule", ["a -> b", "∀x (a -> P(x)) & (P(c) -> b)"])
def test_questions_and_changes_share_one_solver(rule, monkeypatch):
    built, workspace = [], session.Workspace
    monkeypatch.setattr(
        session, "Workspace", lambda *arguments, **options: built.append(1) or workspace(*arguments, **options)
    )
    base = KnowledgeBase([rule])
    for _ in range(100):
        assert verdicts(base, "b") == ["unknown"]
        base.tell("a")
        assert verdicts(base, "b") == ["entailed"]
        base.retract("a")
    assert len(built) == 1


def test_any_of_many_later_statements_can_be_retracted():
    base = KnowledgeBase(["x0"])
    for step in range(200):
        base.tell(f"x{step} -> x{step + 1}")
        assert verdicts(base, f"x{step + 1}") == ["entailed"]
    for step in (190, 100, 3):
        base.retract(f"x{step} → x{step + 1}")
        assert verdicts(base, f"x{step}", f"x{step + 1}") == ["entailed", "unknown"]


def test_many_questions_get_the_answers_of_the_operator():
    texts = problems.rule_base(400, 150, seed=3).texts()
    expected = [tollens.evaluate_entailment(texts[:400], question).outcome for question in texts[400:]]
    assert verdicts(KnowledgeBase(texts[:400]), *texts[400:]) == expected
    assert set(expected) == {"entailed", "refuted", "unknown"}


def test_an_inconsistent_base_cites_the_clash_until_it_is_mended():
    base = KnowledgeBase(["a", "c", "a -> b", "~b"])
    before = base.ask("c")
    base.retract("a")
    assert verdicts(base, "c", "a") == ["entailed", "refuted"]
    assert (before.reason, before.to_dict()["used"]) == ("inconsistent_premises", [0, 2, 3])


def test_a_statement_that_cannot_be_read_declines_each_question_until_it_is_retracted():
    base = KnowledgeBase(["a", "a ->"])
    fields = base.ask("a").to_dict()
    assert (fields["reason"], fields["part"], fields["span"]) == ("malformed", "premises[1]", [2, 4])
    base.tell("a -> b")
    base.retract("a ->")
    assert verdicts(base, "b") == ["entailed"]


def test_a_pronoun_is_read_with_the_statements_before_it():
    base = KnowledgeBase("Bob is a man.")
    base.tell("He is tall.")
    assert verdicts(base, "Is Bob tall?") == ["entailed"]
    with pytest.raises(Refusal, match='"He"'):
        KnowledgeBase("Bob is a man. Every man is mortal.").tell("He is tall.")


@pytest.mark.parametrize(
    "arguments", [{"premises": 7}, {"premises": [None]}, {"engine": "z3"}, {"assume": ["x"]}, {"limits": {"x": 1}}]
)
def test_bad_arguments_decline_each_question(arguments, tmp_path):
    base = KnowledgeBase(**arguments)
    assert verdicts(base, "a") == ["malformed"]
    for change in (base.tell, base.retract, base.save):
        with pytest.raises(Refusal):
            change(str(tmp_path / "a"))


@pytest.mark.parametrize(("question", "reason"), [(None, "malformed"), ("", "not_an_argument"), ("a &", "malformed")])
def test_a_bad_question_is_declined(question, reason):
    assert verdicts(KnowledgeBase(["a"]), question, "a") == [reason, "entailed"]


def test_a_change_is_made_whole_or_not_at_all():
    base = KnowledgeBase(["a", "b"], limits={"premises": 4})
    for bad, cause in ((["c", "d &"], "nothing follows"), (["c", "d", "e"], "'premises'"), ("c?", "question")):
        with pytest.raises(Refusal, match=cause):
            base.tell(bad)
    for absent in (["a", "c"], ["a", "a"]):
        with pytest.raises(ValueError, match="does not hold"):
            base.retract(absent)
    assert base.statements == ("a", "b")


def test_a_question_over_budget_leaves_the_base_usable():
    *pigeons, _ = problems.pigeonhole(7).texts()
    base = KnowledgeBase([f"crowded -> {clause}" for clause in pigeons], limits={"solver_work": 50}, engine="sat")
    assert verdicts(base, "crowded", "crowded | ~crowded") == ["over_budget", "entailed"]


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lzma.compress])
def test_dimacs(load, pack):
    base = load(pack(CAR.encode()))
    assert base.statements == ("engine", '¬engine ∨ "9-speed"', '¬"9-speed" ∨ ¬"and"')
    assert verdicts(base, '"9-speed"', '"and"', "x4") == ["entailed", "refuted", "unknown"]
    certificate = base.ask('"and"').certificate
    assert tollens.verify(certificate, premises=base.statements, conclusion='"and"') == "refuted"


def test_a_damaged_file_is_refused_with_its_line(load):
    with pytest.raises(Refusal, match="line 3"):
        load("p cnf 2 2\n1 0\n-1 x 0\n")


def test_comments_are_skipped_only_among_formulas(load):
    assert load("# not for trucks!\na -> b\n  # since 2019?\na\n").statements == ("a -> b", "a")
    assert load("Pip is a finch.\n# Except on Sundays\nPip sings.\n").ask("Pip sings.").verdict == "declined"


@pytest.mark.parametrize(
    "statements",
    [
        [],
        ["a ->\n  b", '"Zoë  #1" | c', "∀x (P(x) → Q(x))"],
        ["Rules", "a -> b"],
        ["Pip is a finch", "every finch is a bird", "Tam sings."],
    ],
)
def test_load_reads_what_save_wrote(statements, tmp_path):
    base = KnowledgeBase(statements)
    base.save(tmp_path / "saved.txt")
    loaded = KnowledgeBase.load(tmp_path / "saved.txt")
    assert len(loaded.statements) == len(statements)
    loaded.retract(statements)
    assert loaded.statements == ()


def test_save_writes_nothing_that_would_be_read_back_as_something_else(tmp_path):
    with pytest.raises(Refusal, match="not saved"):
        KnowledgeBase(["p cnf 1 1", "1. p cnf. Of the"], syntax="english", limits={"bytes": 27}).save(tmp_path / "a")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("base-formulas.txt", {"diesel": "entailed", '"9-speed"': "refuted", "Heavy(van)": "entailed", "x": "unknown"}),
        ("base-english.txt", {"Is Zoë a bird?": "entailed", "Is Zoë a fish?": "refuted", "Is Tam a bird?": "unknown"}),
    ],
)
def test_a_base_saved_by_the_first_release_still_loads(name, answers):
    base = KnowledgeBase.load(Path(__file__).parents[1] / "formats" / name)
    assert verdicts(base, *answers) == list(answers.values())


def test_one_text_told_twice_is_read_in_each_of_its_places():
    base = KnowledgeBase()
    for statement in ("Ida is a vet.", "She sings.", "Una is a judge.", "She sings."):
        base.tell(statement)
    assert verdicts(base, "Does Ida sing?", "Does Una sing?") == ["entailed", "entailed"]


@pytest.mark.parametrize("atom", ["Note", "Summary", "Facts"])
def test_a_saved_atom_is_not_taken_for_a_title(tmp_path, atom):
    path = tmp_path / "base.txt"
    path.write_text(f"{atom}\np -> q\n")
    assert tollens.KnowledgeBase.load(path).ask(atom).verdict == "entailed"


def test_a_numeral_in_a_question_does_not_make_the_premises_inconsistent():
    premises = ["∀x (x = 1 | x = 2)", "Open(1)"]
    for result in (
        tollens.KnowledgeBase(premises).ask("∃x x = 7"),
        tollens.check(premises=premises, conclusion="Open(7)"),
    ):
        assert (result.reason, result.certificate) == ("out_of_regime", None)
        assert "numeral 7" in result.message
    assert tollens.check(premises=[*premises, "Open(3)"], conclusion="Open(1)").reason == "inconsistent_premises"
    assert tollens.check(premises=[*premises, "~Open(1)"], conclusion="Open(7)").reason == "inconsistent_premises"
