import { homedir } from "node:os";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { group } from "d3-array";
import glob from "fast-glob";
import { counted } from "../../common/words";
import type { Machine, UsualPlace } from "../../importers/format";
import { FORMATS } from "../../importers/formats";
import { Choices } from "../../importers/plan/choices";
import { walk } from "../../importers/plan/walk";
import { warn } from "../terminal";
import { rootAt } from "./disk";
import type { ImportOptions, Job } from "./options";

export type FoundPlace = UsualPlace & { harness: string; files: number };

export function usualPlaces(): Omit<FoundPlace, "files">[] {
  const machine: Machine = {
    home: homedir(),
    env: process.env,
    foldersIn: (cwd) => glob.sync("*", { cwd, onlyDirectories: true, suppressErrors: true }),
  };
  return FORMATS.flatMap(({ label, usualPlaces }) =>
    (usualPlaces?.(machine) ?? []).map(({ agent, path }) => ({ agent, path: resolve(path), harness: label })),
  );
}

/** Counts the files in each usual place by their names, and reads none of the logs. */
export function foundPlaces(): Promise<FoundPlace[]> {
  return Promise.all(
    usualPlaces().map(async (place) => {
      const { files } = await walk(rootAt(place.path), new Choices([], []));
      return { ...place, files: files.length };
    }),
  );
}

/** Input that ends without an answer means no. */
async function confirm(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt: `${question} [y/N] ` });
  terminal.prompt();
  const { value: answer = "" } = await terminal[Symbol.asyncIterator]().next();
  terminal.close();
  return /^y(?:es)?$/i.test(answer.trim());
}

/** Lists the logs in the usual places and asks. Without `--agent`, each harness gets an agent of its own. */
export async function offerUsualPlaces({ agent: chosen, yes, dryRun }: ImportOptions): Promise<Job[]> {
  const places = (await foundPlaces()).map((place) => ({ ...place, agent: chosen ?? place.agent }));
  const found = places.filter(({ files }) => files > 0);
  if (found.length === 0) {
    warn(
      "Found no logs in the usual places. Name a file or a folder to import. Looked in:",
      ...places.map(({ path }) => `  ${path}`),
    );
    return [];
  }

  warn(
    "Found:",
    ...found.map(({ agent, path, files }) => `  ${path}: ${counted(files, "file")}, for the agent ${agent}`),
  );
  if (!yes && !dryRun && !(await confirm("Import them?"))) {
    warn("", "Nothing was imported. Add --yes to import without being asked.");
    return [];
  }
  return Array.from(
    group(found, ({ agent }) => agent),
    ([agent, own]) => ({ agent, paths: own.map(({ path }) => path) }),
  );
}
