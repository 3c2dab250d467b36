"""HOTA, IDF1 and MOTA, computed by TrackEval."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from trackeval.metrics import CLEAR, HOTA, Identity

from hoopsight_core import boxes
from hoopsight_core.errors import InputError
from hoopsight_tracker.mot import MotRows, find_sequences, read_tracks, read_truth

FIELDS = ("HOTA", "DetA", "AssA", "IDF1", "MOTA")


def score_files(truth: Path, tracks: Path) -> dict[str, float]:
    """Takes two MOTChallenge files, or two folders whose sequences have the same names."""
    wanted, given = find_sequences(truth), find_sequences(tracks)
    if not tracks.is_dir() and len(wanted) == 1:
        given = dict.fromkeys(wanted, tracks)
    if missing := sorted(wanted.keys() - given.keys()):
        raise InputError(f"{tracks} has no tracks for the sequence {missing[0]}")
    sequences = [(read_truth(wanted[name]), read_tracks(given[name])) for name in wanted]
    if not any(len(rows) for rows, _ in sequences):
        raise InputError(f"{truth} has no boxes to score against")
    return score_tracks(sequences)


def score_tracks(sequences: Iterable[tuple[MotRows, MotRows]]) -> dict[str, float]:
    """Percentages over pairs of truth and result, combined as MOTChallenge combines them."""
    quiet = {"PRINT_CONFIG": False}
    prepared = [_prepare(truth, result) for truth, result in sequences]
    scores: dict[str, Any] = {}
    for metric in (HOTA(), Identity(dict(quiet)), CLEAR(dict(quiet))):
        scores |= metric.combine_sequences(dict(enumerate(map(metric.eval_sequence, prepared))))
    percentages = {name: round(100 * float(np.mean(scores[name])), 2) for name in FIELDS}
    return percentages | {"id_switches": int(scores["IDSW"])}


def _prepare(truth: MotRows, result: MotRows) -> dict[str, Any]:
    frames = np.union1d(truth.frame, result.frame)
    data: dict[str, Any] = {"num_timesteps": len(frames)}
    xyxy = []
    for side, rows in (("gt", truth), ("tracker", result)):
        rows = rows[np.argsort(rows.frame, kind="stable")]
        starts = np.searchsorted(rows.frame, frames)
        names, ids = np.unique(rows.track_id, return_inverse=True)
        data[f"{side}_ids"] = np.split(ids, starts)[1:]
        data[f"num_{side}_ids"], data[f"num_{side}_dets"] = len(names), len(rows)
        xyxy.append(np.split(rows.xyxy, starts)[1:])
    return data | {"similarity_scores": list(map(boxes.iou, *xyxy))}
