"""The ncurses page on which a match is set up."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.names import LONGEST_NAME
from clubroom.tictactoe.controller.match import MatchController
from clubroom.tictactoe.controller.setup import (
    UNNAMED_HOST,
    UNNAMED_OPPONENT,
    Choices,
    SetupController,
)
from clubroom.tictactoe.views import wording
from clubroom.tictactoe.views.terminal.page import KeyButton, Page, QuitRequested
from clubroom.tictactoe.views.terminal.screen import Key, Screen

_ANSWER_COLUMN = 14
_NAME_WIDTH = 24
# The screen's rows: one for each of the four questions, and then those of the other text.
_QUESTION_ROWS = (3, 5, 7, 10)
_LEVEL_SUMMARY_ROW = 8
_STARTER_NOTE_ROW = 11
_PROBLEM_ROW = 13
_BUTTONS_ROW = 16

# Places in the list of questions. The form does not open on the name, where q could not quit.
_NAME_QUESTION = 0
_OPENING_QUESTION = 1

# A click on an answer arrives as the key "click <the question's place> <the option's label>".
_CLICK = "click "


@dataclass(frozen=True)
class Question:
    """One row of the terminal's set-up form, which fills in the named `field` of `Choices`.

    `options` has the possible values by their labels. A question without options takes a name, and
    shows its `placeholder` while that is empty.
    """

    label: str
    field: str
    options: Mapping[str, Any] | None = None
    placeholder: str = ""


class TerminalSetupPage(Page):
    """The ncurses form (T9) for names, the opponent (T2), the level (T4–T7) and who starts (T3)."""

    def __init__(self, screen: Screen, setup: SetupController, choices: Choices) -> None:
        super().__init__(screen)
        self._setup = setup
        self._choices = choices
        self._selected = _OPENING_QUESTION
        self._edited_fields: set[str] = set()
        self._problem = ""
        self._match: MatchController | None = None

    def ask(self, current: MatchController | None) -> MatchController:
        """Show the form, and return the new match. Escape returns the current one, or quits."""
        self._match = current
        self._selected = _OPENING_QUESTION
        self.run()
        assert self._match
        return self._match

    def _questions(self) -> list[Question]:
        if self._choices.against_computer:
            levels = {name.capitalize(): name for name in self._setup.levels}
            about_opponent = Question("Level", "level", levels)
        else:
            about_opponent = Question("Their name", "opponent_name", placeholder=UNNAMED_OPPONENT)
        return [
            Question("Your name", "name", placeholder=UNNAMED_HOST),
            Question("Opponent", "against_computer", wording.OPPONENTS),
            about_opponent,
            Question("Who starts", "starter", wording.STARTERS),
        ]

    def _handle_key(self, key: str) -> None:
        questions = self._questions()
        question = questions[self._selected]
        if key == Key.ESCAPE:
            if not self._match:
                raise QuitRequested
            self._is_done = True
        elif key == Key.ENTER:
            self._start()
        elif key == Key.UP:
            self._selected = (self._selected - 1) % len(questions)
        elif key == Key.DOWN:
            self._selected = (self._selected + 1) % len(questions)
        elif key.startswith(_CLICK):
            self._handle_click(key)
        elif question.options:
            self._pick_option(question, list(question.options.values()), key)
        else:
            self._edit_name(question, key)

    def _handle_click(self, key: str) -> None:
        index, _, label = key.removeprefix(_CLICK).partition(" ")
        self._selected = int(index)
        question = self._questions()[self._selected]
        if question.options:
            self._set_answer(question, question.options[label])

    def _pick_option(self, question: Question, values: list[Any], key: str) -> None:
        if key == "q":
            raise QuitRequested
        if key in (Key.LEFT, Key.RIGHT, " "):
            step = -1 if key == Key.LEFT else 1
            index = values.index(self._answer_to(question)) + step
            self._set_answer(question, values[index % len(values)])
        elif key.isalpha():  # Someone has begun to type their name.
            self._selected = _NAME_QUESTION
            self._edit_name(self._questions()[_NAME_QUESTION], key)

    def _edit_name(self, question: Question, key: str) -> None:
        """Type a key into a name. As in the window, typing replaces one that was only suggested."""
        name = self._answer_to(question)
        if key == Key.BACKSPACE:
            self._set_answer(question, name[:-1])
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
        for index, question in enumerate(self._questions()):
            self._draw_question(index, question)
        if self._choices.against_computer:
            summary = self._setup.levels[self._choices.level].summary
            self._write_wrapped(_LEVEL_SUMMARY_ROW, _ANSWER_COLUMN + 1, summary)
        write(_STARTER_NOTE_ROW, _ANSWER_COLUMN + 1, "Whoever starts plays X.")
        self._write_wrapped(_PROBLEM_ROW, 1, self._problem, "bold red")
        way_out = KeyButton(Key.ESCAPE, "Back" if self._match else "Quit")
        self._write_buttons(_BUTTONS_ROW, [KeyButton(Key.ENTER, "Start the game"), way_out])

    def _draw_question(self, index: int, question: Question) -> None:
        if index == self._selected:
            self._screen.write(_QUESTION_ROWS[index], 1, f"> {question.label}", "bold")
        else:
            self._screen.write(_QUESTION_ROWS[index], 1, f"  {question.label}")
        if question.options:
            self._draw_options(index, question.options, chosen=self._answer_to(question))
        else:
            self._draw_name(index, self._answer_to(question), question.placeholder)

    def _draw_options(self, index: int, options: Mapping[str, Any], chosen: Any) -> None:
        row = _QUESTION_ROWS[index]
        column = _ANSWER_COLUMN
        for label, value in options.items():
            if value == chosen:
                text = f"[{label}]"
                style = "bold cyan reverse" if index == self._selected else "bold cyan"
            else:
                text = f" {label} "
                style = ""
            column = self._screen.write(
                row, column, text, style, on_click=f"{_CLICK}{index} {label}"
            )

    def _draw_name(self, index: int, name: str, placeholder: str) -> None:
        if index == self._selected:  # Show the end of the name, where the typing goes.
            text = f"{name}_"[-_NAME_WIDTH:]
        else:
            text = (name or placeholder)[:_NAME_WIDTH]
        self._screen.write(
            _QUESTION_ROWS[index],
            _ANSWER_COLUMN + 1,
            text.ljust(_NAME_WIDTH),
            "underline",
            on_click=f"{_CLICK}{index}",
        )
