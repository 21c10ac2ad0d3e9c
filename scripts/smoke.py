"""Tries all five applications in an installed Clubroom, from outside the checkout (D8).

python3 scripts/smoke.py PATH-TO-CLUBROOM

Clubroom gets a PATH with no Python on it. The windows need a display, xdotool and pdftotext.
"""

import http.client
import json
import os
import shlex
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

# Patterns for the titles of the demonstration's five windows.
TITLES = (
    "Guess the number",
    "Tic-tac-toe",
    "Yahtzee",
    "invented.*Race desk",
    "invented.*Shop sign",
)
PROGRAM = Path(sys.argv[1]).absolute()
SECONDS_PER_COMMAND = 120


def output_of(*command: str | Path, **options: Any) -> str:
    """Run a command that must succeed, and return what it printed."""
    return subprocess.check_output(
        command, encoding="utf-8", timeout=SECONDS_PER_COMMAND, **options
    )


def expect(words: str, text: str) -> None:
    """End the trial as a failure unless the text holds these words."""
    if words not in text:
        sys.exit(f"Expected {words!r} in {text!r}")


def try_commands(environment: dict[str, str]) -> None:
    """Run commands that between them need every library and data file in the build."""

    def clubroom(command: str) -> str:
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
    # The board has no €, and the warning about that needs anyascii's tables.
    clubroom("sign advert 'Buns €1' --days 2")
    expect("Buns €1", clubroom("sign run --board dummy --cycles 1"))
    expect("Closed", clubroom("sign close-day"))
    expect("_clubroom_completion", clubroom("completion zsh"))


def try_browser_board(environment: dict[str, str]) -> None:
    """Run the browser board on this computer, and fetch each file that its page needs."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [PROGRAM, "sign", "run", "--board", f"browser://127.0.0.1:{port}"]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as board:
        try:
            expect("No browser is showing the sign", board.stderr.readline())
            for path in ("/", "/page/sign.js", "/page/sign.css", "/typeface.ttf"):
                with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
                    connection.request("GET", path)
                    expect("200", f"{connection.getresponse().status} for {path}")
        finally:
            board.terminate()


def try_windows(environment: dict[str, str]) -> None:
    """Open the demonstration, and see that all five windows appear with no error logged."""
    with subprocess.Popen([PROGRAM, "demo"], env=environment, start_new_session=True) as demo:
        try:
            for title in TITLES:
                output_of("xdotool", "search", "--sync", "--onlyvisible", "--name", f"{title}$")
            logs = list(Path().glob("**/errors.log"))
        finally:
            os.killpg(demo.pid, signal.SIGTERM)
    if logs:
        sys.exit(logs[0].read_text("utf-8"))


def bare_environment(scratch: str) -> dict[str, str]:
    """Make an environment that has the display, but no Python and none of the user's files."""
    environment = {"PATH": scratch, "HOME": scratch, "TMPDIR": scratch, "LANG": "C.UTF-8"}
    for name in ("DISPLAY", "XAUTHORITY"):
        if name in os.environ:
            environment[name] = os.environ[name]
    return environment


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        environment = bare_environment(scratch)
        try_commands(environment)
        try_browser_board(environment)
        try_windows(environment)
    print(f"{PROGRAM} works.")


if __name__ == "__main__":
    main()
