"""The ncurses page on which a match is set up."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.names import LONGEST_NAME
from clubroom.tictactoe.controller.match import MatchController
from clubroom.tictactoe.controller.setup import UNNAMED, Choices, SetupController
from clubroom.tictactoe.views import wording
from clubroom.tictactoe.views.terminal.page import Page, QuitRequested
from clubroom.tictactoe.views.terminal.screen import Key, Screen

_ANSWER_COLUMN = 14
_NAME_WIDTH = 24
_FIRST_ROW = 1  # Not the name, where q could not quit.


@dataclass(frozen=True)
class Question:
    """One row of the form, which fills in one of the choices. With no options, it takes a name."""

    label: str
    choice: str
    options: Mapping[str, Any] | None = None
    unnamed: str = ""


class SetupPage(Page):
    """Asks for names, the opponent (T2), the level (T4–T7) and who starts (T3)."""

    def __init__(self, screen: Screen, setup: SetupController, choices: Choices) -> None:
        super().__init__(screen)
        self._setup = setup
        self._choices = choices
        self._current = _FIRST_ROW
        self._answered: set[str] = set()
        self._problem = ""
        self._match: MatchController | None = None

    def ask(self, current: MatchController | None) -> MatchController:
        """The match that was set up. Escape goes back to the current one, if there is one."""
        self._match, self._current = current, _FIRST_ROW
        self.run()
        assert self._match
        return self._match

    def _questions(self) -> list[Question]:
        levels = {name.capitalize(): name for name in self._setup.levels}
        return [
            Question("Your name", "name", unnamed=UNNAMED[0]),
            Question("Opponent", "against_computer", wording.OPPONENTS),
            Question("Level", "level", levels)
            if self._choices.against_computer
            else Question("Their name", "opponent_name", unnamed=UNNAMED[1]),
            Question("Who starts", "starter", wording.STARTERS),
        ]

    def _answer(self, key: str) -> None:
        questions = self._questions()
        question = questions[self._current]
        if (key == Key.ESCAPE and not self._match) or (key == "q" and question.options):
            raise QuitRequested
        if key == Key.ESCAPE:
            self._is_done = True
        elif key == Key.ENTER:
            self._start()
        elif key in (Key.UP, Key.DOWN):
            self._current = (self._current + (1 if key == Key.DOWN else -1)) % len(questions)
        elif key.startswith("click "):
            _, row, option = key.split(" ", 2)
            self._current = int(row)
            if options := questions[self._current].options:
                self._set(questions[self._current], options[option])
        elif question.options:
            self._pick(question, list(question.options.values()), key)
        else:
            self._edit(question, key)

    def _pick(self, question: Question, values: list[Any], key: str) -> None:
        if key in (Key.LEFT, Key.RIGHT, " "):
            index = values.index(self._value(question)) + (-1 if key == Key.LEFT else 1)
            self._set(question, values[index % len(values)])
        elif key.isalpha():  # Someone has begun to type their name.
            self._current = 0
            self._edit(self._questions()[0], key)

    def _edit(self, question: Question, key: str) -> None:
        """As in the window, typing replaces a name that was only suggested."""
        name = self._value(question)
        if key == Key.BACKSPACE:
            self._set(question, name[:-1])
        elif len(key) == 1 and len(name) < LONGEST_NAME:
            self._set(question, name + key if question.choice in self._answered else key)

    def _value(self, question: Question) -> Any:
        return getattr(self._choices, question.choice)

    def _set(self, question: Question, value: Any) -> None:
        self._choices = replace(self._choices, **{question.choice: value})
        self._answered.add(question.choice)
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
            self._write_wrapped(8, _ANSWER_COLUMN + 1, summary)
        write(11, _ANSWER_COLUMN + 1, "Whoever starts plays X.")
        self._write_wrapped(13, 1, self._problem, "bold red")
        way_out = "Back" if self._match else "Quit"
        self._write_buttons(16, ((Key.ENTER, "Start the game"), (Key.ESCAPE, way_out)))

    def _draw_question(self, index: int, question: Question) -> None:
        write, row, is_current = self._screen.write, (3, 5, 7, 10)[index], index == self._current
        write(
            row, 1, f"{'>' if is_current else ' '} {question.label}", "bold" if is_current else ""
        )
        value, column = self._value(question), _ANSWER_COLUMN
        if not question.options:
            shown = value[1 - _NAME_WIDTH :] + "_" if is_current else value or question.unnamed
            text = shown[:_NAME_WIDTH].ljust(_NAME_WIDTH)
            write(row, column + 1, text, "underline", f"click {index} name")
        for label, option in (question.options or {}).items():
            text, style = (f"[{label}]", "bold cyan") if option == value else (f" {label} ", "")
            style += " reverse" if is_current and option == value else ""
            column = write(row, column, text, style, f"click {index} {label}")
