import { ImportRun, recallImports } from "@/lib/client/import-run";
import { digestOf } from "@/lib/importers/edits";
import { emptyCache } from "@/lib/importers/pipeline/cache";
import { ImportPass } from "@/lib/importers/pipeline/pass";
import { planImport } from "@/lib/importers/plan";
import { logOf } from "../unit/importers/reading";
import { operator } from "./api";

/**
 * Imports one file from memory, through the pipeline that the command and the page share. Gives the import's id.
 * `born` is when the file was made, and `request` may stand between the import and the server.
 */
export async function importFile({ slug }, name, content, { choice = undefined, born = 0, request = operator } = {}) {
  const file = {
    ...logOf(name, content, 65_536),
    size: content.length,
    stamp: digestOf(String(content), 24),
    writtenAt: new Date(born),
  };
  const root = { name, path: name, source: name, kind: "file", open: async () => file };
  const memory = await recallImports(operator, slug);
  const given = choice ? [{ file: name, ...choice }] : [];
  const plan = await planImport([root], { remembered: memory, given, inspections: new Map() });
  return (await new ImportPass(plan, new ImportRun(request, slug, memory), emptyCache()).run()).importId;
}

export const importText = (agent, name, content, choice = undefined) => importFile(agent, name, content, { choice });
