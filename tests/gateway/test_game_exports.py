import json
import shutil

import numpy as np
import pyarrow.csv
import pytest
from kloppy import sportscode

import hoopsight
from hoopsight.results.events import FINDINGS
from hoopsight.results.highlights import choose_clips, highlights
from tests.helpers import run, write_video
from tests.plays import write_game

NAME = "Zoë <b>&\x07"


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """The video's brightness tells its frame."""
    folder = tmp_path_factory.mktemp("played")
    summary, events = write_game(folder, NAME)
    images = [np.full((64, 96, 3), 20 + frame, np.uint8) for frame in range(summary.frames)]
    write_video(folder / "annotated.mp4", images, fps=10)
    return folder, summary, events


@pytest.fixture
def older(played, tmp_path):
    ignore = shutil.ignore_patterns(*(f"{name}.parquet" for name in FINDINGS))
    return shutil.copytree(played[0], tmp_path / "older", ignore=ignore)


def test_kloppy_reads_the_sportscode_file(played, tmp_path):
    folder, summary, events = played
    codes = sportscode.load(hoopsight.export(folder, "sportscode", tmp_path / "a.xml")).codes
    assert len(codes) == len(events) + 1
    miss, first = next(code for code in codes if code.code == "Shot"), summary.shots[0]
    assert miss.timestamp.total_seconds() == pytest.approx(first.release_s - 3, abs=0.001)
    assert miss.end_timestamp.total_seconds() == pytest.approx(first.rim_s + 1.5, abs=0.001)
    labels = {"Player": "#21 Zoë <b>& ", "Team": "Lighter shirts", "Outcome": "missed"}
    assert miss.labels.items() >= labels.items()
    assert {"Action: dribble", "Attack", "Pass", "Rebound"} < {code.code for code in codes}


def test_csv_and_coco_have_the_findings(played, tmp_path):
    folder, _, events = played
    sheets = hoopsight.export(folder, "csv", tmp_path / "csv")
    coco = json.loads(hoopsight.export(folder, "coco", tmp_path / "a.json").read_text())
    for name in FINDINGS:
        assert len(pyarrow.csv.read_csv(sheets / f"{name}.csv")) == len(coco[name]) > 0
    assert [row["kind"] for row in coco["events"]] == [event.kind for event in events]
    assert (coco["angles"][0]["raw_deg"], coco["angles"][0]["angle_deg"]) == (None, 151.5)


def test_an_older_folder_exports_what_it_has(older, tmp_path):
    assert len(list(hoopsight.export(older, "csv").iterdir())) == 3
    assert sportscode.load(hoopsight.export(older, "sportscode")).codes == []
    with pytest.raises(hoopsight.HoopsightError, match="analyse the video again"):
        highlights(older, tmp_path / "reel.mp4")


def test_a_reel_joins_the_frames_around_each_shot(played, tmp_path):
    folder, summary, _ = played
    done = run("highlights", folder, "--out", tmp_path / "reel.mp4", "--event", "Shot")
    assert done.returncode == 0, done.stderr
    times = np.arange(summary.frames) / 10
    wanted = [(times >= s.release_s - 3) & (times < s.rim_s + 1.5) for s in summary.shots]
    frames = np.flatnonzero(np.any(wanted, 0))
    assert np.diff(frames).max() > 1
    with hoopsight.Video(tmp_path / "reel.mp4") as reel:
        shown, when = zip(*((f.image().mean() - 20, f.time_s) for f in reel), strict=True)
    assert shown == pytest.approx(frames, abs=3)
    assert np.diff(when) == pytest.approx(0.1, abs=0.001)


@pytest.mark.parametrize("player", ["p1", NAME.upper(), f" #21  {NAME}"])
def test_a_players_reel_has_only_their_events(played, tmp_path, player):
    folder, summary, _ = played
    miss = summary.shots[0]
    clips = highlights(folder, tmp_path / "reel.mp4", players=[player])
    assert clips == [(miss.release_s - 3, miss.rim_s + 1.5)]


def test_a_number_is_not_ambiguous_for_a_track_without_a_team(played):
    summary, events = played[1].model_copy(deep=True), played[2]
    summary.players[6].team = None
    by_number, by_label = (choose_clips("", events, summary, w, ()) for w in (["21"], ["P1", "P6"]))
    assert by_number == by_label


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"players": ["21"]}, r"choose P1 \(Lighter shirts\) or P6 \(Blues & Co\)"),
        ({"players": ["99"]}, "No player"),
        ({"events": ["dunk"]}, "choose from"),
        ({"events": ["free throw"]}, "no such event"),
    ],
)
def test_a_reel_that_cannot_be_cut_says_why(played, tmp_path, choice, cause):
    with pytest.raises(hoopsight.HoopsightError, match=cause):
        highlights(played[0], tmp_path / "reel.mp4", **choice)
    assert not any(tmp_path.iterdir())


def test_a_reel_needs_the_right_video_and_never_replaces_it(played, tmp_path):
    folder, other = (
        played[0],
        write_video(tmp_path / "b.mp4", [np.zeros((64, 96, 3), np.uint8)] * 5),
    )
    with pytest.raises(hoopsight.HoopsightError, match="not the video that was analysed"):
        highlights(folder, tmp_path / "reel.mp4", other)
    with pytest.raises(hoopsight.HoopsightError, match="--overwrite"):
        highlights(folder, other)
    with pytest.raises(hoopsight.HoopsightError, match="cut from"):
        highlights(folder, folder / "annotated.mp4", overwrite=True)
