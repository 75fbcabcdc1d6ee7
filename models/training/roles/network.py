"""The shipped role network: a linear map and a small hidden layer that correct the rules' probabilities."""

from collections import Counter
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from roles.dataset import Features, Row

VECTORS = ["headConcept", "tailConcept", "marker"]
VECTOR_WIDTH = 384
HIDDEN = 16
STEPS = 80
LEARNING_RATE = 0.02
INPUT_DROPOUT = 0.3
# The strength of the penalty on squared weights, against the summed loss.
PENALTY = 2.5
# Each row is also learnt without its sentence, at this weight.
GRAPH_ONLY_WEIGHT = 0.25
MODEL_LABELLED_WEIGHT = 0.7
# Annotators often disagree on cause and reason, so those scores are divided by this.
CAUSE_TEMPERATURE = 1.4


@dataclass(frozen=True)
class Layout:
    """The order of the network's inputs and outputs."""

    signs: list[str]
    vectors: list[str]
    outputs: list[str]

    @staticmethod
    def of(rows: list[Row]) -> "Layout":
        counts = Counter(sign for row in rows for sign in {*row.features.signs, *row.graph_only.signs})
        splits = dict(sorted((row.split, row.candidates) for row in rows))
        outputs = [f"{split} {role}" for split, candidates in splits.items() for role in candidates]
        return Layout(sorted(sign for sign, count in counts.items() if count > 1), VECTORS, outputs)

    def inputs(self, examples: list[Features]) -> Tensor:
        signs = torch.tensor([[example.signs.get(sign, 0.0) for sign in self.signs] for example in examples])
        vectors = [torch.stack([example.vectors[name] for example in examples]) for name in self.vectors]
        return torch.cat([signs, *vectors], 1)

    def prior_column(self, output: str) -> int:
        """The input that holds the log of the rules' probability for this output."""
        rivals = [name for name in self.outputs if name.split()[0] == output.split()[0]]
        return self.signs.index(f"prior={rivals.index(output)}")

    def columns(self, row: Row) -> list[int]:
        return [self.outputs.index(f"{row.split} {role}") for role in row.candidates]


class RoleNetwork(nn.Module):
    """Scores every pair of an AMR role and a UMR role; only the legal ones are ever compared."""

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        width = len(layout.signs) + VECTOR_WIDTH * len(layout.vectors)
        self.temperatures = torch.tensor([CAUSE_TEMPERATURE if is_cause(name) else 1.0 for name in layout.outputs])
        self.priors = torch.tensor([layout.prior_column(name) for name in layout.outputs])
        self.learnt = torch.ones(width).index_fill(0, self.priors, 0)
        self.linear = nn.Linear(width, len(layout.outputs))
        self.hidden = nn.Linear(width, HIDDEN)
        self.output = nn.Linear(HIDDEN, len(layout.outputs))

    def forward(self, features: Tensor) -> Tensor:
        kept = features * self.learnt * functional.dropout(torch.ones(features.shape[1]), INPUT_DROPOUT, self.training)
        correction = self.linear(kept) + self.output(self.hidden(kept).relu())
        scores: Tensor = features[:, self.priors] + correction
        return scores if self.training else scores / self.temperatures


def is_cause(output: str) -> bool:
    return output.startswith(":cause ")


def weight_of(row: Row) -> float:
    return MODEL_LABELLED_WEIGHT if row.origin == "model-labelled" else 1.0


def fit(rows: list[Row], seed: int) -> tuple[RoleNetwork, Layout]:
    rows = [row for row in rows if row.flagged and row.answer]
    layout = Layout.of(rows)
    inputs = layout.inputs([row.features for row in rows] + [row.graph_only for row in rows])
    weights = torch.tensor([share * weight_of(row) for share in (1, GRAPH_ONLY_WEIGHT) for row in rows])
    answers = torch.tensor([layout.outputs.index(f"{row.split} {row.answer}") for row in rows] * 2)
    legal = torch.tensor([[name.startswith(f"{row.split} ") for name in layout.outputs] for row in rows] * 2)

    # The paper's annotators choose :cause far more often than the UMR team does. A bias that only their rows
    # receive takes up the difference, and is left out of the network that ships.
    in_paper = torch.tensor([row.origin == "paper" and row.split == ":cause" for row in rows] * 2)[:, None]
    paper_bias = nn.Parameter(torch.zeros(len(layout.outputs)))

    torch.manual_seed(seed)
    network = RoleNetwork(layout)
    optimiser = torch.optim.Adam([*network.parameters(), paper_bias], LEARNING_RATE)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, STEPS)
    for _ in range(STEPS):
        scores = (network(inputs) + in_paper * paper_bias).masked_fill(~legal, -torch.inf)
        loss = functional.cross_entropy(scores, answers, reduction="none") @ weights
        size = sum(layer.weight.square().sum() for layer in (network.linear, network.hidden, network.output))
        optimiser.zero_grad()
        torch.autograd.backward(loss + PENALTY * size)
        optimiser.step()
        schedule.step()
    return network.eval(), layout


def predict(network: RoleNetwork, layout: Layout, row: Row, features: Features) -> list[float]:
    """A probability for each candidate. As in the product, the rules answer for a role that is not flagged."""
    if not row.flagged:
        return row.rule_weights
    with torch.no_grad():
        probabilities: list[float] = network(layout.inputs([features]))[0, layout.columns(row)].softmax(0).tolist()
    return probabilities
