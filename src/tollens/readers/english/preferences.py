"""What tells the parses of a sentence apart, and which words the text itself teaches."""

from itertools import pairwise

from tollens.readers.english.lexicon import lexeme
from tollens.readers.english.lexicon.inflection import guess_without_s, regular
from tollens.readers.english.lexicon.vocabulary import Declared
from tollens.readers.english.tagging import OPENERS, is_known
from tollens.readers.english.tokens import Token
from tollens.readers.english.tree import Binding, Letter, Marked, Name, Nominal, Relation, Tree, head_word, subtrees


def uses_in(tree: Tree) -> set[tuple[str, str]]:
    """Each content word with its part of speech, and each adverb with its verb."""
    return {
        (node.tag if type(node) is Nominal else node.kind.replace("passive", "verb"), head_word(node))
        for node in subtrees(tree)
        if type(node) in (Nominal, Relation)
    } | {
        (node.word, complement.value)
        for node in subtrees(tree)
        if type(node) is Relation
        for complement in node.complements
        if complement.role == "adverb"
    }


def compounds_in(tree: Tree) -> set[tuple[str, str]]:
    return {
        (
            node.modifiers[-1].text.lower(),
            lexeme(node.head, "noun").spellings("plural")[0] if node.number == "pl" else node.head,
        )
        for node in subtrees(tree)
        if type(node) is Nominal and node.modifiers and node.modifiers[-1].kind == "noun"
    }


def learned_words(sentences: list[list[Token]]) -> set[Declared]:
    """Names, from their capital inside a sentence, and made-up nouns, from their singular and plural."""
    first = {tokens[0].text for tokens in sentences}
    inner = {token.text for tokens in sentences for before, token in pairwise(tokens) if before.text not in OPENERS}
    names = {Declared(word, "name") for word in first & inner if word.istitle() and word.lower() not in inner}
    unknown = {word for word in (*map(str.lower, first), *inner) if word.islower() and not is_known(word)}
    after_article = {
        token.text
        for tokens in sentences
        for before, token in pairwise(tokens)
        if before.text.lower() in ("a", "an", "every", "each")
    }
    nouns = {Declared(word, "noun") for word in unknown & after_article if regular(word, "plural") in unknown}
    singulars = {word: guess_without_s(word) for word in unknown if word.title() in first}
    nouns |= {Declared(one, "noun") for word, one in singulars.items() if one and (word in inner or one in inner)}
    return {name for name in names if is_known(name.word.lower()) and not is_known(name.word)} | nouns


def preferred(trees: list[Tree]) -> list[Tree]:
    ranks = list(map(_rank, trees))
    best = min(ranks)
    return [tree for tree, rank in zip(trees, ranks, strict=True) if rank == best]


def _rank(tree: Tree) -> tuple[int, int, int]:
    """Set phrases such as "belongs to the class of" win, and so does using letters for one kind of thing."""
    set_phrases, uses_of_letters = 0, set()
    escaped = 0  # "for all x, ..." reaches over every x
    for node in subtrees(tree):
        match node:
            case Marked("preferred"):
                set_phrases += 1
            case Binding(_, variable):
                everywhere, inside = (list(subtrees(one)).count(Name((variable,))) for one in (tree, node))
                escaped += everywhere - inside
            case Letter():
                uses_of_letters.add("statement")
            case Name((*_, word)) if len(word) == 1 and word.isupper():
                uses_of_letters.add("name")
            case Nominal(word) | Relation(_, word) if len(word) == 1:
                uses_of_letters.add("class")
    return -set_phrases, escaped, len(uses_of_letters)
