"""The first page: a welcome and a name."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.layout import TIGHT, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.name_field import NameField
from clubroom.common.qt.widgets import Button, Paragraph, WarningLabel
from clubroom.guess.controller.game import GuessController
from clubroom.guess.views import wording
from clubroom.guess.views.window.balls import WelcomeBalls


class WelcomePage(QWidget):
    """The window's first page, which greets the player (G1) and asks their first name (G2)."""

    signed_in = Signal()

    def __init__(self, theme: Theme, controller: GuessController) -> None:
        super().__init__()
        self._controller = controller
        self._name = NameField("Your first name", role="large")
        self._name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._name.returnPressed.connect(self._sign_in)
        self._problem = WarningLabel()
        self._back = Button("Back", self.signed_in.emit)
        self._back.setShortcut("Esc")
        form = column(
            Paragraph("What is your first name?", "heading", centred=True),
            self._name,
            self._problem,
            Button("Let's play", self._sign_in, "primary"),
            self._back,
        )
        greeting = column(
            Paragraph("Welcome!", "display", centred=True),
            Paragraph(wording.INTRODUCTION, ink="muted", centred=True),
            spacing=TIGHT,
        )
        self.setLayout(
            column((WelcomeBalls(theme), 5), greeting, None, row(None, (form, 3), None), None, None)
        )

    def enter(self) -> None:
        """Ask for a name, with the last one filled in, or with Back if someone is playing."""
        is_changing_player = self._controller.standing is not None
        self._back.setVisible(is_changing_player)
        last_name = None if is_changing_player else self._controller.last_name()
        self._name.offer(self._controller.known_names())
        self._name.setText(str(last_name or ""))
        self._name.selectAll()  # So that typing replaces it.
        self._problem.warn(None)
        self._name.setFocus()

    def _sign_in(self) -> None:
        try:
            self._controller.sign_in(self._name.text())
        except ClubroomError as error:
            self._problem.warn(str(error))
            self._name.setFocus()
        else:
            self.signed_in.emit()
