"""Tries all five applications in an installed Clubroom, from outside the checkout (D8).

python3 scripts/smoke.py PATH-TO-CLUBROOM

Clubroom gets a PATH with no Python on it. The windows need a display, xdotool and pdftotext.
"""

import json
import os
import shlex
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

TITLES = (
    "Guess the number",
    "Tic-tac-toe",
    "Yahtzee",
    "invented.*Race desk",
    "invented.*Shop sign",
)
PROGRAM = Path(sys.argv[1]).absolute()


def output_of(*command, **options):
    return subprocess.run(
        command, stdout=subprocess.PIPE, encoding="utf-8", check=True, timeout=120, **options
    ).stdout


def expect(words, text):
    if words not in text:
        sys.exit(f"Expected {words!r} in {text!r}")


def try_commands(environment):
    def clubroom(command):
        return output_of(PROGRAM, *shlex.split(command), env=environment, stdin=subprocess.DEVNULL)

    expect("[]", clubroom("guess scores --format json"))
    expect("3", clubroom("tictactoe move --level perfect XX.OO...."))
    clubroom("yahtzee play --terminal --computer medium --seed 1")
    expect('"total"', clubroom("yahtzee history --format json"))
    expect("keep 666", clubroom("yahtzee advise --dice 11666 --rolls-left 2"))
    # Each new database is made by its migrations.
    clubroom("race sample")
    for kind in ("html", "xlsx"):
        clubroom(f"race results --output results.{kind}")
    expect("112 unchanged", clubroom("race import runners results.xlsx"))
    clubroom("race certificates --output all.pdf")
    winner = json.loads(clubroom("race results --format json"))[0]["name"]
    expect(winner, output_of("pdftotext", "-l", "1", "all.pdf", "-"))
    clubroom("race numbers 10 --output number.pdf")
    clubroom("race start")
    expect("main start", clubroom("race line log"))
    clubroom("sign set --board lcdproc://localhost")
    clubroom("sign advert 'Buns €1' --days 2")  # Which warns, by the tables for other spellings.
    expect("Buns €1", clubroom("sign run --board dummy --cycles 1"))
    expect("Closed", clubroom("sign close-day"))
    expect("_clubroom_completion", clubroom("completion zsh"))


def try_windows(environment):
    with subprocess.Popen([PROGRAM, "demo"], env=environment, start_new_session=True) as demo:
        try:
            for title in TITLES:
                output_of("xdotool", "search", "--sync", "--onlyvisible", "--name", f"{title}$")
            logs = list(Path().glob("**/errors.log"))
        finally:
            os.killpg(demo.pid, signal.SIGTERM)
    for log in logs:
        sys.exit(log.read_text("utf-8"))


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    kept = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY") if name in os.environ}
    bare = kept | {"PATH": scratch, "HOME": scratch, "TMPDIR": scratch, "LANG": "C.UTF-8"}
    try_commands(bare)
    try_windows(bare)
print(f"{PROGRAM} works.")
