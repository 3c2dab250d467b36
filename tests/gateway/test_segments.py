import io
from math import inf

import numpy as np
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

import hoopsight
from hoopsight import Settings, Tracks, Video
from hoopsight.results.tables import Playback
from hoopsight.segments import cut
from hoopsight.segments.linking import match_at_seam
from hoopsight_core import boxes
from hoopsight_core.errors import UnavailableError
from hoopsight_core.video.recordings import Upload
from tests.helpers import marked, write_video


def numbered(count):
    return [np.roll(marked(), index, 1) for index in range(count)]


def short_gops(stream):
    stream.codec_context.gop_size = 40


def seen(frames):
    return [(frame.time_s, frame.image().tobytes()) for frame in frames]


@pytest.mark.parametrize(
    ("name", "codec"),
    [
        ("a.mp4", "libx264"),
        ("a.mkv", "libx265"),
        ("a.ts", "libx264"),
        ("a.mpg", "mpeg2video"),
        ("a.avi", "mpeg4"),
        ("b.avi", "libx264"),
        ("a.flv", "libx264"),
        ("a.webm", "libvpx"),
    ],
)
def test_segments_hold_exactly_the_frames_of_the_whole(tmp_path, name, codec):
    path = write_video(tmp_path / name, numbered(200), codec=codec, setup=short_gops)
    with Video(path) as video:
        whole, segments = seen(video), cut(video, 1, 1)
        assert len(segments) == (1 if name == "a.mpg" else 7)
        assert [frame for segment in segments for frame in seen(video.between(*segment))] == whole
        assert not video.source.warnings


def test_a_gap_makes_no_empty_segments_and_a_short_tail_joins_the_last(tmp_path):
    times = [*np.arange(0, 2, 0.1), *np.arange(5000, 5001.3, 0.1)]
    with Video(write_video(tmp_path / "a.mkv", numbered(len(times)), times, codec="ffv1")) as video:
        assert cut(video, 1, 1) == [(0, 1), (1, 5000), (5000, inf)]


def test_joined_recordings_are_one_segment(tmp_path):
    part = write_video(tmp_path / "part.ts", numbered(90)).read_bytes()
    (tmp_path / "a.ts").write_bytes(part * 2)
    with Video(tmp_path / "a.ts") as video:
        assert cut(video, 1, 1) == [(0, inf)]


@pytest.mark.parametrize("share", [0, 0.5, 0.9])
def test_an_outage_of_the_storage_does_not_pass_for_the_end_of_a_video(game, share):
    data = (game / "broadcast.mp4").read_bytes()

    class Failing(io.BytesIO):
        def read(self, size):
            if self.tell() >= share * len(data):
                raise UnavailableError
            return super().read(min(size, 4096))

    with pytest.raises(UnavailableError), Video(Upload(lambda: Failing(data), "a.mp4")) as video:
        list(video)


def walkers(places, ids):
    xyxy = [(100 * place, 0, 100 * place + 40, 100) for place in places]
    return Tracks(xyxy, [1] * len(ids), [0] * len(ids), [False] * len(ids), ids)


@given(st.permutations(range(6)), st.sets(st.integers(0, 5)))
def test_people_are_matched_across_a_seam_even_if_hidden_at_it(ids, hidden):
    def frames(names):
        shown = {-1.0: range(6), 0.0: [p for p in range(6) if p not in hidden]}
        return {s: walkers(places, [names[p] for p in places]) for s, places in shown.items()}

    assert match_at_seam(frames(range(6)), frames(ids)) == dict(zip(ids, range(6), strict=True))


def test_a_swap_in_the_overlap_is_settled_at_the_seam():
    steady = {s: walkers([0, 1], [7, 8]) for s in (-1.5, -1.2, -0.9, 0, 0.1)}
    swapped = {s: walkers([0, 1], [0, 1] if s < 0 else [1, 0]) for s in steady}
    assert match_at_seam(steady, swapped) == {1: 7, 0: 8}


def test_a_segmented_analysis_agrees_with_a_whole_one(game, results, tmp_path):
    indices, settings = [], Settings(segment_s=1)
    hoopsight.analyze(
        game / "broadcast.mp4",
        tmp_path,
        settings,
        video=False,
        on_frame=lambda r: indices.append(r.index),
    )
    assert indices == list(range(90))
    whole, parts = (pq.read_table(folder / "tracks.parquet") for folder in (results, tmp_path))
    assert parts["time_s"].unique() == whole["time_s"].unique()
    assert parts["frame"].unique() == whole["frame"].unique()
    assert pq.read_table(tmp_path / "poses.parquet", columns=["frame", "track_id"]) == parts.select(
        ["frame", "track_id"]
    )
    same, playbacks = [], (Playback(results), Playback(tmp_path))
    for time_s in whole["time_s"].unique().to_pylist():
        ours, theirs = (playback.at(0, time_s).tracks for playback in playbacks)
        same += list(theirs.track_id[boxes.iou(ours.xyxy, theirs.xyxy).argmax(1)] == ours.track_id)
    assert np.mean(same) > 0.95
