"""Adds to each roleset's rows what its frame file says of it, so that a rare roleset learns from those like it."""

import json
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from parser.network import WIDTH

from .network import NUMBERED, ROLE_WIDTH, SENSE_WIDTH, Heads, slot_rows, zeroed

Description = dict[str, Any]
MOST_TRAITS = 12


class Described(nn.Module):
    """A vector for each description, from its traits, such as VerbNet classes, and the mean of its words."""

    def __init__(self, descriptions: list[Description], pieces: Tensor, width: int) -> None:
        super().__init__()
        names = sorted({trait for each in descriptions for trait in each["traits"]})
        ids = {name: at for at, name in enumerate(names, 1)}
        rows = [[ids[trait] for trait in each["traits"][:MOST_TRAITS]] for each in descriptions]
        self.trait_rows = pad_sequence([torch.tensor(row, dtype=torch.long) for row in rows], True)
        self.glosses = functional.layer_norm(
            torch.stack([pieces[each["pieces"]].sum(0) for each in descriptions]), [WIDTH]
        )
        self.traits = zeroed(nn.Embedding(len(ids) + 1, width, padding_idx=0, sparse=True))
        self.gloss = zeroed(nn.Linear(WIDTH, width, bias=False))

    def forward(self, rows: Tensor) -> Tensor:
        traits = self.trait_rows[rows]
        shared = self.traits(traits).sum(-2) / (traits > 0).sum(-1, keepdim=True).clamp(min=1).sqrt()
        result: Tensor = shared + self.gloss(self.glosses[rows]) / 8
        return result


class Descriptions(nn.Module):
    """Only training has these. They start at nothing, and are folded into the tables when weights are saved."""

    def __init__(self, path: Path, pieces: Tensor) -> None:
        super().__init__()
        absent: Description = {"pieces": [], "traits": ["absent"], "roles": []}
        frames = [absent, *(json.loads(line) for line in path.read_text().splitlines())]
        roles = [
            next((role for role in frame["roles"] if role["number"] == number), absent)
            for frame in frames
            for number in range(NUMBERED)
        ]
        self.rolesets = len(frames)
        self.senses = Described(frames, pieces, SENSE_WIDTH)
        self.frames = Described(frames, pieces, ROLE_WIDTH)
        self.slots = Described(roles, pieces, ROLE_WIDTH)

    def of_senses(self, heads: Heads, rolesets: Tensor) -> Tensor:
        result: Tensor = heads.senses(rolesets) + self.senses(rolesets)
        return result

    def of_roles(self, heads: Heads, rolesets: Tensor) -> tuple[Tensor, Tensor]:
        slots = slot_rows(rolesets)
        return heads.frames(rolesets) + self.frames(rolesets), heads.slots(slots) + self.slots(slots)

    @torch.no_grad()
    def folded(self, heads: Heads) -> dict[str, Tensor]:
        rolesets = torch.arange(self.rolesets)
        frames, slots = self.of_roles(heads, rolesets)
        tables = {"senses": self.of_senses(heads, rolesets), "frames": frames, "slots": slots.flatten(0, 1)}
        return heads.state_dict() | {f"{name}.weight": table for name, table in tables.items()}
