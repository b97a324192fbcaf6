// What is followed. A server keeps it in its data folder, since paths belong to a machine and not to a database.

import { z } from "zod";
import { describeIssues, messageOf } from "../../schema/errors";
import { Slug } from "../../schema/fields";
import { Unreadable } from "../../schema/sources/following";
import { readIfPresent, writeWhole } from "../data-folder";

const Followed = z.object({
  agent: Slug,
  paths: z.array(z.string().startsWith("/", "must be an absolute path")).min(1),
  isStopped: z.boolean().optional(),
  /** The stored agent that it was read for. One that is made or restored under that name later is another. */
  instance: z.string().optional(),
  /** All its readings are one import. */
  importId: z.string().optional(),
  /** The fingerprint of its files when they were last read. */
  seen: z.string().optional(),
  readAt: z.number().optional(),
  /** What its latest reading came to, for the command that waits for the first. */
  summary: z.array(z.string()).optional(),
  rejected: z.number().optional(),
  unreadable: z.array(Unreadable).optional(),
  /** What could not be read at the first reading either, and so is no news. */
  closed: z.array(z.string()).optional(),
  /** The folders of other agents within it, each of which was handed on once. */
  handedOn: z.array(z.string()).optional(),
});

export type Followed = z.output<typeof Followed>;

export function isWithin(path: string, folder: string): boolean {
  return `${path}/`.startsWith(`${folder}/`);
}

function parse(file: string): Followed[] {
  try {
    const { data, error } = z.array(Followed).safeParse(JSON.parse(readIfPresent(file) || "[]"));
    if (data) return data;
    throw new Error(describeIssues(error));
  } catch (error) {
    throw new Error(`${file} cannot be read (${messageOf(error)}). Mend it, or delete it to follow nothing.`);
  }
}

/** Other commands write to the file too, so each change begins by reading it. Without a file it is only in memory. */
export class FollowedList {
  all: Followed[] = [];

  constructor(private readonly file?: string) {
    this.reload();
  }

  reload(): void {
    if (this.file) this.all = parse(this.file);
  }

  of(agent: string): Followed | undefined {
    return this.all.find((followed) => followed.agent === agent);
  }

  /** Follows these for the agent, beside its other paths, and resumes if that was stopped. */
  add(agent: string, paths: string[]): void {
    this.edit((all) => {
      const before = this.of(agent);
      const after = {
        ...before,
        agent,
        paths: [...new Set([...(before?.paths ?? []), ...paths])],
        isStopped: undefined,
        seen: undefined,
        handedOn: paths.length > 0 ? undefined : before?.handedOn,
      };
      return before ? all.map((followed) => (followed === before ? after : followed)) : [...all, after];
    });
  }

  change(agent: string, fields: Partial<Followed>): void {
    this.edit((all) => all.map((followed) => (followed.agent === agent ? { ...followed, ...fields } : followed)));
  }

  /** An agent whose last path goes is no longer listed. */
  remove(agent: string, paths: string[]): void {
    const without = (followed: Followed): Followed => ({
      ...followed,
      paths: followed.paths.filter((path) => !paths.includes(path)),
      unreadable: followed.unreadable?.filter(({ path }) => !paths.some((gone) => isWithin(path, gone))),
    });
    this.edit((all) =>
      all.map((followed) => (followed.agent === agent ? without(followed) : followed)).filter(({ paths }) => paths[0]),
    );
  }

  private edit(change: (all: Followed[]) => Followed[]): void {
    this.reload();
    this.all = change(this.all);
    if (this.file) writeWhole(this.file, JSON.stringify(this.all, null, 2));
  }
}
