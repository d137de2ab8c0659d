"""OpenTelemetry spans, which join the caller's trace by its `traceparent`."""

from collections.abc import Iterator
from contextlib import contextmanager

from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from memory_service.telemetry.observer import Finished, Observer

_EXPORT_SECONDS = 3


@contextmanager
def exporting_traces(url: str) -> Iterator[Observer]:
    provider = TracerProvider(resource=Resource.create({"service.name": "memory-service"}))
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(url, timeout=_EXPORT_SECONDS)))
    tracer, propagator = provider.get_tracer("memory-service"), TraceContextTextMapPropagator()

    def observe(finished: Finished) -> None:
        service, _, method = finished.name.partition("/")
        span = tracer.start_span(
            finished.name,
            propagator.extract(dict(finished.metadata)),
            trace.SpanKind.SERVER,
            {"rpc.system": "grpc", "rpc.service": service, "rpc.method": method},
            start_time=finished.caller.start,
        )
        if finished.code != "OK":
            span.set_status(trace.StatusCode.ERROR, finished.code)
        within = trace.set_span_in_context(span)
        for name, start, end in finished.caller.stages if span.is_recording() else ():
            tracer.start_span(name, within, start_time=start).end(end)
        span.end()

    try:
        yield observe
    finally:
        provider.shutdown()
