"""The vanishing game: its rules, its solution, and how the levels and the coach play it."""

import textwrap
from functools import cache
from random import Random

import numpy
import pytest

from clubroom.tictactoe.model.board import LINES, IllegalMoveError, Mark
from clubroom.tictactoe.model.coach import Reason
from clubroom.tictactoe.model.retrograde_solver import Forecast, RetrogradeSolver
from clubroom.tictactoe.model.solver import Prospect
from clubroom.tictactoe.model.vanishing_board import MOVE_LIMIT
from clubroom.tictactoe.views import wording
from tests.tictactoe.helpers import CIRCLE, VARIANTS, played

_, EMPTY_BOARD, LEVELS, COACH, _ = VARIANTS["vanishing"]
SOLVER = RetrogradeSolver()


def board_after(cells):
    return played(cells, "vanishing").board


def marks(board):
    return "".join(board[cell] or "." for cell in range(1, 10))


@cache
def minimax_table():
    """Value every position, with each number of moves left, by minimax with no shortcut.

    It shares nothing with the solver or the board. A position is the mover's cells and then the
    other side's, each oldest first. A value is for the mover: 100 less the moves to a win, the
    negative of that for a loss, or 0. Returns each position's first way there, its row, and the
    values by moves left and row.
    """
    lines = {frozenset(line) for line in LINES}
    found = [(((), ()), "")]
    rows = {((), ()): 0}
    replies = []
    for (mine, theirs), way in found:
        own_replies = []
        for cell in range(1, 10):
            if cell not in mine + theirs and frozenset(theirs) not in lines:
                after = (theirs, (*mine, cell)[-3:])
                if after not in rows:
                    rows[after] = len(found)
                    found.append((after, f"{way}{cell}"))
                own_replies.append(rows[after])
        replies.append((own_replies * 3)[:9] or [0] * 9)  # Repeated, to make the rows one length.
    is_lost = numpy.array([frozenset(theirs) in lines for (_, theirs), _ in found])
    replies = numpy.array(replies)
    values = [numpy.where(is_lost, -100, 0)]
    for _ in range(MOVE_LIMIT):
        best = (-values[-1][replies]).max(axis=1)
        values.append(numpy.where(is_lost, -100, best - numpy.sign(best)))
    return [way for _, way in found], rows, values


def by_minimax(cells):
    """Forecast the last of these moves."""
    _, rows, values = minimax_table()
    taken = tuple(map(int, cells))
    position = (taken[-2::-2][:3][::-1], taken[::-2][:3][::-1])
    value = -int(values[MOVE_LIMIT - len(cells)][rows[position]])
    if not value:
        return Forecast(Prospect.DRAW)
    return Forecast(Prospect.WIN if value > 0 else Prospect.LOSS, (100 - abs(value)) // 2 + 1)


@cache
def sample_games():
    """Play careless games and long ones, and give every unfinished position with its way there."""
    random = Random(1)
    positions = []
    for name in ["easy", "intermediate", "smart"] * 25:
        board, way = EMPTY_BOARD, ""
        while not board.is_over:
            positions.append((way, board))
            cell = LEVELS[name].choose(board, random)
            board, way = board.play(cell), f"{way}{cell}"
    return positions


def test_a_fourth_mark_takes_the_oldest_off_and_undo_brings_it_back():
    game = played("123457", "vanishing")
    assert [game.board.next_to_vanish(mark) for mark in Mark] == [1, 2]
    game.play(6)
    assert marks(game.board) == ".OXOXXO.."
    game.undo()
    assert game.board == board_after("123457")


def test_the_oldest_mark_holds_its_cell_but_counts_in_no_line():
    board = board_after("123457")
    with pytest.raises(IllegalMoveError, match="until you have moved"):
        board.play(1)
    assert board.completing_cells(Mark.X) == ()
    assert board.play(9).winner is None


def test_a_game_that_goes_round_in_circles_is_drawn_at_the_limit():
    assert not board_after((CIRCLE * 4)[: MOVE_LIMIT - 1]).is_over
    board = board_after((CIRCLE * 4)[:MOVE_LIMIT])
    assert (board.is_over, board.winner) == (True, None)


def test_the_solution_agrees_with_plain_minimax_in_every_position():
    ways, _, _ = minimax_table()
    assert len(ways) == 73_450
    boards = {"": EMPTY_BOARD}
    for way in ways[1:]:
        before, cell = boards[way[:-1]], int(way[-1])
        assert SOLVER.forecast(before, cell) == by_minimax(way), way
        boards[way] = before.play(cell)


def test_the_solution_stays_exact_up_to_the_limit_on_moves():
    assert any(board.moves_left == 1 for _, board in sample_games())
    for way, board in sample_games():
        for cell in board.legal_moves:
            assert SOLVER.forecast(board, cell) == by_minimax(f"{way}{cell}")


def test_whoever_starts_wins_in_seven_but_only_from_a_side():
    assert wording.hint(EMPTY_BOARD, COACH.hint(EMPTY_BOARD)) == [
        (Prospect.WIN, "Win with 2, 4, 6 or 8", "forces a line in 7 moves"),
        (Prospect.DRAW, "Draw with 1, 3, 5, 7 or 9", "leaves O no way to force a win"),
    ]


def test_perfect_takes_the_quickest_win_or_the_slowest_loss():
    for way, board in sample_games():
        forecasts = {cell: by_minimax(f"{way}{cell}") for cell in board.legal_moves}
        best = max(forecast.prospect for forecast in forecasts.values())
        lengths = [moves for prospect, moves in forecasts.values() if prospect is best]
        expected = (best, min(lengths) if best is Prospect.WIN else max(lengths))
        assert {forecasts[cell] for cell in LEVELS["perfect"].odds(board)} == {expected}
        assert forecasts[COACH.hint(board)[0].cell] == expected


@pytest.mark.parametrize("name", LEVELS)
def test_odds_are_over_legal_moves_and_add_up(name):
    for _, board in sample_games():
        odds = LEVELS[name].odds(board)
        assert sum(odds.values()) == 1
        assert set(odds) <= set(board.legal_moves)


@pytest.mark.parametrize(
    ("name", "way", "cells"),
    [
        ("intermediate", "12345", {7}),  # Not 9, since X's 1 is about to go.
        ("smart", "12345", {7}),
        ("smart", "123457", {9}),  # No win at 9, but it is the one empty corner.
        ("hard", "123457", {8, 9}),  # On lines through its newest mark. O's 2 will have gone.
    ],
)
def test_levels_see_through_marks_that_are_about_to_vanish(name, way, cells):
    assert set(LEVELS[name].odds(board_after(way))) == cells


def test_every_reason_is_true_and_every_hint_fits_the_smallest_terminal():
    used = set()
    for _, board in sample_games():
        hint = COACH.hint(board)
        for advice in hint:
            after = board.play(advice.cell)
            their_wins = set(after.completing_cells(after.turn))
            freed = board.next_to_vanish(board.turn)
            assert {
                Reason.COMPLETES_LINE: after.winner,
                Reason.AIMS_AT_VANISHING_MARK: all(
                    after.next_to_vanish(after.turn)
                    in after.play(reply).completing_cells(board.turn)
                    for reply in after.legal_moves
                ),
                Reason.FORCES_LINE: advice.prospect is Prospect.WIN,
                Reason.PASSES_UP_WIN: board.completing_cells(board.turn),
                Reason.BLOCKS: advice.cell in board.completing_cells(after.turn),
                Reason.HOLDS: advice.prospect is Prospect.DRAW,
                Reason.LEAVES_LINE_OPEN: their_wins - {freed},
                Reason.GIVES_UP_BLOCK: their_wins == {freed},
                Reason.ALLOWS_FORCED_LINE: advice.prospect is Prospect.LOSS,
            }[advice.reason], (str(board), advice)
            used.add(advice.reason)
        lines = [f"{line.heading}: {line.reason}." for line in wording.hint(board, hint)]
        assert sum(len(textwrap.wrap(line, 28)) for line in lines) <= 12
    assert len(used) == 9


def test_a_win_that_was_forced_from_the_start_has_no_move_that_lost():
    game = played("", "vanishing")
    random = Random(1)
    while not game.board.is_over:
        game.play(LEVELS["perfect"].choose(game.board, random))
    assert (len(game.moves), COACH.losing_move(game)) == (13, None)


def test_the_move_that_lost_is_named_by_its_number():
    assert "by taking 4 at move 2" in wording.losing_move(
        COACH.losing_move(played("14253", "vanishing"))
    )
