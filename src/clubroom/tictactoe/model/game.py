"""One game between two players, with its history."""

from dataclasses import dataclass

from clubroom.common.domain.errors import ClubroomError
from clubroom.tictactoe.model.board import Board, Cell, Mark
from clubroom.tictactoe.model.players import Person, Player


class NothingToUndoError(ClubroomError):
    def __init__(self) -> None:
        super().__init__("There is no move to take back.", "Make one first.")


@dataclass(frozen=True)
class Move:
    player: Player
    before: Board
    cell: Cell


class Game:
    """Two players alternate (T1), and the first of them is X (T3)."""

    def __init__(self, first: Player, second: Player) -> None:
        self._players = {Mark.X: first, Mark.O: second}
        self._board = Board()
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
        return None if self._board.is_over else self._players[self._board.turn]

    @property
    def winner(self) -> Player | None:
        return self._players[self._board.winner] if self._board.winner else None

    @property
    def can_undo(self) -> bool:
        return any(isinstance(move.player, Person) for move in self._moves)

    def mark_of(self, player: Player) -> Mark:
        return Mark.X if self._players[Mark.X] == player else Mark.O

    def was_assisted(self, player: Player) -> bool:
        """Whether this player has had a hint, or taken a move back."""
        return player in self._assisted

    def play(self, cell: Cell) -> None:
        before, self._board = self._board, self._board.play(cell)
        self._moves.append(Move(self._players[before.turn], before, cell))

    def undo(self) -> None:
        """Take back the last move by a person, and the computer's reply to it."""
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
