"""How a shot was taken. What the view cannot support is None."""

from typing import Literal

from pydantic import BaseModel

Hand = Literal["left", "right"]
View = Literal["3d", "side", "oblique", "front"]
Series = list[float | None]


class Phases(BaseModel):
    """Real seconds after the shot's own `release_s`, so most are negative."""

    dip_s: float | None
    set_s: float | None
    release_s: float
    follow_through_s: float | None


class Curves(BaseModel):
    """The shooting side, timed as `Phases` are. Paths are from its shoulder, in body heights."""

    time_s: list[float]
    elbow_deg: Series
    shoulder_deg: Series
    knee_deg: Series
    wrist_forward: Series
    wrist_up: Series
    elbow_forward: Series
    elbow_up: Series


class Advice(BaseModel):
    """A sentence about the `value` of one `measure`."""

    measure: str
    value: float
    good: bool
    text: str


class Form(BaseModel):
    """Lengths without a unit are in body heights, as one camera gives no scale.

    `pace` is how many times faster than life the ball's fall shows the video to play, where that
    is clearly not 1. Durations and speeds are then None.
    """

    hand: Hand
    view: View
    height_px: float | None = None
    height_m: float | None = None
    pace: float | None = None
    on_the_move: bool = False
    phases: Phases

    knee_at_dip_deg: float | None = None
    elbow_at_set_deg: float | None = None
    elbow_at_release_deg: float | None = None
    elbow_at_finish_deg: float | None = None
    lean_deg: float | None = None
    release_angle_deg: float | None = None
    release_time_s: float | None = None
    hold_s: float | None = None
    release_height: float | None = None
    release_height_m: float | None = None
    jump_height: float | None = None
    jump_height_m: float | None = None
    drift: float | None = None

    shoulder_range_deg: float | None = None
    elbow_range_deg: float | None = None
    wrist_range_deg: float | None = None
    peak_extension_deg_s: float | None = None
    peak_wrist_speed: float | None = None
    peak_elbow_speed: float | None = None

    feedback: list[Advice] = []
    curves: Curves
