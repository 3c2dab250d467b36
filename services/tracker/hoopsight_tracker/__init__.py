"""Gives boxes identities that last over time."""

from hoopsight_tracker.bptn.postures import EarlierPoses
from hoopsight_tracker.bptn.tracker import BptnTracker
from hoopsight_tracker.layers import SHIPPED_MODEL, TrackerModel, load_model
from hoopsight_tracker.motion_tracker import MotionTracker
from hoopsight_tracker.offline.linking import relink
from hoopsight_tracker.stage import Tracker

__all__ = [
    "SHIPPED_MODEL",
    "BptnTracker",
    "EarlierPoses",
    "MotionTracker",
    "Tracker",
    "TrackerModel",
    "load_model",
    "relink",
]
