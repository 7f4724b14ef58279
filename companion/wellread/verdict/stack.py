"""The Gaussian process that weighs the text score with the page's design.

Its inputs are one number and two small counts, so training tabulates its posterior, and we only interpolate.
"""

from dataclasses import dataclass

import numpy as np

from wellread.models.trained import STACK, Trained
from wellread.signals.design.detector import Detection


@dataclass(frozen=True)
class DesignCounts:
    """How many different features of each group a page has."""

    accountability: int
    selling: int

    @classmethod
    def of(cls, detections: list[Detection]) -> "DesignCounts":
        groups = [detection.group for detection in detections]
        return cls(groups.count("accountability"), groups.count("selling"))


class Stack:
    def __init__(self, trained: Trained) -> None:
        arrays = trained.arrays(STACK)
        self._logits = arrays["text_logits"]
        self._without_design = arrays["without_design"]
        self._with_design = arrays["with_design"]

    def score(self, text_logit: float, design: DesignCounts | None = None) -> float:
        """The chance, from 0 to 100, that the page is reliable. Beyond the training data it stays flat."""
        curve = self._without_design
        if design:
            most_accountability, most_selling = (size - 1 for size in self._with_design.shape[:2])
            curve = self._with_design[
                min(design.accountability, most_accountability), min(design.selling, most_selling)
            ]
        return 100 * float(np.interp(text_logit, self._logits, curve))
