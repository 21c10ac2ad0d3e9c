# Runs the checks on Linux, Windows and macOS, and builds and tries each one's download (D8).
name: Check and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The executable needs a system at least as new as the one that built it.
    container: python:3.11-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run
      # An artifact keeps neither links nor permissions, and an archive does.
      - run: tar --create --gzip --file dist/clubroom-linux.tar.gz --directory dist clubroom
      - uses: actions/upload-artifact@v4
        with:
          name: clubroom-linux
          path: dist/clubroom-linux.tar.gz

  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install NSIS, and Poppler to read PDFs with
        run: |
          choco install nsis --yes --no-progress
          "$CONDA/Scripts/conda" create --yes --quiet --prefix "$RUNNER_TEMP/poppler" \
            --override-channels --channel conda-forge poppler
      # Git's own pdftotext would come first in bash, so these two run in PowerShell.
      - name: Check
        shell: pwsh
        run: |
          $env:PATH = "$env:RUNNER_TEMP\poppler\Library\bin;$env:PATH"
          python scripts/check.py
      - run: python scripts/freeze.py
      - run: '"/c/Program Files (x86)/NSIS/makensis" scripts/windows/installer.nsi'
      - name: Try the installer
        shell: pwsh
        run: |
          $env:PATH = "$env:RUNNER_TEMP\poppler\Library\bin;$env:PATH"
          python scripts/windows/try_installer.py dist/clubroom-setup.exe
      - uses: actions/upload-artifact@v4
        with:
          name: clubroom-windows
          path: dist/clubroom-setup.exe

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: brew install poppler zbar
      - run: ./check
      - run: python scripts/freeze.py
      - run: python scripts/smoke.py dist/clubroom/clubroom
      - run: ditto -c -k --keepParent dist/Clubroom.app dist/clubroom-macos.zip
      - uses: actions/upload-artifact@v4
        with:
          name: clubroom-macos
          path: dist/clubroom-macos.zip
