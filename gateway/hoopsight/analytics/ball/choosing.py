"""Chooses, among everything that looked like a ball, what also moved like one."""

from dataclasses import dataclass

import numpy as np

from hoopsight.analytics.chains import MAX_SIZES_PER_S, chains, members
from hoopsight_core import boxes
from hoopsight_core.types import Bools, Detections, Floats, Ints

CHAIN_GAP_S, LINK_GAP_S = 0.17, 0.7
# A path earns its score for every second in which it is seen, and pays these in the same unit.
LINK_COST, COST_PER_DIAMETER, COST_PER_SIZE, JUMP_COST = 0.008, 0.003, 0.06, 0.07
HASTE_S = 0.08  # a link over less time than this costs double
DOUBT, FLIGHT_BONUS, HEAD_SHARE, STILL_SHARE = 0.08, 0.3, 0.3, 0.15
FACE = slice(0, 5)


@dataclass(frozen=True)
class Onlookers:
    """People and rims, each with its frame's row."""

    people_rows: Ints
    people: Floats
    keypoints: Floats
    rim_rows: Ints
    rims: Floats


def real_balls(time_s: Floats, rows: Ints, balls: Detections, around: Onlookers) -> Bools:
    """The one best path through the candidates, and any other that is plainly a ball as well."""
    if not len(balls):
        return np.zeros(0, bool)
    at_s, centres = time_s[rows], boxes.centres(balls.xyxy)
    diameters = boxes.sizes(balls.xyxy).mean(1).clip(1)
    faces = around.keypoints[:, FACE, :2].mean(1)
    heads = boxes.around(faces, boxes.sizes(around.people)[:, [1, 1]] * 0.13)
    on_head = _inside(centres, rows, heads, around.people_rows)
    with_person = _inside(centres, rows, boxes.grow(around.people, 1.15), around.people_rows)
    in_net = _inside(centres, rows, boxes.grow(around.rims, 1.4), around.rim_rows)

    chain = chains(at_s, balls.xyxy, CHAIN_GAP_S)
    worth, plain = balls.score.astype(float), np.zeros(len(balls), bool)
    for own in members(chain):
        travel = np.ptp(centres[own], axis=0).max() / np.median(diameters[own])
        fall = (centres[own[-1], 1] - centres[own[0], 1]) / diameters[own[0]]
        if on_head[own].mean() > 0.7:
            worth[own] *= HEAD_SHARE
        elif travel < 0.7 and (with_person | in_net)[own].mean() < 0.5:
            worth[own] *= STILL_SHARE
        elif in_net[own].any() and len(own) > 2 and fall > 1:
            worth[own] += FLIGHT_BONUS
        elif len(own) >= 4 and travel > 2:
            flying = (
                _flying(at_s[own], centres[own] / np.median(diameters[own])) & ~with_person[own]
            )
            worth[own] += FLIGHT_BONUS * flying
            lasts = at_s[own[-1]] - at_s[own[0]] > 0.25 and travel > 3
            plain[own] = lasts and flying.mean() > 0.2 and balls.score[own].mean() > 0.5
    frame_s = np.median(np.diff(time_s)) if len(time_s) > 1 else 1.0
    gain = (worth - DOUBT) * frame_s
    fair = np.flatnonzero((gain > 0) & ((np.bincount(chain)[chain] > 1) | (worth > 0.25)))
    path = _best_path(at_s[fair], centres[fair], diameters[fair], chain[fair], gain[fair])
    plain[fair[path]] = True
    return plain


def _inside(points: Floats, rows: Ints, xyxy: Floats, box_rows: Ints) -> Bools:
    """Whether each point lies in any box of its own frame."""
    first, stop = box_rows.searchsorted(rows), box_rows.searchsorted(rows, "right")
    point = np.repeat(np.arange(len(rows)), stop - first)
    box = xyxy[first[point] + np.arange(len(point)) - point.searchsorted(point)]
    within = ((points[point] > box[:, :2]) & (points[point] < box[:, 2:])).all(1)
    return np.bincount(point[within], minlength=len(rows)) > 0


def _flying(time_s: Floats, places: Floats) -> Bools:
    """Where a chain moves fast and smoothly. `places` are in diameters."""
    velocity = np.gradient(places, time_s, axis=0)
    speed = np.hypot(*velocity.T)
    change = np.hypot(*np.gradient(velocity, axis=0).T)
    return (speed > 3) & (change < 0.5 * speed + 2)


def _best_path(
    time_s: Floats, centres: Floats, diameters: Floats, chain: Ints, gain: Floats
) -> list[int]:
    """Dynamic programming, in which a path may also give up and start anew anywhere."""
    total, previous = np.zeros(len(gain)), np.full(len(gain), -1)
    places, scales = centres @ np.array([1, 1j]), np.log(diameters)
    earliest, now = time_s.searchsorted(time_s - LINK_GAP_S), time_s.searchsorted(time_s)
    best, best_total = -1, 0.0
    for first, stop in zip(*(np.unique(now), [*np.unique(now)[1:], len(gain)]), strict=False):
        new, old = slice(first, stop), slice(earliest[first], first)
        total[new], previous[new] = best_total - JUMP_COST, best
        if old.start < old.stop:
            apart = abs(places[new, None] - places[old]) / diameters[old]
            waited_s = time_s[first] - time_s[old]
            cost = LINK_COST + COST_PER_DIAMETER * apart * (1 + HASTE_S / waited_s)
            cost += COST_PER_SIZE * abs(scales[new, None] - scales[old])
            cost[apart > 1.5 + MAX_SIZES_PER_S * waited_s] = np.inf
            linked = total[old] - np.where(chain[new, None] == chain[old], 0, cost)
            better = linked.max(1) > total[new]
            previous[new] = np.where(better, old.start + linked.argmax(1), best)
            total[new] = np.maximum(total[new], linked.max(1))
        total[new] += gain[new]
        if total[new].max() > best_total:
            best = first + int(total[new].argmax())
            best_total = total[best]
    path = []
    while best >= 0:
        path.append(best)
        best = previous[best]
    return path
