"""Any text gets a verdict with evidence that passes the checker, or a decline whose place lies inside the text.

In an input that starts with a zero, each byte picks a word, which gets deeper into the grammar than changing letters.
"""

import json
import re

import tollens


def _words(text: bytes) -> list[str]:
    return re.findall(r"[\w']+|\S", text.decode())


WORDS = [
    f" {word} "
    for word in "if then unless only either or neither nor and but not n't all every no some someone who that is are "  # noqa: SIM905
    "was does did can must the a an of by it they he herself there exactly two at least most therefore because so "
    "Ann Bo cat cats sees seen gives tall 's".split()
] + [". ", "? ", ", ", ": ", "\n- ", "\n1. "]
SEEDS = [
    text.encode()
    for text in (
        "If it rains, the path is wet. The path isn't wet. So it does not rain.",
        "All otters are swimmers. Pip is an otter. Is Pip a swimmer?",
        "Every baker who owns an oven cleans it. Ann is a baker. Therefore Ann cleans no oven.",
        "1. Either A or B, but not both.\n2. A.\nConclusion: not B.",
        "Exactly one of Ann, Bo and Cy is tall. Bo's sister is seen by someone. Cy is tall, because Ann isn't.",
        "Only members may vote. Everyone who works at the mill is a member. Bo did not vote, so he is not a member.",
        "Ann is taller than Bo and Cy. Nobody gave the vicar a red book. Does anyone like both Ann and her cat?",
        "Big things are rough unless they are old. There are at least two big dogs. Thus something was chased.",
        "p -> q\nforall x. P(x)\nso q",
    )
]
_PICKED = list(dict.fromkeys([*map(str.strip, WORDS), *(word for seed in SEEDS for word in _words(seed))]))
SEEDS += [bytes([0, *map(_PICKED.index, _words(seed))]) for seed in SEEDS]
# Low limits keep one input from taking the whole run; the refusals at them are part of what is tested.
_LIMITS = {"ground_instances": 2_000, "solver_work": 2_000, "parser_work": 20_000, "readings": 32}


def run(data: bytes) -> None:
    text = data.decode(errors="surrogateescape")
    if data.startswith(b"\0"):
        text = re.sub(r" (?=[.,?:]|'s)", "", " ".join(_PICKED[byte % len(_PICKED)] for byte in data[1:]))
    result = tollens.check(text, limits=_LIMITS)
    fields = result.to_dict()
    json.dumps(fields)
    assert result.explain()
    assert (result.verdict == "declined") == (result.reason is not None)
    if "span" in fields:
        assert 0 <= fields["span"][0] <= fields["span"][1] <= len(text)
