import jsonschema
import pytest

import tollens
from tollens.fronts import schemas, service
from tollens.fronts.cases import to_json
from tollens.fronts.policy import Policy
from tollens.fronts.shortening import clipped, shortened

MOST = 8_000
RULES = [f"a{n} -> b{n}" for n in range(150)]


def cut(reply, schema):
    short = shortened(reply, MOST)
    assert len(to_json(short)) <= MOST < len(to_json(reply))
    assert "--reply-size" in short["shortened"]
    jsonschema.validate(
        short, {**schema, "properties": schemas.SHORTENED | schema["properties"], "additionalProperties": False}
    )
    return short


def test_a_reply_that_fits_is_left_alone():
    reply = tollens.check("p, p -> q ∴ q").to_dict()
    assert shortened(reply, len(to_json(reply))) == reply


def test_the_certificate_goes_first():
    reply = tollens.check(premises=[*RULES, "a7"], conclusion="b7").to_dict()
    short = shortened(reply, len(to_json(reply)) - 1)
    assert (short.pop("omitted"), "cut to" in short.pop("shortened")) == ({"certificate": 1}, True)
    assert short == {name: value for name, value in reply.items() if name != "certificate"}


def test_a_long_reading_gives_way_to_the_statements_that_decide():
    short = cut(tollens.check(premises=[*RULES, "a7"], conclusion="b7").to_dict(), schemas.RESULT)
    assert (short["verdict"], short["used"], short["reading"]) == ("entailed", [7, 150], [])
    assert [(one["index"], one["text"]) for one in short["excerpt"]] == [(151, "b7"), (7, "a7 -> b7"), (150, "a7")]
    assert short["omitted"] == {"reading": 149, "situations": 1, "certificate": 1}


def test_a_model_is_whole_or_absent():
    reply = tollens.check(premises=[f"{'long_' * 12}{n}" for n in range(150)], conclusion="q").to_dict()
    short = cut(reply, schemas.RESULT)
    assert (short["verdict"], "counterexample" in short, short["omitted"]["counterexample"]) == ("unknown", False, 1)


def test_guesses_outlast_other_assumptions():
    reply = tollens.check("p ∴ p").to_dict() | {"assumptions": ["a remark"] * 2000 + ["guess: it matters"]}
    assert cut(reply, schemas.RESULT)["assumptions"][0] == "guess: it matters"


@pytest.mark.parametrize("count", [3, 90])
def test_every_question_keeps_its_verdict(count):
    short = cut(service.ask([*RULES[:30], "a7"], ["b7", "~b7", "b8"] * (count // 3), {}, False), schemas.ANSWERS)
    verdicts, answers = ["entailed", "refuted", "unknown"] * (count // 3), short["answers"]
    assert [one["verdict"] for one in answers] == verdicts[: len(answers)]
    assert [one["excerpt"][0]["text"] for one in answers[:3]] == ["b7", "~b7", "b8"]
    if count > len(answers):
        assert (short["verdicts"], short["omitted"]) == (verdicts, {"answers": count - len(answers)})


def test_a_chain_keeps_its_faulty_claim_and_the_counterexample():
    chain = tollens.check_reasoning(["p -> q"] * 200 + ["q", "q -> r"], "So r. So p.").to_dict()
    short = cut(chain, schemas.CHAIN)
    assert (short["status"], short["failed_step"]) == ("faulty", 2)
    assert short["steps"][1]["result"]["counterexample"] == {"p": False, "q": True, "r": True}
    assert [one["text"] for one in short["excerpt"]] == ["q", "q -> r"]


def test_a_faulty_claim_outlasts_the_steps_before_it():
    short = cut(tollens.check_reasoning(["q", "p -> q"], "So q. " * 80 + "So p.").to_dict(), schemas.CHAIN)
    assert (short["verdicts"], short["omitted"]["steps"]) == (["entailed"] * 80 + ["unknown"], 81 - len(short["steps"]))
    assert short["failed"]["result"]["counterexample"] == {"p": False, "q": True}


def test_a_reply_about_a_base_keeps_its_lines():
    short = cut(Policy.of("rules.txt", "\n".join(RULES * 4), {}).ask("b7", ["a7"], evidence=True), schemas.REPLY)
    assert (short["verdict"], [one["text"] for one in short["lines"]]) == ("entailed", ["a7 -> b7"])


@pytest.mark.parametrize("filler", ["x", "\x01", '"'])
def test_a_text_loses_its_middle(filler):
    short = clipped(f"first{filler * 5000}last", 400)
    assert (short[:5], short[-4:], len(to_json(short)) <= 400) == ("first", "last", True)
