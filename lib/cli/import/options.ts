import type { TableOptions } from "../../importers/log";
import type { Root } from "../../importers/plan/folder";
import type { Choice } from "../../schema/imports/choices";
import type { ConnectOptions } from "../connect";

export type ImportOptions = ConnectOptions &
  TableOptions & {
    agent?: string;
    format?: string;
    encoding?: string;
    keepErrors?: boolean;
    dayOne?: string;
    take?: Pick<Choice, "pattern" | "take">[];
    skip?: string[];
    dryRun?: boolean;
    watch?: boolean;
    reread?: boolean;
    strict?: boolean;
    yes?: boolean;
    json?: boolean;
  };

/** Files and folders, and the agent that they belong to. With `importId`, reading them goes on with that import. */
export type Job = { agent: string; paths: string[]; importId?: string };

/** The flags as choices for each root, which is the form in which they are remembered. */
export function choicesIn(
  roots: Root[],
  { as, map, dateOrder, decimal, encoding, dayOne, keepErrors, take = [], skip = [] }: ImportOptions,
): Choice[] {
  const reading = { as, map, dateOrder, decimal, encoding, dayOne, keepErrors };
  const hasReading = Object.values(reading).some((value) => value !== undefined);
  const rules = [...skip.map((pattern) => ({ pattern, take: "skip" as const })), ...take];
  return roots.flatMap(({ kind, name }): Choice[] => {
    if (kind === "folder")
      return [...(hasReading ? [reading] : []), ...rules].map((choice) => ({ folder: name, ...choice }));
    const role = take.at(-1)?.take;
    return hasReading || role ? [{ file: name, take: role, ...reading }] : [];
  });
}
