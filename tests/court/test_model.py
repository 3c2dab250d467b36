import numpy as np
import pytest
import torch

from hoopsight_core.court import COURTS, FIBA, CourtKind, Line
from hoopsight_core.court.alignment import Anchors, LinePoints
from hoopsight_core.court.view import CourtView
from hoopsight_core.runtime import Device, load_model
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_detector.court import SHIPPED_MODEL, LocalCourtFinder
from hoopsight_detector.court.fitting import fit_courts
from hoopsight_training.court.export import DeployedCourt
from hoopsight_training.court.network import HEIGHT, WIDTH, CourtNet
from hoopsight_training.court.outlines import ARC, FLOOR, PAINT, view_of
from hoopsight_training.court.samples import FLOOR_CELLS, LINE_CELLS, Sampler, labelled
from hoopsight_training.court.scenes import Props
from hoopsight_training.court.scoring import summarise
from hoopsight_training.court.train import train
from hoopsight_training.export import load_weights
from hoopsight_training.loop import Schedule
from hoopsight_training.simulator import CAMERAS

TRUTH = CourtView(FIBA, CAMERAS["broadcast"].floor_homography)
SPOTS = np.array([(6.0, 0), (12, 5), (12, -5), (9, 2)])
PROPS = Props([np.full((40, 90, 3), 60, np.uint8)], [np.full((20, 8, 4), 200, np.uint8)])


@pytest.fixture(scope="module")
def finder():
    return LocalCourtFinder(load_model(Manifest.read(SHIPPED_MODEL, "court"), Device.CPU, False, 1))


def taught(court):
    """What a perfect network would say."""
    view = CourtView(court, TRUTH.homography).moved(np.diag([0.44, 0.44, 1]))
    sample = labelled(np.empty(0), view)
    points = LinePoints(LINE_CELLS + sample.step, sample.line, np.ones(len(LINE_CELLS)))
    anchors = Anchors(FLOOR_CELLS, sample.place + 0.4, np.ones(len(FLOOR_CELLS)))
    return view, points[points.line < len(Line)], anchors[np.isfinite(sample.place[:, 0])]


def test_the_shipped_model_finds_the_simulator_s_court(finder, views):
    view = finder.find(views[0].image).best
    assert view.court == FIBA
    assert abs(view.to_court(TRUTH.to_pixels(SPOTS)) - SPOTS).max() < 0.2


def test_pictures_without_a_court_give_none(finder, views):
    noise = np.random.default_rng(0).integers(0, 255, (360, 640, 3), np.uint8)
    for image in (noise, 0 * noise, noise[:2, :2], views[0].image[:200]):
        assert finder.find(image) is None


@pytest.mark.parametrize("kind", ["fiba", "nba", "ncaa", "high-school"])
def test_the_lines_tell_the_kind_of_court(kind):
    view, points, anchors = taught(COURTS[CourtKind(kind)])
    found = fit_courts(points, anchors, list(COURTS.values()), np.array([WIDTH, HEIGHT])).best
    assert found.court.kind == kind
    assert abs(found.to_court(view.to_pixels(SPOTS)) - SPOTS).max() < 0.03


def test_too_few_lines_give_no_fit():
    _, points, anchors = taught(FIBA)
    outer = points[points.line <= Line.BASELINE]
    assert fit_courts(outer, anchors, [FIBA], np.array([WIDTH, HEIGHT])) is None


def test_outlines_give_their_view():
    arc = next(points for line, points in FIBA.named_lines() if line == Line.THREE_POINT)
    box = np.array([(0, -1), (1, -1), (1, 1), (0, 1)])
    shapes = {PAINT: box * (5.8, 2.45) + (8.2, 0), FLOOR: box * (28, 7.5) - (14, 0), ARC: arc}
    outlines = [(part, TRUTH.to_pixels(metres)) for part, metres in shapes.items()]
    view = view_of(outlines, np.array([1280, 720]), None)
    assert abs(view.to_court(TRUTH.to_pixels(SPOTS)) - SPOTS).max() < 0.03


def test_the_graph_is_the_weights_and_they_train_on(finder, tmp_path):
    network, sampler = CourtNet().eval(), Sampler(PROPS, [])
    load_weights(network, finder.model.manifest)
    images = sampler.draw(np.random.default_rng(0)).image[None]
    with torch.no_grad():
        _, floor = DeployedCourt(network)(torch.from_numpy(images))
    assert finder.model(images)["floor"][..., 0] == pytest.approx(floor[..., 0].numpy(), abs=0.02)
    before = network.lines.weight.clone()
    train(network, sampler, Schedule(1, 1e-3, batch_size=2), tmp_path)
    assert 0 < (network.lines.weight - before).abs().max() < 0.01


def test_unplaced_frames_count_against_coverage_only():
    figures = summarise(np.array([0.1, 0.2, np.inf, np.nan]))
    assert list(figures.values()) == pytest.approx([4, 0.75, 0.2, 1 / 3])
