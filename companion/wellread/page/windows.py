"""Cuts an article into the short runs of sentences that the text model judges."""

import re
from typing import TypeVar

T = TypeVar("T")

WINDOW_BYTES = 560  # About 128 M-BERT tokens. UTF-8 bytes track tokens across scripts better than characters do.
ALONE_BYTES = 280  # About 45 words, the shortest passage that the model was trained on.
SCRAP_BYTES = 160  # Too little to judge, so it joins a neighbour.
_PARAGRAPH_END = re.compile(r"(?<=[.!?…。！？\"”»)\]])[ \r]{0,3}\n")
_SENTENCE_END = re.compile(r"[.!?…][\"'”’»)]* |[。！？।]")


def windows(text: str) -> list[str]:
    """Consecutive pieces that cover the text. A paragraph is kept apart, or its neighbours would dilute it."""
    runs: list[list[str]] = []
    size = 0
    for lines in _PARAGRAPH_END.split(text):
        paragraph = " ".join(lines.split())
        length = len(paragraph.encode())
        if runs and (size < SCRAP_BYTES or (length < ALONE_BYTES and size < ALONE_BYTES)):
            runs[-1].append(paragraph)
            size += length + 1
        else:
            runs.append([paragraph])
            size = length
    if len(runs) > 1 and size < SCRAP_BYTES:
        runs[-2:] = [runs[-2] + runs[-1]]
    return [piece for run in runs for piece in _cut(" ".join(run).strip())]


def _cut(text: str) -> list[str]:
    pieces, start = [], 0
    while start < len(text):
        piece = text[start : start + WINDOW_BYTES].encode()[:WINDOW_BYTES].decode(errors="ignore")
        left = len(text) - start
        if left > len(piece):
            piece = _up_to_a_break(
                piece[: left // 2 + 60] if left < 1.4 * len(piece) else piece
            )  # No scrap at the end.
        pieces.append(piece.strip())
        start += len(piece)
    return pieces


def _up_to_a_break(piece: str) -> str:
    half = len(piece) // 2
    sentence_ends = [match.end() for match in _SENTENCE_END.finditer(piece, half)]
    return piece[: sentence_ends[-1] if sentence_ends else piece.rfind(" ", half) + 1 or None]


def spread(items: list[T], most: int) -> list[T]:
    """At most that many items, evenly spaced from start to end."""
    if len(items) <= most:
        return items
    return [items[int((step + 0.5) * len(items) / most)] for step in range(most)]
