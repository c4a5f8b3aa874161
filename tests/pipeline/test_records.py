"""Records and deferred regular expressions behave like their models in the standard library."""

import copy
import inspect
import pickle
import re
import typing

import pytest

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex

Item = typing.TypeVar("Item")


class Ours(NamedTuple, typing.Generic[Item]):
    item: Item
    count: int = 1

    @property
    def twice(self):
        return 2 * self.count


class Standard(typing.NamedTuple, typing.Generic[Item]):
    item: Item
    count: int = 1


@pytest.mark.parametrize(
    "use",
    [
        lambda kind: (kind("a"), kind(count=2, item="b"), kind[str]("c"), kind._make("de")),
        lambda kind: (kind("a").item, kind("a").count, hash(kind("a")), hasattr(kind("a"), "__dict__")),
        lambda kind: (kind._fields, kind._field_defaults, kind.__match_args__, str(inspect.signature(kind))[:5]),
        lambda kind: (kind("a")._replace(count=3)._asdict(), repr(kind("a")).removeprefix(kind.__name__)),
        lambda kind: copy.deepcopy(kind(["a"])).item,
    ],
)
def test_a_record_is_a_named_tuple(use):
    assert use(Ours) == use(Standard)


def test_a_record_keeps_its_methods_and_its_class():
    assert pickle.loads(pickle.dumps(Ours("a", 2))).twice == 4


def test_a_record_refuses_what_a_named_tuple_does():
    with pytest.raises(TypeError, match=r"Ours.*'item'"):
        Ours()
    with pytest.raises(ValueError, match="colour"):
        Ours("a")._replace(colour="red")
    with pytest.raises(AttributeError):
        Ours("a").item = "b"
    with pytest.raises(TypeError, match="without a default"):

        class Disordered(NamedTuple):
            first: int = 0
            second: int


def test_a_regex_is_compiled_only_when_it_is_used():
    assert regex("a+", re.IGNORECASE).findall("A baa") == ["A", "aa"]
    broken = regex("(")
    assert broken.pattern == "("
    with pytest.raises(re.error):
        broken.match("")
