"""Writes a checkpoint as semantics.onnx, in int8, with its labels and the table of rolesets."""

import argparse
import json
import shutil
from pathlib import Path

import torch
from torch import Tensor, nn

from common.onnx_export import export, quantise
from parser.network import WIDTH

from .checkpoint import Checkpoint, load_checkpoint
from .network import CANDIDATE_CUES, DEPTH, PATH_CUES, PRETRAINED, Encoder, Heads, slot_rows


class Network(nn.Module):
    def __init__(self, checkpoint: Checkpoint) -> None:
        super().__init__()
        sizes = {task: len(names) for task, names in checkpoint["labels"].items()}
        self.encoder = Encoder(PRETRAINED, DEPTH)
        self.heads = Heads(len(checkpoint["heads"]["senses.weight"]), sizes)
        self.encoder.load_state_dict(checkpoint["encoder"])
        self.heads.load_state_dict(checkpoint["heads"])


class OneSentence(nn.Module):
    """The network as the product calls it. Each predicate's roles are those of its likeliest sense."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(
        self, pieces: Tensor, shapes: Tensor, first: Tensor, last: Tensor, syntax: Tensor,
        predicates: Tensor, candidates: Tensor, cues: Tensor, paths: Tensor,
    ) -> tuple[Tensor, ...]:  # fmt: skip
        heads = self.network.heads
        places = torch.arange(pieces.shape[0])
        members = ((places >= first[:, None]) & (places <= last[:, None])).float()
        encoded = self.network.encoder(pieces[None], shapes[None], members[None], syntax[None])
        vectors, spellings = (each[0] for each in encoded)
        words = torch.cat([vectors, syntax], -1)

        predicates, candidates = predicates.long(), candidates.long()
        senses = heads.sense_scores(vectors[predicates], heads.senses(candidates), candidates, cues)
        chosen = candidates.gather(1, senses.argmax(1)[:, None])[:, 0]
        rows = heads.frames(chosen), heads.slots(slot_rows(chosen))
        roles = heads.role_scores(words[predicates], heads.argument(words)[None], predicates, paths.long(), *rows)
        tags = heads.tags(vectors, syntax, spellings).values()
        return vectors, spellings, senses, roles, heads.antecedent_scores(words[None])[0], *tags


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("checkpoint", type=Path, help="in the folder that examples.ts wrote")
    options.add_argument("models", type=Path)
    arguments = options.parse_args()

    checkpoint = load_checkpoint(arguments.checkpoint)
    network = Network(checkpoint)
    sample = {
        "pieces": [101, 2009, 15811, 2015, 2153, 102],
        "shapes": [0, 3, 2, 1, 2, 0],
        "first": [1, 2, 4],
        "last": [1, 3, 4],
        "syntax": torch.zeros(3, WIDTH),
        "predicates": [1, 2],
        "candidates": [[1, 2], [3, 0]],
        "cues": torch.zeros(2, 2, CANDIDATE_CUES),
        "paths": torch.zeros(2, 3, PATH_CUES, dtype=torch.int32),
    }
    inputs = {name: each if isinstance(each, Tensor) else torch.tensor(each).int() for name, each in sample.items()}
    outputs = ["vectors", "spellings", "sense", "role", "antecedent", *network.heads.tasks]
    path = arguments.models / "semantics.onnx"
    export(OneSentence(network), inputs, outputs, path, ("candidates", "cues", "paths", "sense", "role", "antecedent"))
    quantise(path)
    path.with_suffix(".json").write_text(json.dumps({"labels": checkpoint["labels"], "temperatures": {}}) + "\n")
    shutil.copy(arguments.checkpoint.parent / "rolesets.json", arguments.models)


if __name__ == "__main__":
    main()
