import { messageOf } from "../../schema/errors";
import { log } from "../log";
import { processWide } from "../process-wide";
import { settings } from "../settings";
import { database, identifier } from "./client";

const PAUSE_MS = 1000;

async function vacuumAndAnalyze(): Promise<void> {
  const db = database();
  await db.$executeRaw`SELECT pg_stat_force_next_flush()`;
  const tables = await db.$queryRaw<{ name: string; bloated: boolean; outgrown: boolean }[]>`
    SELECT relname::text AS name,
           n_dead_tup > 200 + n_live_tup * 0.2 AS bloated,
           n_mod_since_analyze > 500 + n_live_tup * 0.4 AS outgrown
    FROM pg_stat_user_tables`;
  for (const { name, bloated, outgrown } of tables) {
    if (bloated) await db.$executeRaw`VACUUM ${identifier(name)}`;
    if (outgrown) await db.$executeRaw`ANALYZE ${identifier(name)}`;
  }
}

/** Does autovacuum's work for the embedded database, which has none. Call it after a write; it never delays one. */
export function tidySoon(): void {
  const state = processWide("tidy", () => ({ due: false }));
  if (state.due || !settings().embedded) return;
  state.due = true;
  const tidy = (): Promise<void> =>
    vacuumAndAnalyze()
      .catch((error: unknown) => log(`Could not tidy the database: ${messageOf(error)}`))
      .finally(() => {
        state.due = false;
      });
  setTimeout(tidy, PAUSE_MS).unref();
}
