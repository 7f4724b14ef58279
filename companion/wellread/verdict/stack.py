"""The Gaussian process that weighs the text score with the page's design.

Its inputs are one number and two small counts, so training tabulates its posterior, and we only interpolate.
"""

from dataclasses import dataclass

import numpy as np

from wellread.models.trained import STACK, Trained
from wellread.signals.design.detector import Detection

# A prior, not a fit: the labelled pages date from before the sales page with a name-and-phone form.
ORDER_FORM_ODDS = 1 / 4


def shifted(score: float, odds: float) -> float:
    """The score after its odds have been multiplied."""
    return 100 * score * odds / (score * odds + 100 - score)


@dataclass(frozen=True)
class DesignCounts:
    """How many different features of each group a page has."""

    accountability: int
    selling: int
    takes_orders: bool = False

    @classmethod
    def of(cls, detections: list[Detection]) -> "DesignCounts":
        groups = [detection.group for detection in detections]
        takes_orders = any(detection.key == "order_form" for detection in detections)
        return cls(groups.count("accountability"), groups.count("selling"), takes_orders)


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
        score = 100 * float(np.interp(text_logit, self._logits, curve))
        return shifted(score, ORDER_FORM_ODDS) if design and design.takes_orders else score
