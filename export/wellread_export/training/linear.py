"""Fits the companion's `LexicalModel`."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from wellread.models.trained import Array
from wellread.page.phrases import fold
from wellread.signals.lexical import BUCKETS, LexicalModel, features, tf_idf

RAREST = 3  # A bucket seen in fewer texts is noise, and could reveal a single training text.


@dataclass(frozen=True)
class Vectors:
    idf: Array
    matrix: sparse.csr_matrix


def vectorise(texts: list[str]) -> Vectors:
    rows = [features(fold(text)) for text in texts]
    columns = np.concatenate(rows)
    counts = np.bincount(columns, minlength=BUCKETS)
    idf = np.where(counts >= RAREST, np.log(len(rows) / (1 + counts)) + 1, 0).astype(np.float16)
    values = np.concatenate([tf_idf(row, idf) for row in rows])
    starts = np.cumsum([0, *map(len, rows)])
    return Vectors(idf, sparse.csr_matrix((values, columns, starts), shape=(len(rows), BUCKETS)))


def regression(matrix: sparse.csr_matrix, targets: list[bool], groups: list[str] | None = None) -> tuple[Array, Array]:
    """The two targets weigh the same within each group, so that belonging to a group predicts nothing."""
    groups = groups or [""] * len(targets)
    cells, sizes = Counter(zip(groups, targets, strict=True)), Counter(groups)
    weights = [sizes[group] / (2 * cells[group, target]) for group, target in zip(groups, targets, strict=True)]
    fitted = LogisticRegression(C=4, solver="liblinear", random_state=0).fit(matrix, targets, weights)
    return fitted.coef_[0], fitted.intercept_.astype(np.float32)


def fit_lexical(texts: list[str], targets: list[bool], languages: list[str] | None = None) -> LexicalModel:
    vectors = vectorise(texts)
    weights, bias = regression(vectors.matrix, targets, languages)
    return LexicalModel(vectors.idf, weights.astype(np.float16), bias)


def as_arrays(name: str, model: LexicalModel) -> dict[str, Array]:
    return {f"{name}.{field}": value for field, value in vars(model).items()}
