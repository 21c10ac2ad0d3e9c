"""The contents of the dialog in which the referee rules on flagged finishers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import left_to_right
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import TIGHT, column, row
from clubroom.common.qt.widgets import Button, Paragraph, WarningLabel
from clubroom.race.model.checkpoints.flags import FlaggedFinisher, RefereeList
from clubroom.race.model.race import Race
from clubroom.race.views.checkpoints.columns import brief_flag_columns
from clubroom.race.views.checkpoints.wording import reasons_for, splits_in_words
from clubroom.race.views.window.page import PageContext

_LIST_HEIGHT_EMS = 12
_ADVICE = (
    "These finishers missed a checkpoint, or ran a leg faster than anyone can. Each keeps their "
    "place unless you disqualify them, and no flag is published."
)


class RefereePanel(QWidget):
    """A list of the flagged finishers, with the selected one's flags and splits in full (R2)."""

    def __init__(self, context: PageContext, race: Race, flagged: RefereeList) -> None:
        super().__init__()
        self._refereeing = context.desk.refereeing
        self._list = RecordList(
            context.theme,
            "Flagged finishers",
            brief_flag_columns(race.has_several_events),
            lambda finisher: finisher.placing.runner.identity,
        )
        self._list.setMinimumHeight(_LIST_HEIGHT_EMS * context.theme.em)
        self._list.selection_changed.connect(self._show_selected)
        self._reasons = Paragraph(role="strong")
        self._splits = Paragraph(ink="muted")
        self._warning = WarningLabel()
        self._accept = Button("Accept", partial(self._rule, self._refereeing.accept))
        self._reopen = Button("Flag again", partial(self._rule, self._refereeing.reopen))
        self._disqualify = Button("Disqualify…", self._ask_to_disqualify)

        advice = Paragraph(_ADVICE, ink="muted")
        details = column(self._reasons, self._splits, spacing=0)
        buttons = row(self._accept, self._disqualify, self._reopen, None, spacing=TIGHT)
        self.setLayout(column(advice, (self._list, 1), details, self._warning, buttons))
        self._show(flagged)

    def _show(self, flagged: RefereeList) -> None:
        self._list.show_items(flagged.finishers, "Nobody is flagged.")
        if waiting := flagged.waiting:
            self._list.select(waiting[0])

    def _show_selected(self) -> None:
        finisher = self._list.selected
        self._accept.setEnabled(finisher is not None and not finisher.is_accepted)
        self._reopen.setEnabled(finisher is not None and finisher.is_accepted)
        self._disqualify.setEnabled(finisher is not None)
        splits = splits_in_words(finisher.placing.runner) if finisher else []
        self._reasons.setText(reasons_for(finisher) if finisher else "")
        self._splits.setText(left_to_right("  ·  ".join(splits)))

    def _ask_to_disqualify(self) -> None:
        assert self._list.selected
        runner = self._list.selected.placing.runner
        question = (
            f"Disqualify {runner}, who finished in {runner.outcome}? Those behind move up. "
            "To undo it, pick them under Results and choose Reinstate."
        )
        if confirm(self, "Disqualify", question, "Disqualify", "Not now"):
            self._rule(self._refereeing.disqualify)

    def _rule(self, ruling: Callable[[FlaggedFinisher], None]) -> None:
        finisher = self._list.selected
        assert finisher
        self._warning.warn(None)
        try:
            run_in_background(self, "Saving…", lambda _: ruling(finisher))
            flagged = run_in_background(self, "Reading…", lambda _: self._refereeing.flagged())
        except ClubroomError as error:
            self._warning.warn(str(error))
        else:
            self._show(flagged)
