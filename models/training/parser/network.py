"""A BERT encoder cut to its lower layers, with light heads for tags, lemmas and dependency trees."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

WIDTH = 384
ATTENTION_HEADS = 12
HEAD_WIDTH = WIDTH // ATTENTION_HEADS
ARC_WIDTH = 256
RELATION_WIDTH = 128
SHAPES = 8
REACH = 16
DROPOUT = 0.1
INNER_AXES = {"widen.weight": 0, "widen.bias": 0, "narrow.weight": 1}


def drop(values: Tensor, training: bool) -> Tensor:
    """Dropout with one mask for each sentence, since drawing random numbers is slow on a CPU."""
    return values * functional.dropout(torch.ones_like(values[:, :1]), DROPOUT) if training else values


class Attention(nn.Module):
    def forward(self, projected: Tensor, visible: Tensor | None) -> Tensor:
        heads = projected.view(projected.shape[0], -1, 3, ATTENTION_HEADS, HEAD_WIDTH).permute(2, 0, 3, 1, 4)
        query, key, value = heads.unbind()
        return functional.scaled_dot_product_attention(query, key, value, visible).transpose(1, 2).flatten(2)


class Layer(nn.Module):
    """One pretrained layer, with its three attention projections joined into one product."""

    def __init__(self, source: nn.Module) -> None:
        super().__init__()
        parts = [source.get_submodule(f"attention.self.{name}") for name in ("query", "key", "value")]
        self.project = nn.Linear(WIDTH, 3 * WIDTH)
        self.project.weight.data = torch.cat([part.get_parameter("weight").data for part in parts])
        self.project.bias.data = torch.cat([part.get_parameter("bias").data for part in parts])
        self.attend = Attention()
        self.merge = source.get_submodule("attention.output.dense")
        self.attention_norm = source.get_submodule("attention.output.LayerNorm")
        self.widen = source.get_submodule("intermediate.dense")
        self.activate = nn.GELU()
        self.narrow = source.get_submodule("output.dense")
        self.output_norm = source.get_submodule("output.LayerNorm")

    @property
    def inner_width(self) -> int:
        return len(self.widen.get_parameter("bias"))

    def inner_weights(self) -> list[tuple[Tensor, int]]:
        """The feed-forward weights, each with the axis along which its inner units lie."""
        return [(self.get_parameter(name), axis) for name, axis in INNER_AXES.items()]

    def keep(self, units: Tensor) -> list[tuple[Tensor, int]]:
        """Replaces the feed-forward weights by those of the given units, and returns them."""
        for name, axis in INNER_AXES.items():
            owner, part = name.split(".")
            kept = self.get_parameter(name).detach().index_select(axis, units)
            self.get_submodule(owner).register_parameter(part, nn.Parameter(kept))
        return self.inner_weights()

    def forward(self, states: Tensor, visible: Tensor | None) -> Tensor:
        attended = self.attend(self.project(states), visible)
        states = self.attention_norm(states + drop(self.merge(attended), self.training))
        change = self.narrow(self.activate(self.widen(states)))
        result: Tensor = self.output_norm(states + drop(change, self.training))
        return result


class Parser(nn.Module):
    """Position 0 of every word-level tensor is the root."""

    def __init__(self, encoder: str, depth: int, sizes: dict[str, int]) -> None:
        super().__init__()
        source = AutoModel.from_pretrained(encoder)
        self.pieces = source.embeddings.word_embeddings.requires_grad_(False)
        self.positions = nn.Parameter(
            source.embeddings.position_embeddings.weight.data + source.embeddings.token_type_embeddings.weight.data[0]
        )
        self.shapes = nn.Embedding(SHAPES, WIDTH)
        self.input_norm = source.embeddings.LayerNorm
        self.layers = nn.ModuleList(Layer(layer) for layer in source.encoder.layer[:depth])
        self.word_norm = nn.LayerNorm(WIDTH)
        self.taggers = nn.ModuleDict(
            {task: nn.Linear(WIDTH, size) for task, size in sizes.items() if task != "relation"}
        )
        self.arc_dependent = nn.Linear(WIDTH, ARC_WIDTH)
        self.arc_head = nn.Linear(WIDTH, ARC_WIDTH)
        self.arc_bilinear = nn.Linear(ARC_WIDTH, ARC_WIDTH)
        self.arc_distance = nn.Linear(ARC_WIDTH, 2 * REACH + 1)
        self.relation_dependent = nn.Linear(WIDTH, 2 * RELATION_WIDTH)
        self.relation_head = nn.Linear(WIDTH, 2 * RELATION_WIDTH)
        self.relation_distance = nn.Embedding(2 * REACH + 1, RELATION_WIDTH)
        self.relation_output = nn.Linear(RELATION_WIDTH, sizes["relation"])
        for weight in (self.shapes.weight, self.arc_bilinear.weight, self.relation_distance.weight):
            nn.init.zeros_(weight)

    def restore(self, weights: dict[str, Tensor]) -> None:
        """Loads a checkpoint, which may have been pruned."""
        for at, layer in enumerate(self.layers):
            if isinstance(layer, Layer):
                layer.keep(torch.arange(len(weights[f"layers.{at}.widen.bias"])))
        self.load_state_dict(weights)

    def embed(self, pieces: Tensor, shapes: Tensor) -> Tensor:
        states = self.input_norm(self.pieces(pieces) + self.positions[: pieces.shape[1]] + self.shapes(shapes))
        return drop(states, self.training)

    def words(self, pieces: Tensor, shapes: Tensor, first: Tensor, last: Tensor) -> Tensor:
        """A word's vector joins its first piece, which has the stem, and its last, which has the ending."""
        states = self.embed(pieces, shapes)
        for layer in self.layers:
            states = layer(states, (pieces != 0)[:, None, None, :])
        rows = torch.arange(pieces.shape[0])[:, None]
        return drop(self.word_norm(states[rows, first] + states[rows, last]), self.training)

    def arcs(self, words: Tensor) -> Tensor:
        """Scores by sentence, dependent and head."""
        dependents = drop(functional.gelu(self.arc_dependent(words)), self.training)
        heads = drop(functional.gelu(self.arc_head(words)), self.training)
        places = torch.arange(words.shape[1])
        distances = distance(places[:, None], places[None, :]).expand(words.shape[0], -1, -1)
        scores: Tensor = self.arc_bilinear(dependents) @ heads.transpose(1, 2)
        return scores + self.arc_distance(dependents).gather(2, distances)

    def relations(self, words: Tensor, heads: Tensor) -> Tensor:
        """Scores for the relation of each word to the given head."""
        rows = torch.arange(len(words))[:, None]
        distances = distance(torch.arange(words.shape[1]), heads)
        return self.relation_scores(self.relation_dependent(words), self.relation_head(words)[rows, heads], distances)

    def relation_scores(self, dependents: Tensor, heads: Tensor, distances: Tensor) -> Tensor:
        summed = dependents[..., :RELATION_WIDTH] + heads[..., :RELATION_WIDTH] + self.relation_distance(distances)
        product = dependents[..., RELATION_WIDTH:] * heads[..., RELATION_WIDTH:]
        scores: Tensor = self.relation_output(functional.relu(summed + product))
        return scores


def distance(dependents: Tensor, heads: Tensor) -> Tensor:
    return (heads - dependents).clamp(-REACH, REACH) + REACH
