#!/usr/bin/env bash
# Tests Clubroom on Windows' Python under Wine, builds dist/clubroom-setup.exe, and tries that (D8).
# Run it as root on Debian, on x86-64. Any failure ends it.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/windows/set-up.sh

on_a_display() {
    xvfb-run --auto-servernum --server-args="-screen 0 1366x768x24" "$@"
}

echo "== The tests"
# Wine is slower, so a test gets longer before it counts as hung. And it sees only one core.
on_a_display timeout 30m scripts/windows/wine.sh python -m pytest --quiet \
    -o faulthandler_timeout=300 --numprocesses="$(nproc)" --maxprocesses=4 --dist=worksteal

echo "== Building the installer"
on_a_display scripts/windows/build-installer.sh

echo "== Trying the installer"
on_a_display scripts/windows/try-installer.sh
