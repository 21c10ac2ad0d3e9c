"""The errors for each way in which a move can be wrong."""

from clubroom.common.domain.errors import ClubroomError


class NotationError(ClubroomError):
    """A refusal of text that can't be read as a move, a box or dice."""


class IllegalMoveError(ClubroomError):
    """A refusal of a move that is understood, but can't be made at this point of the game."""


class IllegalKeepError(IllegalMoveError):
    """A refusal to keep dice that are not there, or when there is nothing left to reroll."""


class IllegalBoxError(IllegalMoveError):
    """A refusal to score in a box that is filled, or that the joker rule forbids."""


class NothingToUndoError(IllegalMoveError):
    """A refusal to undo when no box can be taken back."""
