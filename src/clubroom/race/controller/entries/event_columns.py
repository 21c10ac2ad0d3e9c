"""The reading of an entry list's event and category columns, which depends on the race."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, partial

from clubroom.common.domain.errors import ClubroomError, UnknownValueError
from clubroom.common.domain.text import counted, listed, quoted, searchable
from clubroom.common.imports.lines import ParsedLines
from clubroom.common.imports.report import ImportReport
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.model.entries.runner import RaceClass, Runner
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.category import Category, category_named
from clubroom.race.model.events.event import Event
from clubroom.race.model.race import Race

_MOST_TEXTS_QUOTED = 5
_SEX_LETTERS = ("F", "M")
_USUAL_CATEGORIES = [
    f"{sex}{ages}" for sex in _SEX_LETTERS for ages in ("U20", "SEN", *range(35, 90, 5))
]
_WHEELCHAIR = re.compile(r"\bwheel ?chairs?\b", re.IGNORECASE)


def look_up_events(
    lines: ParsedLines, race: Race, choices: RaceImportChoices, report: ImportReport
) -> None:
    """Replace each event's name by the event. A line that names none gets the chosen one (R1).

    In a race with one event, any other name is ignored. Among several events, it is a fault.
    """
    lines_by_name = _take_out_event_names(lines, race)
    usual_event = _put_all_in(choices.event, lines, race)

    ignored = {}
    for name, line_numbers in lines_by_name.items():
        meaning = choices.meaning_of(name)
        if meaning == "":
            continue
        try:
            event = race.event_named(meaning or name)
        except ClubroomError as error:
            if not race.has_several_events:
                ignored[name] = line_numbers
            elif searchable(name) != searchable(race.name):  # Entry sites repeat the race's name.
                names = [event.name for event in race.events]
                unknown = UnknownValueError(error.cause, error.remedy, name, names, "event")
                for line in line_numbers:
                    report.refuse(line, unknown)
            continue
        for line in line_numbers:
            lines[line]["event"] = event
        if usual_event and event != usual_event:
            report.notices.append(
                f"The file puts {counted(len(line_numbers), 'runner')} in {event}."
            )
    if ignored:
        reason = f"The race has one event, {race.first_event}, so the event column was ignored"
        report.notices.append(f"{reason} {_where_it_says(ignored)}.")


def take_out_categories(
    lines: ParsedLines, choices: RaceImportChoices, report: ImportReport
) -> dict[int, Category]:
    """Take each line's category out, leaving any sex and class in it, and return them by line.

    Such a column may hold anything, such as kinds of ticket, so what is no category is ignored.
    """
    categories = {}
    ignored = defaultdict(list)
    for line, given in lines.items():
        text = given.pop("category", None)
        if text is None:
            continue
        if (meaning := choices.meaning_of(text)) is not None:
            text = meaning
        if _WHEELCHAIR.search(text):  # As in the desk's own "Wheelchair F 35–39".
            given.setdefault("race_class", RaceClass.WHEELCHAIR)
            text = _WHEELCHAIR.sub("", text).strip()
        category = category_named(text)
        if category is None:
            if text.upper() in _SEX_LETTERS and "sex" not in given:
                given["sex"] = Sex(text.upper())
            elif text not in ("", given.get("sex")):
                ignored[text].append(line)
        elif category.sex and given.setdefault("sex", category.sex) is not category.sex:
            report.note(line, f"The category {text} was ignored, as the sex is {given['sex']}.")
        else:
            categories[line] = category
    _note_ignored_categories(ignored, report)
    return categories


def note_contradicted_categories(
    categories: Mapping[int, Category],
    to_save: Mapping[int, Runner],
    race: Race,
    report: ImportReport,
) -> None:
    """Point out each runner whose stated category gave way to an age that it does not hold."""
    for line, runner in to_save.items():
        stated = categories.get(line)
        age = race.age_of(runner.details) if stated else None
        if stated and age is not None and not stated.may_hold(age):
            report.note(line, f"The category {stated} was not used: {runner} is {age}.")


def note_loose_categories(to_save: Mapping[int, Runner], race: Race, report: ImportReport) -> None:
    """Say once for each stated category that is not one of its event's, and where it was placed."""
    notices = []
    for runner in to_save.values():
        stated = runner.details.category
        placed = race.category_of(runner.details) if stated else None
        if stated and placed:
            own = runner.event.categories.for_age(runner.details.sex, stated.surest_age)
            if placed != own:
                notices.append(f"{placed} is no category of {runner.event}, so stands apart.")
            elif not placed.has_ages_of(stated):
                notices.append(f"In {runner.event}, {stated} is placed in {placed}.")
    report.notices.extend(dict.fromkeys(notices))


def note_events_entered(new: Iterable[Runner], race: Race, report: ImportReport) -> None:
    """Say how many new runners are in each of several events, so that a wrong guess shows."""
    counts = Counter(runner.event.name for runner in new) if race.has_several_events else None
    if counts:
        parts = [f"{counts[event.name]:,} in {event}" for event in race.events]
        report.notices.append(f"Of the new runners, there are {listed(parts)}.")


def _note_ignored_categories(ignored: dict[str, list[int]], report: ImportReport) -> None:
    if ignored:
        for text in ignored:
            cause = f"{quoted(text)} is no age category."
            report.ask(UnknownValueError(cause, "", text, _USUAL_CATEGORIES, "category"))
        where = _where_it_says(ignored)
        report.notices.append(f"The category column was ignored {where}, which is no age category.")


def _take_out_event_names(lines: ParsedLines, race: Race) -> dict[str, list[int]]:
    """Group the lines by the event that they name, which some entry sites call the category."""
    is_an_event = cache(partial(_is_an_event, race=race))
    lines_by_name = defaultdict(list)
    for line, given in lines.items():
        if "event" in given:
            lines_by_name[given.pop("event")].append(line)
        elif "category" in given and is_an_event(given["category"]):
            lines_by_name[given.pop("category")].append(line)
    return lines_by_name


def _put_all_in(name: str | None, lines: ParsedLines, race: Race) -> Event | None:
    if not name:
        return None
    event = race.event_named(name)
    for given in lines.values():
        given["event"] = event
    return event


def _is_an_event(text: str, race: Race) -> bool:
    return race.has_several_events and not category_named(text) and names_an_event(text, race)


def names_an_event(text: str, race: Race) -> bool:
    """Whether a text means one of the race's events, by its name or its distance."""
    try:
        race.event_named(text)
    except ClubroomError:
        return False
    return True


def _where_it_says(lines_by_text: dict[str, list[int]]) -> str:
    texts = [quoted(text) for text in lines_by_text]
    if len(texts) > _MOST_TEXTS_QUOTED:
        texts[_MOST_TEXTS_QUOTED:] = ["the like"]
    count = sum(map(len, lines_by_text.values()))
    return f"on the {counted(count, 'line')} where it says {listed(texts, 'or')}"
