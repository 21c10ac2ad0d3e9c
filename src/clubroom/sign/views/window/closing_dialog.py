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

_DIALOG_EMS = 52
_ROW_EMS = 2
_HEADING_ROWS = 2
_MOST_ROWS_IN_VIEW = 9


def agrees_to_close(parent: QWidget, theme: Theme, settlement: Settlement) -> bool:
    """Show what a closing will do to each message, and return whether the user agrees (S7)."""
    day = wording.long_date(settlement.closing.day)
    if settlement.closing.is_shut:
        question = f"Mark {day} shut?"
        charge = "nothing, uses up no days,"
        answer = "Mark it shut"
    else:
        question = f"Close {day}?"
        charge = counted(settlement.units, "unit")
        answer = "Close it"
    removed = counted(len(settlement.ended), "message")

    warning = WarningLabel()
    contents = group(
        column(
            Paragraph(question, "heading"),
            Paragraph(f"That charges {charge} and removes {removed}."),
            warning,
            (_message_list(theme, settlement), 1),
        )
    )
    warning.warn(wording.unshown_warning(settlement))

    dialog = QDialog(parent.window())
    agree = Button(answer, dialog.accept, "primary")
    cancel = Button("Cancel", dialog.reject)
    # A hasty Enter must not charge for messages that nobody saw.
    focused = cancel if settlement.unshown else agree
    buttons = row(None, cancel, agree)
    return fit_and_run(dialog, "Close the day", contents, buttons, _DIALOG_EMS, focused.setFocus)


def _message_list(theme: Theme, settlement: Settlement) -> RecordList[Message]:
    messages = RecordList(theme, "What it will do", _columns(settlement))
    messages.show_items(settlement.changed, "No message is affected.")
    rows = _HEADING_ROWS + min(len(settlement.changed), _MOST_ROWS_IN_VIEW)
    messages.setMinimumHeight(rows * _ROW_EMS * theme.em)
    return messages


def _columns(settlement: Settlement) -> Sequence[Column[Message]]:
    costs = {
        charge.message.identity: -charge.units for charge in settlement.charges if charge.message
    }

    def was_shown(message: Message) -> str:
        return "Yes" if settlement.closing.day in message.shown_days else "No"

    return (
        Column("whose", "Client", wording.client_or_shop),
        text_column("text", "Text", share=1),
        Column("shown", "Was shown", was_shown),
        Column("charge", "Charge", lambda message: costs.get(message.identity), is_number=True),
        Column("afterwards", "Afterwards", _state_afterwards),
    )


def _state_afterwards(message: Message) -> str:
    if message.ending:
        return f"Removed: {message.ending.cause}"
    return f"{counted(message.days_left, 'day')} left"
