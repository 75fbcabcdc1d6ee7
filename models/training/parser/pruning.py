"""Narrows the encoder's feed-forward blocks during training, which hold two thirds of its weights."""

import torch
from torch import Tensor

from .network import Layer, Parser

FULL_WIDTH = 1536
FINAL_WIDTH = 640
STEP = 64
# The shares of the training time at which pruning starts and ends.
START = 0.45
END = 0.62


class Pruner:
    """Drops the units whose removal would change the loss least, by a first-order estimate."""

    def __init__(self, parser: Parser, optimiser: torch.optim.Optimizer) -> None:
        self.layers = [layer for layer in parser.layers if isinstance(layer, Layer)]
        self.optimiser = optimiser
        self.importance = [torch.zeros(layer.inner_width) for layer in self.layers]

    @torch.no_grad()
    def observe(self) -> None:
        """Call while the gradients are in place."""
        for layer, importance in zip(self.layers, self.importance, strict=True):
            weight = layer.narrow.get_parameter("weight")
            if weight.grad is not None and layer.inner_width > FINAL_WIDTH:
                importance.mul_(0.99).add_((weight * weight.grad).sum(0).abs())

    def prune(self, progress: float) -> None:
        share = min(max((progress - START) / (END - START), 0), 1)
        width = FULL_WIDTH - int(share * (FULL_WIDTH - FINAL_WIDTH)) // STEP * STEP
        for at, layer in enumerate(self.layers):
            if layer.inner_width > width:
                kept = self.importance[at].topk(width).indices.sort().values
                self.importance[at] = self.importance[at][kept]
                self.keep(layer, kept)

    def keep(self, layer: Layer, kept: Tensor) -> None:
        for (old, axis), (new, _) in zip(layer.inner_weights(), layer.keep(kept), strict=True):
            state = self.optimiser.state.pop(old)
            moments = {name: state[name].index_select(axis, kept) for name in ("exp_avg", "exp_avg_sq")}
            self.optimiser.state[new] = {**state, **moments}
            for group in self.optimiser.param_groups:
                group["params"] = [new if weight is old else weight for weight in group["params"]]
