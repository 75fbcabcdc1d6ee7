"""Reads the examples that examples.ts wrote, and deals them out in batches."""

import json
import random
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from parser.network import WIDTH

from .network import NUMBERED

Example = dict[str, Any]
Labels = dict[str, list[str]]

IGNORED = -100
BYTE_SCALE = 20
RAREST_LABEL = 5
# The first cues say how common a sense is, which has no bearing on a dictionary's examples.
FREQUENCY_CUES = 5


@dataclass
class Predicates:
    sentences: Tensor
    places: Tensor
    candidates: Tensor
    cues: Tensor
    senses: Tensor
    paths: Tensor
    roles: Tensor
    complete: Tensor


@dataclass
class Batch:
    examples: list[Example]
    pieces: Tensor
    shapes: Tensor
    members: Tensor
    syntax: Tensor
    chains: Tensor
    tags: dict[str, Tensor]
    predicates: Predicates | None


def read_examples(path: Path) -> list[Example]:
    examples = []
    with path.open() as lines:
        for line in lines:
            example = json.loads(line)
            for predicate in example["predicates"]:
                predicate["paths"] = torch.tensor(predicate["paths"], dtype=torch.uint8)
                predicate["cues"] = torch.tensor(predicate["cues"], dtype=torch.float)
                if example["source"] == "frames":
                    predicate["cues"][:, :FREQUENCY_CUES] = 0
            if example["predicates"] or any(example["labels"].values()):
                examples.append(example)
    return examples


def inventories(examples: list[Example]) -> Labels:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for example in examples:
        for task, labelled in example["labels"].items():
            counts[task].update(label for _, label in labelled)
        for predicate in example["predicates"] if example["source"] == "propbank" else []:
            counts["role"].update(role for _, role in predicate["roles"] if not role[3].isdigit())
    labels = {
        task: sorted(name for name, count in seen.items() if count >= RAREST_LABEL) for task, seen in counts.items()
    }
    return labels | {"role": ["none", *(f"ARG{number}" for number in range(NUMBERED)), *labels["role"]]}


def groups_of(examples: list[Example], pieces: int) -> list[list[Example]]:
    """Sentences of like length go together, so that little is spent on padding."""
    groups: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda each: len(each["pieces"]) + 2 * random.random()):
        if len(groups[-1]) * len(example["pieces"]) >= pieces:
            groups.append([])
        groups[-1].append(example)
    random.shuffle(groups)
    return groups


class Batcher:
    def __init__(self, work: Path, labels: Labels) -> None:
        self.syntax = numpy.memmap(work / "syntax.bin", numpy.int8, "r").reshape(-1, WIDTH)
        self.ids = {task: {name: at for at, name in enumerate(names)} for task, names in labels.items()}

    def __call__(self, examples: list[Example]) -> Batch:
        def padded(name: str) -> Tensor:
            return pad_sequence([torch.tensor(example[name]) for example in examples], True)

        pieces, lengths = padded("pieces"), padded("lengths")
        last, places = lengths.cumsum(1)[..., None], torch.arange(pieces.shape[1])
        members = ((places <= last) & (places > last - lengths[..., None])).float()
        rows = [torch.tensor(self.syntax[each["row"] : each["row"] + len(each["lengths"])]) for each in examples]
        width = lengths.shape[1]
        tasks = {task for example in examples for task, labelled in example["labels"].items() if labelled}
        tags = {
            task: torch.tensor(
                [self.row(task, example["labels"].get(task, []), [IGNORED] * width) for example in examples]
            )
            for task in tasks
        }
        syntax = pad_sequence(rows, True) / BYTE_SCALE
        return Batch(
            examples,
            pieces,
            padded("shapes"),
            members,
            syntax,
            padded("chains"),
            tags,
            self.predicates(examples, width),
        )

    def row(self, task: str, labelled: list[tuple[int, str]], row: list[int]) -> list[int]:
        for word, label in labelled:
            row[word] = self.ids[task].get(label, IGNORED)
        return row

    def predicates(self, examples: list[Example], width: int) -> Predicates | None:
        found = [(at, predicate) for at, example in enumerate(examples) for predicate in example["predicates"]]
        if not found:
            return None
        paths = torch.zeros(len(found), width, found[0][1]["paths"].shape[1], dtype=torch.long)
        roles = []
        for at, (_, predicate) in enumerate(found):
            words = len(predicate["paths"])
            paths[at, :words] = predicate["paths"]
            blank = [0 if predicate["isComplete"] else IGNORED] * words + [IGNORED] * (width - words)
            roles.append(self.row("role", predicate["roles"], blank))
        return Predicates(
            sentences=torch.tensor([at for at, _ in found]),
            places=torch.tensor([each["word"] for _, each in found]),
            candidates=pad_sequence([torch.tensor(each["candidates"]) for _, each in found], True),
            cues=pad_sequence([each["cues"] for _, each in found], True),
            senses=torch.tensor([each["sense"] for _, each in found]),
            paths=paths,
            roles=torch.tensor(roles),
            complete=torch.tensor([each["isComplete"] for _, each in found]),
        )
