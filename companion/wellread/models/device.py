"""Chooses between CUDA and the CPU, and explains a GPU that cannot be used."""

import shutil
import subprocess
from pathlib import Path
from typing import Literal

from wellread.errors import ModelError
from wellread.models.encoder import Encoder
from wellread.models.trained import Trained

DeviceChoice = Literal["auto", "cpu", "cuda"]


def nvidia_card() -> str | None:
    """The card's name and driver; what the driver's tool says if it is broken; None without a card."""
    if tool := shutil.which("nvidia-smi"):
        query = [tool, "--query-gpu=name,driver_version", "--format=csv,noheader"]
        answer = subprocess.run(query, capture_output=True, text=True, check=False)
        return (answer.stdout + answer.stderr).strip().partition("\n")[0] or "NVIDIA card"
    for device in Path("/sys/bus/pci/devices").glob("*"):
        if (device / "vendor").read_text().strip() == "0x10de" and (device / "class").read_text().startswith("0x03"):
            return "NVIDIA card with no driver installed"
    return None


def open_cuda(built: Path, trained: Trained) -> Encoder:
    if not (built / "cuda.onnx").exists():
        raise ModelError("cuda_unavailable", "CUDA cannot be used: `wellread setup` found no NVIDIA card.")
    try:
        encoder = Encoder(built, trained, "cuda")
        encoder.verify()  # cuDNN and cuBLAS problems only show on the first run.
    except Exception as error:
        raise ModelError(
            "cuda_unavailable",
            f"CUDA cannot be used: {error.__cause__ or error}\n"
            "It needs a current NVIDIA driver, and NVIDIA's libraries: install Wellread with its `cuda` extra.",
        ) from error
    return encoder


def open_encoder(built: Path, trained: Trained, choice: DeviceChoice) -> Encoder:
    if not built.exists():
        raise ModelError("not_set_up", "The model has not been built yet. Run: wellread setup")
    if choice != "cpu":
        try:
            return open_cuda(built, trained)
        except ModelError:
            if choice == "cuda":
                raise
    return Encoder(built, trained, "cpu")
