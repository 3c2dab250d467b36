"""Trains the pose network."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.utils import parametrize

from hoopsight_core.skeleton import JOINTS, LIMBS
from hoopsight_training.loop import Schedule, fit, to_batch
from hoopsight_training.pose.crops import Crop, Cropper
from hoopsight_training.pose.datasets import UNLABELLED, VISIBLE, Person
from hoopsight_training.pose.network import STRIDE, PoseNet

SPREAD = 0.9  # of a target's peak, in cells
# Of the steps that tune the depthwise filters, whose gradients cost two thirds as much again.
DEPTHWISE_SHARE = 0.15
IMPORTANCE = torch.tensor([1.0 if j in np.ravel(LIMBS) else 0.3 for j in range(len(JOINTS))])


class RelativeChange(nn.Module):
    """Learns a change to each filter in units of that filter's size.

    BlazePose has its normalisation folded in, so its filters differ in size ten-thousandfold and
    no single learning rate suits them. Weight decay then pulls towards the starting weights.
    """

    start: Tensor
    unit: Tensor

    def __init__(self, weight: Tensor) -> None:
        super().__init__()
        size = weight.square().mean((1, 2, 3), keepdim=True).sqrt()
        self.register_buffer("start", weight.clone())
        self.register_buffer("unit", torch.where(size > 0, size, 0.1))

    def forward(self, change: Tensor) -> Tensor:
        return self.start + self.unit * change

    def right_inverse(self, weight: Tensor) -> Tensor:
        return (weight - self.start) / self.unit


def pose_loss(
    position: Tensor, visibility: Tensor, keypoints: Tensor, importance: Tensor = IMPORTANCE
) -> Tensor:
    """Cross-entropy over each joint's map, and over its visibility wherever the joint may be."""
    xy, flag = keypoints[..., :2], keypoints[..., 2]
    inside = ((xy >= 0) & (xy < xy.new_tensor(position.shape[:1:-1]) * STRIDE)).all(2)
    weight = (flag != UNLABELLED) * importance.to(xy.device)
    along_x, along_y = (
        -(
            ((torch.arange(count, device=xy.device) - (centre[..., None] - 0.5) / STRIDE) / SPREAD)
            ** 2
        )
        / 2
        for count, centre in zip(position.shape[:1:-1], xy.unbind(2), strict=True)
    )
    target = (along_y[..., None] + along_x[..., None, :]).flatten(2).softmax(2)
    log_mass = position.flatten(2).log_softmax(2)
    located = -(target * log_mass).sum(2) * inside

    logit = (visibility.flatten(2) * log_mass.detach().exp()).sum(2)
    seen = cross_entropy(logit, ((flag == VISIBLE) & inside).float(), reduction="none")
    return ((located + seen) * weight).sum() / weight.sum().clamp(min=1)


def train(network: PoseNet, people: list[Person], schedule: Schedule, folder: Path) -> None:
    cropper = Cropper(people)
    tuned = [m for m in network.modules() if isinstance(m, nn.Conv2d) and m.weight.requires_grad]

    def draw_batch(rng: np.random.Generator) -> tuple[list[Crop], bool]:
        crops = [cropper.draw(rng) for _ in range(schedule.batch_size)]
        return crops, rng.random() < DEPTHWISE_SHARE

    def batch_loss(batch: tuple[list[Crop], bool]) -> Tensor:
        crops, depthwise = batch
        for conv in tuned:
            conv.requires_grad_(depthwise or conv.groups == 1)
        position, visibility = network.logits(to_batch([crop.image for crop in crops]))
        keypoints = position.new_tensor(np.stack([crop.keypoints for crop in crops]))
        return pose_loss(position, visibility, keypoints)

    for conv in tuned:
        parametrize.register_parametrization(conv, "weight", RelativeChange(conv.weight.detach()))
    fit(network.train(), draw_batch, batch_loss, schedule, folder)
    for conv in tuned:
        parametrize.remove_parametrizations(conv.requires_grad_(), "weight")
