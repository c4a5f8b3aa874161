"""The lanes' cases, stored as JSON Lines."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

Case = dict[str, Any]


def read_cases(path: Path) -> list[Case]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def write_cases(path: Path, cases: Iterable[Case]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes("".join(json.dumps(case, ensure_ascii=False) + "\n" for case in cases).encode())
