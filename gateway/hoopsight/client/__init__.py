"""Clients of the gateway's gRPC API. They need the `client` extra."""

from hoopsight.client.asynchronous import AsyncClient
from hoopsight.client.blocking import Client
from hoopsight.client.results import LiveResult
from hoopsight.client.rigs import RigResult
from hoopsight.resources import Job, LiveRig, Stream

__all__ = ["AsyncClient", "Client", "Job", "LiveResult", "LiveRig", "RigResult", "Stream"]
