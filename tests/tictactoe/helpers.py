"""Players, positions and a stand-in store for the tests of tic-tac-toe."""

from functools import cache

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.names import PlayerName
from clubroom.tictactoe.model.board import Board
from clubroom.tictactoe.model.game import Game
from clubroom.tictactoe.model.players import Person
from clubroom.tictactoe.model.score import Score
from clubroom.tictactoe.model.variants import CLASSIC, all_variants

VARIANTS = all_variants()
LEVELS = VARIANTS[CLASSIC].levels
COACH = VARIANTS[CLASSIC].coach
ADA = Person(PlayerName("Ada"))
BEN = Person(PlayerName("Ben"))

# Whole games, as the cells taken in turn.
X_WINS = "14253"
O_WINS = "142596"
DRAW = "152374689"
# In the vanishing game, these eight moves can go round for ever with no line.
CIRCLE = "12345768"


@cache
def positions():
    """Find every board that play can reach."""
    found = {Board()}
    frontier = [Board()]
    while frontier:
        board = frontier.pop()
        for after in {board.play(cell) for cell in board.legal_moves} - found:
            found.add(after)
            frontier.append(after)
    return found


def unfinished_positions():
    return [board for board in positions() if not board.is_over]


@cache
def minimax(board):
    """Value a board for the side to move, as 1, 0 or -1. It shares nothing with the solver."""
    if board.is_over:
        return -1 if board.winner else 0
    return max(-minimax(board.play(cell)) for cell in board.legal_moves)


def played(cells, variant=CLASSIC):
    """Make the game in which Ada and then Ben take these cells in turn, written as "1425"."""
    game = Game(ADA, BEN, VARIANTS[variant].empty_board)
    for cell in cells:
        game.play(int(cell))
    return game


class MemoryStore:
    """A score store in memory, which refuses to save while `is_full` is set."""

    def __init__(self):
        self.scores = {}
        self.is_full = False

    def load(self):
        return list(reversed(self.scores.values()))

    def update(self, match, change):
        if self.is_full:
            raise StorageError("The disk is full.", "Free some space.")
        nil = Score.nil(match)
        self.scores[nil.pair] = change(self.scores.pop(nil.pair, nil))
