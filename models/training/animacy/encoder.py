"""Exports the frozen sentence encoder as int8: python -m animacy.encoder OUTPUT.onnx"""

import sys
from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import AutoModel

from common.onnx_export import export, quantise
from parser.network import Layer

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"


class Encoder(nn.Module):
    """Gives each word of one sentence the mean vector of its pieces."""

    def __init__(self) -> None:
        super().__init__()
        source = AutoModel.from_pretrained(ENCODER)
        table = source.embeddings
        self.pieces = table.word_embeddings
        self.positions = nn.Parameter(table.position_embeddings.weight + table.token_type_embeddings.weight[0])
        self.norm = table.LayerNorm
        self.layers = nn.ModuleList(Layer(layer) for layer in source.encoder.layer)

    def forward(self, pieces: Tensor, first: Tensor, last: Tensor) -> Tensor:
        states = self.norm(self.pieces(pieces) + self.positions[: pieces.shape[0]])[None]
        for layer in self.layers:
            states = layer(states, None)
        totals = states[0].cumsum(0)
        vectors: Tensor = (totals[last.long()] - totals[first.long() - 1]) / (last - first + 1)[:, None]
        return vectors


def main(output: Path) -> None:
    example = {"pieces": [101, 2000, 2001, 2002, 102], "first": [1, 2], "last": [1, 3]}
    inputs = {name: torch.tensor(values, dtype=torch.int32) for name, values in example.items()}
    export(Encoder(), inputs, ["vectors"], output)
    quantise(output)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
