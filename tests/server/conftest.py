import pytest

from tests.helpers import marked, write_video
from tests.servers import Gateway


@pytest.fixture(scope="package")
def platform(tmp_path_factory):
    """`hoopsight serve`, as a user starts it."""
    folder = tmp_path_factory.mktemp("platform")
    with Gateway("all", folder, allowed_cameras="127.0.0.1", max_streams=2) as gateway:
        yield gateway.ready()


@pytest.fixture
def rest(platform):
    with platform.rest() as session:
        yield session


@pytest.fixture
def client(platform):
    with platform.client() as session:
        yield session


@pytest.fixture(scope="package")
def job(platform, game):
    """The id of the game's finished job. Tests must not change it."""
    with platform.client() as client:
        return client.wait(client.submit(game / "broadcast.mp4").id).id


@pytest.fixture
def tiny(tmp_path):
    return write_video(tmp_path / "tiny.mp4", [marked()] * 3)
