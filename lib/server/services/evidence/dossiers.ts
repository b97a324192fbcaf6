// Opens all that is known of some records, and stores what became of them. Call these inside `changeAgent`.

import { dequal } from "dequal/lite";
import { evidenceOf, isSourced, type Row, testimoniesIn } from "../../../mind/evidence/rows";
import type { Testimony } from "../../../mind/evidence/testimony";
import type { EvidenceKind, StoredKind } from "../../../schema/records/outcomes";
import type { AgentRow } from "../../db/agents/agents";
import type { Db } from "../../db/client";
import {
  dropTestimonies,
  type EvidenceRow,
  type Found,
  findRecords,
  findTestimonies,
  saveTestimonies,
} from "../../db/evidence/testimonies";
import { deleteTraces, findTraced, findTraces, saveTraces } from "../../db/evidence/traces";
import { deleteLeaves, insertLeaves } from "../../db/forest/leaves";
import { deleteGraftEvents, findWholeLeaves, type ImportedLeaf } from "../../db/imports/leaves";
import type { StoredRecords } from "../../db/records/tables";
import { deleteRecords, writeRecords } from "../records/writes";

/** `row` and `stored` are as the database has them. Change `testimonies`, and settle it. */
export type Dossier = { id: string; row?: Row; stored?: Testimony[]; testimonies: Testimony[]; traced?: Testimony[] };

/** Without a row, the record does not show. `isPartial` if the row leaves out some of its one testimony. */
export type Verdict = { dossier: Dossier; row?: Row; isPartial?: boolean };

/** A row that came, went or changed. */
export type Outcome = { kind: EvidenceKind; id: string; before?: Row; after?: Row };

/** Where a kind's resolved rows are kept. `before` has those that `rows` replace and those that are `gone`. */
type View = {
  find(tx: Db, agentId: number, ids: string[]): Promise<Map<string, Found>>;
  save(tx: Db, agent: AgentRow, rows: Row[], gone: string[], before: Map<string, Row>): Promise<void>;
};

function recordView(kind: StoredKind): View {
  type Stored = StoredRecords[StoredKind];
  return {
    find: (tx, agentId, ids) => findRecords(tx, { agentId, kind }, ids),
    async save(tx, agent, rows, gone, before) {
      if (gone.length > 0) await deleteRecords(tx, agent, kind, gone);
      if (kind === "reflections") for (const row of rows) row.manualWishes ??= [];
      await writeRecords(tx, agent, kind, rows as Stored[], before as Map<string, Stored>);
    },
  };
}

function findingBoth(
  kind: EvidenceKind,
  findRows: (tx: Db, agentId: number, ids: string[]) => Promise<Map<string, Row>>,
): View["find"] {
  return async (tx, agentId, ids) => {
    const [rows, evidence] = [await findRows(tx, agentId, ids), await findTestimonies(tx, { agentId, kind }, ids)];
    return new Map(ids.map((id) => [id, { row: rows.get(id), stored: evidence.get(id) }]));
  };
}

/** A leaf's row notes no source, since only imports tell of leaves. */
export const LEAF_SOURCE = "earlier";

function asLeaf({ id, ...leaf }: Row): ImportedLeaf {
  return { ...leaf, slug: id } as unknown as ImportedLeaf;
}

const VIEWS: Record<EvidenceKind, View> = {
  sessions: recordView("sessions"),
  attempts: recordView("attempts"),
  reflections: recordView("reflections"),
  usage: recordView("usage"),
  contents: { find: findingBoth("contents", async () => new Map()), save: async () => undefined },
  traces: {
    find: findingBoth("traces", findTraces),
    async save(tx, { id }, rows, gone) {
      await deleteTraces(tx, id, gone);
      await saveTraces(tx, id, rows);
    },
  },
  leaves: {
    find: findingBoth("leaves", async (tx, agentId, slugs) => {
      const leaves = await findWholeLeaves(tx, agentId, slugs);
      return new Map(leaves.map(({ slug, ...leaf }) => [slug, { ...leaf, id: slug, source: LEAF_SOURCE }]));
    }),
    async save(tx, { id: agentId }, rows, _gone, before) {
      const graftedAt = new Map(rows.map((row) => [row.id, String(row.graftedAt)]));
      const takenBack = [...before.values()].filter((row) => (graftedAt.get(row.id) ?? "") < String(row.graftedAt));
      await deleteGraftEvents(tx, agentId, takenBack.map(asLeaf));
      await deleteLeaves(tx, agentId, [...before.keys()]);
      await insertLeaves(tx, agentId, rows.map(asLeaf));
    },
  },
};

/** Every id gets a dossier, which is empty if nothing is known of it. */
export async function openDossiers(
  tx: Db,
  agentId: number,
  kind: EvidenceKind,
  wanted: string[],
): Promise<Map<string, Dossier>> {
  const ids = [...new Set(wanted)];
  if (ids.length === 0) return new Map();
  const found = await VIEWS[kind].find(tx, agentId, ids);
  const tracedIds = ids.filter((id) => found.get(id)?.isTraced);
  const traced = tracedIds.length > 0 ? await findTraced(tx, agentId, tracedIds) : undefined;
  return new Map(
    ids.map((id) => {
      const { row, stored } = found.get(id) ?? {};
      const testimonies = row ? evidenceOf(kind, row, stored) : (stored ?? []);
      return [id, { id, row, stored, testimonies, traced: traced?.get(id) }];
    }),
  );
}

/** A session's own testimonies follow its traces'. */
export function allTold({ testimonies, traced }: Dossier): Testimony[] {
  return traced ? [...traced, ...testimonies] : testimonies;
}

/** What needs storing beside the row. Once stored, it stays so, since a row cannot hold a null that was told. */
function unshown(
  { dossier: { testimonies, stored, traced }, row, isPartial }: Verdict,
  kind: EvidenceKind,
): Testimony[] {
  if (!row) return kind === "contents" || testimonies.some((one) => isSourced(one) || one.ends) ? testimonies : [];
  const sourced = testimonies.filter(isSourced);
  const isPlain = sourced.length === 1 && sourced.every(({ again, formerId, until }) => !again && !formerId && !until);
  return isPlain && !stored && !traced && !isPartial ? [] : sourced;
}

const NAMES_IN: Record<string, string> = {
  ...{ declaredType: "type", guessedType: "type", manualType: "type", skill: "skill", declaredAbility: "ability" },
  ...{ declaredTrigger: "trigger", inferredTrigger: "trigger", manualTrigger: "trigger" },
  ...{ wishes: "wish", manualWishes: "wish", skills: "skill" },
};

function evidenceRow(kind: EvidenceKind, { dossier: { id }, row }: Verdict, testimonies: Testimony[]): EvidenceRow {
  const told = testimonies.map((one) => one.told);
  const { sessionId, at, startedAt } = row ?? Object.assign({}, ...told);
  const names = told
    .flatMap(Object.entries)
    .flatMap(([field, value]) =>
      kind !== "leaves" && value && field in NAMES_IN
        ? [value].flat().map((name) => `${NAMES_IN[field]} ${name.skill ?? name}`)
        : [],
    );
  const isVoid = !row && testimonies.at(-1)?.ends !== undefined && testimonies.at(-1)?.ends !== "deleted";
  return { id, testimonies, sessionId, at: isVoid ? null : (at ?? startedAt), names: [...new Set(names)] };
}

function isSame(before: Row | undefined, after: Row | undefined): boolean {
  return before && after ? dequal(testimoniesIn(before), testimoniesIn(after)) : before === after;
}

/** Writes what differs from the database, and leaves the dossiers as it then has them. */
export async function storeVerdicts(
  tx: Db,
  agent: AgentRow,
  kind: EvidenceKind,
  verdicts: Verdict[],
): Promise<Outcome[]> {
  const [saved, dropped, outcomes]: [EvidenceRow[], string[], Outcome[]] = [[], [], []];
  for (const verdict of verdicts) {
    const { dossier, row } = verdict;
    const kept = unshown(verdict, kind);
    const hasChanged = !isSame(dossier.row, row);
    if (kept.length === 0 && dossier.stored) dropped.push(dossier.id);
    if (kept.length > 0 && (hasChanged || !dequal(kept, dossier.stored))) saved.push(evidenceRow(kind, verdict, kept));
    if (hasChanged) outcomes.push({ kind, id: dossier.id, before: dossier.row, after: row });
    dossier.row = row;
    dossier.stored = kept.length > 0 ? kept : undefined;
  }
  await dropTestimonies(tx, { agentId: agent.id, kind }, dropped);
  await saveTestimonies(tx, { agentId: agent.id, kind }, saved);
  const before = new Map(outcomes.flatMap(({ id, before: row }) => (row ? [[id, row]] : [])));
  const gone = outcomes.flatMap(({ id, after }) => (after ? [] : id));
  await VIEWS[kind].save(
    tx,
    agent,
    outcomes.flatMap(({ after }) => after ?? []),
    gone,
    before,
  );
  return outcomes;
}
