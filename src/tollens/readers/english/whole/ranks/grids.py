"""The other ways to say that a member has an option: "has a cat", "Ann's pet is the cat", "the cat owner"."""

from __future__ import annotations

from typing import Final

from tollens.logic.formula import Formula, Term, Variable, atoms, conjoin, disjoin
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.meaning.formulas import between, both, equal
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.quantities.terms import functions_in
from tollens.readers.english.ranks.notes import Category
from tollens.readers.english.tree import markers
from tollens.readers.english.whole.ranks.account import Account, OpenPoint
from tollens.readers.english.whole.ranks.claims import Claim, Part, owner_of, singular_of, text_of

_KIND: Final = "option"
_ARTICLES: Final = word_set("the a an that")
_SOMEONE: Final = word_set("person one man woman boy girl child friend student")
_OWNING: Final = word_set("own have keep")
_HOLDING: Final = word_set("hold contain")
_SCHEDULING: Final = word_set("hold schedule happen occur") | {""}
_CHOOSING: Final = word_set("choose pick select take get order")
"""After "each ordered one drink", these say the same."""


def account_for_grids(account: Account) -> None:
    grids = [_Grid(account, category) for category in account.categories]
    for grid in grids:
        grid.note_stand_ins()
    found = [(claim, hits[0]) for claim in account.claims if len(hits := _hits(grids, claim)) == 1]
    for grid in grids:
        grid.explain_cells()
    for claim, (grid, _) in found:
        grid.admit(claim)
    for grid in grids:
        own = [(claim, option) for claim, (holder, option) in found if holder is grid]
        is_closed = all(grid.knows(claim.subject) or isinstance(claim.subject, Variable) for claim, _ in own)
        for claim, option in own:
            if grid.knows(claim.subject) or (is_closed and isinstance(claim.subject, Variable)):
                account.define(_KIND, claim.formula, grid.has(claim.subject, option))
            else:
                account.explained.difference_update(atoms(claim.formula))
        grid.define_owned()


def _hits(grids: list[_Grid], claim: Claim) -> list[tuple[_Grid, int]]:
    return [(grid, option) for grid in grids if (option := grid.option_in(claim)) is not None]


def _is_own(part: Part, noun: str, claim: Claim, account: Account) -> bool:
    """Whether it is the "a talk" or the "her talk" of "Ann gives a talk on Monday"."""
    return not part.role and part.words in (noun, f"a {noun}", f"{text_of(claim.subject, account.symbols)}'s {noun}")


class _Grid:
    def __init__(self, account: Account, category: Category) -> None:
        self._account, self._category, self._members = account, category, category.group.members
        self._noun = category.noun.head if category.noun else ""
        self._idle = _ARTICLES | {singular_of(word.lower()) for word in (category.noun.words if category.noun else ())}
        self._options = {self._key(words): at for at, words in enumerate(category.options)}
        self._verb, self._role = category.doing.word, category.doing.role

    def _key(self, words: str) -> frozenset[str]:
        return frozenset(singular_of(word) for word in words.lower().split() if word not in _ARTICLES) - self._idle

    def _option(self, words: str) -> int | None:
        return self._options.get(self._key(words))

    def note_stand_ins(self) -> None:
        """Where each gives one talk, Ann's talk is on whatever day Ann has."""
        if via := self._category.doing.via:
            owned = ((name, self._owner(name, via.head)) for name in self._account.described)
            self._account.stand_ins.update({name: owner for name, owner in owned if isinstance(owner, str)})

    def explain_cells(self) -> None:
        account, category = self._account, self._category
        cells = [cell for row in category.cells for cell in row]
        account.explained.update(one for cell in cells for one in atoms(cell))
        account.scales.update(account.symbols.scales[name].name for name in functions_in(cells))
        if not category.is_distinct and len(category.options) >= len(self._members):
            apart = conjoin(between(0, 1, column) for column in zip(*category.cells, strict=True))
            account.leave_open(OpenPoint(apart, f"no two have the same {self._noun or 'one'}"))

    def option_in(self, claim: Claim) -> int | None:
        """Which option a claim says that its subject has."""
        if claim.subject in self._category.values or self._owner(claim.subject, self._noun):
            return None
        is_past, mood = "past" in markers(self._category.doing.verb), claim.predicate.mood
        if ("past" in mood and not is_past) or (is_past and claim.verb and {"past", "perfect"}.isdisjoint(mood)):
            return None
        via = self._category.doing.via
        match tuple(one for one in claim.parts if not (via and _is_own(one, via.head, claim, self._account))):
            case () if not claim.verb and not self._verb and not self._role:
                return self._option(claim.head)
            case () if claim.predicate.modifiers and self._is_doer(claim.predicate.word):  # "the cat owner"
                return self._option(claim.head.rpartition(" ")[0])
            case (Part(role, words),) if self._is_had(claim, role):
                return self._option(words)
        return None

    def _is_had(self, claim: Claim, role: str) -> bool:
        verb, word = claim.verb, claim.predicate.word
        if claim.predicate.kind == "adjective" or claim.predicate.modifiers:
            return False
        if not verb:  # "is on Tuesday", "the person with the hat", "the owner of the cat"
            is_anyone = word in ("", self._category.group.noun, *_SOMEONE)
            is_worn = (self._verb, role) == ("wear", "in")
            is_there = role == self._role != "" or (role == "with" and not self._role and bool(self._verb)) or is_worn
            return (is_anyone and is_there) or (role == "of" and self._is_doer(word))
        if role == "as" and verb in ("work", "employ"):
            return not self._verb and not self._role
        if claim.predicate.kind == "passive" and not self._role:
            return False
        is_alike = any({verb, self._verb} <= one for one in (_CHOOSING, _OWNING, _SCHEDULING if role else _HOLDING))
        is_having = verb == "have" and not role and bool(self._verb) and not self._role
        return (role == self._role and (verb == self._verb or is_alike)) or is_having

    def _is_doer(self, noun: str) -> bool:
        verbs = {self._verb, *(["own"] if self._verb in ("have", "keep") else [])} - {""}
        is_derived = any(noun.endswith(("er", "or")) and noun.startswith(verb.removesuffix("e")) for verb in verbs)
        return is_derived or not Pairing.DOER.partners(noun).isdisjoint(verbs)

    def admit(self, claim: Claim) -> None:
        """ "The one who owns the cat" and "the pilot" are among the members."""
        account, subject = self._account, claim.subject
        individual = account.symbols.individuals.get(subject) if isinstance(subject, str) else None
        if not individual or not isinstance(subject, str) or self.knows(subject) or individual.number != "sg":
            return
        own = account.described.get(subject, ())
        is_someone = individual.head in ("thing", self._category.group.noun) or is_for_people(individual.head)
        if set(atoms(claim.formula)) <= set(own) and (is_someone or claim.predicate.word == individual.head):
            account.admit(subject, self._category.group)
            account.assume("description", claim.formula)

    def knows(self, term: Term) -> bool:
        account = self._account
        group = account.insiders.get(term)
        return account.stand_ins.get(term, term) in self._members or bool(group and group.members == self._members)

    def has(self, term: Term, option: int) -> Formula:
        rows = dict(zip(self._members, self._category.cells, strict=True))
        member = self._account.stand_ins.get(term, term)
        if isinstance(member, str) and member in rows:
            return rows[member][option]
        return disjoin(both(equal(term, one), row[option]) for one, row in rows.items())

    def _owner(self, term: Term, noun: str) -> str | None:
        """Of "Ann's pet"."""
        account = self._account
        own = (one for one in account.claims if one.subject == term and one.predicate.word == noun)
        owners = (owner_of(one, account.symbols) for one in own if self._key(one.head) <= {noun})
        return next((one for one in owners if one and self.knows(one)), None)

    def _is_turned_round(self, claim: Claim) -> bool:
        """ "The cat belongs to Ann", "the key is in the red box"."""
        said = claim.predicate.word, *(one.role for one in claim.parts)
        is_held = self._verb in _HOLDING and said in (("", "in"), ("", "inside"))
        is_holding = (self._verb, self._role) == ("", "in") and said in (("contain", ""), ("hold", ""))
        return is_held or is_holding or (self._verb in _OWNING and said == ("belong", "to"))

    def define_owned(self) -> None:
        """ "Ann's hat is black", "Ann's pet is the cat", "the cat belongs to Ann"."""
        account = self._account
        for claim in account.claims:
            owner: Term | None = self._owner(claim.subject, self._noun)
            option = self._option(claim.head) if owner and not claim.parts and not claim.verb else None
            if claim.subject in self._category.values and self._is_turned_round(claim):
                owner, option = claim.parts[0].term, self._category.values.index(claim.subject)
            if owner is not None and option is not None and self.knows(owner):
                account.define(_KIND, claim.formula, self.has(owner, option))
        for found in account.identities:
            for it, other in (found.terms, found.terms[::-1]):
                owner, option = self._owner(it, self._noun), self._option(text_of(other, account.symbols))
                if owner is not None and option is not None:
                    account.define(_KIND, Formula((found,)), self.has(owner, option))
