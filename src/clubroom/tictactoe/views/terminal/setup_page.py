"""The ncurses page on which a match is set up."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.names import LONGEST_NAME
from clubroom.tictactoe.controller.match import MatchController
from clubroom.tictactoe.controller.setup import (
    UNNAMED_HOST,
    UNNAMED_OPPONENT,
    Choices,
    ContestKind,
    SetupController,
)
from clubroom.tictactoe.views import wording
from clubroom.tictactoe.views.standing import of_climb
from clubroom.tictactoe.views.terminal.page import KeyButton, Page, QuitRequested
from clubroom.tictactoe.views.terminal.screen import Key, Screen

_ANSWER_COLUMN = 14
_NAME_WIDTH = 24
# In fewer columns the levels have their short labels.
_COLUMNS_FOR_LONG_LABELS = 66
# The screen's rows: one for each question, by its field, and then those of the other text.
_QUESTION_ROWS = MappingProxyType(
    {
        "name": 3,
        "against_computer": 4,
        "level": 5,
        "opponent_name": 5,
        "starter": 6,
        "contest": 8,
        "variant": 9,
    }
)
_CLIMB_ROW = 5
_NOTE_ROW = 11
_PROBLEM_ROW = 14
_BUTTONS_ROW = 17

# The form does not open on the name, where q could not quit.
_OPENING_FIELD = "against_computer"

# A click on an answer arrives as the key "click <the question's field> <the option's label>".
_CLICK = "click "


@dataclass(frozen=True)
class Question:
    """One row of the terminal's set-up form, which fills in the named `field` of `Choices`.

    `options` has the possible values by their labels. A question without options takes a name, and
    shows its `placeholder` while that is empty. `note` is shown while the row is selected.
    """

    label: str
    field: str
    options: Mapping[str, Any] | None = None
    placeholder: str = ""
    note: str = ""


class TerminalSetupPage(Page):
    """The ncurses form (T9) for names, the opponent (T2), the level (T4–T7) and who starts (T3).

    It also asks what the games are played for, and in which variant.
    """

    def __init__(self, screen: Screen, setup: SetupController, choices: Choices) -> None:
        super().__init__(screen)
        self._setup = setup
        self._choices = choices
        self._selected = _OPENING_FIELD
        self._known_names: list[str] = []
        self._edited_fields: set[str] = set()
        self._problem = ""
        self._match: MatchController | None = None

    def ask(self, current: MatchController | None) -> MatchController:
        """Show the form, and return the new match. Escape returns the current one, or quits."""
        self._match = current
        is_ladder = self._choices.contest is ContestKind.LADDER
        self._selected = "contest" if is_ladder else _OPENING_FIELD
        self._known_names = [str(name) for name in self._setup.known_names()]
        self.run()
        assert self._match
        return self._match

    def _questions(self) -> dict[str, Question]:
        """List the questions that apply, by their fields and from the top down."""
        choices = self._choices
        is_ladder = choices.contest is ContestKind.LADDER
        questions = [self._name_question("Your name", "name", UNNAMED_HOST)]
        if not is_ladder:
            questions += [
                Question("Opponent", "against_computer", wording.OPPONENTS),
                self._question_about_opponent(),
                Question("Who starts", "starter", wording.STARTERS, note=wording.STARTER_NOTE),
            ]
        contest_note = wording.LADDER_SUMMARY if is_ladder else ""
        variant_note = wording.VARIANT_SUMMARIES[choices.variant]
        questions += [
            Question("Play for", "contest", wording.CONTESTS, note=contest_note),
            Question("Game", "variant", wording.VARIANTS, note=variant_note),
        ]
        return {question.field: question for question in questions}

    def _question_about_opponent(self) -> Question:
        if not self._choices.against_computer:
            return self._name_question("Their name", "opponent_name", UNNAMED_OPPONENT)
        is_wide = self._screen.size.columns >= _COLUMNS_FOR_LONG_LABELS
        label = wording.level_label if is_wide else str.capitalize
        levels = self._setup.levels
        note = wording.level_summary(levels[self._choices.level], self._choices.variant)
        return Question("Level", "level", {label(name): name for name in levels}, note=note)

    def _name_question(self, label: str, field: str, placeholder: str) -> Question:
        note = "Type a name, or pick a known one with Left and Right." if self._known_names else ""
        return Question(label, field, placeholder=placeholder, note=note)

    def _handle_key(self, key: str) -> None:
        questions = self._questions()
        question = questions[self._selected]
        if key == Key.ESCAPE:
            if not self._match:
                raise QuitRequested
            self._is_done = True
        elif key == Key.ENTER:
            self._start()
        elif key in (Key.UP, Key.DOWN):
            self._selected = _beside(list(questions), self._selected, is_back=key == Key.UP)
        elif key.startswith(_CLICK):
            self._handle_click(key)
        elif question.options:
            self._pick_option(question, list(question.options.values()), key)
        else:
            self._edit_name(question, key)

    def _handle_click(self, key: str) -> None:
        self._selected, _, label = key.removeprefix(_CLICK).partition(" ")
        question = self._questions()[self._selected]
        if question.options and label in question.options:
            self._set_answer(question, question.options[label])

    def _pick_option(self, question: Question, values: list[Any], key: str) -> None:
        if key == "q":
            raise QuitRequested
        if key in (Key.LEFT, Key.RIGHT, " "):
            value = _beside(values, self._answer_to(question), is_back=key == Key.LEFT)
            self._set_answer(question, value)
        elif key.isalpha():  # Someone has begun to type their name.
            self._selected = "name"
            self._edit_name(self._questions()["name"], key)

    def _edit_name(self, question: Question, key: str) -> None:
        """Type a key into a name. As in the window, typing replaces one that was only suggested."""
        name = self._answer_to(question)
        if key == Key.BACKSPACE:
            self._set_answer(question, name[:-1])
        elif key in (Key.LEFT, Key.RIGHT) and self._known_names:
            self._set_answer(question, _beside(self._known_names, name, is_back=key == Key.LEFT))
            self._edited_fields.discard(question.field)
        elif len(key) == 1 and len(name) < LONGEST_NAME:
            typed_so_far = name if question.field in self._edited_fields else ""
            self._set_answer(question, typed_so_far + key)

    def _answer_to(self, question: Question) -> Any:
        return getattr(self._choices, question.field)

    def _set_answer(self, question: Question, value: Any) -> None:
        self._choices = replace(self._choices, **{question.field: value})
        self._edited_fields.add(question.field)
        self._problem = ""

    def _start(self) -> None:
        try:
            self._match = self._setup.start(self._choices)
            self._is_done = True
        except ClubroomError as error:
            self._problem = str(error)

    def _draw(self) -> None:
        write = self._screen.write
        write(0, 1, "Tic-tac-toe", "bold")
        write(1, 1, "Up and Down pick a row. Left and Right change it.")
        questions = self._questions()
        for question in questions.values():
            self._draw_question(question)
        if self._choices.contest is ContestKind.LADDER:
            climb = of_climb(self._setup.climb_of(self._choices))
            write(_CLIMB_ROW, _ANSWER_COLUMN + 1, climb.heading, "bold")
            self._write_wrapped(_CLIMB_ROW + 1, _ANSWER_COLUMN + 1, climb.detail)
        self._write_wrapped(_NOTE_ROW, _ANSWER_COLUMN + 1, questions[self._selected].note)
        self._write_wrapped(_PROBLEM_ROW, 1, self._problem, "bold red")
        way_out = KeyButton(Key.ESCAPE, "Back" if self._match else "Quit")
        self._write_buttons(_BUTTONS_ROW, [KeyButton(Key.ENTER, "Start the game"), way_out])

    def _draw_question(self, question: Question) -> None:
        field = question.field
        if field == self._selected:
            self._screen.write(_QUESTION_ROWS[field], 1, f"> {question.label}", "bold")
        else:
            self._screen.write(_QUESTION_ROWS[field], 1, f"  {question.label}")
        if question.options:
            self._draw_options(field, question.options, chosen=self._answer_to(question))
        else:
            self._draw_name(field, self._answer_to(question), question.placeholder)

    def _draw_options(self, field: str, options: Mapping[str, Any], chosen: Any) -> None:
        row = _QUESTION_ROWS[field]
        column = _ANSWER_COLUMN
        for label, value in options.items():
            if value == chosen:
                text = f"[{label}]"
                style = "bold cyan reverse" if field == self._selected else "bold cyan"
            else:
                text = f" {label} "
                style = ""
            column = self._screen.write(
                row, column, text, style, on_click=f"{_CLICK}{field} {label}"
            )

    def _draw_name(self, field: str, name: str, placeholder: str) -> None:
        if field == self._selected:  # Show the end of the name, where the typing goes.
            text = f"{name}_"[-_NAME_WIDTH:]
        else:
            text = (name or placeholder)[:_NAME_WIDTH]
        self._screen.write(
            _QUESTION_ROWS[field],
            _ANSWER_COLUMN + 1,
            text.ljust(_NAME_WIDTH),
            "underline",
            on_click=f"{_CLICK}{field}",
        )


def _beside(values: list[Any], current: Any, *, is_back: bool) -> Any:
    """Find the next value or the one before, going round. From outside the list, the first."""
    if current not in values:
        return values[0]
    return values[(values.index(current) + (-1 if is_back else 1)) % len(values)]
