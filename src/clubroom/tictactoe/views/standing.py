"""How a series or a climb stands, in the words and steps that both interfaces show (D9)."""

from enum import Enum, auto
from typing import NamedTuple

from clubroom.tictactoe.model.contests import Contest, Series
from clubroom.tictactoe.model.game import Game
from clubroom.tictactoe.model.ladder import Climb, Goal
from clubroom.tictactoe.model.players import Person, Player
from clubroom.tictactoe.views import wording

_PASSED = "✓"
AT_TOP = "★"


class StepState(Enum):
    """Whether a step is behind the players, is being played for, or is still to come."""

    DONE = auto()
    CURRENT = auto()
    AHEAD = auto()


class Step(NamedTuple):
    """One game of a series or one rung of a ladder, shown as a single character."""

    symbol: str
    state: StepState


class Standing(NamedTuple):
    """What is said of a contest. `onward` is the label of the button that starts the next game."""

    heading: str
    detail: str
    steps: tuple[Step, ...]
    onward: str = "Rematch"
    is_triumph: bool = False


def standing(before: Contest, now: Contest, game: Game) -> Standing | None:
    """Describe a contest, given how it stood before this game. Single games need no words."""
    if isinstance(now, Series):
        return _of_series(now, game)
    if isinstance(before, Climb) and isinstance(now, Climb):
        if game.board.is_over:
            return _of_finished_try(before, now, game)
        return _of_try(before, now, game)
    return None


def of_climb(climb: Climb) -> Standing:
    """Describe a climb between its games."""
    progress = climb.progress
    if climb.is_at_top:
        if progress.games == progress.fewest_games:
            detail = f"You took {progress.games:,} games: your best climb."
        else:
            detail = f"You took {progress.games:,} games.{_best(climb)}"
        steps = (Step(AT_TOP, StepState.DONE),) * len(climb.ladder)
        return Standing("Top of the ladder!", detail, steps, "Climb again", is_triumph=True)
    rung = f"Rung {progress.rungs_passed + 1} of {len(climb.ladder)}"
    steps = _steps([_PASSED] * progress.rungs_passed, len(climb.ladder))
    level = wording.level_label(climb.rung.level.name)
    return Standing(f"{rung}: {level}", _goal(climb) + _best(climb), steps)


def _of_try(before: Climb, now: Climb, game: Game) -> Standing:
    if now.progress.rungs_passed > before.progress.rungs_passed:  # The ending was undone.
        detail = "You keep that. The rest of this game is only practice."
        return _of_finished_try(before, now, game)._replace(detail=detail, is_triumph=False)
    if game.was_assisted(now.climber):
        return of_climb(now)._replace(detail="With help, this game is only practice.")
    return of_climb(now)


def _of_finished_try(before: Climb, now: Climb, game: Game) -> Standing:
    described = of_climb(now)
    if now.is_at_top:
        return described
    if now.rung != before.rung:
        heading = f"Rung {now.progress.rungs_passed} passed!"
        detail = f"Next is {wording.level_label(now.rung.level.name)}. {_goal(now)}"
        return Standing(heading, detail, described.steps, "Next rung")
    if now.progress.has_first_draw:
        return described._replace(onward="Next game")
    if game.was_assisted(now.climber):
        detail = "That was practice. Now try it without help."
    else:
        detail = "You keep your place. To learn the way, practise with hints."
    return described._replace(detail=detail, onward="Try again")


def _goal(climb: Climb) -> str:
    if climb.rung.goal is Goal.WIN:
        return "Win without a hint or an undo."
    if climb.progress.has_first_draw:
        return "One more draw, this time going second."
    return "It can't be beaten: draw twice in a row, without help."


def _best(climb: Climb) -> str:
    fewest = climb.progress.fewest_games
    return f" Best climb: {fewest:,} games." if fewest else ""


def _of_series(series: Series, game: Game) -> Standing:
    most, fewest = series.wins
    score = f"{most}–{fewest}"
    results = [_initial(winner) for winner in series.winners]
    if series.is_over:
        leader = series.leader
        result = f"{wording.name(leader)} wins the match" if leader else "The match is drawn"
        return Standing(
            f"{result} {score}",
            f"Best of {series.length}.",
            _steps(results, len(results)),
            "New match",
            is_triumph=isinstance(leader, Person),
        )
    if series.leader:
        detail = f"{wording.name(series.leader)} leads {score}."
    elif series.winners:
        detail = f"Level at {score}."
    else:
        detail = "Most wins takes it. A draw uses up a game."
    steps = _steps(results, series.length)
    if game.board.is_over:
        return Standing(
            f"Best of {series.length}, after game {len(results)}", detail, steps, "Next game"
        )
    return Standing(f"Best of {series.length}, game {len(results) + 1}", detail, steps)


def _initial(winner: Player | None) -> str:
    return str(winner)[0] if winner else "="


def _steps(done: list[str], count: int) -> tuple[Step, ...]:
    """Make steps from the symbols of those that are done, and number the rest."""
    steps = [Step(symbol, StepState.DONE) for symbol in done]
    for index in range(len(done), count):
        state = StepState.CURRENT if index == len(done) else StepState.AHEAD
        steps.append(Step(str(index + 1), state))
    return tuple(steps)
