"""Removes the hidden channels that others can stand in for, by optimal brain surgery.

Within a block, the channel whose loss harms least goes first, and a least-squares fit hands its
work to the rest. Between blocks, the cuts go where they save most time for their harm.
"""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn

from hoopsight_training.pose.network import PoseNet

GROUP = 8  # channels that a processor works on at once
DEPTHWISE_PRICE = 2.5  # of a multiplication there, against one in a dense layer
TRIAL_SHARE = 0.4
PROBE_BATCHES = 4


@dataclass
class _Block:
    """What a block's last layer is given, and how much the joints depend on what it gives."""

    moments: Tensor  # of its inputs and a constant
    curvature: Tensor
    price: float = 0.0  # of one channel


def thin(network: PoseNet, batches: Sequence[Tensor], share: float) -> None:
    """Cuts `share` of the work in the network's hidden channels. `batches` are typical crops."""
    blocks = _observe(network, batches)
    probe = torch.cat(list(batches[:PROBE_BATCHES]))
    expected = _log_mass(network, probe)
    orders, cuts = [], []
    for index, block in enumerate(blocks):
        order, harm = _rank(network.hidden_layers()[index][-1], block)
        # Neighbouring cells err together, which the curvature misses. One trial sets the scale.
        trial, count = deepcopy(network), int(TRIAL_SHARE * len(order))
        _cut(trial, index, block, order[count:])
        divergence = (expected.exp() * (expected - _log_mass(trial, probe))).sum(2).mean()
        harm *= float(divergence) / harm[:count].sum()
        per_price = np.maximum.accumulate(harm.reshape(-1, GROUP).mean(1)) / block.price
        cuts += [(value, index) for value in per_price[:-1]]
        orders.append(order)

    wanted = share * sum(b.price * len(order) for b, order in zip(blocks, orders, strict=True))
    for _, index in sorted(cuts):
        if wanted > 0:
            orders[index], wanted = orders[index][GROUP:], wanted - GROUP * blocks[index].price
    for index, (block, order) in enumerate(zip(blocks, orders, strict=True)):
        _cut(network, index, block, order)


@torch.no_grad()
def _log_mass(network: PoseNet, crops: Tensor) -> Tensor:
    return torch.cat([network.logits(few)[0].flatten(2).log_softmax(2) for few in crops.split(4)])


def _rows(maps: Tensor) -> Tensor:
    return maps.detach().movedim(1, -1).flatten(0, 2)


def _observe(network: PoseNet, batches: Sequence[Tensor]) -> list[_Block]:
    def watch(block: _Block, _: nn.Module, inputs: tuple[Tensor], output: Tensor) -> None:
        rows = nn.functional.pad(_rows(inputs[0]), (0, 1), value=1)
        block.moments = block.moments + (rows.T @ rows).double()
        if output.requires_grad:
            output.register_hook(partial(bend, block))

    def bend(block: _Block, gradient: Tensor) -> None:
        block.curvature = block.curvature + (_rows(gradient).T @ _rows(gradient)).double()

    def charge(block: _Block, weight: float, _: nn.Module, __: object, output: Tensor) -> None:
        block.price += weight * output[0, 0].numel() / len(batches)

    watched, blocks = deepcopy(network).requires_grad_(False), []
    for first, *depthwise, last in watched.hidden_layers():
        blocks.append(block := _Block(torch.zeros(()), torch.zeros(())))
        last.register_forward_hook(partial(watch, block))
        weights = {first: first.weight[0].numel(), last: last.out_channels}
        prices = weights | {conv: DEPTHWISE_PRICE * conv.weight[0].numel() for conv in depthwise}
        for conv, price in prices.items():
            conv.register_forward_hook(partial(charge, block, price))
    for number, crops in enumerate(batches):
        position, _ = watched.logits(crops.clone().requires_grad_(number < 2 * PROBE_BATCHES))
        if position.requires_grad:
            joints = torch.distributions.Categorical(logits=position.flatten(2))
            joints.log_prob(joints.sample()).sum().backward()
    return blocks


def _steadied(moments: Tensor) -> Tensor:
    """A little ridge, as some channels never change and others always change together."""
    return moments + torch.diag(1e-4 * moments.diag() + 1e-6 * moments[-1, -1])


def _filters(conv: nn.Conv2d) -> Tensor:
    assert conv.bias is not None
    return torch.column_stack([conv.weight.flatten(1), conv.bias]).detach().double()


def _rank(last: nn.Conv2d, block: _Block) -> tuple[list[int], np.ndarray]:
    """The channels in the order in which they can best be spared, and what each one costs."""
    values, vectors = torch.linalg.eigh(block.curvature)
    filters = (vectors * values.clamp(min=0).sqrt()).T @ _filters(last)
    inverse = _steadied(block.moments).inverse()
    order: list[int] = []
    harm = []
    for _ in range(last.in_channels):
        costs = filters.square().sum(0) / inverse.diag()
        costs[[*order, -1]] = torch.inf
        channel = int(costs.argmin())
        order.append(channel)
        harm.append(float(costs[channel]))
        stand_ins = inverse[channel] / inverse[channel, channel]
        for matrix in (filters, inverse):
            matrix.addr_(matrix[:, channel].clone(), stand_ins, alpha=-1)
    return order, np.array(harm)


@torch.no_grad()
def _cut(network: PoseNet, index: int, block: _Block, kept: list[int]) -> None:
    last, rows = network.hidden_layers()[index][-1], [*sorted(kept), -1]
    moments = _steadied(block.moments)[rows]
    fitted = torch.linalg.solve(moments[:, rows], moments @ _filters(last).T).T.float()
    network.keep(index, rows[:-1])
    last.load_state_dict({"weight": fitted[:, :-1, None, None], "bias": fitted[:, -1]})
