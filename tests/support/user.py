"""Someone at a window, who can only read what is in view, click and type."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea, QWidget


class User:
    def __init__(self, window):
        self.window = window

    def visible(self, kind=QWidget):
        QApplication.processEvents()
        return [each for each in self.window.findChildren(kind) if each.isVisible()]

    @property
    def text(self):
        return "\n".join(label.text() for label in self.visible(QLabel))

    @property
    def focus(self):
        return QApplication.focusWidget()

    def find(self, name):
        (widget,) = (each for each in self.visible() if each.accessibleName() == name)
        return widget

    def has(self, name):
        return any(each.accessibleName() == name for each in self.visible())

    def button(self, text):
        (button,) = (each for each in self.visible(QAbstractButton) if each.text() == text)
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
        place = widget.mapTo(widget.window(), point or widget.rect().center())
        QTest.mouseClick(widget.window().windowHandle(), Qt.MouseButton.LeftButton, pos=place)

    def fill(self, name, text):
        self.click(self.find(name))
        self.press("Ctrl+A", "Backspace")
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

    def choose(self, menu_item):
        menus = [each.menu() for each in self.window.menuBar().actions()]
        (action,) = (
            action
            for menu in menus
            for action in menu.actions()
            if action.text().replace("&", "") == menu_item
        )
        action.trigger()

    def answer(self, button, opener):
        """Do what opens a dialog, click one of its buttons, and return what the dialog said."""
        said = []

        def reply():
            if dialog := QApplication.activeModalWidget():
                watch.stop()
                said.append(User(dialog).text)
                try:
                    User(dialog).click(button)
                finally:
                    if dialog.isVisible():
                        dialog.close()

        watch = QTimer(interval=1)
        watch.timeout.connect(reply)
        watch.start()
        opener()
        QApplication.processEvents()
        watch.stop()
        self.window.activateWindow()
        QApplication.processEvents()
        assert said, "No dialog opened"
        return said[0]

    def has_to_scroll(self):
        for _ in range(3):  # Layouts settle one level at a time.
            QApplication.processEvents()
        areas = self.visible(QScrollArea)
        return any(
            each.horizontalScrollBar().maximum() or each.verticalScrollBar().maximum()
            for each in areas
        )
