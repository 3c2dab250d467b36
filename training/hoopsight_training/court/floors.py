"""Random floors: wood, paint, logos and lines."""

import string

import cv2
import numpy as np

from hoopsight_core.court import COURTS, Court, CourtKind, Line
from hoopsight_core.court.markings import line_points
from hoopsight_core.court.view import CourtView, polylines, transform
from hoopsight_core.types import Floats, Image
from hoopsight_training.court.network import HEIGHT, WIDTH
from hoopsight_training.photometry import log_uniform

HALL_M = np.array([20.0, 13.0])  # half the floor's length and width, at most
TEXELS_PER_M = 18
BITS = 4  # of sub-pixel precision in OpenCV's drawing
Colour = list[float]


def any_colour(rng: np.random.Generator) -> Colour:
    shade = rng.random()
    if shade < 0.3:
        return [rng.uniform(10, 50) if shade < 0.17 else rng.uniform(205, 255)] * 3
    return (rng.uniform(0, 1, 3) ** 1.5 * rng.uniform(110, 255)).tolist()


def _wood(rng: np.random.Generator) -> Colour:
    pale, dark = np.array([242, 218, 190]), np.array([185, 120, 60])
    return (pale + (dark - pale) * rng.random() ** 1.5 + rng.normal(0, 6, 3)).tolist()


def any_word(rng: np.random.Generator) -> str:
    return "".join(rng.choice(list(string.ascii_uppercase + "  aeo0"), rng.integers(3, 12)))


def floor_texture(court: Court, plain: bool, rng: np.random.Generator) -> tuple[Image, Colour]:
    """The floor from above without its lines, with row 0 at the near side; and its main colour."""
    width, height = (2 * HALL_M * TEXELS_PER_M).astype(int).tolist()
    floor = np.empty((height, width, 3), np.uint8)
    base = _wood(rng) if rng.random() < 0.82 else rng.uniform(50, 210, 3).tolist()
    theme = any_colour(rng)

    def fill(outline: Floats, colour: Colour, ends: tuple[int, ...] = (1, -1)) -> None:
        for sign in ends:
            texels = ((sign * outline + HALL_M) * TEXELS_PER_M - 0.5) * 2**BITS
            cv2.fillPoly(floor, [np.rint(texels).astype(np.int32)], colour, cv2.LINE_8, BITS)

    def box(x1: float, x2: float, y: float) -> Floats:
        return np.array([(x1, -y), (x2, -y), (x2, y), (x1, y)])

    def any_paint() -> Colour:
        if plain and rng.random() < 0.75:
            return base
        return [theme, theme, any_colour(rng), _wood(rng), base][rng.integers(5)]

    def write(centre: Floats, size_m: float, colour: Colour, upright: bool) -> None:
        word, scale = any_word(rng), size_m * TEXELS_PER_M / 22
        mask = np.zeros((int(30 * scale), int(20 * scale * len(word))), np.uint8)
        font, weight = int(rng.integers(5)), int(rng.integers(1, int(2 + 3 * scale)))
        cv2.putText(mask, word, (0, int(25 * scale)), font, scale, 255, weight)
        mask = mask[::-1] if upright else mask.T
        left, top = (
            ((centre + HALL_M) * TEXELS_PER_M - np.divide(mask.shape[::-1], 2)).clip(0).astype(int)
        )
        patch = floor[top:, left:][: mask.shape[0], : mask.shape[1]]
        patch[mask[: patch.shape[0], : patch.shape[1]] > 0] = colour

    (end, side), foul, radius = court.half, court.free_throw_x_m, court.circle_radius_m
    outlines = dict(court.named_lines())
    cv2.rectangle(floor, (0, 0), (width, height), base, -1)
    if rng.random() < (0.25 if plain else 0.9):
        apron = (court.half + rng.uniform(0.4, 2.5)) if rng.random() < 0.3 else HALL_M
        fill(box(-apron[0], *apron), theme if rng.random() < 0.7 else any_colour(rng), (1,))
        fill(box(-end, end, side), base, (1,))
    if rng.random() < 0.3 and not plain:
        fill(outlines[Line.THREE_POINT], _wood(rng) if rng.random() < 0.7 else any_paint())
    fill(box(foul, end, court.lane_width_m / 2), any_paint())
    if court.lane_width_m > 4 and rng.random() < 0.2:
        fill(box(foul, end, radius), any_paint())
    if rng.random() < 0.3:
        fill(outlines[Line.FREE_THROW_CIRCLE], any_paint())
    if rng.random() < 0.5:
        fill(outlines[Line.CENTRE_CIRCLE], any_paint())
    turn = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    circle = np.column_stack([np.cos(turn), np.sin(turn)])
    for x, size, chance in ((0, rng.uniform(1.2, 4), 0.6), (foul, rng.uniform(1, radius), 0.25)):
        if rng.random() < chance and not plain:
            ragged = rng.choice([0, 0.35])
            for share in np.sort(rng.uniform(0.3, 1, 3))[::-1]:
                logo = circle * size * share * (1 + ragged * rng.uniform(-1, 1, (24, 1)))
                fill(logo + np.array([x, 0]), any_colour(rng))
            write(np.array([x, 0]), size / 3, any_colour(rng), True)
    if rng.random() < 0.85 and not plain:
        for sign in (1, -1):
            write(np.array([sign * (end + 1.3), 0]), rng.uniform(0.8, 1.7), any_colour(rng), False)
            write(np.array([rng.normal(0, 6), sign * (side + 0.8)]), 0.7, any_colour(rng), True)
        for _ in range(rng.integers(6)):
            write(
                rng.uniform((-9, -7), (9, 7)),
                rng.uniform(0.4, 1.2),
                any_colour(rng),
                rng.random() < 0.8,
            )
    planks = (height // 2, width // 16) if rng.random() < 0.8 else (height // 12, width // 12)
    grain = 128 + log_uniform(rng, 1, 9) * rng.standard_normal(planks, np.float32)
    grain = cv2.resize(grain.astype(np.uint8), (width, height), interpolation=cv2.INTER_NEAREST)
    return cv2.multiply(floor, cv2.cvtColor(grain, cv2.COLOR_GRAY2RGB), scale=1 / 128), base


def paint_lines(
    image: Image, view: CourtView, base: Colour, plain: bool, rng: np.random.Generator
) -> None:
    """Draws lines at twice the size, because most are thinner than a pixel."""
    court = view.court
    canvas = cv2.resize(image, None, fx=2, fy=2, interpolation=cv2.INTER_NEAREST)
    weight = 1 if rng.random() < 0.7 else 2

    def stroke(metres: Floats, colour: Colour) -> None:
        gaps = np.hypot(*np.diff(metres, axis=0).T) > 0.55
        runs = polylines(transform(view.homography, metres), gaps)
        fixed = [np.rint((2 * run - 0.5) * 2**BITS).astype(np.int32) for run in runs]
        cv2.polylines(canvas, fixed, False, colour, weight, cv2.LINE_AA, BITS)

    def ink() -> Colour:
        pale = rng.random() < (0.4 if np.mean(base) > 150 else 0.85)
        return [250.0] * 3 if pale else [0.6 * value for value in any_colour(rng)]

    if rng.random() < (0.75 if plain else 0.12):  # other sports
        for _ in range(rng.integers(1, 5)):
            half = rng.permutation([(9, 4.5), (6.7, 3.05), (20, 10), (9, 4.5)][rng.integers(4)])
            centre, colour = np.array([rng.choice([0, 0, -9, 9]), 0]), any_colour(rng)
            for share in (-1, 1, -1 / 3, 1 / 3):
                stroke(centre + np.linspace((share, -1), (share, 1), 90) * half, colour)
                stroke(
                    centre + np.linspace((-1, np.sign(share)), (1, np.sign(share)), 90) * half,
                    colour,
                )
    if plain and rng.random() < 0.25:  # practice courts across the hall
        metres, colour = line_points(court, 0.5)[0][:, ::-1] * 0.75, any_colour(rng)
        for x in (-8, 8):
            stroke(metres + np.array([x, 0]), colour)
    if rng.random() < 0.12:  # another code's arc
        metres, lines = line_points(COURTS[CourtKind.HIGH_SCHOOL], 0.5)
        metres = metres[lines == Line.THREE_POINT]
        shift = court.half[0] - COURTS[CourtKind.HIGH_SCHOOL].half[0]
        stroke(metres + np.sign(metres) * (shift, 0), ink())
    main, inner = ink(), ink()
    inner = main if rng.random() < 0.6 else inner
    metres, lines = line_points(court, 0.25)
    in_lane = np.isin(lines, (Line.LANE, Line.FREE_THROW_LINE))
    hidden = (lines == Line.CENTRE_CIRCLE) & (rng.random() < 0.25)
    stroke(metres[~in_lane & ~hidden], main)
    stroke(metres[in_lane], inner)
    (end, side), foul, radius = court.half, court.free_throw_x_m, court.circle_radius_m
    turn = np.linspace(-np.pi / 2, np.pi / 2, 40)
    bow = np.column_stack([np.cos(turn), np.sin(turn)])
    extras = [court.basket[:2] - 1.25 * bow]
    if rng.random() < 0.5:
        extras += np.split(radius * bow + (foul, 0), 10)[:: rng.integers(1, 3)]
    for sign in (1, -1):
        extras.append(np.linspace((end - 8.4, sign * side), (end - 8.4, sign * (side - 0.9)), 3))
        lane = sign * court.lane_width_m / 2
        extras += [
            np.array([(x, lane), (x, lane + sign * 0.18)]) for x in foul + np.arange(1, 5) * 0.92
        ]
        if court.kind == CourtKind.NBA and len(extras) % 2:
            extras.append(np.linspace((foul, sign * radius), (end, sign * radius), 20))
    for extra in extras:
        stroke(extra, inner)
        stroke(-extra, inner)
    strength = rng.uniform(0.35, 1)
    small = cv2.resize(canvas, (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA)
    cv2.addWeighted(small, strength, image, 1 - strength, 0, image)
