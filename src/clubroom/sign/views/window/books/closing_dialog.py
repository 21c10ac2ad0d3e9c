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
from clubroom.sign.model.calendar import DayKind
from clubroom.sign.model.selling.message import Message
from clubroom.sign.model.selling.settlement import Settlement
from clubroom.sign.views import wording

_DIALOG_EMS = 52
_ROW_EMS = 2
_HEADING_ROWS = 2
_MOST_ROWS_IN_VIEW = 9


def agrees_to_close(parent: QWidget, theme: Theme, settlement: Settlement) -> bool:
    """Show what a closing will do to each message, and return whether the user agrees (S7)."""
    day = wording.long_date(settlement.closing.day)
    charge = "nothing, uses up no days,"
    if settlement.closing.kind is DayKind.SHUT:
        question = f"Mark {day} shut?"
        answer = "Mark it shut"
    elif settlement.closing.kind is DayKind.BOARD_OFF:
        question = f"Record that the board did not run on {day}?"
        answer = "Record it"
    else:
        question = f"Close {day}?"
        charge = counted(settlement.units, "unit")
        answer = "Close it"
    removed = counted(len(settlement.ended), "message")
    effect = f"That charges {charge} and removes {removed}."

    warning = WarningLabel()
    contents = group(
        column(
            Paragraph(question, "heading"),
            Paragraph(" ".join([effect, *wording.closing_notes(settlement)])),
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
    by_identity = {each.identity: each for each in (*settlement.missed, *settlement.changed)}
    listed = sorted(by_identity.values(), key=lambda message: message.serial)
    messages.show_items(listed, "No message is affected.")
    rows = _HEADING_ROWS + min(len(listed), _MOST_ROWS_IN_VIEW)
    messages.setMinimumHeight(rows * _ROW_EMS * theme.em)
    return messages


def _columns(settlement: Settlement) -> Sequence[Column[Message]]:
    costs = {
        charge.message.identity: -charge.units for charge in settlement.charges if charge.message
    }

    def was_shown(message: Message) -> str:
        if settlement.closing.day in message.shown_days:
            return "Yes"
        if any(map(message.is_same, settlement.to_come)):
            return "Not yet"
        return "Unknown" if settlement.may_lack_showings else "No"

    return (
        Column("name", "Client", wording.name_or_shop, share=1),
        text_column("text", "Text", share=2),
        Column("shown", "Was shown", was_shown),
        Column("charge", "Charge", lambda message: costs.get(message.identity), is_number=True),
        Column("afterwards", "Afterwards", _state_afterwards),
    )


def _state_afterwards(message: Message) -> str:
    if message.ending:
        return f"Removed: {message.ending.cause}"
    return f"{counted(message.days_left, 'day')} left"
