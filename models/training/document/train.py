"""Fits a network that links a word to another: the one for coreference, or the one for time."""

import argparse
import json
import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from common.onnx_export import export

LEAST_COUNT = 8
WIDTH = 96
HIDDEN = 64
INPUTS = ["vectors", "traits", "tokens", "others", "features"]


@dataclass
class Text:
    vectors: Tensor
    traits: Tensor
    tokens: Tensor
    others: Tensor
    features: Tensor
    questions: Tensor
    right: Tensor


def read(path: Path, labels: int) -> Text:
    numbers = torch.from_numpy(np.fromfile(path, dtype=np.int32))
    size, width, traits, pairs, features = numbers[:5].tolist()
    parts = numbers[5:].split([size * traits, pairs, pairs, pairs * features, pairs, pairs, size * width])
    return Text(
        vectors=parts[6].view(torch.float32).view(size, width),
        traits=parts[0].view(size, traits),
        tokens=parts[1],
        others=parts[2],
        features=parts[3].view(pairs, features),
        questions=parts[4].long(),
        right=(parts[5][:, None] >> torch.arange(labels)) & 1,
    )


class Bag(nn.Module):
    """The sum of a row's embeddings. Id 0 stands for every rare feature."""

    def __init__(self, count: int, width: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(count, width) * 0.02)

    def forward(self, ids: Tensor) -> Tensor:
        if torch.onnx.is_in_onnx_export():
            return nn.functional.embedding(ids, self.weight).sum(1)
        return nn.functional.embedding_bag(ids, self.weight, mode="sum")


class Network(nn.Module):
    def __init__(self, width: int, traits: int, features: int, labels: int, dropout: float) -> None:
        super().__init__()
        self.first_feature = traits
        self.dropout = nn.Dropout(dropout)
        self.word = nn.Linear(width, WIDTH)
        self.traits = Bag(traits, WIDTH)
        self.features = Bag(features, HIDDEN)
        self.token, self.other = nn.Linear(WIDTH, HIDDEN), nn.Linear(WIDTH, HIDDEN)
        self.token_factor, self.other_factor = nn.Linear(WIDTH, HIDDEN), nn.Linear(WIDTH, HIDDEN)
        self.scores = nn.Linear(HIDDEN, labels)

    def forward(self, vectors: Tensor, traits: Tensor, tokens: Tensor, others: Tensor, features: Tensor) -> Tensor:
        words = self.dropout(torch.relu(self.word(self.dropout(vectors)) + self.traits(traits)))
        product = self.token_factor(words).index_select(0, tokens) * self.other_factor(words).index_select(0, others)
        both = self.token(words).index_select(0, tokens) + self.other(words).index_select(0, others)
        rows = (features - self.first_feature + 1).clamp(min=0)
        return self.scores(torch.relu(both + product + self.features(rows)))


def losses(network: nn.Module, text: Text) -> Tensor:
    """For each question, minus the logarithm of the probability of all its right answers together."""
    weights = network(*(getattr(text, name) for name in INPUTS)).clamp(-30, 30).exp()
    zeros = torch.zeros(int(text.questions[-1]) + 1)
    total = zeros.index_add(0, text.questions, weights.sum(1))
    return total.log() - zeros.index_add(0, text.questions, (weights * text.right).sum(1)).log()


def keep_common(names: list[str], train: list[Text], texts: list[Text]) -> tuple[list[str], int]:
    """Renumbers the texts' ids. Gives the names that stay, traits first, and the id of the first that is no trait."""
    kept: list[list[int]] = []
    for field in ("traits", "features"):
        ids = torch.cat([getattr(text, field).flatten() for text in train])
        kept.append((torch.bincount(ids, minlength=len(names)) >= LEAST_COUNT).nonzero().flatten().tolist())
    order = kept[0] + kept[1]
    renumbered = torch.zeros(len(names), dtype=torch.int32)
    renumbered[order] = torch.arange(1, len(order) + 1, dtype=torch.int32)
    for text in texts:
        text.traits, text.features = renumbered[text.traits], renumbered[text.features]
    return ["", *(names[at] for at in order)], len(kept[0]) + 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("out", type=Path, help="the .onnx file; the names of the features go beside it")
    parser.add_argument("--labels", type=int, default=1)
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument("--dropout", type=float, default=0.3)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    random.seed(0)

    train, dev = (
        [read(path, options.labels) for path in sorted(options.examples.glob(f"{split}-*.bin"))]
        for split in ("train", "dev")
    )
    names, traits = keep_common(json.loads((options.examples / "features.json").read_text()), train, train + dev)
    network = Network(train[0].vectors.shape[1], traits, len(names) - traits + 1, options.labels, options.dropout)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(1 - 1 / len(train))).eval()
    optimiser = torch.optim.AdamW(network.parameters(), lr=3e-3, weight_decay=0.05, fused=True)
    best = float("inf")
    for epoch in range(options.epochs):
        for text in random.sample(train, len(train)):
            optimiser.zero_grad()
            losses(network, text).mean().backward()
            optimiser.step()
            average.update_parameters(network)
        with torch.no_grad():
            loss = torch.cat([losses(average, text) for text in dev]).mean().item()
        print(f"epoch {epoch + 1}: {loss:.4f} on dev", flush=True)
        if loss < best:
            best = loss
            export(average.module, {name: getattr(dev[0], name) for name in INPUTS}, ["scores"], options.out)
    options.out.with_suffix(".json").write_text(json.dumps(names, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
