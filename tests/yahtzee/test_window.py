"""The window, used by clicks and keys as a person would use it."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from clubroom.common.domain.catalogue import YAHTZEE as APPLICATION
from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.names import PlayerName
from clubroom.common.files.player_names import PlayerNamesFile
from clubroom.common.qt.confetti import Confetti
from clubroom.common.qt.paper import printing
from clubroom.common.qt.widgets import Button
from clubroom.yahtzee.cli.wiring import new_lobby, new_reviews, new_stored_games
from clubroom.yahtzee.controller.settings import Pace
from clubroom.yahtzee.model.players import Entrant
from clubroom.yahtzee.model.seeded_dice import SeededDice
from clubroom.yahtzee.model.steps import Score
from clubroom.yahtzee.model.variants import MAXI_YATZY, YAHTZEE, YATZY
from clubroom.yahtzee.storage.games import SqlGameStore
from clubroom.yahtzee.views.window.main import YahtzeeWindow
from clubroom.yahtzee.views.window.sheet_view import SheetView
from tests.support.system import clubroom, only_on_linux
from tests.yahtzee.helpers import ADA, BEN, EASY, MEDIUM, add_result, advance, played


@pytest.fixture
def visit(open_window, theme_for):
    """A function that opens the window, on a game or else on setup, and returns its user."""

    def start(controller=None, pace=Pace.INSTANT, auto_roll=False, **preferences):
        lobby = new_lobby()
        lobby.settings.set_pace(pace)
        window = YahtzeeWindow(
            theme_for(APPLICATION, **preferences), lobby, new_stored_games(), new_reviews
        )
        if controller:
            window.show_game(controller, auto_roll)
        else:
            window.show_setup()
        return open_window(window)

    return start


@pytest.fixture
def visit_after(visit, store):
    """A function that opens the window on a game in which some steps have been played."""

    def start(steps, rules=YAHTZEE, entrants=(ADA,), **options):
        store.add(played(steps, rules, entrants), SeededDice(1))
        return visit(new_lobby().resume(), **options)

    return start


def click_box(user, box):
    sheet = user.find("Score sheet")
    user.click(sheet, sheet.layout_of_cells().cell(box, 0).center().toPoint())


def click_die(user, place):
    tray = user.find("Dice")
    user.click(tray, tray.die_box(place).center().toPoint())


def dice(user):
    """Return what a screen reader says of each die, such as "6" or "6 held"."""
    return user.find("Dice").accessibleDescription().split(", ")


def stored_turn():
    return new_lobby().resume().game.turn


def test_a_whole_game_by_clicks(visit, qtbot):
    """Y1 Y2 Y4"""
    user = visit()
    user.click("Yatzy")
    user.fill("Name of player 1", "Ada")
    user.click("Start the game")
    for _ in YATZY.boxes:
        qtbot.waitUntil(lambda: "Ada's turn" in user.text)
        user.click("Roll 5 dice")
        click_die(user, 0)
        user.click("Roll 4 dice")
        points = stored_turn().possible_scores()
        click_box(user, max(points, key=points.get))
    qtbot.waitUntil(lambda: user.has_button("Rematch"))
    assert "win" in user.text
    (result,) = new_stored_games().results().games
    assert all(f"{player.name}\n\n{player.total}" in user.text for player in result.players)
    user.click("Rematch")
    assert "Yatzy · round 1 of 15" in user.text


def test_a_whole_game_by_keys_alone(visit):
    """Y1 Y2"""
    user = visit()
    user.type("Ada")
    user.tab_to("Remove player 2")
    user.press("Space")
    user.tab_to("Yahtzee")
    user.press("Right", "Right", "Right", "Return")
    for _ in MAXI_YATZY.boxes:
        user.press("Space", "6", "Space")
        points = stored_turn().possible_scores()
        best = max(points, key=points.get)
        for _ in range(list(points).index(best) + 1):
            user.press("Down")
        user.press("Return")
    user.press("Space", "Return")
    assert "Ada scores" in user.text
    user.press("Ctrl+R")
    assert "round 1 of 20" in user.text


def test_tab_reaches_every_control_on_every_page(visit, store, qtbot):
    add_result(store, Ada="12345")
    new_lobby().start(YAHTZEE, [ADA, EASY])
    user = visit()
    qtbot.waitUntil(lambda: user.has("Unfinished games"))
    pages = ("Past games and high scores", "Full sheets", "High scores", "Back", "Resume")
    for button in ("Add a player", *pages):
        user.click(button)
        usable, reached = user.tab_stops()
        assert usable == reached, button


def test_up_to_five_players_with_different_names(visit):
    """Y2"""
    user = visit()
    user.type("Ada")
    for name in ("ada", "Cy", "Dee"):
        user.click("Add a player")
        user.type(name)
    assert not user.button("Add a player").isEnabled()
    user.press("Return")
    assert "Two players are called ada" in user.text
    user.fill("Name of player 3", "Ben")
    user.press("Return")
    names = [str(player) for player in new_lobby().resume().game.players]
    assert names == ["Ada", "Easy bot", "Ben", "Cy", "Dee"]
    assert visit().find("Name of player 5").text() == "Dee"


def test_a_name_from_another_game_is_completed_as_it_is_typed(visit, home):
    PlayerNamesFile(home).remember([PlayerName("Beatrix")])
    user = visit()
    user.fill("Name of player 1", "b")
    user.press("Right")
    assert user.find("Name of player 1").text() == "Beatrix"


def test_the_first_game_is_offered_to_whoever_last_played_another(visit, home):
    PlayerNamesFile(home).remember([PlayerName("Zoë")])
    user = visit()
    assert user.find("Name of player 1").text() == "Zoë"
    assert user.find("Name of player 2").placeholderText() == "Easy bot"
    user.type("Sam")
    user.press("Return")
    assert "Sam's turn" in user.text
    assert "3 rolls left" in user.text
    PlayerNamesFile(home).remember([PlayerName("Zoë")])
    assert visit().find("Name of player 1").text() == "Sam"


def test_the_first_page_offers_only_what_applies(visit, qtbot):
    user = visit()
    qtbot.waitUntil(lambda: "No unfinished games" in user.text)
    assert not any(map(user.has_button, ("Resume", "Delete", "Real dice")))
    user.choose("New game with real dice")
    assert user.button("Real dice").isChecked()
    user.click("Screen dice")
    user.click("Start the game")
    assert user.has_button("Roll 5 dice")


def test_many_unfinished_games_come_a_page_at_a_time(visit, store, qtbot):
    for _ in range(9):
        store.add(played(""), SeededDice(1))
    user = visit()
    qtbot.waitUntil(lambda: user.has("Unfinished games"))
    user.click("Older →")
    assert [row[0] for row in user.rows("Unfinished games")] == ["1 · Yahtzee\n3 May 2026"]
    user.answer("Delete", lambda: user.click("Delete"))
    assert len(user.rows("Unfinished games")) == 8


def test_held_dice_stay_in_their_places_while_the_rest_tumble(visit_after, qtbot):
    user = visit_after("roll 12345", animation=True)
    before = dice(user)
    user.press("1", "3", "4", "4", "6")
    user.press("Space")
    assert [dice(user)[0], dice(user)[2]] == [f"{before[0]} held", f"{before[2]} held"]
    assert sorted(int(die[0]) for die in dice(user)) == list(stored_turn().dice)
    qtbot.waitUntil(lambda: not user.find("Dice").is_unseen)
    user.press("Space")
    qtbot.waitUntil(lambda: not user.find("Dice").is_unseen)
    user.press("Space")
    assert "There are no rolls left" in user.text


def test_one_space_too_many_does_not_reroll_dice_that_are_still_in_the_air(visit_after):
    user = visit_after("", animation=True)
    user.press("Space", "Space")
    assert "2 rerolls left" in user.text


def test_a_double_click_holds_a_die(visit_after):
    user = visit_after("roll 12345")
    tray = user.find("Dice")
    user.double_click(tray, tray.die_box(0).center().toPoint())
    assert dice(user)[0].endswith("held")


def test_a_double_click_on_a_dialogs_button_leaves_the_sheet_behind_it_alone(visit_after):
    user = visit_after("roll 12345")
    sheet, clicked_at = user.find("Score sheet"), []

    def choose_again(dialog):
        dialog.click("Choose again")
        clicked_at.extend(button.pressed_at for button in dialog.window.findChildren(Button))

    user.use_dialog(lambda: click_box(user, YAHTZEE.box("yahtzee")), choose_again)
    place = sheet.mapTo(user.window, sheet.layout_of_cells().cell(YAHTZEE.box("ones"), 0).center())
    left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    second = QMouseEvent(QEvent.Type.MouseButtonPress, place, place, left, left, plain)
    second.setTimestamp(max(clicked_at) + 150)
    QApplication.sendEvent(user.window.windowHandle(), second)
    assert "round 1 of" in user.text
    click_box(user, YAHTZEE.box("ones"))
    assert "round 2 of" in user.text


def test_space_still_rolls_after_a_click_on_undo(visit_after):
    user = visit_after("roll 12345")
    click_box(user, YAHTZEE.box("ones"))
    user.click("Undo")
    user.press("Space")
    assert "1 reroll left" in user.text


def test_the_cursor_on_the_sheet_outlasts_a_dialog(visit_after):
    user = visit_after("roll 12345")
    user.press("Down", "Down")
    user.answer("Save", lambda: user.choose("Coach…"))
    assert user.find("Score sheet").accessibleDescription().startswith("Twos would score 2")


def test_with_large_text_a_roll_brings_an_open_box_into_view(visit):
    game = new_lobby().start(YAHTZEE, [ADA], 1)
    for box in YAHTZEE.boxes[:-1]:
        game.roll()
        game.play(Score(box))
    user = visit(game, zoom=200)
    user.window.resize(1366, 700)
    user.settle()
    user.press("Space")
    assert user.find("Score sheet").visibleRegion().boundingRect().top() > 0


def test_at_twice_the_size_on_a_laptop_all_that_a_turn_needs_is_in_view(visit, store):
    user = visit(zoom=200)
    user.window.resize(1366, 700)
    user.type("Ada")
    assert user.sees(user.button("Add a player"))
    for name in ("Ben", "Cy", "Dee"):
        user.tab_to("Add a player")
        user.press("Space")
        user.type(name)
    assert user.sees(user.button("Start the game"))
    assert user.find("Name of player 1").width() > 150
    user.click("Start the game")
    user.press("Space", "Up")
    assert all(map(user.sees, (user.find("Dice"), user.button("Leave"))))
    sheet = user.find("Score sheet")
    in_view = sheet.visibleRegion().boundingRect()
    assert in_view.width() == sheet.width()
    assert in_view.top() > 0
    assert sheet.layout_of_cells().box_at(QPointF(in_view.topLeft())) is None  # The names.


def test_a_double_click_spends_one_roll(visit_after):
    user = visit_after("roll 12345")
    button = user.button("Roll 5 dice")
    centre = button.mapTo(user.window, button.rect().center())
    QTest.mouseDClick(user.window.windowHandle(), Qt.MouseButton.LeftButton, pos=centre)
    assert "1 reroll left" in user.text


def test_the_sheet_shows_offers_progress_and_saved_rolls(visit_after):
    user = visit_after("roll 666611; score sixes; roll 111234", MAXI_YATZY)
    user.press("Down")
    description = user.find("Score sheet").accessibleDescription()
    for phrase in ("Ones would score 3", "Upper total: 24 / 84", "Rolls saved: 2"):
        assert phrase in description
    assert "4 rerolls left, 2 of them saved" in user.text


@pytest.mark.parametrize(
    ("box", "why"),
    [("chance", "must go in its own upper box, Fours"), ("yahtzee", "already filled")],
)
def test_a_refused_box_says_why(visit_after, box, why):
    user = visit_after("roll 66666; score yahtzee; roll 44444")
    click_box(user, YAHTZEE.box(box))
    assert why in user.text.split("▲")[1]


def test_a_needless_zero_asks_first(visit_after):
    user = visit_after("roll 12345")
    user.answer("Choose again", lambda: click_box(user, YAHTZEE.box("sixes")))
    assert "round 1 " in user.text
    user.answer("Score zero", lambda: click_box(user, YAHTZEE.box("sixes")))
    assert "Ada scored 0 in Sixes" in user.text


def test_undo_asks_only_when_it_would_mark_the_result(visit_after):
    user = visit_after("roll 12345")
    assert not user.button("Undo").isEnabled()
    click_box(user, YAHTZEE.box("ones"))
    user.click("Undo")
    assert sorted(dice(user)) == list("12345")
    user.choose("Start each turn with a roll")
    click_box(user, YAHTZEE.box("twos"))
    assert "assisted" in user.answer("Take it back", lambda: user.press("Ctrl+Z"))
    assert "Total: 0*" in user.find("Score sheet").accessibleDescription()


def test_a_computer_shows_its_holds_before_it_rolls(visit_after, qtbot):
    user = visit_after("roll 12666", entrants=(EASY, ADA), pace=Pace.FAST)
    qtbot.waitUntil(lambda: dice(user).count("6 held") == 3)
    assert "2 rerolls left" in user.text
    user.find("Computers' pace").menu().actions()[-1].trigger()
    qtbot.waitUntil(lambda: "Ada's turn" in user.text)
    assert new_lobby().settings.current.pace is Pace.INSTANT


def test_computers_alone_play_to_the_end(visit, qtbot):
    user = visit(new_lobby().start(YAHTZEE, [EASY, MEDIUM]))
    qtbot.waitUntil(lambda: "wins!" in user.text or "share the win!" in user.text, timeout=60_000)
    assert len(new_stored_games().results().games) == 1


def test_a_computer_that_cannot_save_waits_to_be_told_to_go_on(visit_after, qtbot, monkeypatch):
    def full(*_):
        raise StorageError("The disk is full.", "Free some space.")

    with monkeypatch.context() as patch:
        patch.setattr(SqlGameStore, "save", full)
        user = visit_after("", entrants=(EASY, ADA))
        qtbot.waitUntil(lambda: "The disk is full" in user.text)
    assert "Move not saved" in user.text
    user.click("Go on")
    assert "✓ Saved" in user.text
    qtbot.waitUntil(lambda: "Ada's turn" in user.text)


def test_a_game_goes_from_the_console_to_the_window_and_back(visit, qtbot):
    """Y3"""
    clubroom("yahtzee", "play", "--player", "Ada", "--seed", "1", stdin="score chance\n")
    user = visit()
    qtbot.waitUntil(lambda: user.has("Unfinished games"))
    assert user.rows("Unfinished games")[0][1] == "Ada: 16 (assisted)"
    user.press("Ctrl+O")
    assert sorted(dice(user)) == list("23455")
    click_box(user, YAHTZEE.box("small-straight"))
    assert "round 3" in clubroom("yahtzee", "resume").stdout
    user.press("Space")
    assert "moved on in another window or console" in user.text
    user.click("Leave")
    qtbot.waitUntil(lambda: "Ada: 46" in user.rows("Unfinished games")[0][1])
    user.answer("Delete", lambda: user.click("Delete"))
    assert "No unfinished games" in user.text


def test_past_games_are_listed_searched_paged_and_deleted(visit, store):
    """Y5 Y6"""
    add_result(store, Zoë="23456", Ben="12345")
    for _ in range(15):
        add_result(store, Ada="11223")
    user = visit()
    user.click("Past games and high scores")
    user.click("Older →")
    assert user.rows("Results") == [["1 · Yahtzee", "3 May 2026", "Zoë: 110, Ben: 100"]]
    user.click(user.find("Results"))
    user.answer("Close", lambda: user.press("Return"))
    user.click("High scores")
    assert [row[0] for row in user.rows("Averages")] == ["Zoë", "Ben", "Ada"]
    assert user.rows("High scores")[0] == ["Zoë", "3 May 2026", "110"]
    user.click("Full sheets")
    assert len(user.visible(SheetView)) == 5
    user.fill("Search by player", "zoe")
    assert "Game 1 · Yahtzee · 3 May 2026" in user.text
    assert "Sixes: 6, 0" in user.find("Score sheet").accessibleDescription()
    user.answer("Keep it", lambda: user.click("Delete"))
    user.answer("Delete", lambda: user.click("Delete"))
    assert "Nobody of that name" in user.text
    user.click("Back")
    assert user.button("Start the game")


_QT_PRINT_DIALOG = only_on_linux(
    "elsewhere the print dialog is the system's, out of a test's reach"
)


@pytest.mark.parametrize("button", ["Print…", "Print the sheet…"])
def test_with_no_printer_windows_and_macos_say_so(visit, store, monkeypatch, button):
    add_result(store, Ada="12345")
    user = visit()
    monkeypatch.setattr(printing, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.PdfFormat)
    user.press("Ctrl+G")
    if button == "Print the sheet…":
        user.choose(button)
    else:
        user.click(button)
    assert "This computer has no printer." in user.text


@pytest.mark.parametrize(
    "button",
    [
        "Save as PDF…",
        pytest.param("Print…", marks=_QT_PRINT_DIALOG),
        pytest.param("Print the sheet…", marks=_QT_PRINT_DIALOG),
    ],
)
def test_a_sheet_is_printed(visit, store, tmp_path, button):
    add_result(store, Ada="12345")
    user, pdf = visit(), tmp_path / "sheet.pdf"

    def choose_the_file():
        if dialog := QApplication.activeModalWidget():
            watch.stop()
            if button.startswith("Print"):
                dialog.printer().setOutputFileName(str(pdf))
                dialog.done(1)
            else:
                dialog.focusWidget().setText(str(pdf))
                dialog.accept()

    watch = QTimer(interval=10, timeout=choose_the_file)
    watch.start()
    user.press("Ctrl+G")
    if button == "Print the sheet…":
        user.choose(button)
    else:
        user.click(button)
    assert pdf.read_bytes().startswith(b"%PDF")


def test_the_rules_are_one_click_away(visit_after):
    user = visit_after("", MAXI_YATZY)
    said = user.answer("Close", lambda: user.click("Rules"))
    assert "Castle\n3 + 3 alike" in said
    assert "saved for any later turn" in said


def test_five_players_of_maxi_yatzy_fit_a_laptop(visit):
    entrants = [Entrant("W" * 200), ADA, BEN, Entrant("Cy"), MEDIUM]
    controller = new_lobby().start(MAXI_YATZY, entrants)
    advance(controller)
    user = visit(controller)
    user.window.resize(1350, 660)  # 1366×768, less a frame, a title bar and a task bar.
    user.press("Space", "Space", "Space")
    assert not user.has_to_scroll()


def test_a_damaged_database_is_named_and_the_window_still_opens(visit, path, qtbot):
    path.write_text("This is no database, though it is long enough to have the header of one." * 9)
    user = visit()
    qtbot.waitUntil(lambda: "games.db is damaged" in user.text)
    user.click("Start the game")
    assert user.text.count("games.db is damaged") == 2
    user.click("Past games and high scores")
    assert "games.db is damaged" in user.text
    assert "Move it away to start afresh" in user.text
    assert "No finished games" not in user.text


def test_real_dice_lie_as_they_were_typed_and_an_undo_leaves_them_so(visit):
    user = visit(new_lobby().start(YAHTZEE, [ADA], real_dice=True))
    user.type("62341")
    assert dice(user) == list("62341")
    user.press("1", "Space")
    user.type("5132")
    assert dice(user) == ["6 held", *"5132"]
    click_box(user, YAHTZEE.box("chance"))
    user.press("Ctrl+Z")
    assert dice(user) == list("65132")


def test_a_stray_space_does_not_roll_the_next_persons_dice(visit_after, monkeypatch):
    now = [100.0]
    monkeypatch.setattr("clubroom.yahtzee.views.window.play.game_page.monotonic", lambda: now[0])
    user = visit_after("roll 12345", entrants=(ADA, BEN))
    click_box(user, YAHTZEE.box("chance"))
    user.press("Space")
    assert stored_turn().rolls_made == 0
    now[0] += 1
    user.press("Space")
    assert stored_turn().rolls_made == 1


def test_a_click_in_an_opponents_column_scores_nothing(visit_after):
    user = visit_after("roll 12345", entrants=(ADA, BEN))
    sheet = user.find("Score sheet")
    user.click(sheet, sheet.layout_of_cells().cell(YAHTZEE.box("chance"), 1).center().toPoint())
    assert not new_lobby().resume().game.filled_boxes


def test_a_game_that_is_cancelled_while_the_expert_prepares_is_not_kept(visit, monkeypatch):
    solving = "clubroom.yahtzee.views.window.advice.solving.solve_unless_cancelled"
    monkeypatch.setattr(solving, lambda *_: False)
    lobby = new_lobby()
    expert = Entrant(way_of_playing=lobby.computers.by_level["expert"])
    user = visit(lobby.start(YAHTZEE, [ADA, expert]))
    assert user.has_button("Start the game")
    assert new_stored_games().unfinished("").games == []


def cheer(user):
    user.settle()
    return user.find("Celebration").accessibleDescription() if user.has("Celebration") else None


@pytest.mark.parametrize("animation", [True, False])
def test_a_yahtzee_is_cheered_while_play_goes_on(visit, qtbot, animation):
    user = visit(new_lobby().start(YAHTZEE, [ADA], real_dice=True), animation=animation)
    user.type("44444")
    qtbot.waitUntil(lambda: cheer(user) == "Yahtzee! Ada rolled 4 4 4 4 4.")
    assert bool(user.visible(Confetti)) == animation
    click_box(user, YAHTZEE.box("yahtzee"))
    assert "Ada scored 50 in Yahtzee" in user.text


def test_the_upper_bonus_is_cheered_despite_an_automatic_roll_and_until_an_undo(visit_after):
    steps = "roll 66661; score sixes; roll 55551; score fives; roll 44441; score fours; roll 11123"
    user = visit_after(steps, entrants=(ADA,), auto_roll=True)
    assert cheer(user) is None
    click_box(user, YAHTZEE.box("ones"))
    assert cheer(user) == "Upper bonus! Ada earns 35 more."
    user.answer("Take it back", lambda: user.press("Ctrl+Z"))
    assert cheer(user) is None


def test_the_end_brings_a_personal_best_and_the_record_which_a_rematch_opens_with(
    visit_after, store
):
    add_result(store, Ada="12345", Ben="23456")
    turns = [f"roll 23456; score {box.name}; roll 12345; score {box.name}" for box in YAHTZEE.boxes]
    user = visit_after(";".join(turns).removesuffix("score chance"), entrants=(ADA, BEN))
    assert "Head to head" not in user.text
    user.press("Down", "Return")
    assert cheer(user) == "Personal best! Ada's 110 beats their 100."
    assert "beats their 100.\nHead to head: Ada and Ben are level at 1–1." in user.text
    user.click("Rematch")
    assert "Ben's turn" in user.text
    assert "Ben and Ada are level at 1–1." in user.text


def test_each_box_explains_itself_to_the_keys_and_the_mouse(visit_after):
    user = visit_after("roll 12345; score full-house", YATZY)
    about, sheet = user.find("About the box"), user.find("Score sheet")
    user.press("Up")
    assert about.accessibleDescription() == "Yatzy: 5 alike. Scores 50 points."
    filled = sheet.layout_of_cells().cell(YATZY.box("full-house"), 0).center().toPoint()
    QTest.mouseMove(user.window.windowHandle(), sheet.mapTo(user.window, filled))
    assert about.accessibleDescription() == "Full house: 3 + 2 alike. Scores the sum of those dice."


def test_text_and_dice_grow_with_the_window_and_shrink_again(visit):
    controller = new_lobby().start(MAXI_YATZY, [ADA, BEN, Entrant("Cy"), EASY, MEDIUM])
    user = visit(controller)
    (title,) = (label for label in user.visible(QLabel) if label.text() == "Ada's turn")

    def sizes_at(width, height):
        user.window.resize(width, height)
        assert not user.has_to_scroll()
        return title.font().pixelSize(), user.find("Dice").die_box(0).width()

    laptop, large = sizes_at(1350, 660), sizes_at(1920, 1040)
    assert all(grown > 1.4 * usual for usual, grown in zip(laptop, large, strict=True))
    assert sizes_at(940, 620)[0] == laptop[0]


@pytest.mark.parametrize("leave", ["Ctrl+N", "Ctrl+Q"])
@pytest.mark.parametrize(("keys", "games_kept"), [((), 0), (("Space",), 1)])
def test_a_game_that_has_not_begun_is_dropped_on_leaving(visit, leave, keys, games_kept):
    """Y3"""
    user = visit(new_lobby().start(YAHTZEE, [ADA, BEN]))
    user.press(*keys, leave)
    assert len(new_stored_games().unfinished().games) == games_kept


def test_the_dice_of_a_resumed_game_lie_in_ascending_order(visit_after):
    assert dice(visit_after("roll 12346")) == list("12346")


def test_typed_dice_do_not_tumble(visit):
    user = visit(new_lobby().start(YAHTZEE, [ADA], real_dice=True), animation=True)
    user.type("62341")
    assert user.find("Dice").milliseconds_to_settle == 0
