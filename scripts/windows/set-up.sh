#!/usr/bin/env bash
# Sets up Wine, and Windows' Python with the locked libraries. A step that is done is not repeated.
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/windows/folders.sh
export DEBIAN_FRONTEND=noninteractive

refuse() {
    echo "$1" >&2
    exit 1
}

[ "$(id -u)" = 0 ] || refuse "Run this as root: it installs packages, and runs Wine in a chroot."
[ "$(uname -m)" = x86_64 ] || refuse "Wine runs Windows' programs only on an x86-64 computer."
command -v micromamba >/dev/null ||
    refuse "Install micromamba first. It fetches Windows' Python, and Debian has no package of it."

# Runs a step that makes the folder of its name. One that was interrupted starts again.
once() {
    local folder=$wine_folder/$1
    [ -e "$folder.done" ] && return
    echo "== Setting up $1"
    rm -rf --one-file-system "$folder"
    "make_$1" "$folder"
    touch "$folder.done"
}

# Debian 12's own Wine is too old for Qt, so Wine 10 gets a small Debian 13 to live in.
make_debian() {
    debootstrap --variant=minbase trixie "$1" >/dev/null
    chroot "$1" apt-get install -y -qq --no-install-recommends \
        wine wine64 libfontconfig1 fonts-dejavu-core fonts-liberation \
        libxcomposite1 libxcursor1 libxfixes3 libxi6 libxrandr2 libxrender1 >/dev/null
}

make_python() {
    micromamba create --yes --quiet --platform win-64 --channel conda-forge --prefix "$1" python=3.11
    rm -r "${1:?}/lib" # micromamba puts pip there, and to Windows that is the same name as Lib.
}

# The tests read PDFs with it. It is apart from Python, so that none of it gets into the installer.
make_poppler() {
    micromamba create --yes --quiet --platform win-64 --channel conda-forge --prefix "$1" poppler
}

# Unlike pip, uv can choose the libraries for another system than its own.
make_uv() {
    python3 -m venv "$1"
    "$1/bin/pip" install --quiet uv
}

make_prefix() {
    local wine=(timeout 5m xvfb-run --auto-servernum scripts/windows/wine.sh)
    "${wine[@]}" wineboot --init
    # Qt finds a font only in Windows' own folder, and only if the registry lists it.
    cp "$wine_folder"/debian/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf "$1/drive_c/windows/Fonts"
    "${wine[@]}" reg add 'HKLM\Software\Microsoft\Windows NT\CurrentVersion\Fonts' \
        /v 'DejaVu Sans (TrueType)' /d DejaVuSans.ttf /f
}

apt-get update -qq
apt-get install -y -qq --no-install-recommends \
    debootstrap nsis poppler-utils python3-venv xauth xdotool xvfb >/dev/null

mkdir -p "$wine_folder"
for step in debian python poppler uv prefix; do
    once $step
done

"$wine_folder/uv/bin/uv" pip install --quiet --no-deps --only-binary :all: \
    --python-platform x86_64-pc-windows-msvc --python-version 3.11 \
    --target "$wine_folder/python/Lib/site-packages" --override scripts/windows/qt-for-wine.txt \
    --requirements requirements.lock --requirements requirements-dev.lock \
    --requirements requirements-build.lock
