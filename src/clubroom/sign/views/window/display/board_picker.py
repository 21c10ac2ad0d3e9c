"""The inputs that choose a board and its monitor from lists."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QFocusEvent, QGuiApplication, QHideEvent

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.inputs import LineInput
from clubroom.common.qt.layout import SNUG, TIGHT, column, row
from clubroom.common.qt.widgets import Button, Paragraph
from clubroom.sign.controller.board_setup import BoardSetup
from clubroom.sign.model.board import BOARD_FORMS, FASTEST_LCD, BoardAddress, BoardKind, read_board
from clubroom.sign.views.window.display.board_process import BoardProcess
from clubroom.sign.views.window.sectioned_form import CompositeInput

_ANOTHER = "Another address…"
_ADVICE = {
    BoardKind.SCREEN: "It fills the monitor. Escape stops it.",
    BoardKind.TERMINAL: "Start it in a terminal, with: clubroom sign run",
    BoardKind.LCDPROC: f"LCDd must be running. It shows at most {FASTEST_LCD} characters a second.",
    BoardKind.ALPHA: "The sign scrolls at its own speed, so set none higher than that.",
}


class BoardPicker(CompositeInput):
    """A form's input for a board's address: a list of boards, with a button to test one (S8).

    One that is not listed is typed. `test_options` gives the rest of the form, as a test needs it.
    """

    def __init__(
        self, setup: BoardSetup, board: BoardProcess, test_options: Callable[[], Sequence[str]]
    ) -> None:
        super().__init__()
        self._setup = setup
        self._board = board
        self._test_options = test_options
        self._test = board.another(self)
        self._list = _FreshChoiceInput(self._listed_boards, "Kind of board")
        self._address = LineInput("Such as alpha://COM3?baud=4800")
        self._address.setAccessibleName("Address of the board")
        self._test_button = Button("Test", self._start_or_stop_test)
        self._advice = Paragraph(ink="muted")
        self._advice.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._advice.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._test_news = Paragraph(role="strong")
        controls = row((self._list, 1), (self._address, 1), self._test_button, spacing=SNUG)
        self.setLayout(column(controls, self._advice, self._test_news, spacing=TIGHT))
        self._list.currentIndexChanged.connect(self._on_choice)
        self._address.textEdited.connect(self._on_edit)
        self._test.changed.connect(self._show_test)
        self._show_choice()

    def typed(self) -> str:
        return self._list.typed() or self._address.typed()

    def fill(self, text: str) -> None:
        is_listed = self._list.findData(text) >= 0
        with QSignalBlocker(self._list):
            self._list.fill(text if is_listed else "")
        self._address.fill(text)
        self._show_choice()

    def focusInEvent(self, _: QFocusEvent) -> None:
        """Pass on the focus that the form gives. A focus proxy would make Tab skip the sidebar."""
        (self._address if self._address.isVisible() else self._list).setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        """End a test that is left behind, which would keep the board from starting."""
        if self._test.is_running and not event.spontaneous():
            self._test.stop()

    def _listed_boards(self) -> dict[str, str]:
        listed = {choice.description: str(choice.address) for choice in self._setup.choices()}
        return listed | {_ANOTHER: ""}

    def _on_choice(self) -> None:
        if self._list.typed():  # So that another address starts from the last that was chosen.
            self._address.fill(self._list.typed())
        self._on_edit()

    def _on_edit(self) -> None:
        self._show_choice()
        self.edited.emit()

    def _show_choice(self) -> None:
        self._address.setVisible(not self._list.typed())
        try:
            self._advice.setText(self._advice_on(read_board(self.typed().strip())))
        except ClubroomError:
            self._advice.setText(f"An address is {BOARD_FORMS}.")
        if not self._test.is_running:
            self._say("")

    def _advice_on(self, address: BoardAddress) -> str:
        if address.kind is BoardKind.BROWSER:
            urls = " or ".join(self._setup.page_urls(address))
            return f"Once the board or a test is running, open {urls} in the browser."
        return _ADVICE.get(address.kind, "")

    def _start_or_stop_test(self) -> None:
        if self._test.is_running:
            self._test.stop()
            return
        try:
            address = read_board(self.typed().strip())
        except ClubroomError as error:
            self._say(str(error))
            return
        if address.kind.needs_terminal:
            self._say(f"Test it in a terminal: clubroom sign run --test --board {address}")
        elif self._board.is_running:
            self._say("The board is running. Stop it under Today, and then test.")
        else:
            self._test.start("--test", f"--board={address}", *self._test_options())

    def _show_test(self) -> None:
        is_running = self._test.is_running
        self._test_button.setText("Stop the test" if is_running else "Test")
        self._say(self._test.notice or ("Testing…" if is_running else ""))

    def _say(self, news: str) -> None:
        self._test_news.setText(news)
        self._test_news.setVisible(bool(news))


class _FreshChoiceInput(ChoiceInput):
    """A drop-down list that asks for its options as it opens, since they may be plugged in."""

    def __init__(self, read_options: Callable[[], dict[str, str]], name: str = "") -> None:
        super().__init__(read_options(), name)
        self._read_options = read_options

    def showPopup(self) -> None:
        options = self._read_options()
        if self.typed() not in options.values():  # Merely looking must not change the choice.
            options[self.currentText()] = self.typed()
        self.offer(options)
        super().showPopup()


class MonitorInput(_FreshChoiceInput):
    """A form's list of the monitors, by name. It keeps a chosen one that is not plugged in."""

    def __init__(self) -> None:
        super().__init__(_monitors)

    def fill(self, text: str) -> None:
        if text and self.findData(text) < 0:
            self.addItem(f"{text}: not plugged in", text)
        super().fill(text)


def _monitors() -> dict[str, str]:
    monitors = {}
    for number, screen in enumerate(QGuiApplication.screens(), start=1):
        name = screen.model() or screen.name() or "Monitor"
        size = screen.size() * screen.devicePixelRatio()
        monitors[f"{number}: {name}, {size.width()} × {size.height()}"] = str(number)
    return monitors
