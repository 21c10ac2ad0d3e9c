"""The model of a game: its notation, its turns, undo and its dice."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.errors import IllegalMoveError, NotationError, NothingToUndoError
from clubroom.yahtzee.model.game import Game
from clubroom.yahtzee.model.players import Entrant, LineUpError
from clubroom.yahtzee.model.seeded_dice import SeededDice
from clubroom.yahtzee.model.steps import Keep, Score, Undo, parse_move
from clubroom.yahtzee.model.variants import MAXI_YATZY, RULE_SETS, YAHTZEE, YATZY
from tests.yahtzee.helpers import (
    ADA,
    BEN,
    COMPUTERS,
    EASY,
    after,
    assisted_names,
    played,
    sheets_of,
)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        *(
            (typed, "keep 666")
            for typed in ("keep 666", "keep 6 6 6", "k 666", "K666", " keep 6,6,6 ")
        ),
        ("keep 621", "keep 126"),
        ("Keep None", "keep none"),
        *(
            (typed, "score full-house")
            for typed in ("score Full House", "s full", "SCORE fullhouse")
        ),
        ("s 3 of a kind", "score three-of-a-kind"),
        ("s 4", "score fours"),
        ("s 6s", "score sixes"),
        ("score fours", "score fours"),
        ("score four of", "score four-of-a-kind"),
    ],
)
def test_moves_are_read_as_people_type_them(typed, move):
    """Y7"""
    assert str(parse_move(typed, YAHTZEE)) == move


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("score three", "could be threes or three-of-a-kind"),
        ("score castle", "no box"),
        ("score -", "no box"),
        ("keep 7", "not a set of dice"),
        *((typed, "not a move") for typed in ("keep", "score", "666", "roll 66666", "kept 6", "é")),
    ],
)
def test_what_is_no_move_is_explained(typed, cause):
    with pytest.raises(NotationError, match=cause):
        parse_move(typed, YAHTZEE)


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("score chance", "not rolled yet"),
        ("roll 1234", "wrong number"),
        ("roll 12345; roll 12345", "already rolled"),
        ("roll 12345; keep 11", "only dice that are there"),
        ("roll 12345; keep 12345", "none to roll"),
        ("roll 12345; keep 1; roll 1111; keep none; roll 22222; keep 2", "no rolls left"),
        ("roll 12345; score chance; roll 12345; score chance", "already filled, with 15"),
    ],
)
def test_each_illegal_step_has_its_own_cause(steps, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        played(steps)


def test_only_maxi_yatzy_saves_rerolls_and_it_has_no_limit():
    """Y1"""
    assert played("roll 12345; score ones; roll 12345", YATZY).turn.rerolls_left == 2
    game = played(
        "".join(f"roll 123456; score {box.name};" for box in MAXI_YATZY.boxes[:9]), MAXI_YATZY
    )
    game = after(game, "roll 123456;" + "keep 12345; roll 1;" * 19)
    assert game.turn.rerolls_left == 1
    assert after(game, "score chance").turn.rerolls_left == 3


def test_a_game_has_one_to_five_players_with_names_of_their_own():
    """Y2"""
    hal = Entrant("Hal", COMPUTERS["medium"])
    players = Game.new(YAHTZEE, [Entrant(), Entrant("player 1"), EASY, EASY, hal]).players
    assert list(map(str, players)) == ["Player 2", "player 1", "Easy bot", "Easy bot 2", "Hal"]
    for entrants in ([], [EASY] * 6, [ADA, Entrant("ADA")]):
        with pytest.raises(LineUpError):
            Game.new(YAHTZEE, entrants)


def test_a_player_holds_their_own_sheet_and_way_of_playing():
    """Y2 D2"""
    ada, bot = played("roll 12345; score chance", entrants=(ADA, EASY)).players
    assert (ada.sheet.total, ada.is_person) == (15, True)
    assert bot.sheet.total == 0
    assert bot.way_of_playing is COMPUTERS["easy"]


def test_equal_totals_share_a_place():
    """Y4"""
    steps = "roll 11111; score chance;" + "roll 66666; score chance;" * 2
    ranking = played(steps, entrants=(Entrant("Cy"), ADA, BEN)).ranking()
    assert [(place, str(player)) for place, player in ranking] == [
        (1, "Ada"),
        (1, "Ben"),
        (3, "Cy"),
    ]


class TestUndo:
    """Taking back the last box that a person filled."""

    def test_undo_takes_back_the_box_with_every_bonus(self):
        before = played(
            "roll 66666; score yahtzee; roll 55555; score fives; roll 44444; score fours"
        )
        before = after(before, "roll 66666")
        scored = after(before, "score sixes")
        assert scored.filled_boxes[-1].bonus == 135
        undone = after(scored, "undo")
        assert (sheets_of(undone), undone.turn) == (sheets_of(before), before.turn)
        assert assisted_names(undone) == set()

    def test_undo_gives_back_the_rerolls_and_unsaves_them(self):
        game = played("roll 123456; score chance; undo", MAXI_YATZY)
        assert (game.turn.rerolls_left, game.player.sheet.saved_rolls) == (2, 0)

    def test_undo_reaches_back_past_computers_and_the_next_persons_roll(self):
        steps = (
            "roll 12345; score ones; roll 22334; keep 22; roll 222; score twos; roll 66666; undo"
        )
        game = played(steps, entrants=(ADA, EASY, BEN))
        assert (str(game.player), game.filled_boxes, assisted_names(game)) == ("Ada", (), set())

    def test_after_ones_own_next_dice_it_marks_only_that_player_for_good(self):
        steps = "roll 12345; score ones; roll 22334; score twos; roll 66666; undo; score twos; undo"
        assert assisted_names(played(steps, entrants=(ADA, EASY))) == {"Ada"}

    @pytest.mark.parametrize(
        "steps",
        [
            "roll 12345",
            "roll 12345; keep 1; roll 1111",
            "roll 12345; score ones; roll 12345; keep 1; roll 1111",
            "roll 12345; score ones; roll 12345; score twos; undo",
        ],
    )
    def test_undo_never_takes_back_a_roll_nor_reaches_past_a_persons_move(self, steps):
        with pytest.raises(NothingToUndoError):
            after(played(steps, entrants=(ADA, BEN)), "undo")


class TestSeededDice:
    """The dice that a seed fixes."""

    def test_a_seed_gives_the_same_dice_in_every_release(self):
        assert str(SeededDice(1).roll(played(""))) == "roll 11356"

    def test_later_dice_do_not_depend_on_what_was_done_before(self):
        games = (
            played("roll 12345; score ones"),
            played("roll 66666; keep 6; roll 1111; score chance"),
        )
        assert len({SeededDice(7).roll(game) for game in games}) == 1

    def test_the_dice_are_fair(self):
        start = played("")
        rolls = [SeededDice(seed).roll(start).dice for seed in range(6000)]
        counts = Counter(face for roll in rolls for face in roll)
        assert sum((count - 5000) ** 2 / 5000 for count in counts.values()) < 20.5  # χ², p = 0.001
        all_different = sum(len(set(roll)) == 5 for roll in rolls) / len(rolls)
        assert all_different == pytest.approx(720 / 7776, abs=0.012)


def random_game(random, rules, players):
    """Yield the game after each step of legal but aimless play."""
    game = Game.new(rules, [Entrant()] * players)
    dice = SeededDice(random.getrandbits(32))
    while not game.is_over:
        turn = game.turn
        if game.undoable and random.random() < 0.1:
            step = Undo()
        elif turn.dice_to_roll:
            step = dice.roll(game)
        elif turn.rerolls_left and random.random() < 0.5:
            keeps = list(combinations(turn.dice, random.randrange(rules.dice)))
            step = Keep(Dice(random.choice(keeps)))
        else:
            step = Score(random.choice(list(turn.possible_scores())))
        game = game.after(step)
        yield game


ANY_GAME = given(
    st.randoms(use_true_random=True), st.sampled_from(list(RULE_SETS.values())), st.integers(1, 5)
)


@settings(max_examples=40)
@ANY_GAME
def test_any_legal_game_ends_and_its_totals_add_up(random, rules, players):
    *_, game = random_game(random, rules, players)
    for player in game.players:
        sheet = player.sheet
        own_boxes = [filled for filled in game.filled_boxes if filled.player == player]
        assert Counter(filled.box for filled in own_boxes) == Counter(rules.boxes)
        assert sheet.total == sum(sheet.lines().values())
        assert sheet.total == sum(filled.points + filled.bonus for filled in own_boxes)
    with pytest.raises(IllegalMoveError, match="over"):
        after(game, "roll 12345")
