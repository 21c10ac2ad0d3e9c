#!/bin/sh
# Runs a script with the first Python that is new enough.
for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' </dev/null >/dev/null 2>&1; then
        exec "$python" "$@"
    fi
done
echo "Clubroom needs Python 3.11 or later, and found none. Install it, then try again." >&2
exit 1
