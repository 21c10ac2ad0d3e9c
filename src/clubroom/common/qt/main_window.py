"""The base class of every application's main window, and that of the three games."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QResizeEvent
from PySide6.QtWidgets import QLayout, QMainWindow, QMenu, QWidget

from clubroom import __version__
from clubroom.common.files.preferences import Appearance, WindowSize
from clubroom.common.qt.dialogs import tell
from clubroom.common.qt.held_keys import HeldKeyGuard
from clubroom.common.qt.keys import key_sequences, spell_keys_in
from clubroom.common.qt.layout import MARGIN, TIGHT, column, group, scroll_to, scrolling
from clubroom.common.qt.look.style import style_sheet
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.warning_bar import WarningBar

_SMALLEST_SIZE = QSize(760, 560)
# What a window manager adds around a window: its frame and title bar.
_DECORATION_SIZE = QSize(16, 48)
# A widget this many ems tall is a sheet or a list, and not a single control.
_TALL_WIDGET_EMS = 4
# A game's text grows by tenths, since each change restyles the whole window.
_STEPS_TO_DOUBLE = 10
# A game or a desk tool that is shorter than this is compact.
_LEAST_EMS_WITH_FULL_PADDING = 36


class MainWindow(QMainWindow):
    """A window with the menus, shortcuts, zoom and warning bar that all applications have.

    A subclass fills it in with `set_contents` and `set_menus` (D9, G17).
    """

    def __init__(
        self, theme: Theme, width: float, height: float, smallest: QSize = _SMALLEST_SIZE
    ) -> None:
        """`width` and `height` are the window's usual size in ems. `smallest` is in pixels."""
        super().__init__()
        self._theme = theme
        self._usual_size = (width, height)
        self._warnings: Sequence[str] = ()
        self._error = ""
        self._warning_bar = WarningBar()
        self._body = QWidget()
        HeldKeyGuard(self)  # The window owns it, and `held_key_guard` finds it there.
        self.setWindowTitle(theme.application.title)
        self._set_smallest_size(smallest)
        self._zoom = theme.preferences.zoom
        self._was_maximised_at_start = False
        self._take_usual_size()
        self._take_remembered_size()
        theme.changed.connect(self._follow_theme)

    def sizeHint(self) -> QSize:
        width, height = self._usual_size
        return QSize(round(width * self._theme.usual_em), round(height * self._theme.usual_em))

    def setVisible(self, visible: bool) -> None:
        if not self.styleSheet():  # Styled this late, since assembling styled widgets is slow.
            self._follow_theme()
        super().setVisible(visible)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._theme.catch_up()

    def remember_size(self) -> None:
        """Store the window's size and whether it is maximised, if the user has changed either."""
        size = self.normalGeometry().size()
        if size.isEmpty():  # It has been maximised all along.
            size = self._size_given
        if size == self._size_given and self.isMaximized() == self._was_maximised_at_start:
            return
        self._theme.catch_up()  # Another application may have stored its own meanwhile.
        name = self._theme.application.name
        others = [each for each in self._theme.preferences.window_sizes if each.application != name]
        own = WindowSize(name, self._zoom, size.width(), size.height(), self.isMaximized())
        self._theme.prefer(window_sizes=(*others, own))

    def set_contents(self, contents: QLayout, header: QLayout | None = None) -> None:
        """Fill the window. The header stays in view even when the contents scroll."""
        self._body.setLayout(column(self._warning_bar, (contents, 1)))
        # With large text on a small screen, scrolling keeps everything within reach.
        area = scrolling(self._body)
        area.verticalScrollBar().rangeChanged.connect(self._keep_focus_in_view)
        header = header or column()
        header.setContentsMargins(MARGIN, 0, MARGIN, 0)
        self.setCentralWidget(group(column(header, (area, 1), spacing=TIGHT)))

    def action(self, text: str, on_trigger: Callable[[], object], *shortcuts: str) -> QAction:
        """Make an action for a menu. Its shortcuts are spelt like `Ctrl+N`.

        It first takes down any error, which was about something done earlier.
        """

        def trigger() -> None:
            self.clear_error()
            on_trigger()

        return self._plain_action(text, trigger, *shortcuts)

    def submenu(self, title: str, actions: Sequence[QAction]) -> QAction:
        """Make an item for a menu that opens a further menu of these actions."""
        menu = QMenu(title, self)
        menu.addActions(actions)
        menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
        return menu.menuAction()

    def set_menus(
        self,
        title: str,
        actions: Sequence[QAction | None],
        guide: str = "",
        guide_title: str = "How to play",
    ) -> None:
        """Fill the menu bar with the application's own menu, and then View and Help.

        None among the `actions` is a separator. `guide` is the text that F1 shows, with its keys
        in braces, such as `{Ctrl+O}`.
        """
        own_menu = self.menuBar().addMenu(title)
        for action in actions:
            if action:
                own_menu.addAction(action)
            else:
                own_menu.addSeparator()
        own_menu.addSeparator()
        quit_action = self.action("&Quit", self.close, "Ctrl+Q", "Ctrl+W")
        quit_action.setMenuRole(QAction.MenuRole.QuitRole)
        own_menu.addAction(quit_action)
        self._fill_view_menu(self.menuBar().addMenu("&View"))
        help_menu = self.menuBar().addMenu("&Help")
        if guide:
            show_guide = partial(tell, self, guide_title, spell_keys_in(guide))
            help_menu.addAction(self._plain_action(f"&{guide_title}", show_guide, "F1"))
        about_action = self._plain_action("&About", self._show_about)
        about_action.setMenuRole(QAction.MenuRole.AboutRole)
        help_menu.addAction(about_action)

    def show_warnings(self, warnings: Sequence[str]) -> None:
        """Put these warnings in the bar, after any about the stored preferences."""
        self._warnings = warnings
        self._error = ""
        self._fill_warning_bar()

    def show_error(self, refusal: Exception) -> None:
        """Show why something could not be done, in the warnings' place until the user goes on."""
        self.clear_error()  # So that the same error shows again after Hide.
        self._error = str(refusal)
        self._fill_warning_bar()

    def clear_error(self) -> None:
        """Take down any error, and put back the warnings that it covered."""
        self.show_warnings(self._warnings)

    def _plain_action(
        self, text: str, on_trigger: Callable[[], object], *shortcuts: str
    ) -> QAction:
        """Make an action that leaves any error up, as zooming in to read it must."""
        action = QAction(text, self)
        action.setShortcuts(key_sequences(*shortcuts))
        # Or a Mac would move it to the application's menu if its text began like "Settings".
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.triggered.connect(lambda _checked: on_trigger())
        return action

    def _fill_warning_bar(self) -> None:
        all_warnings = [self._error] if self._error else list(self._warnings)
        if self._theme.warning:
            all_warnings.insert(0, self._theme.warning)
        self._warning_bar.warn(all_warnings)

    def _fill_view_menu(self, menu: QMenu) -> None:
        theme = self._theme
        make_action = self._plain_action
        menu.addAction(make_action("Zoom &in", partial(theme.zoom_by, 1), "Ctrl++", "Ctrl+="))
        menu.addAction(make_action("Zoom &out", partial(theme.zoom_by, -1), "Ctrl+-"))
        menu.addAction(make_action("&Normal size", partial(theme.prefer, zoom=100), "Ctrl+0"))
        menu.addSeparator()
        appearances = QActionGroup(self)
        for text, appearance in (
            ("Follow the &system", Appearance.SYSTEM),
            ("&Light", Appearance.LIGHT),
            ("&Dark", Appearance.DARK),
        ):
            choice = make_action(text, partial(theme.prefer, appearance=appearance))
            choice.setCheckable(True)
            choice.setData(appearance.value)
            menu.addAction(appearances.addAction(choice))
        menu.addSeparator()
        animation = menu.addAction("&Animation")
        animation.setMenuRole(QAction.MenuRole.NoRole)
        animation.setCheckable(True)
        animation.triggered.connect(lambda wanted: theme.prefer(animation=wanted))

        def tick_the_chosen() -> None:
            animation.setChecked(theme.preferences.animation)
            for action in appearances.actions():
                action.setChecked(action.data() == theme.preferences.appearance)

        tick_the_chosen()
        menu.aboutToShow.connect(tick_the_chosen)

    def _keep_focus_in_view(self) -> None:
        """Scroll back to the focused control, which a warning may have pushed out of view."""
        focused = self.focusWidget()
        if focused and focused.height() < _TALL_WIDGET_EMS * self._theme.em:
            scroll_to(focused)

    def _show_about(self) -> None:
        application = self._theme.application
        tell(
            self,
            f"About {application.title}",
            f"{application.title}\n{application.summary}\n\n"
            f"Clubroom {__version__} is free software under the MIT licence.",
        )

    def _follow_theme(self) -> None:
        theme = self._theme
        self.setStyleSheet(style_sheet(theme.colours, theme.em, theme.is_compact))
        if theme.is_compact:
            self._body.setContentsMargins(TIGHT, 0, TIGHT, TIGHT)
        else:
            self._body.setContentsMargins(MARGIN, TIGHT, MARGIN, MARGIN)
        self._fill_warning_bar()
        if self._zoom != self._theme.preferences.zoom:
            self._zoom = self._theme.preferences.zoom
            if self.windowState() == Qt.WindowState.WindowNoState:
                self._take_usual_size()
                self._keep_on_screen()

    def _largest_size(self) -> QSize:
        return self.screen().availableSize() - _DECORATION_SIZE

    def _fit_to_room(self) -> None:
        """Give up padding when large text leaves no room for it."""
        self._theme.make_compact(self.height() < _LEAST_EMS_WITH_FULL_PADDING * self._theme.em)

    def _set_smallest_size(self, smallest: QSize) -> None:
        """Set the least size, unless the screen is too short for it, as when it is scaled up."""
        largest = self._largest_size()
        if largest.height() < smallest.height():
            smallest = smallest.boundedTo(largest)
        self.setMinimumSize(smallest)

    def _take_usual_size(self) -> None:
        self.resize(self.sizeHint().boundedTo(self._largest_size()))
        self._size_given = self.size()

    def _take_remembered_size(self) -> None:
        largest = self._largest_size()
        for size in self._theme.preferences.window_sizes:
            if size.application != self._theme.application.name:
                continue
            if size.zoom == self._zoom:
                width = min(max(size.width, 0), largest.width())
                height = min(max(size.height, 0), largest.height())
                self.resize(width, height)
                self._size_given = self.size()
            if size.is_maximised:
                self.setWindowState(Qt.WindowState.WindowMaximized)
                self._was_maximised_at_start = True

    def _keep_on_screen(self) -> None:
        screen = self.screen().availableGeometry()
        frame = self.frameGeometry()
        frame.moveRight(min(frame.right(), screen.right()))
        frame.moveBottom(min(frame.bottom(), screen.bottom()))
        self.move(max(frame.left(), screen.left()), max(frame.top(), screen.top()))


class GameWindow(MainWindow):
    """A main window whose text and drawings grow with it, to be read across a room.

    A desk tool uses the room for more rows instead.
    """

    def __init__(self, theme: Theme, width: float, height: float) -> None:
        super().__init__(theme, width, height)
        theme.changed.connect(self._fit_to_room)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Magnify everything as the window outgrows its usual size."""
        super().resizeEvent(event)
        usual = self.sizeHint()
        if self.isMaximized() or self.isFullScreen():
            # Zooming can't resize such a window, and must not be cancelled out by less magnifying.
            usual /= self._theme.preferences.zoom / 100
        room = min(self.width() / usual.width(), self.height() / usual.height())
        self._theme.magnify(max(1, math.floor(room * _STEPS_TO_DOUBLE) / _STEPS_TO_DOUBLE))
        self._fit_to_room()
