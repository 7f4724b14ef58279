"""Builds runnable ONNX models from the base weights and our trained changes, with no PyTorch."""

import logging
import shutil
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnx
from safetensors import safe_open

from wellread.models import base
from wellread.models.encoder import WORDS, Device
from wellread.models.trained import CHANGES, GRAPH, Array, Trained, changed, reading

WORD_TABLE = "embeddings.word_embeddings.weight"
TRANSPOSED = ".T"


def build(base_folder: Path, trained: Trained, devices: list[Device], out: Path, say: Callable[[str], None]) -> None:
    say("Merging the trained changes into M-BERT")
    shutil.copyfile(base_folder / base.TOKENIZER, out / base.TOKENIZER)
    np.save(out / WORDS, _base_weight(base_folder, WORD_TABLE).astype(np.float16))
    for device in devices:
        say(f"Writing the {'fp16 model for CUDA' if device == 'cuda' else 'int8 model for the CPU'}")
        write = _write_fp16 if device == "cuda" else _write_int8
        write(_filled_graph(base_folder, trained), out / f"{device}.onnx")


def _base_weight(base_folder: Path, parameter: str) -> Array:
    # Opened for each tensor, so that the pages of the 714 MB file are released as we go.
    with reading(base_folder), safe_open(base_folder / base.WEIGHTS, "np") as weights:
        names = set(weights.keys())
        spellings = (base.checkpoint_name(parameter), f"bert.{parameter}", parameter)  # The last two: saved again.
        return np.asarray(weights.get_tensor(next((name for name in spellings if name in names), parameter)))


def _filled_graph(base_folder: Path, trained: Trained) -> onnx.ModelProto:
    with reading(trained.folder):
        model = onnx.load(trained.folder / GRAPH)
    changes = trained.arrays(CHANGES)
    for tensor in model.graph.initializer:
        parameter = tensor.doc_string.removesuffix(TRANSPOSED)
        weight = changed(parameter, _base_weight(base_folder, parameter), changes)
        tensor.raw_data = (weight if parameter == tensor.doc_string else weight.T).astype("<f4").tobytes()
    return model


def _write_int8(model: onnx.ModelProto, file: Path) -> None:
    from onnxruntime.quantization import quantize_dynamic

    logging.disable(logging.WARNING)  # Its advice to pre-process the graph is not for users.
    try:
        # 7-bit weights, because full-range ones overflow on x86 processors that lack VNNI.
        quantize_dynamic(model, file, ["MatMul"], per_channel=True, reduce_range=True)
    finally:
        logging.disable(logging.NOTSET)


def _write_fp16(model: onnx.ModelProto, file: Path) -> None:
    from onnxruntime.transformers.optimizer import optimize_by_fusion

    fused = optimize_by_fusion(model, "bert")
    fused.model.opset_import.add(domain="com.microsoft", version=1)  # Fusion uses this domain without declaring it.
    fused.convert_float_to_float16(keep_io_types=True, use_symbolic_shape_infer=False)
    fused.save_model_to_file(str(file))
