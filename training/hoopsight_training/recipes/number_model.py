"""Trains the shipped number model.

python -m hoopsight_training.recipes.number_model POSES.json NUMBERS FONTS OUT
"""

import logging
from pathlib import Path

import numpy as np
import torch
import typer
from torch.nn.functional import cross_entropy

from hoopsight_core.images import list_images, read_image
from hoopsight_core.runtime.manifest import Source
from hoopsight_core.types import Image
from hoopsight_pose.shirts.torsos import HEIGHT, HIPS, SHOULDERS, WIDTH, breadths, torso_crop
from hoopsight_training.loop import Schedule, fit, to_batch
from hoopsight_training.pose.datasets import read_dataset
from hoopsight_training.shirts.network import NumberNet, digits, export_numbers
from hoopsight_training.shirts.samples import MARGIN, Printer, RealNumber, print_real

BATCH = 64
FONTS = (
    *("DejaVuSans", "DejaVuSans-Bold", "DejaVuSansMono-Bold", "DejaVuSerif-Bold"),
    *("LiberationSans-Bold", "LiberationSansNarrow-Bold", "LiberationSansNarrow-BoldItalic"),
    *("LiberationMono-Bold", "LiberationSansNarrow-Regular"),
)
SOURCES = [
    Source(name="Number crops (avocados23/yolo-jersey-number-dataset)"),
    Source(
        name="Torsos: basketball-player-detection-3 (pgnsamu/basketballTrackerCV)",
        licence="CC BY 4.0",
    ),
    Source(name="Torsos: courtcast (angadv12/courtcast-API)", licence="MIT"),
    Source(name="Torsos: Basketball (tranvietcuong03/Basketball_Detection)"),
    Source(name="Torsos: Leeds Sports Pose 1-1000 (Sam Johnson and Mark Everingham)"),
    Source(name="The DejaVu fonts", licence="Bitstream Vera"),
    Source(name="The Liberation fonts", licence="GPL-2.0 with font exception"),
]


def read_torsos(poses: Path) -> tuple[list[Image], list[Image]]:
    """All torsos, and those of other sports or from the side. The gym game is kept for testing."""
    torsos, blank = [], []
    for person in read_dataset(poses):
        if person.keypoints[SHOULDERS + HIPS, 2].all() and not person.path.name.startswith("gym"):
            torsos.append(torso_crop(read_image(person.path), person.keypoints, MARGIN))
            if breadths(person.keypoints) < 0.15 or person.weight > 1:
                blank.append(torsos[-1])
    return torsos, blank


def read_numbers(split: Path) -> list[RealNumber]:
    return [
        (read_image(p), folder.name)
        for folder in sorted(filter(Path.is_dir, split.iterdir()))
        for p in list_images(folder)
    ]


def upright(network: NumberNet, crops: list[RealNumber]) -> list[RealNumber]:
    """The training split is mirrored and turned. Keeps the crops that read as they are."""
    shirts = np.full((len(crops), HEIGHT, WIDTH, 3), 128, np.float32)
    for shirt, (crop, _) in zip(shirts, crops, strict=True):
        print_real(shirt, crop, np.array([WIDTH, HEIGHT]) / 2, 26, 1)
    wanted = torch.tensor([digits(number) for _, number in crops])[..., None]

    def chance(images: Image) -> torch.Tensor:
        logits = torch.cat(
            [network(part) for part in to_batch(list(images.clip(0, 255))).cpu().split(256)]
        )
        return logits.softmax(2).gather(2, wanted).prod(1)[:, 0]

    with torch.no_grad():
        plain, mirrored = chance(shirts), chance(shirts[:, :, ::-1])
    kept = ((plain > 0.15) & (plain > mirrored / 2)).tolist()
    return [crop for crop, keep in zip(crops, kept, strict=True) if keep]


def teach(network: NumberNet, printer: Printer, schedule: Schedule, folder: Path) -> None:
    def draw(rng: np.random.Generator) -> tuple[torch.Tensor, torch.Tensor]:
        images, numbers = zip(*(printer.sample(rng) for _ in range(BATCH)), strict=True)
        batch = to_batch(list(images))
        return batch, torch.tensor(list(map(digits, numbers)), device=batch.device)

    def loss(batch: tuple[torch.Tensor, torch.Tensor]) -> torch.Tensor:
        return cross_entropy(network(batch[0]).flatten(0, 1), batch[1].flatten())

    fit(network.train(), draw, loss, schedule, folder)


def main(poses: Path, numbers: Path, fonts: Path, out: Path, steps: int = 6000) -> None:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    torch.manual_seed(0)
    network, torsos, real = NumberNet(), read_torsos(poses), read_numbers(numbers / "valid")
    faces = sorted(path for path in fonts.rglob("*.ttf") if path.stem in FONTS)
    for stage, share in (("first", 0.25), ("second", 0.75)):
        (out / stage).mkdir(parents=True, exist_ok=True)
        if stage == "second":
            real += upright(network, read_numbers(numbers / "train"))
        schedule = Schedule(round(steps * share), 4e-3, BATCH, seed=len(real))
        teach(network, Printer(*torsos, faces, real), schedule, out / stage)
    (out / "model").mkdir(exist_ok=True)
    export_numbers(network, SOURCES, out / "model")


if __name__ == "__main__":
    typer.run(main)
