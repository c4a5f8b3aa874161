"""Arguments whose reading the rest of a text could sway. They have no gold, and are only compared with themselves."""

from typing import NamedTuple

from evals.properties.sentences import filled
from evals.properties.words import Words

# Premises, and the conclusions that are drawn from them. The slots are those of `words.choose_words`.
_ARGUMENTS = {
    "all {noun0[1]} are not {adjective0[0]}; {name0[0]} is a {noun0[0]}": [
        "{name0[0]} is {adjective0[0]}",
        "some {noun0[1]} are not {adjective0[0]}",
        "{name0[0]} {verb0[0]}",
    ],
    "all {noun0[1]} are not {noun1[1]}; every {noun2[0]} is a {noun0[0]}; {name0[0]} is a {noun2[0]}": [
        "{name0[0]} is not a {noun1[0]}",
        "{name1[0]} is a {noun1[0]}",
    ],
    "several {noun0[1]} are {adjective0[0]}; every {noun0[0]} {verb0[0]}": [
        "some {noun0[1]} are {adjective0[0]}",
        "at least two {noun0[1]} {verb0[1]}",
        "all {noun0[1]} are {adjective0[0]}",
    ],
    "{name0[0]} {relation0[0]} several {noun0[1]}": [
        "{name0[0]} {relation0[0]} a {noun0[0]}",
        "{name0[0]} {relation0[0]} exactly one {noun0[0]}",
    ],
    "every creature that is a {noun0[0]} {verb0[0]}; {name0[0]} is a {noun0[0]}": [
        "{name0[0]} {verb0[0]}",
        "{name1[0]} {verb0[0]}",
    ],
    "every creature that is a hen is {adjective0[0]}; no {noun0[0]} is {adjective0[0]}": [
        "no hen is a {noun0[0]}",
        "some hen is {adjective0[0]}",
    ],
    "everyone {verb0[0]}; {name0[0]} is {adjective0[0]}": [
        "{name0[0]} {verb0[0]}",
        "{name1[0]} does not {verb0[1]}",
        "the kettle {verb0[0]}",
        "everyone is {adjective0[0]}",
    ],
    "everyone who {relation0[0]} {name0[0]} is a {noun0[0]}; {name1[0]} {relation0[0]} {name0[0]}": [
        "{name1[0]} is a {noun0[0]}",
        "someone is a {noun0[0]}",
        "{name0[0]} is a {noun0[0]}",
    ],
    "if {noun0[1]} {verb0[1]}, {noun1[1]} are {adjective0[0]}; {noun0[1]} {verb0[1]}": [
        "{noun1[1]} are {adjective0[0]}",
        "{noun1[1]} {verb0[1]}",
    ],
    "if {noun0[1]} are {adjective0[0]}, {name0[0]} {verb0[0]}; {name0[0]} does not {verb0[1]}": [
        "{noun0[1]} are {adjective0[0]}",
        "not all {noun0[1]} are {adjective0[0]}",
    ],
    "{name0[0]} was the {noun0[0]}; the {noun0[0]} {deed0[0]}": ["{name0[0]} {deed0[0]}", "{name1[0]} {deed0[0]}"],
    "{name0[0]} was the {noun0[0]}; the {noun0[0]} is {adjective0[0]}": ["{name0[0]} is {adjective0[0]}"],
    "{name0[0]} {relation0[0]} 15 {noun0[1]}; whoever {relation0[0]} 15 {noun0[1]} {verb0[0]}": [
        "{name0[0]} {verb0[0]}",
        "{name1[0]} {verb0[0]}",
    ],
}


class Worded(NamedTuple):
    premises: list[str]
    conclusions: list[str]


def delicate_arguments(words: Words) -> list[Worded]:
    return [
        Worded([filled(one, words) for one in premises.split("; ")], [filled(one, words) for one in conclusions])
        for premises, conclusions in _ARGUMENTS.items()
    ]
