"""What a sentence must have for any pass of `restating` to change it. Most sentences have none of it."""

from __future__ import annotations

from typing import Final

from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.rules.attributes import ATTRIBUTES
from tollens.readers.english.rules.setting import Setting, noun_of_role
from tollens.readers.english.rules.shapes import BODIES, unwrapped
from tollens.readers.english.tree import (
    Amount,
    Complement,
    Conditional,
    Contents,
    Identity,
    Junction,
    Node,
    Pronoun,
    Quantified,
)

CLASSING: Final = word_set("categorise categorize class classify designate grade rate")
HOW: Final = ("via", "into", "onto", "during", "within", "until")
MODALS: Final = {
    **dict.fromkeys(("compulsory", "mandatory", "obligatory", "oblige", "require"), "must"),
    **dict.fromkeys(("allow", "permissible", "permit"), "may"),
    **dict.fromkeys(("ban", "bar", "forbid", "forbidden", "prohibit", "prohibited"), "may not"),
}
_WORDS: Final = word_set("at become by for free live nor reside with without").union(
    ATTRIBUTES, BODIES, CLASSING, HOW, MODALS
)


def may_be_restated(contents: Contents, setting: Setting) -> bool:
    """A new pass adds what it looks for here."""
    nodes, kinds = contents.nodes, contents.kinds
    return (
        not _WORDS.isdisjoint(contents.strings)
        or Amount in kinds
        or (Pronoun in kinds and (setting.has_issuer or bool(setting.issuers_verbs)))
        or (Identity in kinds and bool(setting.labels))
        or (Conditional in kinds and Junction in kinds and type(unwrapped(contents.tree)) is Junction)
        or (bool(setting.roles) and any(_is_filled(one, setting) for one in setting.roles.intersection(nodes)))
        or (
            Quantified in kinds
            and (
                any(type(node) is Complement and type(node.value) is Quantified for node in nodes)
                or any(one.phrase in nodes for one in setting.spelled_out)
            )
        )
    )


def _is_filled(role: Node, setting: Setting) -> bool:
    noun = noun_of_role(role)
    return noun is not None and noun.head in setting.instanced
