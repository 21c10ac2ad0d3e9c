#!/usr/bin/env bash
# Runs one Windows program under the Wine that set-up.sh made. Needs root and a display.
#
#     xvfb-run --auto-servernum scripts/windows/wine.sh python -m pytest tests/guess
set -euo pipefail
checkout=$(cd "$(dirname "$0")/../.." && pwd)
source "$checkout/scripts/windows/folders.sh"

export WINEPREFIX=$wine_folder/prefix WINEDEBUG=-all LANG=C.UTF-8
export WINEPATH="Z:$wine_folder/python;Z:$wine_folder/python/Library/bin;Z:$wine_folder/poppler/Library/bin"
export PYTHONPATH="Z:$checkout/src"
unset PYTHONDONTWRITEBYTECODE # Each of the tests' commands would compile every library again.
# With no debugger, a crash ends the program. NumPy needs the real C library, not Wine's.
# Without the mount manager, which only real disks need, each file opens sooner.
export WINEDLLOVERRIDES="mscoree=;mshtml=;winedbg.exe=d;winemenubuilder.exe=d;mountmgr.sys=d;ucrtbase=n,b"

# Wine lives in a newer Debian, which is given these folders. The mounts end with the program.
enter='
    debian=$1 checkout=$2 wine_folder=$3
    shift 3
    for folder in "$wine_folder" "$checkout" /proc /dev /tmp; do
        mkdir -p "$debian$folder"
        mount --rbind "$folder" "$debian$folder"
    done
    exec chroot "$debian" env --chdir="$PWD" wine "$@"'

# Wine may refuse a file or /dev/null as a standard stream, so all three are pipes.
true | unshare --mount sh -ec "$enter" - "$wine_folder/debian" "$checkout" "$wine_folder" "$@" 2>&1 | cat
