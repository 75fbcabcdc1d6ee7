"""The layers and heads that read meaning, from the word pieces and the parser's vectors."""

from typing import TypeVar

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from parser.network import REACH, SHAPES, WIDTH, Layer, distance, drop

PRETRAINED = "sentence-transformers/all-MiniLM-L12-v2"
DEPTH = 6
SENSE_WIDTH = 128
ROLE_WIDTH = 64
PAIR_WIDTH = 192
TAGGER_WIDTH = 128
CANDIDATE_CUES = 10
PATH_CUES = 5
PATH_VALUES = 64
# ARG0 to ARG5 follow "none" in the list of roles.
NUMBERED = 6
# The parser's vectors join in after this many layers.
JOIN_AFTER = 3
IMPOSSIBLE = -1e4

Module = TypeVar("Module", nn.Linear, nn.Embedding)


def zeroed(module: Module) -> Module:
    nn.init.zeros_(module.weight)
    return module


class Encoder(nn.Module):
    def __init__(self, pretrained: str, depth: int) -> None:
        super().__init__()
        source = AutoModel.from_pretrained(pretrained)
        embeddings = source.embeddings
        self.pieces = embeddings.word_embeddings.requires_grad_(False)
        self.positions = nn.Parameter(
            embeddings.position_embeddings.weight.data + embeddings.token_type_embeddings.weight.data[0]
        )
        self.shapes = zeroed(nn.Embedding(SHAPES, WIDTH))
        self.input_norm = embeddings.LayerNorm
        self.layers = nn.ModuleList(Layer(layer) for layer in source.encoder.layer[:depth])
        self.join = zeroed(nn.Linear(WIDTH, WIDTH, bias=False))
        self.word_norm = nn.LayerNorm(WIDTH)

    def forward(self, pieces: Tensor, shapes: Tensor, members: Tensor, syntax: Tensor) -> tuple[Tensor, Tensor]:
        """Each word's vector in context, and its spelling's alone. `members` says which pieces each word has."""
        embedded = self.pieces(pieces)
        states = drop(
            self.input_norm(embedded + self.positions[: pieces.shape[1]] + self.shapes(shapes)), self.training
        )
        for at, layer in enumerate(self.layers):
            if at == JOIN_AFTER:
                states = states + members.transpose(1, 2) @ self.join(drop(syntax, self.training))
            states = layer(states, (pieces != 0)[:, None, None, :])
        return self.word_norm(members @ states), functional.layer_norm(members @ embedded, [WIDTH])


class Heads(nn.Module):
    """A roleset is a row of three tables: how its uses look, how it takes arguments, and how each of them looks."""

    def __init__(self, rolesets: int, sizes: dict[str, int]) -> None:
        super().__init__()
        self.senses = zeroed(nn.Embedding(rolesets, SENSE_WIDTH, sparse=True))
        self.frames = zeroed(nn.Embedding(rolesets, ROLE_WIDTH, sparse=True))
        self.slots = zeroed(nn.Embedding(rolesets * NUMBERED, ROLE_WIDTH, sparse=True))
        self.use = nn.Linear(WIDTH, SENSE_WIDTH)
        self.cues = zeroed(nn.Linear(CANDIDATE_CUES, 1, bias=False))
        self.predicate = nn.Linear(2 * WIDTH, 2 * PAIR_WIDTH)
        self.argument = nn.Linear(2 * WIDTH, 2 * PAIR_WIDTH)
        self.frame = nn.Linear(ROLE_WIDTH, PAIR_WIDTH, bias=False)
        self.paths = nn.Embedding(PATH_CUES * PATH_VALUES, PAIR_WIDTH)
        self.distances = zeroed(nn.Embedding(2 * REACH + 1, PAIR_WIDTH))
        self.pair = nn.Linear(PAIR_WIDTH, PAIR_WIDTH)
        self.role = nn.Linear(PAIR_WIDTH, sizes["role"])
        self.filler = nn.Linear(PAIR_WIDTH, ROLE_WIDTH)
        self.anaphor = nn.Linear(2 * WIDTH, TAGGER_WIDTH)
        self.antecedent = nn.Linear(2 * WIDTH, TAGGER_WIDTH)
        self.gap = nn.Linear(2 * WIDTH, 2 * REACH + 1)
        self.tasks = [task for task in sizes if task != "role"]
        self.tagger_input = nn.Linear(3 * WIDTH, 4 * TAGGER_WIDTH)
        self.tagger_output = nn.Linear(4 * TAGGER_WIDTH + WIDTH, sum(sizes[task] for task in self.tasks))
        self.sizes = [sizes[task] for task in self.tasks]
        nn.init.normal_(self.paths.weight, std=0.2)
        self.cues.weight.data[0, 0] = 0.7

    def tags(self, vectors: Tensor, syntax: Tensor, spellings: Tensor) -> dict[str, Tensor]:
        hidden = functional.gelu(self.tagger_input(torch.cat([vectors, syntax, spellings], -1)))
        scores = self.tagger_output(torch.cat([functional.dropout(hidden, 0.2, self.training), vectors], -1))
        return dict(zip(self.tasks, scores.split(self.sizes, -1), strict=True))

    def sense_scores(self, vectors: Tensor, senses: Tensor, candidates: Tensor, cues: Tensor) -> Tensor:
        """By predicate and candidate."""
        scores: Tensor = (senses * self.use(vectors)[..., None, :]).sum(-1) + self.cues(cues)[..., 0]
        return scores.masked_fill(candidates == 0, IMPOSSIBLE)

    def role_scores(
        self, predicates: Tensor, arguments: Tensor, places: Tensor, paths: Tensor, frames: Tensor, slots: Tensor
    ) -> Tensor:
        """By predicate, word and role. `arguments` has been through the layer of that name."""
        own = self.predicate(predicates)[..., None, :]
        offsets = torch.arange(PATH_CUES) * PATH_VALUES
        hidden = (
            own[..., :PAIR_WIDTH]
            + arguments[..., :PAIR_WIDTH]
            + own[..., PAIR_WIDTH:] * arguments[..., PAIR_WIDTH:]
            + self.frame(frames)[..., None, :]
            + self.paths(paths + offsets).sum(-2)
            + self.distances(distance(places[..., None], torch.arange(paths.shape[-2])))
        )
        hidden = drop(functional.relu(hidden), self.training)
        hidden = hidden + functional.relu(self.pair(hidden))
        scores = self.role(hidden)
        numbered = scores[..., 1 : 1 + NUMBERED] + self.filler(hidden) @ slots.transpose(-1, -2)
        return torch.cat([scores[..., :1], numbered, scores[..., 1 + NUMBERED :]], -1)

    def antecedent_scores(self, words: Tensor) -> Tensor:
        """By sentence, word and earlier word. A word with no antecedent points to itself."""
        places = torch.arange(words.shape[1])
        gaps = distance(places[:, None], places[None, :]).expand(words.shape[0], -1, -1)
        scores = self.anaphor(words) @ self.antecedent(words).transpose(1, 2) * TAGGER_WIDTH**-0.5
        result: Tensor = scores + self.gap(words).gather(2, gaps)
        return result.masked_fill(places[None, :] > places[:, None], IMPOSSIBLE)


def slot_rows(rolesets: Tensor) -> Tensor:
    return rolesets[..., None] * NUMBERED + torch.arange(NUMBERED)
