"""What every main window has: legible colours, zoom, stored preferences and a crash dialog."""

from functools import partial
from operator import attrgetter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontInfo
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea, QWidget

from clubroom.common.domain.catalogue import APPLICATIONS, LAUNCHER
from clubroom.common.files.crash_log import CrashLog
from clubroom.common.files.preferences import Appearance, Preferences, preferences_file
from clubroom.common.qt.dialogs import show_in_dialog
from clubroom.common.qt.layout import column, group
from clubroom.common.qt.look.colours import INK_ON_BRIGHT, BrightColour, dark_colours, light_colours
from clubroom.common.qt.look.style import INKS
from clubroom.common.qt.unprompted_dialogs import CrashDialog
from clubroom.common.qt.widgets import Paragraph
from clubroom.launcher.window import LauncherWindow
from tests.launcher.fakes import FakeDesktop, no_game

LEAST_LEGIBLE_CONTRAST = 4.5


@pytest.fixture
def open_launcher(open_window, theme_for):
    """A function that opens the simplest of the main windows, and returns someone to use it."""
    return lambda: open_window(LauncherWindow(theme_for(LAUNCHER), FakeDesktop(), no_game))


def linear(channel):
    """Undo the gamma of one sRGB channel."""
    if channel <= 0.04045:
        return channel / 12.92
    return ((channel + 0.055) / 1.055) ** 2.4


def luminance(colour):
    red, green, blue, _alpha = QColor(colour).getRgbF()
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)


def contrast(one, other):
    """Return the contrast ratio of two colours, as WCAG 2 defines it."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("application", [LAUNCHER, *APPLICATIONS], ids=attrgetter("name"))
@pytest.mark.parametrize("palette", [light_colours, dark_colours])
def test_every_ink_is_legible_on_every_ground(application, palette):
    """G17 D9"""
    colours = palette(application)
    for ink_name in ("text", *INKS):
        ink = getattr(colours, ink_name)
        for ground in (colours.background, colours.surface, colours.tint(ink, 0.13)):
            assert contrast(ink, ground) >= LEAST_LEGIBLE_CONTRAST, (ink, ground)
    for fill in BrightColour:
        assert contrast(INK_ON_BRIGHT, fill) >= LEAST_LEGIBLE_CONTRAST, fill


def test_zoom_keys_change_the_text_and_are_remembered(open_launcher, home):
    user = open_launcher()
    usual = user.focus.font().pixelSize()
    user.press("Ctrl++", "Ctrl+=")
    assert user.focus.font().pixelSize() > usual
    assert preferences_file(home).read().zoom == 125
    for _ in range(9):  # More than there are steps.
        user.press("Ctrl+-")
    assert user.focus.font().pixelSize() < usual
    user.press("Ctrl+0")
    assert user.focus.font().pixelSize() == usual


def test_a_zoom_chosen_in_another_window_is_taken_over_on_return(open_launcher):
    user = open_launcher()
    usual = user.focus.font().pixelSize()
    open_launcher().press("Ctrl++")
    user.activate()
    user.press("Ctrl+-")
    assert user.focus.font().pixelSize() == usual


def test_appearance_and_animation_are_chosen_from_the_menu(open_launcher, home):
    user = open_launcher()
    user.choose("Dark")
    user.choose("Animation")
    margin_colour = user.window.grab().toImage().pixelColor(3, 100)
    assert margin_colour.lightness() < 50
    assert preferences_file(home).read() == Preferences(Appearance.DARK, 100, animation=True)


def test_the_bundled_font_is_used_in_each_weight(theme_for):
    for weight in (QFont.Weight.Normal, QFont.Weight.DemiBold, QFont.Weight.Bold):
        found = QFontInfo(theme_for(LAUNCHER).font(1, weight))
        assert (found.family(), found.weight()) == ("Source Sans Pro", weight)


def test_damaged_preferences_are_reported_and_stop_nothing(open_launcher, home):
    home.mkdir()
    (home / "preferences.json").write_text("{")
    assert "preferences.json is damaged" in open_launcher().text


def test_an_unexpected_error_is_logged_and_explained_once(open_launcher, home):
    user = open_launcher()
    hook = CrashDialog(CrashLog(home))

    def fail_twice():
        for _ in range(2):
            hook(KeyError, KeyError("the cause"), None)

    said = user.answer("Close", fail_twice)
    assert str(home / "errors.log") in said
    assert "KeyError" not in said
    assert (home / "errors.log").read_text().count("KeyError: 'the cause'") == 1
    assert user.window.isVisible()


def test_a_window_opens_at_the_size_that_it_was_left(open_launcher, theme_for):
    window = open_launcher().window
    window.resize(770, 640)
    window.close()
    window.remember_size()
    assert LauncherWindow(theme_for(LAUNCHER), FakeDesktop(), no_game).size().toTuple() == (
        770,
        640,
    )


def test_a_window_that_was_left_maximised_opens_so_until_it_is_restored(open_launcher, home):
    window = open_launcher().window
    usual = window.size()
    window.showMaximized()
    window.close()
    window.remember_size()
    window = open_launcher().window
    assert window.isMaximized()
    (stored,) = preferences_file(home).read().window_sizes
    assert (stored.width, stored.height) == usual.toTuple()
    window.showNormal()
    window.close()
    window.remember_size()
    assert not open_launcher().window.isMaximized()


def test_no_scroll_bar_stays_in_a_dialog_by_narrowing_its_text(open_launcher):
    user = open_launcher()

    def grow(dialog):
        # This just fills a line, which a scroll bar would break in two.
        while text.fontMetrics().horizontalAdvance(f"{text.text()} i") < text.width():
            text.setText(f"{text.text()} i")
        filler.setMinimumHeight(200)
        area = dialog.window.findChild(QScrollArea)
        area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        QTest.qWait(30)
        return area.verticalScrollBar().maximum()

    text, filler = Paragraph("i"), QWidget()
    show = partial(show_in_dialog, user.window, "Test", group(column(text, filler)), 20)
    assert user.use_dialog(show, grow) == 0
