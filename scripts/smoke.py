"""Tries all five applications in an installed Clubroom, from outside the checkout (D8).

python3 scripts/smoke.py PATH-TO-CLUBROOM

Clubroom gets a PATH with no Python on it. This needs a display and pdftotext, and on Linux xdotool.
macOS keeps windows' titles private, so there it sees only that all five stay open with no error.
"""

import ctypes
import http.client
import json
import os
import re
import shlex
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, closing
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

# Patterns for the titles of the demonstration's five windows.
TITLES = (
    "Guess the number",
    "Tic-tac-toe",
    "Yahtzee",
    "invented.*Race desk",
    "invented.*Shop sign",
)
SECONDS_PER_COMMAND = 120
SECONDS_FOR_MAC_WINDOWS = 30
IS_WINDOWS = sys.platform == "win32"


def output_of(*command: str | Path, **options: Any) -> str:
    """Run a command that must succeed, and return what it printed."""
    return subprocess.check_output(
        command, encoding="utf-8", timeout=SECONDS_PER_COMMAND, **options
    )


def expect(words: str, text: str) -> None:
    """End the trial as a failure unless the text holds these words."""
    if words not in text:
        sys.exit(f"Expected {words!r} in {text!r}")


def try_commands(program: Path, environment: dict[str, str]) -> None:
    """Run commands that between them need every library and data file in the build."""

    def clubroom(command: str) -> str:
        words = shlex.split(command)
        return output_of(program, *words, env=environment, input="")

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
    Path("reads.txt").write_text("999,12:30:45.750\n", "utf-8")
    expect("1 read added", clubroom("race import reads reads.txt --at finish"))
    clubroom("sign set --board lcdproc://localhost")
    # The board has no €, and the warning about that needs anyascii's tables.
    clubroom("sign advert 'Buns €1' --days 2")
    expect("Buns €1", clubroom("sign run --board dummy --cycles 1"))
    expect("Closed", clubroom("sign close-day"))
    expect("_clubroom_completion", clubroom("completion zsh"))


def try_postgresql_driver(program: Path, environment: dict[str, str]) -> None:
    """See that the driver loads, and gets as far as finding no server at a port of our own."""
    with socket.socket() as closed_port:
        closed_port.bind(("127.0.0.1", 0))
        address = f"postgresql://nobody@127.0.0.1:{closed_port.getsockname()[1]}/race"
        attempt = subprocess.run(
            [program, "race", "--db", address, "show"],
            env=environment,
            capture_output=True,
            encoding="utf-8",
            timeout=SECONDS_PER_COMMAND,
            check=False,
        )
    expect("Check the address", attempt.stderr)


def try_browser_board(program: Path, environment: dict[str, str]) -> None:
    """Run the browser board on this computer, and fetch each file that its page needs."""
    port = free_port()
    command = [program, "sign", "run", "--board", f"browser://127.0.0.1:{port}"]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as board:
        try:
            expect("No browser is showing the sign", board.stderr.readline())
            for path in ("/", "/page/sign.js", "/page/sign.css", "/typeface.ttf"):
                fetch(port, path)
        finally:
            board.terminate()


def try_phones(program: Path, environment: dict[str, str]) -> None:
    """Serve the sample race on this computer, and fetch its pages and a certificate."""
    port = free_port()
    command = [program, "race", "serve", "--host", "127.0.0.1", "--port", str(port)]
    pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, env=environment, text=True, **pipes) as server:
        try:
            expect("Results:", next((line for line in server.stdout if "Results:" in line), ""))
            winner = json.loads(fetch(port, "/results.json"))[0]
            expect(winner["name"], fetch(port, "/").decode())
            Path("own.pdf").write_bytes(fetch(port, f"/results/certificate/{winner['number']}.pdf"))
            expect(winner["name"], output_of("pdftotext", "own.pdf", "-"))
            fetched = fetch_with_linked_files(port, ["/", "/phone"])
            for path in ("/results/live.js", "/page/finish.js", "/page/phone.css"):
                expect(path, " ".join(fetched))
        finally:
            server.terminate()


def fetch_with_linked_files(port: int, paths: list[str]) -> set[str]:
    """Fetch some pages, and every script, style and picture that they lead to. Name them all."""
    fetched = set()
    waiting = set(paths)
    while waiting:
        path = waiting.pop()
        links = re.findall(r'"([\w./-]+\.(?:js|css|svg))"', fetch(port, path).decode())
        fetched.add(path)
        waiting |= {urljoin(path, link) for link in links} - fetched
    return fetched


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def fetch(port: int, path: str) -> bytes:
    """Get a file that must be there from a server on this computer."""
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", path)
        answer = connection.getresponse()
        expect("200 for", f"{answer.status} for {path}")
        return answer.read()


def try_windows(program: Path, environment: dict[str, str]) -> None:
    """Open the demonstration, and see that all five windows appear with no error logged."""
    with subprocess.Popen([program, "demo"], env=environment, start_new_session=True) as demo:
        try:
            if sys.platform == "darwin":
                time.sleep(SECONDS_FOR_MAC_WINDOWS)
                children = output_of("pgrep", "-P", str(demo.pid)).split()
                expect(f"{len(TITLES)} open", f"{len(children)} open")
            else:
                for title in TITLES:
                    wait_for_window(f"{title}$")
            errors = [log.read_text("utf-8") for log in Path().glob("**/errors.log")]
        finally:
            end_with_its_children(demo.pid)
    if errors:
        sys.exit(errors[0])


def wait_for_window(title: str) -> None:
    """Wait until a window is showing whose title matches this pattern."""
    if not IS_WINDOWS:
        output_of("xdotool", "search", "--sync", "--onlyvisible", "--name", title)
        return
    deadline = time.monotonic() + SECONDS_PER_COMMAND
    while not windows_by_title(title):
        if time.monotonic() > deadline:
            sys.exit(f"No window's title matches {title!r}.")
        time.sleep(0.5)


def windows_by_title(title: str) -> list[int]:
    """On Windows, list the handles of the showing windows whose titles match this pattern."""
    user32 = ctypes.windll.user32
    handles = []
    text = ctypes.create_unicode_buffer(500)
    handle = 0
    while handle := user32.FindWindowExW(None, handle, None, None):
        user32.GetWindowTextW(handle, text, len(text))
        if user32.IsWindowVisible(handle) and re.search(title, text.value):
            handles.append(handle)
    return handles


def end_with_its_children(process_id: int) -> None:
    if IS_WINDOWS:
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process_id)], check=True)
    else:
        os.killpg(process_id, signal.SIGTERM)


def bare_environment(scratch: str) -> dict[str, str]:
    """Make an environment that has the display, but no Python and none of the user's files."""
    environment = dict.fromkeys(("PATH", "HOME", "TMPDIR", "USERPROFILE", "TEMP"), scratch)
    environment["LANG"] = "C.UTF-8"
    if IS_WINDOWS:  # There the data folders do not follow the home folder.
        environment["CLUBROOM_HOME"] = str(Path(scratch, "data"))
        environment["CLUBROOM_CACHE"] = str(Path(scratch, "cache"))
    for name in ("DISPLAY", "XAUTHORITY", "SYSTEMROOT"):
        if name in os.environ:
            environment[name] = os.environ[name]
    return environment


def main() -> None:
    program = Path(sys.argv[1]).absolute()
    # On Windows, a process that was just ended may still hold a file.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch, chdir(scratch):
        environment = bare_environment(scratch)
        try_commands(program, environment)
        if program.with_name("LICENCES.txt").exists():  # Only a download is sure to have it.
            try_postgresql_driver(program, environment)
        try_browser_board(program, environment)
        try_phones(program, environment)
        try_windows(program, environment)
    print(f"{program} works.")


if __name__ == "__main__":
    main()
