// A conversation that is taken up again, or that a schedule wakes, is imported as several sessions. Only the first has
// the id that a hook knows, and all of them have its briefing in their context.

import { formatNamed } from "../../importers/formats";
import { fileAt } from "../import/disk";

export async function sessionsIn(transcript: string, harness: string): Promise<string[]> {
  const log = fileAt(transcript);
  if (typeof log === "string") throw new Error(`${transcript}: ${log}.`);
  const ids = new Set<string>();
  for await (const entry of formatNamed(harness).read(log, {}))
    if (entry.kind === "sessions" && entry.record.id) ids.add(String(entry.record.id));
  return [...ids];
}
