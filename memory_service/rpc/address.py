"""Checks where to listen, and with what certificate, before anything slow is started."""

import ipaddress
import socket
import ssl
from pathlib import Path

import grpc

from memory_service.errors import SetupError
from memory_service.settings import Tls

UNIX = "unix:"


def addresses(listen: str) -> list[str]:
    return [address.strip() for address in listen.split(",")]


def socket_path(address: str) -> Path:
    return Path(address.removeprefix(UNIX).removeprefix("//"))


def check_listen(listen: str, may_leave_loopback: bool) -> None:
    for address in addresses(listen):
        try:
            if address.startswith(UNIX):
                _check_socket(address)
            else:
                _check_port(address, may_leave_loopback)
        except OSError as error:
            raise cannot_listen(address, str(error.strerror or error).partition(" (")[0]) from error


def _check_socket(address: str) -> None:
    path = socket_path(address)
    with socket.socket(socket.AF_UNIX) as probe:
        # gRPC would take the path from whoever listens there.
        if probe.connect_ex(str(path)) == 0 or (path.exists() and not path.is_socket()):
            raise cannot_listen(address, "the path is in use")
    if not path.parent.is_dir():
        raise cannot_listen(address, "its folder does not exist")


def _check_port(address: str, may_leave_loopback: bool) -> None:
    host, _, port = address.rpartition(":")
    if not (host and port.isdecimal() and int(port) < 2**16):
        raise SetupError(
            f"cannot listen on {address!r}; use HOST:PORT, such as 127.0.0.1:50051, or unix:PATH"
        )
    found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
    if not (may_leave_loopback or all(ipaddress.ip_address(a[4][0]).is_loopback for a in found)):
        raise SetupError(
            f"{address} is not a loopback address, and there are no keys; make one with "
            "`memory-service key`, or set `trust_network: true` if a mesh checks callers"
        )
    socket.create_server(found[0][4][:2], family=found[0][0]).close()


def credentials(tls: Tls) -> grpc.ServerCredentials:
    try:
        # gRPC would report a bad file only as a port that it cannot bind.
        checker = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        checker.load_cert_chain(tls.certificate, tls.key, password="")
        if tls.client_ca:
            checker.load_verify_locations(tls.client_ca)
        pair = Path(tls.key).read_bytes(), Path(tls.certificate).read_bytes()
        client_ca = Path(tls.client_ca).read_bytes() if tls.client_ca else None
    except OSError as error:
        raise SetupError(
            f"cannot load the files under tls ({error.strerror}); they must be PEM, and the key "
            "unencrypted and the certificate's own"
        ) from error
    return grpc.ssl_server_credentials([pair], client_ca, require_client_auth=bool(client_ca))


def cannot_listen(listen: str, cause: str) -> SetupError:
    return SetupError(
        f"cannot listen on {listen} ({cause}); stop what is there, or change --listen"
    )
