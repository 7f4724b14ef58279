"""A trained-model folder: everything that we fitted, and nothing that can be downloaded (docs/training.md)."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from wellread.errors import ModelError, WellreadError

Array = NDArray[Any]

FORMAT = 1
SHIPPED = Path(__file__).parent / "shipped"
MANIFEST = "model.json"
GRAPH = "graph.onnx"
CHANGES = "changes.safetensors"
REFERENCE = "reference.json"
LEXICAL = "lexical.safetensors"
GATE = "gate.safetensors"
STACK = "stack.safetensors"
FILES = (MANIFEST, GRAPH, CHANGES, REFERENCE, LEXICAL, GATE, STACK)


@contextmanager
def reading(path: Path) -> Iterator[Path]:
    """Turns the many ways in which libraries fail on a bad file into one error that says what to do."""
    try:
        yield path
    except WellreadError:
        raise
    except Exception as error:
        raise ModelError(
            "model_damaged", f"The model at {path} is missing a file or is damaged ({error}). Run: wellread setup"
        ) from error


def digest(*files: Path) -> str:
    total = hashlib.sha256()
    for file in files:
        with file.open("rb") as stream:
            total.update(hashlib.file_digest(stream, "sha256").digest())
    return total.hexdigest()[:12]


class Trained:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def arrays(self, name: str) -> dict[str, Array]:
        with reading(self.folder):
            return load_file(self.folder / name)

    def json(self, name: str) -> Any:
        with reading(self.folder):
            return json.loads((self.folder / name).read_text(encoding="utf-8"))

    @cached_property
    def manifest(self) -> dict[str, Any]:
        manifest: dict[str, Any] = self.json(MANIFEST)
        if manifest.get("format") != FORMAT:
            raise ModelError("model_damaged", f"The model at {self.folder} needs a newer Wellread. Upgrade it.")
        return manifest

    @cached_property
    def encoder_id(self) -> str:
        """Changes exactly when setup has to build again."""
        with reading(self.folder):
            return digest(self.folder / GRAPH, self.folder / CHANGES)


def changed(name: str, weight: Array, changes: Mapping[str, Array]) -> Array:
    """A base parameter after fine-tuning. A matrix's change is stored as two thin factors."""
    if f"{name}.left" in changes:
        return np.asarray(weight + changes[f"{name}.left"].astype("f4") @ changes[f"{name}.right"].astype("f4"))
    return np.asarray(weight + changes[name]) if name in changes else weight
