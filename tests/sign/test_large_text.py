"""The pages at 200% on a laptop's screen."""

from PySide6.QtWidgets import QApplication

from clubroom.common.domain.catalogue import SIGN
from clubroom.sign.cli.wiring import Wiring
from clubroom.sign.views.window.main import TASKS, SignWindow

LAPTOP_WINDOW_SIZE = (1366, 720)
LISTS_BY_TASK = {
    "Today": ["Running"],
    "Clients": ["Clients", "Statement"],
    "Messages": ["Messages"],
    "Days": ["Open days"],
    "Accounts": ["Receipts"],
}


def test_each_page_has_room_for_five_rows_and_for_their_width(theme_for, open_window):
    theme = theme_for(SIGN)
    theme.prefer(zoom=200)
    user = open_window(SignWindow(theme, lambda _: Wiring(None).open_shop(is_sample=True)))
    user.window.resize(*LAPTOP_WINDOW_SIZE)
    rows = {}
    too_wide = []
    for number, task in enumerate(TASKS, start=1):
        user.press(f"Ctrl+{number}")
        QApplication.processEvents()
        for name in LISTS_BY_TASK.get(task, []):
            table = user.find(name)
            height = table.viewport().visibleRegion().boundingRect().height()
            rows[name] = height / table.rowHeight(0)
            if table.horizontalHeader().length() > table.viewport().width():
                too_wide.append(name)
    assert not too_wide
    assert len(rows) == 6
    assert min(rows.values()) >= 5, rows
