"""Measures which pages go unrated as an index, a search page or a forum, against pages/modern-en's own types."""

from collections import defaultdict
from pathlib import Path

from wellread.page.page import read_page
from wellread.signals.page_kind import page_kind
from wellread_export.corpora import read
from wellread_export.datasets import snapshot


def evaluate_page_kind(corpora: Path, split: str) -> list[dict[str, object]]:
    """A row for each page type. The share should be high for `collection`, `listing` and `forum`, and otherwise 0."""
    unrated: dict[str, list[bool]] = defaultdict(list)
    for document in read(corpora, ["pages/modern-en"], split):
        unrated[document.row["page_type"]].append(page_kind(read_page(snapshot(document))) != "article")
    return [
        {"page type": page_type, "pages": len(flags), "not rated as an article": sum(flags) / len(flags)}
        for page_type, flags in sorted(unrated.items())
    ]
