"""The errors that a user is meant to read."""


class ClubroomError(Exception):
    """Something was refused: says why, and what to do about it.

    Any other exception is a fault in Clubroom, and goes to the crash log.
    """

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(f"{cause} {remedy}")


class StorageError(ClubroomError):
    """A file could not be read or written, and is as it was."""
