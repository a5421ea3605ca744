#!/bin/sh
# Usage: fuzz/run.sh [SECONDS [TARGET...]]. Stops at the first failure.
set -eu
cd "$(dirname "$0")"

seconds=${1:-120}
[ $# -eq 0 ] || shift

for target in ${*:-$(cargo fuzz list)}; do
    mkdir -p "corpus/$target"
    set -- "-max_total_time=$seconds" -timeout=20
    if [ -d "seeds/$target" ]; then
        set -- "seeds/$target" -- -dict=words.dict "$@"
    else
        set -- -- -max_len=512 -len_control=0 "$@"
    fi
    cargo +nightly fuzz run --codegen-units 8 "$target" "corpus/$target" "$@"
done
