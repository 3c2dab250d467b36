import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch

from hoopsight import Settings
from hoopsight.stages import local_actions, local_plays
from hoopsight_action import ACTIONS, footage_of
from hoopsight_action.plays import CLASSES
from hoopsight_core.errors import InputError, ModelError
from hoopsight_core.video.reader import Video
from hoopsight_training.actions import eitnet, job, mocap, motion, pixels
from hoopsight_training.actions.clips import SIMULATED, meanings, read_clips
from hoopsight_training.actions.repertoire import Repertoire
from hoopsight_training.export import load_weights
from hoopsight_training.jobs import Run
from hoopsight_training.loop import Schedule
from hoopsight_training.plays import job as plays_job
from hoopsight_training.plays import network as bpan
from hoopsight_training.plays import train as bpan_training
from hoopsight_training.plays.games import read_games, simulated
from tests.helpers import write_video

SMALL_EITNET = eitnet.Architecture(views=2, frames=4, side=32, channels=4, width=16, depth=1)
SMALL_BPAN = bpan.Architecture("mvit", width=16, encoders=1, side=32, channels=8, shallow=True)


def touch(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()


def test_class_folders_are_read_as_people_name_them(tmp_path):
    names = "Dribbling/a.MP4", "no action/b.mov", "Shoot/c/left.mp4", "Shoot/c/right.mp4"
    touch(tmp_path / "train", *names, "Shoot/._d.mp4", "Shoot/notes.txt", "timeouts/e.mp4")
    touch(tmp_path / "val", "DEFENCE/f.avi")
    clips = read_clips(tmp_path, "train")
    assert [(c.name, len(c.views)) for c in clips] == [("dribble", 1), ("shoot", 2), ("nothing", 1)]
    assert [clip.name for clip in read_clips(tmp_path, "val")] == ["defend"]
    nothing = meanings({"nothing", "run"})["nothing"]
    assert np.array(ACTIONS)[nothing].tolist() == ["jump", "walk", "stand"]
    with pytest.raises(InputError, match="no test videos"):
        read_clips(tmp_path, "test")


def test_the_published_layouts_are_read(tmp_path):
    touch(tmp_path, "examples/001.mp4", "examples/001_flipped.mp4", "examples/002.mp4", "mp1/x.mp4")
    labels = tmp_path / "annotation_dict.json"
    labels.write_text(json.dumps({"001": 3, "001_flipped": 3, "002": 0}), "utf-8-sig")
    (tmp_path / "testset_keys_1lug2020.txt").write_text("['001']")
    assert [clip.name for clip in read_clips(tmp_path, "train")] == ["jump"]
    assert [clip.name for clip in read_clips(tmp_path, "test")] == ["dribble"] * 2
    assert read_games(tmp_path, "train") == [(tmp_path / "mp1" / "x.mp4", CLASSES.index("mp1"))]
    labels.write_text('{"001": 12}')
    with pytest.raises(InputError, match="from 0 to 9"):
        read_clips(tmp_path, "train")


def test_a_captured_shot_is_labelled_at_its_release_in_any_unit(tmp_path):
    take = Repertoire([]).draw(motion.SHOOT, 0, np.random.default_rng(1))
    names = [f"{side}_{part}" for part in mocap.PARTS for side in "lr"]
    about = {"joint_names": names, "fps": 30, "category": ["Shoot"], "subject": ["a"]}
    np.savez(tmp_path / "m.npz", positions=take.joints * 1000, offsets=[0, motion.FRAMES], **about)
    [read] = mocap.read_mocap(tmp_path / "m.npz")
    assert read.label[take.release] == motion.SHOOT
    assert read.ball[take.release + 8, 2] > 2.5
    np.savez(tmp_path / "m.npz", **about)
    with pytest.raises(InputError, match="positions"):
        mocap.read_mocap(tmp_path / "m.npz")


def test_footage_gives_the_nearest_frame_in_real_time(tmp_path):
    images = [np.full((32, 32, 3), 8 * index, np.uint8) for index in range(30)]
    with Video(write_video(tmp_path / "v.mp4", images, fps=10)) as video:
        pictures = footage_of(video, slow_motion=2)(np.array([0.74, 0.76, 1.0, 9.0]))
        assert [round(picture.mean() / 8) for picture in pictures] == [15, 15, 20, 29]


def test_fine_tuning_keeps_the_sources_and_exports_what_was_trained(tmp_path):
    job.train_skeleton(Run("actions", [SIMULATED], None, Schedule(2, 1e-3, 2), tmp_path))
    shipped, tuned = (local_actions(s).model for s in (Settings(), Settings(action_model=tmp_path)))
    assert tuned.manifest.training_data[:-1] == shipped.manifest.training_data
    network = job.skeleton.SkeletonNet(job.skeleton.Architecture())
    load_weights(network, tuned.manifest)
    strips = torch.rand(3, *tuned.manifest.input.shape, generator=torch.manual_seed(0))
    expected = network(strips).softmax(-1).detach()
    assert np.allclose(tuned(strips.numpy())["chances"], expected, atol=0.01)


def test_eitnet_learns_exports_and_serves_on_drawn_footage(tmp_path):
    torch.manual_seed(0)
    network = eitnet.EitNet(SMALL_EITNET)
    examples = pixels.drawn_examples(4, 2, np.random.default_rng(0))
    pixels.train(network, examples, Schedule(60, 1e-2, 6), tmp_path)
    job.export_actions(network, [], tmp_path)
    stage = local_actions(Settings(action_model=tmp_path, threads=1))
    right = 0
    for views, meaning in examples:
        first, second = views()
        right += meaning[stage.chances(*first, [second]).values[1, 0].argmax()]
    assert right >= 3
    clips = torch.randint(255, (3, *stage.takes().shape), dtype=torch.uint8)
    expected = network(clips).softmax(-1).detach()
    assert np.allclose(stage.run(clips.numpy())["chances"], expected, atol=1e-4)
    assert np.allclose(stage.run(clips.flip(1).numpy())["chances"], expected, atol=1e-4)
    with pytest.raises(ModelError, match="needs a file"):
        stage.recognise(first[0])


def test_inflated_filters_see_a_still_video_as_its_picture():
    features = eitnet.I3d(4)
    flat = {k: v[:, :, 0] if v.ndim == 5 else v for k, v in features.state_dict().items()}
    flat = {name: values.clone() for name, values in flat.items()}
    features.inflate(flat)
    picture = torch.rand(1, 3, 16, 16)
    inflated = features.conv1(picture[:, :, None].expand(-1, -1, 4, -1, -1))[:, :, 1]
    assert torch.allclose(
        inflated, torch.conv2d(picture, flat["conv1.weight"], None, 2, 3), atol=1e-5
    )


def test_bpan_on_pixels_learns_exports_and_serves_on_simulated_footage(tmp_path):
    torch.manual_seed(0)
    game, network = simulated(0, broadcast=True), bpan.Bpan(SMALL_BPAN)
    pictures = list(game.footage(np.arange(0, 6, 0.5)))
    game = replace(game, footage=lambda times_s: (pictures[int(2 * t)] for t in times_s))
    windows, shots = map(
        torch.tensor, bpan_training.lessons_of(game, SMALL_BPAN, np.random.default_rng(0))
    )
    before = bpan_training.proposal_loss(*network(windows), shots)
    bpan_training.train(network, lambda _: game, 1, Schedule(25, 1e-2, 3), tmp_path)
    assert bpan_training.proposal_loss(*network(windows), shots) < before / 3
    plays_job.export_plays(network, [], tmp_path)
    stage = local_plays(Settings(plays_model=tmp_path, threads=1))
    found = stage.run(windows.numpy()).values()
    for served, expected in zip(found, plays_job.Deployed(network)(windows), strict=True):
        assert np.allclose(served, expected.detach(), atol=5e-3)
    assert len(stage.propose(game.passage, game.footage)) <= 2


@pytest.mark.parametrize(
    ("kind", "base", "switches", "sizes"),
    [
        (eitnet.EitNet, SMALL_EITNET, {"i3d": "off"}, (2, 4, 32, 32, 3)),
        (eitnet.EitNet, SMALL_EITNET, {"timesformer": "False"}, (2, 4, 32, 32, 3)),
        (bpan.Bpan, SMALL_BPAN, {"backbone": "timesformer", "queries": "5"}, (16, 32, 32, 4)),
        (bpan.Bpan, SMALL_BPAN, {"conditioning": "no"}, (16, 32, 32, 4)),
    ],
)
def test_each_ablation_changes_the_network(kind, base, switches, sizes):
    shape = Run("", [], None, None, Path(), switches=switches).architecture(base)
    windows, outputs = torch.randint(7, (1, *sizes), dtype=torch.uint8), []
    for architecture in (base, shape):
        torch.manual_seed(0)
        outputs.append(kind(architecture).eval()(windows)[0])
    assert outputs[1].isfinite().all() and not torch.equal(*outputs)


@pytest.mark.parametrize("switches", [{"side": "50"}, {"sides": "64"}, {"i3d": "perhaps"}])
def test_a_bad_switch_is_named(switches):
    with pytest.raises(InputError, match=next(iter(switches))):
        Run("", [], None, None, Path(), switches=switches).architecture(SMALL_EITNET)
