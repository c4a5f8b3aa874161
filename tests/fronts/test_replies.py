"""The short answers of `--base`, which batch, HTTP and MCP all give."""

import jsonschema
import pytest

import tollens
from tests.fronts.texts import CLUB, UNREAD
from tollens.fronts import schemas
from tollens.fronts.cases import to_json
from tollens.fronts.policy import Policy

TRAINED = ["Ida is a member.", "Ida is trained.", "Ida sings."]


def ask(question, given=(), text=CLUB, evidence=False, **options):
    reply = Policy.of("club.md", text, options).ask(question, given, evidence)
    jsonschema.validate(reply, {**schemas.REPLY, "additionalProperties": False})
    return reply


def lines(reply):
    return [one["line"] for one in reply["lines"]]


def test_a_verdict_cites_the_lines_and_the_facts_that_decide_it():
    reply = ask("Is Ida a guest?", TRAINED)
    assert (reply["verdict"], lines(reply)) == ("refuted", [3, 4, 6])
    assert [one["text"] for one in reply["lines"]] == [CLUB.split("\n")[line - 1] for line in (3, 4, 6)]
    assert [one["text"] for one in reply["reading"] if one.get("used")] == TRAINED[:2]
    assert reply["reading"][-1] == {"in": "question", "text": "Is Ida a guest?", "read_as": "Ida is a guest"}
    assert "kayak" not in to_json(reply)


@pytest.mark.parametrize(
    ("text", "question", "given", "cited"),
    [
        ("# why\n\na -> b\n# and\nb -> c\n", "c", "a", [3, 5]),
        ("c 1 a\nc 2 b\np cnf 2 2\n\n1 2 0\n-1 2 0\n", "b", [], [5, 6]),
    ],
)
def test_lines_are_those_of_the_file_in_any_format(text, question, given, cited):
    assert lines(ask(question, given, text)) == cited


def test_an_answer_that_the_scenario_gives_alone_says_so():
    for question, verdict in ("Is Ida trained?", "entailed"), ("Ida does not sing.", "refuted"):
        reply = ask(question, TRAINED)
        assert (reply["verdict"], "lines" in reply, "plays no part" in reply["message"]) == (verdict, False, True)


def test_an_unknown_says_what_to_ask():
    reply = ask("Is Ida a skipper?", "Ida is a member.")
    assert "Is Ida trained?" in [one["text"] for one in reply["missing"]]
    assert "further premise" not in to_json(reply)


def test_an_annotated_statement_is_cited_where_it_stands():
    text = f"{CLUB}\nHands off the tiller, kids!\n<!-- means: No child is a skipper. -->\n"
    (line,) = ask("Is Ida a skipper?", "Ida is a child.", text)["lines"]
    assert line == {"line": 9, "text": "Hands off the tiller, kids!", "read_as": "no child is a skipper"}


def test_symbols_come_a_page_at_a_time():
    policy = Policy.of("chain.txt", "".join(f"p{n} -> p{n + 1}\n" for n in range(50)), {})
    pages = [policy.symbols()]
    while "next" in pages[-1]:
        pages.append(policy.symbols(start=pages[-1]["next"]))
    assert [one["name"] for page in pages for one in page["symbols"]] == [f"p{n}" for n in range(51)]
    assert 2000 < max(len(to_json(page)) for page in pages) < 2500
    assert policy.symbols(start=99)["symbols"] == []
    assert [one["name"] for one in policy.symbols("P17 p50")["symbols"]] == ["p17", "p50"]


def test_the_certificate_comes_on_request():
    assert "certificate" not in ask("Is Ida insured?", TRAINED)
    assert tollens.verify(ask("Is Ida insured?", TRAINED, evidence=True)["certificate"]) == "entailed"


def test_a_question_past_the_deadline_is_declined():
    reply = Policy.of("club.md", CLUB, {}).past_deadline(2)
    jsonschema.validate(reply, schemas.REPLY)
    assert (reply["reason"], "deadline of 2 s" in reply["message"]) == ("over_budget", True)


def test_the_size_does_not_grow_with_the_base():
    others = "".join(f"Every wug{letter} is a fep{letter}.\n" for letter in "bcdfgklmnprtvz")
    for question in "Is Ida insured?", "Is Ida a kayak?":
        small, large = (len(to_json(ask(question, TRAINED, text))) for text in (CLUB, CLUB + others))
        assert small == large < 2000


def test_a_long_list_is_cut_and_says_so():
    chain = "".join(f"p{n} -> p{n + 1}\n" for n in range(30))
    short, whole = (ask("p30", "p0", chain, evidence) for evidence in (False, True))
    assert (lines(short), short["omitted"]) == (list(range(1, 13)), {"lines": 18})
    assert (len(whole["lines"]), "omitted" in whole) == (30, False)


def test_a_decline_says_whose_words_are_at_fault():
    reply = ask("Is Ida insured?", ["Ida is a member.", UNREAD])
    assert (reply["reason"], reply["at"]["in"]) == ("unreadable", "given")
    assert reply["at"]["text"] in UNREAD
    assert reply["suggestion"]
    reply = ask("Is Ida insured?", TRAINED, f"{CLUB}{UNREAD}\n")
    assert (reply["at"]["in"], reply["at"]["line"], reply["unread_lines"]) == ("base", 8, [8])
    assert "provisional" not in reply
    assert ask("Is Ida insured?", TRAINED, f"{CLUB}{UNREAD}\n", evidence=True)["provisional"] == {
        "verdict": "entailed",
        "provided": ["The statements at `unread_lines` make no difference."],
    }


def test_a_scenario_that_breaks_the_rules_shows_the_clash():
    reply = ask("Is Ida trained?", ["Ida is a guest.", "Ida is a skipper."])
    assert (reply["reason"], lines(reply)) == ("inconsistent_premises", [4, 6])


def test_statements_that_were_left_out_are_one_guess():
    reply = ask("Is Ida insured?", TRAINED, f"{CLUB}{UNREAD}\n", assume=["skip-unread"])
    assert (reply["verdict"], reply["unread_lines"]) == ("entailed", [8])
    assert reply["assumptions"] == ["guess: the statements at `unread_lines` make no difference"]


def test_a_fact_that_was_left_out_is_named():
    reply = ask("Is Ida insured?", [*TRAINED, UNREAD], assume=["skip-unread"])
    assert [(one["in"], one["text"]) for one in reply["unread"]] == [("given", UNREAD)]
    assert reply["assumptions"][0].startswith("guess: ")


def test_only_the_assumptions_that_the_proof_needs_are_listed():
    rules = "If the fuse blows, the oven stops.\nIf the bell rings, the dog barks.\n"
    given = ["The fuse blew.", "The bell rang."]
    short, whole = (" ".join(ask("Did the oven stop?", given, rules, on)["assumptions"]) for on in (False, True))
    assert ("blew" in short, "rang" in short, "rang" in whole) == (True, False, True)


def test_how_a_statement_was_read_is_noted_only_where_it_plays_a_part():
    rules = "Employees must not book business class, unless the flight lasts more than 8 hours.\nNo guest is insured.\n"
    given = ["I am an employee.", "My flight lasts 3 hours.", "Ida is a guest."]
    flight, guest = (ask(question, given, rules) for question in ("May I book business class?", "Is Ida insured?"))
    assert (flight["verdict"], '"the flight"' in " ".join(flight["assumptions"])) == ("refuted", True)
    assert (guest["verdict"], "flight" in " ".join(guest.get("assumptions", ()))) == ("refuted", False)


def test_a_doubt_about_words_names_the_statement_that_has_them():
    reply = ask("Is Ida insured?", ["Ida sings.", "Ida is a dog."], "Every kayak is red.\nEvery animal is insured.\n")
    assert (reply["reason"], reply["at"]) == ("word_meaning", {"in": "given", "text": "Ida is a dog."})
