"""The printed slips that tell finishers their results."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted, left_to_right
from clubroom.common.qt.look.typeface import SANS
from clubroom.common.qt.paper.document import Document, Page
from clubroom.common.qt.paper.lettering import POINT, GlyphChecker
from clubroom.common.qt.paper.text_box import TextBox, TextStyle
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.events.event import PlacedBy
from clubroom.race.model.results.field_sizes import FieldSizes
from clubroom.race.model.results.other_time import other_time
from clubroom.race.model.results.placings import Placing, Results
from clubroom.race.model.results.unknown_finishers import UnknownFinisher
from clubroom.race.views import wording
from clubroom.race.views.checkpoints.wording import leg_pace, pace_unit, point_title, timed_legs
from clubroom.race.views.results.finisher_wording import performance_in_words, places_in_words
from clubroom.race.views.results.wording import provisional_suffix

# A sheet is cut into slips of the size that a single one has: A7 is an eighth of A4.
_SINGLE_SLIP_PAPER = "A7"
_SLIPS_ACROSS = 2
_SLIPS_DOWN = 4
_PADDING = 18 * POINT  # Wider than the edge that a printer can't reach.

# The notices themselves are about other people, so a slip has only this.
_PLACES_MAY_CHANGE = "Note: The results are still being checked, so places may change."

_INK = "#16181D"
_FAINT_INK = "#555B66"
_CUT_INK = "#9A9EA8"
_SMALL_PRINT = TextStyle(SANS, _FAINT_INK, 9)
_NOTE = TextStyle(SANS, _FAINT_INK, 7)
_NAME = TextStyle(SANS, _INK, 16, QFont.Weight.DemiBold)
_TIME = TextStyle(SANS, _INK, 28, QFont.Weight.DemiBold)
_PLACE = TextStyle(SANS, _INK, 10.5, QFont.Weight.DemiBold)
_DETAIL = TextStyle(SANS, _INK, 10.5)
# How far down a slip each of its three lines of places and details is, as a fraction.
_LINE_TOPS = (0.6, 0.69, 0.78)
# On a slip with splits, all of that is squeezed into this share of the height, and they go below.
_SHARE_ABOVE_SPLITS = 0.72
_SPLITS_TOP = 0.71
_SPLITS_HEIGHT = 0.22
_FEWEST_SPLITS_ACROSS = 4
_SPLIT = TextStyle(SANS, _INK, 9)


class Slips(Document):
    """A printed document of finishers' slips: eight to a sheet, or one alone on a small page (R2).

    Runners who have not finished get none, and `warnings` says so. If none has, it refuses.
    """

    may_be_enlarged = False

    def __init__(self, results: Results, runners: Sequence[Runner], paper: str) -> None:
        self._results = results
        self._sizes = FieldSizes(results)
        known = (each for each in runners if not isinstance(each, UnknownFinisher))
        self._placings = [each for each in map(results.placing_of, known) if each.place]
        if not self._placings:
            raise _nobody_finished_error(runners)
        self.warnings = []
        if left_out := len(runners) - len(self._placings):
            who = counted(left_out, "runner")
            self.warnings.append(f"No slip was made for {who} with no time or no name.")
        self._is_single = len(self._placings) == 1
        self.title = f"Result for {self._placings[0].runner.name}" if self._is_single else "Slips"
        self.paper = _SINGLE_SLIP_PAPER if self._is_single else paper
        self.is_landscape = self._is_single

    @property
    def names(self) -> Iterator[str]:
        yield self._results.race.name
        for placing in self._placings:
            yield placing.runner.name
            yield _about(placing.runner, self._results)
            yield from (split.checkpoint.name for split in placing.runner.splits)

    def pages(self, area: QRectF) -> Sequence[Page]:
        # Slips reach the paper's edges, so that the cuts between them are the only ones needed.
        across, down = (1, 1) if self._is_single else (_SLIPS_ACROSS, _SLIPS_DOWN)
        size = QSizeF(self.sheet.width() / across, self.sheet.height() / down)
        has_splits = any(placing.runner.splits for placing in self._placings)
        design = _SlipDesign(size, self._results, self._sizes, has_splits)
        per_page = across * down
        return [
            partial(self._draw_page, design, size, self._placings[first : first + per_page])
            for first in range(0, len(self._placings), per_page)
        ]

    def _draw_page(
        self, design: "_SlipDesign", size: QSizeF, placings: Sequence[Placing], painter: QPainter
    ) -> None:
        for index, placing in enumerate(placings):
            row, column = divmod(index, _SLIPS_ACROSS)
            painter.save()
            painter.translate(column * size.width(), row * size.height())
            design.draw(placing, painter)
            if not self._is_single:
                _draw_cuts(QRectF(0, 0, size.width(), size.height()), row, column, painter)
            painter.restore()


class _SlipDesign:
    """The layout of a slip of one size, which draws any finisher's at the page's origin."""

    def __init__(self, size: QSizeF, results: Results, sizes: FieldSizes, has_splits: bool) -> None:
        self._area = QRectF(0, 0, size.width(), size.height()).adjusted(
            _PADDING, _PADDING, -_PADDING, -_PADDING
        )
        self._results = results
        self._sizes = sizes
        self._glyphs = GlyphChecker()
        heading = left_to_right(wording.race_and_date(results.race))
        note = _PLACES_MAY_CHANGE if results.published_notices else ""
        share = _SHARE_ABOVE_SPLITS if has_splits else 1
        notes_top = _SPLITS_TOP + _SPLITS_HEIGHT if has_splits else 0.88

        def upper_box(
            style: TextStyle, top: float, height: float, left: float = 0, right: float = 1
        ) -> TextBox:
            return self._box(style, top * share, height * share, left, right)

        self._shared_texts = [
            upper_box(_SMALL_PRINT, top=0, height=0.08).lay_out(heading),
            self._box(_NOTE, notes_top, 1 - notes_top).lay_out(note),
        ]
        self._name = upper_box(_NAME, top=0.1, height=0.14)
        self._about = upper_box(_SMALL_PRINT, top=0.24, height=0.08)
        self._time = upper_box(_TIME, top=0.34, height=0.24, right=0.55)
        self._kind_of_time = upper_box(_SMALL_PRINT, top=0.39, height=0.18, left=0.58)
        self._places = [upper_box(_PLACE, top, 0.09, right=0.55) for top in _LINE_TOPS]
        self._details = [upper_box(_DETAIL, top, 0.09, left=0.58) for top in _LINE_TOPS]
        self._splits_heading = self._box(_NOTE, top=_SPLITS_TOP - 0.06, height=0.06)

    def draw(self, placing: Placing, painter: QPainter) -> None:
        runner = placing.runner
        details = performance_in_words(placing)
        kind_of_time = "Official time"
        if other := other_time(runner):
            details.append(f"{other.kind.capitalize()} time {other.time}")
            kind_of_time = "Chip time" if other.kind is PlacedBy.GUN_TIME else "Gun time"
        places = places_in_words(placing, self._sizes)
        own_texts = [
            self._name.lay_out(runner.name),
            self._about.lay_out(left_to_right(_about(runner, self._results))),
            self._time.lay_out(str(runner.official_time)),
            self._kind_of_time.lay_out(kind_of_time + provisional_suffix(self._results.race)),
            *map(TextBox.lay_out, self._places, places),
            *map(TextBox.lay_out, self._details, details),
            *self._split_texts(runner),
        ]
        for draw_text in self._shared_texts + own_texts:
            draw_text(painter)

    def _split_texts(self, runner: Runner) -> Iterator[Page]:
        """Lay out the splits in up to two rows, each under its checkpoint's name."""
        if not runner.splits:
            return
        unit = pace_unit(runner.event)
        yield self._splits_heading.lay_out(f"Splits, with the pace per {unit} since the one before")
        legs = timed_legs(runner)
        across = max(_FEWEST_SPLITS_ACROSS, math.ceil(len(legs) / 2))
        line_height = _SPLITS_HEIGHT / (4 if len(legs) > across else 3)
        for index, (leg, time) in enumerate(legs):
            row, column = divmod(index, across)
            top = _SPLITS_TOP + 2 * row * line_height
            left, right = column / across, (column + 0.95) / across
            pace = leg_pace(runner.event, leg)
            figures = f"{time} ({pace})" if pace else str(time)
            yield self._box(_SMALL_PRINT, top, line_height, left, right).lay_out(
                point_title(leg.end)
            )
            yield self._box(_SPLIT, top + line_height, line_height, left, right).lay_out(figures)

    def _box(
        self, style: TextStyle, top: float, height: float, left: float = 0, right: float = 1
    ) -> TextBox:
        """Make a place for text. Each measure is a fraction of the slip within its padding."""
        area = self._area
        box = QRectF(
            area.left() + left * area.width(),
            area.top() + top * area.height(),
            (right - left) * area.width(),
            height * area.height(),
        )
        return TextBox(box, style, self._glyphs)


def _nobody_finished_error(runners: Sequence[Runner]) -> ClubroomError:
    if isinstance(runners[0], UnknownFinisher):
        return ClubroomError("An unknown finisher has no slip.", "Name them at the finish line.")
    who = f"{runners[0]} has not" if len(runners) == 1 else "None of them has"
    return ClubroomError(f"{who} finished.", "Record their time first.")


def _about(runner: Runner, results: Results) -> str:
    """Write the line under a name: the runner's label, any event among several, and any club."""
    event = runner.event.name if results.race.has_several_events else None
    return "  ·  ".join(filter(None, (runner.label, event, runner.details.club)))


def _draw_cuts(slip: QRectF, row: int, column: int, painter: QPainter) -> None:
    """Draw the lines to cut along on a slip's right and below it, but not at the paper's edge."""
    painter.setPen(QPen(QColor(_CUT_INK), 0.5 * POINT, Qt.PenStyle.DashLine))
    if column < _SLIPS_ACROSS - 1:
        painter.drawLine(slip.topRight(), slip.bottomRight())
    if row < _SLIPS_DOWN - 1:
        painter.drawLine(slip.bottomLeft(), slip.bottomRight())
