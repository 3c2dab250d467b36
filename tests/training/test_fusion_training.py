import json

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation
from typer.testing import CliRunner

import hoopsight_fusion
from hoopsight.cli import app
from hoopsight_core.errors import InputError
from hoopsight_core.runtime import Device, load_model
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_core.skeleton import JOINTS
from hoopsight_fusion.body import MAIN
from hoopsight_training.export import load_weights
from hoopsight_training.fusion.mocap import read_clips
from hoopsight_training.fusion.network import Architecture, Lfemsff
from hoopsight_training.fusion.rigs import lesson
from hoopsight_training.fusion.scoring import score_poses, score_scenes, trials
from hoopsight_training.simulator import Game

PEOPLE = Game(5, 1).motion(np.arange(30) / 30)[0][:, :5]


@pytest.fixture(scope="module")
def mocap(tmp_path_factory):
    path = tmp_path_factory.mktemp("mocap") / "takes.npz"
    takes = {"positions": np.concatenate(PEOPLE.swapaxes(0, 1)), "offsets": np.arange(6) * 30}
    np.savez(path, **takes, joint_names=JOINTS, fps=30, subject=list("abcde"))
    return path


def test_a_performer_is_held_out(mocap):
    [held_out] = read_clips(mocap, "val")
    np.testing.assert_array_equal(held_out.joints, PEOPLE[:, 4, MAIN])
    assert len(read_clips(mocap, "train")) == 4
    with pytest.raises(InputError, match="npz"):
        read_clips(mocap.parent, "train")


@given(st.tuples(*[st.floats(-3, 3)] * 3), st.floats(0.5, 2))
def test_alignment_forgives_place_turn_and_scale_but_not_a_mirror(turn, scale):
    truth = PEOPLE[0][:, MAIN]
    found = scale * truth @ Rotation.from_rotvec(turn).as_matrix() + 1
    scores = score_poses(truth, found)
    assert (scores["pa_mpjpe_mm"], scores["angle_error_deg"]) == (0, 0)
    assert score_poses(truth, -found)["pa_mpjpe_mm"] > 20


def test_a_missing_joint_costs_its_limbs():
    found = PEOPLE[0][:, MAIN] + (0.03, 0.04, 0)
    found[:, 3] = np.nan
    scores = score_poses(PEOPLE[0][:, MAIN], found)
    assert (scores["mpjpe_mm"], scores["limb_pcp"], scores["found_share"]) == (50, 75, 0.92)


def test_the_shipped_graph_is_its_weights_and_beats_ransac_under_occlusion(mocap):
    manifest, clips = (
        Manifest.read(hoopsight_fusion.SHIPPED_MODEL, "fusion"),
        read_clips(mocap, "all"),
    )
    model, network = (
        load_model(manifest, Device.CPU, False, 1),
        Lfemsff(Architecture(**manifest.architecture)),
    )
    load_weights(network, manifest)
    features = np.ascontiguousarray(lesson(clips, 6, np.random.default_rng(0)).windows().features)
    expected = network(torch.from_numpy(features))[0].detach()
    np.testing.assert_allclose(model(features)["joints"], expected, atol=2e-3)
    scores = score_scenes(model, dict(trials(clips, 20))["occluded"])
    assert scores["lfemsff_same_joints"]["mpjpe_mm"] < 0.65 * scores["ransac"]["mpjpe_mm"]


def test_train_writes_a_model_with_its_switches_and_sources(mocap, tmp_path):
    options = "--start scratch --steps 2 --batch-size 2 --switch spatio_temporal=false"
    arguments = ["train", "fusion", str(mocap), "--out", str(tmp_path), *options.split()]
    CliRunner().invoke(app, arguments, catch_exceptions=False)
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    assert manifest["architecture"]["spatio_temporal"] is False
    assert manifest["training_data"][0]["name"].endswith("takes.npz")
    assert Manifest.read(tmp_path, "fusion").verified("float").stat().st_size > 10_000
