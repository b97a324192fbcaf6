"""One wake. Needs MINDPAGE_URL, MINDPAGE_TOKEN and MINDPAGE_AGENT."""

import json
import os
from datetime import datetime, timezone
from typing import Any, Optional
from urllib.error import HTTPError
from urllib.request import Request, urlopen

AGENT = f"{os.environ['MINDPAGE_URL']}/api/v1/agents/{os.environ['MINDPAGE_AGENT']}"
HEADERS = {"Authorization": f"Bearer {os.environ['MINDPAGE_TOKEN']}", "Content-Type": "application/json"}


def call(path: str, body: Optional[dict] = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(f"{AGENT}/{path}", data, HEADERS), timeout=10) as response:
        return json.load(response)


def now() -> str:
    return datetime.now(timezone.utc).isoformat()


print(call("briefing")["text"])  # This goes at the start of the prompt.

try:
    session = call("claims", {"type": "explore", "trigger": "curiosity"})
except HTTPError as refusal:
    if refusal.code != 409:
        raise
    session = call("claims", {"type": json.load(refusal)["allowed"][0], "trigger": "rotation"})

# The agent works here.
call("attempts", {"sessionId": session["id"], "at": now(), "skill": "Web search", "outcome": "ok"})
call("sessions", {"id": session["id"], "endedAt": now(), "outcome": "completed", "summary": "Read about tide tables"})
