from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoopsight.server.live.addresses import allowed_camera
from hoopsight_core.errors import ForbiddenError, InputError

ALLOWED = "192.0.2.0/28, Court.example:8554; *.gym.example 2001:db8::/64 198.51.*"


@pytest.mark.parametrize(
    ("address", "whole"),
    [
        ("rtsp://192.0.2.7/a?b=c", "rtsp://192.0.2.7:554/a?b=c"),
        (" RTSP://me:p@ss@COURT.example:8554/a b", "rtsp://me:p%40ss@court.example:8554/a%20b"),
        ("rtsps://east.gym.example", "rtsps://east.gym.example:322"),
        ("rtsp://[2001:db8::5]/a", "rtsp://[2001:db8::5]:554/a"),
    ],
)
def test_a_listed_camera_is_allowed(address, whole):
    assert allowed_camera(address, ALLOWED).whole == whole


@pytest.mark.parametrize(
    ("address", "error"),
    [
        ("rtsp://192.0.2.16/a", ForbiddenError),
        ("rtsp://court.example/a", ForbiddenError),
        ("rtsp://192.0.2.7@other.example/a", ForbiddenError),
        ("rtsp://east.gym.example.other.example", ForbiddenError),
        ("rtsp://198.51.other.example", ForbiddenError),
        ("http://192.0.2.7:554/a", InputError),
        ("/videos/a.mp4", InputError),
        ("rtsp://me:pass#word@192.0.2.7/a", InputError),
    ],
)
def test_any_other_is_refused_without_being_repeated(address, error):
    with pytest.raises(error) as refusal:
        allowed_camera(address, ALLOWED)
    assert "example" not in str(refusal.value)


@given(st.text("a1:@/?#[]\\% \n", max_size=8), st.text("a1:@/?#[]\\% \n", max_size=8))
def test_what_is_called_is_the_host_that_was_checked(before, after):
    with suppress(InputError, ForbiddenError):
        whole = allowed_camera(f"rtsp://{before}192.0.2.7{after}", "192.0.2.7").whole
        assert urlsplit(whole).hostname == "192.0.2.7"
        assert urlsplit(whole).netloc.count("@") <= 1
        assert not set(whole) & set("\\ \n#")
