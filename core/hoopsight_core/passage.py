"""A passage of play: what every analysis of the game is given."""

from dataclasses import dataclass, replace

from hoopsight_core.court import Court
from hoopsight_core.types import Bools, Floats, Ints

_BY_TIME = (
    "time_s",
    "frame",
    "xyxy",
    "keypoints",
    "posed",
    "court_m",
    "balls",
    "ball_seen",
    "rims",
    "joints_m",
    "ball_m",
)


@dataclass(frozen=True, eq=False)
class Passage:
    """One camera's view of P players over T frames with no cut. What is absent is NaN.

    Times are real seconds, which a stated slow motion does not stretch. A ball or a rim keeps its
    slot for as long as it is followed. A game's one ball has slot 0, which always exists.
    """

    size: tuple[int, int]  # the picture's width and height
    court: Court | None
    time_s: Floats  # (T,)
    frame: Ints  # (T,)
    track_id: Ints  # (P,)
    team: Ints  # (P,)
    xyxy: Floats  # (T, P, 4)
    keypoints: Floats  # (T, P, J, 3) x, y and score
    posed: Bools  # (T, P) the pose was measured, not interpolated
    court_m: Floats  # (T, P, 2)
    balls: Floats  # (T, B, 4)
    ball_seen: Bools  # (T, B) the ball was seen, not interpolated
    rims: Floats  # (T, R, 4) ring and net
    joints_m: Floats | None = None  # (T, P, J, 3), where several cameras give 3D
    ball_m: Floats | None = None  # (T, 3), likewise

    def __len__(self) -> int:
        return len(self.time_s)

    def between(self, start_s: float, end_s: float) -> "Passage":
        """The frames from `start_s` to before `end_s`, with the same players."""
        rows = slice(*self.time_s.searchsorted([start_s, end_s]))
        columns = {name: getattr(self, name) for name in _BY_TIME}
        return replace(self, **{n: c[rows] for n, c in columns.items() if c is not None})
