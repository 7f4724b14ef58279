"""The text score: M-BERT's judgement of windows, blended with two lexical models'."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from wellread.models.encoder import CLASSES, Device
from wellread.models.trained import LEXICAL, Array, Trained
from wellread.page.phrases import fold
from wellread.page.windows import spread, windows
from wellread.signals.lexical import LexicalModel, features

FIRST_WINDOWS = 6  # With four, the first and final verdicts agreed on under 90% of `stack` pages.
MOST_WINDOWS = 600  # About 30,000 words. A longer text is sampled evenly.
MISLEADING = ("overstated", "false")


class Classifier(Protocol):
    """The ONNX `Encoder`, or the PyTorch network that it is compared with."""

    device: Device

    def classify(self, texts: list[str]) -> Array: ...


def chance_of(classes: Array, *names: str) -> Array:
    return np.asarray(classes[:, [CLASSES.index(name) for name in names]].sum(1))


def _log_odds(chance: Array) -> Array:
    chance = np.clip(chance, 0.005, 0.995)
    return np.asarray(np.log(chance / (1 - chance)))


@dataclass(frozen=True)
class Reading:
    """What the models made of the windows read so far. The lexical logits rise with doubt."""

    windows: list[str]
    classes: Array
    lexical: Array
    article_lexical: float
    complete: bool

    @property
    def doubts(self) -> Array:
        """For each window, from 0 to 1."""
        logits = _log_odds(chance_of(self.classes, *MISLEADING)) + self.lexical
        return np.asarray(1 / (1 + np.exp(-logits)))

    @property
    def substance(self) -> float:
        """The share of the text that asserts something about health."""
        return 1 - float(chance_of(self.classes, "nothing").mean())

    @property
    def logit(self) -> float:
        """Rises with reliability. Only health assertions count, so padding a page with other matter changes little."""
        misleading = chance_of(self.classes, *MISLEADING).mean() / self.substance
        # The three models count equally: on the `stack` split, no other weights do clearly better.
        return -float(_log_odds(misleading) + self.article_lexical)


class TextModel:
    def __init__(self, encoder: Classifier, trained: Trained) -> None:
        self.encoder = encoder
        arrays = trained.arrays(LEXICAL)
        self._passages = LexicalModel.named("passages", arrays)
        self._sites = LexicalModel.named("sites", arrays)

    def read(self, text: str, most: int = MOST_WINDOWS, earlier: Reading | None = None) -> Reading:
        """M-BERT reads at most that many windows from across the text, and never one that is in `earlier`."""
        every = spread(windows(text), MOST_WINDOWS)
        chosen = spread(every, most)
        known = dict(zip(earlier.windows, earlier.classes, strict=True)) if earlier else {}
        # Longest first: threads then finish together, and a GPU batch needs little padding.
        if new := sorted(set(chosen) - set(known), key=lambda window: (-len(window), window)):
            known.update(zip(new, self.encoder.classify(new), strict=True))
        buckets = [features(fold(window)) for window in every]
        lexical = [self._passages.logit(row) for row in buckets]
        article = float(np.mean(lexical)) + self._sites.logit(np.unique(np.concatenate(buckets)))
        classes = np.array([known[window] for window in chosen])
        return Reading(chosen, classes, np.array(spread(lexical, most)), article, chosen == every)
