"""The Prizes page's dialog for the spellings of clubs."""

from collections.abc import Sequence

from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.common.domain.progress import Progress
from clubroom.common.parsing.forms import FormData, FormField
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.layout import SNUG, TIGHT, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.race.controller.results.club_merging import ClubMerging
from clubroom.race.model.results.clubs import Club, ClubSummary
from clubroom.race.views.results.prizes.columns import CLUB_COLUMNS
from clubroom.race.views.results.prizes.long_choice import long_choice
from clubroom.race.views.window.dialog_page import DialogPage


class ClubsPanel(DialogPage):
    """The contents of the dialog in which a club's spellings are merged and separated (R2)."""

    def __init__(self, theme: Theme, clubs: ClubMerging) -> None:
        super().__init__(theme, "Clubs")
        self._clubs = clubs
        self._summaries: Sequence[ClubSummary] = ()
        self._list = RecordList(theme, "Clubs", CLUB_COLUMNS, identify=lambda each: each.club.name)
        self._list.setMinimumHeight(15 * theme.em)
        self._search = self._list.search
        merge = self.button_for(self._list, "Merge…", self._merge)
        self._list.activated.connect(merge.click)
        separate = self.button_for(self._list, "Separate…", self._separate)
        buttons = row(merge, separate, None, spacing=TIGHT)
        self.set_contents((column(self._list.search, (self._list, 1), buttons, spacing=SNUG), 1))
        self._list.search.show()

    def load(self, progress: Progress) -> list[ClubSummary]:
        return self._clubs.summaries()

    def present(self, loaded: list[ClubSummary]) -> None:
        self._summaries = loaded
        self._list.show_items(loaded, "A club appears here when a runner names it.")
        self.summarise("Merge the spellings of a club, so that its runners make one team.")

    def _merge(self, summary: ClubSummary) -> None:
        spare = summary.club
        others = [each.club.name for each in self._summaries if each.club != spare]
        if not others:
            raise ClubroomError("There is no other club to merge with.", "Leave this one as it is.")

        def merge(typed: FormData) -> Club:
            if not typed["kept"]:
                raise field_error("kept", "No club is chosen.", "Choose the one to keep.")
            return self._clubs.merge(spare.name, typed["kept"])

        choice = long_choice({"Choose…": ""} | {name: name for name in others})
        form = Form([FormField("kept", "Is another spelling of")], ["kept"], {"kept": choice})
        advice = "Its runners will show the name that you choose. Separate takes that back."
        if merged := ask_form(self, spare.name, form, merge, "Merge", advice):
            self.announce(f"Both are now {merged}.")
            self._list.select(ClubSummary(merged, 0))

    def _separate(self, summary: ClubSummary) -> None:
        club = summary.club
        if not club.other_spellings:
            raise ClubroomError(
                f"Nothing has been merged into {club}.", "Select a club that has other spellings."
            )

        def separate(typed: FormData) -> str:
            self._clubs.separate(typed["spelling"])
            return typed["spelling"]

        choice = ChoiceInput({spelling: spelling for spelling in club.other_spellings})
        form = Form([FormField("spelling", "Spelling")], ["spelling"], {"spelling": choice})
        advice = "It becomes a club of its own again, with the runners who gave it."
        if spelling := ask_form(self, f"Separate from {club}", form, separate, "Separate", advice):
            self.announce(f"Separated {spelling} from {club}.")
