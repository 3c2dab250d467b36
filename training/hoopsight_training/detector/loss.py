"""The detector's loss: labels claim the cells that fit them best, and scores learn the overlap."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torchvision.ops import distance_box_iou_loss

from hoopsight_core.types import Detections, Kind
from hoopsight_training.detector.cells import Cells
from hoopsight_training.detector.crops import Crop
from hoopsight_training.detector.network import STRIDES

SHAPE_OF_KIND = torch.tensor([0, 0, 1, 2])
CANDIDATES = 20
CELLS_PER_LABEL = torch.tensor([8, 5, 6])
IMPORTANCE = torch.tensor([1.0, 2.2, 1.2])  # there are ten people to each ball


def detection_loss(cells: Cells, crops: list[Crop]) -> Tensor:
    device = cells.raw.device
    labels = Detections.concat([crop.labels for crop in crops])
    owner = np.repeat(np.arange(len(crops)), [len(crop.labels) for crop in crops])
    truth, kind, image = (torch.from_numpy(a).to(device) for a in (labels.xyxy, labels.kind, owner))
    shape = SHAPE_OF_KIND.to(device)[kind]

    x, y = cells.grid[:, :2].long().cpu().numpy().T
    complete = torch.from_numpy(np.stack([crop.complete[y, x] for crop in crops])).to(device)
    label, cell, quality = _assign(cells, truth, shape, image)
    at = image[label], cell
    claimed = Cells(cells.raw[at], cells.grid[cell])
    total = quality.sum().clamp(min=1)

    target = torch.zeros_like(cells.shape_logits).index_put((*at, shape[label]), quality)
    counted = complete[..., [Kind.PLAYER, Kind.BALL, Kind.RIM]] | (target > 0)
    focus = (cells.shape_logits.sigmoid() - target).square()
    importance = IMPORTANCE.to(device)
    score = cross_entropy(cells.shape_logits, target, reduction="none") * focus * counted
    box = distance_box_iou_loss(claimed.xyxy, truth[label]) * quality.clamp(min=0.1)
    is_referee = kind[label] == Kind.REFEREE
    role_known = (shape[label] == 0) & (complete[at][:, Kind.REFEREE] | is_referee)
    role = cross_entropy(claimed.referee_logit, is_referee.float(), reduction="none")
    per_label = 2 * box * importance[shape[label]] + 0.9 * role * quality * role_known
    return (2 * (score * importance).sum() + per_label.sum()) / total


@torch.no_grad()
def _assign(cells: Cells, truth: Tensor, shape: Tensor, image: Tensor) -> tuple[Tensor, ...]:
    """Returns, for each claimed cell, its label, its index and the score that it should give."""
    centre, size = (truth[:, :2] + truth[:, 2:]) / 2, truth[:, 2:] - truth[:, :2]
    stride = cells.grid[:, 2]
    span = size.prod(1).sqrt()[:, None] / stride
    finest = torch.where(shape == 0, STRIDES[1], STRIDES[0])[:, None]
    fits = ((span >= 2.8) | (stride == finest)) & ((span < 8.5) | (stride == STRIDES[-1]))
    reach = torch.maximum(size[:, None] / 2, stride[:, None])
    distance = ((cells.grid[:, :2] - centre[:, None]) / reach).square().sum(2)
    distance = distance.masked_fill(~fits | (stride < finest), torch.inf)
    distance, cell = distance.topk(CANDIDATES, largest=False)

    near = Cells(cells.raw[image[:, None], cell], cells.grid[cell])
    overlap = _paired_iou(near.xyxy, truth[:, None])
    confidence = near.shape_logits.sigmoid().gather(2, shape[:, None, None].expand(*cell.shape, 1))
    merit = (overlap + 0.01) ** 2 * confidence[..., 0] ** 0.25 * (-1.5 * distance).exp()
    merit = merit * (distance < 1)
    rank = merit.argsort(1, descending=True).argsort(1)
    wanted = (rank < CELLS_PER_LABEL.to(shape.device)[shape, None]) & (merit > 0)
    relative = merit / merit.amax(1, keepdim=True).clamp(min=1e-12)
    quality = relative.sqrt() * (overlap * wanted).amax(1, keepdim=True).clamp(min=0.1)

    # A cell has one box, so of the labels that want it the best fitting one wins.
    label = wanted.nonzero()[:, 0]
    slot = image[label] * len(stride) + cell[wanted]
    best = merit.new_zeros(cells.raw.shape[0] * len(stride))
    won = merit[wanted] >= best.scatter_reduce(0, slot, merit[wanted], "amax")[slot]
    return label[won], cell[wanted][won], quality[wanted][won]


def _paired_iou(a: Tensor, b: Tensor) -> Tensor:
    extent = torch.minimum(a[..., 2:], b[..., 2:]) - torch.maximum(a[..., :2], b[..., :2])
    shared = extent.clamp(min=0).prod(-1)
    return shared / (sum((x[..., 2:] - x[..., :2]).prod(-1) for x in (a, b)) - shared)
