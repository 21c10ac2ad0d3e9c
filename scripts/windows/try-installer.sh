#!/usr/bin/env bash
# Installs, uses, upgrades and uninstalls dist/clubroom-setup.exe under Wine. Needs root and a display.
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/windows/folders.sh

# An earlier trial that failed, or the tests, may have left these in Wine's own drive.
rm -rf "$wine_folder"/prefix/drive_c/users/*/AppData/Local/{clubroom,Programs/Clubroom}

timeout 15m scripts/windows/wine.sh python scripts/windows/try_installer.py \
    dist/clubroom-setup.exe --c-library "Z:$wine_folder/python/ucrtbase.dll"
