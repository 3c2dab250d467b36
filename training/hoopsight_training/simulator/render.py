"""Draws a game through one camera."""

from dataclasses import dataclass

import cv2
import numpy as np

from hoopsight_core import boxes
from hoopsight_core.camera import Camera
from hoopsight_core.types import Floats, Image, Kind, Tracks
from hoopsight_training.simulator import shapes
from hoopsight_training.simulator.arena import draw_arena
from hoopsight_training.simulator.scene import Scene
from hoopsight_training.simulator.shapes import BLACK, WHITE, Capsules, Kit

NEAREST_M = 0.5
SUBPIXEL_BITS = 4
# Each capsule is drawn as nested layers, smaller and brighter towards a light above and left.
SHADING = ((1.0, 0.68), (0.78, 0.88), (0.42, 1.04))
_HALF_TURN = np.linspace(-np.pi / 2, np.pi / 2, 7)


@dataclass(frozen=True)
class View:
    """A picture and its truth. A person's `track_id` is their index in the game."""

    image: Image
    truth: Tracks  # people, then the ball, then rims; only those mostly inside the picture
    keypoints: Floats  # (P, J, 2) pixels, by person


class Renderer:
    def __init__(self, game: Scene, camera: Camera) -> None:
        self._game, self._camera = game, camera
        rng = np.random.default_rng(game.seed)
        self._arena = draw_arena(game.court, camera, rng)
        self._kits = _kits(game, rng)
        self._hoops = [shapes.hoop(game.court.basket * (end, 1, 1)) for end in (1, -1)]
        self._stands = [shapes.stand(game.court, end) for end in (1, -1)]

    def view(self, time_s: float) -> View:
        people = self._game.people(time_s)
        things = [
            *map(shapes.person, people, self._kits),
            shapes.ball(self._game.ball(time_s), 9 * time_s),
            *self._hoops,
        ]
        image = self._arena.copy()
        self._shadows(image, people)
        self._paint(image, Capsules.concat([*things, *self._stands]))

        whole = np.array([self._extent(thing) for thing in things])
        xyxy = boxes.clip(whole, self._camera.width, self._camera.height)
        count, kinds = len(things), np.append(self._game.kinds, [Kind.BALL, Kind.RIM, Kind.RIM])
        truth = Tracks(xyxy, np.ones(count), kinds, np.zeros(count, bool), np.arange(count))
        shown = truth[boxes.areas(xyxy) > 0.3 * boxes.areas(whole)]
        return View(
            cv2.GaussianBlur(image, (3, 3), 0.6), shown, self._camera.project(people)[..., :2]
        )

    def _project(self, capsules: Capsules) -> tuple[Floats, Floats]:
        """Ends as (N, 2, 3) pixels and depth, and (N, 2) radii in pixels."""
        ends = self._camera.project(capsules.ends)
        return ends, capsules.radii * self._camera.matrix[0, 0] / ends[..., 2]

    def _extent(self, capsules: Capsules) -> Floats:
        ends, radii = self._project(capsules)
        if ends[..., 2].min() < NEAREST_M:
            return np.zeros(4)
        xy, radii = ends[..., :2], radii[..., None]
        return np.concatenate([(xy - radii).min((0, 1)), (xy + radii).max((0, 1))])

    def _shadows(self, image: Image, people: Floats) -> None:
        shade = np.full(image.shape, 255, np.uint8)
        for on_floor in self._camera.project(people * (1, 1, 0)):
            if on_floor[:, 2].min() > NEAREST_M:
                hull = cv2.convexHull(on_floor[:, :2].astype(np.int32))
                cv2.fillConvexPoly(shade, hull, (185, 185, 185))
        cv2.multiply(image, cv2.blur(shade, (9, 5)), image, 1 / 255)

    def _paint(self, image: Image, capsules: Capsules) -> None:
        ends, radii = self._project(capsules)
        along = ends[:, 1, :2] - ends[:, 0, :2]
        angles = np.arctan2(along[:, 1], along[:, 0])[:, None, None] + _HALF_TURN + [[np.pi], [0]]
        caps = np.stack([np.cos(angles), np.sin(angles)], -1) * radii[..., None, None]
        light = radii[..., None, None] * (-0.35, -0.5)
        layers = [
            (ends[:, :, None, :2] - 0.5 + caps * size + light * (1 - size)) * 2**SUBPIXEL_BITS
            for size, _ in SHADING
        ]
        visible = (ends[..., 2].min(1) > NEAREST_M) & (abs(ends[..., :2]).max((1, 2)) < 1e4)
        for row in np.argsort(capsules.radii.mean(1) / 2 - ends[..., 2].mean(1)):
            if not visible[row]:
                continue
            first = 0 if radii[row].max() > 1.5 else 1
            for layer, (_, brightness) in list(zip(layers, SHADING, strict=True))[first:]:
                outline = layer[row].reshape(-1, 2).astype(np.int32)
                colour = (capsules.colour[row] * brightness).tolist()
                cv2.fillConvexPoly(image, outline, colour, cv2.LINE_AA, SUBPIXEL_BITS)


def _kits(game: Scene, rng: np.random.Generator) -> list[Kit]:
    dark = rng.permutation([rng.uniform(130, 210), rng.uniform(20, 110), 35])
    teams = rng.permutation(np.array([dark, WHITE]))
    kits = []
    for kind, team in zip(game.kinds, game.teams, strict=True):
        skin = np.array([226, 172, 140]) * rng.uniform(0.42, 1)
        if kind == Kind.REFEREE:
            kits.append(Kit((150, 150, 155), BLACK, skin, BLACK, referee=True))
        else:
            colour = teams[team]
            kits.append(Kit(colour, colour, skin, WHITE if rng.random() < 0.6 else BLACK, False))
    return kits
