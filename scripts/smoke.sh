#!/usr/bin/env bash
# Tries an installation from an empty folder: scripts/smoke.sh COMMAND..., where COMMAND starts riposte.
set -euo pipefail

folder=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$folder"' EXIT
cd "$folder"
export RIPOSTE_DB=$folder/riposte.db

# Fails unless standard input holds the text.
expect() { grep -aF -- "$1" >/dev/null || { echo "Expected: $1" >&2; return 1; }; }

"$@" ask "can Terrence counter the Holy Father's move 31 at fraction 0.2?" | expect 'has no move 31'

PORT=0 "$@" serve >serve.log &
server=$!
for _ in $(seq 300); do
  url=$(grep -oE -m 1 'http://[^ /]+:[0-9]+' serve.log) && break
  sleep 0.1
done
get() { curl --fail --silent --show-error "${url:?riposte serve did not start}$1" "${@:2}"; }

get '/v1/verdicts/counter?defender=terrence&attacker=holy-father&move=31&fraction=0.2' | expect NO_SUCH_MOVE
get /graphql --json '{"query": "{ heroes { name } }"}' | expect Terrence
get /v1/guides/holy-father | expect 'Burning grab'
get '/v1/corrections/template/terrence?format=xlsx' | expect PK
get '/v1/ask?q=terence+hp' | expect 849
get /v1/timelines/terrence/11.png | expect PNG
for path in /healthz /metrics /openapi.json /docs /docs/swagger-ui-bundle.js /graphiql /graphiql/main.js \
  /index.html /explorer.js /element.js /core.js /examples/; do
  get "$path" >/dev/null
done

# The signal has to reach the server, which then ends cleanly.
kill "$server"
wait "$server"
server=
if get /healthz 2>/dev/null; then
  echo 'The server outlived SIGTERM.' >&2
  exit 1
fi
echo "Works: $*"
