"""What closing a day will charge and remove, shown before it is done."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.domain.columns import Column, text_column
from clubroom.common.domain.text import counted
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import fit_and_run
from clubroom.common.qt.layout import column, group, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button, Paragraph, WarningLabel
from clubroom.sign.model.message import Message
from clubroom.sign.model.message_set import Settlement
from clubroom.sign.views import wording

_MOST_ROWS = 9


def agrees_to_close(parent: QWidget, theme: Theme, settlement: Settlement) -> bool:
    """Nothing is charged unseen (S7)."""
    dialog, closing = QDialog(parent.window()), settlement.closing
    day, removed = wording.long_date(closing.day), counted(len(settlement.ended), "message")
    charge = "nothing, uses up no days," if closing.is_shut else counted(settlement.units, "unit")
    messages = RecordList(theme, "What it will do", _columns(settlement))
    messages.show_items(settlement.changed, "No message is affected.")
    messages.setMinimumHeight(2 * theme.em * (2 + min(len(settlement.changed), _MOST_ROWS)))
    warning = WarningLabel()
    contents = column(
        Paragraph(f"Mark {day} shut?" if closing.is_shut else f"Close {day}?", "heading"),
        Paragraph(f"That charges {charge} and removes {removed}."),
        warning,
        (messages, 1),
    )
    whole = group(contents)
    warning.warn(wording.unshown(settlement))
    agreeing = Button("Mark it shut" if closing.is_shut else "Close it", dialog.accept, "primary")
    cancel = Button("Cancel", dialog.reject)
    buttons, first = row(None, cancel, agreeing), cancel if settlement.unshown else agreeing
    return fit_and_run(dialog, "Close the day", whole, buttons, 52, first.setFocus)


def _columns(settlement: Settlement) -> Sequence[Column[Message]]:
    day = settlement.closing.day
    charges = {each.message.identity: -each.units for each in settlement.charges if each.message}

    def fate(message: Message) -> str:
        if message.ending:
            return f"Removed: {message.ending.cause}"
        return f"{counted(message.days_left, 'day')} left"

    return (
        Column("whose", "Client", wording.whose),
        text_column("text", "Text", share=1),
        Column("shown", "Was shown", lambda each: "Yes" if day in each.shown_days else "No"),
        Column("charge", "Charge", lambda each: charges.get(each.identity), is_number=True),
        Column("fate", "Afterwards", fate),
    )
