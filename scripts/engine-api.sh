#!/usr/bin/env bash
# Fails if a program written against the last release of engine/... might no longer compile.
# The release's API is kept in a file, since a shallow clone has no history. --record rewrites it.
set -euo pipefail
cd "$(dirname "$0")/.."

released=engine/testdata/released-api.zip
packages="$(go list -m)/engine"
apidiff() { go run golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5 -m "$@"; }

if [ "${1:-}" = --record ]; then
  # -trimpath keeps this machine's folders out of the file.
  GOFLAGS="${GOFLAGS:-} -trimpath" apidiff -w "$released" "$packages"
  exit
fi

# apidiff exits with 0 whatever it finds.
broken=$(apidiff -incompatible "$released" "$packages" 2> >(grep -v '^Ignoring internal package' >&2))
if [ -n "$broken" ]; then
  printf 'These changes to engine would break programs. Add and deprecate instead:\n%s\n' "$broken" >&2
  exit 1
fi
