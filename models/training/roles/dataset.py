"""The rows that reproduce.ts writes, and the ways of dividing them into training and test rows."""

import base64
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

FOLDS = range(5)


@dataclass(frozen=True)
class Features:
    signs: dict[str, float]
    vectors: dict[str, Tensor]


@dataclass(frozen=True)
class Row:
    index: int
    origin: str
    share: str
    split: str
    flagged: bool
    candidates: list[str]
    label: str | None
    fold: int | None
    paper_role: str | None
    group: int
    rule_weights: list[float]
    features: Features
    graph_only: Features

    @property
    def answer(self) -> str | None:
        """The label as a candidate. The graph's shape, not the model, decides whether a role is inverted."""
        role = (self.label or "").lower().removesuffix("-of")
        return role if role in self.candidates else None


@dataclass(frozen=True)
class Division:
    train: list[Row]
    test: list[Row]


def read_rows(path: Path) -> list[Row]:
    return [
        Row(
            index=index,
            origin=row["origin"],
            share=row.get("share", "train"),
            split=row["split"],
            flagged=row["flagged"],
            candidates=row["candidates"],
            label=row.get("label"),
            fold=row.get("fold"),
            paper_role=row.get("paperRole"),
            group=row["group"],
            rule_weights=row["ruleWeights"],
            features=read_features(row["features"]),
            graph_only=read_features(row["graphOnly"]),
        )
        for index, row in enumerate(json.loads(path.read_text()))
    ]


def read_features(packed: dict[str, Any]) -> Features:
    vectors = {
        name: torch.frombuffer(bytearray(base64.b64decode(text)), dtype=torch.float32)
        for name, text in packed["vectors"].items()
    }
    return Features(packed["signs"], vectors)


def held_out(rows: list[Row], test: list[Row]) -> Division:
    """Trains on every row whose sentence is not in the test rows."""
    groups = {row.group for row in test}
    return Division([row for row in rows if row.group not in groups], test)


def paper_folds(rows: list[Row]) -> Iterator[Division]:
    """The paper's other four folds stay whole, as in the paper. No added row shares a sentence with the test fold."""
    for fold in FOLDS:
        test = [row for row in rows if row.fold == fold]
        added = held_out([row for row in rows if row.origin != "paper"], test).train
        yield Division([row for row in rows if row.origin == "paper" and row.fold != fold] + added, test)


def sentence_folds(rows: list[Row], origin: str) -> Iterator[Division]:
    for fold in FOLDS:
        yield held_out(rows, [row for row in rows if row.origin == origin and row.group % len(FOLDS) == fold])


def by_manifest(rows: list[Row]) -> Division:
    """The test share is small, and the dev share is all that there is besides, so that is trained on."""
    return held_out(rows, [row for row in rows if row.share == "test"])
