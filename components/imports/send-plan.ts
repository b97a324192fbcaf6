import { sum } from "d3-array";
import { ImportRun, recallImports } from "@/lib/client/import-run";
import type { Requester } from "@/lib/client/request";
import { emptyCache } from "@/lib/importers/pipeline/cache";
import { NO_MEMORY } from "@/lib/importers/pipeline/destination";
import { recordsIn } from "@/lib/importers/pipeline/file-report";
import { ImportPass, type Platform } from "@/lib/importers/pipeline/pass";
import { buildReport, type ImportReport } from "@/lib/importers/pipeline/report";
import { planImport } from "@/lib/importers/plan";
import { otherAgentsIn, rootOf } from "@/lib/importers/plan/other-agents";
import { api } from "../data/api";
import type { Planned } from "./use-plan";

/** `others` are the reports of the further agents in its folders that had a history. */
export type Sent = { report: ImportReport; others: ImportReport[] };

type Sending = { request: Requester; onPercent: (percent: number) => void };

async function sendOne(
  agent: string,
  { plan, memory }: Omit<Planned, "key">,
  { request, onPercent }: Sending,
): Promise<ImportReport> {
  const total = sum(plan.taken, ({ file }) => file.size) || 1;
  let [before, upToThis, furthest] = [0, 0, 0];
  const platform: Platform = {
    onFile({ size }) {
      [before, upToThis] = [upToThis, upToThis + size];
    },
    onBytes(_, offset) {
      furthest = Math.max(furthest, before + offset);
      onPercent(Math.min(99, Math.round((furthest / total) * 100)));
    },
  };
  const result = await new ImportPass(plan, new ImportRun(request, agent, memory), emptyCache(), platform).run();
  return buildReport(agent, false, plan, result);
}

export async function sendPlan(
  agent: string,
  planned: Planned,
  signal: AbortSignal,
  onPercent: Sending["onPercent"],
): Promise<Sent> {
  const request: Requester = (endpoint, input) => api(endpoint, { ...input, signal });
  const report = await sendOne(agent, planned, { request, onPercent });
  const others: ImportReport[] = [];
  for (const [other, folders] of otherAgentsIn(planned.plan, agent)) {
    const memory = (await recallImports(request, other)) ?? NO_MEMORY;
    const roots = (await Promise.all(folders.map(rootOf))).flat();
    const plan = await planImport(roots, { remembered: memory, given: [], inspections: new Map() });
    others.push(await sendOne(other, { plan, memory }, { request, onPercent }));
  }
  return { report, others: others.filter((other) => recordsIn(other) > 0) };
}
