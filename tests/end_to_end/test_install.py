import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hoopsight import Summary
from tests.helpers import assert_one_line_error

ROOT = Path(__file__).parents[2]
OFFLINE_MAIN = """
import os, sys
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and os._exit(9))
from hoopsight.cli import main
main()
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The scripts of a new environment that has the built wheel and no extras."""
    folder = tmp_path_factory.mktemp("install")
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT], check=True)
    subprocess.run([sys.executable, "-m", "venv", folder / "env"], check=True)
    scripts, pins = folder / "env" / "bin", ROOT / "requirements.txt"
    subprocess.run(
        [scripts / "pip", "install", "-q", "--no-compile", "-c", pins, *folder.glob("*.whl")],
        check=True,
    )
    return scripts


def test_the_wheel_analyses_offline_without_pytorch(installed, game, tmp_path):
    command = [installed / "python", "-I", "-c", OFFLINE_MAIN, "analyze", game / "broadcast.mp4"]
    subprocess.run([*command, "--out", "out"], cwd=tmp_path, check=True)
    assert Summary.read(tmp_path / "out").frames == 90
    assert not any(installed.parent.glob("lib/*/site-packages/torch"))


def test_training_without_its_extra_says_what_to_install(installed, tmp_path):
    command = [installed / "hoopsight", "train", "detector", "data", "--out", "model"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert_one_line_error(done, "`train` extra")


def test_the_python_examples_in_the_docs_run(installed, game, tmp_path):
    shutil.copy(game / "broadcast.mp4", tmp_path / "game.mp4")
    examples = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs" / "python.md").read_text(), re.DOTALL
    )
    subprocess.run(
        [installed / "python", "-I", "-c", "\n".join(examples)], cwd=tmp_path, check=True
    )
    assert (tmp_path / "results" / "report.html").exists()


def test_serving_without_its_extra_says_what_to_install(installed):
    done = subprocess.run([installed / "hoopsight", "serve"], capture_output=True, text=True)
    assert_one_line_error(done, "`server` extra")
