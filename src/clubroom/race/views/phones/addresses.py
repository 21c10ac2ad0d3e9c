"""The addresses and names at which phones reach this computer."""

import socket
import time
from collections.abc import Iterable
from urllib.parse import urlsplit

from clubroom.common import network

USUAL_PORT = 8642
EVERY_NETWORK = "0.0.0.0"

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_SECONDS_BETWEEN_LOOKS = 2


def urls_for(host: str, port: int) -> list[str]:
    """List the addresses of a server that listens on a host, the likeliest first."""
    hosts = [host]
    if host in (EVERY_NETWORK, "::"):
        hosts = network.addresses() or ["localhost"]
    return [
        f"http://[{each}]:{port}/" if ":" in each else f"http://{each}:{port}/" for each in hosts
    ]


class OwnHosts:
    """This computer's addresses and names, with any others that it is `also` known by.

    A request for any other host comes from a page that has pointed its own name at this computer.
    """

    def __init__(self, also: Iterable[str] = ()) -> None:
        name = socket.gethostname()
        short_name = name.partition(".")[0]
        names = [*_LOOPBACK, name, short_name, f"{short_name}.local", *also]
        self._names = {each.lower() for each in names}
        self._addresses = network.addresses()
        self._looked_at = time.monotonic()

    def includes(self, host_header: str) -> bool:
        """Whether a request's Host header, with or without a port, names this computer."""
        try:
            parts = urlsplit(f"//{host_header}")
        except ValueError:
            return False
        if parts.netloc != host_header or "@" in host_header:
            return False
        host = (parts.hostname or "").removesuffix(".")
        if host in self._names or host in self._addresses:
            return True
        # The laptop may have joined another network, or turned its hotspot on.
        if time.monotonic() - self._looked_at > _SECONDS_BETWEEN_LOOKS:
            self._looked_at = time.monotonic()
            self._addresses = network.addresses()
        return host in self._addresses
