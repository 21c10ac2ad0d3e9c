"""The notices that go with the prize list, to say why a prize may be going to the wrong winner."""

from clubroom.common.domain.text import listed, quoted
from clubroom.race.model.results.clubs import alike_clubs
from clubroom.race.model.results.notices import Notice
from clubroom.race.model.results.placings import Selection
from clubroom.race.model.results.prizes import Prizes

# An age grade of 100% is the best that is thought possible at that age.
_BEST_LIKELY_GRADE = 100


def prize_notices(prizes: Prizes) -> list[Notice]:
    """List what the results lack, and then the doubts about age grades and teams (R2)."""
    return [*prizes.results.notices, *_unlikely_age_grades(prizes), *_clubs_to_merge(prizes)]


def _unlikely_age_grades(prizes: Prizes) -> list[Notice]:
    names = [
        placing.runner.details.name
        for event_prizes in prizes.by_event
        for placing in event_prizes.age_graded
        if (placing.age_grade or 0) > _BEST_LIKELY_GRADE
    ]
    if not names:
        return []
    cause = f"The age grade is over 100% for {listed(names)}."
    remedy = "That is world-record pace. Check their age, sex and event, and who wore the number."
    return [Notice(cause, remedy, is_private=True)]


def _clubs_to_merge(prizes: Prizes) -> list[Notice]:
    """Name the first clubs that look like one, among those that compete for team prizes."""
    if prizes.results.race.are_results_final:
        return []
    clubs = {
        placing.runner.details.club
        for event_prizes in prizes.by_event
        if event_prizes.teams_by_rule
        for placing in prizes.results.of(Selection(event=event_prizes.event))
        if placing.runner.details.club
    }
    groups = alike_clubs(clubs)
    if not groups:
        return []
    cause = f"{listed([quoted(name) for name in groups[0]])} may be one club."
    remedy = "If so, merge them under Prizes, with More → Clubs, so that they make one team."
    return [Notice(cause, remedy, is_only_a_doubt=True, is_private=True, command="club merge")]
