"""What every move of the vanishing game is worth, found by working back from the wins."""

from collections import deque
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from clubroom.tictactoe.model.board import Board, Cell
from clubroom.tictactoe.model.solver import Prospect
from clubroom.tictactoe.model.vanishing_board import VanishingBoard

# One text for all the boards that are turns or reflections of each other, and so play alike.
Position = str

# Where cells 1 to 9 go under each of the four turns and the four reflections of the grid.
_TURNS = ("123456789", "369258147", "987654321", "741852963")
_REFLECTIONS = ("321654987", "789456123", "147258369", "963852741")
_SYMMETRIES = tuple(str.maketrans("123456789", cells) for cells in _TURNS + _REFLECTIONS)


class Forecast(NamedTuple):
    """How a move ends if neither side goes wrong, and the `moves` that the winner needs for it.

    A move that completes a line is a win in 1. For a draw, `moves` is 0.
    """

    prospect: Prospect
    moves: int = 0

    @property
    def merit(self) -> tuple[int, int]:
        """A key that is greatest for the quickest win, and least for the quickest loss."""
        return self.prospect, -self.prospect * self.moves


class RetrogradeSolver:
    """The exact solution of the vanishing game, worked out when it is first needed.

    Positions recur in this game, so a search forwards would go round in circles. This starts from
    the positions that are won, and works backwards.
    """

    def forecast(self, board: Board, cell: Cell) -> Forecast:
        """Tell how the game ends for the side to move, if it takes this cell."""
        after = board.play(cell)
        distance = self._distances.get(_position_of(after))
        if distance is None or distance > after.moves_left:
            return Forecast(Prospect.DRAW)
        prospect = Prospect.LOSS if distance % 2 else Prospect.WIN
        return Forecast(prospect, moves=distance // 2 + 1)

    def best_moves(self, board: Board) -> list[Cell]:
        """List the quickest wins, else the draws with the most traps, else the slowest losses."""
        merits = {
            cell: (self.forecast(board, cell).merit, self._share_of_traps(board.play(cell)))
            for cell in board.legal_moves
        }
        best = max(merits.values())
        return [cell for cell, merit in merits.items() if merit == best]

    def _share_of_traps(self, after: Board) -> Fraction:
        """Work out what share of the opponent's replies would lose."""
        if after.is_over:
            return Fraction(0)
        prospects = [self.forecast(after, reply).prospect for reply in after.legal_moves]
        return Fraction(prospects.count(Prospect.LOSS), len(prospects))

    @cached_property
    def _distances(self) -> dict[Position, int]:
        """The moves, by both sides, from each position to a line. A drawn position has no entry.

        At an odd distance the side to move wins, and at an even one it loses.
        """
        boards, sources = _explore()
        unsolved_moves = {position: len(board.legal_moves) for position, board in boards.items()}
        distances = {position: 0 for position, board in boards.items() if board.winner}
        # Nearest first. So the first win that is found is the quickest, and a position's last move
        # to be solved is its slowest loss.
        queue = deque(distances)
        while queue:
            position = queue.popleft()
            is_lost = distances[position] % 2 == 0
            for source in sources[position]:
                unsolved_moves[source] -= 1
                if source not in distances and (is_lost or not unsolved_moves[source]):
                    distances[source] = distances[position] + 1
                    queue.append(source)
        return distances


def _explore() -> tuple[dict[Position, Board], dict[Position, list[Position]]]:
    """Find a board for every position, and the positions that lead to it, once for each move.

    Each is reached by its shortest way, which is well within the limit on moves.
    """
    start = VanishingBoard()
    boards: dict[Position, Board] = {_position_of(start): start}
    sources: dict[Position, list[Position]] = {_position_of(start): []}
    queue = deque(boards)
    while queue:
        source = queue.popleft()
        for cell in boards[source].legal_moves:
            after = boards[source].play(cell)
            position = _position_of(after)
            if position not in boards:
                boards[position] = after
                sources[position] = []
                queue.append(position)
            sources[position].append(source)
    return boards, sources


def _position_of(board: Board) -> Position:
    cells = str(board)
    return min(map(cells.translate, _SYMMETRIES))
