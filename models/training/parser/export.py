"""Writes the trained parser as parser.onnx, in int8, and its labels as parser.json."""

import argparse
import json
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from common.onnx_export import export_batched
from common.quantisation import quantise, read_samples

from .network import Parser, distance

TAGGERS = ["tag", "features", "lemma"]


class Batch(nn.Module):
    """The parser as the product calls it. The sentences have as many pieces, and their words are padded with zeros."""

    def __init__(self, parser: Parser) -> None:
        super().__init__()
        self.parser = parser

    def forward(self, pieces: Tensor, shapes: Tensor, first: Tensor, last: Tensor) -> tuple[Tensor, ...]:
        parser = self.parser
        words = parser.words(pieces, shapes, *(functional.pad(places.long(), (1, 0)) for places in (first, last)))
        own = words[:, 1:]

        # Relations to every possible head, because the tree is chosen afterwards.
        places = torch.arange(words.shape[1])
        relations = parser.relation_scores(
            parser.relation_dependent(own)[:, :, None],
            parser.relation_head(words)[:, None],
            distance(places[1:, None], places[None, :]),
        )
        tags = (parser.taggers[task](own) for task in TAGGERS)
        return own, parser.arcs(words)[:, 1:], relations.argmax(-1).float(), *tags


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("folder", type=Path, help="where train.py left parser.pt, and samples.ts its files")
    options.add_argument("models", type=Path)
    arguments = options.parse_args()

    saved = torch.load(arguments.folder / "parser.pt")
    labels = saved["labels"]
    parser = Parser(saved["encoder"], saved["depth"], {task: len(names) for task, names in labels.items()})
    parser.restore(saved["weights"])
    # The tree decides which word is the root, so that label is never guessed.
    parser.relation_output.bias.data[labels["relation"].index("root")] = -1e4

    network, samples = Batch(parser), read_samples(arguments.folder / "parser-samples.json")
    quantise(network, samples)
    export_batched(network, samples[0], ["vectors", "arcs", "relations", *TAGGERS], arguments.models / "parser.onnx")
    (arguments.models / "parser.json").write_text(json.dumps(labels) + "\n")


if __name__ == "__main__":
    main()
