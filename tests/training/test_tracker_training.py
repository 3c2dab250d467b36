import shutil

import numpy as np
import pytest
import torch

from hoopsight_core import boxes
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_core.types import Detections
from hoopsight_tracker import SHIPPED_MODEL, BptnTracker, MotionTracker, load_model
from hoopsight_tracker.bptn.network import Architecture, logits
from hoopsight_tracker.mot import MotRows
from hoopsight_tracker.sequences import follow, track_offline
from hoopsight_training.loop import Schedule
from hoopsight_training.recipes import sighted_tracker
from hoopsight_training.tracker.faults import Sighted, detect
from hoopsight_training.tracker.filmed import Still, self_labelled
from hoopsight_training.tracker.lessons import Pupil
from hoopsight_training.tracker.loss import bptn_loss
from hoopsight_training.tracker.online import collate, fit_bptn
from hoopsight_training.tracker.plays import HEIGHT, LIFT, STATURE_M, read_plays
from hoopsight_training.tracker.scenes import stage
from hoopsight_training.tracker.scoring import score_tracks
from hoopsight_training.tracker.train import divide
from hoopsight_training.tracker.weights import Trainable
from tests.tracks import write_truth


@pytest.fixture(scope="module")
def plays(tmp_path_factory):
    return read_plays(write_truth(tmp_path_factory.mktemp("truth") / "gt.txt", 8), 25)


@pytest.fixture(scope="module")
def lessons(plays):
    rng = np.random.default_rng(0)
    pupils = [Pupil(load_model(), detect(stage(plays, rng, 40), rng), rng) for _ in range(4)]
    for pupil in pupils:
        pupil.study()
    return [lesson for pupil in pupils for lesson in pupil.lessons if len(lesson["tracks"])]


def test_lifted_people_stand_on_the_floor_at_their_height(plays):
    bodies = plays[0].bodies[15:-15]
    assert abs(bodies[..., HEIGHT] - STATURE_M).max() < 0.1
    assert abs(bodies[..., LIFT]).max() < 0.1


def test_numpy_on_one_frame_agrees_with_pytorch_on_a_padded_batch(lessons):
    net = Trainable.of(dict(np.load(SHIPPED_MODEL / "weights.npz")))
    with torch.no_grad():
        together = logits(
            net.cpu(), Architecture(), {k: v.cpu() for k, v in collate(lessons).items()}
        )
    for index in (0, len(lessons) // 2, -1):
        alone = {name: rows[None].astype(np.float32) for name, rows in lessons[index].items()}
        for name, rows in logits(load_model().layers, Architecture(), alone).items():
            padded = together[name][index].numpy()
            np.testing.assert_allclose(padded[tuple(map(slice, rows[0].shape))], rows[0], atol=2e-3)


@pytest.mark.parametrize("shape", [Architecture(long=0), Architecture(short=0, depth=1)])
def test_each_memory_alone_learns(lessons, shape, tmp_path):
    torch.manual_seed(0)
    net, batch = Trainable(), collate(lessons[:16])
    before = bptn_loss(logits(net, shape, batch), batch).item()
    fit_bptn(net, shape, lessons[:16], Schedule(25, 5e-3, 4), tmp_path)
    assert bptn_loss(logits(net.to(batch["match"].device), shape, batch), batch) < 0.7 * before


def test_on_new_scenes_bptn_beats_the_motion_tracker_and_hindsight_beats_both(plays):
    rng, results = np.random.default_rng(3), []
    for _ in range(3):
        footage = detect(stage(plays, rng, 120), rng)
        frame, person = np.nonzero(~np.isnan(footage.truth[..., 0]))
        truth = MotRows(frame, person, footage.truth[frame, person], np.ones(len(frame)))
        seen = Sighted.concat(footage.frames)
        frame = np.repeat(np.arange(120), list(map(len, footage.frames)))
        found = MotRows(frame, seen.person, seen.xyxy, seen.score)
        online = (follow(new(), found, footage.fps) for new in (MotionTracker, BptnTracker))
        results.append([(truth, rows) for rows in (*online, track_offline(found, footage.fps))])
    motion, bptn, offline = (score_tracks(pairs)["HOTA"] for pairs in zip(*results, strict=True))
    assert motion < bptn < offline


def test_scores_of_a_track_that_breaks_in_half():
    frame = np.arange(10)
    truth = MotRows(frame, 0 * frame, boxes.from_xywh(np.full((10, 4), 50.0)), np.ones(10))
    scores = score_tracks([(truth, MotRows(frame, frame // 5, truth.xyxy, truth.score))])
    assert scores == {
        "HOTA": 70.71,
        "DetA": 100,
        "AssA": 50,
        "IDF1": 50,
        "MOTA": 90,
        "id_switches": 1,
    }


def test_a_self_labelled_film_teaches_a_sighted_network_that_reads_poses(tmp_path):
    rng, stills = np.random.default_rng(0), []
    colours, pan = rng.random((3, 64)), np.array([[1.0, 0, -20], [0, 1, 0], [0, 0, 1]])
    for index in range(14):
        xyxy = boxes.from_xywh(
            np.array([(x - 20.0 * index, 200, 60, 150) for x in (400, 600, 800)])
        )
        people = Detections(xyxy, np.full(3, 0.9), np.zeros(3, int))
        keypoints = np.append(boxes.centres(xyxy), np.ones((3, 1)), 1)[:, None].repeat(29, 1)
        stills.append(Still(people, {"colours": colours}, keypoints, pan))
    film = self_labelled(stills, 10)
    assert len(np.unique(film.person, axis=0)) == 1 and sorted(film.person[0]) == [0, 1, 2]
    assert film.footage("colours", -2).camera_motion[1:, 0, 2] == pytest.approx(40)

    model = shutil.copytree(SHIPPED_MODEL, tmp_path / "model")
    lessons = sighted_tracker.filmed_lessons(load_model(), [film], 12, rng)
    start, _ = divide(dict(np.load(model / "weights.npz")))
    weights = sighted_tracker.tune(start, Architecture(), lessons, Schedule(4, 1e-3, 8))
    sighted_tracker.add_to(Manifest.read(model, "tracks"), weights)
    assert weights["posture_out.weight"].any()
    assert load_model(model).used != load_model().used
