"""Evidence in the user's own words."""

import tollens


def section(text, heading):
    """The lines under a heading of the explanation."""
    (found,) = (part for part in tollens.check(text).explain().split("\n\n") if part.splitlines()[0].endswith(heading))
    return [line.strip() for line in found.splitlines()[1:]]


def test_modus_ponens_takes_three_lines():
    steps = tollens.check("If the kiln is hot, the glaze melts. The kiln is hot. So the glaze melts.").to_dict()[
        "steps"
    ]
    assert [(step["text"], step["because"]) for step in steps] == [
        ("If the kiln is hot, the glaze melts.", "premise 1"),
        ("The kiln is hot.", "premise 2"),
        ("The glaze melts.", "modus ponens, from lines 1 and 2"),
    ]


def test_a_step_names_someone_as_the_user_did():
    steps = tollens.check("All potters are patient. Dr. Ito is a potter. So Dr. Ito is patient.").to_dict()["steps"]
    assert steps[2]["text"] == "If Dr. Ito is a potter, then Dr. Ito is patient."
    assert steps[2]["because"] == "by premise 1, applied to Dr. Ito"


def test_the_reading_has_no_paraphrase_that_only_repeats_the_sentence():
    assert section("Every potter is patient. So all potters are patient.", "Reading") == [
        "1. Every potter is patient.",
        "∀x (potter(x) → patient(x))",
        "∴ all potters are patient.",
        "∀x (potter(x) → patient(x))",
        "every potter is patient",
    ]


def test_a_counterexample_describes_whoever_needs_no_name():
    first, *facts, last = section("All wumpuses are zumpuses. So all zumpuses are wumpuses.", "conclusion fails")
    assert (first, last) == ("Suppose that", "There is nothing else, and whatever is not listed is false.")
    assert sorted(facts) == ["- there is a wumpus that is a zumpus", "- there is a zumpus that is not a wumpus"]


def test_a_counterexample_names_a_thing_that_another_is_related_to():
    lines = section("Every potter owns a kiln. Noor is a potter. So Noor is tall.", "conclusion fails")
    assert lines[0] == "Besides Noor, suppose there is one thing: call it J."
    assert {"- Noor owns J", "- J is a kiln", "- Noor is not tall"} <= set(lines)


def test_a_situation_does_not_deny_what_nobody_would_ask():
    lines = section("All potters use the kiln. Noor uses the kiln. So Noor is a potter.", "conclusion fails")
    assert lines[:-1] == ["- Noor uses the kiln", "- Noor is not a potter"]


TWO_READINGS = "Kim sings and Lee dances or Max reads. {}"


def test_a_certificate_covers_every_reading():
    argument = TWO_READINGS.format("Max does not read. So Lee dances.")
    certificate = tollens.check(argument).certificate
    assert len(certificate["readings"]) == 2
    assert tollens.verify(certificate, argument) == "entailed"


def test_readings_that_disagree_have_no_evidence():
    result = tollens.check(TWO_READINGS.format("So Kim sings."))
    assert repr(result).startswith("<Result declined (ambiguous): ")
    assert result.certificate is None
    fields = result.to_dict()
    assert fields.pop("provisional")["verdict"] == "unknown"
    assert fields == result.to_dict(evidence=False)
