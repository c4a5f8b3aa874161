"""A staff handbook in English, of any length, with facts and questions that go with it."""

from collections.abc import Iterator
from itertools import islice, pairwise, product
from random import Random
from typing import NamedTuple

_ROLES = """nurse pilot baker clerk driver farmer guard judge lawyer miner painter plumber porter ranger sailor singer
tailor teacher waiter welder architect barber butcher cashier chemist courier dentist editor engineer florist gardener
jeweller librarian mechanic musician pharmacist photographer surgeon translator auditor"""
_THINGS = """badge helmet ladder laptop locker lantern compass wallet camera bicycle trolley hammer kettle blanket
whistle tablet umbrella basket bucket jacket notebook passport pencil radio shovel suitcase telescope tractor violin"""
_VERBS = "own need borrow rent clean inspect order repair"
_QUALITIES = """punctual careful polite senior eligible insured certified reliable patient cheerful tidy honest loyal
bilingual vaccinated cautious diligent generous friendly sober"""
_NAMES = """Alice Bruno Carla Dmitri Elena Farid Greta Hugo Ingrid Jonas Karim Leila Marco Nadia Oscar Priya Quentin
Rosa Stefan Tara"""
_RULES_A_ROLE = 50
_SHAPES = (
    "If {a_role} is {quality} and {other}, then the {role} {verb}s {a_thing}.",
    "{Role}s who are {quality} must {verb} {a_thing}.",
    "Every {role} who {verb}s {a_thing} is {held}.",
    "All {role}s who are {quality} and are not {lacked} may {verb} {a_thing}.",
    "Each {role} who is not {quality} {verb}s {a_thing}.",
)


class Handbook(NamedTuple):
    statements: list[str]
    questions: list[str]
    """About the people that the statements name. In turn, the logic says yes, says no, and leaves it open."""
    cases: list[tuple[str, str]]
    """A fact about a newcomer, and such a question about them."""


class _Section(NamedTuple):
    role: str
    qualities: tuple[list[str], list[str], list[str]]
    """Those that all in this role have, those that none has, and some others."""
    rules: list[str]


def handbook(rules: int, questions: int, is_coined: bool) -> Handbook:
    """A section for each role, up to 2,000 rules. They share real words, or else each has made-up ones of its own."""
    rng = Random(1)
    coined = _coined(rng)
    sections = []
    for role in _ROLES.split()[: rules // _RULES_A_ROLE]:
        if is_coined:
            role, qualities, verbs, things = next(coined), *(list(islice(coined, count)) for count in (12, 5, 10))
        else:
            qualities, verbs, things = rng.sample(_QUALITIES.split(), 12), _VERBS.split(), _THINGS.split()
        sections.append(_section(role, qualities, rng.sample(list(product(verbs, things)), _RULES_A_ROLE), rng))
    staff = list(zip(_NAMES.split(), sections, strict=False))
    statements = [rule for section in sections for rule in section.rules]
    statements += [f"{name} is {_a(section.role)}." for name, section in staff]
    asked, cases = [], []
    for at in range(questions):
        name, section = rng.choice(staff)
        asked.append(f"Is {name} {rng.choice(section.qualities[at % 3])}?")
        name, section = next(coined).title(), rng.choice(sections)
        cases.append((f"{name} is {_a(section.role)}.", f"Is {name} {rng.choice(section.qualities[at % 3])}?"))
    return Handbook(statements, asked, cases)


def _section(role: str, qualities: list[str], deeds: list[tuple[str, str]], rng: Random) -> _Section:
    held, lacked, left_open = qualities[:5], qualities[5:8], qualities[8:]
    rules = [f"Every {role} is {held[0]}."]
    rules += [f"Every {role} who is {first} is {second}." for first, second in pairwise(held)]
    rules += [f"No {role} who is {rng.choice(held)} is {one}." for one in lacked]
    words = {"role": role, "Role": role.title(), "a_role": _a(role)}
    for at, (verb, thing) in enumerate(deeds[len(rules) :]):
        quality, other = rng.sample(held + left_open, 2)
        said = {"quality": quality, "other": other, "held": rng.choice(held), "lacked": rng.choice(lacked)}
        rules.append(_SHAPES[at % len(_SHAPES)].format(verb=verb, a_thing=_a(thing), **words, **said))
    return _Section(role, (held, lacked, left_open), rules)


def _coined(rng: Random) -> Iterator[str]:
    """Words that no dictionary has, and that do not start alike."""
    starts = list(map("".join, product("bdfgklmptv", "aeiou", "zv", "aiou", "bdgkmp")))
    rng.shuffle(starts)
    return (f"{start}{rng.choice(['ump', 'ork', 'ilt'])}" for start in starts)


def _a(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
