"""What each participant's certificate says."""

from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from clubroom.common.domain.text import counted, listed
from clubroom.race.model.entries.runner import RaceClass, Runner, Sex
from clubroom.race.model.print_settings import PrintSettings, fill_placeholders
from clubroom.race.model.results.placings import Placing, Results
from clubroom.race.model.timing.outcome import NonFinishReason
from clubroom.race.model.volunteers.rota import Rota
from clubroom.race.model.volunteers.volunteer import Volunteer

FINISHER_PLACEHOLDERS = ("time", "place", "number")
STARTER_PLACEHOLDERS = ("number",)
VOLUNTEER_PLACEHOLDERS = ("roles", "hours")

_SEXES = {Sex.FEMALE: "woman", Sex.MALE: "man", Sex.NON_BINARY: "non-binary finisher"}


class Certificate(NamedTuple):
    """One runner's or volunteer's (R9)."""

    holder: Runner | Volunteer
    kind: str
    achievement: str
    particulars: str = ""

    @property
    def name(self) -> str:
        return self.holder.name

    @property
    def is_in_batch(self) -> bool:
        """Those who did not start or were disqualified get one only if it is asked for by name."""
        left_out = (NonFinishReason.DID_NOT_START, NonFinishReason.DISQUALIFIED)
        return not (isinstance(self.holder, Runner) and self.holder.outcome.reason in left_out)


class CertificateWriter:
    """Words the certificates of one race (R9)."""

    def __init__(self, print_settings: PrintSettings) -> None:
        self._print_settings = print_settings

    def for_runners(self, results: Results) -> Iterator[Certificate]:
        yield from map(self._for_finisher, results.placings)
        yield from (self._for_other(each.runner) for each in results.unplaced())

    def for_volunteers(self, rota: Rota) -> Iterator[Certificate]:
        for volunteer in rota.volunteers:
            roles = [each.name for each in rota.roles_of(volunteer)]
            achievement = fill_placeholders(
                self._print_settings.volunteer_wording,
                roles=listed(roles) if roles else "race team",
                hours=duration_in_words(rota.time_given_by(volunteer)) or "their time",
            )
            yield Certificate(volunteer, "Volunteer", achievement)

    def _for_finisher(self, placing: Placing) -> Certificate:
        runner, entry = placing.runner, placing.runner.details
        achievement = fill_placeholders(
            self._print_settings.finisher_wording,
            time=str(runner.outcome.time),
            place=ordinal(placing.place or 0),
            number=str(runner.number),
        )
        particulars = [runner.label]
        if entry.race_class is RaceClass.WHEELCHAIR:
            particulars.append("Wheelchair race")
        if entry.sex and placing.sex_place:
            particulars.append(f"{ordinal(placing.sex_place)} {_SEXES[entry.sex]}")
        if placing.band_place:
            particulars.append(f"{ordinal(placing.band_place)} in {entry.sex} {placing.band}")
        if runner.outcome.chip_time:
            particulars.append(f"Chip time {runner.outcome.chip_time}")
        return Certificate(runner, "Finisher", achievement, "  ·  ".join(particulars))

    def _for_other(self, runner: Runner) -> Certificate:
        if runner.outcome.reason is NonFinishReason.DID_NOT_START:
            return Certificate(runner, "Entrant", "entered the race", runner.label)
        achievement = fill_placeholders(
            self._print_settings.starter_wording, number=str(runner.number)
        )
        return Certificate(runner, "Participant", achievement, runner.label)


def ordinal(place: int) -> str:
    is_teen = place % 100 in (11, 12, 13)
    return f"{place}{'th' if is_teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(place % 10, 'th')}"


def duration_in_words(length: timedelta) -> str:
    """`4 hours 30 minutes`, and nothing for no time at all."""
    hours, minutes = divmod(length // timedelta(minutes=1), 60)
    return " ".join(counted(n, unit) for n, unit in ((hours, "hour"), (minutes, "minute")) if n)
