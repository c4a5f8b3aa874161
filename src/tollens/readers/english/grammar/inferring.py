"""Words about the arguing, set off inside a clause. The layout has already found the conclusion by them."""

from tollens.readers.english.grammar.table import words

# Ann, it follows, sings.
words(
    "remark",
    """it follows / i|we|one may|can|must? conclude|infer|deduce / i|we am|are sorry|glad|happy to say|report
    / i|we regret to say|report / believe|like it or not""",
)
