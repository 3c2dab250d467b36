"""Training pictures, rendered or real, with what the network should say about each."""

from collections import Counter
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.spatial import KDTree

from hoopsight_core.court import FIBA, Line
from hoopsight_core.court.markings import line_points
from hoopsight_core.court.view import CourtView, pixel_grid, shift, zoom
from hoopsight_core.images import GREY, read_image
from hoopsight_core.types import Floats, Image, Ints
from hoopsight_training.court.frames import LabelledFrame
from hoopsight_training.court.network import FLOOR_STRIDE, HEIGHT, LINE_STRIDE, WIDTH
from hoopsight_training.court.scenes import Props, render
from hoopsight_training.photometry import degrade, log_uniform

REAL_SHARE = 0.42
REACH_PX = 6.0  # a cell speaks for a line that is this close to its centre
APRON_M = 1.0
LINE_CELLS = pixel_grid(WIDTH, HEIGHT, WIDTH // LINE_STRIDE, HEIGHT // LINE_STRIDE)
FLOOR_CELLS = pixel_grid(WIDTH, HEIGHT, WIDTH // FLOOR_STRIDE, HEIGHT // FLOOR_STRIDE)


@dataclass(frozen=True)
class Sample:
    image: Image
    line: Ints  # by line cell; len(Line) where there is none
    step: Floats  # (N, 2) pixels from the cell's centre to that line
    place: Floats  # (M, 2) by floor cell, in metres of a FIBA court; NaN off the floor


class Sampler:
    def __init__(self, props: Props, frames: list[LabelledFrame]) -> None:
        self._props, self._frames = props, frames
        counts = Counter(frame.venue for frame in frames)
        weights = np.array([counts[frame.venue] ** -0.6 for frame in frames])
        self._shares = weights / weights.sum()

    def draw(self, rng: np.random.Generator) -> Sample:
        if self._frames and rng.random() < REAL_SHARE:
            image, view = _reframed(
                self._frames[rng.choice(len(self._frames), p=self._shares)], rng
            )
        else:
            image, view = render(self._props, rng)
        if rng.random() < 0.5:
            mirror = shift(WIDTH, 0) @ zoom(-1, 1)
            image = cv2.flip(image, 1)
            view = CourtView(view.court, mirror @ view.homography @ zoom(-1, 1))
        image = _regraded(image, rng)
        shown = int(rng.uniform(0.6, 0.9) * WIDTH) if rng.random() < 0.08 else WIDTH
        image[:, shown:] = GREY  # as a frame narrower than 16:9 is padded
        return labelled(image, view, shown)


def labelled(image: Image, view: CourtView, shown_width: int = WIDTH) -> Sample:
    metres, lines = line_points(view.court, 0.03)
    pixels = view.to_pixels(metres)
    seen = ((pixels > 0) & (pixels < (shown_width, HEIGHT))).all(1)
    tree = KDTree(pixels[seen], balanced_tree=False)
    _, nearest = tree.query(LINE_CELLS, distance_upper_bound=REACH_PX)
    step = np.vstack([pixels[seen], (0, 0)])[nearest] - LINE_CELLS
    place = view.to_court(FLOOR_CELLS, APRON_M) * FIBA.half / view.court.half
    place[FLOOR_CELLS[:, 0] > shown_width] = np.nan
    return Sample(image, np.append(lines[seen], len(Line))[nearest], step, place)


def _reframed(frame: LabelledFrame, rng: np.random.Generator) -> tuple[Image, CourtView]:
    """The frame as a camera with another zoom, height and place might have seen it."""
    image = read_image(frame.path)
    height, width = image.shape[:2]
    scale = log_uniform(rng, 0.8, 1.5)
    warp = zoom(scale, scale * log_uniform(rng, 0.8, 1.25))
    warp[[0, 1, 2, 2], [1, 0, 0, 1]] = rng.normal(0, (0.12, 0.03, 1.5e-4, 2e-4))
    aside = rng.uniform(-1, 1, 2) * (abs(scale - 1) / 2 + 0.08) * (WIDTH, HEIGHT)
    warp = shift(*aside + np.array([WIDTH, HEIGHT]) / 2) @ warp @ zoom(WIDTH / width)
    warp = warp @ shift(-width / 2, -height / 2)
    by_index = shift(-0.5, -0.5) @ warp @ shift(0.5, 0.5)
    border = rng.integers(0, 160, 3).tolist()
    image = cv2.warpPerspective(image, by_index, (WIDTH, HEIGHT), borderValue=border)
    return image, frame.view.moved(warp)


def _regraded(image: Image, rng: np.random.Generator) -> Image:
    """Other colours of paint, and the local contrast that phones and editors add."""
    if rng.random() < 0.25:
        image = np.ascontiguousarray(image[..., rng.permutation(3)])
    image = degrade(image, rng, 0.65)
    if rng.random() < 0.25:
        planes = cv2.cvtColor(image, cv2.COLOR_RGB2YCrCb)
        planes[..., 0] = cv2.createCLAHE(rng.uniform(1, 7)).apply(planes[..., 0])
        image = cv2.cvtColor(planes, cv2.COLOR_YCrCb2RGB)
    return image
