"""The panel that shows how a series or a climb stands."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from clubroom.common.qt.drawing import BOLD, DrawnWidget, fill_circle, pen, square, star, write
from clubroom.common.qt.layout import SNUG, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Card, ElidedLabel, Paragraph
from clubroom.tictactoe.views.standing import AT_TOP, Standing, Step, StepState

# In ems: the height of the row of steps, and the distance from one step to the next.
_STEPS_HEIGHT = 2.2
_STEP_PITCH = 2.6


class StandingPanel(Card):
    """The card with a contest's steps and its words. It is lit when a person has triumphed."""

    def __init__(self, theme: Theme) -> None:
        self._steps = StepsPicture(theme)
        self._heading = ElidedLabel(role="heading")
        self._detail = Paragraph(ink="muted")
        words = column(self._heading, self._detail, spacing=0)
        super().__init__(row(self._steps, (words, 1)), SNUG)

    def show_standing(self, standing: Standing) -> None:
        self._steps.show_steps(standing.steps)
        self._heading.setText(standing.heading)
        self._detail.setText(standing.detail)
        self.set_prominent(standing.is_triumph)


class StepsPicture(DrawnWidget):
    """A row of joined discs: filled for steps that are done, and ringed for the current one."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 0, _STEPS_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._steps: Sequence[Step] = ()

    def show_steps(self, steps: Sequence[Step]) -> None:
        self._steps = steps
        self.set_least_size(len(steps) * _STEP_PITCH, _STEPS_HEIGHT)
        self.update()

    def draw(self, painter: QPainter) -> None:
        em = self._theme.em
        centres = [
            QPointF((index + 0.5) * _STEP_PITCH * em, self.height() / 2)
            for index in range(len(self._steps))
        ]
        if centres:
            painter.setPen(pen(self._theme.colours.border, em * 0.16))
            painter.drawLine(QLineF(centres[0], centres[-1]))
        for step, centre in zip(self._steps, centres, strict=True):
            self._draw_step(painter, step, centre)

    def _draw_step(self, painter: QPainter, step: Step, centre: QPointF) -> None:
        colours = self._theme.colours
        radius = self._theme.em * 0.95
        ground, ink = {
            StepState.DONE: (colours.accent, colours.surface),
            StepState.CURRENT: (colours.tint(colours.accent), colours.accent),
            StepState.AHEAD: (colours.tint(colours.muted), colours.muted),
        }[step.state]
        fill_circle(painter, centre, radius, ground)
        if step.state is StepState.CURRENT:
            painter.setPen(pen(ink, self._theme.em * 0.14))
            painter.drawEllipse(centre, radius, radius)
        if step.symbol == AT_TOP:  # The typeface has no star.
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(ink))
            painter.drawPolygon(star(centre, radius * 0.6))
        else:
            write(painter, square(centre, 2 * radius), step.symbol, self._theme.font(1, BOLD), ink)
