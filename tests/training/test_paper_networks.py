"""YOLOv8-SP and the upper-limb network learn, export and serve. Neither ships with weights."""

import json
from dataclasses import replace

import numpy as np
import pytest
import torch

import hoopsight
from hoopsight import Settings
from hoopsight.predict import predict
from hoopsight.stages import local_detector, local_pose
from hoopsight_core.errors import ModelError
from hoopsight_core.images import read_image, resample
from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import Kind
from hoopsight_detector.bodies import Bodies
from hoopsight_training.detector import network as detector
from hoopsight_training.export import load_weights
from hoopsight_training.jobs import Run, train_detector
from hoopsight_training.loop import Schedule, to_batch
from hoopsight_training.pose import datasets as pose_sets
from hoopsight_training.pose.crops import Cropper
from hoopsight_training.pose.train import pose_loss
from hoopsight_training.recipes import simulated
from hoopsight_training.upper_limb.network import POINTS, DeployedUpperLimb, UpperLimbNet
from hoopsight_training.upper_limb.train import train_upper_limb
from hoopsight_training.yolo.export import DeployedYolo
from hoopsight_training.yolo.loss import joint_loss, single_stage_loss
from hoopsight_training.yolo.network import Architecture, YoloSp
from hoopsight_training.yolo.scoring import score_bodies
from hoopsight_training.yolo.train import read_frames, train_yolo
from tests.helpers import write_video


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data") / "gym"
    simulated.main(folder, games=1, frames=1)
    return folder


@pytest.fixture(scope="module")
def yolo(data):
    out, switches = data.parent / "yolo", {"darknet": "true", "width": "4"}
    train_yolo(
        Run("yolov8-sp", [data / "boxes.json"], None, Schedule(2, 1e-3, 2), out, None, switches)
    )
    return out


def fitted(network, loss, steps):
    """The losses while it learns one batch by heart."""
    optimiser, losses = torch.optim.Adam(network.parameters(), 4e-3, fused=True), []
    for _ in range(steps):
        optimiser.zero_grad()
        (value := loss()).backward()
        optimiser.step()
        losses.append(value.item())
    return losses


def test_yolo_learns_a_crop_with_the_teachers_joints(data):
    frames, rng = read_frames([data / "boxes.json"]), np.random.default_rng(0)
    crop = next(c for c in iter(lambda: frames.draw(rng), None) if len(c.labels.people))
    truth = crop.labels.people
    assert truth.keypoints[..., 2].any()
    torch.manual_seed(0)
    network, image = YoloSp(Architecture(darknet=True, width=4)), to_batch([crop.image])
    fitted(network, lambda: single_stage_loss(network(image), [crop]), 60)
    with torch.no_grad():
        output = DeployedYolo(network)(torch.from_numpy(crop.image[None]))
    joints, found = Bodies.merged(*(values[0].numpy() for values in output)).joints_of(truth.xyxy)
    assert found.all()
    assert np.median(np.linalg.norm((joints - truth.keypoints)[:, :17, :2], axis=2)) < 5


@pytest.mark.parametrize("switch", ["multicat", "mc2f"])
def test_each_switch_gives_another_working_network(switch):
    shapes = (
        Architecture(darknet=True, width=2),
        Architecture(darknet=True, width=2, **{switch: False}),
    )
    full, ablated = map(YoloSp, shapes)
    sizes = [[p.shape for p in network.parameters()] for network in (full, ablated)]
    assert sizes[0] != sizes[1]
    assert ablated(torch.zeros(1, 3, 64, 96)).xyxy.shape == (1, 126, 4)


def test_the_joint_loss_is_nil_when_right_and_ignores_the_unlabelled():
    truth = torch.tensor([[[30.0, 40, pose_sets.VISIBLE]] * 16 + [[0, 0, pose_sets.UNLABELLED]]])
    xy, sure, area = (
        torch.tensor([[[30.0, 40]] * 17]),
        torch.full((1, 17), 20.0),
        torch.tensor([4e3]),
    )
    assert joint_loss(xy, sure, truth, area) < 0.02
    assert joint_loss(xy + 5, sure, truth, area) > 1
    assert joint_loss(xy, -sure, truth, area) > 1


def test_the_yolo_graph_matches_its_weights(yolo, views):
    model = local_detector(Settings(detector_model=yolo, threads=1)).model
    network = YoloSp(Architecture(**model.manifest.architecture)).eval()
    load_weights(network, model.manifest)
    image = resample(views[0].image, np.array([400, 200, 720, 520]), 160, 160)[None]
    with torch.no_grad():
        expected = DeployedYolo(network)(torch.from_numpy(image))
    assert np.allclose(
        np.sort(model(image)["scores"], 1)[:, -5:], np.sort(expected[1], 1)[:, -5:], rtol=0.01
    )
    assert model(image)["keypoints"].shape == expected[2].shape


def test_a_single_stage_serves_analyze_and_predict(yolo, data, tmp_path):
    settings = Settings(detector_model=yolo, single_stage=True, threads=1)
    video = write_video(tmp_path / "a.mp4", [read_image(next(data.glob("*.jpg")))] * 3)
    assert len(list(hoopsight.frames(video, settings))) == 3
    people = json.loads((data / "poses.json").read_text())["annotations"]
    assert len(predict(data / "poses.json", data, "keypoints", settings)) == len(people)
    with pytest.raises(ModelError, match="finds no joints"):
        predict(data / "poses.json", data, "keypoints", Settings(single_stage=True))
    with pytest.raises(ModelError, match="cannot start from"):
        train_detector(Run("detector", [data / "boxes.json"], str(yolo), Schedule(1, 0), tmp_path))


def test_bodies_are_scored_with_the_missed_as_wrong(data):
    people = pose_sets.read_dataset(data / "poses.json")
    xyxy, keypoints = (
        np.array([getattr(p, name) for p in people]) for name in ("xyxy", "keypoints")
    )
    truth = Bodies(xyxy, np.ones(len(xyxy)), np.full(len(xyxy), Kind.REFEREE), keypoints)
    perfect = score_bodies(lambda _: truth, data / "poses.json", "all", 1)
    assert (perfect["keypoint_ap"], perfect["limb_pcp"]) == (1, 100)
    one = score_bodies(lambda _: truth[:1], data / "poses.json", "all", 1)
    assert one["limb_pcp"] == pytest.approx(100 / len(people), abs=0.01)
    moved = replace(truth, keypoints=keypoints + np.array([60, 0, 0]))
    assert score_bodies(lambda _: moved, data / "poses.json", "all", 1)["keypoint_ap50"] < 0.2


def test_the_upper_limb_network_learns_and_serves_as_the_pose_model(data, tmp_path):
    train_upper_limb(Run("upper-limb", [data / "poses.json"], None, Schedule(1, 1e-3, 2), tmp_path))
    pose = local_pose(Settings(pose_model=tmp_path, threads=1))
    network = UpperLimbNet(detector.Architecture()).eval()
    load_weights(network, pose.model.manifest)
    crop = Cropper(pose_sets.read_dataset(data / "poses.json")).draw(np.random.default_rng(0))
    with torch.no_grad():
        expected = DeployedUpperLimb(network)(torch.from_numpy(crop.image[None]))
    (found,) = pose.locate(crop.image[None])
    assert np.allclose(found[:, 2], expected[0, :, 2], atol=1e-3)
    assert np.flatnonzero(found[:, 2]).tolist() == sorted(POINTS)
    assert JOINT["left_knee"] not in POINTS

    network.train().stages.requires_grad_(False)
    image, truth = to_batch([crop.image]), torch.tensor(crop.keypoints[None, POINTS]).float()
    losses = fitted(network, lambda: pose_loss(*network(image), truth, torch.ones(8)), 15)
    assert losses[-1] < losses[0] - 2
