"""Someone at a window, who can only read what is in view, click and type."""

from concurrent.futures import Future

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QMenu,
    QProgressBar,
    QScrollArea,
    QWidget,
)


def _shows_progress(dialog):
    """Its own bar, and not that of a progress dialog of its own that has come and gone."""
    return bool(dialog.findChild(QProgressBar, options=Qt.FindChildOption.FindDirectChildrenOnly))


class MoreItem:
    """An item in a page's More menu, which stands in for a button."""

    def __init__(self, user, action):
        self._user, self._action = user, action
        self.text, self.isEnabled = action.text, action.isEnabled

    def click(self):
        self._user.click(self._user.find("More actions"))
        menu = QApplication.activePopupWidget()
        place = menu.actionGeometry(self._action).center()
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=place)
        menu.close()  # A disabled item leaves it open.


class User:
    def __init__(self, window):
        self.window = window

    def at(self, dialog):
        """Return the same kind of user, at a dialog."""
        return User(dialog)

    def visible(self, kind=QWidget):
        QApplication.processEvents()
        return [each for each in self.window.findChildren(kind) if each.isVisible()]

    @property
    def text(self):
        return "\n".join(label.text() for label in self.visible(QLabel))

    @property
    def focus(self):
        # With no window manager, a closed dialog leaves no window active, or stays active itself.
        active = QApplication.activeWindow()
        if not active or not active.isVisible():
            self.activate()
        return QApplication.focusWidget()

    def find(self, name):
        (widget,) = (each for each in self.visible() if each.accessibleName() == name)
        return widget

    def has(self, name):
        return any(each.accessibleName() == name for each in self.visible())

    def buttons(self):
        """Those in view, and the items under the page's More button."""
        items = [
            MoreItem(self, action)
            for more in self.visible_named("More actions")
            for action in more.findChild(QMenu).actions()
            if action.isVisible()
        ]
        return [*self.visible(QAbstractButton), *items]

    def has_button(self, text):
        return any(each.text() == text for each in self.buttons())

    def visible_named(self, name):
        return [each for each in self.visible() if each.accessibleName() == name]

    def button(self, text):
        (button,) = (each for each in self.buttons() if each.text() == text)
        return button

    def rows(self, name):
        model = self.find(name).model()
        return [
            [model.index(row, column).data() for column in range(model.columnCount())]
            for row in range(model.rowCount())
        ]

    def click(self, target, point=None):
        """Through the window, so that whatever lies on top gets the click."""
        widget = self.button(target) if isinstance(target, str) else target
        if isinstance(widget, MoreItem):
            widget.click()
            return
        self.settle()  # Or a page that has just appeared may still move under the pointer.
        place = widget.mapTo(widget.window(), point or widget.rect().center())
        QTest.mouseClick(widget.window().windowHandle(), Qt.MouseButton.LeftButton, pos=place)

    def fill(self, name, text):
        self.click(self.find(name))
        self.press("Ctrl+A")
        if not text:
            self.press("Backspace")
        self.type(text)

    def type(self, text):
        for character in text:
            if character.isascii():
                QTest.keyClick(self.focus, character)
            else:
                event = QKeyEvent(
                    QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character
                )
                QApplication.sendEvent(self.focus, event)

    def enter(self, text):
        self.type(str(text))
        self.press("Return")

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(self.focus, combination.key(), combination.keyboardModifiers())

    def tab_to(self, text):
        for _ in range(40):
            if text in (self.focus.accessibleName(), getattr(self.focus, "text", str)()):
                return
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {text}")

    def tab_stops(self):
        """Those in view that can be used, and those that Tab does reach."""
        usable = {
            each
            for each in self.visible()
            if each.isEnabled()
            and each.focusPolicy() & Qt.FocusPolicy.TabFocus
            and not each.focusProxy()
        }
        reached = set()
        for _ in range(len(usable) + 1):
            self.press("Tab")
            reached.add(self.focus)
        return usable, reached

    def menu_items(self):
        # Not by `QAction.menu()`: PySide 6.9 and earlier delete the menu that it returns.
        menus = self.window.findChildren(QMenu)

        def items_under(parent):
            opened = [menu for menu in menus if menu.menuAction() in parent.actions()]
            return [item for menu in opened for item in (*menu.actions(), *items_under(menu))]

        return items_under(self.window.menuBar())

    def choose(self, menu_item):
        (action,) = (
            each for each in self.menu_items() if each.text().replace("&", "") == menu_item
        )
        action.trigger()

    def sort(self, name, heading):
        header, model = self.find(name).horizontalHeader(), self.find(name).model()
        headings = [model.headerData(n, header.orientation()) for n in range(model.columnCount())]
        section = [each.rstrip(" ↑↓") for each in headings].index(heading)
        across = header.sectionViewportPosition(section) + header.sectionSize(section) // 2
        self.click(header, QPoint(across, header.height() // 2))

    def pick(self, name, text):
        """Click the first row of a table that has this text in a cell."""
        table = self.find(name)
        index = table.model().index([text in row for row in self.rows(name)].index(True), 0)
        table.scrollTo(index)
        self.click(table.viewport(), table.visualRect(index).center())

    def select(self, name, text):
        """Choose from a drop-down list, by keyboard."""
        choice = self.find(name)
        if not choice.window().isActiveWindow():  # A progress dialog may have come and gone.
            self.activate()
        choice.setFocus()
        self.press("Home", *["Down"] * choice.findText(text))
        assert choice.currentText() == text

    def activate(self):
        self.window.activateWindow()
        for _ in range(2):
            QApplication.processEvents()

    def answer(self, button, opener):
        """Do what opens a dialog, click one of its buttons, and return what the dialog said."""

        def reply(user):
            said = user.text
            user.click(button)
            return said

        return self.use_dialog(opener, reply)

    def use_dialog(self, opener, use):
        """Do what opens a dialog, and hand `use` someone at it. It is closed if it stays open."""
        return self.use_dialogs(opener, use)[0]

    def use_dialogs(self, opener, *uses):
        """Likewise, for several that follow each other."""
        outcomes = []
        # One of these is in front again when this user's own dialog closes.
        open_already = [each for each in QApplication.topLevelWidgets() if each.isVisible()]

        def look():
            dialog = QApplication.activeModalWidget()
            if dialog and dialog not in open_already and not _shows_progress(dialog):
                watch.stop()
                outcomes.append(outcome := Future())
                try:
                    User(dialog).activate()
                    User(dialog).settle()
                    outcome.set_result(uses[len(outcomes) - 1](self.at(dialog)))
                except BaseException as error:
                    outcome.set_exception(error)
                if dialog.isVisible():
                    dialog.close()
                watch.start()

        watch = QTimer(interval=1)
        watch.timeout.connect(look)
        watch.start()
        opener()
        QApplication.processEvents()
        watch.stop()
        self.activate()
        results = [each.result() for each in outcomes]
        assert len(results) == len(uses), "No dialog opened"
        return results

    def submit(self, button, **fields):
        """Click what opens a form, fill that in and press Enter. Returns what it then said."""

        def fill_in(dialog):
            for name, text in fields.items():
                dialog.fill(name.replace("_", " "), text)
            dialog.press("Return")
            return dialog.text

        return self.use_dialog(lambda: self.click(button), fill_in)

    def give_file(self, opener, path):
        """Do what opens a file dialog, and type a path into it."""

        def name_it(user):
            user.press("Ctrl+A")
            user.enter(path)

        self.use_dialog(opener, name_it)

    def settle(self):
        for _ in range(4):  # Layouts settle one level at a time.
            QApplication.processEvents()

    def sees(self, widget):
        """All of it, without scrolling."""
        self.settle()
        return widget.visibleRegion().boundingRect() == widget.rect()

    def double_click(self, widget, point=None):
        place = widget.mapTo(widget.window(), point or widget.rect().center())
        QTest.mouseDClick(widget.window().windowHandle(), Qt.MouseButton.LeftButton, pos=place)

    def has_to_scroll(self):
        self.settle()
        areas = self.visible(QScrollArea)
        return any(
            each.horizontalScrollBar().maximum() or each.verticalScrollBar().maximum()
            for each in areas
        )
