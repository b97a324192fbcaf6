#!/bin/sh
# One wake. Needs MINDPAGE_URL, MINDPAGE_TOKEN and MINDPAGE_AGENT.
set -eu

call() {
  path=$1
  shift
  curl -sS --fail-with-body -H "Authorization: Bearer $MINDPAGE_TOKEN" -H "Content-Type: application/json" \
    "$MINDPAGE_URL/api/v1/agents/$MINDPAGE_AGENT/$path" "$@"
}
now() { date -u +%FT%TZ; }
id="wake-$(now)-$$"

call briefing # Its `text` goes at the start of the prompt.

# A refusal is 409, and lists the types that are allowed.
call claims -d '{"id": "'"$id"'", "type": "explore", "trigger": "curiosity"}' ||
  call claims -d '{"id": "'"$id"'", "type": "build", "trigger": "rotation"}'

# The agent works here.
call attempts -d '{"sessionId": "'"$id"'", "at": "'"$(now)"'", "skill": "Web search", "outcome": "ok"}'
call sessions -d '{"id": "'"$id"'", "endedAt": "'"$(now)"'", "outcome": "completed", "summary": "Read about tide tables"}'
