import resource
import shutil
import signal
import socket
import subprocess
import time

import pytest

from hoopsight import Summary
from tests.helpers import COMMAND, assert_one_line_error, marked, run, write_video


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def foreground():
    """A test run in a shell's background would pass on its ignoring of Ctrl-C."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def wait_for_output(folder):
    deadline = time.monotonic() + 60
    while not any(folder.glob(".*/**/tracks.parquet")):
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["gone.mp4"], "gone.mp4 does not exist"),
        (["notes.mp4"], "notes.mp4 cannot be read as video"),
        (["."], "holds no images"),
        (["notes.mp4", "--slow-motion", "0"], "slow_motion"),
    ],
)
def test_bad_input_gives_one_line_and_no_folder(tmp_path, arguments, cause):
    (tmp_path / "notes.mp4").write_text("Practice at six.")
    assert_one_line_error(run("analyze", *arguments, "--out", "out", cwd=tmp_path), cause)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.mp4"]


@pytest.mark.parametrize("option", ["--video", "--no-video"])
def test_running_out_of_room_leaves_nothing(game, tmp_path, option):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    done = run(
        "analyze", game / "broadcast.mp4", "--out", tmp_path / "out", option, preexec_fn=limit
    )
    assert_one_line_error(done, "Cannot write")
    assert not any(tmp_path.iterdir())


def test_results_are_replaced_only_when_asked(results, tmp_path):
    out = shutil.copytree(results, tmp_path / "out")
    video = write_video(out / "mine.mp4", [marked()] * 2)
    assert_one_line_error(run("analyze", video, "--out", out), "--overwrite")
    assert run("analyze", video, "--out", out, "--overwrite", "--no-video").returncode == 0
    assert Summary.read(out).frames == 2
    assert video.exists()
    assert not (out / "annotated.mp4").exists()


def test_a_folder_of_other_files_is_never_overwritten(game, tmp_path):
    (tmp_path / "summary.json").write_text("{}")
    done = run("analyze", game / "broadcast.mp4", "--out", tmp_path, "--overwrite")
    assert_one_line_error(done, "not empty")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_earlier_results_intact(game, results, tmp_path, stop):
    out = shutil.copytree(results, tmp_path / "out")
    before = snapshot(tmp_path)
    command = [
        *COMMAND,
        "analyze",
        game / "broadcast.mp4",
        "--out",
        out,
        "--overwrite",
        "--quality",
        "best",
    ]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, preexec_fn=foreground
    ) as process:
        wait_for_output(tmp_path)
        process.send_signal(stop)
        assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode != 0
    assert snapshot(tmp_path) == before
    assert list(tmp_path.iterdir()) == [out]


def test_an_interrupt_saves_a_live_stream(tmp_path):
    data = write_video(tmp_path / "a.ts", [marked()] * 300).read_bytes()
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(60)
        command = [
            *COMMAND,
            "analyze",
            f"tcp://127.0.0.1:{server.getsockname()[1]}",
            "--out",
            tmp_path / "out",
        ]
        with subprocess.Popen(command) as process, server.accept()[0] as camera:
            camera.sendall(data)
            wait_for_output(tmp_path)
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 0
    assert Summary.read(tmp_path / "out").frames > 0
