"""The board's rules, checked against the known counts of positions and games."""

from collections import Counter
from functools import cache
from itertools import product

import pytest

from clubroom.tictactoe.model.board import (
    Board,
    GameOverError,
    IllegalMoveError,
    InvalidBoardError,
    Mark,
)
from tests.tictactoe.helpers import positions


def test_the_game_has_the_known_number_of_positions():
    """T1"""
    assert len(positions()) == 5478
    assert sum(board.is_over for board in positions()) == 958


def test_the_game_has_the_known_number_of_games():
    """T1"""

    @cache
    def endings(board):
        if board.is_over:
            return Counter([board.winner])
        return sum((endings(board.play(cell)) for cell in board.legal_moves), Counter())

    assert endings(Board()) == {Mark.X: 131_184, Mark.O: 77_904, None: 46_080}


def test_exactly_the_boards_that_play_can_reach_are_read():
    def is_read(text):
        try:
            return str(Board.parse(text)) == text
        except InvalidBoardError:
            return False

    every_text = map("".join, product("XO.", repeat=9))
    assert set(filter(is_read, every_text)) == set(map(str, positions()))


@pytest.mark.parametrize("text", ["", "X", "..........", "X.0......", "X O......"])
def test_text_that_is_not_a_board_is_refused(text):
    with pytest.raises(InvalidBoardError, match="is not a board"):
        Board.parse(text)


@pytest.mark.parametrize(
    ("board", "cell", "error", "cause"),
    [
        ("X........", 1, IllegalMoveError, "taken"),
        ("X........", 0, IllegalMoveError, "no cell 0"),
        ("X........", 10, IllegalMoveError, "no cell 10"),
        ("XXXOO....", 6, GameOverError, "over"),
    ],
)
def test_each_wrong_move_has_its_own_cause(board, cell, error, cause):
    with pytest.raises(error, match=cause):
        Board.parse(board).play(cell)
