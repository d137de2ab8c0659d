"""Checks the address to listen on, before anything slow is started."""

import ipaddress
import socket

from memory_service.errors import SetupError


def check_listen(listen: str, trust_network: bool) -> None:
    host, _, port = listen.rpartition(":")
    if not (host and port.isdecimal() and int(port) < 2**16):
        raise SetupError(f"cannot listen on {listen!r}; use HOST:PORT, such as 127.0.0.1:50051")
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
        if not (trust_network or all(ipaddress.ip_address(a[4][0]).is_loopback for a in found)):
            raise SetupError(
                f"{listen} is not a loopback address, and callers are not authenticated; set "
                "`trust_network: true` in the configuration if the network keeps others out"
            )
        socket.create_server(found[0][4][:2], family=found[0][0]).close()
    except OSError as error:
        raise cannot_listen(listen, str(error.strerror).partition(" (")[0]) from error


def cannot_listen(listen: str, cause: str) -> SetupError:
    return SetupError(
        f"cannot listen on {listen} ({cause}); stop what is there, or change --listen"
    )
