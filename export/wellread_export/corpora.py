"""Reads a corpora folder: `<group>/<name>.jsonl.gz`, one document a line."""

import gzip
import json
import random
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any


@dataclass(frozen=True, eq=False)
class Document:
    file: str
    row: dict[str, Any]

    @property
    def id(self) -> str:
        return str(self.row["id"])

    @property
    def site(self) -> str:
        """The publisher. Rows without one count as one site per file."""
        return str(self.row.get("site") or self.file)

    @property
    def split(self) -> str:
        return str(self.row.get("split") or "train")

    @property
    def label(self) -> str | None:
        label: str | None = self.row.get("label")
        return label

    @property
    def language(self) -> str:
        return str(self.row.get("lang"))

    @property
    def text(self) -> str:
        return str(self.row.get("text") or self.row.get("main_text") or "")


@cache
def _read_file(folder: Path, file: str) -> list[Document]:
    with gzip.open(folder / f"{file}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [Document(file, json.loads(line)) for line in lines]


def read(folder: Path, files: Iterable[str], split: str | None = None) -> list[Document]:
    return [doc for file in files for doc in _read_file(folder, file) if split in (None, doc.split)]


def cap_per_site(documents: Iterable[Document], most: int) -> list[Document]:
    """A repeatable sample in which no publisher's house style can dominate."""
    by_site = defaultdict(list)
    for document in documents:
        by_site[document.site, document.label].append(document)
    chance = random.Random(0)
    return [doc for group in by_site.values() for doc in chance.sample(group, min(most, len(group)))]
