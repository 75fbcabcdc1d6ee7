"""Writes the trained parser as parser.onnx, in int8, and its labels as parser.json."""

import argparse
import json
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from common.onnx_export import export, quantise

from .network import Parser, distance

TAGGERS = ["tag", "features", "lemma", "entity"]


class OneSentence(nn.Module):
    """The parser as the product calls it: one sentence, no padding, and a row for each word in every output."""

    def __init__(self, parser: Parser) -> None:
        super().__init__()
        self.parser = parser

    def forward(self, pieces: Tensor, shapes: Tensor, first: Tensor, last: Tensor) -> tuple[Tensor, ...]:
        parser = self.parser
        states = parser.embed(pieces[None], shapes[None])
        for layer in parser.layers:
            states = layer(states, None)
        first, last = (functional.pad(positions, (1, 0)) for positions in (first, last))
        words = parser.word_norm(states.index_select(1, first) + states.index_select(1, last))

        # Relations to every possible head, because the tree is chosen afterwards.
        places = torch.arange(words.shape[1])
        relations = parser.relation_scores(
            parser.relation_dependent(words)[0, 1:, None],
            parser.relation_head(words),
            distance(places[1:, None], places[None, :]),
        )
        tags = (parser.taggers[task](words)[0, 1:] for task in TAGGERS)
        return words[0, 1:], parser.arcs(words)[0, 1:], relations.argmax(-1).float(), *tags


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("folder", type=Path, help="where train.py left parser.pt")
    options.add_argument("models", type=Path)
    arguments = options.parse_args()

    saved = torch.load(arguments.folder / "parser.pt")
    labels = saved["labels"]
    parser = Parser(saved["encoder"], saved["depth"], {task: len(names) for task, names in labels.items()})
    parser.restore(saved["weights"])
    # The tree decides which word is the root, so that label is never guessed.
    parser.relation_output.bias.data[labels["relation"].index("root")] = -1e4

    sample = {"pieces": [101, 2009, 15811, 2015, 102], "shapes": [0, 3, 2, 1, 0], "first": [1, 2], "last": [1, 3]}
    inputs = {name: torch.tensor(values, dtype=torch.int32) for name, values in sample.items()}
    path = arguments.models / "parser.onnx"
    export(OneSentence(parser), inputs, ["vectors", "arcs", "relations", *TAGGERS], path)
    quantise(path)
    (arguments.models / "parser.json").write_text(json.dumps(labels) + "\n")


if __name__ == "__main__":
    main()
