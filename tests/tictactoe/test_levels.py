"""The computer's levels: their exact strength, and their order of preference."""

from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from clubroom.tictactoe.model.board import Board, Mark
from tests.tictactoe.helpers import LEVELS, minimax, unfinished_positions


def against_easy(name, mark):
    """Work out a level's exact chances of a win, a draw and a loss, over the whole game tree."""

    @cache
    def chances(board):
        if board.is_over:
            return board.winner is mark, board.winner is None, board.winner is mark.other
        odds = LEVELS[name if board.turn is mark else "easy"].odds(board)
        return tuple(
            sum(chance * chances(board.play(cell))[ending] for cell, chance in odds.items())
            for ending in range(3)
        )

    return chances(Board())


@pytest.mark.parametrize(
    ("name", "mark", "expected"),
    [
        ("easy", Mark.X, "0.5849 0.1270 0.2881"),
        ("easy", Mark.O, "0.2881 0.1270 0.5849"),
        ("intermediate", Mark.X, "0.7905 0.1796 0.0299"),
        ("intermediate", Mark.O, "0.4158 0.4510 0.1332"),
        ("hard", Mark.X, "0.9742 0.0200 0.0059"),
        ("hard", Mark.O, "0.8322 0.1227 0.0451"),
        ("smart", Mark.X, "0.9601 0.0399 0.0000"),
        ("smart", Mark.O, "0.8480 0.1400 0.0120"),
    ],
)
def test_each_level_has_the_strength_in_the_requirements(name, mark, expected):
    """T4 T5 T6 T7"""
    assert " ".join(f"{float(chance):.4f}" for chance in against_easy(name, mark)) == expected


def test_perfect_wins_as_often_as_a_player_who_never_loses_can():
    assert against_easy("perfect", Mark.X) == (Fraction(191, 192), Fraction(1, 192), 0)
    assert against_easy("perfect", Mark.O) == (Fraction(866, 945), Fraction(79, 945), 0)


def test_perfect_never_gives_anything_away_and_takes_a_win_at_once():
    for board in unfinished_positions():
        results = [board.play(cell) for cell in LEVELS["perfect"].odds(board)]
        assert all(-minimax(after) == minimax(board) for after in results)
        if any(board.play(cell).winner for cell in board.legal_moves):
            assert all(after.winner for after in results)


@pytest.mark.parametrize("name", LEVELS)
def test_odds_are_over_legal_moves_and_add_up(name):
    for board in unfinished_positions():
        odds = LEVELS[name].odds(board)
        assert sum(odds.values()) == 1
        assert set(odds) <= set(board.legal_moves)


@pytest.mark.parametrize(
    ("name", "board", "cells"),
    [
        ("intermediate", "XX.OO....", {6}),
        ("hard", "XX.OO....", {3}),
        ("hard", "X...O....", {2, 3, 4, 7}),
        ("smart", "XX.OO....", {3}),
        ("smart", "XX..O....", {3}),
        ("smart", "X........", {5}),
        ("smart", "X...O...X", {3, 7}),
        ("smart", "XOX.X.OXO", {4, 6}),
        ("perfect", ".........", {1, 3, 7, 9}),
    ],
)
def test_levels_keep_to_their_order_of_preference(name, board, cells):
    """T5 T6 T7"""
    assert set(LEVELS[name].odds(Board.parse(board))) == cells


def test_choices_follow_the_odds():
    """T6"""
    random = Random(1)
    board = Board()
    taken = Counter(LEVELS["hard"].choose(board, random) for _ in range(2400))
    # The centre is on four of the eight lines, a corner on three and a side on two.
    assert [round(taken[cell] / 100) for cell in range(1, 10)] == [3, 2, 3, 2, 4, 2, 3, 2, 3]
