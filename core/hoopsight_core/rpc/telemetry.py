"""Metrics and traces. Neither leaves the process unless the operator asks for it."""

import os
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from opentelemetry import propagate, trace
from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from prometheus_client import Histogram

CALLS = Histogram(
    "hoopsight_call_seconds",
    "Time taken by calls and tasks",
    ["method", "status"],
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5, 30, 120, 600),
)
_tracer = trace.get_tracer("hoopsight")


def export_traces(service: str) -> None:
    """Only to a collector that OpenTelemetry's own variables name."""
    if os.getenv("OTEL_EXPORTER_OTLP_ENDPOINT") or os.getenv("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"):
        provider = TracerProvider(resource=Resource.create({"service.name": service}))
        provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
        trace.set_tracer_provider(provider)


def trace_headers() -> dict[str, str]:
    headers: dict[str, str] = {}
    propagate.inject(headers)
    return headers


@dataclass
class Outcome:
    method: str
    status: str = "OK"


@contextmanager
def observed(method: str, headers: Mapping[str, str]) -> Iterator[Outcome]:
    """Times and traces a piece of work, within the trace that `headers` name."""
    outcome, started = Outcome(method), time.perf_counter()
    parent = propagate.extract(headers)
    with _tracer.start_as_current_span(method, parent, trace.SpanKind.SERVER) as span:
        try:
            yield outcome
        finally:
            span.update_name(outcome.method)
            span.set_attribute("hoopsight.status", outcome.status)
            CALLS.labels(outcome.method, outcome.status).observe(time.perf_counter() - started)
