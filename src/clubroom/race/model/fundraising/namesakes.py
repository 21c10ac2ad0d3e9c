"""Pairing a sheet's lines with the pledges that have the same runner and sponsor's name."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.errors import AmbiguousInputError
from clubroom.common.domain.text import listed
from clubroom.race.model.entries.matching import NamesakeAnswer
from clubroom.race.model.fundraising.donor import Donor, donor_in_words
from clubroom.race.model.fundraising.eligibility import is_anonymous
from clubroom.race.model.fundraising.pledge_line import (
    ASK_IF_SAME,
    PledgeLine,
    PledgeMatch,
    was_corrected_at_desk,
)
from clubroom.race.model.fundraising.sponsorship import Pledge, PledgeTerms

# Far more vague namesakes than one runner has. Trying every arrangement of more would be slow.
_MOST_LINES_TO_REARRANGE = 50


class _Pair(NamedTuple):
    """A line and a pledge that could be the same, the pledge by its position among namesakes."""

    line: int
    position: int


class NamesakeMatcher:
    """The matching of the lines and the pledges that have one runner and sponsor's name (R5).

    It pairs them off in rounds, from the surest to the least sure.
    """

    def __init__(
        self, lines: Sequence[PledgeLine], pledges: Sequence[Pledge], answer: NamesakeAnswer | None
    ) -> None:
        self._answer = answer
        # The fullest first, and then by what they say, so that the file's order settles no tie.
        in_order = sorted(
            lines, key=lambda line: (-len(line.given), repr((line.given, line.paid_on)))
        )
        self._free_lines = {line.line: line for line in in_order}
        self._is_anonymous = is_anonymous(lines[0].terms.sponsor)
        self._free_pledges = dict(enumerate(pledges))
        self._line_terms = {line.line: line.terms for line in lines}
        self._line_donors = {line.line: Donor.of(line.terms) for line in lines}
        self._pledge_donors = [Donor.of(pledge.details) for pledge in pledges]
        self._matches: dict[int, PledgeMatch] = {}

    def match(self) -> dict[int, PledgeMatch]:
        """Say what each line is, by its number."""
        self._pair_all_if_nothing_is_new()
        self._pair_equals(lambda terms, paid_on: (terms, paid_on))
        self._pair_equals(lambda terms, paid_on: (_donor_and_sum(terms), paid_on))
        self._pair_equals(lambda terms, _: _donor_and_sum(terms))
        if min(len(self._free_lines), len(self._free_pledges)) > _MOST_LINES_TO_REARRANGE:
            self._settle_by_answer_alone()
        self._pair_by_evidence(may_conflict=False)
        if self._answer is NamesakeAnswer.SAME:
            self._pair_by_evidence(may_conflict=True)
        for line in self._free_lines:
            self._matches[line] = self._as_new(line)
        return self._matches

    def _pair_equals(self, key_of: Callable[[PledgeTerms, date | None], Hashable]) -> None:
        """Give each line the first free pledge that has the same key of terms and date paid."""
        positions: dict[Hashable, deque[int]] = defaultdict(deque)
        for position, pledge in self._free_pledges.items():
            positions[key_of(pledge.details, pledge.last_paid)].append(position)
        for line in list(self._free_lines.values()):
            equal = positions.get(key_of(line.terms, line.paid_on))
            if equal and not self._may_be_another_gift(_Pair(line.line, equal[0])):
                self._take(_Pair(line.line, equal.popleft()))

    def _pair_all_if_nothing_is_new(self) -> None:
        """Give every line a pledge that it would not change, if that can be done at all.

        That is so when a file comes a second time, however little its lines say.
        """
        lines_by_position: dict[int, int] = {}

        def place(line: int, tried: set[int]) -> bool:
            """Find a line a pledge, moving another line on to a different one if need be."""
            for position in sorted(self._free_pledges, key=lambda each: each in lines_by_position):
                if position not in tried and self._changes_nothing(_Pair(line, position)):
                    tried.add(position)
                    holder = lines_by_position.get(position)
                    if holder is None or place(holder, tried):
                        lines_by_position[position] = line
                        return True
            return False

        has_enough_pledges = len(self._free_lines) <= len(self._free_pledges)
        is_few = len(self._free_lines) <= _MOST_LINES_TO_REARRANGE
        if has_enough_pledges and is_few and all(place(line, set()) for line in self._free_lines):
            for position, line in lines_by_position.items():
                self._take(_Pair(line, position))

    def _settle_by_answer_alone(self) -> None:
        """Deal with more lines and pledges than can be weighed one against another.

        If the user says that they are the same, they are paired in the order of their sums.
        """
        lines = sorted(self._free_lines, key=lambda line: self._line_terms[line].amount)
        pledges = self._free_pledges
        positions = sorted(pledges, key=lambda position: pledges[position].details.amount)
        if self._answer is NamesakeAnswer.SAME:
            for pair in map(_Pair, lines, positions):
                self._take(pair, self._notice_of_guess(pair))
        for line in list(self._free_lines):
            self._give_up(line, None if self._answer else self._rivalry_error(line))

    def _pair_by_evidence(self, may_conflict: bool) -> None:
        pairs = [
            _Pair(line, position) for line in self._free_lines for position in self._free_pledges
        ]
        if not may_conflict:
            pairs = [pair for pair in pairs if not self._conflicts(pair)]
        pairs.sort(
            key=lambda pair: (
                self._weakness(pair),
                self._may_be_another_gift(pair),
                self._gap(pair),
            )
        )
        for pair in pairs:
            if not self._is_free(pair):
                continue
            if self._is_sure(pair):
                self._take(pair, self._notice_of_guess(pair))
            elif self._answer is NamesakeAnswer.DIFFERENT:
                continue
            elif self._answer is None and self._may_be_another_gift(pair):
                self._give_up(pair.line, self._another_gift_error(pair))
            elif self._answer is None and self._has_rival(pair):
                self._give_up(pair.line, self._rivalry_error(pair.line))
            else:
                self._take(pair, self._notice_of_guess(pair))

    def _take(self, pair: _Pair, notice: str | None = None) -> None:
        del self._free_lines[pair.line]
        self._matches[pair.line] = PledgeMatch(self._free_pledges.pop(pair.position), notice)

    def _give_up(self, line: int, doubt: AmbiguousInputError | None) -> None:
        """Stop looking for a line's pledge. It is refused if there is a doubt, and else is new."""
        del self._free_lines[line]
        self._matches[line] = PledgeMatch(None, doubt=doubt)

    def _is_free(self, pair: _Pair) -> bool:
        return pair.line in self._free_lines and pair.position in self._free_pledges

    def _donors(self, pair: _Pair) -> tuple[Donor, Donor]:
        return self._line_donors[pair.line], self._pledge_donors[pair.position]

    def _conflicts(self, pair: _Pair) -> list[str]:
        in_file, on_record = self._donors(pair)
        return in_file.conflicts_with(on_record)

    def _gap(self, pair: _Pair) -> tuple[bool, int]:
        """How far apart the two sums are: whether only one is per mile, and then in pence."""
        new = self._line_terms[pair.line]
        old = self._free_pledges[pair.position].details
        return new.per_mile != old.per_mile, abs(new.amount.pence - old.amount.pence)

    def _has_same_amount(self, pair: _Pair) -> bool:
        _, pence_apart = self._gap(pair)
        return pence_apart == 0

    def _weakness(self, pair: _Pair) -> tuple[int, bool]:
        """Rank the evidence, the best lowest: by the details that agree, and then by the amount."""
        in_file, on_record = self._donors(pair)
        agreements = (in_file.known & on_record.known) - set(self._conflicts(pair))
        return -len(agreements), not self._has_same_amount(pair)

    def _changes_nothing(self, pair: _Pair) -> bool:
        if not self._has_same_amount(pair) or self._conflicts(pair):
            return False
        pledge = self._free_pledges[pair.position]
        updated, _ = self._free_lines[pair.line].applied_to(pledge)
        return updated is pledge

    def _may_be_another_gift(self, pair: _Pair) -> bool:
        """Whether both the sum and the date paid differ, or either does for an unknown donor."""
        paid_on = self._free_lines[pair.line].paid_on
        payments = self._free_pledges[pair.position].payments
        days = {payment.date for payment in payments if payment.is_imported}
        has_another_day = bool(paid_on and days and paid_on not in days)
        has_another_sum = not self._has_same_amount(pair)
        if self._is_anonymous:
            return has_another_day or has_another_sum
        return has_another_day and has_another_sum

    def _is_sure(self, pair: _Pair) -> bool:
        """Whether it is one gift by donors with just the same details, or nothing is new."""
        if self._may_be_another_gift(pair):
            return False
        in_file, on_record = self._donors(pair)
        has_same_details = in_file.known == on_record.known and not self._conflicts(pair)
        return has_same_details or self._changes_nothing(pair)

    def _has_rival(self, pair: _Pair) -> bool:
        """Whether another donor fits this line, or this pledge, just as well."""
        in_file, on_record = self._donors(pair)
        other_pledges = [
            _Pair(pair.line, position)
            for position in self._free_pledges
            if on_record.conflicts_with(self._pledge_donors[position])
        ]
        other_lines = [
            _Pair(line, pair.position)
            for line in self._free_lines
            if in_file.conflicts_with(self._line_donors[line])
        ]
        return any(
            not self._conflicts(other) and self._weakness(other) == self._weakness(pair)
            for other in other_pledges + other_lines
        )

    def _another_gift_error(self, pair: _Pair) -> AmbiguousInputError:
        line = self._free_lines[pair.line]
        old = self._free_pledges[pair.position].details
        return AmbiguousInputError(
            f"{line.terms.amount} from {line.terms.sponsor} may be a second gift, or may correct "
            f"the pledge of {old.amount} that is on record.",
            f"List both gifts in the file, or {ASK_IF_SAME}",
            "namesakes",
        )

    def _rivalry_error(self, line_number: int) -> AmbiguousInputError:
        line = self._free_lines[line_number]
        return AmbiguousInputError(
            f"{line.runner} has several sponsors with the name of {line.terms.sponsor}, "
            "and it is not clear which pledge is whose.",
            f"Give each a title or an address, or {ASK_IF_SAME}",
            "namesakes",
        )

    def _notice_of_guess(self, pair: _Pair) -> str | None:
        """Say what a line replaced, unless it only filled in details."""
        if self._has_same_amount(pair) and not self._conflicts(pair):
            return None
        new = self._line_terms[pair.line]
        old = self._free_pledges[pair.position].details
        return (
            f"{new.amount} from {new.sponsor} was taken to correct the pledge of {old.amount} "
            f"by {donor_in_words(old)}."
        )

    def _as_new(self, line: int) -> PledgeMatch:
        """Make a line a new pledge, and say so if it could be a correction of a namesake's."""
        if self._answer or not self._free_pledges:
            return PledgeMatch(None)
        sponsor = self._free_lines[line].terms.sponsor
        conflicts = {each: self._conflicts(_Pair(line, each)) for each in self._free_pledges}
        for position, pledge in self._free_pledges.items():
            if reason := _reason_to_ask(self._free_lines[line], pledge, conflicts[position]):
                doubt = AmbiguousInputError(
                    f"{sponsor} may be {donor_in_words(pledge.details)}, {reason}.",
                    f"Correct the line too, or {ASK_IF_SAME}",
                    "namesakes",
                )
                return PledgeMatch(None, doubt=doubt)
        nearest = min(conflicts, key=lambda position: len(conflicts[position]))
        if not conflicts[nearest]:  # Another line's doubt left that pledge over.
            return PledgeMatch(None)
        namesake = donor_in_words(self._free_pledges[nearest].details)
        notice = (
            f"{sponsor} was added beside {namesake}, who has another {listed(conflicts[nearest])}. "
            "If the two are one gift, remove one."
        )
        return PledgeMatch(None, notice)


def _donor_and_sum(terms: PledgeTerms) -> Hashable:
    return Donor.of(terms), terms.amount, terms.per_mile


def _reason_to_ask(line: PledgeLine, pledge: Pledge, conflicts: Sequence[str]) -> str | None:
    """Say why a line may be a namesake's pledge after all, and should not just be added."""
    if not conflicts:
        return None
    if was_corrected_at_desk(pledge, conflicts):
        return f"whose {listed(conflicts)} was corrected at the desk"
    could_be_a_correction = len(conflicts) == 1 or "title" not in conflicts
    if pledge.last_claimed and could_be_a_correction and line.terms.amount == pledge.details.amount:
        return "on whose gift of the same sum Gift Aid has been claimed"
    return None
