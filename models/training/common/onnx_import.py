"""Reads the weights of an exported, quantised network back into PyTorch, so that training can go on from them."""

from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor


def read_weights(path: Path) -> dict[str, Tensor]:
    """By the names that they had below the exported wrapper's one attribute."""
    graph = onnx.load(path).graph
    stored = {each.name: torch.tensor(numpy_helper.to_array(each)).float() for each in graph.initializer}
    # The exporter stores equal tensors once.
    stored |= {node.output[0]: stored[node.input[0]] for node in graph.node if node.op_type == "Identity"}

    weights = {}
    for name, values in stored.items():
        if name.endswith("_quantized"):
            name = name.removesuffix("_quantized")
            zero, scale = stored.get(f"{name}_zero_point"), stored[f"{name}_scale"]
            values = (values * scale).T.contiguous() if zero is None else (values - zero) * scale
        if "." in name and not name.endswith(("_scale", "_zero_point", "_zero")):
            weights[name.split(".", 1)[1]] = values
    return weights
