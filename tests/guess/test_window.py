"""The window of Guess the number, used by keys and clicks. The secret is 42."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLabel

from clubroom.common.domain.catalogue import GUESS
from clubroom.common.qt.confetti import Confetti
from clubroom.guess.model.game import Game
from clubroom.guess.model.modes import Challenge
from clubroom.guess.model.numbers import LIMIT, NumberRange
from clubroom.guess.views.window.main import GuessWindow
from clubroom.guess.views.window.number_line import NumberLine, numbers_in_view
from tests.guess.fakes import Rigged, on_files


@pytest.fixture
def records(tmp_path):
    path = tmp_path / "records.txt"
    path.write_text("Ben 2 1\n")
    return path


@pytest.fixture
def visit(open_window, theme_for, records):
    """Open the window, and return the user who is at it."""

    def start(**preferences):
        controller = on_files(records, Rigged(42))
        return open_window(GuessWindow(theme_for(GUESS, **preferences), controller))

    return start


@pytest.fixture
def playing(visit):
    """A user who has signed in as Ada, and started a standard game from 1 to 100."""
    user = visit()
    user.enter("Ada")
    user.press("Return")
    return user


def test_a_game_by_keys_alone(visit, records, qtbot):
    """G1 G2 G7 G10 G11 G12 G15 G16 G17 G18"""
    user = visit()
    assert "Welcome" in user.text
    assert user.rows("Scores") == [["Ben", "2", "1"]]
    user.enter("Ada")
    user.tab_to("Standard")
    user.press("Right", "Return")
    for number, answer, left in ((50, "Too high", 6), (41, "Too low", 5)):
        user.enter(number)
        assert answer in user.text
        assert f"{left} guesses left" in user.text
        assert "Ada\n0 wins · 0 losses" in user.text
        assert (user.focus, user.focus.text()) == (user.find("Your guess"), "")
    assert user.find("Number line").accessibleDescription() == "Still possible: 42 to 49"
    assert [number for number, _ in user.rows("Your guesses")] == ["41", "50"]
    user.enter(42)
    for phrase in ("You win!", "Halving finds it in 7", "Ada\n1 win · 0 losses"):
        assert phrase in user.text
    assert user.rows("Scores") == [["Ben", "2", "1"], ["Ada", "1", "0"]]
    assert records.read_text() == "Ben 2 1\nAda 1 0\n"
    user.press("Return")
    assert "You win!" in user.text
    qtbot.waitUntil(lambda: user.focus is user.button("Play again"))
    user.press("Return")
    assert "7 guesses left" in user.text


def test_a_held_enter_turns_one_page(visit):
    user = visit()
    user.type("Ada")
    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    for kind, stamp in ((press, 1000), (release, 1600), (press, 1600), (release, 1610)):
        event = QKeyEvent(kind, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(stamp)
        QApplication.sendEvent(user.window.windowHandle(), event)
    assert "Which numbers?" in user.text


def test_a_repeated_guess_is_pointed_out(playing):
    for _ in range(2):
        assert "You had tried" not in playing.text
        playing.enter(10)
    assert "You had tried that one. It is somewhere from 21 to 100." in playing.text


def test_with_large_text_a_warning_leaves_the_field_in_view(visit):
    user = visit(zoom=200)
    user.window.resize(1366, 700)
    user.enter("Ada")
    assert user.sees(user.button("Start the game"))
    user.press("Return")
    user.enter("ten")
    assert user.sees(user.find("Your guess"))


def test_a_game_by_clicks(visit):
    """G3 G6 G9 G15"""
    user = visit()
    user.click("Let's play")
    assert "The name is empty" in user.text
    user.fill("Your first name", "ben")
    user.click("Let's play")
    assert "Welcome back, Ben!" in user.text
    user.click("1–1,000")
    assert "499 guesses" in user.text
    user.fill("Bottom of the range", "40")
    user.fill("Top of the range", "45")
    user.click("Start the game")
    for number, answer in (("45", "Very close, go lower"), ("7", "The number was 42")):
        user.type(number)
        user.click("Guess")
        assert answer in user.text
    assert "Ben\n2 wins · 2 losses" in user.text
    user.click("Change player")
    user.enter("Cy")
    assert "Cy\n0 wins" in user.text


def test_an_invalid_range_is_flagged_and_replaced(visit, qtbot):
    """G4 G5"""
    user = visit()
    user.enter("Ada")
    user.fill("Bottom of the range", "500")
    qtbot.waitUntil(lambda: "500 to 100 is not a range" in user.text)
    user.click("Start the game")
    assert "Using 1 to 100 instead" in user.text
    assert "49 guesses left" in user.text


def test_stray_entries_bring_a_warning_and_no_hint(playing):
    """G8 G9"""
    playing.enter("7.5")
    assert "not a whole number" in playing.text
    assert "49 guesses left" in playing.text
    assert playing.focus.selectedText() == "7.5"
    playing.enter("9" * 50)
    assert "Outside the range" in playing.text
    assert "48 guesses left" in playing.text
    assert "not a whole number" not in playing.text


def test_cancelling_asks_and_counts_for_nothing(playing, records):
    """G13"""
    playing.enter(1)
    playing.answer("Keep playing", lambda: playing.click("Cancel game"))
    assert "48 guesses left" in playing.text
    playing.answer("Cancel the game", lambda: playing.press("Esc"))
    assert playing.button("Start the game")
    assert records.read_text() == "Ben 2 1\n"


def test_the_field_has_the_focus_again_after_a_change_of_mind(playing):
    playing.enter(1)
    playing.answer("Keep playing", lambda: playing.click("Cancel game"))
    assert playing.focus is playing.find("Your guess")


def test_closing_asks_only_in_mid_game(playing, visit, records):
    """G14"""
    playing.answer("Keep playing", playing.window.close)
    assert playing.window.isVisible()
    playing.answer("Cancel it and leave", playing.window.close)
    assert not playing.window.isVisible()
    assert records.read_text() == "Ben 2 1\n"
    newcomer = visit()
    newcomer.press("Ctrl+Q")
    assert not newcomer.window.isVisible()


def test_unreadable_lines_are_reported_without_filling_the_window(visit, records):
    records.write_text("what\n" * 500)
    user = visit()
    assert "Skipped line 1 " in user.text
    user.click("Next")
    assert "Skipped line 2 " in user.text
    assert "(2 of 500)" in user.text
    user.click("Hide")
    user.enter("Ada")
    assert "Skipped" not in user.text


def test_typing_on_past_the_end_does_not_skip_the_result(playing):
    for number in (42, 43, 44):
        playing.enter(number)
    assert "You win!" in playing.text


def test_changing_player_can_be_called_off(visit, qtbot):
    user = visit()
    user.enter("Ada")
    user.press("Ctrl+P", "Esc")
    qtbot.waitUntil(lambda: "Hello, Ada!" in user.text)


def test_a_long_name_with_markup_stays_text_and_fits(visit):
    user = visit()
    user.window.resize(user.window.minimumSize())
    user.enter("<b>" + "W" * 190)
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in user.visible(QLabel))
    assert not user.has_to_scroll()
    for entry in ("", "1", "42"):
        user.enter(entry)
        assert not user.has_to_scroll()


def test_the_celebration_is_brief_and_holds_up_nothing(visit, qtbot):
    user = visit(animation=True)
    for entry in ("Ada", "", "42"):
        user.enter(entry)
    assert user.visible(Confetti)
    user.click("Play again")
    assert "49 guesses left" in user.text
    qtbot.waitUntil(lambda: not user.visible(Confetti))


def test_with_animation_off_there_is_no_confetti(playing):
    playing.enter(42)
    assert not playing.visible(Confetti)


def test_the_line_closes_in_on_a_long_range(theme_for):
    game = Game(NumberRange(-LIMIT, LIMIT), Challenge(), LIMIT - 3)
    line = NumberLine(theme_for(GUESS))
    pictures = []
    while not game.outcome:
        view, possible = numbers_in_view(game), game.possible
        assert (
            game.range.bottom <= view.bottom <= possible.bottom <= possible.top <= view.top <= LIMIT
        )
        assert view.size <= 120 * possible.size
        game.guess(possible.middle)
        line.show_game(game)
        pictures.append(line.grab().toImage())
    assert all(before != after for before, after in pairwise(pictures))


def test_the_last_name_is_filled_in_and_the_others_are_offered(visit):
    """G2"""
    visit().enter("Ada")
    user = visit()
    assert user.focus.selectedText() == "Ada"
    assert "What is your first name?" in user.text
    user.press("Down", "Return")
    assert "Welcome back, Ben!" in user.text


def test_stars_slip_away_and_a_new_best_and_a_streak_are_celebrated(playing):
    assert "Streak" not in playing.text  # Until a first star.
    for _ in range(4):
        playing.enter(1)
    assert "Find it within 2 more guesses for 3 stars" in playing.text
    playing.enter(1)
    assert "Last chance for 3 stars" in playing.text
    playing.enter(1)
    assert playing.find("Stars in reach").accessibleDescription() == "2 of 3"
    playing.enter(42)
    assert playing.find("Stars earned").accessibleDescription() == "2 of 3"
    for entries in ((1, 2, 42), (1, 42)):
        playing.press("Ctrl+R")
        for entry in entries:
            playing.enter(entry)
    assert "New best: 2 guesses, down from 3!\n2 in a row, your longest streak!" in playing.text
    assert "8\nStars\n2\nStreak" in playing.text
    playing.click("Change the game")
    assert "Your best here: 2 guesses" in playing.text
    playing.click("1–20")
    assert "No best here yet" in playing.text
    assert "Win within 5 guesses for three stars" in playing.text


def test_the_computer_guesses_and_catches_a_slip_by_keys_alone(visit, records):
    user = visit()
    user.window.resize(user.window.minimumSize())
    user.enter("Ada")
    user.press("Ctrl+T")
    assert "Think of a number" in user.text
    user.press("Return", "Return", "Right")
    assert "Is it 75?\n50 numbers are left, from 51 to 100." in user.text
    user.press("Left", "Down", "L", "Left", "Left", "Y")
    assert "You said higher than 50, and then lower than 51." in user.text
    assert not user.has_to_scroll()
    user.press("1", "H", "Backspace", "Y")
    assert "It's 25!" in user.text
    user.press("Esc")
    assert user.focus is user.button("Start the game")
    assert "Ada\n0 wins · 0 losses" in user.text
    assert records.read_text() == "Ben 2 1\n"


def test_the_computer_guesses_in_the_chosen_range_by_clicks(visit):
    user = visit()
    user.enter("Ada")
    user.fill("Top of the range", "2")
    for button in ("You think, I guess", "I've got one", "←  Lower"):
        user.click(button)
    assert "You said lower than 1, but we agreed on a number from 1 to 2." in user.text
    for button in ("Take back\n“lower than 1”", "Higher  →"):
        user.click(button)
    assert "It must be 2!" in user.text
    user.click("Yes, that's it")
    assert [number for number, _ in user.rows("Your answers")] == ["2", "1"]
    user.click("Think of another")
    assert "Think of a number" in user.text
