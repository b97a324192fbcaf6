import { dayAt } from "../../../common/calendar";
import type { RememberedRow } from "../../../schema/imports/deliveries";
import type { Import, ImportInput, ImportMemory, Imports, ImportsQuery } from "../../../schema/imports/imports";
import { isFinishedBy } from "../../../schema/imports/terms";
import type { AgentScope, OperatorScope } from "../../auth/scopes";
import { changeAgent } from "../../db/agents/agents";
import { findMarks } from "../../db/changes/marks";
import { type Db, database } from "../../db/client";
import { findFileKeys, findRememberedRows } from "../../db/imports/files";
import {
  countUndone,
  findChoices,
  findImports,
  findSessionEnds,
  findUnfinished,
  type ImportRow,
  insertImport,
  updateImport,
} from "../../db/imports/imports";
import { findWrittenDigests } from "../../db/lessons/written";

function toImport({
  id,
  at,
  sources,
  counts: { created = {}, updated = {}, removed = {} },
  state,
  finished,
}: ImportRow): Import {
  const isBeingUndone = state === "undoing";
  return {
    id,
    at: at.toISOString(),
    sources,
    created,
    updated,
    removed: isBeingUndone ? {} : removed,
    isBeingUndone,
    finished,
  };
}

/** An agent's key may say how its files are read, but not which of them the operator's imports take or skip. */
export async function beginImport({ agent, role }: AgentScope, { sources, choices }: ImportInput): Promise<Import> {
  const input = {
    sources: [...new Set(sources)],
    choices: role === "operator" ? choices : choices.filter(({ take }) => !take),
  };
  const begin = async (tx: Db): Promise<ImportRow> => {
    const cutShort = (await findUnfinished(tx, agent.id)).find((run) => isFinishedBy(run.sources, sources));
    if (!cutShort) return insertImport(tx, agent.id, input);
    await updateImport(tx, cutShort, {
      sources: input.sources,
      choices: input.choices.length > 0 ? input.choices : undefined,
    });
    return { ...cutShort, sources: input.sources };
  };
  return toImport(await changeAgent(agent, begin));
}

export async function listImports({ agent }: OperatorScope, query: ImportsQuery): Promise<Imports> {
  const found = await findImports(database(), agent.id, { ...query, limit: query.limit + 1 });
  const imports = found.slice(0, query.limit).map(toImport);
  return { imports, next: found.length > imports.length ? (imports.at(-1)?.id ?? null) : null };
}

export async function recallImports({ agent }: AgentScope): Promise<ImportMemory> {
  const { id, instance, revision, timeZone } = agent;
  const ends = await findSessionEnds(database(), id);
  return {
    instance,
    revision,
    timeZone,
    undone: await countUndone(database(), id),
    unfinished: (await findUnfinished(database(), id)).map(({ sources }) => sources),
    choices: await findChoices(database(), id),
    files: await findFileKeys(database(), id),
    marks: (await findMarks(database(), id)).map((mark) => mark.id),
    lessonFiles: await findWrittenDigests(database(), id),
    sessionDays: ends && [dayAt(+ends[0], timeZone).day, dayAt(+ends[1], timeZone).day],
  };
}

export function recallRows(
  { agent }: AgentScope,
  query: { file: string; part: number },
): Promise<{ rows: RememberedRow[]; hasMore: boolean }> {
  return findRememberedRows(database(), agent.id, query);
}
