"""Labels real frames for the court model.

Without a model, only frames whose labelled outlines show a whole lane get a view. With one, so
do the other outlined frames, and the NBA frames that it fits well. Those are model-labelled.
"""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

import cv2
import numpy as np
import typer

from hoopsight_core.court import COURTS, FIBA, Court, CourtKind
from hoopsight_core.court.view import CourtView
from hoopsight_core.images import encode_jpeg, read_image
from hoopsight_core.runtime import Device, load_model
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_core.types import Image
from hoopsight_detector.court import LocalCourtFinder
from hoopsight_training.court.frames import LabelledFrame, write_frames
from hoopsight_training.court.outlines import view_of

SIZE = 768, 432  # all of these frames were filmed in 16:9, though some sets stretch them
Guess = Callable[[Image, Court], CourtView | None]
Found = Iterator[tuple[Image, CourtView | None, str]]


def _read(path: Path) -> Image:
    return cv2.resize(read_image(path), SIZE, interpolation=cv2.INTER_AREA)


def outlined(root: Path, guess: Guess) -> Found:
    done = set()
    for labels in sorted(root.glob("labels/*/*.txt")):
        source = labels.name.partition(".rf.")[0]
        if source in done:  # the training split holds three distorted copies of each frame
            continue
        rows = [np.array(row.split(), float) for row in labels.read_text().splitlines()]
        outlines = [(int(row[0]), row[1:].reshape(-1, 2) * SIZE) for row in rows if len(row) > 6]
        image = _read(root / "images" / labels.parent.name / f"{labels.stem}.jpg")
        size = np.array(SIZE)
        if view := view_of(outlines, size, None) or view_of(outlines, size, guess(image, FIBA)):
            done.add(source)
            yield image, view, re.sub(r"[-_\d]*_jpg$", "", source)


def unlabelled(root: Path, guess: Guess) -> Found:
    # Neighbours are mirrored copies, or moments apart.
    for path in sorted(root.glob("**/*.jpg"), key=lambda path: path.name)[::2]:
        image = _read(path)
        yield image, guess(image, COURTS[CourtKind.NBA]), re.split(r"[-_](?:q\d|mp4)", path.name)[0]


def _guesser(model: Path) -> Guess:
    finder = LocalCourtFinder(load_model(Manifest.read(model, "court"), Device.CPU, False, 1))

    def guess(image: Image, court: Court) -> CourtView | None:
        fit = finder.find(image, [court])
        return fit.best if fit else None

    return guess


def main(sets: Path, out: Path, model: Path | None = None) -> None:
    guess: Guess = _guesser(model) if model else lambda image, court: None
    sources = [outlined(sets / "court-segmentation", guess)]
    if model:
        names = "courtcast-1", "basketball-player-detection-3-1"
        sources += [unlabelled(sets / name, guess) for name in names]
    out.mkdir(parents=True, exist_ok=True)
    frames: list[LabelledFrame] = []
    for source in sources:
        for image, view, venue in source:
            if view:
                frames.append(LabelledFrame(out / f"{len(frames)}.jpg", view, venue))
                frames[-1].path.write_bytes(encode_jpeg(image))
    write_frames(frames, out / "frames.json")


if __name__ == "__main__":
    typer.run(main)
