"""Fits the parser to the examples that examples.ts wrote, within a budget of minutes."""

import argparse
import json
import random
import time
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from .network import Parser
from .pruning import Pruner

Example = dict[str, Any]
Batch = dict[str, Tensor]

INPUTS = ("pieces", "shapes", "first", "last")
IGNORED = -100
MASK_PIECE = 103
MASKED_SHARE = 0.06
BATCH_PIECES = 256
BATCHES_PER_STEP = 2
ENCODER_RATE = 2.5e-4
LAYER_DECAY = 0.9
HEAD_RATE = 1.5e-3
WARM_UP_STEPS = 80
RAREST_LABEL = 3
TASK_WEIGHTS = {"tag": 0.6, "features": 0.3, "lemma": 0.4, "entity": 0.2}


def inventories(examples: list[Example]) -> dict[str, list[str]]:
    found = {}
    for task in examples[0]["labels"]:
        counts = Counter(label for example in examples for label in example["labels"][task] if label)
        found[task] = [label for label, count in counts.most_common() if count >= RAREST_LABEL]
    return found


def tensors(examples: list[Example], labels: dict[str, list[str]]) -> list[Batch]:
    ids = {task: {label: index for index, label in enumerate(names)} for task, names in labels.items()}
    rows = []
    for example in examples:
        last = [0, *accumulate(example["lengths"])]
        row = {
            "pieces": example["pieces"],
            "shapes": example["shapes"],
            "first": [0, *(end + 1 for end in last[:-1])],
            "last": last,
            "heads": [IGNORED, *example["heads"]],
        }
        for task, names in example["labels"].items():
            row[task] = [IGNORED, *(ids[task].get(name, IGNORED) for name in names)]
        rows.append({name: torch.tensor(values) for name, values in row.items()})
    return rows


def batches(rows: list[Batch]) -> Iterator[Batch]:
    """Sentences of like length go together, so that little is spent on padding."""
    groups: list[list[Batch]] = [[]]
    for row in sorted(rows, key=lambda row: len(row["pieces"]) + 2 * random.random()):
        if len(groups[-1]) * len(row["pieces"]) >= BATCH_PIECES:
            groups.append([])
        groups[-1].append(row)
    random.shuffle(groups)
    for group in groups:
        yield {
            name: pad_sequence([row[name] for row in group], True, 0 if name in INPUTS else IGNORED)
            for name in group[0]
        }


def encode(parser: Parser, batch: Batch) -> tuple[Tensor, Tensor]:
    words = parser.words(*(batch[name] for name in INPUTS))
    padding = batch["heads"] == IGNORED
    padding[:, 0] = False
    return words, parser.arcs(words).masked_fill(padding[:, None, :], -1e4)


def loss(parser: Parser, batch: Batch) -> Tensor:
    def cost(scores: Tensor, target: str) -> Tensor:
        return functional.cross_entropy(scores.flatten(0, 1), batch[target].flatten(), reduction="sum")

    masked = (torch.rand(batch["pieces"].shape) < MASKED_SHARE) & (batch["pieces"] > MASK_PIECE)
    words, arcs = encode(parser, {**batch, "pieces": batch["pieces"].masked_fill(masked, MASK_PIECE)})
    total = cost(arcs, "heads") + cost(parser.relations(words, batch["heads"].clamp(min=0)), "relation")
    for task, weight in TASK_WEIGHTS.items():
        total = total + weight * cost(parser.taggers[task](words), task)
    return total / (BATCH_PIECES * BATCHES_PER_STEP)


@torch.no_grad()
def greedy_las(parser: Parser, rows: list[Batch]) -> float:
    """Only to watch progress: the reported figures come from evaluate.ts."""
    parser.eval()
    right = total = 0
    for batch in batches(rows):
        words, arcs = encode(parser, batch)
        heads = arcs.argmax(-1)
        relations = parser.relations(words, heads).argmax(-1)
        right += int(((heads == batch["heads"]) & (relations == batch["relation"])).sum())
        total += int((batch["heads"] != IGNORED).sum())
    parser.train()
    return right / total


def optimiser_for(parser: Parser) -> torch.optim.Optimizer:
    def rate(name: str) -> float:
        if name.startswith("layers."):
            return ENCODER_RATE * LAYER_DECAY ** (len(parser.layers) - 1 - int(name.split(".")[1]))
        return ENCODER_RATE / 2 if name.startswith(("positions", "input_norm", "shapes")) else HEAD_RATE

    groups = [
        {"params": [weight], "peak": rate(name), "weight_decay": 0.02 if weight.dim() > 1 else 0.0}
        for name, weight in parser.named_parameters()
        if weight.requires_grad
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("folder", type=Path)
    options.add_argument("--encoder", default="sentence-transformers/all-MiniLM-L12-v2")
    options.add_argument("--depth", type=int, default=7)
    options.add_argument("--minutes", type=float, default=100)
    options.add_argument("--resume", action="store_true", help="go on from the last checkpoint")
    arguments = options.parse_args()
    random.seed(1)
    torch.manual_seed(1)
    torch.set_flush_denormal(True)

    examples = json.loads((arguments.folder / "train.json").read_text())
    labels = inventories(examples)
    train = tensors(examples, labels)
    dev = tensors(json.loads((arguments.folder / "dev.json").read_text())[::4], labels)
    parser = Parser(arguments.encoder, arguments.depth, {task: len(names) for task, names in labels.items()}).train()
    checkpoint = arguments.folder / "parser.pt"
    start = time.monotonic()
    if arguments.resume:
        saved = torch.load(checkpoint)
        parser.restore(saved["weights"])
        start -= saved["seconds"]
    optimiser = optimiser_for(parser)
    pruner = Pruner(parser, optimiser)

    steps = 0
    remaining = 1.0
    while remaining > 0:
        for count, batch in enumerate(batches(train), 1):
            torch.autograd.backward(loss(parser, batch))
            if count % BATCHES_PER_STEP:
                continue
            steps += 1
            remaining = 1 - (time.monotonic() - start) / (60 * arguments.minutes)
            if remaining <= 0:
                break
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * min(steps / WARM_UP_STEPS, remaining)
            torch.nn.utils.clip_grad_norm_(parser.parameters(), 2.0, foreach=True)
            pruner.observe()
            optimiser.step()
            optimiser.zero_grad()
            pruner.prune(1 - remaining)
        seconds = time.monotonic() - start
        print(f"{seconds:.0f} s, LAS {greedy_las(parser, dev):.4f}", flush=True)
        saved = {"encoder": arguments.encoder, "depth": arguments.depth, "labels": labels, "seconds": seconds}
        torch.save({**saved, "weights": parser.state_dict()}, checkpoint)


if __name__ == "__main__":
    main()
