"""Writes a PyTorch module as an ONNX file."""

from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn


def export(
    module: nn.Module, inputs: dict[str, Tensor], outputs: list[str], path: Path, ragged: tuple[str, ...] = ()
) -> None:
    """The first axis of every input and output may vary, and so may the second of those that are `ragged`."""
    axes = {name: {0: f"{name}_count"} for name in [*inputs, *outputs]}
    for name in ragged:
        axes[name][1] = f"{name}_width"
    torch.onnx.export(
        module.eval(),
        tuple(inputs.values()),
        path,
        input_names=list(inputs),
        output_names=outputs,
        dynamic_axes=axes,
        opset_version=20,
        dynamo=False,
    )


def quantise(path: Path) -> None:
    """Rewrites the file with int8 weights. They use 7 bits, since 8 overflow on processors without VNNI."""
    quantize_dynamic(
        path,
        path,
        op_types_to_quantize=["MatMul", "Gather"],
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
    )
