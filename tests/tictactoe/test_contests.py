"""Series and the ladder, through the controllers and the real files."""

from functools import cache
from random import Random

import pytest

from clubroom.tictactoe.cli import new_controller
from clubroom.tictactoe.controller.setup import Choices, ContestKind
from clubroom.tictactoe.model.board import Board, Mark
from clubroom.tictactoe.model.ladder import ClimbProgress
from clubroom.tictactoe.model.players import Starter
from clubroom.tictactoe.storage import LadderFile
from clubroom.tictactoe.views import wording
from clubroom.tictactoe.views.standing import standing
from tests.tictactoe.helpers import ADA, BEN, CIRCLE, DRAW, LEVELS, O_WINS, X_WINS


def series(kind=ContestKind.BEST_OF_THREE, starter=Starter.HOST):
    choices = Choices("Ada", False, opponent_name="Ben", starter=starter, contest=kind)
    return new_controller(Random(1)).start(choices)


def play_games(match, games):
    for cells in games:
        match.rematch()
        for cell in cells:
            match.play(int(cell))


def ladder(name="Ada", variant="classic"):
    choices = Choices(name, contest=ContestKind.LADDER, variant=variant)
    return new_controller(Random(1)).start(choices)


@cache
def chance_of_beating(level, mark, board):
    """Work out how often the best play for a mark beats a level in the classic game."""
    if board.is_over:
        return int(board.winner is mark)
    if board.turn is mark:
        return max(chance_of_beating(level, mark, board.play(cell)) for cell in board.legal_moves)
    odds = LEVELS[level].odds(board).items()
    return sum(chance * chance_of_beating(level, mark, board.play(cell)) for cell, chance in odds)


def play_well(match):
    """Finish a game as perfect would, but with the fork that smart falls for."""
    while not (board := match.game.board).is_over:
        if match.variant.name == "classic" and match.match.opponent.level.name == "smart":
            chances = {
                cell: chance_of_beating("smart", Mark.X, board.play(cell))
                for cell in board.legal_moves
            }
            match.play(max(chances, key=chances.get))
        else:
            match.play(min(match.variant.levels["perfect"].odds(board)))


def play_badly(match):
    while not match.game.board.is_over:
        match.play(match.variant.coach.hint(match.game.board)[-1].cell)


def heading(match):
    return standing(match.contest_before_game, match.contest, match.game).heading


@pytest.fixture
def stored(home):
    return LadderFile(home / "tictactoe" / "ladder.json")


@pytest.mark.parametrize(
    ("kind", "games", "result"),
    [
        (ContestKind.BEST_OF_THREE, [X_WINS, X_WINS], "Ada wins the match 2–0"),
        (ContestKind.BEST_OF_THREE, [X_WINS, O_WINS, O_WINS], "Ben wins the match 2–1"),
        (ContestKind.BEST_OF_THREE, [X_WINS, DRAW, DRAW], "Ada wins the match 1–0"),
        (ContestKind.BEST_OF_THREE, [X_WINS, DRAW, O_WINS], "The match is drawn 1–1"),
        (ContestKind.BEST_OF_FIVE, [DRAW] * 5, "The match is drawn 0–0"),
        (ContestKind.BEST_OF_FIVE, [O_WINS, DRAW, O_WINS, DRAW], "Ben wins the match 2–0"),
    ],
)
def test_a_series_ends_just_when_it_is_settled(kind, games, result):
    match = series(kind)
    play_games(match, games[:-1])
    assert not match.contest.is_over
    play_games(match, games[-1:])
    assert heading(match) == result


def test_players_take_turns_to_start_a_game_and_to_open_a_series():
    """T3"""
    match = series(starter=Starter.TAKE_TURNS)
    starters = []
    for cells in (X_WINS, O_WINS, DRAW, DRAW, DRAW, DRAW):  # Ada wins the first series in two.
        play_games(match, [cells])
        starters.append(match.game.moves[0].player)
    assert starters == [ADA, BEN, BEN, ADA, BEN, ADA]


def test_undo_reopens_a_series_and_a_dropped_game_uses_none_up():
    match = series()
    play_games(match, [X_WINS, "15", X_WINS])
    match.undo()
    assert match.contest.winners == (ADA,)


def test_every_classic_rung_below_the_top_can_be_won_by_starting():
    chances = [float(chance_of_beating(level, Mark.X, Board())) for level in LEVELS]
    assert chances == [191 / 192, 23 / 24, 7 / 8, 1, 0]
    assert chance_of_beating("smart", Mark.O, Board()) == 0


@pytest.mark.parametrize(("variant", "games"), [("classic", 6), ("vanishing", 5)])
def test_good_play_reaches_the_top_and_the_best_climb_is_kept(variant, games):
    match = ladder(variant=variant)
    opponents = []
    for _ in range(games):
        match.rematch()
        play_well(match)
        opponents.append(match.match.opponent.level.name)
        assert match.score.pair == set(match.match.players)
    assert opponents[:5] == list(LEVELS)
    assert heading(match) == "Top of the ladder!"
    assert ladder(variant=variant).contest.progress == ClimbProgress(fewest_games=games)
    match.rematch()
    assert match.contest.progress == ClimbProgress(fewest_games=games)


def test_a_climb_is_kept_for_each_person_and_each_variant():
    play_well(ladder())
    assert ladder("ADA").contest.progress == ClimbProgress(1, games=1)
    assert ladder("Ben").contest.progress == ClimbProgress()
    assert ladder(variant="vanishing").contest.progress == ClimbProgress()


def test_an_undo_takes_no_rung_away_and_what_follows_is_practice(stored):
    match = ladder()
    play_well(match)
    match.undo()
    assert heading(match) == "Rung 1 passed!"
    play_well(match)
    assert stored.load(ADA) == ClimbProgress(1, games=1)


def test_a_win_with_help_passes_no_rung(stored):
    match = ladder()
    match.hint()
    play_well(match)
    assert (match.game.winner, stored.load(ADA)) == (ADA, ClimbProgress(games=1))


def move_once(match):
    match.play(match.game.board.legal_moves[0])


def lose_and_undo(match):
    play_badly(match)
    match.undo()


@pytest.mark.parametrize("begin", [move_once, lose_and_undo, lambda match: match.hint()])
def test_a_game_that_is_begun_and_left_is_a_failed_try(stored, begin):
    stored.update(ADA, lambda _: ClimbProgress(4, has_first_draw=True, games=5))
    match = ladder()
    match.rematch()  # An untouched game costs nothing.
    begin(match)
    assert stored.load(ADA) == ClimbProgress(4, games=6)
    match.rematch()
    assert match.contest.progress == stored.load(ADA) == ClimbProgress(4, games=6)


def test_two_copies_both_get_their_games_in(stored):
    one, other = ladder(), ladder()
    play_badly(one)
    play_well(other)
    assert (other.warning, stored.load(ADA)) == (None, ClimbProgress(1, games=2))


def test_a_rung_won_in_two_copies_at_once_is_passed_once_and_no_undo_erases_it(stored):
    one, other = ladder(), ladder()
    other.play(1)
    play_well(one)
    play_well(other)
    other.undo()
    assert "does not count" in other.warning
    assert stored.load(ADA) == ClimbProgress(1, games=2)


def test_a_loss_in_another_copy_comes_between_two_draws(stored):
    stored.update(ADA, lambda _: ClimbProgress(4, has_first_draw=True, games=5))
    one, other = ladder(), ladder()
    play_badly(one)
    play_well(other)
    assert "does not count" in other.warning
    assert not other.contest.is_at_top
    assert stored.load(ADA) == ClimbProgress(4, games=6)


def test_the_top_takes_two_draws_in_a_row_one_from_each_side(stored):
    stored.update(ADA, lambda _: ClimbProgress(4, games=4, fewest_games=7))
    match = ladder()
    marks = ""
    for play in (play_well, play_badly, play_well, play_well):
        assert not match.contest.is_at_top
        match.rematch()
        marks += match.game.mark_of(ADA)
        play(match)
    assert (marks, stored.load(ADA)) == ("XOXO", ClimbProgress(5, games=8, fewest_games=7))


def test_a_copy_that_has_fallen_behind_does_not_set_a_climb_back(stored):
    behind = ladder()
    stored.update(ADA, lambda _: ClimbProgress(3, games=3))
    play_well(behind)
    assert "does not count" in behind.warning
    behind.rematch()
    assert behind.warning is None
    assert behind.contest.progress == stored.load(ADA) == ClimbProgress(3, games=3)


def test_a_damaged_file_stops_no_climb_which_is_saved_once_it_can_be(home, stored):
    path = home / "tictactoe" / "ladder.json"
    path.parent.mkdir(parents=True)
    path.write_text("{")
    match = ladder()
    play_well(match)
    match.rematch()
    assert "ladder.json is damaged" in match.warning
    assert path.read_text() == "{"
    path.unlink()
    play_well(match)
    assert (match.warning, stored.load(ADA)) == (None, ClimbProgress(2, games=2))


def test_cells_that_share_a_hint_are_listed_in_order():
    match = new_controller(Random(1)).start(Choices("Ada", False, variant="vanishing"))
    for cell in CIRCLE[:12]:
        match.play(int(cell))
        match.hint()
        for line in wording.hint(match.game.board, match.advice):
            cells = [character for character in line.heading if character.isdigit()]
            assert cells == sorted(cells)
