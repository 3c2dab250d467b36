"""The plumbing that every gRPC server and caller shares."""

import os

# gRPC's own log repeats, at length, what its errors say.
os.environ.setdefault("GRPC_VERBOSITY", "ERROR")
