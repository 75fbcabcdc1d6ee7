"""The two neural models of Post et al. (2024), section 4.3."""

import random

import torch
from torch import Tensor, nn
from torch.nn import functional

from roles.dataset import Row

EPOCHS = 50
LEARNING_RATE = 0.001
# The paper gives neither the layer widths nor the batch size.
WIDTHS = (128, 64)
BATCH = 64


class PaperNetwork(nn.Module):
    """Three layers over the sentence's embedding and the AMR role, with or without the rules."""

    def __init__(self, rows: list[Row], with_rules: bool) -> None:
        super().__init__()
        self.with_rules = with_rules
        self.roles = sorted({amr_role(row) for row in rows})
        self.labels = sorted({label for row in rows for label in legal_labels(row)})
        inputs = len(rows[0].features.vectors["sentence"]) + len(self.roles) + with_rules * len(self.labels)
        first, second = WIDTHS
        self.layers = nn.Sequential(
            nn.Linear(inputs, first),
            nn.ReLU(),
            nn.Linear(first, second),
            nn.ReLU(),
            nn.Linear(second, len(self.labels)),
        )
        self.mix = nn.Parameter(torch.ones(2))

    def tensors(self, rows: list[Row]) -> tuple[Tensor, Tensor, Tensor]:
        sentences = torch.stack([row.features.vectors["sentence"] for row in rows])
        roles = torch.tensor([[float(role == amr_role(row)) for role in self.roles] for row in rows])
        weights = [dict(zip(row.candidates, row.rule_weights, strict=True)) for row in rows]
        rules = torch.tensor([[float(by_role.get(label, 0)) for label in self.labels] for by_role in weights])
        legal = torch.tensor([[label in legal_labels(row) for label in self.labels] for row in rows])
        return torch.cat([sentences, roles], 1), rules, legal

    def forward(self, inputs: Tensor, rules: Tensor, legal: Tensor) -> Tensor:
        scores: Tensor
        if self.with_rules:
            scores = self.mix[0] * self.layers(torch.cat([inputs, rules], 1)) + self.mix[1] * rules
        else:
            scores = self.layers(inputs)
        return scores.masked_fill(~legal, -torch.inf)


def amr_role(row: Row) -> str:
    """The paper calls a `cause-01` by the edge that leads to it, which is nearly always :ARG1-of."""
    return row.paper_role or (":ARG1-of" if row.split == ":cause" else row.split)


def legal_labels(row: Row) -> list[str]:
    """The paper counts two inverses as classes of their own."""
    inverses = {":cause": [":Cause-of"], ":consist-of": [":Material-of"]}
    return row.candidates + inverses.get(row.split, [])


def draw_by_rules(row: Row, chance: random.Random) -> str:
    """The rules-only model, which also labels the silver data."""
    return chance.choices(row.candidates, row.rule_weights)[0]


def network_answers(train: list[Row], test: list[Row], with_rules: bool, seed: int) -> list[str]:
    chance = random.Random(seed)
    labelled = [(row, row.label or draw_by_rules(row, chance)) for row in train]
    labelled = [(row, label) for row, label in labelled if label in legal_labels(row)]
    torch.manual_seed(seed)
    network = PaperNetwork(train, with_rules)
    inputs = network.tensors([row for row, _ in labelled])
    answers = torch.tensor([network.labels.index(label) for _, label in labelled])
    optimiser = torch.optim.Adam(network.parameters(), LEARNING_RATE, fused=True)
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(answers)).split(BATCH):
            optimiser.zero_grad()
            scores = network(*(tensor[batch] for tensor in inputs))
            torch.autograd.backward(functional.cross_entropy(scores, answers[batch]))
            optimiser.step()
    return [network.labels[best] for best in network(*network.tensors(test)).argmax(1).tolist()]
