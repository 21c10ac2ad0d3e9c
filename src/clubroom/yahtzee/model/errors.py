"""Each way in which a move can be wrong."""

from clubroom.common.domain.errors import ClubroomError


class NotationError(ClubroomError):
    """The words are no move, or the digits no dice."""


class IllegalMoveError(ClubroomError):
    """The move is understood, but can't be made now."""


class IllegalKeepError(IllegalMoveError):
    pass


class IllegalBoxError(IllegalMoveError):
    pass


class NothingToUndoError(IllegalMoveError):
    pass
