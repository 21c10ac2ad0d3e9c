"""The rules of Guess the number: numbers, ranges, modes, verdicts and the ranking."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clubroom.common.domain.names import PlayerName
from clubroom.guess.model.game import Game, GameOverError, Outcome, Verdict
from clubroom.guess.model.leaderboard import Leaderboard, Record
from clubroom.guess.model.modes import MODES, Challenge, Standard
from clubroom.guess.model.numbers import (
    LIMIT,
    USUAL_RANGE,
    Interval,
    InvalidRangeError,
    NotANumberError,
    NumberRange,
    parse_number,
)


def new_game(secret, numbers=USUAL_RANGE, mode=MODES[0]):
    return Game(numbers, mode, secret)


@pytest.mark.parametrize(
    ("text", "number"),
    [(" 42 ", 42), ("+42", 42), ("1,000", 1000), ("-7", -7), ("−7", -7), ("007", 7), ("٤٢", 42)],
)
def test_numbers_are_read_as_people_type_them(text, number):
    """G8"""
    assert parse_number(text) == number


@pytest.mark.parametrize(
    "text",
    ["7.5", "abc", "", "  ", "1,00", "1,0000", ",100", "1_000", "1e3", "4 2", "²", "--1", "nan"],
)
def test_text_that_is_not_a_whole_number_is_refused(text):
    """G8"""
    with pytest.raises(NotANumberError):
        parse_number(text)


def test_a_number_of_any_length_is_a_number_outside_every_range():
    assert parse_number("9" * 1_000_000) > LIMIT
    assert parse_number("-" + "9" * 5000) < -LIMIT


@pytest.mark.parametrize(
    ("bottom", "top"), [("500", "505"), ("-5", "-4"), ("-1,000,000,000", "1000000000")]
)
def test_the_player_may_choose_the_range(bottom, top):
    """G3"""
    numbers = NumberRange.parse(bottom, top)
    assert (numbers.bottom, numbers.top) == (parse_number(bottom), parse_number(top))


@pytest.mark.parametrize(
    ("bottom", "top"),
    [("5", "5"), ("9", "1"), ("", "50"), ("1", "x"), ("1.5", "9"), ("0", "1000000001")],
)
def test_an_invalid_range_cannot_be_made(bottom, top):
    """G5"""
    with pytest.raises(InvalidRangeError):
        NumberRange.parse(bottom, top)


@pytest.mark.parametrize(
    ("bottom", "top", "standard", "challenge"),
    [(1, 100, 49, 7), (500, 505, 2, 3), (1, 2, 1, 2), (1, 127, 63, 7), (1, 128, 63, 8)],
)
def test_each_mode_allows_its_own_number_of_guesses(bottom, top, standard, challenge):
    """G6"""
    assert Standard().allowance(NumberRange(bottom, top)) == standard
    assert Challenge().allowance(NumberRange(bottom, top)) == challenge


@pytest.mark.parametrize(
    ("number", "verdict"),
    [
        (0, Verdict.OUT_OF_RANGE),
        (1, Verdict.TOO_LOW),
        (39, Verdict.TOO_LOW),
        (40, Verdict.CLOSE_BELOW),
        (49, Verdict.CLOSE_BELOW),
        (50, Verdict.CORRECT),
        (51, Verdict.CLOSE_ABOVE),
        (60, Verdict.CLOSE_ABOVE),
        (61, Verdict.TOO_HIGH),
        (100, Verdict.TOO_HIGH),
        (101, Verdict.OUT_OF_RANGE),
    ],
)
def test_very_close_means_within_ten_either_way(number, verdict):
    """G7"""
    assert new_game(50).guess(number).verdict is verdict


def test_the_challenge_has_no_very_close():
    challenge = new_game(50, mode=Challenge())
    assert [challenge.guess(number).verdict for number in (49, 51)] == [
        Verdict.TOO_LOW,
        Verdict.TOO_HIGH,
    ]


def test_a_guess_outside_the_range_costs_a_guess_and_gives_no_hint():
    """G8 G9 G10"""
    game = new_game(100)
    assert game.guess(101).verdict is Verdict.OUT_OF_RANGE
    assert (game.guesses_left, game.possible) == (48, Interval(1, 100))


@pytest.mark.parametrize(
    ("last", "outcome"), [(503, Outcome.WON), (504, Outcome.LOST), (7, Outcome.LOST)]
)
def test_the_last_guess_decides_the_game(last, outcome):
    """G15"""
    game = new_game(503, NumberRange(500, 505))
    game.guess(500)
    assert game.outcome is None
    game.guess(last)
    assert (game.outcome, game.reveal()) == (outcome, 503)
    with pytest.raises(GameOverError):
        game.guess(503)


def test_the_secret_is_kept_until_the_end():
    with pytest.raises(ValueError, match="not over"):
        new_game(50).reveal()


@given(st.integers(1, 100), st.lists(st.integers(-5, 105), max_size=7), st.sampled_from(MODES))
def test_what_is_possible_is_exactly_what_fits_the_answers(secret, numbers, mode):
    game = new_game(secret, mode=mode)
    for number in numbers:
        if not game.outcome:
            game.guess(number)
    fitting = [
        candidate
        for candidate in range(1, 101)
        if all(new_game(candidate, mode=mode).guess(made.number) == made for made in game.guesses)
    ]
    assert fitting == list(range(game.possible.bottom, game.possible.top + 1))


@pytest.mark.parametrize("size", [2, 3, 4, 6, 63, 64, 100])
def test_the_challenge_allows_just_what_halving_needs(size):
    numbers = NumberRange(-3, size - 4)
    lengths = []
    for secret in range(numbers.bottom, numbers.top + 1):
        game = Game(numbers, Challenge(), secret)
        game.guess(secret)
        assert game.halving()[-1].number == secret
        lengths.append(len(game.halving()))
    assert max(lengths) == Challenge().allowance(numbers) == math.floor(math.log2(size)) + 1


def test_most_wins_come_first_then_fewer_losses_then_names():
    """G16"""
    counts = [("dee", 1, 0), ("Cy", 2, 5), ("Bo", 2, 1), ("al", 2, 1), ("Ed", 9, 9)]
    board = Leaderboard(Record(PlayerName(name), wins, losses) for name, wins, losses in counts)
    assert [str(record.name) for record in board.ranking()] == ["Ed", "al", "Bo", "Cy", "dee"]
