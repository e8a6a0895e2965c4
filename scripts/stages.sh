# Sourced after common.sh by .ci/run and scripts/release, which run the other scripts as stages.
# shellcheck shell=bash disable=SC2154

export ASAN_OPTIONS=detect_leaks=1 UBSAN_OPTIONS=print_stacktrace=1

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# stage NAME COMMAND...: runs it, and notes what it cost. The next stage runs even if this fails.
stage() {
    local TIMEFORMAT='%0R s, with %0U + %0S s of CPU' result=passed cost
    # In a subshell, `time` does not count another stage that ends meanwhile.
    { cost=$({ time "${@:2}" >&3 2>&3 3>&-; } 2>&1); } 3>&1 || result=FAILED
    echo "stage $1: $result in $cost" | tee -a "$work/stages"
}

# Lists the stages, and fails if any did.
sum_up() {
    echo
    cat "$work/stages"
    ! grep -q FAILED "$work/stages" || die "failed after $SECONDS s"
    echo "passed in $SECONDS s"
}
