// A table beside a better log of the sessions. Its rows are signs, so that a run which both tell of counts once.
import type { ReadOptions } from "../format";
import type { Layout } from "../layout";
import type { Log } from "../log";
import { summarise } from "../privacy";
import { TABLE_FORMATS } from "../table/format";
import { type Witness, witness } from "./format";
import { type Rank, type Sign, signId, type Told } from "./signs";

async function tellRows(log: Log, rank: Rank, layout: Layout, options: ReadOptions): Promise<Told> {
  const signs = new Map<string, Sign>();
  const remarks: Told["remarks"] = [];
  const keyOf = (id: unknown, at: unknown): string => signId("row", String(id), String(at));
  for await (const entry of TABLE_FORMATS[layout].read(log, { ...options, earlier: undefined })) {
    if (entry.kind === "damage" && rank === "run") remarks.push(entry);
    else if (entry.kind === "usage")
      Object.assign(signs.get(keyOf(entry.record.id, entry.record.at)) ?? {}, { usage: entry.record });
    else if (entry.kind === "reflections") {
      const { id, at, text = "" } = entry.record;
      const key = keyOf(id, at);
      signs.set(key, { id: key, at: String(at), facts: { summary: summarise(text) } });
    } else if (entry.kind === "sessions") {
      const { id, startedAt, ...facts } = entry.record;
      const key = keyOf(id, startedAt);
      signs.set(key, {
        id: key,
        at: String(startedAt),
        facts,
        names: facts.type ? [facts.type] : [],
        about: { titles: [summarise(facts.summary ?? "") ?? ""] },
        marks: [String(id)],
        line: entry.line,
      });
    }
  }
  return { signs: [...signs.values()], remarks };
}

/** Rows of thoughts are stored as such, and as `work` are signs besides. */
export function rowsAs(rank: "run" | "work", layout: Layout): Witness {
  const { name, label, revision } = TABLE_FORMATS[layout];
  return witness({ name, label, revision, rank, tell: (log, options) => tellRows(log, rank, layout, options) });
}
