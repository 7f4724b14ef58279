"""Decides cheaply whether text is about health, so that other pages never reach M-BERT."""

import math
from functools import cache
from pathlib import Path

import numpy as np

from wellread.models.trained import GATE, Array, Trained
from wellread.page.phrases import Phrases, fold
from wellread.page.windows import spread, windows
from wellread.signals.lexical import LexicalModel, features

SAMPLE_WINDOWS = 8
# The extension's sample may hold menus and teasers. A miss there hides the badge, while a false pass costs only time.
LENIENT_LOGIT = -2.0


@cache
def _health_terms() -> Phrases:
    files = sorted((Path(__file__).parent / "health_terms").glob("*.txt"))
    return Phrases.parse("\n".join(file.read_text(encoding="utf-8") for file in files))


def folded_sample(text: str) -> str:
    return fold(" ".join(spread(windows(text), SAMPLE_WINDOWS)))


def term_measures(folded: str) -> Array:
    """How dense, and how varied, health terms are. These mean the same in every language that has a term list."""
    words = {
        folded.rfind(" ", 0, start + 1) if folded[start].isascii() else start: folded[start:end].strip()
        for start, end in _health_terms().spans(folded)
    }
    size = len(folded.encode()) / 6 + 30  # In English-sized words, padded so that one term in a line proves little.
    distinct = len(set(words.values()))
    return np.array([math.sqrt(len(words) / size), math.sqrt(distinct / size), math.log1p(distinct) / 10])


class Gate:
    def __init__(self, trained: Trained) -> None:
        arrays = trained.arrays(GATE)
        self._words = LexicalModel.named("words", arrays)
        self._term_weights = arrays["terms.weights"]

    def logit(self, text: str) -> float:
        folded = folded_sample(text)
        return self._words.logit(features(folded)) + float(term_measures(folded) @ self._term_weights)
