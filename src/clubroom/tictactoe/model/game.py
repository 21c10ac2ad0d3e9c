"""One game between two players, with its history."""

from dataclasses import dataclass

from clubroom.common.domain.errors import ClubroomError
from clubroom.tictactoe.model.board import Board, Cell, Mark
from clubroom.tictactoe.model.players import Person, Player


class NothingToUndoError(ClubroomError):
    """A refusal to undo before any person has moved."""

    def __init__(self) -> None:
        super().__init__("There is no move to take back.", "Make one first.")


@dataclass(frozen=True)
class Move:
    """One entry in a game's history: who took which cell, and the board before they did."""

    player: Player
    before: Board
    cell: Cell


class Game:
    """One game and its history. Two players alternate (T1), and the first of them is X (T3)."""

    def __init__(self, first: Player, second: Player, empty_board: Board) -> None:
        self._players = {Mark.X: first, Mark.O: second}
        self._board = empty_board
        self._moves: list[Move] = []
        self._assisted: set[Player] = set()

    @property
    def board(self) -> Board:
        return self._board

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    @property
    def to_move(self) -> Player | None:
        """The player whose turn it is, or None once the game is over."""
        return None if self._board.is_over else self._players[self._board.turn]

    @property
    def winner(self) -> Player | None:
        return self._players[self._board.winner] if self._board.winner else None

    @property
    def can_undo(self) -> bool:
        """Whether a person has moved. The computer's opening move is never taken back."""
        return any(isinstance(move.player, Person) for move in self._moves)

    def mark_of(self, player: Player) -> Mark:
        return Mark.X if self._players[Mark.X] == player else Mark.O

    def was_assisted(self, player: Player) -> bool:
        """Tell whether this player has had a hint, or taken a move back."""
        return player in self._assisted

    def play(self, cell: Cell) -> None:
        """Take a cell for the player whose turn it is."""
        before = self._board
        self._board = before.play(cell)
        self._moves.append(Move(self._players[before.turn], before, cell))

    def undo(self) -> None:
        """Take back the last move by a person, and the computer's reply. That counts as help."""
        if not self.can_undo:
            raise NothingToUndoError
        move = self._moves.pop()
        while not isinstance(move.player, Person):
            move = self._moves.pop()
        self._board = move.before
        self.assist()

    def assist(self) -> None:
        """Note that the player to move has had help."""
        self._assisted.add(self._players[self._board.turn])
