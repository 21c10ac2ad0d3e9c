"""What the leaderboard lists: the leaders at each point, and the latest finishers."""

from collections.abc import Sequence
from itertools import islice, zip_longest
from typing import NamedTuple

from clubroom.race.model.checkpoints.leaders import RunnerAtCheckpoint, order_at_checkpoint
from clubroom.race.model.entries.runner import RaceClass, Runner
from clubroom.race.model.events.event import PlacedBy
from clubroom.race.model.results.arrivals import latest_arrivals
from clubroom.race.model.results.placings import EVERYONE, EventResults, Placing, Results
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.model.timing.waves import StartTimes
from clubroom.race.views import wording

LINES_PER_PANEL = 12  # A heading takes a line too.
_PODIUM = 3


class BoardRow(NamedTuple):
    """A runner's line, with the place that is shown beside them, and perhaps their event.

    `split` is their time at a checkpoint, if the line is about that and not about their finish.
    """

    place: int | None
    runner: Runner
    event: str = ""
    split: RaceTime | None = None

    @property
    def time(self) -> RaceTime | None:
        return self.split or self.runner.official_time


class BoardSection(NamedTuple):
    """A headed list of finishers on the leaderboard, such as "Women" or "Just in"."""

    heading: str
    rows: list[BoardRow]


class BoardPage(NamedTuple):
    """The leaderboard's two panels while it shows one event."""

    left: list[BoardSection]
    right: list[BoardSection]


def board_pages(results: Results, starts: StartTimes, now: int) -> list[BoardPage]:
    """Make a page for each event that has a finisher, or else one that is waiting for them (R2).

    On the left are the event's leaders on foot. On the right are the latest finishers of any event,
    over the leaders of this one's wheelchair race. After each round of those comes one page of
    checkpoints, so that the finish is never away for long.
    """
    are_named = results.race.has_several_events
    just_in = [
        BoardRow(each.place, each.runner, each.runner.event.name if are_named else "")
        for each in latest_arrivals(results, starts, now, LINES_PER_PANEL - 1)
    ]
    parts = results.by_event(EVERYONE, with_non_finishers=False)
    pages = [_page(part, just_in, are_named) for part in parts]
    checkpoint_pages = []
    if results.race.checkpoint_names:
        for part in results.by_event(EVERYONE, with_non_finishers=True):
            checkpoint_pages += _checkpoint_pages(part, are_named)
    if checkpoint_pages:
        return [page for between in checkpoint_pages for page in (*pages, between)]
    return pages or [BoardPage([BoardSection("Leaders", [])], [BoardSection("Just in", [])])]


def _page(part: EventResults, just_in: list[BoardRow], is_named: bool) -> BoardPage:
    def titled(section: BoardSection) -> BoardSection:
        heading = f"{part.event.name}: {section.heading}" if is_named else section.heading
        if part.event.placed_by is PlacedBy.CHIP_TIME:
            heading += " (chip times)"
        return section._replace(heading=heading)

    left = [titled(each) for each in _leaders(part.finishers_in(RaceClass.RUNNER))]
    wheelchair = _overall_rows(part.finishers_in(RaceClass.WHEELCHAIR)[:_PODIUM])
    if not wheelchair:
        return BoardPage(left, [BoardSection("Just in", just_in)])
    latest = BoardSection("Just in", just_in[: LINES_PER_PANEL - 2 - len(wheelchair)])
    return BoardPage(left, [latest, titled(BoardSection("Wheelchair", wheelchair))])


def _leaders(finishers: Sequence[Placing]) -> list[BoardSection]:
    """List the leaders of each sex that has any, and overall too if those would hide a leader."""
    sections = []
    if not finishers or not all(each.sex_place for each in finishers[:_PODIUM]):
        sections.append(BoardSection("Leaders", _overall_rows(finishers[:LINES_PER_PANEL])))
    for sex, heading in wording.sexes_in(finishers[0].runner.event if finishers else None).items():
        of_this_sex = (each for each in finishers if each.runner.details.sex is sex)
        leaders = islice(of_this_sex, LINES_PER_PANEL)
        if rows := [BoardRow(each.sex_place, each.runner) for each in leaders]:
            sections.append(BoardSection(heading, rows))
    rows_each = LINES_PER_PANEL // len(sections) - 1
    return [BoardSection(section.heading, section.rows[:rows_each]) for section in sections]


def _overall_rows(placings: Sequence[Placing]) -> list[BoardRow]:
    return [BoardRow(each.place, each.runner) for each in placings]


def _checkpoint_pages(part: EventResults, is_named: bool) -> list[BoardPage]:
    """Give a panel to each checkpoint that anyone has reached, two to a page, furthest first."""
    runners = [placing.runner for placing in part.placings]
    panels = []
    for checkpoint in reversed(part.event.checkpoints):
        title = f"{part.event.name}, {checkpoint}" if is_named else checkpoint.name
        if passed := order_at_checkpoint(checkpoint, runners):
            panels.append(_checkpoint_panel(title, passed))
    pairs = zip_longest(panels[::2], panels[1::2])
    return [BoardPage(left, right or []) for left, right in pairs]


def _checkpoint_panel(title: str, passed: Sequence[RunnerAtCheckpoint]) -> list[BoardSection]:
    """List the leaders of each sex and in wheelchairs, and overall if those would hide one."""
    on_foot = [each for each in passed if each.runner.details.race_class is RaceClass.RUNNER]
    groups = {}
    if not all(each.runner.details.sex for each in on_foot[:_PODIUM]):
        groups["Leaders"] = on_foot
    for sex, heading in wording.sexes_in(passed[0].runner.event).items():
        groups[heading] = [each for each in on_foot if each.runner.details.sex is sex]
    groups["Wheelchair"] = [
        each for each in passed if each.runner.details.race_class is RaceClass.WHEELCHAIR
    ]
    filled = {heading: group for heading, group in groups.items() if group}
    rows_each = LINES_PER_PANEL // len(filled) - 1
    sections = []
    for heading, group in filled.items():
        leaders = enumerate(group[:rows_each], start=1)
        rows = [BoardRow(place, each.runner, split=each.time) for place, each in leaders]
        sections.append(BoardSection(f"{title}: {heading}", rows))
    return sections
