"""A pass that is skipped for want of its trigger would have changed nothing, and its module is not loaded."""

import pkgutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from tollens.api.pipeline import read
from tollens.readers.english import meaning
from tollens.readers.english.meaning import context

TRIGGERS = {
    "may_be_restated": True,
    "may_have_exemption": True,
    "may_point": True,
    "may_rank": True,
    "_may_go_back": True,
    "_may_give_a_value": True,
    "has_no_measure": False,
    "is_one_word": False,
}
"""Each with the answer that skips nothing."""
ARGUMENTS = [
    "The cat chases the dog. If something chases the dog then it is big. So the cat is big.",
    "Every person is a thing. Someone owns a hen. The hen is red. So Ann is not a non-member.",
    "A receipt is required for returns. Smoking is prohibited. So returns require a receipt.",
    "The applicant must sign. Ann is an applicant. So Ann must sign.",
    "Neither interns nor guests may vote. Bo is on the staff. So Bo is staff.",
    "Its status is pending. Members become eligible. Entry is free for members. So Bo is eligible.",
    "We cover claims. You must register. So will you cover my claim?",
    "Even members must pay. Bo is a member. So Bo must pay.",
    "Basic plans are cheap. The plan is Basic. So the plan is cheap.",
    "Every guest must pay. Children are exempt. Bo is a guest. So Bo must pay.",
    "The bill exceeds the limit. The talk lasts an hour. Today is Monday. So the talk lasts 60 minutes.",
    "Ann beat Bo. Bo beat Cy. Ann sits next to Cy. So Cy sits next to Ann.",
    "The oldest sings. Ann is the winner. Bo is second. So Ann is ahead of Bo.",
]


def outcome(argument):
    problem = read(argument)
    return [one.cases for one in (*problem.premises, problem.conclusion)], problem.additions


@pytest.mark.parametrize("argument", ARGUMENTS)
def test_it_reads_the_same_with_every_pass(argument, monkeypatch):
    quick, patched = outcome(argument), set()
    for module in [one for name, one in sys.modules.items() if name.startswith("tollens.readers.english")]:
        for name in TRIGGERS.keys() & vars(module).keys():
            monkeypatch.setattr(module, name, lambda *_, answer=TRIGGERS[name]: answer)
            patched.add(name)
    assert patched == TRIGGERS.keys()
    assert outcome(argument) == quick


def test_every_module_with_rules_of_meaning_can_be_found():
    for module in pkgutil.iter_modules(meaning.__path__):
        source = Path(import_module(f"{meaning.__name__}.{module.name}").__file__).read_text(encoding="utf-8")
        assert ("\n@for_" in source) == (module.name in (*meaning.__all__, *context._RARER))


def test_a_syllogism_loads_no_rules_for_measures_counts_or_ranks():
    code = "import sys, tollens; tollens.check('All cats purr. Bo is a cat. So Bo purrs.'); print(*sys.modules)"
    names = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    loaded = {name.removeprefix("tollens.readers.english.") for name in names}
    assert "meaning.clauses" in loaded
    assert loaded.isdisjoint({"meaning.measures", "meaning.tallies", "rules.restating", "whole.ranks.account"})
