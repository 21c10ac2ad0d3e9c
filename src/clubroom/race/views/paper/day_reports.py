"""Race day's paperwork."""

from collections.abc import Sequence

from clubroom.common.errors import ClubroomError
from clubroom.common.qt.report import Part, Report, Rows, Words
from clubroom.common.text import counted
from clubroom.race.model.certificate import ordinal
from clubroom.race.model.prizes import Prizes
from clubroom.race.model.race import Race
from clubroom.race.model.results import Placing
from clubroom.race.model.runner import Runner
from clubroom.race.model.stationery import Stationery
from clubroom.race.model.waves import Starts
from clubroom.race.views import day_columns, wording
from clubroom.race.views.paper.race_numbers import RaceNumbers
from clubroom.race.views.prize_list import PRIZE, prize_rows


class DayReports:
    def __init__(self, race: Race, stationery: Stationery) -> None:
        self._race = race
        self._paper = stationery.paper

    def numbers(self, starts: Starts, runners: Sequence[Runner]) -> RaceNumbers:
        return RaceNumbers(self._race, self._paper, starts, runners)

    def start_list(self, starts: Starts, field: Sequence[Placing]) -> Report:
        return self._report("Start list", Rows(day_columns.start_list_columns(starts), field))

    def on_the_course(self, runners: Sequence[Placing]) -> Report:
        title = f"On the course: {counted(len(runners), 'runner')}"
        return self._report(title, Rows(day_columns.ON_THE_COURSE, runners), is_landscape=True)

    def prizes(self, prizes: Prizes) -> Report:
        return self._report(
            f"Prizes{wording.standing(self._race)}", Rows(PRIZE, prize_rows(prizes))
        )

    def slip(self, placing: Placing) -> Report:
        """One finisher's time and places (R2)."""
        runner, _, band, place, sex_place, band_place = placing
        entry, outcome = runner.details, runner.outcome
        if not place:
            raise ClubroomError(f"{runner} has not finished.", "Record their time first.")
        among = dict(wording.SEXES)[entry.sex].lower() if entry.sex else ""
        lines = (
            outcome.chip_time and f"Chip time {outcome.chip_time}",
            f"{ordinal(place)} of the {dict(wording.CLASSES)[entry.race_class].lower()}",
            sex_place and f"{ordinal(sex_place)} in {among}",
            band_place and f"{ordinal(band_place)} in {among} {band}",
        )
        return self._report(
            f"Result{wording.standing(self._race)}",
            Words(f"{runner.name}, {runner.label}", 18, is_bold=True),
            Words(str(outcome.time), 40, is_bold=True),
            *(Words(each, 14) for each in lines if each),
        )

    def _report(self, title: str, *body: Words | Rows, is_landscape: bool = False) -> Report:
        head = [Words(title, 18, is_bold=True), Words(wording.race_and_date(self._race))]
        return Report(title, [Part(head, body)], self._paper, is_landscape)
