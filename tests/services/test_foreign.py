"""Users' ONNX files. The graphs here have those projects' tensors, and find coloured marks."""

from contextlib import contextmanager
from functools import cache

import numpy as np
import onnx
import pytest
import torch

from hoopsight import Kind, Settings
from hoopsight.stages import local_detector, local_model, local_pose
from hoopsight_core.errors import ModelError
from hoopsight_core.rpc.channel import Peer
from hoopsight_core.rpc.server import Listener, grpc_server
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_core.skeleton import JOINT
from hoopsight_core.v1.stages_pb2 import Inference
from hoopsight_detector.remote import RemoteDetector
from hoopsight_detector.servicer import DetectorServicer
from hoopsight_pose.remote import RemotePoseEstimator
from hoopsight_pose.servicer import PoseServicer

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore:Converting a tensor")
MARK = np.array([412.0, 236.0])
BOX = np.array([[340.0, 100, 460, 400]])


def marked():
    image = np.zeros((540, 960, 3), np.uint8)
    image[232:240, 408:416, 0] = 255
    image[300:330, 380:410, 2] = 255  # found instead if the colours are swapped
    return image


def save(path, function, shape, dtype=torch.float32, **notes):
    class Graph(torch.nn.Module):
        def forward(self, images):
            return function(images.float())

    torch.onnx.export(Graph(), (torch.zeros(shape, dtype=dtype),), path, dynamo=False)
    graph = onnx.load(path)
    onnx.helper.set_model_props(graph, {name: str(value) for name, value in notes.items()})
    onnx.save(graph, path)
    return path


def rtmpose(path, joints=17):
    def simcc(images):
        red = (images[:, :1] * 58.395 + 123.675) / 255
        along = (torch.nn.functional.avg_pool2d(red, 5, 1, 2).amax(axis) for axis in (2, 3))
        return tuple(0.8 * bins.repeat_interleave(2, 2).repeat(1, joints, 1) for bins in along)

    return save(path, simcc, (1, 3, 256, 192))


def yolo(path, classes=1, joints=17, by_cell=True, half=(8, 8), **notes):
    """Each cell reports a box around its red pixels, as the last class."""

    def detect(images):
        y, x = torch.meshgrid(*[torch.arange(320) + 0.5] * 2, indexing="ij")
        red = (images[:, :1] - images[:, 1:2]).relu()
        maps = torch.cat([red, red * x, red * y], 1)
        pooled = [torch.nn.functional.avg_pool2d(maps, 3 * s, s, s) * s * s for s in (8, 16, 32)]
        mass, *moments = torch.cat([level.flatten(2) for level in pooled], 2).unbind(1)
        x, y = (moment / (mass + 1e-6) for moment in moments)
        score, one = 0.9 * mass / (mass.amax() + 1e-6), torch.ones_like(mass)
        points = [x, y, 0.7 * one] * joints
        if by_cell:
            box = [x, y, 2 * half[0] * one, 2 * half[1] * one]
            return torch.stack([*box, *[0 * one] * (classes - 1), score, *points], 1)
        box = [x - half[0], y - half[1], x + half[0], y + half[1]]
        rows = torch.stack([*box, score, (classes - 1) * one, *points], 2)
        best = score.topk(300).indices[..., None]
        parts = rows[..., :4], rows[..., 4:]
        return torch.cat([part.gather(1, best.expand(-1, -1, part.shape[2])) for part in parts], 2)

    return save(path, detect, (1, 3, 320, 320), **notes)


@pytest.mark.parametrize(
    ("joints", "known", "lacking"),
    [(17, "right_ankle", "left_toe"), (26, "head", "left_index"), (133, "right_pinky", "neck")],
)
def test_rtmpose_files(tmp_path, joints, known, lacking):
    pose = local_pose(Settings(pose_model=rtmpose(tmp_path / "RTM.ONNX", joints)))
    (found,) = pose.estimate(marked(), BOX)
    assert np.allclose(found[:, :2], MARK, atol=1.5)
    assert found[JOINT[known], 2] == pytest.approx(0.8, abs=0.1)
    assert found[JOINT[lacking], 2] == 0


@pytest.mark.parametrize("by_cell", [True, False])
def test_yolo_pose_files_pose_each_crop(tmp_path, by_cell):
    pose = local_pose(
        Settings(pose_model=yolo(tmp_path / "y.onnx", by_cell=by_cell, half=(50, 120)))
    )
    around_mark = np.tile(MARK + 5, 2) + np.array([-40, -90, 40, 90])
    found = pose.estimate(marked(), np.array([[10, 10, 90, 190], around_mark, around_mark]))
    assert not found[0, :, 2].any()
    assert np.allclose(found[1:, :, :2], MARK, atol=1)
    assert np.allclose(found[1:, :17, 2], 0.7, atol=0.01)
    assert not found[:, 17:, 2].any()


@pytest.mark.parametrize("by_cell", [True, False])
def test_yolo_classes_are_matched_by_name(tmp_path, by_cell):
    names = {0: "Player", 1: "scoreboard", 2: "Basketball"}
    path = yolo(tmp_path / "y.onnx", 3, 0, by_cell, names=names, task="detect")
    detector = local_detector(Settings(detector_model=path))
    found = detector.detect(marked())
    assert found.kind.tolist() == [Kind.BALL]
    assert np.allclose(found.xyxy, np.tile(MARK, 2) + np.array([-24, -24, 24, 24]), atol=2)
    windows = detector.detect_windows(marked(), np.array([[0, 0, 200, 200], [300, 150, 500, 350]]))
    assert list(map(len, windows)) == [0, 1]
    with pytest.raises(ModelError, match="finds no joints"):
        detector.detect_bodies(marked())


@contextmanager
def served(servicer, **models):
    @cache
    def load(name, quantised, live):
        return local_model(name, Settings(quality="fast" if quantised else "best", **models))

    with grpc_server([servicer(load)], Listener("127.0.0.1", 0), lambda _: "") as port:
        yield Peer(f"127.0.0.1:{port}", "key", None), Inference()


def test_the_services_give_what_the_local_stages_do(tmp_path):
    path = yolo(tmp_path / "y.onnx")
    local = local_detector(Settings(detector_model=path)).detect_bodies(marked())
    assert np.allclose(local.keypoints[0, :, :2], MARK, atol=2)
    with served(DetectorServicer, detector_model=path) as peer:
        remote = RemoteDetector(*peer)
        assert np.array_equal(remote.detect_bodies(marked()).keypoints, local.keypoints)
        assert np.allclose(remote.detect(marked()).xyxy, local.xyxy)

    path, xyxy, careful = rtmpose(tmp_path / "r.onnx"), BOX.repeat(2, 0), np.array([True, False])
    local = local_pose(Settings(pose_model=path)).estimate(marked(), xyxy, careful)
    with served(PoseServicer, pose_model=path) as peer:
        assert np.array_equal(RemotePoseEstimator(*peer).estimate(marked(), xyxy, careful), local)


def test_care_is_the_best_quality_here_and_in_the_service(views):
    image, xyxy = views[0].image, views[0].truth.people.xyxy[:2]
    best = local_pose(Settings(quality="best")).estimate(image, xyxy, True)
    assert np.array_equal(local_pose(Settings()).estimate(image, xyxy, True), best)
    with served(PoseServicer) as peer:
        assert np.array_equal(RemotePoseEstimator(*peer).estimate(image, xyxy, True), best)


@pytest.mark.parametrize(
    ("make", "task", "cause"),
    [
        (lambda path: None, "boxes", "does not exist"),
        (lambda path: path.write_text("<html>"), "boxes", "cannot be read as ONNX"),
        (
            lambda path: save(path, lambda x: x.mean((2, 3)), (1, 3, 32, 32)),
            "boxes",
            r"shapes \[3\]",
        ),
        (lambda path: save(path, torch.relu, (1, 32, 32, 3)), "boxes", "not .1,3,height,width"),
        (lambda path: save(path, torch.relu, (4, 3, 32, 32)), "boxes", "batch of 1"),
        (lambda path: save(path, torch.relu, (1, 8, 8, 3), torch.uint8), "boxes", "its folder"),
        (rtmpose, "boxes", "no YOLO detection or pose model"),
        (lambda path: rtmpose(path, 21), "keypoints", "21 joints"),
        (lambda path: yolo(path, 2, 0), "boxes", "does not name its classes"),
        (lambda path: yolo(path, 1, 0, names={0: "cat"}), "boxes", "none of its classes"),
        (lambda path: yolo(path, 1, 0, names={0: "ball"}), "keypoints", "no joints"),
        (lambda path: yolo(path, task="obb"), "boxes", "obb"),
    ],
)
def test_other_files_are_refused_with_the_cause(tmp_path, make, task, cause):
    make(tmp_path / "model.onnx")
    with pytest.raises(ModelError, match=cause):
        Manifest.read(tmp_path / "model.onnx", task)
