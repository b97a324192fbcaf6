import { splitDocument } from "../../common/markdown";
import { JOURNAL_ID_PREFIX } from "../../schema/imports/terms";
import { LIMITS } from "../../schema/limits";
import type { Format, ReadOptions } from "../format";
import type { Entry, Log } from "../log";
import { joinSigns } from "./join";
import type { Placement, Rank, Told } from "./signs";

/** A format whose files give signs of sessions. They are told first, then joined, and only then read into records. */
export type Witness = Format & { rank: Rank; tell(log: Log, options: ReadOptions): Promise<Told> };

export function isWitness(format: Format | undefined): format is Witness {
  return format !== undefined && "tell" in format;
}

/** `mayBeStored` is false for an agent that has no records yet, so that there is nothing to remove. */
export function* entriesOf(told: Told, placed: Record<string, Placement>, mayBeStored = true): Generator<Entry> {
  yield* told.remarks ?? [];
  for (const { id: own, at: written, text, usage, line } of told.signs) {
    const placement = placed[own];
    if (!placement || placement.isCopy) continue;
    const { id, at = written, session, sessionId = null, isIdWeak } = placement;
    if (session) yield { kind: "sessions", line, record: session };
    else if (mayBeStored) yield { kind: "obsolete", of: "sessions", id };
    if (usage && session) yield { kind: "usage", line, record: { ...usage, id, sessionId: id } };
    else if (usage && mayBeStored) yield { kind: "obsolete", of: "usage", id };
    const name = id.replace(`${JOURNAL_ID_PREFIX}commit-`, "commit-");
    if (text === "" && mayBeStored) yield { kind: "obsolete", of: "reflections", id: name };
    for (const [part, words] of (text ? splitDocument(text, LIMITS.textLength) : []).entries()) {
      yield {
        kind: "reflections",
        line,
        identity: isIdWeak ? { isSessionIdWeak: true } : undefined,
        record: { id: part === 0 ? name : `${name}.${part + 1}`, at, text: words, sessionId },
      };
    }
  }
  if (told.rows) yield { kind: "rows", rows: told.rows };
}

export function witness(about: Omit<Witness, "read">): Witness {
  return {
    ...about,
    async *read(log, options) {
      const told = await about.tell(log, options);
      const source = { rank: about.rank, series: "", signs: told.signs };
      const [placed = {}] = joinSigns([source], { timeZone: "UTC", wakes: [], jobs: [], sessionDays: null }).placed;
      yield* entriesOf(told, placed);
    },
  };
}
