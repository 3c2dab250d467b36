"""One player's shots together: how alike they are, and what tells the makes from the misses."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np

from hoopsight.analytics.body.feedback import advise
from hoopsight.results.events import Outcome
from hoopsight.results.form import Advice, Form, Series
from hoopsight_core.types import Floats

LEAST_SHOTS = 3  # for a spread, and of makes and of misses for a contrast
# Shared by all the measures tried. Any stricter, and ten shots could never tell anything.
CHANCE, SHUFFLES = 0.1, 5000
MOST_STRETCH = 1.7  # dips further apart than this belong to different kinds of shot


class Measure(NamedTuple):
    """Shots that differ by less than `slack` are alike, as far as one camera can tell."""

    name: str
    label: str
    unit: str
    slack: float

    def show(self, value: float, height_m: float | None = None) -> str:
        if self.unit == "height":
            return f"{value * height_m * 100:.0f} cm" if height_m else f"{value:.0%} of height"
        if self.unit == "height/s":
            return f"{value * height_m:.1f} m/s" if height_m else f"{value:.1f} heights/s"
        return f"{value:.2f} s" if self.unit == "s" else f"{round(value)}{self.unit}"


KEY_MEASURES = (
    Measure("knee_at_dip_deg", "Knee at the dip", "°", 7),
    Measure("elbow_at_set_deg", "Elbow at the set point", "°", 9),
    Measure("elbow_at_finish_deg", "Elbow at the finish", "°", 7),
    Measure("release_time_s", "Time from dip to release", "s", 0.06),
    Measure("release_angle_deg", "Release angle", "°", 3),
    Measure("release_height", "Wrist's height at the release", "height", 0.04),
    Measure("jump_height", "Jump", "height", 0.025),
)
MEASURES = (
    *KEY_MEASURES,
    Measure("elbow_at_release_deg", "Elbow at the release", "°", 8),
    Measure("hold_s", "Follow-through held", "s", 0.2),
    Measure("lean_deg", "Forward lean at the release", "°", 4),
    Measure("drift", "Forward drift to the landing", "height", 0.07),
    Measure("shoulder_range_deg", "Shoulder's range of motion", "°", 15),
    Measure("elbow_range_deg", "Elbow's range of motion", "°", 12),
    Measure("wrist_range_deg", "Wrist's range of motion", "°", 15),
    Measure("peak_extension_deg_s", "Elbow's fastest extension", "°/s", 120),
    Measure("peak_wrist_speed", "Wrist's top speed", "height/s", 0.3),
    Measure("peak_elbow_speed", "Elbow's top speed", "height/s", 0.3),
)


class Spread(NamedTuple):
    """`deviation` needs three shots; `made` and `missed` are means."""

    measure: Measure
    shots: int
    median: float
    deviation: float | None
    made: float | None
    missed: float | None
    telling: bool  # makes and misses differ by more than chance and the measurement explain


@dataclass(frozen=True)
class Practice:
    forms: Sequence[Form]
    outcomes: Sequence[Outcome]

    @cached_property
    def alike(self) -> list[int]:
        """The shots that can be compared: standing ones from the commonest view, with its hand."""
        kinds = [(form.on_the_move, form.view, form.hand) for form in self.forms]
        usual = max(kinds, key=lambda kind: (not kind[0], kinds.count(kind)))
        return [shot for shot, kind in enumerate(kinds) if kind == usual]

    @cached_property
    def feedback(self) -> list[Advice]:
        return advise([self.forms[shot] for shot in self.alike])

    @cached_property
    def spreads(self) -> list[Spread]:
        outcomes = np.array(self.outcomes)[self.alike]
        found, tried = [], sum(np.isfinite(self._values(m)).any() for m in KEY_MEASURES)
        for measure in MEASURES:
            values = self._values(measure)
            seen = np.isfinite(values)
            if not seen.any():
                continue
            made, missed = (values[seen & (outcomes == kind)] for kind in ("made", "missed"))
            telling = bool(
                measure in KEY_MEASURES
                and min(len(made), len(missed)) >= LEAST_SHOTS
                and abs(made.mean() - missed.mean()) >= measure.slack
                and _chance(made, missed) <= CHANCE / tried
            )
            deviation = float(values[seen].std(ddof=1)) if seen.sum() >= LEAST_SHOTS else None
            on_makes, on_misses = (float(g.mean()) if len(g) else None for g in (made, missed))
            shots, median = int(seen.sum()), float(np.median(values[seen]))
            found.append(Spread(measure, shots, median, deviation, on_makes, on_misses, telling))
        return found

    @cached_property
    def best(self) -> int:
        """A make if there is one, with the fewest faults, and then the most typical."""
        strays = [
            np.nan_to_num(abs(self._values(s.measure) - s.median) / s.measure.slack, nan=2)
            for s in self.spreads
            if s.measure in KEY_MEASURES
        ]
        odd = dict(zip(self.alike, sum(strays, np.zeros(len(self.alike))), strict=True))

        def rank(shot: int) -> tuple[int, int, float]:
            faults = sum(not advice.good for advice in self.forms[shot].feedback)
            return ("made", "unknown", "missed").index(self.outcomes[shot]), faults, odd[shot]

        return min(self.alike, key=rank)

    def _values(self, measure: Measure) -> Floats:
        return np.array([getattr(self.forms[shot], measure.name) for shot in self.alike], float)


def _chance(made: Floats, missed: Floats) -> float:
    """How often shots dealt at random into two such groups differ as much."""
    values, count = np.r_[made, missed], len(made)
    if comb(len(values), count) <= SHUFFLES:
        deals = np.array(list(combinations(values, count)))
    else:
        deals = np.random.default_rng(0).permuted(np.tile(values, (SHUFFLES, 1)), axis=1)[:, :count]
    return float(
        (abs(deals.mean(1) - values.mean()) >= abs(made.mean() - values.mean()) - 1e-9).mean()
    )


def timeline(form: Form, onto: Form | None = None) -> Floats:
    """A form's curves' times, in seconds of life from its release.

    `onto` another form, the time before the release is stretched until the two dips coincide.
    """
    time_s = (np.array(form.curves.time_s) - form.phases.release_s) * (form.pace or 1)
    own_s, other_s = dip_time(form), onto and dip_time(onto)
    stretch = np.clip(other_s / own_s, 1 / MOST_STRETCH, MOST_STRETCH) if own_s and other_s else 1
    return np.where(time_s < 0, time_s * stretch, time_s)


def dip_time(form: Form) -> float | None:
    phases = form.phases
    return None if phases.dip_s is None else (phases.dip_s - phases.release_s) * (form.pace or 1)


class Comparison(NamedTuple):
    """`apart_deg` is each joint's mean difference along the aligned curves.

    `differences` are the shot's and the reference's values that are clearly unlike, largest first.
    """

    apart_deg: dict[str, float]
    differences: list[tuple[Measure, float, float]]


def compare(form: Form, reference: Form) -> Comparison | None:
    """None for views that show angles differently."""
    if form.view != reference.view and {form.view, reference.view} != {"side", "3d"}:
        return None
    grid = np.linspace(dip_time(reference) or -0.4, 0.2, 30)
    apart = {}
    for joint in ("elbow", "shoulder", "knee"):
        own, other = (
            _sampled(grid, timeline(one, reference), getattr(one.curves, f"{joint}_deg"))
            for one in (form, reference)
        )
        if np.isfinite(own - other).mean() >= 0.5:
            apart[joint] = float(np.nanmean(abs(own - other)))
    pairs = [(m, getattr(form, m.name), getattr(reference, m.name)) for m in KEY_MEASURES]
    unlike = [(m, a, b) for m, a, b in pairs if None not in (a, b) and abs(a - b) >= 1.5 * m.slack]
    return Comparison(apart, sorted(unlike, key=lambda d: -abs(d[1] - d[2]) / d[0].slack))


def _sampled(grid: Floats, time_s: Floats, values: Series) -> Floats:
    return np.interp(grid, time_s, np.array(values, float), np.nan, np.nan)
