"""Calibration files, as other tools write them."""

from hoopsight_fusion.calibration.files import read_cameras, write_cameras

__all__ = ["read_cameras", "write_cameras"]
