"""What every stage shares: types, geometry, video and the model runtime."""

import sys

# OpenVINO and NNCF report usage on import, unless their telemetry package cannot be imported.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
