"""Making next year's race from this one."""

from dataclasses import replace
from datetime import date

from clubroom.race.controller.ports import RaceStore, RaceStores, UnitOfWork
from clubroom.race.model.next_year import renewed_race, renewed_shift, with_year_moved


class Renewal:
    """The use case that makes next year's race, arranged like this one but empty (R10).

    It is a new race and no copy, so none of this one's journals or backups will ever belong to it.
    """

    def __init__(self, store: RaceStore, stores: RaceStores) -> None:
        self._store = store
        self._stores = stores

    def renew(self, location: str, race_day: date) -> list[str]:
        """Make the race in a new file or an empty database. Returns notices of what to check."""
        with self._store.reading() as old:
            race = renewed_race(old.settings.race(), race_day)
            with self._stores.create_at(location, race) as new:
                stamp = new.settings.print_settings().stamp
                new.settings.save(replace(old.settings.print_settings(), stamp=stamp))
                _copy_entry_arrangements(old, new)
                _copy_prizes(old, new)
                _copy_shifts(old, new)
            return _notices(old, race_day)


def _copy_entry_arrangements(old: UnitOfWork, new: UnitOfWork) -> None:
    """Copy what entries are sorted by: kept columns, files' shapes, waves and spellings."""
    for column in old.entries.extra_columns():
        new.entries.save(replace(column, stamp=None))
    for shape in old.settings.file_shapes():
        new.settings.save(replace(shape.without_people(), stamp=None))
    for wave in old.timing.waves():
        new.timing.save_wave(replace(wave, stamp=None))
    for club in old.results.clubs():
        new.results.save(replace(club, stamp=None))
    for charity in old.fundraising.charities():
        new.fundraising.save(replace(charity, stamp=None))


def _copy_prizes(old: UnitOfWork, new: UnitOfWork) -> None:
    events = zip(old.settings.race().events, new.settings.race().events, strict=True)
    for old_event, new_event in events:
        new.results.save(replace(old.results.prize_rules(old_event), event=new_event, stamp=None))
    new.results.save(replace(old.results.fundraiser_rule(), stamp=None))
    for prize in old.results.judged_prizes():
        new.results.save(replace(prize, winner=None, stamp=None))


def _copy_shifts(old: UnitOfWork, new: UnitOfWork) -> None:
    old_day = old.settings.race().date
    new_day = new.settings.race().date
    rota = old.volunteers.rota()
    for old_type in rota.types:
        new_type = new.volunteers.save(replace(old_type, stamp=None))
        for shift in rota.shifts_of_type(old_type):
            new.volunteers.save(renewed_shift(shift, new_type, old_day, new_day))


def _notices(old: UnitOfWork, new_day: date) -> list[str]:
    """Point out what was carried over as it stands, and may not suit the new date."""
    old_day = old.settings.race().date
    papers = old.settings.print_settings()
    texts = [papers.finisher_wording, papers.starter_wording, papers.volunteer_wording]
    texts += [papers.signatory or "", papers.declaration]
    texts += [prize.title for prize in old.results.judged_prizes()]
    notices = []
    if any(with_year_moved(text, old_day, new_day) != text for text in texts):
        notices.append(f"Some wording or a prize's title still says {old_day.year}. Check them.")
    if new_day.weekday() != old_day.weekday():
        notices.append("It is on another day of the week than this race. Check the date.")
    return notices
