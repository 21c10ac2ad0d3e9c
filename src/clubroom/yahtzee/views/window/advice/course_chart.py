"""The graph of the players' chances of winning through a game."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from clubroom.common.qt.drawing import BOLD, DrawnWidget, fill_circle, pen, square, write
from clubroom.common.qt.look.theme import Theme
from clubroom.yahtzee.model.course import Course, TurningPoint
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.views import chance_wording

# For each seat, so that colour is not all that tells the lines apart. Lengths are in pen widths.
_DASHES = ((), (3, 2), (0.1, 2), (5, 2, 0.1, 2), (1.5, 3.5))
_ROUNDS_PER_LABEL = 2
# In ems: the height of a caption, and the least that captions must leave for the graph.
_CAPTION_HEIGHT = 1.6
_LEAST_HEIGHT_OVER_CAPTIONS = 9


class CourseChart(DrawnWidget):
    """A line for each player, under a key of their names. Turning points are numbered dots."""

    def __init__(
        self, theme: Theme, course: Course, least_height: float, with_captions: bool = False
    ) -> None:
        """`with_captions` explains the dots under the graph, whenever there is room."""
        super().__init__(theme, 16, least_height)
        self._with_captions = with_captions
        self._course = course
        self._players = course.game.players
        self.setAccessibleName(chance_wording.HEADING)
        points = [chance_wording.turning_point(point) for point in course.turning_points()]
        self.setAccessibleDescription(" ".join(points))

    @property
    def captions(self) -> list[str]:
        """The captions that are drawn at the present size, which is all of them or none."""
        points = self._course.turning_points()
        ems_needed = _LEAST_HEIGHT_OVER_CAPTIONS + len(points) * _CAPTION_HEIGHT
        if not self._with_captions or self.height() < ems_needed * self._theme.em:
            return []
        return [chance_wording.turning_point_caption(point) for point in points]

    def draw(self, painter: QPainter) -> None:
        em = self._theme.em
        captions_top = self.height() - len(self.captions) * _CAPTION_HEIGHT * em
        graph = QRectF(0, 0, self.width(), captions_top)
        plot = graph.adjusted(2.8 * em, 2.3 * em, -0.8 * em, -1.8 * em)
        self._draw_key(painter, QRectF(em / 2, 0, self.width() - em / 2, 1.5 * em))
        self._draw_scales(painter, plot)
        for player, chances in self._course.chances.items():
            painter.setPen(self._pen_of(player))
            painter.drawPolyline([self._place(*each, plot) for each in enumerate(chances)])
        for number, point in enumerate(self._course.turning_points(), start=1):
            self._draw_dot(
                painter, self._place(point.turns_played, point.after, plot), number, point
            )
        self._draw_captions(painter, captions_top)

    def _draw_dot(
        self, painter: QPainter, centre: QPointF, number: int, point: TurningPoint
    ) -> None:
        em = self._theme.em
        fill_circle(painter, centre, 0.65 * em, self._ink_of(point.filled_box.player))
        font = self._theme.font(0.85, BOLD)
        write(painter, square(centre, em), str(number), font, self._theme.colours.surface)

    def _draw_captions(self, painter: QPainter, top: float) -> None:
        em = self._theme.em
        font = self._theme.font(0.9)
        metrics = QFontMetricsF(font)
        height = _CAPTION_HEIGHT * em
        points = self._course.turning_points()
        for index, caption in enumerate(self.captions):
            area = QRectF(2.2 * em, top + index * height, self.width() - 2.2 * em, height)
            self._draw_dot(painter, QPointF(1.1 * em, area.center().y()), index + 1, points[index])
            text = metrics.elidedText(caption, Qt.TextElideMode.ElideRight, area.width())
            area.setWidth(metrics.horizontalAdvance(text))
            write(painter, area, text, font, self._theme.colours.text)

    def _draw_key(self, painter: QPainter, area: QRectF) -> None:
        em = self._theme.em
        font = self._theme.font(0.9)
        metrics = QFontMetricsF(font)
        sample_width, gap = 1.6 * em, 0.4 * em
        room_for_a_name = area.width() / len(self._players) - sample_width - 2 * gap
        left, middle = area.left(), area.center().y()
        for player in self._players:
            painter.setPen(self._pen_of(player))
            painter.drawLine(QLineF(left, middle, left + sample_width, middle))
            left += sample_width + gap
            name = metrics.elidedText(str(player), Qt.TextElideMode.ElideRight, room_for_a_name)
            name_area = QRectF(left, area.top(), metrics.horizontalAdvance(name), area.height())
            write(painter, name_area, name, font, self._theme.colours.text)
            left = name_area.right() + 2 * gap

    def _draw_scales(self, painter: QPainter, plot: QRectF) -> None:
        em = self._theme.em
        font, muted = self._theme.font(0.85), self._theme.colours.muted
        for chance in (0, 0.5, 1):
            y = self._place(0, chance, plot).y()
            painter.setPen(pen(self._theme.colours.border, 1))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            write(painter, QRectF(0, y - em, 2.4 * em, 2 * em), f"{chance:.0%}", font, muted)
        for number in range(0, len(self._course.game.rules.boxes) + 1, _ROUNDS_PER_LABEL):
            x = self._place(number * len(self._players), 0, plot).x()
            area = QRectF(x - 1.5 * em, plot.bottom() + 0.3 * em, 3 * em, 1.2 * em)
            write(painter, area, str(number) if number else "Round", font, muted)

    def _place(self, turns_played: int, chance: float, plot: QRectF) -> QPointF:
        across = turns_played / len(self._course.game.filled_boxes)
        return QPointF(plot.left() + across * plot.width(), plot.bottom() - chance * plot.height())

    def _ink_of(self, player: Player) -> str:
        colours = self._theme.colours
        inks = (colours.accent, colours.cool, colours.good, colours.caution, colours.text)
        return inks[self._players.index(player)]

    def _pen_of(self, player: Player) -> QPen:
        line = pen(self._ink_of(player), self._theme.em / 6)
        if dashes := _DASHES[self._players.index(player)]:
            line.setDashPattern(dashes)
        return line
