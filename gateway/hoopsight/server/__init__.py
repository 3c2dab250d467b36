"""The platform: gateway, workers and services. It needs the `server` extra."""

import os

# Every fork here starts another program, and gRPC's care for the child only makes it crash.
os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")
