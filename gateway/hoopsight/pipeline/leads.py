"""Says where to look for balls between key frames, and on those where they were missed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from hoopsight.pipeline.decoys import Decoys
from hoopsight.pipeline.work import Work
from hoopsight_core import boxes
from hoopsight_core.types import Detections, Floats, Kind

MAX_LEADS = 3
MIN_CANDIDATE_SCORE = 0.1
SURE_SCORE, RIVAL_SHARE = 0.35, 0.7
MAX_DIAMETERS_PER_S = 90  # a hard pass, and a pan on top of it
COAST_S, COAST_ALOFT_S, AWAIT_S = 0.25, 0.55, 1.4
COAST_SCORE = 0.25


@dataclass
class _Lead:
    """Something that was at `start` on the last key frame, and is at `end` on this one."""

    start: Floats
    end: Floats
    score: float
    seen_s: float
    aloft: bool = False  # it moves, over everyone's heads: the ball that matters most


def expect_between_keys(stream: Iterable[Work]) -> Iterator[Work]:
    """Also leaves each key frame with the balls that are no decoys."""
    held: list[Work] = []
    decoys, leads, last_s, span_s = Decoys(), list[_Lead](), 0.0, 1.0
    for work in stream:
        held.append(work)
        if not work.key:
            continue
        if work.cut:
            decoys, leads = Decoys(), []
        found = work.detections.of(Kind.BALL)
        found = found[found.score >= MIN_CANDIDATE_SCORE]
        work.balls = found[~decoys.among(found, work.people, work.motion, work.real_s)]
        pace, span_s = (work.real_s - last_s) / span_s, max(work.real_s - last_s, 1e-6)
        leads = _follow(leads, work, span_s, pace)
        start, end = np.reshape([(lead.start, lead.end) for lead in leads], (-1, 2, 4)).swapaxes(
            0, 1
        )
        for between in held[:-1]:
            between.expected_balls = start + (end - start) * (between.real_s - last_s) / span_s
        work.expected_balls = end[np.array([lead.seen_s < work.real_s for lead in leads], bool)]
        yield from held
        held, last_s = [], work.real_s


def _follow(before: list[_Lead], key: Work, span_s: float, pace: float) -> list[_Lead]:
    """`pace` is this interval between key frames, as a share of the last."""
    balls, leads = key.balls, []
    free = np.ones(len(balls), bool)
    for lead in before:
        step = np.tile(boxes.centres(lead.end) - boxes.centres(lead.start), 2) * pace
        fit = _fit(balls, lead.end, lead.end + step, span_s) * free
        if fit.max(initial=0) > 0:
            row = fit.argmax()
            free[row], end = False, balls.xyxy[row]
            score = max(balls.score[row], 0.7 * lead.score + 0.3 * balls.score[row])
            aloft = score >= COAST_SCORE and _aloft(lead.end, end, key, span_s)
            leads.append(_Lead(lead.end, end, score, key.real_s, aloft))
        elif lead.score >= COAST_SCORE and (coasting := _coast(lead, step, key)):
            leads.append(coasting)
    # A ball that is seen for the first time is expected to have been near by.
    leads += [
        _Lead(xyxy, xyxy, float(score), key.real_s)
        for xyxy, score in zip(balls.xyxy[free], balls.score[free], strict=True)
    ]
    size = key.frame.geometry.width, key.frame.geometry.height
    leads = [lead for lead in leads if boxes.areas(boxes.clip(lead.start, *size)) > 0]
    leads.sort(key=lambda lead: -lead.score - 0.3 * lead.aloft)
    least = max(SURE_SCORE, RIVAL_SHARE * leads[0].score) if leads else 0
    # The best guess is followed however weak: a ball that a hand hides shows again in a moment.
    return leads[:1] + [lead for lead in leads[1:MAX_LEADS] if lead.score >= least or lead.aloft]


def _coast(lead: _Lead, step: Floats, key: Work) -> _Lead | None:
    """A ball that is lost flies on for a moment. One lost overhead is then awaited in the net."""
    lost_s, nets = key.real_s - lead.seen_s, key.rims.xyxy
    if len(nets) and lost_s < (AWAIT_S if lead.aloft else COAST_ALOFT_S):
        net = nets[np.hypot(*boxes.centres(nets - lead.end).T).argmin()]
        near = boxes.intersections(lead.end[None], boxes.grow(net[None], 2)).any()
        if near or (lead.aloft and lost_s > COAST_S):
            there = boxes.around(boxes.centres(net), boxes.sizes(lead.end))
            return replace(lead, start=lead.end if near else there, end=there)
    if lost_s < (COAST_ALOFT_S if lead.aloft else COAST_S):
        return replace(lead, start=lead.end, end=lead.end + step)
    return None


def _aloft(start: Floats, end: Floats, key: Work, span_s: float) -> bool:
    moved = np.linalg.norm(boxes.centres(end - start)) / boxes.sizes(end).mean()
    heads = key.people.xyxy[np.argsort(abs(boxes.centres(key.people.xyxy - end)[:, 0]))[:2], 1]
    return bool(4 < moved / span_s < MAX_DIAMETERS_PER_S / 2 and (end[1] < heads).all())


def _fit(balls: Detections, last: Floats, ahead: Floats, span_s: float) -> Floats:
    """How well each candidate continues a lead, or 0. The weaker it is, the nearer it must be."""
    diameter, centres = boxes.sizes(last).mean(), boxes.centres(balls.xyxy)
    off = np.linalg.norm(centres[:, None] - boxes.centres(np.array([last, ahead])), axis=2)
    off = (off / diameter + (0.5, 0)).min(1)
    reach = 1.5 + MAX_DIAMETERS_PER_S * span_s * (balls.score / 0.6).clip(max=1) ** 2
    alike = abs(np.log(boxes.sizes(balls.xyxy).mean(1) / diameter)) < 0.55
    return (off < reach) * alike * balls.score / (2 + off)
