"""Someone at a window, whose every key and click is noted as a case's input."""

from tests.support.user import User


class NotedUser(User):
    """A `User` who tells a `Case` what they do, in dialogs too."""

    def __init__(self, window, case):
        super().__init__(window)
        self._case = case

    def at(self, dialog):
        return NotedUser(dialog, self._case)

    def type(self, text):
        with self._case.summarised(f"type “{text}”"):
            super().type(text)

    def fill(self, name, text):
        with self._case.summarised(f"set {name} to “{text}”" if text else f"empty {name}"):
            super().fill(name, text)

    def select(self, name, text):
        with self._case.summarised(f"set {name} to “{text}”"):
            super().select(name, text)

    def tab_to(self, text):
        with self._case.summarised(f"tab to {text}"):
            super().tab_to(text)

    def pick(self, name, text):
        with self._case.summarised(f"pick “{text}” in {name}"):
            super().pick(name, text)

    # These four may open a dialog, whose own steps must be noted, so they mute nothing.

    def enter(self, text):
        with self._case.summarised(f"enter “{text}”"):
            super().type(str(text))
        super().press("Return")

    def press(self, *keys):
        self._case.given(f"press {', '.join(keys)}")
        super().press(*keys)

    def click(self, target, point=None):
        name = target if isinstance(target, str) else target.accessibleName()
        self._case.given(f"click {name}")
        super().click(target, point)

    def choose(self, menu_item):
        self._case.given(f"choose {menu_item}")
        super().choose(menu_item)
