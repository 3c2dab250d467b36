"""The units of a sensor's readings: as stated, or as physics leaves no doubt."""

import re

import numpy as np

from hoopsight.wearables.recording import MIN_RATE_HZ
from hoopsight_core.arrays import length
from hoopsight_core.court import GRAVITY_M_S2
from hoopsight_core.errors import InputError
from hoopsight_core.inertial import RATE_HZ, Signal, smooth
from hoopsight_core.types import Floats

# What one of each is, in seconds, in g and in degrees a second.
TIME = {"s": 1.0, "ms": 1e-3, "us": 1e-6, "ns": 1e-9}
ACCELERATION = {"g": 1.0, "m/s2": 1 / GRAVITY_M_S2, "mg": 1e-3, "ft/s2": 0.3048 / GRAVITY_M_S2}
ROTATION = {"deg/s": 1.0, "rad/s": 180 / np.pi, "mdps": 1e-3}
# Without their punctuation. A degree sign or a raised 2 may have been lost with the encoding.
SPELLINGS = {
    "s": "s|secs?|seconds?",
    "ms": "ms|msecs?|millis|milliseconds?",
    "us": "[uμ]s|usecs?|micros|microseconds?",
    "ns": "ns|nanos|nanoseconds?",
    "g": "gs?",
    "m/s2": "m(ps|s|sec)2|mss|ms\ufffd",
    "mg": "mg|millig",
    "ft/s2": "fts2",
    "deg/s": "dps|(d|deg|degrees?|[°o\ufffd])(per)?(s|sec|second)1?",
    "rad/s": "(rad|radians?)(per|p)?(s|sec|second)1?",
    "mdps": "mdps",
}
MAX_GUESSED_RATE_HZ = 500
GUESSED_RANGE_G = 0.75, 1.35
STATED_RANGE_G = 0.5, 4.0  # an arm that never rests hides gravity
FASTEST_RAD_S, FASTEST_DEG_S = 70, 4000  # the widest range of a gyroscope


def unit_named(text: str) -> str | None:
    bare = re.sub(r"[^\w°\ufffd]|_", "", text.lower())
    return next((unit for unit, forms in SPELLINGS.items() if re.fullmatch(forms, bare)), None)


def time_unit(step: float) -> str:
    """From the usual step. Units are a thousand apart, and sensors' rates are not."""
    for unit, seconds in TIME.items():
        if 0.95 / MAX_GUESSED_RATE_HZ <= step * seconds <= 1.05 / MIN_RATE_HZ:
            return unit
    raise InputError(
        f"the unit of time is ambiguous, as samples are {step:g} apart: "
        "state it in the header, as in `time (ms)`"
    )


def acceleration_unit(signal: Signal, stated: str | None) -> str:
    """From gravity, which a stated unit must also fit. `signal` has the numbers as given."""
    gravity, (low, high) = _gravity(signal), STATED_RANGE_G if stated else GUESSED_RANGE_G
    # A reading near 1000 may be mg, cm/s2 or a converter's counts, so that is never guessed.
    for unit in [stated] if stated else ["g", "m/s2"]:
        if low <= gravity * ACCELERATION[unit] <= high:
            return unit
    found = f"gravity reads {gravity:.3g}"
    if gravity * ACCELERATION[stated or "g"] < low:
        raise InputError(
            f"{found} {stated or 'in the acceleration'}: it was removed, or the unit is wrong. "
            "Give the raw acceleration, with gravity"
        )
    if stated:
        raise InputError(f"the acceleration cannot be in {stated}, as {found}")
    raise InputError(
        f"the unit of acceleration is ambiguous, as {found}, not 1 (g) or 9.8 (m/s2): "
        "state it in the header, as in `ax (mg)`"
    )


def rotation_unit(signal: Signal) -> str:
    """From its size, or from how fast gravity turns in the sensor's axes."""
    rotation = signal.rotation_deg_s
    peak = np.nanpercentile(np.abs(rotation).max(1), 99.5)
    if FASTEST_RAD_S < peak <= FASTEST_DEG_S:
        return "deg/s"
    up = smooth(signal.acceleration_g, 0.15 * RATE_HZ)
    up /= length(up)[:, None] + 1e-9
    seen = np.gradient(up, 1 / RATE_HZ, axis=0).ravel()
    told = np.radians(np.cross(up, smooth(rotation, 0.15 * RATE_HZ))).ravel()
    seen, told = (part[np.isfinite(seen + told)] for part in (seen, told))
    chance = max(0.15, 0.4 * (3 * RATE_HZ / len(signal)) ** 0.5)
    if seen @ told > chance * length(seen) * length(told):
        ratios = np.array([length(seen) / length(told), seen @ told / (told @ told)])
        for unit in ("deg/s", "rad/s"):
            if (np.abs(np.log(ratios / ROTATION[unit])) < np.log(6)).all():  # they are 57 apart
                return unit
    raise InputError(
        f"the unit of rotation is ambiguous, as it peaks at {peak:.3g} and gravity does not "
        "settle it: state it in the header, as in `gx (deg/s)` or `gx (rad/s)`"
    )


def _gravity(signal: Signal) -> float:
    """Over a calm second the body's own acceleration averages out, and gravity is left."""
    mean: Floats = smooth(signal.acceleration_g, 0.3 * RATE_HZ)
    unrest = smooth(length(signal.acceleration_g - mean), 0.3 * RATE_HZ)
    return float(np.median(length(mean)[unrest <= np.nanpercentile(unrest, 25)]))
