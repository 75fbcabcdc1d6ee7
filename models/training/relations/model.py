"""A linear classifier of clause pairs, over the parser's frozen vectors and a few grammatical cues."""

import base64
import copy
import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

LABELS = ["cause", "condition", "concession", "time", "manner"]
RAREST_CUE = 3
RULED_OUT = -30.0
# A subordinator's own cue holds its prior, which the penalty should hardly touch.
PRIOR_SCALE = 5.0


@dataclass(frozen=True)
class Example:
    source: str
    label: str
    text: str
    construction: str
    senses: list[str]
    cues: list[str]
    vector: Tensor

    @property
    def is_ambiguous(self) -> bool:
        return len(self.senses) > 1


def read_examples(path: Path) -> list[Example]:
    examples = []
    for line in path.read_text().splitlines():
        row = json.loads(line)
        row["vector"] = torch.tensor(np.frombuffer(base64.b64decode(row["vector"]), np.float32))
        if len(row["senses"]) == 1:
            # A cue that names "because" would give the answer away, and nothing would be learnt about the clauses.
            row["cues"] = [cue for cue in row["cues"] if ":" not in cue]
        examples.append(Example(**row))
    return examples


@dataclass(frozen=True)
class Penalties:
    vector: float = 150.0
    cues: float = 1.0


class Classifier(nn.Module):
    def __init__(self, examples: list[Example]) -> None:
        """Takes its list of cues and its scaling from the examples; every weight starts at zero."""
        super().__init__()
        counts = Counter(cue for example in examples for cue in example.cues)
        self.cues = {cue: at for at, cue in enumerate(sorted(c for c, count in counts.items() if count >= RAREST_CUE))}
        vectors = torch.stack([example.vector for example in examples])
        self.mean = nn.Buffer(vectors.mean(0))
        self.spread = nn.Buffer(vectors.std(0))
        self.cue_scale = nn.Buffer(torch.tensor([PRIOR_SCALE if cue.endswith(":") else 1.0 for cue in self.cues]))
        self.vector_weights = nn.Parameter(torch.zeros(vectors.shape[1], len(LABELS)))
        self.cue_weights = nn.Parameter(torch.zeros(len(self.cues), len(LABELS)))

    def forward(self, vector: Tensor, cues: Tensor) -> Tensor:
        return (vector - self.mean) / self.spread @ self.vector_weights + cues * self.cue_scale @ self.cue_weights

    def inputs(self, examples: list[Example]) -> tuple[Tensor, Tensor]:
        cues = torch.zeros(len(examples), len(self.cues))
        for row, example in enumerate(examples):
            cues[row, [self.cues[cue] for cue in example.cues if cue in self.cues]] = 1
        return torch.stack([example.vector for example in examples]), cues

    def fitted(self, examples: list[Example], penalties: Penalties, restricted: bool = False) -> "Classifier":
        """A copy that fits the examples while staying near the present weights, so that stages can be chained."""
        model = copy.deepcopy(self)
        vectors, cues = self.inputs(examples)
        vectors, cues = (vectors - self.mean) / self.spread, cues * self.cue_scale
        offsets = RULED_OUT * ruled_out([example.senses if restricted else LABELS for example in examples])
        targets = torch.tensor([LABELS.index(example.label) for example in examples])
        optimiser = torch.optim.LBFGS(model.parameters(), max_iter=80, history_size=10, line_search_fn="strong_wolfe")

        def cost() -> Tensor:
            optimiser.zero_grad()
            scores = vectors @ model.vector_weights + cues @ model.cue_weights
            total = functional.cross_entropy(scores + offsets, targets, reduction="sum")
            total += penalties.vector / 2 * (model.vector_weights - self.vector_weights.detach()).square().sum()
            total += penalties.cues / 2 * (model.cue_weights - self.cue_weights.detach()).square().sum()
            torch.autograd.backward(total)
            return total

        optimiser.step(cost)
        return model

    @torch.no_grad()
    def predict(self, examples: list[Example], allowed: list[list[str]]) -> list[str]:
        scores = self(*self.inputs(examples)).masked_fill(ruled_out(allowed), -torch.inf)
        return [LABELS[best] for best in scores.argmax(1)]


def ruled_out(allowed: list[list[str]]) -> Tensor:
    return torch.tensor([[label not in options for label in LABELS] for options in allowed])


def fit_in_stages(examples: list[Example]) -> Classifier:
    """Learns the relations from unambiguous links, then how to choose among each ambiguous link's own senses."""
    plain = [example for example in examples if not example.is_ambiguous]
    ambiguous = [example for example in examples if example.is_ambiguous]
    return Classifier(examples).fitted(plain, Penalties(600, 2)).fitted(ambiguous, Penalties(), restricted=True)
