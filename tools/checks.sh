#!/usr/bin/env bash
# For a script that has a function check_NAME for each name in its array `checks`. Source this.
script=$(basename "$0")

# Takes the script's arguments. If there are any, they become `checks`.
choose_checks() {
  local check
  for check; do
    if ! declare -F "check_$check" >/dev/null; then
      echo "$script: there is no check '$check'. Choose from: ${checks[*]}" >&2
      exit 2
    fi
  done
  (($# == 0)) || checks=("$@")
}

# Runs each in a shell of its own, which its first failing command ends. The others still run.
# Arguments are a command to run each check with.
# shellcheck disable=SC2120
run_checks() {
  local check status failed=()
  for check in "${checks[@]}"; do
    echo "$script: $check" >&2
    # As the condition of an `if` or a `||`, the subshell would ignore its `set -e`.
    set +e
    (
      set -e
      "$@" "check_$check"
    )
    status=$?
    set -e
    ((status == 0)) || failed+=("$check")
  done
  if ((${#failed[@]})); then
    echo "$script: failed: ${failed[*]}" >&2
    return 1
  fi
}
