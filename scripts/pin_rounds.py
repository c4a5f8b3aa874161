"""Write today's answer beside each case of the blind rounds, and list the cases that are no longer right."""

import json
from pathlib import Path
from typing import Any

import tollens

ROUNDS = Path(__file__).resolve().parent.parent / "tests" / "english" / "rounds"


def answer(case: dict[str, Any]) -> str:
    """The verdict, or the reason of a decline."""
    result = tollens.check(**{key: case[key] for key in ("text", "premises", "conclusion") if key in case})
    return str(result.reason or result.verdict)


def main() -> None:
    for path in sorted(ROUNDS.glob("*.jsonl")):
        cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
        for case in cases:
            before, case["pinned"] = case.get("pinned"), answer(case)
            if before == case["gold"] != case["pinned"]:
                print(f"{case['id']} was right, and is now {case['pinned']}")
        path.write_text("".join(f"{json.dumps(case, ensure_ascii=False)}\n" for case in cases), "utf-8")
        right = sum(case["pinned"] == case["gold"] for case in cases)
        print(f"{path.stem}: {right} of {len(cases)} right")


if __name__ == "__main__":
    main()
