"""Turns a trained network into one that exports in int8, with scales that no input can change."""

import json
from pathlib import Path
from typing import Any, Protocol

import torch
from torch import Tensor, nn
from torch.nn import functional

from parser.network import ATTENTION_HEADS, Attention

# Weights use 7 bits, since 8 overflow on processors without VNNI.
WEIGHT_LIMIT = 64
# An input's range covers all the values of this share of the samples. In the others the largest few are clipped.
COVERED = 0.9
# Smaller tables are not worth the extra step in each run.
LEAST_TABLE_SIZE = 100_000

Sample = dict[str, Tensor]


class GraphContext(Protocol):
    """What the exporter hands to `symbolic`."""

    op: Any


def read_samples(path: Path) -> list[Sample]:
    """What samples.ts wrote."""

    def tensor(stored: dict[str, Any]) -> Tensor:
        return torch.tensor(stored["values"], dtype=torch.float32 if stored["isFloat"] else torch.int32).view(
            stored["dims"]
        )

    return [{name: tensor(stored) for name, stored in sample.items()} for sample in json.loads(path.read_text())]


def quantise(network: nn.Module, samples: list[Sample]) -> None:
    """Replaces its layers in place. With a scale from the run itself, a sentence would depend on its batch."""
    ranges = input_ranges(network.eval(), samples)
    for name, module in list(network.named_modules()):
        if module in ranges and isinstance(module, nn.Linear):
            network.set_submodule(name, ByteLinear(module, *ranges[module]))
        elif isinstance(module, nn.Embedding) and module.weight.numel() >= LEAST_TABLE_SIZE:
            network.set_submodule(name, ByteEmbedding(module))
        elif isinstance(module, Attention):
            network.set_submodule(name, UnpaddedAttention())
        elif isinstance(module, nn.GELU):
            # Three times as fast, and closer to the exact function than a byte can tell.
            module.approximate = "tanh"


@torch.no_grad()
def input_ranges(network: nn.Module, samples: list[Sample]) -> dict[nn.Module, tuple[Tensor, Tensor]]:
    seen: dict[nn.Module, list[Tensor]] = {}

    def note(layer: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        seen.setdefault(layer, []).append(torch.stack([-inputs[0].min(), inputs[0].max()]))

    hooks = [each.register_forward_pre_hook(note) for each in network.modules() if isinstance(each, nn.Linear)]
    for sample in samples:
        network(**sample)
    for hook in hooks:
        hook.remove()
    reaches = {layer: torch.stack(each).quantile(COVERED, 0).clamp(min=0) for layer, each in seen.items()}
    return {layer: (-below, above) for layer, (below, above) in reaches.items()}


class ByteLinear(nn.Module):
    def __init__(self, layer: nn.Linear, low: Tensor, high: Tensor) -> None:
        super().__init__()
        weight = layer.weight.detach().T
        scale = weight.abs().amax(0).clamp(min=1e-12) / WEIGHT_LIMIT
        self.weight_quantized = nn.Buffer((weight / scale).round().to(torch.int8).contiguous())
        self.weight_scale = nn.Buffer(scale)
        self.input_scale = nn.Buffer((high - low) / 255)
        self.input_zero = nn.Buffer((-low / self.input_scale).round().to(torch.uint8))
        self.bias = layer.bias

    def forward(self, inputs: Tensor) -> Tensor:
        stored = (self.weight_quantized, self.weight_scale, self.input_scale, self.input_zero, self.bias)
        outputs: Tensor = ByteProduct.apply(inputs, *stored)
        return outputs


class ByteProduct(torch.autograd.Function):
    @staticmethod
    def forward(_: object, inputs: Tensor, weight: Tensor, scale: Tensor, *__: Tensor) -> Tensor:
        """Tracing needs only its shape."""
        return inputs @ (weight * scale)

    @staticmethod
    def symbolic(graph: GraphContext, inputs: torch.Value, *stored: torch.Value) -> torch.Value:
        weight, scale, input_scale, zero, bias = stored
        no_offset = graph.op("Constant", value_t=torch.tensor(0, dtype=torch.int8))
        parts = [graph.op("QuantizeLinear", inputs, input_scale, zero), weight, input_scale, scale, zero, no_offset]
        return ranked_like(inputs, graph.op("com.microsoft::MatMulIntegerToFloat", *parts, *([bias] if bias else [])))


class ByteEmbedding(nn.Module):
    def __init__(self, table: nn.Embedding) -> None:
        super().__init__()
        weight = table.weight.detach()
        self.weight_scale = nn.Buffer((weight.max() - weight.min()) / 255)
        self.weight_zero_point = nn.Buffer((-weight.min() / self.weight_scale).round())
        self.weight_quantized = nn.Buffer((weight / self.weight_scale + self.weight_zero_point).round().byte())

    def forward(self, rows: Tensor) -> Tensor:
        return (functional.embedding(rows, self.weight_quantized).float() - self.weight_zero_point) * self.weight_scale


class UnpaddedAttention(nn.Module):
    """The product batches only sentences with as many pieces, so nothing needs hiding."""

    def forward(self, projected: Tensor, _: Tensor | None) -> Tensor:
        attended: Tensor = FusedAttention.apply(projected)
        return attended


class FusedAttention(torch.autograd.Function):
    @staticmethod
    def forward(_: object, projected: Tensor) -> Tensor:
        attended: Tensor = Attention()(projected, None)
        return attended

    @staticmethod
    def symbolic(graph: GraphContext, projected: torch.Value) -> torch.Value:
        parts = graph.op("Split", projected, axis_i=2, num_outputs_i=3, outputs=3)
        return ranked_like(
            projected, graph.op("com.microsoft::MultiHeadAttention", *parts, num_heads_i=ATTENTION_HEADS)
        )


def ranked_like(source: torch.Value, result: torch.Value) -> torch.Value:
    """The exporter cannot infer the types of ONNX Runtime's own operators."""
    kind: Any = source.type()
    return result.setType(kind.with_sizes([None] * kind.dim()))
