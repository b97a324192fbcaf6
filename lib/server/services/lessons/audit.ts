import { auditOf, type Kept } from "../../../mind/lessons/audit";
import { lessonsInMarkdown } from "../../../mind/lessons/written";
import type { Audit } from "../../../schema/lessons/audit";
import type { OperatorScope } from "../../auth/scopes";
import { database } from "../../db/client";
import { findMemories, findTraces, findWritten } from "../../db/lessons/written";
import { createRowRedactor } from "../privacy/rows";

/** Memory files are stored as leaves. An import gives the dates of their lessons, and the whole of other files'. */
async function loadKept(agentId: number): Promise<Kept[]> {
  const inLeaves = new Map<string, Kept>();
  for (const { slug, branch, title, content, graftedAt } of await findMemories(database(), agentId))
    for (const { id, text } of lessonsInMarkdown(content, `${branch}/${slug}`))
      inLeaves.set(id, { text, file: title, at: +graftedAt, datedBy: "import" });
  const dated = new Map<string, Kept>();
  for (const { id, file, at, datedBy, ...row } of await findWritten(database(), agentId)) {
    const text = row.text ?? inLeaves.get(id)?.text;
    if (text && !dated.has(id)) dated.set(id, { text, file, at: +at, datedBy });
  }
  return [...new Map([...inLeaves, ...dated]).values()];
}

export async function auditLessons({ agent }: OperatorScope): Promise<Audit> {
  const kept = await loadKept(agent.id);
  const traces = kept.length > 0 ? await findTraces(database(), agent.id) : [];
  return createRowRedactor()(auditOf(kept, traces, agent.timeZone));
}
