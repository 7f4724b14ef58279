"""Fits the companion's `LexicalModel`."""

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


def regression(matrix: sparse.csr_matrix, targets: list[bool], strength: float) -> tuple[Array, Array]:
    fitted = LogisticRegression(C=strength, class_weight="balanced", solver="liblinear", random_state=0)
    fitted.fit(matrix, targets)
    return fitted.coef_[0], fitted.intercept_.astype(np.float32)


def fit_lexical(texts: list[str], targets: list[bool], strength: float = 4.0) -> LexicalModel:
    vectors = vectorise(texts)
    weights, bias = regression(vectors.matrix, targets, strength)
    return LexicalModel(vectors.idf, weights.astype(np.float16), bias)


def as_arrays(name: str, model: LexicalModel) -> dict[str, Array]:
    return {f"{name}.{field}": value for field, value in vars(model).items()}
