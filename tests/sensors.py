"""People who move at random, a camera that sees them, and the sensors that they wear."""

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from hoopsight.analytics.passages import Stretch
from hoopsight.results.events import FINDINGS
from hoopsight.results.summary import Summary
from hoopsight.results.tables import SCHEMAS, table_path
from hoopsight_core.passage import Passage
from hoopsight_core.skeleton import COCO_JOINTS, JOINT, JOINTS
from hoopsight_training.inertial.sensors import worn

FPS = 30
HEIGHTS_M = {"shoulder": 1.45, "elbow": 1.15, "wrist": 0.9, "hip": 0.93, "knee": 0.5, "ankle": 0.08}
SWAY_M = {"shoulder": 0.01, "elbow": 0.02, "wrist": 0.05, "hip": 0.01, "knee": 0.02, "ankle": 0.04}
HEADER = "time_s,ax (g),ay (g),az (g),gx (deg/s),gy (deg/s),gz (deg/s)"


def body(seed, seconds):
    rng, time_s = np.random.default_rng(seed), np.arange(0, seconds, 1 / FPS)

    def sway(metres):
        rates, phases = rng.uniform(3, 13, (2, 12, 3))
        return metres / 2 * np.sin(time_s[:, None, None] * rates + phases).sum(1)

    whole = sway(0.03) + np.array([2 * seed, 0, 0])
    joints = {}
    for name in COCO_JOINTS[5:]:
        side, part = name.split("_")
        rest = 0.2 if side == "left" else -0.2, 0, HEIGHTS_M[part]
        joints[name] = whole + rest + sway(SWAY_M[part])
    return joints


def seen(bodies, start_s=0.0, end_s=np.inf, ids=None):
    """A stretch of video in which time 0 is the bodies' first frame."""
    shape = len(bodies[0]["left_hip"]), len(bodies)
    keypoints = np.ones((*shape, len(JOINTS), 3), np.float32)
    for who, joints in enumerate(bodies):
        for name, metres in joints.items():
            keypoints[:, who, JOINT[name], :2] = metres[:, ::2] * (100, -100) + 300
    keypoints[..., :2] += np.random.default_rng(0).normal(0, 1, keypoints[..., :2].shape)
    frame, ids, unused = np.arange(shape[0]), np.array(ids or range(shape[1])), np.zeros(shape)
    rest = unused, keypoints, unused == 0, unused, unused, unused != 0, unused
    passage = Passage((1280, 720), None, frame / FPS, frame, ids, ids * 0, *rest)
    return Stretch(passage.between(start_s, end_s), start_s, end_s)


def samples(joints, site="right_wrist", offset_s=0.0, drift=0.0, rate_hz=50):
    """(N, 7): the time by the sensor's clock, and its readings in g and deg/s."""
    time_s = np.arange(0, (len(joints["left_hip"]) - 1) / FPS, 1 / rate_hz)
    readings = worn(joints, FPS, site, time_s, np.random.default_rng(0))
    return np.column_stack([offset_s + time_s * (1 + drift), readings]).round(4)


def csv_text(table, header=HEADER):
    return "\n".join([header, *(",".join(map(str, row)) for row in table.tolist())]) + "\n"


def result_folder(folder, bodies):
    """The tables and summary of that video."""
    folder.mkdir()
    passage = seen(bodies).passage
    frames, players = passage.posed.shape
    columns = {
        "frame": passage.frame.repeat(players),
        "time_s": passage.time_s.repeat(players),
        "track_id": np.tile(passage.track_id, frames),
        "keypoints": list(passage.keypoints.reshape(frames * players, -1)),
    }
    same = {"role": "player", "interpolated": False, "number": None, "kind": "ball"}
    for name, schema in SCHEMAS.items():
        values = {c: columns.get(c, [same.get(c, 0)] * frames * players) for c in schema.names}
        table = pa.table(values, schema)
        pq.write_table(table, table_path(folder, name))
    for name, schema in FINDINGS.items():
        pq.write_table(schema.empty_table(), table_path(folder, name))
    size = {"frames": frames, "duration_s": frames / FPS, "width": 1280, "height": 720}
    rest = {"models": {}, "interpolated_share": {}, "warnings": []}
    Summary(source="", slow_motion=1, quality="fast", **size, **rest).write(folder)
    return folder
