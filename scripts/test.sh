#!/usr/bin/env bash
# Every test of the project. Tests that need a browser, PostgreSQL or nginx say that they were
# skipped when it is missing; with CI set, they fail instead.
#
# --quick runs only those that need no built binary, PostgreSQL or browser, without the race detector.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ "$*" = --quick ]; then
  node scripts/install.js
  go test -short ./...
  npx vitest run --root webapp
  exit
elif (($#)); then
  echo "usage: npm test [-- --quick]" >&2
  exit 2
fi

npm run --silent build
export PARLOR_BIN="$PWD/bin/parlor"

if ! command -v initdb >/dev/null && ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
  echo "PostgreSQL is not installed: skipping the tests on it."
fi
command -v nginx >/dev/null || echo "nginx is not installed: skipping the test behind a proxy."
command -v jq >/dev/null || echo "jq is not installed: skipping the API guide's examples."

# The race detector makes a test up to ten times slower. It watches the server's packages, and in CI only
# those where goroutines meet most.
raced='/(graph|internal|cmd/parlor)(/|$)'
if [ -n "${CI:-}" ]; then raced='/internal/(server/transport|play|watch|live|limit|think|outbox|node)$'; fi
# Many tests mostly wait, so several run at once. golangci-lint does the vetting.
go_test() { xargs go test -vet=off -parallel 4 "$@"; }
go list ./... | grep -vE "$raced" | go_test -p 3
# Generated code is large, and much quicker to compile without optimisation.
go list ./... | grep -E "$raced" | go_test -race -gcflags='./ent/...=-N -l' -gcflags='./graph/generated=-N -l'
npx vitest run --root webapp
npx vitest run --root test/clients
npx playwright test -c webapp/playwright.config.ts
npx playwright test -c webapp/e2e/other-browsers/playwright.config.ts
