"""Exports the network with optimum, and strips the weights that setup can rebuild."""

import tempfile
from pathlib import Path

import numpy as np
import onnx
from optimum.exporters.onnx import onnx_export_from_model

from wellread.models.build import TRANSPOSED, WORD_TABLE
from wellread.models.trained import GRAPH
from wellread_export.training.network import Network


def export_graph(network: Network, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        onnx_export_from_model(network.bert, scratch, task="feature-extraction", opset=18, do_validation=False)
        model = onnx.load(Path(scratch) / "model.onnx")
    _take_word_vectors_as_input(model.graph)
    _hollow_out(model.graph, network)
    for node in model.graph.node:
        node.doc_string = ""  # Stack traces, with the paths of the exporting machine.
    onnx.save(model, folder / GRAPH)


def _take_word_vectors_as_input(graph: onnx.GraphProto) -> None:
    """The word table is most of M-BERT. Left outside the graph, it is memory-mapped and never quantised."""
    lookup = next(node for node in graph.node if WORD_TABLE in node.input)
    table = next(tensor for tensor in graph.initializer if tensor.name == WORD_TABLE)
    shape: list[str | int] = ["batch_size", "sequence_length", table.dims[1]]
    graph.input.append(onnx.helper.make_tensor_value_info("word_vectors", onnx.TensorProto.FLOAT, shape))
    lookup.CopyFrom(onnx.helper.make_node("Identity", ["word_vectors"], lookup.output, lookup.name))
    graph.initializer.remove(table)


def _hollow_out(graph: onnx.GraphProto, network: Network) -> None:
    """Empties each weight, and notes in its `doc_string` which parameter fills it."""
    parameters = {name: value.detach().numpy() for name, value in network.bert.named_parameters()}
    for tensor in graph.initializer:
        if tensor.name in parameters:
            tensor.doc_string = tensor.name
        else:  # The exporter transposes and renames the matrices.
            values = onnx.numpy_helper.to_array(tensor)
            source = next(name for name, weight in parameters.items() if np.array_equal(weight.T, values))
            tensor.doc_string = source + TRANSPOSED
        tensor.ClearField("raw_data")
