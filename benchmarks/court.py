"""Court error on single real frames. ROOT is the `reloc2` set of court keypoints."""

import re
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import typer

from hoopsight_core.court import COURTS, FIBA, CourtKind
from hoopsight_core.images import read_image
from hoopsight_core.runtime import Device, load_model
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_detector.court import SHIPPED_MODEL, LocalCourtFinder
from hoopsight_training.court.scoring import Landmarks, summarise

# By the start of a file's name. Youth games are in no group.
GROUPS = {
    "unseen arenas, main camera": r"basketball_(1_\d_|[4-8]_frame)|faasdasd|videoplayback_[236S]",
    "fixed cameras, not tuned on": r"camcourt",
    "NBA, not tuned on": r"basketball_2_(5|6|8|9|14)_",
    "tuning": r"basketball_((2|3|9|1[0-3])_frame|2_([1-47]|1[0-3])_|3_\d_)",
}


def frames(root: Path, group: str) -> Iterator[tuple[Path, CourtKind, Landmarks]]:
    for path in sorted(root.glob("*/images/*.jpg"), key=lambda path: path.name):
        if re.match(GROUPS[group], path.name):
            court = COURTS[CourtKind.NBA] if re.match(r"basketball_2_\d", path.name) else FIBA
            truth = Landmarks.read(path.parents[1] / "labels" / f"{path.stem}.txt", court)
            if len(truth.metres):
                yield path, court.kind, truth


def main(root: Path, model: Path = SHIPPED_MODEL) -> None:
    finder = LocalCourtFinder(load_model(Manifest.read(model, "court"), Device.CPU, False, 1))
    for group in GROUPS:
        errors, right_kind, seconds = [], [], []
        for path, kind, truth in frames(root, group):
            image, started = read_image(path), time.process_time()
            fit = finder.find(image)
            seconds.append(time.process_time() - started)
            errors.append(truth.error_m(fit.best if fit else None, *image.shape[1::-1]))
            right_kind += [fit.best.court.kind == kind] if fit else []
        figures = summarise(np.array(errors))
        figures |= {"right_kind": float(np.mean(right_kind)), "ms": 1e3 * float(np.median(seconds))}
        print(f"{group}:", ", ".join(f"{name} {value:.3g}" for name, value in figures.items()))


if __name__ == "__main__":
    typer.run(main)
