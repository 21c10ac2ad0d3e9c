"""The wording of each runner's and each volunteer's certificate."""

from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from clubroom.common.domain.text import counted, listed, some_of
from clubroom.race.model.entries.runner import RaceClass, Runner
from clubroom.race.model.print_settings import PrintSettings, fill_placeholders
from clubroom.race.model.race import Race
from clubroom.race.model.results.notices import Notice
from clubroom.race.model.results.other_time import other_time
from clubroom.race.model.results.place_wording import noun_for, ordinal
from clubroom.race.model.results.placings import Placing, Results
from clubroom.race.model.results.unknown_finishers import UnknownFinisher
from clubroom.race.model.timing.attendance import events_with_attendance
from clubroom.race.model.timing.outcome import NonFinishReason
from clubroom.race.model.timing.plausible_times import is_impossibly_fast
from clubroom.race.model.volunteers.rota import Rota
from clubroom.race.model.volunteers.volunteer import Volunteer

# The placeholders that each of the wordings in `PrintSettings` may hold.
FINISHER_PLACEHOLDERS = ("time", "place", "number")
STARTER_PLACEHOLDERS = ("number",)
VOLUNTEER_PLACEHOLDERS = ("roles", "hours")


class Certificate(NamedTuple):
    """The words on one runner's or volunteer's certificate (R9).

    `kind` is a word such as "Finisher". `achievement` goes on from the holder's name, as in "took
    part in the race". `particulars` is a line of details, such as the number and lesser places.
    One that is not `is_in_batch` is printed only if it is asked for by name.
    """

    holder: Runner | Volunteer
    kind: str
    achievement: str
    particulars: str = ""
    is_in_batch: bool = True

    @property
    def name(self) -> str:
        return self.holder.name

    def course_in(self, race: Race) -> str:
        """Say what was run: the distance, after the event's name if the race has several.

        A volunteer served all the events, and so has a distance only if there is just the one.
        """
        if not race.has_several_events:
            return race.first_event.distance.in_figures
        if isinstance(self.holder, Runner):
            return f"{self.holder.event.name}  ·  {self.holder.event.distance.in_figures}"
        return ""


class CertificateWriter:
    """The writer of a race's certificates, which fills in the club's wording for each one (R9)."""

    def __init__(self, print_settings: PrintSettings) -> None:
        self._print_settings = print_settings

    def for_runners(self, results: Results) -> Iterator[Certificate]:
        """Word every runner's certificate: the finishers' in order, then the rest by number."""
        for placing in results.placings:
            if not isinstance(placing.runner, UnknownFinisher):
                yield self.for_finisher(placing)
        events = events_with_attendance(results.runners)
        for placing in results.unplaced():
            yield self._for_non_finisher(placing.runner, placing.runner.event.name in events)

    def for_volunteers(self, rota: Rota) -> Iterator[Certificate]:
        """Word every volunteer's certificate, with their roles and the hours of their shifts."""
        for volunteer in rota.volunteers:
            roles = [role.name for role in rota.roles_of(volunteer)]
            achievement = fill_placeholders(
                self._print_settings.volunteer_wording,
                roles=listed(roles) if roles else "race team",
                hours=duration_in_words(rota.time_given_by(volunteer)) or "their time",
            )
            yield Certificate(volunteer, "Volunteer", achievement)

    def for_finisher(self, placing: Placing) -> Certificate:
        """Word one finisher's certificate, with their time and places."""
        runner = placing.runner
        entry = runner.details
        achievement = fill_placeholders(
            self._print_settings.finisher_wording,
            time=str(runner.official_time),
            place=ordinal(placing.place or 0),
            number=str(runner.number),
        )
        particulars = [runner.label]
        if entry.race_class is RaceClass.WHEELCHAIR:
            particulars.append("Wheelchair race")
        if entry.sex and placing.sex_place:
            particulars.append(f"{ordinal(placing.sex_place)} {noun_for(entry.sex, entry.event)}")
        if placing.band_place:
            particulars.append(f"{ordinal(placing.band_place)} in {placing.category_in_class}")
        other = other_time(runner)
        if other and str(other.time) != str(runner.official_time):
            particulars.append(f"{other.kind.capitalize()} time {other.time}")
        return Certificate(runner, "Finisher", achievement, "  ·  ".join(particulars))

    def _for_non_finisher(self, runner: Runner, was_attendance_taken: bool) -> Certificate:
        reason = runner.outcome.reason
        stayed_away = was_attendance_taken and runner.is_absent
        if stayed_away or reason is NonFinishReason.DID_NOT_START:
            achievement = "entered the race"
            return Certificate(runner, "Entrant", achievement, runner.label, is_in_batch=False)
        achievement = fill_placeholders(
            self._print_settings.starter_wording, number=str(runner.number)
        )
        is_in_batch = reason is not NonFinishReason.DISQUALIFIED
        return Certificate(runner, "Participant", achievement, runner.label, is_in_batch)


def notices_on_batch(results: Results) -> list[Notice]:
    """Say who is left out of a batch, is in it only by a guess, or has an impossible time (R9)."""
    absent = [placing.runner for placing in results.unplaced() if placing.runner.is_absent]
    events = events_with_attendance(results.runners)
    notices = []
    if left_out := sum(runner.event.name in events for runner in absent):
        who = counted(left_out, "runner has", "runners have")
        cause = f"{who} neither a check-in nor a result, and so no certificate in a batch."
        notices.append(Notice(cause, "Check in any who took part."))
    if guessed := len(absent) - left_out:
        who = counted(guessed, "runner has", "runners have")
        why = "As nobody was checked in, each gets a certificate for taking part."
        notices.append(Notice(f"{who} no result. {why}", "Record DNS for any who stayed away."))
    if doubted := _with_impossible_times(results):
        which = counted(len(doubted), "certificate has", "certificates have")
        times = some_of([f"{runner} in {runner.official_time}" for runner in doubted])
        cause = f"{which} a time that can't be true: {times}."
        notices.append(Notice(cause, "Check each before you hand it out."))
    return notices


def _with_impossible_times(results: Results) -> list[Runner]:
    """List who is flagged for an impossible leg, or is far inside the record however timed."""
    doubted = []
    for placing in results.placings:
        runner = placing.runner
        if isinstance(runner, UnknownFinisher):  # There is no certificate.
            continue
        if runner.number in results.impossible_times or is_impossibly_fast(runner):
            doubted.append(runner)
    return doubted


def duration_in_words(length: timedelta) -> str:
    """Write a length of time as "4 hours 30 minutes", or as "" if it is under a minute."""
    hours, minutes = divmod(length // timedelta(minutes=1), 60)
    parts = []
    if hours:
        parts.append(counted(hours, "hour"))
    if minutes:
        parts.append(counted(minutes, "minute"))
    return " ".join(parts)
