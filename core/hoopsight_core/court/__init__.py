"""The court: its markings, where a camera sees it, and how people move on it."""

from hoopsight_core.court.markings import (
    BALL_RADIUS_M,
    COURTS,
    FIBA,
    GRAVITY_M_S2,
    RIM_HEIGHT_M,
    RIM_RADIUS_M,
    Court,
    CourtKind,
    Line,
)

__all__ = [
    "BALL_RADIUS_M",
    "COURTS",
    "FIBA",
    "GRAVITY_M_S2",
    "RIM_HEIGHT_M",
    "RIM_RADIUS_M",
    "Court",
    "CourtKind",
    "Line",
]
