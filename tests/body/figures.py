"""A figure whose movements are known exactly, as passages and result folders."""

from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from hoopsight.results.events import Shot
from hoopsight.results.summary import Summary
from hoopsight.results.tables import SCHEMAS
from hoopsight_core.passage import Passage
from hoopsight_core.skeleton import JOINT, JOINTS, MIRRORED

HEIGHT_M, PIXELS_PER_M, RELEASE_S, LAUNCH_DEG = 1.8, 200, 1.74, 52
TRUNK = HEIGHT_M / 3.4


def eased(time_s, *keys):
    """Through (time, value) keys, at rest at each."""
    times, values = np.transpose(keys)
    at = np.interp(time_s, times, np.arange(len(times)))
    return np.interp(at // 1 + (1 - np.cos(np.pi * (at % 1))) / 2, np.arange(len(times)), values)


def figure(time_s, knee=175, jump=0, right=(5, 170), left=(5, 170), spread=(0, 0)):
    """(T, J, 3) metres, facing along x. An arm is its shoulder's and its elbow's angle."""

    def towards(deg, out=0):
        turn, out = np.radians(deg + 0 * time_s), np.radians(out + 0 * time_s)
        return np.column_stack(
            [np.sin(turn) * np.cos(out), np.sin(turn) * np.sin(out), -np.cos(turn)]
        )

    joints, bend = np.zeros((len(time_s), len(JOINTS), 3)), (180 - knee) / 2
    for side, sign, (lift, elbow), out in (
        ("left", 1, left, spread[0]),
        ("right", -1, right, spread[1]),
    ):
        at = {"ankle": np.array([0, 0.09 * sign, 0.08]) + towards(180) * np.reshape(jump, (-1, 1))}
        at["knee"] = at["ankle"] - towards(-bend) * 0.79 * TRUNK
        at["hip"] = at["knee"] - towards(bend) * 0.76 * TRUNK
        at["shoulder"] = at["hip"] + np.array([0, 0.07 * sign, TRUNK])
        at["elbow"] = at["shoulder"] + towards(lift, out * sign) * 0.54 * TRUNK
        forearm = towards(lift + 180 - elbow, out * sign) * TRUNK
        at["wrist"] = at["elbow"] + 0.47 * forearm
        at |= dict.fromkeys(("index", "pinky", "thumb"), at["wrist"] + 0.16 * forearm)
        at |= {"toe": at["ankle"] + (0.16, 0, -0.08), "heel": at["ankle"] - (0.05, 0, 0.08)}
        at |= dict.fromkeys(("eye", "ear"), at["shoulder"] * (1, 0.3, 1) + (0, 0, 0.2))
        for part, point in at.items():
            joints[:, JOINT[f"{side}_{part}"]] = point
    for name, up in (("neck", 0.05), ("nose", 0.18), ("head", 0.33)):
        joints[:, JOINT[name]] = at["shoulder"] * (1, 0, 1) + (0, 0, up)
    return joints


def shooting(time_s, knee=115, finish=170, jump=0.2):
    lift = eased(time_s, (1.0, 10), (1.55, 95), (1.8, 145), (2.4, 145), (2.9, 5))
    return figure(
        time_s,
        knee=eased(time_s, (0.9, 175), (1.35, knee), (1.65, 175)),
        jump=eased(time_s, (1.6, 0), (1.85, jump), (2.1, 0)),
        right=(lift, eased(time_s, (1.55, 80), (1.8, finish))),
        left=(lift * 0.9, eased(time_s, (1.55, 90), (1.8, 120))),
    )


def project(points, yaw_deg=0):
    """Pixels. A yaw of 0 sees the right side, and 90 the front."""
    yaw = np.radians(yaw_deg)
    across = points[..., 0] * np.cos(yaw) + points[..., 1] * np.sin(yaw)
    return np.stack([500 + across * PIXELS_PER_M, 900 - points[..., 2] * PIXELS_PER_M], -1)


def filmed(joints, time_s, yaw_deg=0, ball=None, solid=False, jitter=0.0):
    count, xy = len(time_s), project(joints, yaw_deg)
    xy += np.random.default_rng(0).normal(0, jitter, xy.shape)
    centre = np.full((count, 2), np.nan) if ball is None else project(ball, yaw_deg)
    return Passage(
        size=(1280, 960),
        court=None,
        time_s=time_s,
        frame=np.arange(count),
        track_id=np.array([7]),
        team=np.array([0]),
        xyxy=np.hstack([xy.min(1), xy.max(1)])[:, None],
        keypoints=np.dstack([xy, np.ones(xy.shape[:2])]).astype(np.float32)[:, None],
        posed=np.ones((count, 1), bool),
        court_m=np.full((count, 1, 2), np.nan),
        balls=np.hstack([centre - 24, centre + 24])[:, None],
        ball_seen=np.isfinite(centre[:, :1]),
        rims=np.empty((count, 0, 4)),
        joints_m=joints[:, None] if solid else None,
        ball_m=ball if solid else None,
    )


def a_shot(fps=30, pace=1.0, yaw_deg=0, solid=False, jitter=0.0, outcome="made", **style):
    """The passage and its `Shot`, played `pace` times faster than life."""
    life_s = np.arange(0, 3.4, pace / fps)
    flown_s = np.where(life_s >= RELEASE_S, life_s - RELEASE_S, np.nan)[:, None]
    way = np.array([np.cos(np.radians(LAUNCH_DEG)), 0, np.sin(np.radians(LAUNCH_DEG))])
    hand = shooting(np.array([RELEASE_S]), **style)[0, JOINT["right_wrist"]] + 0.23 * way
    ball = hand + 7 * way * flown_s - (0, 0, 9.81 / 2) * flown_s**2
    passage = filmed(shooting(life_s, **style), life_s / pace, yaw_deg, ball, solid, jitter)
    shot = Shot(release_s=RELEASE_S / pace, rim_s=None, outcome=outcome, zone="two", track_id=7)
    return passage, shot


def mirrored(passage):
    keypoints = passage.keypoints[:, :, MIRRORED] * (-1, 1, 1) + (1280, 0, 0)
    balls = passage.balls[..., [2, 1, 0, 3]] * (-1, 1, -1, 1) + (1280, 0, 1280, 0)
    return replace(passage, keypoints=keypoints.astype(np.float32), balls=balls)


def write_folder(folder, passage, shots=(), **about):
    folder.mkdir()
    count = len(passage)
    rows = {"camera": [0] * count, "frame": passage.frame, "time_s": passage.time_s}
    rows |= {"track_id": [7] * count, "interpolated": [False] * count, "role": ["player"] * count}
    rows |= dict(zip(("x1", "y1", "x2", "y2"), passage.xyxy[:, 0].T, strict=True))
    rows["keypoints"] = passage.keypoints.reshape(count, -1).tolist()
    for name, schema in SCHEMAS.items():
        table = pa.table({key: rows.get(key, [None] * count) for key in schema.names}, schema)
        pq.write_table(table[: 0 if name == "objects" else count], folder / f"{name}.parquet")
    given = {"source": "shots.mp4", "slow_motion": 1, "quality": "fast", "models": {}} | about
    Summary(
        frames=count,
        duration_s=passage.time_s[-1] + 0.03,
        width=1280,
        height=960,
        interpolated_share={"tracks": 0, "poses": 0},
        warnings=[],
        shots=list(shots),
        **given,
    ).write(folder)
    return folder
