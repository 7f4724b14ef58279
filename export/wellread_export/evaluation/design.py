"""Measures the design detectors against the model-labelled pages in data/design-labels.jsonl."""

import json
from importlib.resources import files
from pathlib import Path

from wellread.errors import InputError
from wellread.page.page import read_page
from wellread.page.snapshot import Snapshot
from wellread.signals.design import DETECTORS, detect
from wellread_export.corpora import read

UNLABELLED = frozenset({"poor_legibility"})  # It needs a rendered page, and the labelled ones have no stylesheets.


def evaluate_design(corpora: Path, split: str) -> list[dict[str, object]]:
    """A row for each feature. `pages` is how many have it; a ratio with nothing to divide by is None."""
    labels = _labels(split)
    documents = {(doc.file, doc.id): doc.row for doc in read(corpora, sorted({file for file, _ in labels}))}
    found = {}
    for page in labels:
        snapshot = Snapshot.of(html=documents[page]["html"], url=documents[page].get("url"))
        found[page] = {detection.key for detection in detect(read_page(snapshot))}

    rows: list[dict[str, object]] = []
    for key in (detector.key for detector in DETECTORS if detector.key not in UNLABELLED):
        present = {page for page in labels if key in labels[page]}
        detected = {page for page in labels if key in found[page]}
        right = len(present & detected)
        rows.append(
            {
                "feature": key,
                "pages": len(present),
                "precision": right / len(detected) if detected else None,
                "recall": right / len(present) if present else None,
            }
        )
    return rows


def _labels(split: str) -> dict[tuple[str, str], list[str]]:
    lines = (files("wellread_export") / "data" / "design-labels.jsonl").read_text(encoding="utf-8").splitlines()
    labels = {(row["file"], row["id"]): row["present"] for row in map(json.loads, lines) if row["split"] == split}
    if not labels:
        raise InputError("bad_request", f"No pages of the {split!r} split have design labels: use 'train' or 'test'.")
    return labels
