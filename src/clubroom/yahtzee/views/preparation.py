"""The preparing of the chances of winning on a thread of its own, while a game goes on."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from clubroom.common.domain.cancellation import Cancellation, CancelledError
from clubroom.yahtzee.controller.chances import WinningChances


class BackgroundPreparation:
    """The thread that gets one game's chances ready. It starts at once, and must be stopped."""

    def __init__(self, chances: WinningChances) -> None:
        self._chances = chances
        self._cancellation = Cancellation()
        self._fraction_done = 0.0
        thread = ThreadPoolExecutor(1)
        self._outcome = thread.submit(self._prepare)
        thread.shutdown(wait=False)

    @property
    def fraction_done(self) -> float:
        return self._fraction_done

    @property
    def has_ended(self) -> bool:
        return self._outcome.done()

    def raise_if_failed(self) -> None:
        """Once the thread has ended, raise here whatever went wrong there."""
        self._outcome.result()

    def stop(self) -> None:
        """Have the thread end at its next step, so that it does not keep the program running."""
        self._cancellation.request()

    def _prepare(self) -> None:
        with suppress(CancelledError):
            self._chances.prepare(self._note_progress)

    def _note_progress(self, fraction_done: float) -> None:
        self._fraction_done = fraction_done
        self._cancellation.raise_if_cancelled()
