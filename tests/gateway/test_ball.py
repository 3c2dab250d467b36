"""From candidates to the ball's path."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from hoopsight.analytics.ball import settled_objects
from hoopsight.analytics.chains import slots
from hoopsight.pipeline import FrameRows
from hoopsight.pipeline.decoys import Decoys
from hoopsight.results.tables import SCHEMAS, from_table, to_table
from hoopsight_core import boxes
from hoopsight_core.court.view import shift
from hoopsight_core.types import Detections, Kind, Objects, People, Poses, Tracks

TIMES = np.arange(36) / 30
RIM = [1100, 100, 1140, 145]


def ball(x, y):
    return boxes.around(np.array([x, y], float), np.full(2, 20.0))


def flying(time_s, start=200):
    return ball(start + 400 * time_s, 400 - 500 * time_s + 410 * time_s**2)


def settled(candidates):
    """`candidates` gives a frame's boxes and scores. Returns the balls, and their frames."""
    frames = []
    for index, time_s in enumerate(TIMES):
        xyxy, scores = zip(*candidates(index, time_s), (RIM, 0.9), strict=True)
        kinds = [*[Kind.BALL] * (len(xyxy) - 1), Kind.RIM]
        objects = Objects(np.array(xyxy), scores, kinds, np.zeros(len(xyxy)))
        frames.append(FrameRows(index, time_s, People.empty(), objects, Poses.empty()))
    table = settled_objects({name: to_table(name, frames) for name in SCHEMAS}, (1280, 720), 1)
    objects = from_table("objects", table)
    return objects.of(Kind.BALL), table["frame"].to_numpy()[objects.kind == Kind.BALL]


def test_a_faint_flight_beats_a_sure_logo_and_stray_guesses():
    rng = np.random.default_rng(0)
    balls, frames = settled(
        lambda _, t: [(flying(t), 0.3), (ball(60, 60), 0.9), (ball(*rng.uniform(0, 700, 2)), 0.3)]
    )
    assert frames.tolist() == list(range(len(TIMES)))
    assert np.allclose(balls.xyxy, [flying(t) for t in TIMES], atol=0.01)


def test_a_gap_in_a_flight_is_filled_under_gravity_and_marked():
    balls, frames = settled(lambda i, t: [] if 12 <= i < 24 else [(flying(t), 0.8)])
    assert frames[balls.interpolated].tolist() == list(range(12, 24))
    assert np.allclose(balls.xyxy, [flying(t) for t in TIMES], atol=0.1)


def test_two_balls_in_the_air_are_both_kept():
    _, frames = settled(lambda _, t: [(flying(t), 0.8), (flying(t, 500), 0.7)])
    assert np.bincount(frames).tolist() == [2] * len(TIMES)


def test_what_moves_with_the_hall_or_stays_on_the_screen_is_a_decoy():
    decoys = Decoys()
    for time_s in np.arange(5) / 10:
        xyxy = [ball(60, 60), ball(900 - 300 * time_s, 200), flying(time_s)]
        found = Detections(np.array(xyxy), [0.9, 0.9, 0.4], [Kind.BALL] * 3)
        verdicts = decoys.among(found, Tracks.empty(), shift(-30, 0), time_s)
    assert verdicts.tolist() == [True, True, False]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.tuples(*(st.integers(0, most) for most in (20, 300, 300))), max_size=40))
def test_no_two_boxes_of_one_frame_share_a_slot(sightings):
    sightings = sorted(sightings)
    frames = np.array([frame for frame, *_ in sightings], float)
    xyxy = np.reshape([ball(x, y) for _, x, y in sightings], (-1, 4))
    taken = list(zip(frames, slots(frames / 30, xyxy, 1.0), strict=True))
    assert len(set(taken)) == len(sightings)
