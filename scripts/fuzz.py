"""Fuzzes one family of parsers, guided by coverage. Needs `pip install atheris`.

.venv/bin/python -m scripts.fuzz moves|records|times|dates|money|headers [SECONDS]

An input that breaks one is printed, and saved in `.cache`. It belongs in `tests/test_parsers.py`.
"""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["clubroom"]):
    from tests.support import parsers

family, seconds = sys.argv[1], [*sys.argv[2:], "600"][0]
trial = getattr(parsers, family)
(corpus := Path(".cache/fuzz", family)).mkdir(parents=True, exist_ok=True)
pieces = ("".join(f"\\x{byte:02x}" for byte in each) for each in parsers.PIECES[trial])
(dictionary := corpus.with_suffix(".dict")).write_text("".join(f'"{each}"\n' for each in pieces))

options = (f"-max_total_time={seconds}", "-max_len=300", "-timeout=10", "-rss_limit_mb=1000")
places = (f"-dict={dictionary}", f"-artifact_prefix={corpus}-", str(corpus))
atheris.Setup([sys.argv[0], *options, *places], trial)
atheris.Fuzz()
