"""The making of finishers' own certificates, for a server that has other work to do."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.model.race import Race
from clubroom.race.model.results.placings import Placing

# Each request that waits keeps one of the server's threads from the finish line's phones.
_MOST_WAITING = 2

# Makes the PDF of a finisher's certificate.
CertificatePainter = Callable[[Race, Placing], bytes]


class QueueFullError(ClubroomError):
    """A refusal to join a queue for certificates that is full."""

    def __init__(self) -> None:
        super().__init__("Other certificates are being made.", "Yours will follow in a moment.")


class CertificateQueue:
    """A short queue for certificates, which are painted one at a time and on one thread (R9).

    `paint` is None on a computer where Qt can't start.
    """

    def __init__(self, paint: CertificatePainter | None) -> None:
        self._paint = paint
        self._places = BoundedSemaphore(_MOST_WAITING)
        self._thread = ThreadPoolExecutor(max_workers=1)

    def pdf_for(self, race: Race, finisher: Placing) -> bytes:
        """Wait for a finisher's certificate, or refuse at once if the queue is full."""
        if self._paint is None:
            raise ClubroomError("This computer can't make PDFs.", "Install Qt's libraries.")
        if not self._places.acquire(blocking=False):
            raise QueueFullError
        try:
            return self._thread.submit(self._paint, race, finisher).result()
        finally:
            self._places.release()

    def close(self) -> None:
        """End the thread, once it has finished any certificate that it is painting."""
        self._thread.shutdown()
