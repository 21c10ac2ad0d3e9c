"""The coach's hints and losing moves, checked against every position."""

from random import Random

import pytest

from clubroom.tictactoe.model.board import Board
from clubroom.tictactoe.model.coach import Reason
from clubroom.tictactoe.model.solver import Prospect
from clubroom.tictactoe.views import wording
from tests.tictactoe.helpers import COACH, minimax, played, unfinished_positions

ONLY_WHERE_MARKS_VANISH = {
    Reason.AIMS_AT_VANISHING_MARK,
    Reason.FORCES_LINE,
    Reason.GIVES_UP_BLOCK,
    Reason.ALLOWS_FORCED_LINE,
}


def threats(after):
    """Find the cells in which the side that has just moved could complete a line."""
    return after.completing_cells(after.turn.other)


def can_fork(board):
    """Whether the side to move can make two threats that stand."""
    results = map(board.play, board.legal_moves)
    return any(
        len(threats(after)) > 1 and not after.completing_cells(after.turn) for after in results
    )


def is_reason_true(reason, board, cell):
    """Check what a reason claims of a move, by playing on from it."""
    after = board.play(cell)
    replies = [after.play(reply) for reply in after.legal_moves]
    blocks = cell in board.completing_cells(after.turn)
    could_win = board.completing_cells(board.turn)
    loses_at_once = any(reply.winner for reply in replies)

    def forks_next(position):
        answers = map(position.play, position.legal_moves)
        return all(can_fork(answer) or answer.completing_cells(answer.turn) for answer in answers)

    return {
        Reason.COMPLETES_LINE: lambda: after.winner,
        Reason.DELAYS_WIN: lambda: could_win and minimax(after) == -1,
        Reason.PASSES_UP_WIN: lambda: could_win and minimax(after) == 0,
        Reason.BLOCKS_AND_FORKS: lambda: blocks and len(threats(after)) > 1,
        Reason.FORKS: lambda: len(threats(after)) > 1 and not could_win,
        Reason.FORCES_FORK: lambda: can_fork(after.play(*threats(after))),
        Reason.PREPARES_FORK: lambda: all(map(can_fork, replies)),
        Reason.BLOCKS: lambda: blocks,
        Reason.THREATENS: lambda: len(threats(after)) == 1 and not could_win,
        Reason.NO_LINE_LEFT: lambda: not any(end.winner for end in endings(after)),
        Reason.HOLDS: lambda: minimax(after) == 0,
        Reason.LEAVES_LINE_OPEN: lambda: loses_at_once,
        Reason.BLOCKS_ONE_OF_TWO: lambda: blocks and loses_at_once,
        Reason.ALLOWS_FORK: lambda: can_fork(after),
        Reason.ALLOWS_LATER_FORK: lambda: any(map(forks_next, replies)),
    }[reason]()


def endings(board):
    if board.is_over:
        return [board]
    return [end for cell in board.legal_moves for end in endings(board.play(cell))]


def test_every_hint_marks_every_empty_cell_rightly_and_gives_a_true_reason():
    used = set()
    for board in unfinished_positions():
        hint = COACH.hint(board)
        assert sorted(advice.cell for advice in hint) == list(board.legal_moves)
        for advice in hint:
            assert advice.prospect == -minimax(board.play(advice.cell))
            assert is_reason_true(advice.reason, board, advice.cell), (str(board), advice)
            used.add(advice.reason)
    assert used == set(Reason) - ONLY_WHERE_MARKS_VANISH


def test_a_hint_reads_best_first_with_like_cells_together():
    board = Board.parse("XO..X...O")
    assert wording.hint(board, COACH.hint(board)) == [
        (Prospect.WIN, "Win with 4 or 7", "makes two threats"),
        (Prospect.DRAW, "Draw with 3 or 6", "makes one threat, which O can block"),
        (Prospect.DRAW, "Draw with 8", "leaves O no way to force a win"),
    ]


@pytest.mark.parametrize(
    ("cells", "losing_cell", "better"),
    [
        ("1259734", 2, (5,)),  # Lost from the start, and not by the last move.
        ("15293", 9, (3,)),
        ("1235497", 9, (7, 8)),  # The first mistake was forgiven.
    ],
)
def test_the_move_that_lost_is_the_last_chance_missed(cells, losing_cell, better):
    lost = COACH.losing_move(played(cells))
    assert (lost.move.cell, lost.better) == (losing_cell, better)


def test_every_won_game_has_a_losing_move_and_no_other_game_has():
    random = Random(1)
    for _ in range(300):
        game = played("")
        while not game.board.is_over:
            assert COACH.losing_move(game) is None
            game.play(random.choice(game.board.legal_moves))
        lost = COACH.losing_move(game)
        assert bool(lost) == bool(game.winner)
        if lost:
            assert lost.move.player != game.winner
            assert minimax(lost.move.before) >= 0 > -minimax(lost.move.before.play(lost.move.cell))
