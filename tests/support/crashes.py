"""Recording at the finish line while things are killed. The benchmarks do the same for longer."""

import json
import time
from collections import Counter
from itertools import count

from tests.support.system import clubroom, start_clubroom


class Recording:
    """`race line record`, in a process of its own."""

    def __init__(self, location):
        self.process = start_clubroom("race", "--db", location, "line", "record")

    def send(self, lines):
        self.process.stdin.write("".join(f"{each}\n" for each in lines))
        self.process.stdin.flush()

    def confirm(self, *lines):
        self.send(lines)
        return [self.process.stdout.readline() for _ in lines]

    def kill(self):
        """Returns whatever else it had confirmed."""
        self.process.kill()
        return self.end()

    def end(self):
        return self.process.communicate(timeout=60)[0].splitlines()


def stored(location):
    result = clubroom("race", "--db", location, "line", "list", "--format", "json")
    rows = json.loads(result.stdout)
    return sum(bool(each["time"]) for each in rows), [e["number"] for e in rows if e["number"]]


def kill_while_recording(location, times, chance):
    """Each tap is followed by a number of its own. Returns how many of those were confirmed."""
    numbers, confirmed = count(1), []
    for _ in range(times):
        recording = Recording(location)
        said = recording.confirm("", next(numbers))
        recording.send(each for _ in range(400) for each in ("", next(numbers)))
        time.sleep(chance.uniform(0, 0.15))
        confirmed += said + recording.kill()
    taps, kept = stored(location)
    promised = {each.split()[1] for each in confirmed if each.startswith("Number")}
    promised_taps = sum(each.startswith("Time") for each in confirmed)
    assert promised <= set(kept), "A number was lost."
    assert max(Counter(kept).values()) == 1, "A number was doubled."
    # Each kill may catch one change that was safe but not yet confirmed.
    assert promised_taps <= taps <= promised_taps + times - (len(kept) - len(promised))
    return len(confirmed)


def stop_the_server_while_recording(server, location, finishers):
    """The program is killed during the outage too, and started again before it ends."""

    def some(third):
        return [each for n in range(finishers) for each in ("", third * finishers + n + 1)]

    recording = Recording(location)
    said = recording.confirm(*some(0))
    server.crash()
    said += recording.confirm(*some(1))
    recording.kill()
    recording = Recording(location)
    said += recording.confirm(*some(2))
    server.start()
    recording.end()
    assert all(said)
    assert stored(location) == (3 * finishers, [str(n + 1) for n in range(3 * finishers)])
