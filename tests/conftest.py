import os

import pytest
from hypothesis import settings

import hoopsight
import hoopsight.server  # sets up gRPC before it loads
from hoopsight_training.simulator import CAMERAS, Game, Renderer, film

pytest.register_assert_rewrite("tests.helpers", "tests.servers")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_sessionfinish(session):
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and os.getenv("CI"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def game(tmp_path_factory):
    """A folder with three seconds of a simulated game, and its truth."""
    folder = tmp_path_factory.mktemp("game")
    film(Game(seed=1, duration_s=3), {"broadcast": CAMERAS["broadcast"]}, 30, folder)
    return folder


@pytest.fixture(scope="session")
def views():
    renderer = Renderer(Game(seed=2, duration_s=8), CAMERAS["broadcast"])
    return [renderer.view(time_s) for time_s in (0.3, 1.4, 3.9, 6.5)]


@pytest.fixture(scope="session")
def results(game, tmp_path_factory):
    """That game's result folder. Tests must not change it."""
    out = tmp_path_factory.mktemp("analysed") / "results"
    hoopsight.analyze(game / "broadcast.mp4", out)
    return out
