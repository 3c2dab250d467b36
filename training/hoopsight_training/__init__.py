"""The networks in PyTorch, their data, metrics and export, and the game simulator."""

import hoopsight_core  # noqa: F401  Turns telemetry off before any module here loads OpenVINO.
