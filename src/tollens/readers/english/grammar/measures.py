"""Amounts."""

from tollens.readers.english.chart import Phrase
from tollens.readers.english.dates import MONTHS
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.tree import Amount, Complement, Nominal, Nominals

words("bound", "at least|most / exactly|over|under|about|above|below|only / no? more|less|fewer than / up to")
words("number", "<numeral> <number>? / a hundred|thousand|million|billion|dozen")
words("quantity", "<bound>? <number> / <number> or more|less|fewer|over|under|older|younger|above|below")


@rule("amount", "<=quantity> <=nominal>?")
def _amount(quantity: Phrase[bool], counted: Phrase[Nominals] | None) -> Amount | None:
    """ "Ann owns at least 12 books". "Tom has two" leaves out its noun."""
    if counted is None:
        return None if quantity.words[-1].isalpha() and len(quantity.words) == 1 else Amount(quantity.words)
    if not isinstance(counted.tree, Nominal) or (counted.words[0] in MONTHS and quantity.words[-1].isdigit()):
        return None
    return Amount(quantity.words + counted.words, counted.tree)


# Ann painted in the late 1880s. Ann taught between 1890 and 1905.
words("period", "the early|mid|late? <decade>")
add("amount", "<=period>", lambda period: Amount(period.words))
words("limit", "<number> / <date> / <month> <numeral>?")
words("limits", "<limit> and <limit>")
add("prepositional", "between <=limits>", lambda limits: Complement("between", Amount(limits.words)))


@rule("object", "a|an <numeral>")
def _status(code: str) -> Amount | None:
    """ "The page returned a 404"."""
    return Amount(("a", code)) if code.isdigit() else None
