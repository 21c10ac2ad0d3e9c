"""Finding the runner that each line of a file of gifts is for, asking the user where unsure."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError, UnknownValueError
from clubroom.common.domain.text import counted, listed, quoted, searchable
from clubroom.common.imports.lines import ParsedLine, ParsedLines
from clubroom.common.imports.report import ImportReport
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.fundraising.donor import words_of_name
from clubroom.race.model.fundraising.fundraisers import Fundraiser, FundraiserIndex
from clubroom.race.model.fundraising.online_gifts import comparable_reference
from clubroom.race.model.fundraising.sponsorship import Pledge

# The fields that can say which runner a line is for, besides the number.
FUNDRAISER_FIELDS = (
    "fundraiser",
    "fundraiser_first_name",
    "fundraiser_last_name",
    "fundraiser_email",
)
_MOST_ANSWERS = 20
_REMEDY = "Say which runner is meant, by their number, or leave these gifts out."


class _NamedFundraiser(NamedTuple):
    """A fundraiser as one file names them.

    `text` is what the user knows them by, and `holders` have their gifts on record already.
    """

    fundraiser: Fundraiser
    text: str
    holders: Sequence[Runner]
    has_namesake: bool
    file_names_anyone: bool


class RunnerFinder:
    """The finding of each line's runner by number, email address or name (R5).

    A line that could mean several runners, or none, is refused with an `UnknownValueError`. The
    user answers that with a race number, or with nothing to leave such lines out. A remembered
    answer is asked for again if the entries have changed so that it may no longer hold.
    """

    def __init__(
        self,
        runners: Sequence[Runner],
        on_record: Iterable[Pledge],
        choices: RaceImportChoices,
        report: ImportReport,
    ) -> None:
        self._runners = runners
        self._index = FundraiserIndex(runners)
        self._runners_by_gift = {
            (comparable_reference(each.online_reference), each.details.amount): each.runner
            for each in on_record
            if each.online_reference
        }
        self._choices = choices
        self._report = report

    def runners_of(self, lines: ParsedLines) -> dict[int, Runner]:
        """Find each line's runner. A line that is not in the answer was refused or left out."""
        fundraisers = {line: _fundraiser_of(given) for line, given in lines.items()}
        names_anyone = any(each.number or each.email or each.name for each in fundraisers.values())
        shared_names = _names_of_several_accounts(fundraisers.values())

        lines_by_fundraiser = defaultdict(list)
        for line, fundraiser in fundraisers.items():
            lines_by_fundraiser[fundraiser].append(line)
        runners: dict[int, Runner] = {}
        left_out: Counter[str] = Counter()
        for fundraiser, own_lines in lines_by_fundraiser.items():
            has_namesake = searchable(fundraiser.name or "") in shared_names
            text = _text_of(fundraiser, has_namesake) or _text_of_nameless(lines, own_lines[0])
            holders = self._runners_with_gifts_in(lines[line] for line in own_lines)
            named = _NamedFundraiser(fundraiser, text, holders, has_namesake, names_anyone)
            try:
                runner = self._runner_of(named)
            except ClubroomError as error:
                for line in own_lines:
                    self._report.refuse(line, error)
                continue
            if runner:
                runners |= dict.fromkeys(own_lines, runner)
            else:
                left_out[text] += len(own_lines)
        for text, count in left_out.items():
            self._report.notices.append(
                f"Left out as asked: {counted(count, 'line')} for {quoted(text)}."
            )
        return dict(sorted(runners.items()))

    def _runners_with_gifts_in(self, lines: Iterable[ParsedLine]) -> list[Runner]:
        """List the runners who have any of these gifts on record already."""
        keys = (
            (comparable_reference(given["reference"]), given["amount"])
            for given in lines
            if "reference" in given and "amount" in given
        )
        holders = (self._runners_by_gift[key] for key in keys if key in self._runners_by_gift)
        return list({runner.number: runner for runner in holders}.values())

    def _runner_of(self, named: _NamedFundraiser) -> Runner | None:
        """Find a fundraiser's runner, or ask the user. None means that they are to be left out."""
        fitting = self._index.fitting(named.fundraiser)
        may_be_namesake = named.has_namesake and _has_only_a_name(named.fundraiser, fitting)
        entrant = fitting[0] if len(fitting) == 1 and not may_be_namesake else None

        answer = self._answer_about(named, entrant)
        if answer is not None:
            if not answer.strip():
                return None
            runner = self._runner_in(answer)
            if runner is None:
                given = f"{quoted(answer)} was given for {quoted(named.text)}"
                cause = f"{given}, but is no runner's number."
                raise self._question(cause, named, fitting)
        elif entrant:
            runner = entrant
            self._note_another_address(named, runner)
        else:
            raise self._question_of_doubt(named, fitting)

        if not runner.is_amateur:
            cause = f"{runner} is a professional, and has no sponsorship form."
            raise self._question(cause, named, fitting)
        return runner

    def _note_another_address(self, named: _NamedFundraiser, runner: Runner) -> None:
        """Say so if a runner was known only by name, though the two email addresses differ."""
        both_have_addresses = named.fundraiser.email and runner.details.email
        if both_have_addresses and _has_only_a_name(named.fundraiser, [runner]):
            self._report.notices.append(
                f"{quoted(named.text)} was taken for {runner}, who entered with another address."
            )

    def _question_of_doubt(
        self, named: _NamedFundraiser, fitting: Sequence[Runner]
    ) -> UnknownValueError:
        """Ask about a fundraiser whom the file does not show to be any one runner."""
        fundraiser = named.fundraiser
        wearer = self._index.wearer_of(fundraiser.number) if fundraiser.number else None
        if wearer and not fitting:
            cause = f"{quoted(named.text)} has the number of {wearer.name}, but not the name."
            likely = [wearer, *self._index.resembling(fundraiser)]
            return self._question(cause, named, likely)
        return self._question(_cause_of_doubt(named, fitting), named, fitting)

    def _answer_about(self, named: _NamedFundraiser, entrant: Runner | None) -> str | None:
        """Give the user's word on a fundraiser, if any, or ask again if it may no longer hold.

        `entrant` is the runner whom the file itself shows them to be, if it is sure.
        """
        answered_text = named.text
        if self._choices.meaning_of(named.text) is None and not entrant and named.fundraiser.name:
            answered_text = named.fundraiser.name
        answer = self._choices.meaning_of(answered_text)
        if answer is None:
            return None
        runner = self._runner_in(answer) if answer.strip() else None
        cause = _cause_to_doubt_name(named.text, answer, runner)
        if not cause and searchable(answered_text.strip()) in self._choices.remembered_values:
            cause = _cause_to_ask_again(named, answer, runner, entrant)
        if cause:
            raise self._question(cause, named, [entrant] if entrant else named.holders)
        return answer

    def _question(
        self, cause: str, named: _NamedFundraiser, likely: Sequence[Runner]
    ) -> UnknownValueError:
        answers = self._answers(named.fundraiser, likely)
        field = self._field_of(named.fundraiser)
        return UnknownValueError(cause, _REMEDY, named.text, answers, field)

    def _runner_in(self, answer: str) -> Runner | None:
        """Find the runner in an answer such as "11" or "11 Orla Finchley"."""
        for number_text in (answer, answer.split()[0]):
            try:
                return self._index.wearer_of(read_number(number_text))
            except ClubroomError:
                continue
        return None

    def _answers(self, fundraiser: Fundraiser, fitting: Sequence[Runner]) -> list[str]:
        """List the likeliest amateurs, or all of them if none is likely and they are few."""
        likely = [each for each in fitting if each.is_amateur]
        likely = likely or [each for each in self._index.resembling(fundraiser) if each.is_amateur]
        if not likely and len(self._runners) <= _MOST_ANSWERS:
            likely = [each for each in self._runners if each.is_amateur]
        return [f"{runner.number} {runner.name}" for runner in likely[:_MOST_ANSWERS]]

    def _field_of(self, fundraiser: Fundraiser) -> str:
        """Name the field whose column holds a fundraiser's text, if any does."""
        if fundraiser.email:
            return "fundraiser_email"
        if fundraiser.name:
            return next(each for each in FUNDRAISER_FIELDS if each in self._report.fields_in_file)
        return "number" if fundraiser.number else ""


def _fundraiser_of(given: ParsedLine) -> Fundraiser:
    parts = [given.get("fundraiser_first_name"), given.get("fundraiser_last_name")]
    in_parts = " ".join(part for part in parts if part)
    name = in_parts if all(parts) else given.get("fundraiser") or in_parts
    return Fundraiser(
        given.get("number"), given.get("fundraiser_email"), name or None, given.get("fundraiser_id")
    )


def _has_only_a_name(fundraiser: Fundraiser, runners: Iterable[Runner]) -> bool:
    """Whether neither a number nor an email address ties a fundraiser to any of these runners."""
    if fundraiser.number:
        return False
    return not fundraiser.email or searchable(fundraiser.email) not in (
        searchable(each.details.email or "") for each in runners
    )


def _names_of_several_accounts(fundraisers: Iterable[Fundraiser]) -> set[str]:
    """Find the names that the site's ids or email addresses show to be several people's."""
    accounts = defaultdict(set)
    for fundraiser in fundraisers:
        account = fundraiser.account or fundraiser.email
        if fundraiser.name and account:
            accounts[searchable(fundraiser.name)].add(searchable(account))
    return {name for name, own in accounts.items() if len(own) > 1}


def _text_of(fundraiser: Fundraiser, has_namesake: bool) -> str | None:
    """Give the text by which the user is asked about a fundraiser, and about nobody else."""
    if fundraiser.email:
        return fundraiser.email
    if fundraiser.name and fundraiser.number:
        return f"{fundraiser.name} ({fundraiser.number})"
    if fundraiser.name and has_namesake and fundraiser.account:
        return f"{fundraiser.name} ({fundraiser.account})"
    if fundraiser.number:
        return str(fundraiser.number)
    return fundraiser.name


def _text_of_nameless(lines: ParsedLines, first_line: int) -> str:
    """Call the gifts that name no runner after the first of them.

    An answer is remembered for later files of the same shape, and those may be another runner's.
    """
    given = lines[first_line]
    day = given.get("date_paid") or given.get("date_given") or ""
    first_gift = given.get("reference") or f"{given.get('sponsor', '')} {day}".strip()
    return f"gifts from {first_gift}"


def _cause_to_doubt_name(text: str, answer: str, runner: Runner | None) -> str | None:
    """Say so if an answer such as "11 Orla Finchley" has a name that is not its number's."""
    if runner is None:
        return None
    named = words_of_name(answer) - words_of_name(str(runner.number))
    named = frozenset(word for word in named if word.isalpha() and len(word) > 1)
    own = words_of_name(runner.name)
    if named <= own or own <= named:
        return None
    return f"{quoted(answer)} was given for {quoted(text)}, but that number is {runner.name}'s."


def _cause_to_ask_again(
    named: _NamedFundraiser, answer: str, runner: Runner | None, entrant: Runner | None
) -> str | None:
    """Say why a remembered answer may no longer hold."""
    text, holders = named.text, named.holders
    if not answer.strip() and entrant and entrant.is_amateur:
        return f"The gifts for {quoted(text)} were left out before, but {entrant} is in the race."
    if runner and holders and all(runner.number != each.number for each in holders):
        return (
            f"{quoted(text)} was said to be number {runner.number}, which is now {runner.name}'s, "
            f"but the earlier gifts are with {listed(holders)}."
        )
    return None


def _cause_of_doubt(named: _NamedFundraiser, fitting: Sequence[Runner]) -> str:
    fundraiser, text = named.fundraiser, named.text
    if len(fitting) > 1:
        return f"{quoted(text)} could be {listed(fitting[:_MOST_ANSWERS], 'or')}."
    if fitting:
        return f"{quoted(text)} is one of several fundraisers of that name in the file."
    if fundraiser.number:
        return f"No runner has number {fundraiser.number}."
    if fundraiser.name and fundraiser.email:
        return f"No runner is called {quoted(fundraiser.name)}, or has the address {quoted(text)}."
    if fundraiser.name or fundraiser.email:
        return f"No runner answers to {quoted(text)}."
    if named.file_names_anyone:
        return f"Some lines name no runner: the {quoted(text)}."
    return f"No column was recognised as naming the runner of the {quoted(text)}."
