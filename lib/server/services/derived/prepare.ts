// Pages read what writes prepared. This does the preparing, in the background, once an agent's writes pause.

import { messageOf } from "../../../schema/errors";
import { type AgentRow, findAgent } from "../../db/agents/agents";
import { database } from "../../db/client";
import { outageCause } from "../../db/outage";
import { log } from "../../log";
import { processWide } from "../../process-wide";
import { prepareFindings } from "../findings/lives";
import { judgeLessons } from "../lessons/trials";
import { recount } from "./recount";

/** In order. Each stores what it works out, and can work it out again from the records. */
const STEPS: ((agent: AgentRow) => Promise<void>)[] = [recount, judgeLessons, prepareFindings];

const PAUSE_MS = 500;
/** Between the batches of an import, the days that were just counted would be stale again. */
const PAUSE_WHILE_UNFINISHED_MS = 10_000;
/** An agent that never pauses is prepared this often. */
const LONGEST_WAIT_MS = 30_000;

const state = processWide("prepare", () => ({
  waiting: new Map<string, { since: number; timer: NodeJS.Timeout }>(),
  queue: Promise.resolve(),
}));

export async function prepare(slug: string): Promise<void> {
  for (const step of STEPS) {
    const agent = await findAgent(database(), slug);
    if (agent) await step(agent);
  }
}

/** Agents are prepared one at a time, which leaves the database to the requests. */
export function prepareSoon(slug: string, { isUnfinished = false } = {}): void {
  const { since = performance.now(), timer } = state.waiting.get(slug) ?? {};
  if (!isUnfinished && performance.now() - since > LONGEST_WAIT_MS) return;
  clearTimeout(timer);
  const run = (): Promise<void> => {
    state.waiting.delete(slug);
    return prepare(slug).catch((error: unknown) => {
      // The server is stopping, or its requests report the outage. Readers count what is left for themselves.
      if (outageCause(error) === null) log(`Could not prepare ${slug}: ${messageOf(error)}`);
    });
  };
  const enqueue = (): void => {
    state.queue = state.queue.then(run);
  };
  const pause = isUnfinished ? PAUSE_WHILE_UNFINISHED_MS : PAUSE_MS;
  state.waiting.set(slug, {
    since: isUnfinished ? performance.now() : since,
    timer: setTimeout(enqueue, pause).unref(),
  });
}
