"""The rule for telling which lines of a club's sponsor sheet are pledges already on record."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.errors import AmbiguousInputError
from clubroom.common.domain.text import listed
from clubroom.race.model.entries.matching import NamesakeAnswer
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.donor import Donor
from clubroom.race.model.fundraising.sponsorship import Pledge, PledgeTerms
from clubroom.race.model.record import GivenDetails, OverwrittenField

# Far more vague namesakes than one runner has. Trying every arrangement of more would be slow.
_MOST_LINES_TO_REARRANGE = 50


class PledgeLine(NamedTuple):
    """What one line of a sponsor sheet says, with its number in the file."""

    line: int
    runner: Runner
    given: GivenDetails
    paid_on: date | None

    @property
    def terms(self) -> PledgeTerms:
        return PledgeTerms(**self.given)

    def applied_to(self, pledge: Pledge) -> tuple[Pledge, list[OverwrittenField]]:
        """Update a pledge from this line, as `Pledge.updated_and_paid_from_file` does.

        A name that lacks the title on record erases nothing, nor an address that stops short.
        """
        given = dict(self.given)
        in_file = _donor_of(self.terms)
        on_record = _donor_of(pledge.details)
        if on_record.title and not in_file.title:
            del given["sponsor"]
        is_shorter = len(in_file.address) < len(on_record.address)
        if is_shorter and "address" not in in_file.conflicts_with(on_record):
            given.pop("address", None)
        return pledge.updated_and_paid_from_file(given, self.paid_on)


class PledgeMatch(NamedTuple):
    """The pledge on record that a line is, or None for a new one.

    `notice` tells the user of a judgement that could be wrong. A `doubt` refuses the line.
    """

    pledge: Pledge | None
    notice: str | None = None
    doubt: AmbiguousInputError | None = None


class PledgeMatcher:
    """The matching of a whole sheet's lines with the pledges on record, given oldest first (R5).

    A line can only be a pledge to the same runner under the same name, and never an online gift.
    Another title, address or postcode means another donor. Among the rest the best evidence
    decides, and the order of the lines never does.
    """

    def __init__(self, pledges: Iterable[Pledge], answer: NamesakeAnswer | None = None) -> None:
        self._answer = answer
        self._on_record: dict[tuple[RaceNumber, str], list[Pledge]] = defaultdict(list)
        for pledge in pledges:
            if not pledge.is_online:
                name = _donor_of(pledge.details).name
                self._on_record[pledge.runner.number, name].append(pledge)

    def match(self, lines: Iterable[PledgeLine]) -> dict[int, PledgeMatch]:
        """Say what each line is, by its number. No pledge is given to two lines."""
        namesakes = defaultdict(list)
        for line in lines:
            namesakes[line.runner.number, _donor_of(line.terms).name].append(line)
        matches: dict[int, PledgeMatch] = {}
        for key, own_lines in namesakes.items():
            matches |= _Namesakes(own_lines, self._on_record.get(key, ()), self._answer).match()
        return matches


class _Pair(NamedTuple):
    """A line and a pledge that could be the same, the pledge by its position among namesakes."""

    line: int
    position: int


class _Namesakes:
    """The matching of the lines and the pledges that have one runner and one sponsor's name.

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
        self._free_pledges = dict(enumerate(pledges))
        self._line_terms = {line.line: line.terms for line in lines}
        self._line_donors = {line.line: _donor_of(line.terms) for line in lines}
        self._pledge_donors = [_donor_of(pledge.details) for pledge in pledges]
        self._matches: dict[int, PledgeMatch] = {}

    def match(self) -> dict[int, PledgeMatch]:
        self._pair_all_if_nothing_is_new()
        self._pair_equals(lambda terms, paid_on: (terms, paid_on))
        self._pair_equals(lambda terms, _: (_donor_of(terms), terms.amount, terms.per_mile))
        self._pair_by_evidence(may_conflict=False)
        if self._answer is NamesakeAnswer.SAME:
            self._pair_by_evidence(may_conflict=True)
        for line in self._free_lines:
            self._matches[line] = self._as_new(line)
        return self._matches

    def _pair_equals(self, key_of: Callable[[PledgeTerms, date | None], Hashable]) -> None:
        positions: dict[Hashable, deque[int]] = defaultdict(deque)
        for position, pledge in self._free_pledges.items():
            positions[key_of(pledge.details, pledge.last_paid)].append(position)
        for line in list(self._free_lines.values()):
            if equal := positions.get(key_of(line.terms, line.paid_on)):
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

    def _pair_by_evidence(self, may_conflict: bool) -> None:
        pairs = [
            _Pair(line, position) for line in self._free_lines for position in self._free_pledges
        ]
        if not may_conflict:
            pairs = [pair for pair in pairs if not self._conflicts(pair)]
        pairs.sort(key=lambda pair: (self._weakness(pair), self._gap(pair)))
        for pair in pairs:
            if not self._is_free(pair):
                continue
            if self._is_sure(pair):
                self._take(pair)
            elif self._answer is NamesakeAnswer.DIFFERENT:
                continue
            elif self._answer is None and self._has_rival(pair):
                self._matches[pair.line] = PledgeMatch(None, doubt=self._rivalry_error(pair))
                del self._free_lines[pair.line]
            else:
                self._take(pair, self._notice_of_guess(pair))

    def _take(self, pair: _Pair, notice: str | None = None) -> None:
        del self._free_lines[pair.line]
        self._matches[pair.line] = PledgeMatch(self._free_pledges.pop(pair.position), notice)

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

    def _is_sure(self, pair: _Pair) -> bool:
        """Whether the donors' details are just the same, or the line says nothing new."""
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

    def _rivalry_error(self, pair: _Pair) -> AmbiguousInputError:
        line = self._free_lines[pair.line]
        return AmbiguousInputError(
            f"{line.runner} has several sponsors with the name of {line.terms.sponsor}, "
            "and it is not clear which pledge is whose.",
            "Give each a title or an address, or say whether a name alone means the same person.",
            "namesakes",
        )

    def _notice_of_guess(self, pair: _Pair) -> str | None:
        """Say what a line replaced, unless it only filled in details."""
        if self._has_same_amount(pair) and not self._conflicts(pair):
            return None
        sponsor = self._free_lines[pair.line].terms.sponsor
        old = self._free_pledges[pair.position].details
        return f"{sponsor} was taken to correct the pledge of {old.amount} by {_described(old)}."

    def _as_new(self, line: int) -> PledgeMatch:
        """Make a line a new pledge, and say so if it could be a correction of a namesake's."""
        if self._answer or not self._free_pledges:
            return PledgeMatch(None)
        sponsor = self._free_lines[line].terms.sponsor
        conflicts = {each: self._conflicts(_Pair(line, each)) for each in self._free_pledges}
        for position, pledge in self._free_pledges.items():
            if reason := _reason_to_ask(self._free_lines[line], pledge, conflicts[position]):
                doubt = AmbiguousInputError(
                    f"{sponsor} may be {_described(pledge.details)}, {reason}.",
                    "Correct the line too, or say whether a name alone means the same person.",
                    "namesakes",
                )
                return PledgeMatch(None, doubt=doubt)
        nearest = min(conflicts, key=lambda position: len(conflicts[position]))
        if not conflicts[nearest]:  # Another line's doubt left that pledge over.
            return PledgeMatch(None)
        notice = (
            f"{sponsor} was added beside {_described(self._free_pledges[nearest].details)}, who "
            f"has another {listed(conflicts[nearest])}. If the two are one gift, remove one."
        )
        return PledgeMatch(None, notice)


def _donor_of(terms: PledgeTerms) -> Donor:
    return Donor.of(terms.sponsor, terms.address, terms.postcode)


def _described(terms: PledgeTerms) -> str:
    home = ", ".join(part for part in (terms.address, terms.postcode) if part)
    return f"{terms.sponsor} of {home}" if home else terms.sponsor


def _reason_to_ask(line: PledgeLine, pledge: Pledge, conflicts: Sequence[str]) -> str | None:
    """Say why a line may be a namesake's pledge after all, and should not just be added."""
    if not conflicts:
        return None
    if _was_corrected_at_desk(pledge, conflicts):
        return f"whose {listed(conflicts)} was corrected at the desk"
    could_be_a_correction = len(conflicts) == 1 or "title" not in conflicts
    if pledge.last_claimed and could_be_a_correction and line.terms.amount == pledge.details.amount:
        return "on whose gift of the same sum Gift Aid has been claimed"
    return None


def _was_corrected_at_desk(pledge: Pledge, details: Iterable[str]) -> bool:
    """Whether a pledge came from a file, and all these details of its donor were typed since."""
    was_entered_at_desk = {"sponsor", "amount"} <= pledge.typed
    fields = {"sponsor" if detail == "title" else detail for detail in details}
    return fields <= pledge.typed and not was_entered_at_desk
