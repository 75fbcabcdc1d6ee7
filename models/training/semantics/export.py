"""Writes a checkpoint as semantics.onnx, in int8, with its labels and the table of rolesets."""

import argparse
import json
import shutil
from pathlib import Path

import torch
from torch import Tensor, nn

from common.onnx_export import export_batched
from common.quantisation import quantise, read_samples
from parser.network import WIDTH

from .checkpoint import Checkpoint, load_checkpoint
from .network import DEPTH, PRETRAINED, Encoder, Heads, slot_rows


class Network(nn.Module):
    def __init__(self, checkpoint: Checkpoint) -> None:
        super().__init__()
        sizes = {task: len(names) for task, names in checkpoint["labels"].items()}
        self.encoder = Encoder(PRETRAINED, DEPTH)
        self.heads = Heads(len(checkpoint["heads"]["senses.weight"]), sizes)
        self.encoder.load_state_dict(checkpoint["encoder"])
        self.heads.load_state_dict(checkpoint["heads"])


class Batch(nn.Module):
    """The network as the product calls it. Each predicate's roles are those of its likeliest sense."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(
        self, pieces: Tensor, shapes: Tensor, first: Tensor, last: Tensor, predicates: Tensor,
        candidates: Tensor, cues: Tensor, paths: Tensor, syntax: Tensor,
    ) -> tuple[Tensor, ...]:  # fmt: skip
        heads = self.network.heads
        places = torch.arange(pieces.shape[1])
        members = ((places >= first[..., None]) & (places <= last[..., None])).float()
        vectors, spellings = self.network.encoder(pieces, shapes, members, syntax)
        words = torch.cat([vectors, syntax], -1)

        predicates, candidates = predicates.long(), candidates.long()
        own = words[torch.arange(pieces.shape[0])[:, None], predicates]
        senses = heads.sense_scores(own[..., :WIDTH], heads.senses(candidates), candidates, cues)
        chosen = candidates.gather(2, senses.argmax(2, keepdim=True))[..., 0]
        rows = heads.frames(chosen), heads.slots(slot_rows(chosen))
        roles = heads.role_scores(own, heads.argument(words)[:, None], predicates, paths.long(), *rows)
        tags = heads.tags(vectors, syntax, spellings).values()
        return vectors, spellings, senses, roles, heads.antecedent_scores(words), *tags


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("checkpoint", type=Path, help="in the folder that examples.ts and samples.ts wrote")
    options.add_argument("models", type=Path)
    arguments = options.parse_args()

    checkpoint = load_checkpoint(arguments.checkpoint)
    network = Batch(Network(checkpoint))
    samples = read_samples(arguments.checkpoint.parent / "semantics-samples.json")
    quantise(network, samples)
    outputs = ["vectors", "spellings", "sense", "role", "antecedent", *network.network.heads.tasks]
    path = arguments.models / "semantics.onnx"
    export_batched(network, samples[0], outputs, path)
    path.with_suffix(".json").write_text(json.dumps({"labels": checkpoint["labels"], "temperatures": {}}) + "\n")
    shutil.copy(arguments.checkpoint.parent / "rolesets.json", arguments.models)


if __name__ == "__main__":
    main()
