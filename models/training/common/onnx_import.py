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

    def restored(name: str) -> Tensor:
        return (stored[f"{name}_quantized"] - stored[f"{name}_zero_point"]) * stored[f"{name}_scale"]

    weights = {}
    for name in stored:
        if name.startswith("onnx::") or "." not in name or name.endswith(("_scale", "_zero_point")):
            continue
        plain = name.removesuffix("_quantized")
        weights[plain.split(".", 1)[1]] = stored[name] if plain == name else restored(plain)
    # A matrix that was transposed on export has lost its name, but its node is named after its module.
    for node in graph.node:
        if node.op_type == "MatMulInteger":
            module = ".".join(node.name.split("/")[1:-1])
            weights[f"{module}.weight"] = restored(node.input[1].removesuffix("_quantized")).T.contiguous()
    return weights
