"""Fits a calibration to recordings, or refuses it. The people in them are the test."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import combinations, permutations

import numpy as np

from hoopsight_core.camera import Camera
from hoopsight_core.errors import InputError
from hoopsight_core.types import Floats
from hoopsight_fusion.body import apparent_range, mean, norm, unit
from hoopsight_fusion.offline.aiming import reaimed
from hoopsight_fusion.offline.epipolar import Pair
from hoopsight_fusion.offline.evidence import Evidence
from hoopsight_fusion.offline.footage import Excerpt, Footage, fuse_footage, spread
from hoopsight_fusion.offline.pairing import by_name, choose, sized
from hoopsight_fusion.offline.synchrony import SEARCH_S, Offset, synchronise
from hoopsight_fusion.stage import Fusion
from hoopsight_fusion.triangulation import intersect
from hoopsight_fusion.types import Fused

EXCERPT_S, MOMENTS = 30.0, 32
UNITS = {"metres": 1.0, "feet": 0.3048, "inches": 0.0254, "centimetres": 0.01, "millimetres": 0.001}
PEOPLE_SIZES = 0.58, 1.3  # from a child of 1.05 m to a centre of 2.3 m
ZOOMS = 1, 1 / 2, 2, 2 / 3, 3 / 2, 1 / 3, 3, 1 / 4, 4, 3 / 4, 4 / 3, 4 / 9, 9 / 4
NEAR_ZOOMS = 0.8, 0.87, 0.94, 1.06, 1.14, 1.25
FARTHEST_M = 100
MOST_PERMUTED = 6
CLEARLY_BETTER = 1.25


@dataclass(frozen=True, eq=False)
class Fitted:
    """A camera in metres and an offset for each recording. `notes` say what was corrected."""

    cameras: list[Camera]
    offsets: list[Offset]
    floor: Floats | None = None  # see `Evidence.floor`
    notes: list[str] = field(default_factory=list)
    left_out: Sequence[int] = ()

    def fuse(self, fusion: Fusion, footages: Sequence[Footage]) -> Iterator[Fused]:
        return fuse_footage(fusion, footages, [at.seconds for at in self.offsets], self.left_out)


class Trial:
    """The recordings' busiest stretch. Offsets that are given are not searched for."""

    def __init__(self, footages: Sequence[Footage], offsets_s: Sequence[float] | None) -> None:
        self.footages, self._given = footages, bool(offsets_s)
        self.believed = [Offset(), *map(Offset.believed, footages[1:])]
        check_offsets(offsets_s, len(footages))
        if offsets_s:
            self.believed = [Offset(each - offsets_s[0], "given") for each in offsets_s]
        self.excerpts = []
        for footage, offset in zip(footages, self.believed, strict=True):
            shifts = [offset.seconds] if offsets_s else [0, footage.hint_s]
            start_s = footages[0].busiest_s - SEARCH_S
            spans = [(start_s - s, start_s - s + EXCERPT_S + 2 * SEARCH_S) for s in shifts]
            self.excerpts.append(Excerpt.of(footage, spans))

    def offsets(self, cameras: Sequence[Camera]) -> list[Offset]:
        count = len(cameras)
        if self._given:
            return self.believed[:count]
        return synchronise(cameras, self.footages[:count], self.excerpts[:count])

    def moments(self, offsets: Sequence[Offset], count: int = MOMENTS) -> list[Excerpt]:
        """Each camera's frames at times when as many cameras as possible show someone."""
        timed = list(zip(self.excerpts, offsets, strict=False))
        time_s = np.sort(np.concatenate([each.peopled_s + at.seconds for each, at in timed]))
        time_s = spread(time_s, 20 * count)
        showing = sum(each.at(time_s - at.seconds).keypoints.any((1, 2, 3)) for each, at in timed)
        time_s = (
            spread(time_s[showing >= np.median(showing)], count) if len(time_s) else np.zeros(1)
        )
        return [each.at(time_s - at.seconds) for each, at in timed]

    def fit(self, cameras: Sequence[Camera], offsets: Sequence[Offset]) -> float:
        moments = self.moments(offsets)
        pairs = combinations(zip(cameras, moments, strict=True), 2)
        return float(np.mean([_fit(*first, *second) for first, second in pairs]))


def check_offsets(offsets_s: Sequence[float] | None, cameras: int) -> None:
    if offsets_s and (len(offsets_s) != cameras or not np.isfinite(offsets_s).all()):
        raise InputError(f"Give an offset in seconds for each of the {cameras} cameras")


def fit_rig(
    calibration: Sequence[Camera],
    footages: Sequence[Footage],
    offsets_s: Sequence[float] | None = None,
) -> Fitted:
    chosen, trial = choose(calibration, footages), Trial(footages, offsets_s)
    if len(chosen) > 1 and not np.ptp([camera.position for camera in chosen], axis=0).any():
        raise InputError("The calibration puts every camera in one place, so it gives no depth")
    best: tuple[float, Fitted] | None = None
    for cameras, notes in _readings(chosen, trial):
        # The search in time is the slow part, so another reading must first look better.
        if best and best[0] > 0.2 and trial.fit(cameras, trial.believed) < CLEARLY_BETTER * best[0]:
            continue
        offsets = trial.offsets(cameras)
        fit = trial.fit(cameras, offsets) if len(cameras) > 1 else 1.0
        if not best or fit > CLEARLY_BETTER * best[0] + 0.02:
            best = fit, Fitted(cameras, offsets, None, notes)
    if not best:
        raise InputError("The videos are not in the calibration's order, going by their shapes")
    fit, fitted = best
    if len(chosen) > 1 and _size_unknown(chosen, footages):
        # A resolution that is a little off lets the views meet, but in the wrong places.
        near = ([camera.zoomed(zoom) for camera in fitted.cameras] for zoom in NEAR_ZOOMS)
        if max(trial.fit(each, fitted.offsets) for each in near) > max(0.2, CLEARLY_BETTER * fit):
            raise InputError("The calibration is for another resolution, and not a usual one")
    return verified(fitted, trial)


def verified(fitted: Fitted, trial: Trial) -> Fitted:
    """The rig in metres, with its floor, if its cameras show the same people.

    A few that do not are left out, if the rest are enough to vouch for one another.
    """
    names, moments = [footage.name for footage in trial.footages], trial.moments(fitted.offsets)
    empty = [n for n, each in zip(names, trial.excerpts, strict=True) if not len(each.peopled_s)]
    notes = [
        *fitted.notes,
        *(f"{n} shows nobody clearly, so its camera was not checked" for n in empty),
    ]
    if len(names) - len(empty) < 2:
        if len(names) == 1 and norm(fitted.cameras[0].position) > FARTHEST_M:
            raise InputError("One camera cannot tell the calibration's unit, and it is not metres")
        return replace(fitted, notes=notes)
    size = _apparent_size(fitted.cameras, moments)
    unit_name = min(UNITS, key=lambda name: abs(np.log(size * UNITS[name] / 0.9)))
    cameras = [replace(c, translation=c.translation * UNITS[unit_name]) for c in fitted.cameras]
    for index, (camera, turn_deg) in reaimed(cameras, moments).items():
        cameras[index] = camera
        notes.append(
            f"{names[index]}'s camera was turned by {turn_deg:.2f} degrees to fit the rest"
        )
    evidence = Evidence.of(cameras, moments)
    misfits = evidence.misfits(cameras)
    left_out = misfits if len(names) - len(empty) - len(misfits) >= max(3, 2 * len(misfits)) else []
    misfits = [] if left_out else misfits
    size = size * UNITS[unit_name] if misfits else evidence.size
    if size < PEOPLE_SIZES[0] or size > PEOPLE_SIZES[1]:
        if trial.fit(cameras, fitted.offsets) > 0.2:
            raise InputError(
                f"In {unit_name}, the calibration makes people {1.8 * size:.1f} m tall: "
                "its lengths are in no usual unit"
            )
        misfits = misfits or list(range(len(names)))
    if misfits or not len(evidence.joints):
        few = 0 < len(misfits) < len(names) - 1
        whom = ", ".join(names[index] for index in misfits) if few else "these cameras"
        raise InputError(
            f"The calibration does not fit {whom}: the views of people do not meet. Check the "
            "cameras' order and resolution, that none has moved, and that they show the same time"
        )
    if unit_name != "metres":
        notes.append(f"The calibration is in {unit_name}, and was converted to metres")
    notes += [
        f"{names[i]} is left out: its people are not where the others see them" for i in left_out
    ]
    offsets = [trial.believed[i] if i in left_out else at for i, at in enumerate(fitted.offsets)]
    return Fitted(cameras, offsets, evidence.floor(), notes, left_out)


def _readings(chosen: list[Camera], trial: Trial) -> Iterator[tuple[list[Camera], list[str]]]:
    """The calibration as given, and then at the likeliest other resolution and order."""
    footages, moments = trial.footages, trial.moments(trial.believed, MOMENTS // 2)
    given = tuple(range(len(chosen)))

    @cache
    def camera(index: int, recording: int, zoom: float) -> Camera | None:
        return sized(chosen[index], footages[recording], zoom)

    @cache
    def fit(a: int, b: int, index_a: int, index_b: int, zoom: float) -> float:
        first, second = camera(index_a, a, zoom), camera(index_b, b, zoom)
        return _fit(first, moments[a], second, moments[b]) if first and second else -np.inf

    def total(order: tuple[int, ...], zoom: float, among: Sequence[int] = given) -> float:
        return sum(fit(a, b, order[a], order[b], zoom) for a, b in combinations(among, 2))

    def reordered(zoom: float) -> tuple[int, ...]:
        fits = [sum(total(given, zoom, sorted((a, b))) for b in given if b != a) for a in given]
        suspects = np.argsort(fits)[:MOST_PERMUTED].tolist()
        swaps = (dict(zip(suspects, each, strict=True)) for each in permutations(suspects))
        return max(
            (tuple(swap.get(i, i) for i in given) for swap in swaps), key=lambda o: total(o, zoom)
        )

    zooms = ZOOMS if _size_unknown(chosen, footages) and len(chosen) > 1 else (1,)
    zoom = max(zooms, key=lambda each: total(given, each, given[:MOST_PERMUTED]))
    named = tuple(map(chosen.index, by_name(chosen, footages) or chosen))
    # A principal point is near the picture's centre, which hints at a size that is not stated.
    size = footages[0].size
    centred = size[0] / 2 / max(chosen[0].matrix[0, 2], 1) if size else 1
    likely = min(zooms, key=lambda each: abs(each - centred))
    readings = [(given, likely), (named, likely), (given, 1), (given, zoom)]
    readings += [(reordered(each), each) for each in dict.fromkeys((likely, zoom))]
    for order, zoom in dict.fromkeys(readings):
        cameras = [found for i in given if (found := camera(order[i], i, zoom))]
        if len(cameras) == len(chosen):
            yield cameras, _corrections(chosen, order, cameras, footages)


def _size_unknown(cameras: Sequence[Camera], footages: Sequence[Footage]) -> bool:
    return not all(each.size for each in footages) or not all(each.width for each in cameras)


def _corrections(
    chosen: list[Camera], order: Sequence[int], cameras: list[Camera], footages: Sequence[Footage]
) -> list[str]:
    zooms = {c.matrix[0, 0] / chosen[i].matrix[0, 0] for c, i in zip(cameras, order, strict=True)}
    notes = [
        f"The calibration is for another resolution, and was scaled by {zoom:g}"
        for zoom in sorted({round(zoom, 3) for zoom in zooms} - {1})
    ]
    if moved := [f"{footages[i].name} is {chosen[k].name}" for i, k in enumerate(order) if i != k]:
        notes.append(f"The cameras are not in the calibration's order: {', '.join(moved)}")
    return notes


def _fit(first: Camera, seen_first: Excerpt, second: Camera, seen_second: Excerpt) -> float:
    frames = np.arange(len(seen_first.time_s))
    pair = Pair.of((first, seen_first.rays(first)), (second, seen_second.rays(second)))
    return float(np.nan_to_num(mean(pair.fit(frames, frames), np.ones(1), 0)))


def _apparent_size(cameras: Sequence[Camera], moments: Sequence[Excerpt]) -> float:
    """Of the people, in the calibration's unit: how far away they are, over how far they look."""
    sizes, fits = [], []
    sights = [(camera, each.rays(camera)) for camera, each in zip(cameras, moments, strict=True)]
    for sight_pair in combinations(sights[: 2 * MOST_PERMUTED], 2):
        frames = np.arange(len(moments[0].time_s))
        matches = Pair.of(*sight_pair).matches(frames, frames)
        best = matches.reshape(len(frames), -1).argmax(1)
        people = np.unravel_index(best, matches.shape[1:])
        seen = [
            [x[frames, who] for x in rays]
            for (_, rays), who in zip(sight_pair, people, strict=True)
        ]
        aims = np.stack([unit((along * sure[..., None]).sum(1)) for along, sure in seen], 1)
        origins = np.array([camera.position for camera, _ in sight_pair])
        met = intersect(origins, aims.astype(float), np.ones((len(frames), 2)), origins[:1])
        sizes.append(norm(met - origins[0]) / apparent_range(seen[0][0], seen[0][1], ()))
        fits.append(matches.max((1, 2)) * np.isfinite(sizes[-1]))
    size, weights = np.nan_to_num(np.concatenate(sizes)), np.concatenate(fits) + 1e-9
    return max(1e-6, float(np.quantile(size, 0.5, weights=weights, method="inverted_cdf")))
