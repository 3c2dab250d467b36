"""Made-up people, as the offline pass is told of them. A height is 100 pixels, or two metres."""

from dataclasses import dataclass

import numpy as np

from hoopsight.identity.sightings import Sightings
from hoopsight.identity.stances import Stances
from hoopsight_core import boxes
from hoopsight_core.court.panning import Panning
from hoopsight_core.types import Kind, Shirts, Tracks


@dataclass
class Person:
    """Each field is a constant, or a function of time. Pixels are complex numbers."""

    place: object
    outside_m: object = np.nan
    seated: object = False
    has_ball: object = False
    kind: object = Kind.PLAYER
    stride: object = np.nan


def runner(seed, **fields):
    rates, phases = np.random.default_rng(seed).uniform(0.3, 1.1, (2, 3)) * [[1], [6]]
    sway = np.array([220, 150, 120j])
    return Person(lambda t: 640 + 400j + np.sin(t[:, None] * rates + phases) @ sway, **fields)


def sightings(people, seconds, cuts_s=(), shown=lambda t: t, pan_px_s=0, placed=False):
    """`shown` is the moment of play that the film shows at each time."""
    times, rng = np.arange(round(seconds * 10)) / 10, np.random.default_rng(0)

    def column(name):
        values = [getattr(person, name) for person in people]
        by_time = [v(shown(times)) if callable(v) else np.full(len(times), v) for v in values]
        return np.ravel(by_time, "F")

    time_s, ids = np.repeat(times, len(people)), np.tile(np.arange(len(people)), len(times))
    place = column("place") + 0j
    centre = np.column_stack([place.real - pan_px_s * time_s, place.imag])
    xyxy = boxes.around(centre, np.array([40, 100])) + rng.normal(0, 1.5, (len(ids), 4))
    tracks = Tracks(xyxy, np.full(len(ids), 0.8), column("kind"), ids < 0, ids)
    court_m = (centre - (640, 400)) / 50 + rng.normal(0, 0.15, centre.shape)
    stances = Stances(
        court_m if placed else court_m * np.nan,
        column("outside_m"),
        np.outer(column("stride"), (0.5, 0, 1, 0)),
        column("seated"),
        column("has_ball"),
    )
    motion = np.tile(np.eye(3), (len(times), 1, 1))
    motion[:, 0, 2] = -pan_px_s / 10
    cuts_s, panning = np.array(cuts_s, float), Panning(times, motion)
    return Sightings(time_s, tracks, stances, np.empty(0), Shirts.empty(), cuts_s, panning)
