"""Finds words and phrases in any language, in time proportional to the text."""

import re
import unicodedata
from collections.abc import Iterable

from ahocorasick_rs import AhoCorasick

_ACCENTS = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d\u2060]+")  # With soft hyphens and zero-width marks.
_WORD = re.compile("[\\w\u0900-\u0963\u0e31-\u0e4e]+")  # `\w` leaves out Devanagari and Thai vowel signs.


def fold(text: str) -> str:
    """Lower-case, unaccented words with one space between them and one at each end."""
    plain = text.lower() if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return f" {' '.join(_WORD.findall(plain.replace('_', ' ')))} "


class Phrases:
    """Terms match whole words. A `*` at either end lets the word go on there: `vaccin*`, `*krebs*`."""

    def __init__(self, terms: Iterable[str]) -> None:
        patterns = {
            fold(term)[int(term.startswith("*")) : -1 if term.endswith("*") else None] for term in terms if term
        }
        self._patterns = sorted(patterns)
        self._automaton = AhoCorasick(self._patterns)

    @classmethod
    def parse(cls, listing: str) -> "Phrases":
        """Terms separated by commas or lines. A line that starts with `#` is a comment."""
        lines = (line for line in listing.splitlines() if not line.lstrip().startswith("#"))
        return cls(term.strip() for line in lines for term in line.split(","))

    def spans(self, folded: str) -> list[tuple[int, int]]:
        """Where terms occur in text that has been through `fold`."""
        return [(start, end) for _, start, end in self._automaton.find_matches_as_indexes(folded, overlapping=True)]

    def occur_in(self, folded: str) -> bool:
        return bool(self._automaton.find_matches_as_indexes(folded))
