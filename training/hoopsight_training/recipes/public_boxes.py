"""Merges the public box data sets into one COCO set with one labelling convention.

python -m hoopsight_training.recipes.public_boxes SETS OUT
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import cv2
import numpy as np
import typer

from hoopsight_core import boxes
from hoopsight_core.coco import kind_named
from hoopsight_core.images import encode_jpeg, read_image
from hoopsight_core.types import Detections, Kind
from hoopsight_training.detector.datasets import Example, read_dataset, read_yolo, write_coco
from hoopsight_training.pose import datasets as poses

WIDE = 16 / 9
PEOPLE = frozenset({Kind.PLAYER, Kind.REFEREE})
# The gym's cameras are fixed, so one model-labelled box each gives rims seen through the glass.
GYM_RIMS = {
    "out2": (1450, 431, 1646, 635),
    "out4": (1889, 536, 2076, 735),
    "out13": (618, 869, 659, 918),
}
VALIDATION_VIDEO = "Baskets_4"
# An example, the shape that its picture had before it was squeezed, and the most pixels to keep.
Source = Iterator[tuple[Example, float | None, int]]


def present(example: Example) -> frozenset[Kind]:
    return frozenset(map(Kind, example.labels.kind))


def with_tight_rims(example: Example) -> Example:
    """For the sets that box a hoop with room to spare."""
    labels = example.labels
    xyxy = np.where(labels.kind[:, None] == Kind.RIM, boxes.grow(labels.xyxy, 0.9), labels.xyxy)
    return replace(example, labels=replace(labels, xyxy=xyxy))


def originals(examples: list[Example]) -> Iterator[Example]:
    """One of each image's augmented copies: the least rotated, so the least black."""

    def name(example: Example) -> str:
        return example.path.name.partition(".rf.")[0]

    def black(example: Example) -> float:
        return float((read_image(example.path)[::4, ::4].max(2) < 4).mean())

    for _, copies in groupby(sorted(examples, key=name), name):
        yield min(copies, key=black)


def playoffs(sets: Path) -> Source:
    for example in read_dataset(sets / "basketball-player-detection-3-1"):
        # This set boxes the ring alone; ours is ring and net, a little taller than wide.
        xyxy, rim = example.labels.xyxy.copy(), example.labels.kind == Kind.RIM
        xyxy[rim, 3] = xyxy[rim, 1] + boxes.sizes(xyxy[rim])[:, 0] * WIDE * 1.08
        yield replace(example, labels=replace(example.labels, xyxy=xyxy), weight=2.2), WIDE, 700_000


def courtcast(sets: Path) -> Source:
    for example in map(with_tight_rims, read_dataset(sets / "courtcast-1")):
        if Kind.PLAYER in present(example):
            yield replace(example, complete=present(example) | PEOPLE, weight=2.6), WIDE, 700_000


def gym(sets: Path) -> Source:
    def naming(name: str) -> Kind | None:
        roles = {"Refree": Kind.REFEREE, "White": Kind.PLAYER, "Red": Kind.PLAYER}
        return roles.get(name.partition("_")[0], kind_named(name))

    for example in read_dataset(sets / "ground_truth_data", naming=naming):
        rim = np.array(GYM_RIMS[example.path.name.partition("_")[0]])
        labels = Detections.concat(
            [example.labels, Detections(rim, np.ones(1), np.array([Kind.RIM]))]
        )
        yield (
            replace(example, labels=labels, complete=present(example) | PEOPLE, weight=0.9),
            WIDE,
            1_000_000,
        )


def web(sets: Path) -> Source:
    names = {0: "ball", 1: "made", 2: "person", 3: "rim", 4: "person"}
    examples = read_yolo(sets / "Basketball", names, "all", kind_named)
    examples += read_yolo(sets / "basketball-1", {0: "ball", 1: "rim"}, "all", kind_named)
    for example in originals([with_tight_rims(e) for e in examples if len(e.labels)]):
        # A ball is round, so its box tells how the picture was squeezed.
        ball = boxes.sizes(example.labels.of(Kind.BALL).xyxy)
        shape = float(np.median(ball[:, 1] / ball[:, 0]).clip(0.56, WIDE)) if len(ball) else 1.2
        weight = max({Kind.PLAYER: 1.3, Kind.RIM: 0.7}.get(k, 0.45) for k in present(example))
        if re.match(r"\d+(-\d+_\d+_\d+)?_jpg", example.path.name):  # frames of a few long videos
            weight = 0.4
        complete = present(example) | {Kind.BALL}
        if Kind.PLAYER in complete or present(example) == {Kind.RIM}:  # not a portrait with a ball
            complete |= {Kind.PLAYER, Kind.RIM}
        yield replace(example, complete=complete, weight=weight), shape, 250_000


def athletes(sets: Path) -> Source:
    """Close-ups in every posture, and heads that are not balls. Bystanders are unlabelled."""
    for person in poses.read_dataset(sets / "lsp", "train"):
        labels = Detections(person.xyxy, np.ones(1), np.array([Kind.PLAYER]))
        yield Example(person.path, labels, frozenset({Kind.BALL, Kind.RIM}), 0.3), None, 250_000


def tidy(example: Example, shape: float | None, pixels: int, path: Path) -> Example:
    """Saves the image in its true shape, and keeps one box of each doubly labelled person."""
    image, labels = example.load()
    height, width = image.shape[:2]
    shape = shape or width / height
    pixels = min(pixels, int(width * height * max(shape * height / width, 1)))
    size = round((pixels * shape) ** 0.5), round((pixels / shape) ** 0.5)
    method = cv2.INTER_AREA if size[0] < width else cv2.INTER_CUBIC
    path.write_bytes(encode_jpeg(cv2.resize(image, size, interpolation=method), 93))
    xyxy = boxes.clip(labels.xyxy * np.tile(np.divide(size, (width, height)), 2), *size)
    twins = np.tril(boxes.iou(xyxy, xyxy) > 0.8, -1) & (labels.kind[:, None] == labels.kind)
    return Example(
        path, replace(labels, xyxy=xyxy)[~twins.any(1)], example.complete, example.weight
    )


def main(sets: Path, out: Path) -> None:
    out.mkdir(parents=True)
    splits: dict[str, list[Example]] = {"train": [], "val": []}
    for source in (playoffs, courtcast, gym, web, athletes):
        for index, (example, shape, pixels) in enumerate(source(sets)):
            split = "val" if example.path.name.startswith(VALIDATION_VIDEO) else "train"
            path = out / f"{source.__name__}_{index}.jpg"
            splits[split].append(tidy(example, shape, pixels, path))
    for split, examples in splits.items():
        write_coco(examples, out / f"{split}.json")


if __name__ == "__main__":
    typer.run(main)
