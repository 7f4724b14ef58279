"""The text score: M-BERT's judgement of windows, blended with two lexical models."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from wellread.models.encoder import Device
from wellread.models.trained import LEXICAL, Array, Trained
from wellread.page.phrases import fold
from wellread.page.windows import spread, windows
from wellread.signals.lexical import LexicalModel, features

FIRST_WINDOWS = 4
MOST_WINDOWS = 400  # About 30,000 words. A longer text is sampled evenly.
DOUBT_BY_CLASS = np.array([0.0, 0.0, 0.85, 1.0, 0.35])


class Classifier(Protocol):
    """The ONNX `Encoder`, or the PyTorch network that it is compared with."""

    device: Device

    def classify(self, texts: list[str]) -> Array: ...


@dataclass(frozen=True)
class Reading:
    """What the models made of the windows read so far. Lexical logits rise with doubt."""

    windows: list[str]
    classes: Array
    passage_logit: float
    site_logit: float
    complete: bool

    @property
    def doubts(self) -> Array:
        return np.asarray(self.classes @ DOUBT_BY_CLASS)

    @property
    def logit(self) -> float:
        """Rises with reliability."""
        doubt = float(np.clip(self.doubts.mean(), 0.01, 0.99))
        return -float(np.log(doubt / (1 - doubt)) + self.passage_logit + self.site_logit) / 3


class TextModel:
    def __init__(self, encoder: Classifier, trained: Trained) -> None:
        self.encoder = encoder
        arrays = trained.arrays(LEXICAL)
        self._passages = LexicalModel.named("passages", arrays)
        self._sites = LexicalModel.named("sites", arrays)

    def read(self, text: str, most: int = MOST_WINDOWS, earlier: Reading | None = None) -> Reading:
        """Reads at most that many windows from across the text. Those in `earlier` are not run again."""
        every = spread(windows(text), MOST_WINDOWS)
        chosen = spread(every, most)
        known = dict(zip(earlier.windows, earlier.classes, strict=True)) if earlier else {}
        if new := [window for window in dict.fromkeys(chosen) if window not in known]:
            known.update(zip(new, self.encoder.classify(new), strict=True))
        buckets = [features(fold(window)) for window in spread(every, 32)]
        return Reading(
            chosen,
            np.array([known[window] for window in chosen]),
            float(np.mean([self._passages.logit(row) for row in buckets])),
            float(np.mean([self._sites.logit(row) for row in buckets])),
            complete=len(chosen) == len(every),
        )
