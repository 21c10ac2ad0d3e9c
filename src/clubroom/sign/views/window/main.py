"""The frame of the window: the menu, and whether the shop's own books or the sample are open.

The books are opened and the pages imported once the window is drawn, so that it opens sooner.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QPaintEvent

from clubroom.common.domain.errors import ClubroomError, DamagedError
from clubroom.common.qt.desk.window import DeskWindow
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import column, group
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Paragraph
from clubroom.sign.views.window.display.board_process import BoardProcess

if TYPE_CHECKING:
    from clubroom.sign.controller.board_setup import BoardSetup
    from clubroom.sign.controller.shop import Shop
    from clubroom.sign.views.window.books.backup_actions import BackupActions

TASKS = ("Today", "Clients", "Messages", "Week", "Days", "Accounts", "Settings")

_MILLISECONDS_TO_DRAW_THE_WINDOW = 20
_OPENING = "Opening the books…"
_ADVICE = "Add a client, book their message, start the board, and close each day when it is over."
_SAMPLE_NOTICE = "This is a sample shop of invented people. The Shop menu goes back to your own."


class OpenShop(NamedTuple):
    """A shop whose books are open, with the command line that runs its board, and its set-up.

    Books that have `damage` are open only for restoring a backup or starting afresh.
    """

    shop: "Shop"
    board_command: Sequence[str]
    board_setup: "BoardSetup"
    damage: DamagedError | None = None


class SignWindow(DeskWindow):
    """The shop sign's main window, which opens on the Today page of the shop's own books.

    `open_shop` opens the sample if it is given True, and otherwise the shop's own books.
    """

    def __init__(self, theme: Theme, open_shop: Callable[[bool], OpenShop]) -> None:
        super().__init__(theme, TASKS)
        self._open_shop = open_shop
        self._board: BoardProcess | None = None
        self._own_shop_action = self.action(
            "&My own shop", partial(self._switch_shop, is_sample=False)
        )
        self._sample_action = self.action(
            "Try a &sample shop", partial(self._switch_shop, is_sample=True)
        )
        self._opened: OpenShop | None = None
        self._is_sample = False
        restore = self._backup_action("&Restore a backup…", lambda each: each.restore_listed())
        restore_file = self._backup_action(
            "Restore from a f&ile…", lambda each: each.restore_file()
        )
        self._restore_actions = (restore, restore_file)
        self._afresh_action = self.action(
            "Start afresh…", partial(self._use_backups, lambda each: each.start_afresh())
        )
        self._backup_menu = (
            self._backup_action("&Back up now", lambda each: each.back_up()),
            self._backup_action(
                "Second &folder for backups…", lambda each: each.choose_second_folder()
            ),
            *self._restore_actions,
        )
        shop_menu = [*self._backup_menu, None, self._own_shop_action, self._sample_action]
        self.set_desk_menus("&Shop", shop_menu, _ADVICE)
        self.show_tasks(None)
        self._pages.turn_to(
            group(column(None, Paragraph(_OPENING, "heading", "muted", centred=True), None))
        )
        # The database is slow to load, so the window is drawn first.
        self._once_drawn = QTimer(self, singleShot=True, interval=_MILLISECONDS_TO_DRAW_THE_WINDOW)
        self._once_drawn.timeout.connect(self._open_at_start)
        self._is_starting = True

    @property
    def is_starting(self) -> bool:
        """Whether the window has yet to try the shop's own books for the first time."""
        return self._is_starting

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._is_starting and not self._once_drawn.isActive():
            self._once_drawn.start()

    def may_leave(self) -> bool:
        """Ask before losing changes or stopping a running board, and return whether to go on."""
        if not super().may_leave():
            return False
        if self._board and self._board.is_running:
            question = "The board was started from this window, and will stop. Go on?"
            if not confirm(self, "The board is running", question, "Stop the board", "Go back"):
                return False
            self._board.stop()
        return True

    def _open_at_start(self) -> None:
        self._is_starting = False
        if not self._opened:  # The user may have been quicker, with the menu.
            self._switch_shop(is_sample=False)

    def _switch_shop(self, *, is_sample: bool) -> None:
        from clubroom.common.qt.background import run_in_background
        from clubroom.sign.views.window.page import PageContext
        from clubroom.sign.views.window.tasks import shop_tasks

        if not self.may_leave():
            return
        try:
            opened = run_in_background(self, _OPENING, lambda _: self._open_shop(is_sample))
        except ClubroomError as error:
            if not self._opened:
                self._pages.clear()
            self.show_error(error)
            return
        self._opened = opened
        self._is_sample = is_sample
        for action in self._backup_menu:
            action.setEnabled(True)
        if opened.damage:
            self._show_damage(opened.damage)
            return
        self._board = BoardProcess(self, opened.board_command)
        context = PageContext(
            self._theme, opened.shop, self._board, opened.board_setup, self._sample_action
        )
        self.show_tasks(shop_tasks(context, TASKS))
        self._own_shop_action.setEnabled(is_sample)
        self._sample_action.setEnabled(not is_sample)
        self.show_warnings([_SAMPLE_NOTICE] if is_sample else [])

    def _show_damage(self, damage: DamagedError) -> None:
        from clubroom.sign.views.window.books.damage_page import DamagePage

        self.show_tasks(None)
        self.show_warnings([])
        page = DamagePage(damage, *self._restore_actions, self._afresh_action)
        self._pages.turn_to(page)
        page.begin()
        self._own_shop_action.setEnabled(True)
        self._sample_action.setEnabled(True)
        self._use_backups(lambda each: each.offer_latest_good())

    def _backup_action(self, text: str, use: Callable[["BackupActions"], None]) -> QAction:
        """Make an action for the Shop menu, which is off until some books have been opened."""
        action = self.action(text, partial(self._use_backups, use))
        action.setEnabled(False)
        return action

    def _use_backups(self, use: Callable[["BackupActions"], None]) -> None:
        from clubroom.sign.views.window.books.backup_actions import BackupActions

        assert self._opened
        try:
            use(BackupActions(self, self._theme, self._opened.shop.backups, self._show_changes))
        except ClubroomError as error:
            self.show_error(error)

    def _show_changes(self) -> None:
        """Reload the page in view, or open the books that were too damaged to show one."""
        if self._tasks:
            self._tasks.current.refresh()
        else:
            self._switch_shop(is_sample=self._is_sample)
