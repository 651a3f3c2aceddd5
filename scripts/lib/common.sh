# shellcheck shell=bash
# Shared by the scripts: where things are, and how to speak to the user.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# Outside the checkout, so that a second clone or a deleted build/ does not rebuild Kokkos.
cache=${BREAKEVEN_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/breakeven}
export root cache

say() {
    printf '==> %s\n' "$*" >&2
}

die() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

# quietly LOG COMMAND...: runs the command, and shows the end of its output only if it fails.
quietly() {
    local log=$1
    shift
    mkdir -p "$(dirname "$log")"
    if ! "$@" >"$log" 2>&1; then
        tail -n 40 "$log" >&2
        die "$1 failed; its whole output is in $log"
    fi
}
