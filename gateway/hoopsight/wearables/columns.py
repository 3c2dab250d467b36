"""What the columns of a sensor's file are, by the names that apps and loggers give them."""

import re
from typing import NamedTuple

from hoopsight.wearables.units import ACCELERATION, ROTATION, TIME, unit_named
from hoopsight_core.errors import InputError
from hoopsight_core.sheets import word

AXES = "ax", "ay", "az", "gx", "gy", "gz"
UNITS = {"time": TIME} | {axis: ACCELERATION if axis[0] == "a" else ROTATION for axis in AXES}
_SENSES = {
    "a": "a|gf|.*(?:acc|accl|accel|acceleration|accelerometer|gforce)",
    "g": "g|w|as|.*(?:gyr|gyro|gyroscope|omega|rotation|rotationrate|angularvelocity|angvel)",
}
_OTHERS = {
    "time": "t|ts|epoch?|.*time(stamp)?(fine)?|timestamp.*|.*elapsed.*|seconds|millis|micros",
    "sensor": "(sensor|device|imu)(id|name)?",
    "player": "player|athlete|wearer",
}


class Column(NamedTuple):
    place: int
    title: str
    unit: str | None


def has_samples(header: list[str]) -> bool:
    return {"time", *AXES[:3]} <= {_meaning(title)[0] for title in header}


def columns_of(header: list[str], units: list[str]) -> dict[str, Column]:
    """By `time`, `ax` to `gz`, `sensor` and `player`. Some files have a row of `units`."""
    found: dict[str, list[Column]] = {}
    for place, title in enumerate(header):
        name, unit = _meaning(title)
        if not unit and (below := "".join(units[place:][:1]).strip("()[]-")):
            unit = unit_named(below) or below
        if name:
            found.setdefault(name, []).append(Column(place, title, unit))
    columns = {}
    for name, rivals in found.items():
        if name == "time":
            rivals = [next((c for c in rivals if c.unit in TIME), rivals[0])]
        rivals = [c for c in rivals if not re.search("lin|user|free", c.title.lower())] or rivals
        if len(rivals) > 1:
            raise InputError(f"both {rivals[0].title!r} and {rivals[1].title!r} could be {name}")
        columns[name] = column = rivals[0]
        if name in AXES and column.unit and column.unit not in UNITS[name]:
            raise InputError(f"the unit of {column.title!r} is not one of {', '.join(UNITS[name])}")
    if 0 < len(lacking := [axis for axis in AXES if axis not in columns]) < 3:
        raise InputError(f"the gyroscope's column {lacking[0]} is missing")
    return columns


def _meaning(title: str) -> tuple[str | None, str | None]:
    """A column's name, and its unit: ours if it is known, and otherwise as written."""
    name, unit = title, None
    if bracketed := re.fullmatch(r"(.+?)[(\[](.*)[)\]]", title):
        name, unit = bracketed[1], unit_named(bracketed[2]) or bracketed[2]
    else:
        for gap in re.finditer(r"[\W_]+(in )?|(?<=[a-zXYZ])(?=[A-Z])", title[:80]):
            if unit := unit_named(title[gap.end() :]):
                name = title[: gap.start()]
                break
    bare = word(name).replace("_", "").replace("axis", "")
    if bare in ("x", "y", "z"):
        known = unit is None or unit in ACCELERATION or unit in ROTATION
        return ("g" if unit in ROTATION else "a") + bare if known else None, unit
    for sense, forms in _SENSES.items():
        if axis := re.fullmatch(f"(?:{forms})([xyz])(?:raw)?|([xyz])(?:{forms})", bare):
            return sense + (axis[1] or axis[2]), unit
    meaning = next((n for n, forms in _OTHERS.items() if re.fullmatch(forms, bare)), None)
    return meaning, unit or unit_named(bare.replace("elapsed", ""))
