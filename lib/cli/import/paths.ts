import { statSync } from "node:fs";
import { resolve } from "node:path";
import { describeIssues } from "../../schema/errors";
import { Slug } from "../../schema/fields";

/** The path in full, if it can be read more than once. */
export function readablePath(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no file or folder at ${resolve(path)}.`);
  if (!stats.isFile() && !stats.isDirectory())
    throw new Error(`${path} can be read only once. Save it to a file first.`);
  return resolve(path);
}

export function checkAgentFlag(agent: string | undefined): void {
  const { error } = Slug.optional().safeParse(agent);
  if (error) throw new Error(`--agent ${describeIssues(error)}.`);
}
