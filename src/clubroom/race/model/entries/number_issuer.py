"""Giving a race number to each entrant who has not been given one."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain

from clubroom.common.domain.errors import field_error
from clubroom.race.model.entries.numbers import HIGHEST_NUMBER, NumberSpan, RaceNumber
from clubroom.race.model.events.event import Event


class NumberIssuer:
    """The giver of race numbers, each the next after the highest in its event's range (R1).

    Events that have no range share the plain numbers that are in nobody's range. `given_out` are
    the numbers that are known to be taken. `to_pass_over` are others that someone may be wearing.
    """

    def __init__(
        self,
        events: Sequence[Event],
        given_out: Iterable[RaceNumber],
        to_pass_over: Container[RaceNumber],
    ) -> None:
        self._spans = [event.numbers for event in events if event.numbers]
        self._given_out = set(given_out)
        self._to_pass_over = to_pass_over
        self._candidates: dict[NumberSpan | None, Iterator[RaceNumber]] = {}

    def next_for(self, event: Event) -> RaceNumber:
        """Give out a number for an event, or refuse if it has none left."""
        span = event.numbers
        if span not in self._candidates:
            self._candidates[span] = self._within(span) if span else self._outside_the_spans()
        for number in self._candidates[span]:
            if number not in self._given_out and number not in self._to_pass_over:
                self._given_out.add(number)
                return number
        if span:
            cause = f"All the numbers of {event}, {span}, have been given out."
            raise field_error("number", cause, "Widen its range, or give the number yourself.")
        cause = f"There is no number after {HIGHEST_NUMBER}."
        raise field_error("number", cause, "Give the number yourself.")

    def _within(self, span: NumberSpan) -> Iterator[RaceNumber]:
        """Go from the highest that has been given to the end, and then through any gaps."""
        first, last = span.first.digits, span.last.digits
        highest = max(filter(span.holds, self._given_out), default=span.first).digits
        for digits in chain(range(highest, last + 1), range(first, highest)):
            yield RaceNumber(span.first.prefix, digits)

    def _outside_the_spans(self) -> Iterator[RaceNumber]:
        plain = [each for each in self._given_out if not each.prefix and not self._span_of(each)]
        digits = max((each.digits for each in plain), default=0) + 1
        while digits <= HIGHEST_NUMBER:
            number = RaceNumber("", digits)
            if span := self._span_of(number):
                digits = span.last.digits
            else:
                yield number
            digits += 1

    def _span_of(self, number: RaceNumber) -> NumberSpan | None:
        for span in self._spans:
            if span.holds(number):
                return span
        return None
