"""CONTRIBUTING.md's three recipes work as they are written, on a copy of the source."""

import json
import re
import shutil
import subprocess
import sys
import textwrap

import pytest

from tests.support.system import ROOT, environment

VARIANT, LEVEL, BOARD = map(
    textwrap.dedent,
    re.findall(r"```python\n(.*?) *```", (ROOT / "CONTRIBUTING.md").read_text("utf-8"), re.DOTALL),
)


@pytest.fixture
def package(tmp_path):
    return shutil.copytree(ROOT / "src" / "clubroom", tmp_path / "clubroom")


def insert(path, addition, *, before):
    text = path.read_text("utf-8")
    assert before in text
    path.write_text(text.replace(before, addition + before, 1), "utf-8")


def run(package, command):
    """Run the copy, which Python finds first since it is in the working folder."""
    arguments = [sys.executable, "-m", "clubroom", *command.split()]
    return subprocess.check_output(arguments, cwd=package.parent, env=environment(), text=True)


def test_adding_a_yahtzee_variant(package):
    variants = package / "yahtzee" / "model" / "variants.py"
    insert(variants, VARIANT, before="RULE_SETS = ")
    insert(variants, "QUICK_YATZY, ", before="MAXI_YATZY)")
    points = json.loads(run(package, "yahtzee score --rules quick-yatzy 66666 --format json"))
    assert (points["66666"]["one-pair"], points["66666"]["yatzy"]) == (12, 50)


def test_adding_a_tic_tac_toe_level(package):
    levels = package / "tictactoe" / "model" / "levels.py"
    insert(levels, LEVEL, before="def all_levels(")
    insert(levels, "Greedy(), ", before="Perfect(solver))")
    assert run(package, "tictactoe move --level greedy XX.OO....") == "3\n"


def test_adding_a_sign_board(package):
    sign = package / "sign"
    (sign / "boards" / "flip_dot.py").write_text(BOARD, "utf-8")
    model = sign / "model" / "board.py"
    insert(model, '    FLIP_DOT = "flip-dot"\n', before='    DUMMY = "dummy"')
    insert(model, "BoardKind.FLIP_DOT, ", before="BoardKind.DUMMY, ")
    its_case = (
        "        case BoardKind.FLIP_DOT:\n"
        "            from clubroom.sign.boards.flip_dot import FlipDotBoard\n"
        "            return FlipDotBoard(print, pace)\n"
    )
    insert(sign / "cli" / "wiring.py", its_case, before="        case BoardKind.DUMMY:")
    run(package, "sign advert Buns --days 1")
    assert "Buns" in run(package, "sign run --board flip-dot --cycles 1")
