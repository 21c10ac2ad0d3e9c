from functools import cache

from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.names import PlayerName
from clubroom.tictactoe.model.board import Board
from clubroom.tictactoe.model.game import Game
from clubroom.tictactoe.model.levels import all_levels
from clubroom.tictactoe.model.players import Person
from clubroom.tictactoe.model.score import Score
from clubroom.tictactoe.model.solver import Solver

SOLVER = Solver()
LEVELS = all_levels(SOLVER)
ADA, BEN = Person(PlayerName("Ada")), Person(PlayerName("Ben"))


@cache
def positions():
    found, frontier = {Board()}, [Board()]
    while frontier:
        board = frontier.pop()
        for after in {board.play(cell) for cell in board.legal_moves} - found:
            found.add(after)
            frontier.append(after)
    return found


def unfinished_positions():
    return [board for board in positions() if not board.is_over]


def played(cells):
    game = Game(ADA, BEN)
    for cell in cells:
        game.play(int(cell))
    return game


class MemoryStore:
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
