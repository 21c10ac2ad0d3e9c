"""Fuzzes one family of parsers, guided by coverage. Needs `pip install atheris`.

.venv/bin/python -m scripts.fuzz moves|records|times|lists|reads|dates|money|headers [SECONDS]

An input that breaks one is printed, and saved in `.cache`. It belongs in `tests/test_parsers.py`.
"""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["clubroom"]):
    from tests.support import parsers

USUAL_SECONDS = 600


def fuzz(family: str, seconds: int) -> None:
    """Feed a family's parsers with inputs, starting from those that earlier runs found useful."""
    try_input = getattr(parsers, family)
    corpus = Path(".cache/fuzz", family)
    corpus.mkdir(parents=True, exist_ok=True)
    dictionary = corpus.with_suffix(".dict")
    dictionary.write_text(_dictionary_of(parsers.PIECES[try_input]))
    libfuzzer_arguments = [
        sys.argv[0],
        f"-max_total_time={seconds}",
        "-max_len=300",
        "-timeout=10",
        "-rss_limit_mb=1000",
        f"-dict={dictionary}",
        f"-artifact_prefix={corpus}-",
        str(corpus),
    ]
    atheris.Setup(libfuzzer_arguments, try_input)
    atheris.Fuzz()


def _dictionary_of(pieces: Iterable[bytes]) -> str:
    """Write the pieces that inputs are built from as libFuzzer reads them: a line each, in hex."""
    lines = []
    for piece in pieces:
        escaped = "".join(f"\\x{byte:02x}" for byte in piece)
        lines.append(f'"{escaped}"\n')
    return "".join(lines)


if __name__ == "__main__":
    command_line = argparse.ArgumentParser()
    command_line.add_argument("family")
    command_line.add_argument("seconds", type=int, nargs="?", default=USUAL_SECONDS)
    arguments = command_line.parse_args()
    fuzz(arguments.family, arguments.seconds)
