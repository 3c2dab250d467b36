from dataclasses import replace

import numpy as np
import pytest
import torch

import hoopsight_detector
import hoopsight_pose
from hoopsight_core.images import resample
from hoopsight_core.runtime import Device, load_model
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_core.types import Detections, Kind
from hoopsight_detector.stage import frame_input
from hoopsight_pose.crops import crop_regions
from hoopsight_training.detector.cells import Cells
from hoopsight_training.detector.crops import Crop
from hoopsight_training.detector.export import DeployedDetector
from hoopsight_training.detector.loss import detection_loss
from hoopsight_training.detector.network import Architecture, EfficientDet
from hoopsight_training.export import load_weights
from hoopsight_training.loop import Schedule, fit
from hoopsight_training.pose.export import DeployedPose
from hoopsight_training.pose.network import HEIGHT, WIDTH, PoseNet
from hoopsight_training.pose.thinning import thin


def both_outputs(network, deployed, folder, task, image):
    manifest = Manifest.read(folder, task)
    load_weights(network, manifest)
    with torch.no_grad():
        expected = deployed(network).eval()(torch.from_numpy(image[None]))
    return expected, load_model(manifest, Device.CPU, False, 1)(image[None])


def test_the_shipped_detector_graph_matches_its_weights(views):
    image = resample(views[0].image, *frame_input(1280, 720))
    (_, scores), graph = both_outputs(
        EfficientDet(Architecture()),
        DeployedDetector,
        hoopsight_detector.SHIPPED_MODEL,
        "boxes",
        image,
    )
    assert np.allclose(np.sort(graph["scores"], 1)[:, -20:], np.sort(scores, 1)[:, -20:], atol=0.02)


def test_the_shipped_pose_graph_matches_its_weights(views):
    region = crop_regions(views[0].truth.xyxy[0], WIDTH, HEIGHT)
    image = resample(views[0].image, region, WIDTH, HEIGHT)
    keypoints, graph = both_outputs(
        PoseNet(), DeployedPose, hoopsight_pose.SHIPPED_MODEL, "keypoints", image
    )
    assert np.allclose(graph["keypoints"], keypoints, atol=0.2)


@pytest.mark.parametrize("switch", ["spatial_attention", "laplacian", "cross_level"])
def test_each_ablation_gives_another_working_network(switch):
    full = EfficientDet(Architecture())
    load_weights(full, Manifest.read(hoopsight_detector.SHIPPED_MODEL, "boxes"))
    ablated = EfficientDet(replace(Architecture(), **{switch: False}))
    shared = {
        k: v
        for k, v in full.state_dict().items()
        if not k.endswith("up5.weights") or switch != "cross_level"
    }
    ablated.load_state_dict(shared, strict=False)
    image = torch.rand(1, 3, 64, 96, generator=torch.Generator().manual_seed(0)) * 255
    ours, theirs = (Cells.from_maps(network.eval()(image)).raw for network in (full, ablated))
    assert ours.shape == theirs.shape
    assert not torch.allclose(ours, theirs, atol=1e-3)


@pytest.mark.parametrize("labelled", [True, False])
def test_an_unlabelled_kind_is_not_taught_as_absent(labelled):
    maps = [torch.zeros(1, 8, 64 // s, 64 // s, requires_grad=True) for s in (4, 8, 16, 32)]
    complete = np.ones((64, 64, 4), bool)
    complete[..., Kind.BALL] = labelled
    crop = Crop(None, Detections([8, 8, 30, 60], [1], [Kind.PLAYER]), complete)
    detection_loss(Cells.from_maps(maps), [crop]).backward()
    assert bool(maps[0].grad[0, 1].any()) == labelled


def test_a_resumed_run_equals_an_unbroken_one(tmp_path):
    def train(folder, stop_after=np.inf):
        torch.manual_seed(0)
        network, calls = torch.nn.Linear(3, 1), []

        def batch_loss(x):
            calls.append(None)
            if len(calls) > stop_after:
                raise KeyboardInterrupt
            return (network(x)[:, 0] - x.sum(1)).square().mean()

        folder.mkdir(exist_ok=True)
        fit(
            network,
            lambda rng: torch.tensor(rng.random((4, 3), np.float32)),
            batch_loss,
            Schedule(120, 0.1),
            folder,
        )
        return network.weight, len(calls)

    with pytest.raises(KeyboardInterrupt):
        train(tmp_path / "broken", stop_after=70)
    resumed, steps = train(tmp_path / "broken")
    assert steps == 70
    assert torch.equal(resumed, train(tmp_path / "whole")[0])


def test_thinning_hands_a_channels_work_to_its_twin():
    torch.manual_seed(0)
    network = PoseNet().eval()
    for index, layers in enumerate(network.hidden_layers()):
        network.keep(index, list(range(8)))
        for conv in layers:
            torch.nn.init.kaiming_normal_(conv.weight, nonlinearity="linear")
        network.keep(index, list(range(8)) * 2)
        layers[-1].weight.data *= torch.rand(16, 1, 1)
    crops = torch.rand(4, 3, 64, 64) * 255
    before = network(crops)
    thin(network, [crops], 0.499)
    assert {layers[0].out_channels for layers in network.hidden_layers()} == {8}
    assert (network(crops) - before).abs().mean() < 0.02 * before.std((0, 2, 3)).mean()
