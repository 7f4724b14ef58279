"""Cuts an article into the short runs of sentences that the text model judges."""

import re
from typing import TypeVar

T = TypeVar("T")

WINDOW_BYTES = 560  # About 128 M-BERT tokens. UTF-8 bytes track tokens across scripts better than characters do.
_SENTENCE_END = re.compile(r"[.!?…][\"'”’»)]* |[。！？।]")


def windows(text: str) -> list[str]:
    """Consecutive pieces that cover the text. Line breaks and spacing make no difference to them."""
    text = " ".join(text.split())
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
