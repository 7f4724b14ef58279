"""Linear models over hashed words and word pairs, with TF-IDF weights. Hashing ships no text of the corpora."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from wellread.models.trained import Array

BUCKETS = 2**18


def features(folded: str) -> Array:
    """The distinct buckets of the words and word pairs in folded text."""
    words = np.fromiter(map(zlib.crc32, folded.encode().split()), np.int64)
    pairs = (words[:-1] * 1_000_003 + words[1:]) >> 3
    return np.unique(np.concatenate([words, pairs]) % BUCKETS)


def tf_idf(buckets: Array, idf: Array) -> Array:
    values = idf[buckets].astype(np.float32)
    return values / (np.linalg.norm(values) or 1.0)


@dataclass(frozen=True)
class LexicalModel:
    idf: Array
    weights: Array
    bias: Array

    @classmethod
    def named(cls, name: str, arrays: Mapping[str, Array]) -> "LexicalModel":
        return cls(arrays[f"{name}.idf"], arrays[f"{name}.weights"], arrays[f"{name}.bias"])

    def logit(self, buckets: Array) -> float:
        return float(tf_idf(buckets, self.idf) @ self.weights[buckets].astype(np.float32) + self.bias[0])
