"""A line of progress on standard error, which is wiped at the end."""

import threading
from typing import Any

from tqdm import tqdm


class Progress(tqdm):  # type: ignore[type-arg]
    """Its format may also have `pace`, the steps a second."""

    def __init__(self, line_format: str, is_shown: bool) -> None:
        self.set_lock(threading.RLock())  # its own is a semaphore between processes, which a kill would leak
        # Left to measure the terminal, tqdm shows nothing on one that reports no size.
        super().__init__(bar_format=line_format, ncols=0, nrows=0, leave=False, miniters=1, disable=not is_shown)

    @property
    def format_dict(self) -> dict[str, Any]:
        fields = dict(super().format_dict)
        return fields | {"pace": fields["n"] / (fields["elapsed"] or 1)}
