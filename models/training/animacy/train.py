"""Fits the entity classifier on the rows that examples.ts wrote: python -m animacy.train WORK_FOLDER OUTPUT.onnx"""

import json
import sys
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from common.onnx_export import export

WIDTH = 384
HIDDEN = 192
CLASSES = 8
EPOCHS = 8
BATCH = 128
# The vectors have length 1, so their entries are tiny beside the WordNet flags.
VECTOR_SCALE = 10.0
# The share of rows that lose their context, so that a graph without a sentence gets an answer too.
CONTEXT_DROPOUT = 0.2


class Classifier(nn.Module):
    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.scale = torch.where(torch.arange(inputs) < 2 * WIDTH, VECTOR_SCALE, 2.0)
        self.layers = nn.Sequential(
            nn.Dropout(0.3), nn.Linear(inputs, HIDDEN), nn.ReLU(), nn.Dropout(0.3), nn.Linear(HIDDEN, CLASSES)
        )

    def scores(self, features: Tensor) -> Tensor:
        scores: Tensor = self.layers(features * self.scale)
        return scores

    def forward(self, features: Tensor) -> Tensor:
        return self.scores(features).softmax(-1)


def read_rows(work: Path, split: str) -> tuple[Tensor, Tensor]:
    labels = torch.tensor(json.loads((work / f"{split}.json").read_text()))
    values = torch.frombuffer(bytearray((work / f"{split}.f32").read_bytes()), dtype=torch.float32)
    return values.view(len(labels), -1), labels


def main(work: Path, output: Path) -> None:
    torch.manual_seed(0)
    features, labels = read_rows(work, "train")
    dev_features, dev_labels = read_rows(work, "dev")
    model = Classifier(features.shape[1])
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, total_steps=EPOCHS * (len(labels) // BATCH + 1))
    for epoch in range(EPOCHS):
        model.train()
        for rows in torch.randperm(len(labels)).split(BATCH):
            batch = features[rows]
            batch[torch.rand(len(rows)) < CONTEXT_DROPOUT, :WIDTH] = 0
            optimiser.zero_grad()
            torch.autograd.backward(functional.cross_entropy(model.scores(batch), labels[rows]))
            optimiser.step()
            schedule.step()
        accuracy = (model.eval()(dev_features).argmax(-1) == dev_labels).float().mean()
        print(f"epoch {epoch + 1}: dev accuracy {accuracy:.3f}")
    export(model, {"features": dev_features[:2]}, ["probabilities"], output)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
