"""The grammar alone: which trees a sentence has, and what they cost."""

import re
from collections import defaultdict
from pathlib import Path

import pytest

from tests.english.bracketing import chart_of, parses
from tollens.readers.english.chart import Chart, TooComplex
from tollens.readers.english.constituents import FORM, Built, Word
from tollens.readers.english.grammar import GRAMMAR
from tollens.readers.english.patterns import Grammar
from tollens.readers.english.sketch import MAX_WORDS

TEXT = Path(__file__).with_name("parses.txt").read_text("utf-8")
CASES = dict(re.findall(r"^([^#\s].*)\n((?:    .*\n)+)", TEXT, re.MULTILINE))


def cheapest(sentence):
    found = parses(sentence)
    return {tree for cost, tree in found if cost == found[0][0]}


@pytest.mark.parametrize("sentence", CASES)
def test_it_has_these_parses(sentence):
    wanted = defaultdict(set)
    for line in CASES[sentence].splitlines():
        sign, _, tree = line.strip().partition(" ")
        wanted[sign].add(tree)
    assert wanted.keys() <= {"=", "*", "+", "~", "-", "none"}
    found = parses(sentence)
    extra = {tree: cost - found[0][0] for cost, tree in reversed(found)}
    if "none" in wanted:
        assert not found
    if "=" in wanted:
        assert cheapest(sentence) == wanted["="]
    assert wanted["*"] <= cheapest(sentence)
    assert wanted["+"] <= {tree for tree, more in extra.items() if more in (1, 2)}
    assert wanted["~"] <= {tree for tree, more in extra.items() if more}
    assert not [tree for tree in extra for text in wanted["-"] if text in tree]


@pytest.mark.parametrize("max_cost", [0, 2, 5])
def test_the_sketch_changes_no_parse_and_no_order(max_cost):
    for sentence in list(CASES)[max_cost::12]:
        chart = chart_of(sentence, max_cost)
        assert chart.parses("question") == chart.parses_without_sketch("question"), sentence


@pytest.mark.parametrize("recase", [str.upper, lambda text: re.sub(r"(?<!')\b\w", lambda m: m[0].upper(), text)])
@pytest.mark.parametrize(
    "sentence",
    [
        "The gate is shut.",
        "The gate isn't open.",
        "Otters swim.",
        "Every otter is a mammal.",
        "Ida trusts Joe.",
        "Ida isn't a vet.",
        "Ida can't dive.",
        "Joe will pay the bill.",
        "If the tap drips, the floor is wet.",
        "No tenant who smokes lives in Oslo.",
    ],
)
def test_capitals_throughout_change_no_parse(sentence, recase):
    assert cheapest(recase(sentence)) == cheapest(sentence) != set()


def test_capitals_still_mark_names_among_small_letters():
    assert cheapest("The White Hart is in Oslo.") == {"[@the_White_Hart | be(in @Oslo)]"}


def test_a_name_can_still_be_found_in_a_headline():
    assert "[@the_White_Hart | a:open]" in {tree for _, tree in parses("The White Hart Is Open.")}


def toy_parses(text, max_cost=5, work=1000):
    """In a grammar whose verbs agree with their subjects, where "fish" is of either number and a costly verb."""
    sg, pl = FORM["sg"], FORM["pl"]
    lexicon = {
        "cat": {"noun": [Built("cat", 0, sg)]},
        "fish": {"noun": [Built("fish", 0, sg | pl)], "verb": [Built("fish", 2, pl)]},
        "swim": {"verb": [Built("swim", 0, pl)]},
        "swims": {"verb": [Built("swim", 0, sg)]},
        "and": {},
    }
    grammar = Grammar()
    grammar.add("verbs*", "<verb*>")
    grammar.add("verbs*", "<verb*> and <verbs*>", lambda first, rest: Built(f"{first}&{rest}", 1))
    grammar.add("clause", "<noun*> <verbs*> *", lambda noun, verbs, forms: (noun, verbs, "sg" if forms == sg else "pl"))
    words = [Word(word, word, lexicon[word]) for word in text.split()]
    return Chart(grammar, words, max_cost, work, 10).parses("clause")


def test_starred_elements_agree():
    assert toy_parses("fish swims") == [(0, ("fish", "swim", "sg"))]
    assert toy_parses("fish swim") == [(0, ("fish", "swim", "pl"))]
    assert toy_parses("cat swim") == []
    assert toy_parses("fish swims and swim") == []


def test_costs_of_words_and_rules_add_up():
    assert toy_parses("fish swim and fish", max_cost=3) == [(3, ("fish", "swim&fish", "pl"))]
    assert toy_parses("fish swim and fish", max_cost=2) == []


def test_the_chart_stops_at_its_budget():
    with pytest.raises(TooComplex, match="parser_work"):
        toy_parses("fish swim and swim and swim", work=5)


def letters_chart(grammar, length, work=1000):
    return Chart(grammar, [Word("a", "a", {})] * length, 0, work, 10)


def test_a_phrase_that_leads_to_no_whole_parse_is_not_built():
    built = []
    grammar = Grammar()
    grammar.add("part", "a", lambda: built.append("short") or "short")
    grammar.add("part", "a a", lambda: built.append("long") or "long")
    grammar.add("whole", "<part> a", lambda part: part)
    assert letters_chart(grammar, 3).parses("whole") == [(0, "long")]
    assert built == ["long"]
    assert letters_chart(grammar, 4).parses("whole") == []
    assert built == ["long"]
    assert letters_chart(grammar, 4).reached("whole") == 3


@pytest.mark.parametrize("length", [MAX_WORDS, MAX_WORDS + 1, MAX_WORDS + 3])
def test_a_sentence_is_parsed_whether_or_not_it_fits_the_sketch(length):
    grammar = Grammar()
    grammar.add("run", "a <run>?", lambda rest: 1 + (rest or 0))
    assert letters_chart(grammar, length, work=10_000).parses("run") == [(0, length)]


def test_a_sketch_that_passes_the_budget_refuses_nothing():
    grammar = Grammar()
    grammar.words("refused", "a", None)
    grammar.add("run", "a <run>?", lambda _: True)
    grammar.add("whole", "<refused> <run> <run> <run> <run>", lambda *_: "wrong")
    grammar.words("whole", " ".join("a" * 30), "right")
    assert letters_chart(grammar, 30, work=100).parses("whole") == [(0, "right")]


def test_every_pattern_can_be_turned_into_states():
    """That happens only when a sentence needs it, so a slip in a rare rule would go unseen."""
    pending = [GRAMMAR.whole(category).start for category in GRAMMAR._rules]
    while pending:
        state = pending.pop()
        if state.fill:
            state.fill(state)
        assert state.endings or state.literals or state.edges
        pending += {*(state.literals or {}).values(), *(edge.following for edge in state.edges)}
