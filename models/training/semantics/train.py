"""Fits the semantic network to the examples that examples.ts wrote, within a budget of minutes."""

import argparse
import random
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from parser.network import drop

from .batches import IGNORED, Batch, Batcher, Example, Labels, groups_of, inventories, read_examples
from .checkpoint import Checkpoint, load_checkpoint, restore_heads
from .descriptions import Descriptions
from .network import DEPTH, IMPOSSIBLE, PRETRAINED, Encoder, Heads

BATCH_PIECES = 320
BATCHES_PER_STEP = 2
ENCODER_RATE = 2e-4
LAYER_DECAY = 0.85
HEAD_RATE = 1e-3
TABLE_RATE = 0.015
WARM_UP_STEPS = 40
MASK_PIECE = 103
MASKED_SHARE = 0.04
# How often a round of training draws each sentence of a source.
DRAWS = {"propbank": 1.0, "gum": 0.8, "graphs": 1.2, "frames": 0.5, "situations": 0.2, "events": 1.5, "links": 1.0}
TASK_WEIGHTS = {
    "predicate": 0.5,
    "status": 0.2,
    "connective": 0.5,
    "antecedent": 0.5,
    "clauseRelation": 2.0,
    "aspect": 1.5,
}

Answers = dict[str, tuple[Tensor, Tensor]]


class Learner(nn.Module):
    def __init__(self, work: Path, labels: Labels, start: Checkpoint | None) -> None:
        super().__init__()
        self.labels = labels
        self.encoder = Encoder(PRETRAINED, DEPTH)
        self.descriptions = Descriptions(work / "frames.jsonl", self.encoder.pieces.weight)
        self.heads = Heads(self.descriptions.rolesets, {task: len(names) for task, names in labels.items()})
        if start:
            self.encoder.load_state_dict(start["encoder"])
            restore_heads(self.heads, labels, start)

    def checkpoint(self) -> Checkpoint:
        return {
            "labels": self.labels,
            "encoder": self.encoder.state_dict(),
            "heads": self.descriptions.folded(self.heads),
        }

    def answers(self, batch: Batch) -> Answers:
        """By task, a row of scores and the right column for each question."""
        pieces = batch.pieces
        if self.training:
            pieces = pieces.masked_fill((torch.rand(pieces.shape) < MASKED_SHARE) & (pieces > MASK_PIECE), MASK_PIECE)
        vectors, spellings = self.encoder(pieces, batch.shapes, batch.members, batch.syntax)
        vectors, spellings, syntax = (drop(each, self.training) for each in (vectors, spellings, batch.syntax))
        words = torch.cat([vectors, syntax], -1)
        return (
            self.tags(batch, vectors, syntax, spellings)
            | self.predicates(batch, vectors, words)
            | self.antecedents(batch, words)
        )

    def tags(self, batch: Batch, *views: Tensor) -> Answers:
        if not batch.tags:
            return {}
        asked = torch.stack(list(batch.tags.values())).ne(IGNORED).any(0)
        scores = self.heads.tags(*(view[asked] for view in views))
        return {task: (scores[task], right[asked]) for task, right in batch.tags.items()}

    def predicates(self, batch: Batch, vectors: Tensor, words: Tensor) -> Answers:
        if not (found := batch.predicates):
            return {}
        heads, own = self.heads, (found.sentences, found.places)
        senses = heads.sense_scores(
            vectors[own], self.descriptions.of_senses(heads, found.candidates), found.candidates, found.cues
        )
        chosen = found.senses if self.training else senses.argmax(1)
        rows = self.descriptions.of_roles(heads, found.candidates.gather(1, chosen[:, None])[:, 0])
        roles = heads.role_scores(words[own], heads.argument(words)[found.sentences], found.places, found.paths, *rows)
        # Where only some arguments are known, the question is which role each has, and not whether it has one.
        roles = roles.masked_fill(~found.complete[:, None, None] & (torch.arange(roles.shape[2]) == 0), IMPOSSIBLE)
        return {"sense": (senses, found.senses), "role": (roles.flatten(0, 1), found.roles.flatten())}

    def antecedents(self, batch: Batch, words: Tensor) -> Answers:
        """Any earlier mention of the entity is right, so the best of them is taken as the answer."""
        chains = batch.chains
        if not chains.any():
            return {}
        scores = self.heads.antecedent_scores(words)
        earlier = (chains[:, :, None] == chains[:, None, :]).tril(-1)
        best = scores.masked_fill(~earlier, IMPOSSIBLE).argmax(-1)
        right = torch.where(earlier.any(-1), best, torch.arange(chains.shape[1]))
        return {"antecedent": (scores[chains > 0], right[chains > 0])}


def loss_of(answers: Answers) -> Tensor:
    costs = [
        TASK_WEIGHTS.get(task, 1.0) * functional.cross_entropy(*answer, reduction="sum")
        for task, answer in answers.items()
    ]
    return torch.stack(costs).sum() / 100


@torch.no_grad()
def progress(learner: Learner, batches: list[Batch]) -> str:
    """Only to watch training: the reported figures come from evaluate.ts. Roles get an F1, and the rest accuracy."""
    learner.eval()
    right: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for batch in batches:
        for task, (scores, gold) in learner.answers(batch).items():
            found, gold = scores.argmax(-1)[gold != IGNORED], gold[gold != IGNORED]
            name = f"{batch.examples[0]['source']}.{task}"
            right[name] += (
                2 * int(((found == gold) & (gold > 0)).sum()) if task == "role" else int((found == gold).sum())
            )
            total[name] += int((found > 0).sum() + (gold > 0).sum()) if task == "role" else len(gold)
    learner.train()
    return " ".join(f"{name} {100 * right[name] / count:.1f}" for name, count in sorted(total.items()) if count)


def by_source(examples: list[Example]) -> dict[str, list[Example]]:
    sources = defaultdict(list)
    for example in examples:
        sources[example["source"]].append(example)
    return sources


def rounds(examples: list[Example]) -> Iterator[list[Example]]:
    """A source that is drawn less than once a round goes on where it left off."""
    sources = by_source(examples)
    waiting: dict[str, list[Example]] = {source: [] for source in sources}
    while True:
        drawn = []
        for source, all_of_it in sources.items():
            count = round(DRAWS[source] * len(all_of_it))
            while len(waiting[source]) < count:
                waiting[source] += random.sample(all_of_it, len(all_of_it))
            drawn += waiting[source][:count]
            del waiting[source][:count]
        yield from groups_of(drawn, BATCH_PIECES)


def optimisers_for(learner: Learner) -> list[torch.optim.Optimizer]:
    def rate(name: str) -> float:
        if name.startswith("encoder.layers."):
            return ENCODER_RATE * LAYER_DECAY ** (DEPTH - 1 - int(name.split(".")[2]))
        return ENCODER_RATE / 2 if name.startswith("encoder.") else HEAD_RATE

    tables = [each.weight for each in learner.modules() if isinstance(each, nn.Embedding) and each.sparse]
    groups = [
        {"params": [weight], "peak": rate(name), "weight_decay": 0.05 if weight.dim() > 1 else 0.0}
        for name, weight in learner.named_parameters()
        if weight.requires_grad and not any(weight is table for table in tables)
    ]
    return [
        torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True),
        torch.optim.Adagrad([{"params": tables, "peak": TABLE_RATE}], initial_accumulator_value=1e-5),
    ]


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("work", type=Path)
    options.add_argument("out", type=Path, help="the checkpoint to write")
    options.add_argument("--start", type=Path, help="a checkpoint or a semantics.onnx to go on from")
    options.add_argument("--minutes", type=float, default=60)
    options.add_argument("--pace", type=float, nargs=2, default=(1, 0), help="the first and last learning rate")
    options.add_argument("--report", type=float, default=8, help="minutes between checkpoints")
    arguments = options.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)

    examples = read_examples(arguments.work / "train.jsonl")
    labels = inventories(examples)
    batcher = Batcher(arguments.work, labels)
    held_out = by_source(read_examples(arguments.work / "dev.jsonl")).values()
    dev = [batcher(group) for source in held_out for group in groups_of(source, BATCH_PIECES)]
    learner = Learner(arguments.work, labels, arguments.start and load_checkpoint(arguments.start)).train()
    optimisers = optimisers_for(learner)
    dense = [weight for group in optimisers[0].param_groups for weight in group["params"]]

    start = reported = time.monotonic()
    for count, group in enumerate(rounds(examples), 1):
        torch.autograd.backward(loss_of(learner.answers(batcher(group))))
        if count % BATCHES_PER_STEP:
            continue
        done = min(1, (time.monotonic() - start) / (60 * arguments.minutes))
        pace = arguments.pace[0] * (1 - done) + arguments.pace[1] * done
        nn.utils.clip_grad_norm_(dense, 3.0, foreach=True)
        for optimiser in optimisers:
            for settings in optimiser.param_groups:
                settings["lr"] = settings["peak"] * pace * min(1, count / BATCHES_PER_STEP / WARM_UP_STEPS)
            optimiser.step()
            optimiser.zero_grad()
        if done == 1 or time.monotonic() - reported > 60 * arguments.report:
            torch.save(learner.checkpoint(), arguments.out)
            print(f"{done:.0%}, {count} batches: {progress(learner, dev)}", flush=True)
            reported = time.monotonic()
        if done == 1:
            break


if __name__ == "__main__":
    main()
