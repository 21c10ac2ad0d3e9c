"""A web server that runs beside the rest of a program, and can be stopped."""

import logging
import socket
from threading import Thread
from typing import Any
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.server import create_server

_MOST_HEADER_BYTES = 8192
# In seconds. A connection that says nothing for this long is dropped.
_LONGEST_SILENCE = 10


class WebServer:
    """Waitress on a thread of its own, serving one application on one address until it is closed.

    Making one raises `OSError` if it can't listen there.
    """

    def __init__(self, site: WSGIApplication, host: str, port: int, most_body_bytes: int) -> None:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        # Waitress would do this itself, but leave its threads behind if it failed.
        listener = socket.create_server((host, port), family=family)
        logging.getLogger("waitress.queue").disabled = True  # It warns whenever a request waits.
        self._sockets: dict[int, Any] = {}
        self._waitress: Any = create_server(
            site,
            self._sockets,
            sockets=[listener],
            max_request_header_size=_MOST_HEADER_BYTES,
            max_request_body_size=most_body_bytes,
            channel_timeout=_LONGEST_SILENCE,
            cleanup_interval=_LONGEST_SILENCE,
            log_socket_errors=False,
        )
        self._thread = Thread(target=self._waitress.run, daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Finish the requests that are being answered, drop every connection, and free the port."""
        self._waitress.task_dispatcher.shutdown()
        # Only the server's own thread may touch its sockets. Its loop ends once it has none.
        self._waitress.trigger.pull_trigger(lambda: wasyncore.close_all(self._sockets))
        self._thread.join()
