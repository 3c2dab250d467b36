"""Rendered courts: random paint and cameras, with real crowds and people pasted in."""

from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from hoopsight_core.camera import Camera
from hoopsight_core.court import COURTS, Court, CourtKind
from hoopsight_core.court.view import CourtView, shift
from hoopsight_core.types import Floats, Image
from hoopsight_training.court.floors import (
    HALL_M,
    TEXELS_PER_M,
    Colour,
    any_colour,
    any_word,
    floor_texture,
    paint_lines,
)
from hoopsight_training.court.network import HEIGHT, WIDTH
from hoopsight_training.photometry import log_uniform

KIND_SHARES = 0.34, 0.3, 0.06, 0.16, 0.14
PLAIN_SHARE = 0.3  # school halls: bare wood, and the lines of several sports


@dataclass(frozen=True)
class Props:
    """Pieces of real pictures: what lies above a floor, and RGBA cut-outs of people."""

    backdrops: list[Image]
    people: list[Image]


def render(props: Props, rng: np.random.Generator) -> tuple[Image, CourtView]:
    court = COURTS[list(CourtKind)[rng.choice(len(CourtKind), p=KIND_SHARES)]]
    camera, view = _random_view(court, rng)
    edge = np.minimum(court.half + rng.uniform((1.5, 0.8), (6, 4.5)), HALL_M)
    image = _backdrop(props, rng)
    plain = rng.random() < PLAIN_SHARE
    texture, base = floor_texture(court, plain, rng)
    margin = np.rint((HALL_M - edge) * TEXELS_PER_M).astype(int)
    texture = texture[margin[1] : len(texture) - margin[1], margin[0] : -margin[0] or None]
    _lay(image, texture, view.homography, margin / TEXELS_PER_M - HALL_M)
    paint_lines(image, view, base, plain, rng)
    _light(image, rng)
    _furnish(image, camera, court, edge, rng)
    _crowd(image, camera, court, props, rng)
    for _ in range(rng.integers(3)):
        corner = rng.uniform((0, 0.8 * HEIGHT), (0.8 * WIDTH, 0.95 * HEIGHT)).astype(int)
        bug = image[corner[1] :, corner[0] :][: rng.integers(8, 26), : rng.integers(40, 300)]
        bug[:] = _banner(rng, *bug.shape[1::-1])
    return image, view


def _random_view(court: Court, rng: np.random.Generator) -> tuple[Camera, CourtView]:
    """A camera that looks towards positive y, which is what tells the court's ends apart."""
    end, side = court.half
    while True:
        style = rng.random()
        target = rng.uniform((-end + 3, -2.5, 0), (end - 3, 3, 2.2))
        if style < 0.35:  # the main camera, high in the stand
            back = rng.uniform(14, 34)
            position = rng.normal(0, 1.5), -back, back * rng.uniform(0.22, 0.5)
            span = rng.uniform(13, 27)
        elif style < 0.7:  # a balcony or a tripod
            position = rng.normal(0, 6), -side - rng.uniform(1, 10), log_uniform(rng, 2.2, 10)
            span = rng.uniform(13, 36)
        elif style < 0.82:  # a phone at shooting practice
            target = rng.normal(
                court.basket * rng.choice([-1, 1]) * (0.8, 0, 0) + (0, 0, 2), (1.5, 1, 0.5)
            )
            position = (
                target[0] * rng.uniform(0.1, 1.1),
                rng.uniform(-11, -2),
                rng.uniform(1.2, 2.2),
            )
            span = rng.uniform(9, 18)
        else:  # a corner or an end
            position = rng.uniform(-end - 7, end + 7), rng.uniform(-13, -2), log_uniform(rng, 2, 9)
            span = rng.uniform(10, 28)
        towards = target - position
        reach = float(np.linalg.norm(towards))
        fov = min(np.degrees(2 * np.arctan(span / 2 / reach)), 100)
        camera = Camera.looking_at(position, target, fov, WIDTH, HEIGHT)
        roll = cv2.Rodrigues(np.array([0, 0, rng.normal(0, 0.02)]))[0]
        camera = Camera(
            camera.matrix, roll @ camera.rotation, roll @ camera.translation, WIDTH, HEIGHT
        )
        if reach > 7 and towards[1] > 0.12 * reach:
            return camera, CourtView(court, camera.floor_homography)


def _banner(rng: np.random.Generator, width: int, height: int) -> Image:
    banner = cv2.rectangle(
        np.empty((height, width, 3), np.uint8), (0, 0), (width, height), any_colour(rng), -1
    )
    text = " ".join(any_word(rng) for _ in range(3))
    return cv2.putText(
        banner, text, (2, height * 4 // 5), 2, height / 36, any_colour(rng), 1 + height // 14
    )


def _backdrop(props: Props, rng: np.random.Generator) -> Image:
    piece = props.backdrops[rng.integers(len(props.backdrops))]
    scale = log_uniform(rng, 0.8, 1.8)
    placing = np.array([[scale, 0, rng.uniform(-WIDTH, 0)], [0, scale, rng.uniform(-30, 10)]])
    return cv2.warpAffine(piece, placing, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REFLECT)


def _lay(image: Image, texture: Image, homography: Floats, origin_m: Floats) -> None:
    """Draws a plane's texture, whose first corner lies at `origin_m` on the plane."""
    to_plane = np.vstack(
        [np.column_stack([np.eye(2), origin_m * TEXELS_PER_M + 0.5]), (0, 0, TEXELS_PER_M)]
    )
    warp = shift(-0.5, -0.5) @ homography @ to_plane
    before = image.copy()
    cv2.warpPerspective(texture, warp, (WIDTH, HEIGHT), image, borderMode=cv2.BORDER_TRANSPARENT)
    # A homography also shows what lies behind the camera, beyond the horizon.
    a, b, c = np.linalg.inv(warp)[2].astype(np.float32)
    behind = (
        np.add.outer(
            b * np.arange(HEIGHT, dtype=np.float32) + c, a * np.arange(WIDTH, dtype=np.float32)
        )
        <= 0
    )
    cv2.copyTo(before, behind.view(np.uint8), image)


def _light(image: Image, rng: np.random.Generator) -> None:
    """Uneven light, and the glare of lamps in the varnish."""
    glow: Image = rng.normal(0, rng.uniform(2, 14), (6, 10)).astype(np.float32)
    glow = cv2.resize(glow, (WIDTH // 4, HEIGHT // 4), interpolation=cv2.INTER_CUBIC)
    for _ in range(rng.integers(14) * (rng.random() < 0.4)):
        centre, size = rng.integers((0, 20), glow.shape[::-1]), rng.integers(1, (4, 9))
        cv2.ellipse(glow, centre.tolist(), size.tolist(), 0, 0, 360, rng.uniform(20, 90), -1)
    glow = cv2.resize((cv2.blur(glow, (3, 3)) + 100).clip(0, 255).astype(np.uint8), (WIDTH, HEIGHT))
    cv2.addWeighted(image, 1, cv2.cvtColor(glow, cv2.COLOR_GRAY2RGB), 1, -100, image)


def _furnish(
    image: Image, camera: Camera, court: Court, edge: Floats, rng: np.random.Generator
) -> None:
    """Hoardings or walls along the floor's edge, and the baskets."""

    def panel(corners: list[tuple[float, ...]], colour: Colour, filled: bool) -> None:
        seen = camera.project(np.array(corners, float))
        if seen[:, 2].min() > 1 and abs(seen).max() < 2e4:
            outline = [seen[:, :2].astype(np.int32)]
            if filled:
                cv2.fillPoly(image, outline, colour, cv2.LINE_AA)
            else:
                cv2.polylines(image, outline, True, colour, 1, cv2.LINE_AA)

    x, y = edge
    tall = rng.uniform(0.7, 1.1) if rng.random() < 0.7 else rng.uniform(2, 5)
    colour = any_colour(rng)
    for start, stop in (((-x, y), (x, y)), ((x, y), (x, -y)), ((-x, -y), (-x, y))):
        posts = np.linspace(start, stop, 7)
        for a, b in pairwise(posts):
            if abs(camera.position[0]) < x - 2 and rng.random() < 0.6:
                colour = colour if rng.random() < 0.6 else any_colour(rng)
                panel([(*a, 0), (*b, 0), (*b, tall), (*a, tall)], colour, True)
                foot = camera.project(np.array([*a, 0.2]))
                if foot[2] > 1 and abs(foot).max() < 1e3:
                    cv2.putText(
                        image, any_word(rng), foot[:2].astype(int).tolist(), 2, 0.3, any_colour(rng)
                    )
    pad, standing = any_colour(rng), rng.random() < 0.7
    for sign in (1, -1):
        board, post = sign * (court.half[0] - 1.2), sign * (court.half[0] + 1.6)
        if standing:
            back = post + sign * 1.5
            panel([(post, -0.5, 0), (back, -0.5, 0), (back, -0.5, 1), (post, -0.5, 2.2)], pad, True)
            panel([(post, -0.5, 0), (post, 0.5, 0), (post, 0.4, 2.2), (post, -0.4, 2.2)], pad, True)
            panel(
                [
                    (post, 0, 2),
                    (post, 0, 3.2),
                    (board, 0, 3.4),
                    (board, 0, 3.1),
                    (post - sign * 0.4, 0, 2.9),
                ],
                [225.0] * 3,
                True,
            )
        panel(
            [(board, -0.9, 2.9), (board, 0.9, 2.9), (board, 0.9, 3.95), (board, -0.9, 3.95)],
            [235.0] * 3,
            False,
        )


def _crowd(
    image: Image, camera: Camera, court: Court, props: Props, rng: np.random.Generator
) -> None:
    """Players around one place, and people along the sides."""
    players = rng.normal((rng.uniform(-11, 11), 0), (4, 3.5), (rng.integers(16), 2))
    bench = rng.uniform(-1, 1, (rng.integers(30), 2)) * court.half
    bench[:, 1] = np.sign(bench[:, 1]) * (court.half[1] + rng.uniform(0.8, 2.5, len(bench)))
    feet = camera.project(np.pad(np.vstack([players, bench]), ((0, 0), (0, 1))))
    for x, y, depth in feet[np.argsort(-feet[:, 2])]:
        height = int(rng.uniform(1.5, 2.1) * camera.matrix[0, 0] / max(depth, 1e-3))
        if not (5 < height < HEIGHT and 0 < x < WIDTH and 1 < y < HEIGHT + height - 1):
            continue
        person = props.people[rng.integers(len(props.people))]
        person = cv2.resize(person, (max(2, height * person.shape[1] // len(person)), height))
        left, top = int(x) - person.shape[1] // 2, int(y) - height
        person = person[max(-top, 0) : HEIGHT - top, max(-left, 0) : WIDTH - left]
        patch = image[max(top, 0) :, max(left, 0) :][: person.shape[0], : person.shape[1]]
        patch[:] = patch + (person[..., :3].astype(np.float32) - patch) * (person[..., 3:] / 255)
