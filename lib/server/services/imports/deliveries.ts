import type { z } from "zod";
import { ImportedMark } from "../../../schema/changes/marks";
import type { TypePreset } from "../../../schema/curation/rules";
import { describeIssues, MindpageError } from "../../../schema/errors";
import { NamedLeafInput } from "../../../schema/forest/leaves";
import {
  type Delivery,
  type DeliveryResult,
  type DeliveryResults,
  ObsoleteRecord,
  RememberedFile,
} from "../../../schema/imports/deliveries";
import type { ImportCounts } from "../../../schema/imports/imports";
import { DELIVERY_KINDS, type DeliveryKind, type ImportedKind, isFinishedBy } from "../../../schema/imports/terms";
import { WrittenFile } from "../../../schema/lessons/audit";
import type { IngestResult } from "../../../schema/records/inputs";
import type { StoredKind } from "../../../schema/records/outcomes";
import type { AgentScope } from "../../auth/scopes";
import { type AgentRow, changeAgent } from "../../db/agents/agents";
import { importMarks } from "../../db/changes/marks";
import type { Db } from "../../db/client";
import { rememberFiles } from "../../db/imports/files";
import { findImport, findUnfinished, type ImportRow, refreshUnfinished, updateImport } from "../../db/imports/imports";
import { importWritten } from "../../db/lessons/written";
import { notFound } from "../not-found";
import { createRowRedactor } from "../privacy/rows";
import { storeTraceRows } from "../records/traces";
import { addCounts, type Counts } from "./counts";
import { importLeaves } from "./leaves";
import { offerPreset } from "./preset";
import { importRecords, readPacks, readRecords, removeObsolete } from "./records";

type Delivered = Omit<Delivery, "last"> & { last?: boolean };

/** Stores some kinds of a batch, and gives each one's result. */
type Write = (tx: Db, scope: AgentScope) => Promise<{ results: DeliveryResults; counts?: Counts }>;

const NOTHING: DeliveryResult = { created: 0, updated: 0, unchanged: 0, removed: 0, rejected: [], notices: [] };

function validRows<Schema extends z.ZodType>(
  schema: Schema,
  rows: unknown[],
): { valid: Map<number, z.output<Schema>>; rejected: IngestResult["rejected"] } {
  const parsed = rows.map((row) => schema.safeParse(row));
  return {
    valid: new Map(parsed.flatMap((result, index) => (result.success ? [[index, result.data]] : []))),
    rejected: parsed.flatMap(({ error }, index) => (error ? { index, message: describeIssues(error) } : [])),
  };
}

function countsOf(results: Partial<Record<ImportedKind, Pick<IngestResult, "created" | "updated">>>): Counts {
  const byKind = (name: "created" | "updated"): ImportCounts =>
    Object.fromEntries(Object.entries(results).map(([kind, result]) => [kind, result[name]]));
  return { created: byKind("created"), updated: byKind("updated") };
}

function prepareRecords(
  kinds: (StoredKind | "responses")[],
  { rows }: Delivered,
  importId: string,
  agent: AgentRow,
): Write[] {
  const sent = kinds.filter((kind) => rows[kind]);
  const batches = sent.map((kind) =>
    kind === "responses"
      ? readPacks(rows[kind] ?? [], agent, importId)
      : readRecords(kind, rows[kind] ?? [], agent, importId),
  );
  const write: Write = async (tx, scope) => {
    const stored = await importRecords(tx, scope.agent, batches);
    const results = Object.fromEntries(sent.map((kind, index) => [kind, { ...NOTHING, ...stored[index] }]));
    return { results, counts: countsOf(results) };
  };
  return sent.length > 0 ? [write] : [];
}

const PREPARE = {
  obsolete(rows, importId) {
    const { valid, rejected } = validRows(ObsoleteRecord, rows);
    return async (tx, scope) => {
      const removed = await removeObsolete(tx, scope, importId, [...valid.values()]);
      const { sessions = 0, attempts = 0, reflections = 0, leaves = 0 } = removed;
      const obsolete = { ...NOTHING, removed: sessions + attempts + reflections + leaves, rejected };
      return { results: { obsolete }, counts: { removed } };
    };
  },
  traces:
    (rows, importId) =>
    async (tx, { agent }) => {
      const { result, ...records } = await storeTraceRows(tx, agent, rows, importId);
      return { results: { traces: { ...NOTHING, ...result } }, counts: countsOf(records) };
    },
  leaves(rows, importId) {
    const { valid, rejected } = validRows(NamedLeafInput, rows);
    return async (tx, scope) => {
      const results = { leaves: { ...NOTHING, ...(await importLeaves(tx, scope, importId, valid)), rejected } };
      return { results, counts: countsOf(results) };
    };
  },
  files(rows, importId) {
    const { valid, rejected } = validRows(RememberedFile, rows);
    const files = [...new Map(Array.from(valid.values(), (sent) => [`${sent.part} ${sent.file}`, sent])).values()];
    return (tx, { agent }) =>
      rememberFiles(tx, agent.id, importId, files).then(() => ({ results: { files: { ...NOTHING, rejected } } }));
  },
  marks(rows, importId) {
    const { valid, rejected } = validRows(ImportedMark, rows);
    return (tx, { agent }) =>
      importMarks(tx, agent.id, importId, [...valid.values()]).then(() => ({
        results: { marks: { ...NOTHING, rejected } },
      }));
  },
  lessons(rows, importId) {
    const { valid, rejected } = validRows(WrittenFile, rows);
    const files = createRowRedactor()([...valid.values()]);
    return (tx, { agent }) =>
      importWritten(tx, agent.id, importId, files).then(() => ({ results: { lessons: { ...NOTHING, rejected } } }));
  },
} satisfies Partial<Record<DeliveryKind, (rows: unknown[], importId: string) => Write>>;

async function noteProgress(tx: Db, agent: AgentRow, run: ImportRow, last: boolean): Promise<void> {
  if (last ? !agent.hasUnfinishedImport : !run.finished) return;
  const unfinished = last ? await findUnfinished(tx, agent.id) : [run];
  for (const other of unfinished)
    if (isFinishedBy(other.sources, run.sources)) await updateImport(tx, other, { finished: last });
  await refreshUnfinished(tx, agent.id);
}

/** Stores one batch of an import, whole or not at all. Its rows are checked before the agent is locked. */
export function deliver(scope: AgentScope, id: string, delivery: Delivered): Promise<DeliveryResults> {
  const { rows, preset, last } = delivery;
  const prepare = (kind: keyof typeof PREPARE): Write[] => (rows[kind] ? [PREPARE[kind](rows[kind], id)] : []);
  const writes = [
    ...prepare("obsolete"),
    // A weak session id is settled among the sessions that are stored.
    ...prepareRecords(["sessions"], delivery, id, scope.agent),
    ...prepareRecords(["usage", "responses", "attempts", "reflections"], delivery, id, scope.agent),
    ...(["traces", "leaves", "files", "marks", "lessons"] as const).flatMap(prepare),
  ];
  return changeAgent(scope.agent, async (tx, locked) => {
    const run = (await findImport(tx, locked.id, id)) ?? notFound("import", id);
    if (run.state !== "standing")
      throw new MindpageError("conflict", "This import was taken back. Start it again to go on.");
    const agent = preset && scope.role === "operator" ? await offerPreset(tx, locked, run, preset) : locked;
    const done: Awaited<ReturnType<Write>>[] = [];
    for (const write of writes) done.push(await write(tx, { ...scope, agent }));
    await addCounts(tx, run, ...done.map(({ counts = {} }) => counts));
    if (last !== undefined) await noteProgress(tx, agent, run, last);
    return Object.assign({}, ...done.map(({ results }) => results));
  });
}

export async function deliverKind(
  scope: AgentScope,
  { id, kind: named, preset }: { id: string; kind: string; preset?: TypePreset },
  rows: unknown[],
): Promise<DeliveryResult> {
  const kind = DELIVERY_KINDS.find((known) => known === named) ?? notFound("kind of delivery", named);
  return (await deliver(scope, id, { rows: { [kind]: rows }, preset }))[kind] ?? NOTHING;
}
