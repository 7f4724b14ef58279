"""Fits the Gaussian-process stack, tabulates it for the companion, and chooses the verdict thresholds."""

import random
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file
from sklearn.gaussian_process import GaussianProcessClassifier
from sklearn.gaussian_process.kernels import RBF, ConstantKernel, DotProduct

from wellread.errors import InputError
from wellread.models.trained import STACK, Array, Trained
from wellread.verdict.decide import Thresholds
from wellread.verdict.stack import DesignCounts, Stack
from wellread_export.measure import Measured

LEAST_PER_LABEL = 10
MOST_PER_LABEL = 600  # Fitting takes time in the cube of the rows.
GRID_POINTS = 41
DESIGN_SCALE = 4.0  # Counts per unit of the kernel: design has few labelled sites, so it gets a tighter prior.
# We allow 5% of each kind of error. The stack split has few sites, so the thresholds aim lower.
AIMED_ERROR = 0.03
LEAST_CONFIDENCE = 65.0
DOUBTFUL_FROM = 0.8


def gaussian_process() -> GaussianProcessClassifier:
    """A linear trend, and a smooth departure from it."""
    trend = ConstantKernel(1.0, (0.01, 30)) * DotProduct(1.0, "fixed")
    return GaussianProcessClassifier(trend + ConstantKernel(0.3, "fixed") * RBF(2.0, "fixed"), random_state=0)


def design_counts(page: Measured) -> DesignCounts | None:
    return None if page.detections is None else DesignCounts.of(page.detections)


def _balanced(pages: list[Measured]) -> list[Measured]:
    """Equal numbers of each label, with and without design, so that 50 means even odds in both cases."""
    chance, chosen = random.Random(0), []
    for has_design in (True, False):
        kind = [page for page in pages if (page.detections is not None) == has_design]
        sides = [[page for page in kind if page.is_reliable == label] for label in (True, False)]
        size = min(*map(len, sides), MOST_PER_LABEL)
        chosen += [page for side in sides for page in chance.sample(side, size)]
    return chosen


def train_stack(pages: list[Measured], out: Path) -> Thresholds:
    rows = _balanced(pages)
    if len(rows) < 2 * LEAST_PER_LABEL:
        raise InputError("bad_request", f"The stack needs {LEAST_PER_LABEL} reliable and as many unreliable pages.")
    logits = np.array([page.reading.logit for page in rows])
    designs = [design_counts(page) for page in rows]
    counts = np.array([[design.accountability, design.selling] for design in designs if design] or [[0, 0]])
    usual = counts.mean(0)  # A page with no design information stands where the average page does.
    offsets = np.array([[design.accountability, design.selling] if design else usual for design in designs]) - usual
    inputs = np.column_stack([logits / logits.std(), offsets / DESIGN_SCALE])
    process = gaussian_process().fit(inputs, [page.is_reliable for page in rows])

    grid = np.linspace(logits.min(), logits.max(), GRID_POINTS)

    def curve(design: Array) -> Array:
        points = np.column_stack([grid / logits.std(), np.tile((design - usual) / DESIGN_SCALE, (len(grid), 1))])
        return np.asarray(process.predict_proba(points)[:, 1])

    most_accountability, most_selling = counts.max(0)
    table = [[curve(np.array([a, s])) for s in range(most_selling + 1)] for a in range(most_accountability + 1)]
    # Selling is flipped, so that every axis should rise.
    with_design = _rising(np.array(table)[:, ::-1])[:, ::-1]
    arrays = {"text_logits": grid, "without_design": _rising(curve(usual)), "with_design": with_design}
    save_file({name: np.ascontiguousarray(values) for name, values in arrays.items()}, out / STACK)
    return _thresholds(Stack(Trained(out)), pages)


def _rising(table: Array) -> Array:
    """Midway between the closest tables above and below that never fall along any axis."""
    above, below = table, np.flip(table)
    for axis in range(table.ndim):
        above, below = np.maximum.accumulate(above, axis), np.minimum.accumulate(below, axis)
    return np.asarray((above + np.flip(below)) / 2)


def _thresholds(stack: Stack, pages: list[Measured]) -> Thresholds:
    scores = np.array([stack.score(page.reading.logit, design_counts(page)) for page in pages])
    reliable = np.array([page.is_reliable for page in pages])
    return Thresholds(
        reliable_from=round(max(LEAST_CONFIDENCE, float(np.quantile(scores[~reliable], 1 - AIMED_ERROR))), 1),
        unreliable_to=round(min(100 - LEAST_CONFIDENCE, float(np.quantile(scores[reliable], AIMED_ERROR))), 1),
        doubtful_from=DOUBTFUL_FROM,
    )
