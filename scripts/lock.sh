#!/bin/sh
# Rewrites the lock files from pyproject.toml. Needs uv. Pass --upgrade for newer versions.
set -eu
cd "$(dirname "$0")/.."
lock() {
    uv pip compile --quiet --universal --generate-hashes --python-version 3.11 \
        --custom-compile-command scripts/lock.sh "$@"
}
lock pyproject.toml --all-extras --output-file requirements.lock "$@"
lock --group dev --constraint requirements.lock --output-file requirements-dev.lock "$@"
lock --group build --constraint requirements.lock --constraint requirements-dev.lock \
    --output-file requirements-build.lock "$@"
