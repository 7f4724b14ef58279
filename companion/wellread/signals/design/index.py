"""Searches many short strings in one pass, and says which of them matched."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Generic, TypeVar

from wellread.page.phrases import Phrases, fold

T = TypeVar("T")

# Survives `fold`, so that one call folds every string, and no phrase can match across two of them.
_BREAK = "0qz0"


def labels(listing: str) -> frozenset[str]:
    """Comma-separated terms for `Index.equal_to`: words too common to trust inside a longer string."""
    return frozenset(fold(term) for line in listing.splitlines() for term in line.split(",") if term.strip())


class Index(Generic[T]):
    def __init__(self, items: list[T], strings: Iterable[str]) -> None:
        self._items = items
        strings = list(strings)
        self._folded = fold(f" {_BREAK} ".join(strings)).split(_BREAK)
        if len(self._folded) != len(strings):  # There are no strings, or the page itself holds the break.
            self._folded = [fold(string) for string in strings]
        self._joined = "|".join(self._folded)
        self._ends = list(accumulate(len(string) + 1 for string in self._folded))

    def __iter__(self) -> Iterator[T]:
        return iter(self._items)

    def holding(self, phrases: Phrases, max_words: int | None = None) -> list[T]:
        """The items whose string holds one of the phrases, in page order."""
        places = dict.fromkeys(bisect_right(self._ends, start) for start, _ in phrases.spans(self._joined))
        return [self._items[at] for at in places if max_words is None or self._folded[at].count(" ") <= max_words + 1]

    def equal_to(self, terms: frozenset[str]) -> list[T]:
        if terms.isdisjoint(self._folded):
            return []
        return [item for item, string in zip(self._items, self._folded, strict=True) if string in terms]
