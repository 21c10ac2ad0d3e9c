"""The errors that a user is meant to read."""

from collections.abc import Sequence


class ClubroomError(Exception):
    """Something was refused: says why, and what to do about it.

    Any other exception is a fault in Clubroom, and goes to the crash log.
    """

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(f"{cause} {remedy}")


class StorageError(ClubroomError):
    """A file could not be read or written, and is as it was."""


class UnreachableError(StorageError):
    """A server does not answer, and may yet come back."""


class PasswordError(StorageError):
    """A server wants a password, or another one."""


class DoubtError(ClubroomError):
    """Input could mean two things. `choice` names the option that would settle it.

    `answers` lists its values, where only the input can tell what they are.
    """

    def __init__(self, cause: str, remedy: str, choice: str, answers: Sequence[str] = ()) -> None:
        super().__init__(cause, remedy)
        self.choice = choice
        self.answers = answers
