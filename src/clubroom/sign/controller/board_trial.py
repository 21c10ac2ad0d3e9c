"""The use case of trying a board out."""

from contextlib import closing, suppress

from clubroom.sign.controller.board_runner import Notify
from clubroom.sign.controller.ports import Board, StoppedError, UnwatchedError

TEST_TEXT = "Test 1 2 3"
# A try takes three seconds, so there are about five minutes in which to type an address on a TV.
_TRIES_FOR_A_BROWSER = 100


def try_out(board: Board, notify: Notify) -> None:
    """Show a test text once, or raise `BoardError` (S8). A browser is waited for, with a notice."""
    with closing(board), suppress(StoppedError):
        for attempt in range(1, _TRIES_FOR_A_BROWSER + 1):
            try:
                board.show(TEST_TEXT)
            except UnwatchedError as error:
                if attempt == _TRIES_FOR_A_BROWSER:
                    raise
                if attempt == 1:
                    notify(str(error))
            else:
                notify(f"The test is done. If you saw “{TEST_TEXT}”, the board works.")
                return
