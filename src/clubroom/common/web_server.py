"""A web server that runs beside the rest of a program, and can be stopped."""

import logging
import socket
from collections import Counter
from collections.abc import Callable, Mapping
from threading import Thread
from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher

_MOST_HEADER_BYTES = 8192
# In seconds. A connection that says nothing for this long is dropped.
_LONGEST_SILENCE = 10
_MOST_CONNECTIONS = 500  # Windows can watch 512 sockets at once.
# Short of the most, at which waitress would stop listening to everyone.
_CONNECTIONS_BEFORE_MAKING_ROOM = 450
_SECONDS_TO_FINISH_ANSWERING = 2


class ReservedThreads(NamedTuple):
    """Pools of threads that are set aside for some requests, with each pool's size by its name.

    `choose` names a request's pool from its path and Authorization header, and must never wait.
    A request for which it gives None shares the usual threads, and then loses its connection, so
    that a crowd can use up neither the threads nor the connections.
    """

    threads: Mapping[str, int]
    choose: Callable[[str, str], str | None]


class _PoolDispatcher:
    """The stand-in for waitress's one queue of requests, which gives each pool its own."""

    def __init__(self, usual: ThreadedTaskDispatcher, reserved: ReservedThreads) -> None:
        self._choose = reserved.choose
        self._pools: dict[str | None, ThreadedTaskDispatcher] = {None: usual}
        for name, count in reserved.threads.items():
            self._pools[name] = ThreadedTaskDispatcher()
            self._pools[name].set_thread_count(count)

    def add_task(self, connection: Any) -> None:
        request = connection.requests[0]
        pool = None
        if not request.error:
            pool = self._choose(request.path, request.headers.get("AUTHORIZATION", ""))
        if pool is None:
            request.headers["CONNECTION"] = "close"
        self._pools[pool].add_task(connection)

    def shutdown(self) -> None:
        for pool in self._pools.values():
            pool.shutdown(timeout=_SECONDS_TO_FINISH_ANSWERING)


def _open_connection(server: Any, *arguments: Any, **options: Any) -> HTTPChannel:
    """Take a new connection. If they are running out, the address that has the most loses one.

    A fixed limit for each address would turn away a crowd that shares one, behind a router.
    """
    connections = list(server.active_channels.values())
    if len(connections) >= _CONNECTIONS_BEFORE_MAKING_ROOM:
        ((greediest, _),) = Counter(each.addr[0] for each in connections).most_common(1)
        its_own = [each for each in connections if each.addr[0] == greediest]
        idlest = min(its_own, key=lambda each: (bool(each.requests), each.last_activity))
        idlest.handle_close()
    return HTTPChannel(server, *arguments, **options)


class WebServer:
    """Waitress on a thread of its own, serving one application on one address until it is closed.

    Making one raises `OSError` if it can't listen there.
    """

    def __init__(
        self,
        site: WSGIApplication,
        host: str,
        port: int,
        most_body_bytes: int,
        reserved: ReservedThreads | None = None,
    ) -> None:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        # Waitress would do this itself, but leave its threads behind if it failed.
        listener = socket.create_server((host, port), family=family)
        self.port: int = listener.getsockname()[1]
        logging.getLogger("waitress.queue").disabled = True  # It warns whenever a request waits.
        self._sockets: dict[int, Any] = {}
        server: Any = create_server(
            site,
            self._sockets,
            sockets=[listener],
            max_request_header_size=_MOST_HEADER_BYTES,
            max_request_body_size=most_body_bytes,
            channel_timeout=_LONGEST_SILENCE,
            cleanup_interval=_LONGEST_SILENCE,
            connection_limit=_MOST_CONNECTIONS,
            log_socket_errors=False,
        )
        server.channel_class = _open_connection
        self._waitress = server
        if reserved:
            by_pool: Any = _PoolDispatcher(self._waitress.task_dispatcher, reserved)
            self._waitress.task_dispatcher = by_pool
        self._thread = Thread(target=self._waitress.run, daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Finish the requests that are being answered, drop every connection, and free the port."""
        self._waitress.task_dispatcher.shutdown()
        # Only the server's own thread may touch its sockets. Its loop ends once it has none.
        self._waitress.trigger.pull_trigger(lambda: wasyncore.close_all(self._sockets))
        self._thread.join()
