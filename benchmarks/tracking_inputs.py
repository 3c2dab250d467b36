"""What each of BPTN's inputs is worth, on the gym game of nghtly7/CV_Tracking.

ANNOTATIONS is that game's COCO file. FRAMES and TRUTH are as for `recipes.sighted_tracker`: for
each kind of appearance, the shipped network is tuned a little further on them, never on the game.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import cv2
import numpy as np
import openvino as ov
import typer

import hoopsight_detector
from hoopsight_core import boxes
from hoopsight_core.coco import read_coco
from hoopsight_core.images import resample
from hoopsight_core.looks import looks
from hoopsight_core.types import Floats, Image, Tracks
from hoopsight_detector.stage import frame_input
from hoopsight_tracker import SHIPPED_MODEL, BptnTracker, TrackerModel, load_model
from hoopsight_tracker.appearance import unit
from hoopsight_tracker.bptn.network import Architecture
from hoopsight_tracker.layers import Arrays, Layers
from hoopsight_tracker.mot import MotRows, find_sequences
from hoopsight_training.recipes import sighted_tracker as recipe
from hoopsight_training.tracker.filmed import Film, Watcher, labelled
from hoopsight_training.tracker.lessons import follow
from hoopsight_training.tracker.plays import read_plays
from hoopsight_training.tracker.scoring import score_tracks

FPS, STEPS = 5, 400
CHANNELS, BANDS, STRIDE = 32, 4, 16


class PooledFeatures:
    """The detector's backbone at stride 16, averaged over bands of the middle of each box."""

    def __init__(self) -> None:
        graph = ov.Core().read_model(hoopsight_detector.SHIPPED_MODEL / "int8.xml")
        lateral = next(
            op
            for op in graph.get_ordered_ops()
            if "lateral.2/" in op.get_friendly_name() and op.get_type_name() == "Convolution"
        )
        graph.add_outputs(lateral.input_value(0))
        self._model = ov.Core().compile_model(graph, "CPU")

    def __call__(self, image: Image, xyxy: Floats) -> Floats:
        region, width, height = frame_input(*image.shape[1::-1])
        picture = resample(image, region, width, height)[None]
        cells = self._model(picture)[len(self._model.outputs) - 1][0, :CHANNELS].transpose(1, 2, 0)
        xyxy = xyxy * width / region[2] / STRIDE
        centre, size = boxes.centres(xyxy), boxes.sizes(xyxy) * (0.5, 1)
        x, y = (
            (centre[:, axis, None] + size[:, axis, None] * ((np.arange(count) + 0.5) / count - 0.5))
            .astype(int)
            .clip(0, cells.shape[1 - axis] - 1)
            for axis, count in enumerate((4, 4 * BANDS))
        )
        bands = cells[y[:, :, None], x[:, None]].reshape(len(xyxy), BANDS, 16, CHANNELS)
        return bands.mean(2).reshape(len(xyxy), BANDS * CHANNELS)

    def with_colours(self, image: Image, xyxy: Floats) -> Floats:
        return np.hstack([unit(self(image, xyxy)), 1.5 * unit(looks(image, xyxy))])


def gym(watcher: Watcher, annotations: Path) -> Iterator[Film]:
    coco = read_coco(annotations)
    people = [each.id for each in coco.categories if "_" in each.name]
    everything = sorted(coco.by_image(), key=lambda pair: pair[0].file_name)
    for _, camera in groupby(everything, lambda pair: pair[0].file_name.partition("_")[0]):
        images, labels = zip(*camera, strict=True)
        truth = np.full((len(images), len(people), 4), np.nan)
        for row, marked in zip(truth, labels, strict=True):
            for label in (each for each in marked if each.category_id in people):
                row[people.index(label.category_id)] = boxes.from_xywh(np.array(label.bbox))
        paths = (str(annotations.with_name(image.file_name)) for image in images)
        stills = watcher.watch(np.asarray(cv2.imread(p, cv2.IMREAD_COLOR_RGB)) for p in paths)
        yield labelled(stills, FPS, truth)


def score(name: str, model: TrackerModel, games: Sequence[Film], look: str, posed: bool) -> None:
    """Each film is tracked forwards and backwards."""
    results = []
    for footage in (film.footage(look or "colours", step) for film in games for step in (1, -1)):
        given = replace(footage, has_appearance=bool(look))
        given = given if posed else replace(given, keypoints=None)
        frames = list(follow(BptnTracker(model, refine=False), given))
        rows, (frame, person) = Tracks.concat(frames), np.nonzero(~np.isnan(footage.truth[..., 0]))
        truth = MotRows(frame, person, footage.truth[frame, person], np.ones(len(frame)))
        frame = np.repeat(np.arange(len(frames)), list(map(len, frames)))
        results.append((truth, MotRows(frame, rows.track_id, rows.xyxy, rows.score)))
    print(name, score_tracks(results), flush=True)


def compare(games: Sequence[Film], films: Sequence[Film], staged: list[Arrays]) -> None:
    shipped, weights = load_model(), dict(np.load(SHIPPED_MODEL / recipe.SIGHTED))
    for look in ("", "colours", "features"):
        score(f"For boxes, given '{look}'", replace(shipped, sighted=None), games, look, False)
    score("Sighted, colours", shipped, games, "colours", False)
    score("Sighted, colours and poses", shipped, games, "colours", True)
    for look in ("colours", "features", "both"):
        lessons = recipe.filmed_lessons(shipped, films, 2 * STEPS, np.random.default_rng(1), look)
        schedule = replace(recipe.SCHEDULE, steps=STEPS, learning_rate=3e-4)
        tuned = recipe.tune(weights, Architecture(), lessons + staged, schedule)
        score(f"Tuned further, {look}", replace(shipped, sighted=Layers(tuned)), games, look, False)


def main(annotations: Path, frames: Path, truth: Path) -> None:
    features = PooledFeatures()
    describers = ("features", features), ("both", features.with_colours)
    watcher = replace(recipe.shipped_watcher(), describers=describers)
    plays = [play for file in find_sequences(truth).values() for play in read_plays(file, 30)]
    compare(
        list(gym(watcher, annotations)),
        [*recipe.broadcasts(watcher, frames), *recipe.simulations(watcher)],
        recipe.staged_lessons(load_model(), plays, STEPS, np.random.default_rng(0)),
    )


if __name__ == "__main__":
    typer.run(main)
