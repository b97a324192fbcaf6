import { groups, sort } from "d3-array";
import { listed } from "../../common/words";
import { isWitness } from "../history/format";
import type { ImportPlan } from ".";
import { RUNS_DATABASE } from "./conventions";
import type { PassedOver, Root } from "./folder";
import type { Taken } from "./verdict";

/** Files that were taken as the same thing. `where` names them in a few words. */
export type TakenGroup = { as: string; where: string; files: Taken[] };

export type PassedGroup = { reason: string; where: string; files: PassedOver[] };

export function pathOf({ root, name }: { root: Root; name: string }): string {
  return root.kind === "file" ? root.path : `${root.path}/${name}`.replace(/\/$/, "");
}

export function takenAs({ file, format, rows, options }: Taken): string {
  if (!format) return RUNS_DATABASE.test(file.name) ? "a scheduler's database" : "a harness's database";
  if (options.session) return rows === "sessions" ? "sessions, one to a folder" : "their calls";
  if (rows) return isWitness(format) ? "runs, joined to the sessions" : rows;
  const roles: Record<string, string> = {
    journal: "journal entries",
    git: "commits",
    scheduler: "scheduled jobs",
    output: "outputs of runs",
    work: "dated work",
    chat: "saved chats",
    skill: "skills, for the forest",
    memory: "memory, for the forest",
  };
  return roles[format.name] ?? `${format.label} ${format.isTranscript ? "transcripts" : "traces"}`;
}

/** Paths that differ in one name are written as one, with a star there. */
function inBrief(names: string[]): string {
  const shapeOf = (name: string): string =>
    `${name.includes("/") ? name.split("/")[0] : name} ${name.split("/").length}`;
  const starred = groups(names, shapeOf).map(([, alike]) => {
    const [first = [], ...others] = alike.map((name) => name.split("/"));
    return first.map((part, depth) => (others.every((other) => other[depth] === part) ? part : "*")).join("/");
  });
  return listed(starred, 4);
}

export function takenGroups({ taken }: ImportPlan): TakenGroup[] {
  const all = groups(taken, takenAs).map(([as, files]) => ({
    as,
    files,
    where: inBrief(files.map(({ file }) => file.name)),
  }));
  return sort(
    all,
    ({ files: [first] }) =>
      ["sessions", undefined, "attempts", "reflections"].indexOf(
        first?.rows ?? (first?.format?.isTranscript ? undefined : "other"),
      ) >>> 0,
    ({ as }) => as,
  );
}

export function passedGroups({ passedOver }: ImportPlan): PassedGroup[] {
  const all = groups(passedOver, ({ reason }) => reason);
  return all.map(([reason, files]) => ({
    reason,
    files,
    where:
      files.length > 4
        ? inBrief(files.map(({ name }) => name))
        : listed(
            files.map(({ name }) => name),
            4,
          ),
  }));
}
