import json
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2, trace_service_pb2_grpc
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.server import Server
from benchmarks.stores import free_port
from memory.v1 import memory_pb2 as pb
from tests.client import User, eventually, refused, small_talk
from tests.processes import child

TRACE, PARENT = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"


class Collector(trace_service_pb2_grpc.TraceServiceServicer):
    def __init__(self):
        self.spans = []

    def Export(self, request, context):
        self.spans += [
            s for r in request.resource_spans for scope in r.scope_spans for s in scope.spans
        ]
        return trace_service_pb2.ExportTraceServiceResponse()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    collector, receiver, port = Collector(), grpc.server(ThreadPoolExecutor(1)), free_port()
    trace_service_pb2_grpc.add_TraceServiceServicer_to_server(collector, receiver)
    otlp_port = receiver.add_insecure_port("127.0.0.1:0")
    receiver.start()
    config = (
        f"metrics_listen: 127.0.0.1:{port}\notlp_url: http://127.0.0.1:{otlp_port}\n"
        "log_format: json"
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OTEL_BSP_SCHEDULE_DELAY", "100")
        with Server(tmp_path_factory.mktemp("telemetry"), config=config) as running:
            running.collector, running.metrics_url = collector, f"http://127.0.0.1:{port}/metrics"
            yield running
    receiver.stop(0)


def scrape(server):
    with urllib.request.urlopen(server.metrics_url) as reply:
        families = text_string_to_metric_families(reply.read().decode())
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


def test_metrics_count_what_happened(server):
    user = User(server, "quokka")
    user.add("I am allergic to sesame.", *small_talk(10))
    contexts = [user.context("Who won the tennis?") for _ in range(3)]
    with refused("INVALID_ARGUMENT"):
        user.context("Hi", max_tokens=-1)
    metrics = scrape(server)
    assert metrics["memory_call_seconds_count", "GetContext", "OK"] == 3
    assert metrics["memory_call_seconds_count", "GetContext", "INVALID_ARGUMENT"] == 1
    assert [metrics["memory_stage_seconds_count", s] for s in ("commit", "encode", "assemble")] == [
        1,
        3,
        3,
    ]
    [facts] = (tier for tier in contexts[0].health.tiers if tier.source == pb.SOURCE_FACT)
    assert metrics["memory_context_tokens_total", "fact"] == 3 * facts.token_count
    assert metrics["memory_context_health_sum",] == 300
    assert [metrics["memory_cache_reads_total", result] for result in ("hit", "miss")] == [2, 1]
    assert "quokka" not in str(metrics)

    worker = child(server, "vectors.worker")
    worker.suspend()
    user.add("One more.", wait=False)
    assert scrape(server)["memory_embedding_backlog",] == 1
    worker.resume()
    eventually(lambda: scrape(server)["memory_embedding_backlog",] == 0)


def test_spans_join_the_callers_trace(server):
    User(server, "wombat").add("The wombat sleeps.")
    request = pb.GetContextRequest(user_id="wombat", query="Does the wombat sleep?")
    server.stub.GetContext(request, metadata=[("traceparent", f"00-{TRACE}-{PARENT}-01")])

    def spans():
        return {span.name: span for span in server.collector.spans if span.trace_id.hex() == TRACE}

    eventually(lambda: len(spans()) == 4)
    call = spans()["memory.v1.MemoryService/GetContext"]
    assert call.parent_span_id.hex() == PARENT
    for stage in map(spans().get, ("load", "encode", "assemble")):
        assert stage.parent_span_id == call.span_id
        assert call.start_time_unix_nano <= stage.start_time_unix_nano < call.end_time_unix_nano
    assert "wombat" not in str(server.collector.spans)


def test_every_log_line_is_json_also_from_the_child(server):
    (server.data_dir / "chroma.replace").touch()
    eventually(lambda: "is being replaced" in server.log_file.read_text())
    lines = [json.loads(line) for line in server.log_file.read_text().splitlines()]
    assert {(line["level"], line["logger"]) for line in lines} >= {
        ("INFO", "memory_service.cli.serve"),
        ("WARNING", "memory_service.stores.chroma"),
    }
