"""The window's Prizes page."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.common.domain.columns import display_text
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted, searchable
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.inputs import LineInput
from clubroom.common.qt.desk.more_menu import MoreMenu
from clubroom.common.qt.layout import GAP, SNUG, TIGHT, column, group, row
from clubroom.common.qt.widgets import Card, Paragraph
from clubroom.race.model.events.event import Event
from clubroom.race.model.results.notices import Notice
from clubroom.race.model.results.prize_notices import prize_notices
from clubroom.race.model.results.prizes import Prizes
from clubroom.race.views.results.notice_bar import NoticeBar
from clubroom.race.views.results.prizes.clubs_dialog import ClubsPanel
from clubroom.race.views.results.prizes.judged_dialog import JudgedPrizesPanel
from clubroom.race.views.results.prizes.reading_order import (
    PrizeGroup,
    PrizeSection,
    announcers_order,
)
from clubroom.race.views.results.prizes.report import prize_report
from clubroom.race.views.results.prizes.rules_dialog import PrizeRulesDialog
from clubroom.race.views.results.prizes.table import PrizeTable
from clubroom.race.views.window.page import PageContext, RacePage


class _PrizesData(NamedTuple):
    """The winners, the same in the order in which they are shown, and the doubts about them."""

    prizes: Prizes
    sections: Sequence[PrizeSection]
    notices: Sequence[Notice]


class PrizesPage(RacePage):
    """The window's page that lists the winners as an announcer reads them out (R2, R4, R7).

    The rules, the judged prizes and the clubs' spellings each have a dialog.
    """

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._prizegiving = self._desk.prizegiving
        self._events: Sequence[Event] = ()
        self._sections: Sequence[PrizeSection] = ()

        self._search = self._search_field = LineInput("Search")
        self._search_field.setAccessibleName("Search prizes")
        self._search_field.textChanged.connect(self._show_matches)
        self._event_choice = ChoiceInput({}, "Event")
        self._event_choice.currentIndexChanged.connect(self._show_matches)
        self._table = PrizeTable(self._theme)
        self._advice = Paragraph(ink="muted", centred=True)
        self._empty = group(column(None, self._advice, None))
        self._notices = NoticeBar()

        filters = row((self._search_field, 1), self._event_choice, spacing=TIGHT)
        card = Card(column(filters, (self._table, 1), (self._empty, 1), spacing=SNUG), GAP)
        more = MoreMenu(self.act)
        more.add("Judged prizes…", self._show_judged_prizes)
        more.add("Clubs…", self._show_clubs)
        self.set_contents(
            (column(self._notices, (card, 1)), 1),
            self.button("Rules…", self._edit_rules),
            self.button("Print…", self._print, "primary"),
            more,
        )
        self._event_choice.hide()

    def load(self, progress: Progress) -> _PrizesData:
        prizes = self._prizegiving.prizes()
        return _PrizesData(prizes, announcers_order(prizes), prize_notices(prizes))

    def present(self, loaded: _PrizesData) -> None:
        results = loaded.prizes.results
        self._notices.show_notices(loaded.notices)
        if results.race.events != self._events:  # Offering again would disturb an open list.
            self._events = results.race.events
            several = self._events if results.race.has_several_events else ()
            self._event_choice.offer(
                {"All events": ""} | {each.name: each.name for each in several}
            )
            self._event_choice.setVisible(bool(several))
        self._sections = loaded.sections
        self._show_matches()

    @property
    def _chosen_event(self) -> Event | None:
        name = self._event_choice.typed()
        return next((event for event in self._events if event.name == name), None)

    def _show_matches(self) -> None:
        """Show the chosen event's prizes, or everyone's, as far as they match the search."""
        event = self._chosen_event
        words = searchable(self._search_field.text()).split()
        shown = []
        for section in self._sections:
            groups = [each for each in section.groups if _matches(each, words)]
            if groups and (event is None or section.title == event.name):
                shown.append(section._replace(groups=groups))
        self._table.show_sections(shown)
        self._table.setVisible(bool(shown))
        self._empty.setVisible(not shown)
        self._advice.setText(
            "Nothing matches the search." if words else "Winners appear here as they finish."
        )
        count = sum(len(each.rows) for section in shown for each in section.groups)
        self.summarise(counted(count, "prize"))

    def _edit_rules(self) -> None:
        scheme = self.run(self._prizegiving.rules)
        if PrizeRulesDialog(self._prizegiving, scheme, self._chosen_event).ask(self):
            self.announce("Saved the rules.")

    def _show_judged_prizes(self) -> None:
        race = self.run(self._desk.settings.race)
        JudgedPrizesPanel(self._theme, self._prizegiving.judging, race).show_in_dialog(self)
        self.refresh()

    def _show_clubs(self) -> None:
        ClubsPanel(self._theme, self._prizegiving.clubs).show_in_dialog(self)
        self.refresh()

    def _print(self) -> None:
        event = self._chosen_event
        prizes = self.run(lambda: self._prizegiving.prizes(only=event))
        self.print_report(lambda letterhead: prize_report(letterhead, prizes))


def _matches(prize: PrizeGroup, words: Sequence[str]) -> bool:
    """Whether a prize's rows have all of the words. It is then shown with all its winners."""
    if not words:
        return True
    text = searchable(" ".join(display_text(cell) for each in prize.rows for cell in each))
    return all(word in text for word in words)
