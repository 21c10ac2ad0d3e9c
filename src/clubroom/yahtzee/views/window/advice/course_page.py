"""The review's page about the chance of winning."""

from collections.abc import Collection, Sequence

from PySide6.QtWidgets import QWidget

from clubroom.common.qt.layout import GAP, TIGHT, column, group, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Card, Label, Paragraph
from clubroom.yahtzee.model.course import Course
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.views import advice_wording, chance_wording, wording
from clubroom.yahtzee.views.window.advice.course_chart import CourseChart

_DECISIONS_SHOWN = 2


def course_page(theme: Theme, course: Course, player: Player) -> QWidget:
    """Make the page with the game's graph, its turning points, and a player's weightiest moves."""
    chart = CourseChart(theme, course, least_height=13)
    graph = Card(column(Label(chance_wording.HEADING, "strong"), (chart, 1), spacing=0), GAP)
    points = [
        f"{number}. {chance_wording.turning_point(point)}"
        for number, point in enumerate(course.turning_points(), start=1)
    ]
    name = wording.short_name(player)
    verdicts = verdicts_on_winning(course, player, _DECISIONS_SHOWN)
    never_differed = f"For {name}, the move for the most points was always as good for the win."
    lists = row(
        (_list_card("Turning points", points or ["No one turn changed much."]), 1),
        (_list_card(f"When {name} had to play for the win", verdicts or [never_differed]), 1),
    )
    return group(column((graph, 1), lists))


def verdicts_on_winning(
    course: Course, player: Player, most: int, except_in_rounds: Collection[int] = ()
) -> list[str]:
    """Word a player's weightiest decisions between the points and the win."""
    return [
        chance_wording.verdict_on(judged, advice_wording.move_in_words)
        for judged in course.weightiest_decisions(player, most, except_in_rounds)
    ]


def _list_card(title: str, lines: Sequence[str]) -> Card:
    paragraphs = [Paragraph(line) for line in lines]
    return Card(column(Paragraph(title, "strong"), *paragraphs, None, spacing=TIGHT), GAP)
