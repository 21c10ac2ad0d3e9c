"""The two ways to play: the classic game (T1), and the one in which marks vanish."""

from collections.abc import Mapping
from typing import NamedTuple

from clubroom.tictactoe.model.board import Board
from clubroom.tictactoe.model.coach import ClassicCoach, Coach, VanishingCoach
from clubroom.tictactoe.model.ladder import Goal, Rung
from clubroom.tictactoe.model.levels import (
    Easy,
    Hard,
    Intermediate,
    Level,
    Perfect,
    Smart,
    all_levels,
)
from clubroom.tictactoe.model.retrograde_solver import RetrogradeSolver
from clubroom.tictactoe.model.solver import BestPlay, Solver
from clubroom.tictactoe.model.vanishing_board import VanishingBoard

CLASSIC = "classic"
VANISHING = "vanishing"


class Variant(NamedTuple):
    """One way to play: an empty board, with the levels, the coach and the ladder that suit it."""

    name: str
    empty_board: Board
    levels: Mapping[str, Level]
    coach: Coach
    ladder: tuple[Rung, ...]


def all_variants() -> dict[str, Variant]:
    """Make both variants, by name.

    Perfect can only be held to a draw in the classic game. In the other, whoever starts can win.
    """
    solver = Solver()
    retrograde = RetrogradeSolver()
    variants = (
        _variant(CLASSIC, Board(), solver, ClassicCoach(solver), Goal.DRAW_TWICE),
        _variant(VANISHING, VanishingBoard(), retrograde, VanishingCoach(retrograde), Goal.WIN),
    )
    return {variant.name: variant for variant in variants}


def _variant(name: str, board: Board, solver: BestPlay, coach: Coach, top_goal: Goal) -> Variant:
    levels = all_levels(solver)
    # The rungs are named here, so that a new level can't change what stored progress means.
    lower = [Rung(levels[level.name], Goal.WIN) for level in (Easy, Intermediate, Hard, Smart)]
    return Variant(name, board, levels, coach, (*lower, Rung(levels[Perfect.name], top_goal)))
