"""Which corpora files serve which purpose, and the traps that are removed from them."""

import json
import re
import zlib
from dataclasses import replace
from pathlib import Path

from wellread.interfaces.inputs import snapshot_of_row
from wellread.page.page import read_page
from wellread.page.snapshot import Snapshot
from wellread_export import corpora
from wellread_export.corpora import Document
from wellread_export.labels.passages import DATA

# Files with both reliable and unreliable health pages.
TWO_SIDED = (
    "reliability/clinician-rated",
    "pages/sondhi",
    "reliability/nutrition",
    "reliability/vaccines-en",
    "reliability/vaccines-fr",
    "reliability/recovery",
    "reliability/german",
    "reliability/spanish",
)
OTHER_RATED = (
    "pages/vaccines-2015",
    "reliability/uk-charities",
    "reliability/search-passages",
    "reliability/fringe",
    "reliability/medquad",
    "reliability/cochrane",
    "reliability/spanish-trusted",
)
SPANISH_HEALTH = ("Health", "Covid-19")
SPANISH_UNSORTED = ("Science", "Ciencia", "Sociedad", "Internacional")  # These mix health with other news.
_HON_SEAL = re.compile(r"hon\s?code|health\s+on\s+the\s+net|hon\.ch|healthonnet|\bHON\b", re.I)


def rated_pages(folder: Path, split: str | None, files: tuple[str, ...] = TWO_SIDED + OTHER_RATED) -> list[Document]:
    return [
        doc
        for doc in corpora.read(folder, files, split)
        if doc.label and (doc.file != "reliability/spanish" or doc.row["topic"] in SPANISH_HEALTH)
    ]


def snapshot(document: Document) -> Snapshot:
    page = snapshot_of_row(document.row)
    # In pages/sondhi only reliable pages mention the HON seal, which no longer exists.
    return replace(page, content=_HON_SEAL.sub("", page.content)) if document.file == "pages/sondhi" else page


def article(document: Document) -> str:
    return read_page(snapshot(document)).text


def topic_pages(folder: Path, held_out: bool) -> list[tuple[Document, bool]]:
    """Pages, and whether each is about health. topic/ has no split, so a fixed fifth of it is held out."""

    def rows(*files: str) -> list[Document]:
        return [
            doc
            for doc in corpora.read(folder, files)
            if held_out == (doc.split == "test" if doc.row.get("split") else zlib.crc32(doc.id.encode()) % 5 == 0)
        ]

    health = rows(
        *("reliability/clinician-rated", "pages/sondhi", "pages/clinics-2022", "reliability/search-passages"),
        *("reliability/vaccines-en", "reliability/vaccines-fr", "reliability/uk-charities", "reliability/medquad"),
        *("reliability/spanish-trusted", "reliability/nutrition", "reliability/german", "quality/fakehealth"),
    )
    pages = [(doc, True) for doc in corpora.cap_per_site(health, 40)]
    pages += [(doc, False) for doc in rows("pages/schwarz")]
    pages += [(doc, False) for doc in corpora.cap_per_site(rows("reliability/portuguese-general"), 100)]
    pages += [(doc, doc.label == "health") for doc in rows("topic/bbc", "topic/german")]
    spanish = [doc for doc in rows("reliability/spanish") if doc.row["topic"] not in SPANISH_UNSORTED]
    pages += [(doc, doc.row["topic"] in SPANISH_HEALTH) for doc in spanish]
    labels = map(json.loads, (DATA / "design-labels.jsonl").read_text(encoding="utf-8").splitlines())
    is_health = {(label["file"], label["id"]): label["health"] for label in labels}
    modern = rows("pages/modern-en", "pages/modern-multilingual")
    return pages + [(doc, is_health[doc.file, doc.id]) for doc in modern if (doc.file, doc.id) in is_health]
