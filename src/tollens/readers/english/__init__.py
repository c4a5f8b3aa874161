"""Reading English: tokens, lexicon, grammar, parser, discourse and paraphrase."""
