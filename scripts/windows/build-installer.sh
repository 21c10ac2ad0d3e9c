#!/usr/bin/env bash
# Builds dist/clubroom-setup.exe under the Wine that set-up.sh made. Needs root and a display.
# Any arguments go to makensis: -DQUICK compresses less, and so skips the check of the size.
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/windows/folders.sh
most_bytes=50000000

# Conda leaves its packages' licences in its cache, which Wine can't see.
python3 - "$wine_folder/python" <<'PYTHON'
import json, pathlib, shutil, sys
python = pathlib.Path(sys.argv[1])
for record in python.glob("conda-meta/*.json"):
    package = json.loads(record.read_text())
    licences = pathlib.Path(package["extracted_package_dir"], "info", "licenses")
    if licences.is_dir():
        shutil.copytree(licences, python / "licences" / package["name"], dirs_exist_ok=True)
PYTHON

timeout 20m scripts/windows/wine.sh python -m PyInstaller --noconfirm --log-level=WARN \
    --workpath build/windows --distpath dist/windows scripts/download/clubroom.spec
LC_ALL=C.UTF-8 makensis -V2 -WX -DFOLDER="$PWD/dist/windows/clubroom" "$@" scripts/windows/installer.nsi

bytes=$(stat --format %s dist/clubroom-setup.exe)
echo "dist/clubroom-setup.exe is $bytes bytes, and the limit is $most_bytes."
[ "$*" = -DQUICK ] || [ "$bytes" -le $most_bytes ]
