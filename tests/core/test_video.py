from fractions import Fraction

import av
import numpy as np
import pytest
from av.codec.context import Flags
from hypothesis import given
from hypothesis import strategies as st

from hoopsight_core.errors import InputError
from hoopsight_core.images import encode_jpeg
from hoopsight_core.video.reader import Video
from hoopsight_core.video.timing import playback_times
from hoopsight_core.video.writer import VideoWriter
from tests.helpers import marked, write_video


def read(path, **options):
    with Video(path, **options) as video:
        return list(video), video.source.warnings


def noise(count):
    return list(np.random.default_rng(0).integers(0, 255, (count, 64, 96, 3), np.uint8))


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_a_rotation_tag_is_applied(tmp_path, degrees):
    stored = np.ascontiguousarray(np.rot90(marked(), -degrees // 90))
    path = write_video(
        tmp_path / "a.mov", [stored], setup=lambda s: s.set_display_rotation(degrees)
    )
    (frame,), _ = read(path)
    assert abs(frame.image().astype(int) - marked()).mean() < 6


def test_timestamps_rule_over_the_header_rate(tmp_path):
    times = np.array([0, 0.02, 0.1, 0.11, 0.5, 0.53])
    frames, _ = read(write_video(tmp_path / "a.mkv", [marked()] * 6, times + 3, fps=60))
    assert [frame.time_s for frame in frames] == pytest.approx(times)


@pytest.mark.parametrize(
    ("stamps", "expected"),
    [
        ([0, 3, 1, 2, 6, 4, 5], [0, 1, 2, 3, 4, 5, 6]),
        ([None, None, None], [0, 1, 2]),
        ([900, 901, 902, 0, 1], [0, 1, 2, 3, 4]),
        ([0, 1, 1, 2], [0, 1, 1.5, 2]),
    ],
    ids=["decoding order", "none", "clock reset", "repeated"],
)
def test_faulty_stamps_are_repaired(stamps, expected):
    stamped = [(None if stamp is None else stamp / 25, 0) for stamp in stamps]
    assert [t * 25 for t, _ in playback_times(stamped, 1 / 25)] == pytest.approx(expected)


@given(st.lists(st.none() | st.floats(-1e5, 1e5), min_size=1))
def test_times_start_at_zero_and_rise_whatever_the_stamps(stamps):
    times, order = zip(
        *playback_times(zip(stamps, range(len(stamps)), strict=True), 0.04), strict=True
    )
    assert order == tuple(range(len(stamps)))
    assert times[0] == 0
    assert (np.diff(times) > 0).all()


@pytest.mark.parametrize(("name", "options"), [("a.mp4", {"movflags": "faststart"}), ("a.mkv", {})])
def test_a_truncated_file_keeps_what_decodes_and_says_so(tmp_path, name, options):
    path = write_video(tmp_path / name, noise(120), options=options)
    assert read(path)[1] == []
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    frames, warnings = read(path)
    assert 40 < len(frames) < 70
    assert "header promises" in warnings[-1]


@pytest.mark.parametrize(
    ("size", "pixels"), [((95, 63), "yuv444p"), ((96, 64), "yuv420p10le"), ((96, 64), "yuvj420p")]
)
def test_odd_sizes_and_other_pixel_formats(tmp_path, size, pixels):
    (frame,), _ = read(write_video(tmp_path / "a.mkv", [marked(*size)], pixels=pixels))
    assert abs(frame.image().astype(int) - marked(*size)).mean() < 6


def test_interlaced_video_has_no_combs(tmp_path):
    combed = np.zeros((64, 96, 3), np.uint8)
    combed[::2] = 255

    def interlace(stream):
        stream.codec_context.flags |= Flags.interlaced_dct

    (frame,), _ = read(write_video(tmp_path / "a.mp4", [combed], setup=interlace))
    assert frame.image().shape == combed.shape
    assert frame.image().std() < 10


def test_non_square_pixels_are_made_square(tmp_path):
    def widen(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(4, 3)

    (frame,), _ = read(write_video(tmp_path / "a.mp4", [marked()], setup=widen))
    assert frame.image().shape == (64, 128, 3)


def test_an_image_folder_plays_at_the_given_rate(tmp_path):
    for index in (1, 2, 10):
        (tmp_path / f"{index}.jpg").write_bytes(
            encode_jpeg(np.full((8, 8, 3), index * 20, np.uint8))
        )
    frames, warnings = read(tmp_path, fps=10)
    assert [(f.time_s, f.image()[0, 0, 0]) for f in frames] == [(0, 20), (0.1, 40), (0.2, 200)]
    assert not warnings
    (tmp_path / "11.jpg").write_bytes(encode_jpeg(marked()))
    with pytest.raises(InputError, match=r"11\.jpg differs in size"):
        read(tmp_path)


@pytest.mark.parametrize("name", ["10:30 drill.mp4", "50%d.mp4", "试合 é.mp4"])
def test_file_names_are_only_names(tmp_path, name, monkeypatch):
    write_video(tmp_path / "a.mp4", [marked()] * 2).rename(tmp_path / name)
    monkeypatch.chdir(tmp_path)
    assert len(read(name)[0]) == 2


@pytest.mark.parametrize(
    ("name", "content"), [("a.mp4", b""), ("a.mp4", b"hello" * 999), ("a.txt", b"Drills\n" * 999)]
)
def test_what_is_not_video_is_refused(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=name):
        Video(tmp_path / name)


def test_written_video_suits_browsers_and_keeps_its_timing(tmp_path):
    path, times = tmp_path / "a.mp4", [0, 0.02, 0.1, 0.5]
    with VideoWriter(path, 95, 63, 30) as writer:
        for time_s in times:
            writer.write(marked(95, 63), time_s)
    with av.open(path) as container:
        stream = container.streams.video[0]
        assert (stream.codec.name, stream.pix_fmt) == ("h264", "yuv420p")
    assert path.read_bytes().index(b"moov") < path.read_bytes().index(b"mdat")
    frames, _ = read(path)
    assert [frame.time_s for frame in frames] == pytest.approx(times, abs=1e-4)
    assert abs(frames[0].image()[:63, :95].astype(int) - marked(95, 63)).mean() < 6
