import { rollups, sum } from "d3-array";
import type { ActivityFigures } from "../../schema/figures/mind";
import type { SessionCount } from "../derived/tally";
import type { Catalog } from "../names/catalog";
import { strengthOf } from "./strength";

/** The key of the sessions without a type. Keys are in lower case, so it is no type's. */
export const UNTYPED = "Untyped";

type Results = Pick<ActivityFigures, "key" | "completed" | "unfinished" | "unknown">;

export function resultsByType(sessions: SessionCount[]): Results[] {
  return rollups(
    sessions,
    (rows) => ({
      completed: sum(rows, (row) => row.completed),
      unfinished: sum(rows, (row) => row.withOutcome - row.completed),
      unknown: sum(rows, (row) => row.count - row.withOutcome),
    }),
    ({ type }) => type ?? UNTYPED,
  ).map(([key, counts]) => ({ key, ...counts }));
}

/** Each type that has a session, by how its sessions ended. */
export function activitiesOf(sessions: SessionCount[], catalog: Catalog): ActivityFigures[] {
  return resultsByType(sessions).map((results) => ({
    ...results,
    label: results.key === UNTYPED ? "No activity" : catalog.label("type", results.key),
    strength: strengthOf({ ok: results.completed, failed: results.unfinished }).strength,
  }));
}
