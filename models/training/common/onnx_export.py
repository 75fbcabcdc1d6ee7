"""Writes a PyTorch module as an ONNX file."""

from pathlib import Path

import torch
from torch import Tensor, nn


def export(
    module: nn.Module, inputs: dict[str, Tensor], outputs: list[str], path: Path, ragged: tuple[str, ...] = ()
) -> None:
    """The first axis of every input and output may vary, and so may the second of those that are `ragged`."""
    axes = {name: {0: f"{name}_count"} for name in [*inputs, *outputs]}
    for name in ragged:
        axes[name][1] = f"{name}_width"
    write(module, inputs, outputs, path, axes)


def export_batched(module: nn.Module, inputs: dict[str, Tensor], outputs: list[str], path: Path) -> None:
    """Every axis may vary."""
    with torch.no_grad():
        tensors = inputs | dict(zip(outputs, module(**inputs), strict=True))
    axes = {name: {axis: f"{name}_{axis}" for axis in range(each.dim())} for name, each in tensors.items()}
    write(module, inputs, outputs, path, axes)


def write(
    module: nn.Module, inputs: dict[str, Tensor], outputs: list[str], path: Path, axes: dict[str, dict[int, str]]
) -> None:
    torch.onnx.export(
        module.eval(),
        (),
        path,
        kwargs=inputs,
        input_names=list(inputs),
        output_names=outputs,
        dynamic_axes=axes,
        opset_version=20,
        dynamo=False,
    )
