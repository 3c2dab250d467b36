"""Gives boxes identities that last over time."""

from hoopsight_tracker.motion_tracker import MotionTracker
from hoopsight_tracker.stage import Tracker

__all__ = ["MotionTracker", "Tracker"]
