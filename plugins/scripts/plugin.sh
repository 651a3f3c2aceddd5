#!/bin/sh
# plugin.sh PACKAGE SOURCE FOLDER [CMAKE_OPTION...]: builds a user's kernel into FOLDER, unless it is there.
# If the kernel does not build, the status is 3, and standard output is the log.
set -eu
package=$1 source=$2 folder=$3
shift 3
[ ! -d "$folder" ] || exit 0

if [ -f "$package/environment" ]; then
    path=$PATH
    while IFS= read -r assignment; do
        export "${assignment?}"
    done <"$package/environment"
    PATH=$PATH:$path
fi

work=$(mktemp -d /tmp/breakeven.XXXXXX)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM
if command -v ninja >/dev/null; then
    set -- -GNinja "$@"
fi
cores=$(nproc)
# In English, so that errors can be told from notes.
export LC_ALL=C
if ! { cmake -S "$source" -B "$work/build" --no-warn-unused-cli --log-level=WARNING -DBreakeven_DIR="$package" \
    -DBREAKEVEN_PLUGIN_DIR="$work/made" -DCMAKE_CXX_COMPILER="$(cat "$package/compiler")" -DCMAKE_BUILD_TYPE=Release "$@" &&
    cmake --build "$work/build" --parallel $((cores < 8 ? cores : 8)); } >"$work/log" 2>&1 </dev/null; then
    head -c 200000 "$work/log"
    exit 3
fi
mkdir -p "$(dirname "$folder")"
cp -R "$work/made" "$folder.$$"
mv -T "$folder.$$" "$folder" 2>/dev/null || rm -rf "$folder.$$"
