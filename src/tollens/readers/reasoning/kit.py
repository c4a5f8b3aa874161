"""What the readers of labels and clauses work with, since each may hold a sentence of its own."""

from __future__ import annotations

from collections.abc import Callable

from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.readers.reasoning.claims import Claims
from tollens.readers.reasoning.doubts import Doubts
from tollens.readers.reasoning.edges import Edges
from tollens.readers.reasoning.joints import Joints
from tollens.readers.reasoning.moves import Cue, Move
from tollens.readers.reasoning.remarks import Remarks
from tollens.readers.reasoning.rewording import Rewording
from tollens.readers.reasoning.topic import Topic


class Kit(NamedTuple):
    topic: Topic
    rewording: Rewording
    edges: Edges
    remarks: Remarks
    joints: Joints
    claims: Claims
    doubts: Doubts
    sentence: Callable[[Span], list[Move]]
    supposition: Callable[[Span, Cue], list[Move]]
