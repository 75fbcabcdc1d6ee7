"""Loads weights to go on from: those of an earlier run, or the shipped ones."""

import json
from pathlib import Path
from typing import TypedDict

import torch
from torch import Tensor

from common.onnx_import import read_weights

from .batches import Labels
from .network import Heads


class Checkpoint(TypedDict):
    labels: Labels
    encoder: dict[str, Tensor]
    heads: dict[str, Tensor]


def load_checkpoint(path: Path) -> Checkpoint:
    if path.suffix != ".onnx":
        checkpoint: Checkpoint = torch.load(path)
        return checkpoint
    weights = read_weights(path)

    def part(name: str) -> dict[str, Tensor]:
        return {key.removeprefix(name): value for key, value in weights.items() if key.startswith(name)}

    labels = json.loads(path.with_suffix(".json").read_text())["labels"]
    return {"labels": labels, "encoder": part("encoder."), "heads": part("heads.")}


def restore_heads(heads: Heads, labels: Labels, start: Checkpoint) -> None:
    """The taggers' labels may have changed since. A new label starts afresh."""

    def rows(inventory: Labels) -> list[tuple[str, str]]:
        return [(task, label) for task, names in inventory.items() if task != "role" for label in names]

    old = {row: at for at, row in enumerate(rows(start["labels"]))}
    kept = [(at, old[row]) for at, row in enumerate(rows(labels)) if row in old]
    weights = dict(start["heads"])
    for name in ("tagger_output.weight", "tagger_output.bias"):
        weights[name] = heads.get_parameter(name).detach().clone()
        weights[name][[at for at, _ in kept]] = start["heads"][name][[at for _, at in kept]]
    heads.load_state_dict(weights)
