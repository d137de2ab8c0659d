import stat
import tempfile
from pathlib import Path

import grpc
import pytest
import trustme
from google.protobuf.message_factory import GetMessageClass

from benchmarks.server import Server
from memory import Memory, Tls
from memory.v1 import memory_pb2 as pb
from memory_service.rpc.access import digest_of
from tests.client import Collection, User, command, eventually, failure, full_history, refused, turn
from tests.processes import is_serving

# One tenant's name begins the other's, as their keys in Redis then do.
KEYS = {"acme": "first-key-of-16-chars", "acme.eu": "other-key-of-16-chars"}
CONFIG = "keys:\n" + "".join(f"  {name}: [{digest_of(key)}]\n" for name, key in KEYS.items())
METHODS = [m for service in pb.DESCRIPTOR.services_by_name.values() for m in service.methods]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("keys"), config=CONFIG) as running:
        yield running


def invoke(memory, method, values):
    """With those of the values that its request has a field for. Returns the replies as text."""
    fields = {
        name: value for name, value in values.items() if name in method.input_type.fields_by_name
    }
    request = GetMessageClass(method.input_type)(**fields)
    call = getattr(memory.stub, method.name, None) or getattr(memory.knowledge, method.name)
    reply = call(iter([request]) if method.client_streaming else request)
    return str(list(reply) if method.server_streaming else reply)


@pytest.mark.parametrize("key", ["", "wrong-key-of-16-chars", digest_of(KEYS["acme"])])
def test_every_call_needs_a_key(server, key):
    with Memory(server.address, key=key) as memory:
        for method in METHODS:
            with refused("UNAUTHENTICATED", "Bearer"):
                invoke(memory, method, {"user_id": "ana"})
    assert is_serving(server)


def test_no_call_crosses_tenants(server):
    with (
        Memory(server.address, key=KEYS["acme.eu"]) as owner,
        Memory(server.address, key=KEYS["acme"]) as stranger,
    ):
        for name in "ana", "visitor":
            full_history(User(owner, name))
        ana, shelf = User(owner, "ana"), Collection(owner, "c")
        shelf.put("d", "# Sesame\nThe sesame manual.")
        snapshot_id = ana.context("sesame", "s").snapshot_id

        def state():
            documents = shelf.call("ReadSection", document_id="d"), shelf.call("ListDocuments")
            report = owner.stub.GetReport(pb.GetReportRequest())
            return (
                ana.export(),
                User(owner, "visitor").export(),
                documents,
                ana.call("ListSnapshots"),
                report,
            )

        before = state()
        values = {
            **{
                "user_id": "ana",
                "from_user_id": "visitor",
                "session_id": "s",
                "query": "allergy order",
            },
            **{"collection": "c", "collections": ["c"], "document_id": "d", "max_tokens": 500},
            **{
                "snapshot_id": snapshot_id,
                "rating": pb.RATING_BAD,
                "value": "x-1",
                "text": "Text.",
            },
            "turns": [turn("Hello.")],
            "turn_ids": [each.id for each in ana.turns()],
            "document": {"id": "d", "text": "Another."},
            "records": [{"session_id": "s", "turn": turn("Hi.", id="i", at="2026-01-01T00:00Z")}],
        }
        ids = {
            "DeleteSymbol": ana.call("ListSymbols").symbols[0].id,
            "DeleteFact": ana.facts()[0].id,
        }
        theirs = ("sesame", "55120987", "visitor", "二", "locker", "Team", snapshot_id)
        not_found = set()
        for method in METHODS:
            try:
                reply = invoke(stranger, method, values | {"id": ids.get(method.name, "")})
            except grpc.RpcError as error:
                assert error.code() == grpc.StatusCode.NOT_FOUND, method.name
                not_found.add(method.name)
                continue
            assert not [word for word in theirs if word.lower() in reply.lower()], method.name
            assert state() == before, method.name
        assert not_found == {"GetSnapshot", "RateContext", "GetOutline", "ReadSection"}


@pytest.mark.slow
def test_a_new_key_works_without_a_restart_and_revoking_the_last_opens_nothing(tmp_path):
    made = command("key", "acme").stdout
    key = made.splitlines()[0].split()[-1]

    def code(key):
        with Memory(server.address, key=key) as memory:
            try:
                return memory.stub.GetInfo(pb.GetInfoRequest()) and "OK"
            except grpc.RpcError as error:
                return error.code().name

    with Server(tmp_path, config=CONFIG) as server:
        server.config.write_text(made.partition("\n")[2])
        eventually(lambda: code(key) == "OK")
        assert code(KEYS["acme"]) == "UNAUTHENTICATED"
        server.config.write_text("keys: {}")
        eventually(lambda: code(key) == "UNAUTHENTICATED")
        assert code("") == "UNAUTHENTICATED"
        assert key not in server.log_file.read_text()


@pytest.mark.slow
@pytest.mark.parametrize("is_mutual", [False, True])
def test_tls_and_a_unix_socket(tmp_path, is_mutual):
    authority, stranger = trustme.CA(), trustme.CA()
    own, good, bad = (
        authority.issue_cert("127.0.0.1"),
        authority.issue_cert("a"),
        stranger.issue_cert("a"),
    )
    own.private_key_and_cert_chain_pem.write_to_path(pem := tmp_path / "own.pem")
    authority.cert_pem.write_to_path(ca := tmp_path / "ca.pem")
    config = f"tls: {{certificate: {pem}, key: {pem}, client_ca: '{ca if is_mutual else ''}'}}"

    def answers(address, tls):
        with Memory(address, tls=tls) as memory:
            return (
                memory.stub.GetInfo.future(pb.GetInfoRequest(), timeout=1).code()
                == grpc.StatusCode.OK
            )

    def showing(cert):
        return Tls(ca.read_bytes(), cert.private_key_pem.bytes(), cert.cert_chain_pems[0].bytes())

    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        socket = Path(folder, "memory.sock")
        with Server(tmp_path, "--listen", f"127.0.0.1:0,unix:{socket}", config=config) as server:
            assert answers(server.address, showing(good))
            assert not answers(server.address, None)
            assert not answers(server.address, Tls(stranger.cert_pem.bytes()))
            assert answers(server.address, Tls(ca.read_bytes())) is not is_mutual
            assert answers(server.address, showing(bad)) is not is_mutual
            flags = "--address", server.address, "--ca", ca, "--cert", pem, "--cert-key", pem
            assert command("health", *flags).returncode == 0

            assert answers(f"unix:{socket}", None)
            assert stat.S_IMODE(socket.stat().st_mode) == 0o660
            assert "in use" in failure(
                "--data-dir", tmp_path / "second", "--listen", f"unix:{socket}"
            )


def test_a_bad_certificate_or_key_is_named(tmp_path, monkeypatch):
    (config := tmp_path / "config.yaml").write_text(
        f"tls: {{certificate: {config}, key: {config}}}"
    )
    assert "under tls" in failure("--data-dir", tmp_path, "--config", config)
    config.write_text("keys: {acme: [hunter2]}")
    line = failure("--data-dir", tmp_path, "--config", config)
    assert "keys.acme must be a list of digests" in line and "hunter2" not in line
    monkeypatch.setenv("MEMORY_SERVICE_KEY", "short")
    assert "too short" in failure("--data-dir", tmp_path)
