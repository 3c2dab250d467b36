"""YOLOv8's task-aligned losses for class and box, and the paper's for OKS and visibility."""

import numpy as np
import torch
from pycocotools.cocoeval import Params
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torchvision.ops import box_iou, complete_box_iou_loss

from hoopsight_core.skeleton import COCO_JOINTS
from hoopsight_detector.bodies import Bodies
from hoopsight_training.pose.datasets import UNLABELLED, VISIBLE
from hoopsight_training.yolo.frames import Frame
from hoopsight_training.yolo.network import BINS, Cells

CELLS_PER_LABEL = 10
SIGMAS = Params("keypoints").kpt_oks_sigmas
BOX, KIND, EDGES, OKS, VISIBILITY = 7.5, 0.5, 1.5, 12.0, 1.0
# OKS has no slope for a joint that is far off, as all are at first. This much of a plain
# distance leads them in.
DISTANCE = 12.0


def single_stage_loss(cells: Cells, frames: list[Frame]) -> Tensor:
    chosen = [
        _assign(Cells(raw.detach(), cells.grid), frame.labels)
        for raw, frame in zip(cells.raw, frames, strict=True)
    ]
    labels = Bodies.concat([f.labels[c[0]] for f, c in zip(frames, chosen, strict=True)])
    image = np.repeat(np.arange(len(frames)), [len(label) for label, _, _ in chosen])
    cell, quality = torch.cat([c[1] for c in chosen]), torch.cat([c[2] for c in chosen])
    claimed = Cells(cells.raw[image, cell], cells.grid[cell])
    truth = cells.raw.new_tensor(labels.xyxy)

    target = torch.zeros_like(cells.kind_logits)
    target[image, cell, labels.kind] = quality
    complete = target.new_tensor(np.array([frame.complete for frame in frames]))[:, None]
    counted = torch.maximum(complete, target.ceil())
    kind = cross_entropy(cells.kind_logits, target, counted, reduction="sum")
    box = BOX * complete_box_iou_loss(claimed.xyxy, truth) + EDGES * _edge_loss(claimed, truth)
    boxes = (KIND * kind + (box * quality).sum()) / quality.sum().clamp(min=1)
    keypoints = truth.new_tensor(labels.keypoints[:, : len(COCO_JOINTS)])
    return boxes + joint_loss(*claimed.joints, keypoints, (truth[:, 2:] - truth[:, :2]).prod(1))


def joint_loss(xy: Tensor, in_view: Tensor, keypoints: Tensor, area: Tensor) -> Tensor:
    """One minus OKS, and the cross-entropy of visibility, over the labelled joints."""
    flag = keypoints[..., 2]
    squared = (xy - keypoints[..., :2]).square().sum(2) / area[:, None]
    similarity = (-squared / (2 * (2 * xy.new_tensor(SIGMAS)) ** 2)).exp()
    seen = cross_entropy(in_view, (flag == VISIBLE).float(), reduction="none")
    each = OKS * (1 - similarity) + DISTANCE * (squared + 1e-6).sqrt() + VISIBILITY * seen
    return (each * (flag != UNLABELLED)).sum() / (flag != UNLABELLED).sum().clamp(min=1)


def _edge_loss(cells: Cells, truth: Tensor) -> Tensor:
    """Distribution focal loss: the two bins around an edge share its mass."""
    centre, stride = cells.grid[:, :2], cells.grid[:, 2:]
    reach = torch.cat([centre - truth[:, :2], truth[:, 2:] - centre], 1) / stride
    bins = torch.arange(BINS, device=truth.device)
    share = (1 - (reach.clamp(0, BINS - 1)[..., None] - bins).abs()).clamp(min=0)
    return -(share * cells.edge_logits.log_softmax(2)).sum(2).mean(1)


def _assign(cells: Cells, labels: Bodies) -> tuple[np.ndarray, Tensor, Tensor]:
    """For each claimed cell of one image: its label, its index, and the score to learn."""
    truth = cells.raw.new_tensor(labels.xyxy)
    if not len(labels):
        return np.empty(0, int), truth[:, 0].long(), truth[:, 0]
    # A ball can fall between the finest cells, so a label always reaches the nearest.
    reach = ((truth[:, 2:] - truth[:, :2]) / 2).clamp(min=float(cells.grid[0, 2]) / 2)
    offset = cells.grid[:, :2] - (truth[:, None, :2] + truth[:, None, 2:]) / 2
    inside = (offset.abs() <= reach[:, None]).all(2)
    overlap = box_iou(truth, cells.xyxy) * inside
    alignment = cells.kind_logits.sigmoid().T[labels.kind] ** 0.5 * overlap**6
    wanted = (alignment >= alignment.topk(CELLS_PER_LABEL).values[:, -1:]) & (alignment > 0)
    wanted &= overlap * wanted >= (overlap * wanted).amax(0)
    best_alignment, best_overlap = ((x * wanted).amax(1) for x in (alignment, overlap))
    label, cell = wanted.nonzero().T
    quality = alignment[label, cell] / best_alignment[label] * best_overlap[label]
    return label.cpu().numpy(), cell, quality
