#!/usr/bin/env bash
# Tests Clubroom on Windows' Python under Wine, builds dist/clubroom-setup.exe, and tries that (D8).
# Run it as root on Debian, on x86-64. Any failure ends it.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/windows/set-up.sh

exec xvfb-run --auto-servernum --server-args="-screen 0 1366x768x24" bash -euc '
    echo "== The tests"
    timeout 30m scripts/windows/wine.sh python -m pytest -q -o faulthandler_timeout=300 --numprocesses=auto --maxprocesses=4 --dist=worksteal
    echo "== Building the installer"
    scripts/windows/build-installer.sh
    echo "== Trying the installer"
    scripts/windows/try-installer.sh
'
