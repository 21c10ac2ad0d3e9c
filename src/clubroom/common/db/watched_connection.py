"""A connection to PostgreSQL that notices when its server has frozen.

A frozen server keeps its sockets open, and its computer goes on acknowledging what is sent, so no
setting of the driver's or the network's ever times out. A plain time limit would not do either,
since a writer may rightly wait a minute for its turn.
"""

import time
from collections.abc import Callable
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

Result = TypeVar("Result")

_SECONDS_OF_SILENCE = 2
_SECONDS_TO_ANSWER_A_CHECK = 3
# True if the server's process for a connection has been sitting idle, with our query unread.
_IS_IGNORED = """
    SELECT state LIKE 'idle%%' AND clock_timestamp() - state_change > interval '2 seconds'
    FROM pg_stat_activity WHERE pid = %s
"""


class WatchedConnection(psycopg.Connection[Any]):
    """A connection that, after two seconds of silence, asks on a second one if all is well.

    If it is not, the call that was waiting raises `psycopg.OperationalError`. `open_another` makes
    the second connection. That has none of its own, and simply gives up after a few seconds.
    """

    open_another: Callable[[], "WatchedConnection"] | None = None

    def wait(self, gen: PQGen[Result], *arguments: Any, **options: Any) -> Result:
        """Run one of the driver's operations, as it does for every query and commit."""
        return super().wait(self._watched(gen), *arguments, **options)

    def _watched(self, operation: PQGen[Result]) -> PQGen[Result]:
        """Pass on an operation's steps. The driver wakes it ten times a second, ready or not."""
        patience = _SECONDS_OF_SILENCE if self.open_another else _SECONDS_TO_ANSWER_A_CHECK
        try:
            awaited = next(operation)
            heard_at = time.monotonic()
            while True:
                ready = yield awaited
                if ready:
                    heard_at = time.monotonic()
                elif time.monotonic() - heard_at > patience:
                    self._give_up_unless_server_is_working()
                    heard_at = time.monotonic()
                awaited = operation.send(ready)
        except StopIteration as end:
            result: Result = end.value
            return result

    def _give_up_unless_server_is_working(self) -> None:
        if not self._is_server_working():
            self.pgconn.finish()
            raise psycopg.OperationalError("the server has stopped answering")

    def _is_server_working(self) -> bool:
        if self.open_another is None:
            return False
        try:
            with self.open_another() as other:
                row = other.execute(_IS_IGNORED, [self.info.backend_pid]).fetchone()
        except psycopg.OperationalError as error:
            # A refusal, such as for too many connections, is an answer.
            return "FATAL" in str(error)
        return not (row and row[0])
