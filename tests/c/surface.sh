#!/usr/bin/env bash
# Holds the shared library and the tests to the header: surface.sh SHARED-LIBRARY TEST-PROGRAM
set -euo pipefail

# described LIST KEY...: a line for each item of a list of the description.
described() {
    "${PYTHON:-python3}" -c 'import json, sys
for item in json.load(sys.stdin)[sys.argv[1]]: print(*(item[key] for key in sys.argv[2:]))' "$@" <include/pioche.json
}
exports() { described functions name; }
symbols() {
    if [ "$(uname)" = Darwin ]; then nm -gUj "$1" | cut -c2-; else nm -D --defined-only "$1" | awk '{print $NF}'; fi
}
same() {
    [ -n "$2" ] && diff <(sort -u <<<"$2") <(sort -u <<<"$3") && return
    echo "The header (<) and $1 (>) differ." >&2
    exit 1
}

tried=$("$2" --list)
same "the library's symbols" "$(exports)" "$(symbols "$1")"
same "the exports that tests/c/arguments.c tries" "$(exports)" "$(sed -n 's/^export //p' <<<"$tried")"
same "the library's statuses" "$(described statuses value code)" "$(sed -n 's/^status //p' <<<"$tried")"
echo "The library exports the header's $(exports | wc -l) functions and nothing else, and each is tried."
