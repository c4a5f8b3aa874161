"""What follows from listing a group: its members differ, and there may be no others."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from tollens.logic.formula import Variable, atoms, forall, negate
from tollens.readers.english.assumptions import constants_in, predicates_in, words_of
from tollens.readers.english.meaning.formulas import equal, implies
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.ranks.notes import Group
from tollens.readers.english.symbols import OWN, PERSON
from tollens.readers.english.whole.ranks.account import COMPLETE, Account, one_of
from tollens.readers.english.whole.ranks.claims import text_of


def account_for_groups(account: Account) -> None:
    symbols = account.symbols
    spoken_of = [one for own in account.said.values() for one in own]
    ranged_over = {one.predicate for one in spoken_of if any(isinstance(term, Variable) for term in one.terms)}
    outsiders = set(constants_in(account.formulas)) - {member for group in account.groups for member in group.members}
    for group in account.groups:
        for alias, member in _aliases(group, account):
            account.stand_ins[alias] = member
            account.assume("wording", equal(alias, member))
        if account.identities or ranged_over:
            account.keep_apart(group)
        is_at_issue = group.test and not ranged_over.isdisjoint(predicates_in([group.test]))
        others = _asked_about(group, outsiders, account)
        for other, member in product(others, group.members):
            if _are_two_names(other, member, account):
                account.assume("distinct names", negate(equal(other, member)))
        is_of_kinds = any(symbols.individuals[one].kind in ("group", "stuff") for one in group.members)  # "cats"
        if group.test and (is_at_issue or others) and not is_of_kinds:
            account.assume(COMPLETE, forall(OWN, implies(group.test, one_of(OWN, group.members))))
        kinds = {group.noun} - {""}
        if is_of_people(group, account):
            kinds.add(PERSON.word)
            if any(symbols.predicates.get(name) == PERSON for name in ranged_over):
                for member in group.members:
                    account.assume("personhood", symbols.atom(PERSON, member))
        account.explained.update(
            one
            for claim in account.claims
            if claim.head in kinds and not claim.parts and claim.subject not in outsiders
            for one in atoms(claim.formula)
        )


def is_of_people(group: Group, account: Account) -> bool:
    individuals = [account.symbols.individuals[member] for member in group.members]
    if group.noun:
        return is_for_people(group.noun)
    return all(
        (one.kind == "name" and not one.text.startswith("the ")) or is_for_people(one.head) for one in individuals
    )


def _are_two_names(first: str, second: str, account: Account) -> bool:
    one, other = (account.symbols.individuals[name] for name in (first, second))
    is_equated = any(first in found.terms for found in account.identities)
    return one.kind == other.kind == "name" and words_of(one.text).isdisjoint(words_of(other.text)) and not is_equated


def _asked_about(group: Group, outsiders: set[str], account: Account) -> list[str]:
    """Others of whom only the conclusion says what makes a member."""
    names = predicates_in([group.test]) if group.test else {}
    told = {one for formula in account.premises for one in atoms(formula)}
    said = [one for own in account.said.values() for one in own if one.predicate in names]
    others = [one for one in said if one.terms[0] in outsiders]
    return list(dict.fromkeys(str(one.terms[0]) for one in others if one not in told))


def _aliases(group: Group, account: Account) -> Iterator[tuple[str, str]]:
    """After "four talks, A, B, C and D", "talk A" is A."""
    symbols = account.symbols
    by_text = {text_of(name, symbols): name for name in constants_in(account.formulas) if name not in group.members}
    for member in group.members:
        text = text_of(member, symbols)
        bare = text.removeprefix("the ")
        others = (f"{group.noun} {text}", bare, f"the {bare}", f"the {bare} {group.noun}")
        for other in (*others, bare.removeprefix(f"{group.noun} ")):
            if other in by_text:
                yield by_text[other], member
