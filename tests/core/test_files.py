import pytest

from hoopsight_core.errors import OutputError
from hoopsight_core.files import new_folder


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


@pytest.fixture(params=["elsewhere", "inside"])
def earlier(request, tmp_path, monkeypatch):
    """A folder of earlier output, with the working directory elsewhere or inside it."""
    folder = tmp_path / "out"
    folder.mkdir()
    for name in ("result.ours", "stale.ours", "notes"):
        (folder / name).write_text("old")
    monkeypatch.chdir(folder if request.param == "inside" else tmp_path)
    return folder


def is_ours(entry):
    return entry.suffix == ".ours"


def test_replacing_keeps_the_users_own_files(earlier):
    with new_folder(earlier, is_ours) as folder:
        (folder / "result.ours").write_text("new")
    assert contents(earlier) == {"result.ours": "new", "notes": "old"}
    assert list(earlier.parent.iterdir()) == [earlier]


def test_a_failure_changes_nothing(earlier):
    before = contents(earlier)
    with pytest.raises(KeyboardInterrupt), new_folder(earlier, is_ours) as folder:
        (folder / "result.ours").write_text("new")
        raise KeyboardInterrupt
    assert contents(earlier) == before
    assert list(earlier.parent.iterdir()) == [earlier]


def test_a_folder_in_use_is_refused(earlier):
    with pytest.raises(OutputError, match="not empty"), new_folder(earlier):
        pass
