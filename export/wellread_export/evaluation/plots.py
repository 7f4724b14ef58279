"""The evaluation's and the study's charts."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from sklearn.calibration import calibration_curve

from wellread_export.evaluation.outcomes import Outcome


@contextmanager
def chart(file: Path, across: str, up: str = "") -> Iterator[Axes]:
    figure = Figure((5.2, 4), layout="constrained")
    axes = figure.add_subplot(xlabel=across, ylabel=up)
    axes.grid(alpha=0.3)
    yield axes
    figure.savefig(file, dpi=100)


def calibration(outcomes: Sequence[Outcome], file: Path) -> None:
    labels, chances = [item.is_reliable for item in outcomes], [item.score / 100 for item in outcomes]
    observed, predicted = calibration_curve(labels, chances, n_bins=10, strategy="quantile")
    with chart(file, "Score, in ten equal groups of pages", "Pages labelled reliable (%)") as axes:
        axes.plot([0, 100], [0, 100], ":", color="grey")
        axes.plot(100 * predicted, 100 * observed, "o-")


def accuracy_against_coverage(outcomes: Sequence[Outcome], file: Path) -> None:
    surest_first = sorted(outcomes, key=lambda item: -abs(item.score - 50))
    counts = np.arange(1, len(outcomes) + 1)
    accuracy = np.cumsum([(item.score >= 50) == item.is_reliable for item in surest_first]) / counts
    with chart(file, "Pages judged, surest first (%)", "Accuracy (%)") as axes:
        axes.plot(100 * counts / len(counts), 100 * accuracy)


def bars(values: Mapping[str, float], measure: str, file: Path) -> None:
    with chart(file, measure) as axes:
        axes.barh(list(values), list(values.values()))
        axes.invert_yaxis()
