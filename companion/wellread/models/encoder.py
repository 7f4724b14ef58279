"""Runs the built M-BERT on ONNX Runtime."""

import io
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from pathlib import Path
from typing import Literal

import numpy as np
from tokenizers import Tokenizer

from wellread.errors import ModelError
from wellread.models import base
from wellread.models.trained import CHANGES, REFERENCE, Array, Trained, reading

Device = Literal["cpu", "cuda"]

CLASSES = ("sound", "debunks", "overstated", "false", "nothing")
MAX_TOKENS = 176  # Above what a window of our six languages comes to.
WORDS = "words.npy"
CUDA_BATCH = 64
REFERENCE_TOLERANCE = 0.15  # Quantisation moves a probability by a few hundredths; wrong weights move it by far more.


def load_tokenizer(file: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(file))
    tokenizer.enable_truncation(MAX_TOKENS)
    return tokenizer


def encode(tokenizer: Tokenizer, texts: list[str]) -> tuple[Array, Array]:
    """Padded token ids, and the mask of real tokens."""
    rows = [tokenizer.encode(text).ids for text in texts]
    lengths = np.array([len(row) for row in rows])
    mask = np.arange(lengths.max()) < lengths[:, None]
    ids = np.zeros(mask.shape, np.int64)
    ids[mask] = np.concatenate(rows)
    return ids, mask.astype(np.int64)


class Encoder:
    def __init__(self, built: Path, trained: Trained, device: Device) -> None:
        import onnxruntime

        onnxruntime.disable_telemetry_events()  # For Windows, where the environment variable is not enough.
        onnxruntime.set_default_logger_severity(4)
        self.device = device
        self._trained = trained
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Whole windows go to separate threads instead.
        provider = "CUDAExecutionProvider" if device == "cuda" else "CPUExecutionProvider"
        complaints = io.StringIO()
        if device == "cuda":
            with redirect_stdout(complaints):  # It prints each library that it cannot load.
                onnxruntime.preload_dlls()
        with reading(built):
            self._session = onnxruntime.InferenceSession(
                built / f"{device}.onnx", options, [provider], enable_fallback=False
            )
            self._tokenizer = load_tokenizer(built / base.TOKENIZER)
            self._words = np.load(built / WORDS, mmap_mode="r")
        if self._session.get_providers()[0] != provider:  # ONNX Runtime falls back to the CPU without raising.
            cause = complaints.getvalue().partition("\n")[0] or "ONNX Runtime could not start its CUDA provider"
            raise ModelError("cuda_unavailable", cause)
        changes = trained.arrays(CHANGES)
        # Quantisation shifts every answer the same way, by an amount that training measures.
        offset = np.array(trained.manifest["int8_offset"] if device == "cpu" else 0, np.float32)
        self._head = changes["head.weight"].T.copy(), changes["head.bias"] + offset
        self._threads = ThreadPoolExecutor(min(8, os.cpu_count() or 1))

    def classify(self, texts: list[str]) -> Array:
        """A row of probabilities over `CLASSES` for each text."""
        if self.device == "cuda":
            batches = [texts[start : start + CUDA_BATCH] for start in range(0, len(texts), CUDA_BATCH)]
            return np.concatenate([self._run(batch) for batch in batches])
        # Dynamic int8 scales a batch as a whole, so only a window run alone is independent of its neighbours.
        return np.concatenate(list(self._threads.map(self._run, [[text] for text in texts])))

    def _run(self, texts: list[str]) -> Array:
        ids, mask = encode(self._tokenizer, texts)
        inputs = {
            "input_ids": ids,
            "attention_mask": mask,
            "token_type_ids": np.zeros_like(ids),
            "word_vectors": self._words[ids].astype(np.float32),
        }
        states = self._session.run(None, inputs)[0]
        pooled = (states * mask[..., None].astype(np.float32)).sum(1) / mask.sum(1, keepdims=True)
        odds = np.exp(pooled @ self._head[0] + self._head[1])
        return np.asarray(odds / odds.sum(1, keepdims=True))

    def verify(self) -> None:
        """Compares this model's answers with those that PyTorch gave when it was trained."""
        reference = self._trained.json(REFERENCE)
        gap = np.abs(self.classify(list(reference)) - list(reference.values())).max()
        if not gap <= REFERENCE_TOLERANCE:
            raise ModelError("model_damaged", f"The {self.device} model misses its reference outputs by {gap:.2f}.")
