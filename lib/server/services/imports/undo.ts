import { rollup } from "d3-array";
import { isSourced } from "../../../mind/evidence/rows";
import { withoutImport } from "../../../mind/evidence/testimony";
import { MindpageError } from "../../../schema/errors";
import type { Undone } from "../../../schema/imports/imports";
import { EVIDENCE_KINDS, type EvidenceKind } from "../../../schema/records/outcomes";
import type { OperatorScope } from "../../auth/scopes";
import { type AgentRow, changeAgent } from "../../db/agents/agents";
import { dropMarksOf } from "../../db/changes/marks";
import { type Db, database } from "../../db/client";
import { findChosen, ofImport } from "../../db/evidence/testimonies";
import { forgetFilesOf } from "../../db/imports/files";
import { dropSourcesOf, findImport, type ImportRow, refreshUnfinished, updateImport } from "../../db/imports/imports";
import type { Checkpoint } from "../../db/jobs/jobs";
import { dropWrittenOf } from "../../db/lessons/written";
import { forgetUnusedNames } from "../../db/names/unused";
import { deleteSamples } from "../../db/review/reviews";
import { settle } from "../evidence";
import { type Dossier, type Outcome, openDossiers } from "../evidence/dossiers";
import { WALK_START, type Walk, walkOn } from "../evidence/walk";
import { withdrawFindings } from "../findings/lives";
import { type JobKind, startJob } from "../jobs/run";
import { notFound } from "../not-found";
import { addCounts } from "./counts";
import { withdrawPreset } from "./preset";

type Undo = Walk & { importId: string };

async function count(tx: Db, run: ImportRow, outcomes: Outcome[]): Promise<void> {
  const byKind = (some: Outcome[]): Record<string, number> =>
    Object.fromEntries(
      rollup(
        some,
        ({ length }) => length,
        ({ kind }) => kind,
      ),
    );
  const left = outcomes.filter(({ after }) => after);
  const kept = left.filter(({ before }) => before?.importId === run.id);
  const restored = left.filter(({ before }) => before?.importId !== run.id);
  await addCounts(tx, run, {
    removed: byKind(outcomes.filter(({ after }) => !after)),
    kept: byKind(kept),
    restored: byKind(restored),
  });
  for (const [heirId, counts] of rollup(kept, byKind, ({ after }) => after?.importId)) {
    const heir = heirId ? await findImport(tx, run.agentId, heirId) : null;
    if (heir?.state === "standing") await addCounts(tx, heir, { created: counts });
  }
}

/** A record that the import renamed takes its former id again, and the operator's corrections go with it. */
async function dropEvidence(
  tx: Db,
  agent: AgentRow,
  importId: string,
  kind: EvidenceKind,
  page: Dossier[],
): Promise<Outcome[]> {
  const formerIdOf = ({ testimonies }: Dossier): string | undefined =>
    testimonies.find((one) => one.formerId && one.importId === importId)?.formerId;
  const dossiers = new Map(page.map((dossier) => [dossier.id, dossier]));
  const others = page.flatMap((dossier) => formerIdOf(dossier) ?? []).filter((id) => !dossiers.has(id));
  for (const [id, former] of await openDossiers(tx, agent.id, kind, others)) dossiers.set(id, former);
  for (const dossier of dossiers.values()) {
    const former = dossiers.get(formerIdOf(dossier) ?? "");
    dossier.testimonies = withoutImport(dossier.testimonies, importId);
    if (!former || dossier.testimonies.some(isSourced)) continue;
    former.testimonies = [...former.testimonies.filter(isSourced), ...dossier.testimonies];
    dossier.testimonies = [];
  }
  return settle(tx, agent, kind, [...dossiers.values()]);
}

async function step(tx: Db, agent: AgentRow, undo: Undo): Promise<Checkpoint<Undo> | null> {
  const { importId } = undo;
  const run = await findImport(tx, agent.id, importId);
  if (run?.state !== "undoing") return null;
  const outcomes: Outcome[] = [];
  const checkpoint = await walkOn(tx, agent.id, undo, {
    kinds: EVIDENCE_KINDS,
    find: (kind, after, limit) => findChosen(tx, { agentId: agent.id, kind }, ofImport(importId), after, limit),
    visit: async (kind, page) => outcomes.push(...(await dropEvidence(tx, agent, importId, kind, page))),
  });
  await count(tx, run, outcomes);
  if (checkpoint) return checkpoint;
  await dropSourcesOf(tx, run);
  await forgetFilesOf(tx, agent.id, importId);
  await dropMarksOf(tx, agent.id, importId);
  await dropWrittenOf(tx, agent.id, importId);
  await forgetUnusedNames(tx, agent.id);
  await updateImport(tx, run, { state: "undone", sources: [], choices: [] });
  await refreshUnfinished(tx, agent.id);
  return null;
}

export const undoJob: JobKind<Undo> = { name: "undo", label: "Taking an import back", step };

/** Asking again for one that is under way is harmless, and takes up one whose job was not restored from a backup. */
export async function undoImport(scope: OperatorScope, id: string): Promise<Undone> {
  const { agent } = scope;
  await changeAgent(agent, async (tx, current) => {
    const run = await findImport(tx, agent.id, id);
    if (!run || run.state === "undone") return notFound("import", id);
    if (current.restoring) throw new MindpageError("conflict", "A restore is unfinished. Run it again first.");
    if (run.state === "standing") {
      await updateImport(tx, run, { state: "undoing", counts: {} });
      await refreshUnfinished(tx, agent.id);
      await withdrawPreset(tx, current, run);
      await deleteSamples(tx, agent.id, run.sources);
    }
    await startJob(tx, current, undoJob, { ...WALK_START, importId: id });
  });
  await withdrawFindings(scope);
  const { removed = {}, restored = {}, kept = {} } = (await findImport(database(), agent.id, id))?.counts ?? {};
  return { removed, restored, kept };
}
