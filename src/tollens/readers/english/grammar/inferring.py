"""Words of inference set off inside a conclusion. The layout has already marked it as one."""

from tollens.readers.english.grammar.table import words

# Ann, it follows, sings.
words("remark", "it follows / i|we|one may|can|must? conclude|infer|deduce")
