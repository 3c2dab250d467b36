"""Finds the joints of each person."""

from pathlib import Path

from hoopsight_pose.stage import LocalPoseEstimator, PoseEstimator

SHIPPED_MODEL = Path(__file__).parent / "model"

__all__ = ["SHIPPED_MODEL", "LocalPoseEstimator", "PoseEstimator"]
