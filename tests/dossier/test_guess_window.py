"""Each of Guess the number's sequence diagrams is what really happens in its window (D3)."""

import pytest

from clubroom.common.domain.catalogue import GUESS
from clubroom.guess.views.window.main import GuessWindow
from scripts.uml.sequence_diagrams import SequenceDiagram
from tests.guess.fakes import Rigged, on_files

SAVING = "controller -> file ++ : add(records) [G18]\nreturn\n"
LOADING = "controller -> file ++ : load()\nreturn StoredRecords\n"


@pytest.fixture
def user(open_window, theme_for, tmp_path):
    """Someone at the welcome page. The secret will be 42."""
    controller = on_files(tmp_path / "records.txt", Rigged(42))
    return open_window(GuessWindow(theme_for(GUESS), controller))


@pytest.fixture
def playing(user):
    """Someone in a standard game from 1 to 100."""
    user.enter("Ada")
    user.press("Return")
    return user


def test_being_welcomed(user, scenario_of):
    scenario = scenario_of("guess/sequence-sign-in")
    with scenario.run():
        user.enter("")
        user.enter("Ada")
    scenario.assert_as_drawn()


def test_starting_a_game(user, scenario_of):
    scenario = scenario_of("guess/sequence-start")
    user.enter("Ada")
    for top in ("50", "0"):
        user.fill("Top of the range", top)
        with scenario.run():
            user.click("Start the game")
        user.choose("Cancel the game")
    scenario.assert_as_drawn()


@pytest.fixture
def guessing(playing, scenario_of):
    """The recorded scenario of an entry that is no number, a wrong guess and the right one."""
    scenario = scenario_of("guess/sequence-guess")
    with scenario.run():
        for entry in ("ten", 10, 42):
            playing.enter(entry)
    return scenario


def test_guessing(guessing):
    guessing.assert_as_drawn()


def test_cancelling_a_game_playing_again_and_leaving(playing, scenario_of):
    scenario = scenario_of("guess/sequence-cancel")
    with scenario.run():
        playing.choose("Cancel the game")
    playing.press("Return")
    playing.enter(42)
    with scenario.run():
        playing.choose("Play again")
    playing.enter(42)
    with scenario.run():
        playing.window.close()
    scenario.assert_as_drawn()


def test_letting_the_computer_guess(user, scenario_of):
    scenario = scenario_of("guess/sequence-search")
    user.enter("Ada")
    user.fill("Top of the range", "2")
    user.press("Ctrl+T", "Return")
    with scenario.run():
        user.press("Left", "1", "Y")
    scenario.assert_as_drawn()


@pytest.mark.parametrize(
    ("true", "false"),
    [
        pytest.param("guess(number)", "judge(number)", id="another method"),
        pytest.param("controller -> game ++", "page -> game ++", id="another sender"),
        pytest.param("return StoredRecords", "return Record", id="another result"),
        pytest.param(LOADING, "", id="a call left out"),
        pytest.param(SAVING + LOADING, LOADING + SAVING, id="another order"),
        pytest.param(
            "@enduml",
            "opt\npage -> controller ++ : cancel()\nreturn\nend\n@enduml",
            id="a call made up",
        ),
        pytest.param(
            "actor Player\n",
            'actor Player\nparticipant ":Standard" as mode\n',
            id="a participant made up",
        ),
    ],
)
def test_a_diagram_that_is_broken_on_purpose_is_caught(guessing, true, false):
    assert true in guessing.text
    assert SequenceDiagram(guessing.text.replace(true, false)).problems(guessing.runs) != []
