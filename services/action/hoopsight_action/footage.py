"""The pictures of a passage, for the networks that look at pixels."""

from collections.abc import Callable, Iterator
from contextlib import closing
from math import inf

from hoopsight_core.errors import ModelError
from hoopsight_core.types import Floats, Image
from hoopsight_core.video.reader import Video

Footage = Callable[[Floats], Iterator[Image]]  # the picture at each of some rising real seconds
LEAD_S = 1.0


def footage_of(video: Video, slow_motion: float = 1.0) -> Footage | None:
    """None for a stream, which cannot be read again."""

    def pictures(times_s: Floats) -> Iterator[Image]:
        wanted_s = times_s * slow_motion
        with closing(video.between(max(0, wanted_s[0] - LEAD_S), inf)) as frames:
            shown, following = next(frames), next(frames, None)
            for time_s in wanted_s:
                while following and following.time_s - time_s < time_s - shown.time_s:
                    shown, following = following, next(frames, None)
                yield shown.image()

    return pictures if video.source.repeatable else None


def required(footage: Footage | None, model: str) -> Footage:
    if not footage:
        raise ModelError(f"The {model} model looks at pixels, so it needs a file, not a stream")
    return footage
