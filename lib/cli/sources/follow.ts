// The one way of following, for `serve` and `import --watch` alike: look for changes, and import again after one.

import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { version } from "../../../package.json";
import type { Unreadable } from "../../schema/sources/following";
import type { ImportOptions } from "../import/options";
import type { Followed, FollowedList } from "./followed";
import type { Helpers } from "./helpers";
import type { Sight } from "./look";
import type { Failure, Reading } from "./reader";

export type Listener = {
  /** Whether the agent that it was read for is gone, though another may have its name. */
  isDeleted?(followed: Followed): Promise<boolean>;
  optionsFor?(followed: Followed): ImportOptions;
  onReading(followed: Followed, reading: Reading): void;
  onFailure(followed: Followed, failure: Failure): void;
  onUnreadable(followed: Followed, unreadable: Unreadable[]): Promise<void> | void;
};

/** `dueAt` is when it must be read though nothing has changed. */
type Pace = { lookAt: number; dueAt: number; checkedAt?: number };

const TICK_MS = 1000;
/** The pause after a look or a reading is so many times as long as it took, within these bounds. */
const PAUSE = { perLook: 300, perReading: 2, leastMs: 2000, mostMs: 30_000 };
/** A log that is being rotated is gone for a moment. */
const ROTATION_MS = 2000;
const RETRY_MS = 300_000;
const MOST_KEPT = 1000;
const NEVER = Number.POSITIVE_INFINITY;

const REASONS: Record<string, string> = {
  ENOENT: "it is gone",
  EMPTY: "the folder is empty, as when its drive is not mounted",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
};

export class Follow {
  private readonly paces = new Map<string, Pace>();
  private isStopped = false;

  constructor(
    private readonly list: FollowedList,
    private readonly helpers: Helpers,
    private readonly listener: Listener,
  ) {}

  checkedAt(agent: string): number | undefined {
    return this.paces.get(agent)?.checkedAt;
  }

  readAgain(agent: string): void {
    this.paces.set(agent, { ...this.paces.get(agent), lookAt: 0, dueAt: 0 });
  }

  /** Checks each that is due, one at a time, the agents that are found meanwhile among them. */
  async round(): Promise<void> {
    this.list.reload();
    const done = new Set<string>();
    const isDue = ({ agent, isStopped, seen }: Followed): boolean =>
      !isStopped && !done.has(agent) && (seen === undefined || (this.paces.get(agent)?.lookAt ?? 0) <= Date.now());
    // What was never read goes first, since someone is waiting for it.
    const next = (): Followed | undefined =>
      this.list.all.find((followed) => followed.seen === undefined && isDue(followed)) ?? this.list.all.find(isDue);
    for (let followed = next(); followed && !this.isStopped; followed = next()) {
      done.add(followed.agent);
      await this.check(followed);
    }
  }

  async run(onError: (error: unknown) => void): Promise<void> {
    for (; !this.isStopped; await sleep(TICK_MS)) await this.round().catch(onError);
  }

  stop(): void {
    this.isStopped = true;
    this.helpers.stop();
  }

  private async check(followed: Followed): Promise<void> {
    const pace = this.paces.get(followed.agent) ?? { lookAt: 0, dueAt: NEVER };
    this.paces.set(followed.agent, pace);
    let began = Date.now();
    let sight = await this.helpers.look(followed.paths);
    let pause = (Date.now() - began) * PAUSE.perLook;
    // Another release may read the same files better.
    const seenIn = ({ fingerprint }: Sight): string => `${version} ${fingerprint}`;
    let isRead = seenIn(sight) === followed.seen && began < pace.dueAt;
    if (!isRead) {
      if (followed.seen && sight.faults.length > 0) {
        await sleep(ROTATION_MS);
        sight = await this.helpers.look(followed.paths);
      }
      began = Date.now();
      pace.dueAt = NEVER;
      isRead = await this.read(followed, sight.faults, seenIn(sight), pace);
      pause = Math.max(pause, (Date.now() - began) * PAUSE.perReading);
    }
    if (isRead) pace.checkedAt = began;
    pace.lookAt = Date.now() + Math.min(Math.max(pause, PAUSE.leastMs), PAUSE.mostMs);
  }

  private async attempt(followed: Followed, paths: string[]): Promise<Reading | Failure | undefined> {
    const { agent, importId, readAt } = followed;
    if (await this.listener.isDeleted?.(followed)) return { failure: "deleted", message: "The agent was deleted." };
    if (paths.length === 0) return undefined;
    return this.helpers.read({ agent, paths, importId, readAt }, this.listener.optionsFor?.(followed) ?? {});
  }

  /** False if it is still to be read. */
  private async read(followed: Followed, faults: Sight["faults"], seen: string, pace: Pace): Promise<boolean> {
    const { agent, instance } = followed;
    // A folder that never had anything has lost nothing.
    const lost = faults.filter(([, code]) => instance || code !== "EMPTY");
    const paths = followed.paths.filter((path) => !lost.some(([faulty]) => faulty === path));
    const answer = await this.attempt(followed, paths);
    if (this.isStopped) return false;

    let within: Reading["unreadable"] = [];
    if (answer && "failure" in answer) {
      this.listener.onFailure(followed, answer);
      if (answer.failure !== "fault") {
        pace.dueAt = 0;
        return false;
      }
      within = [[paths[0] ?? "", answer.message.replace(/\.$/, "")]];
    } else if (answer) within = this.keep(followed, answer);
    if (within.length > 0) pace.dueAt = Date.now() + RETRY_MS;
    if (answer && "settlesAt" in answer && answer.settlesAt) pace.dueAt = answer.settlesAt;

    const unreadable = [...lost, ...within].slice(0, MOST_KEPT).map(([path, cause]) => ({
      path,
      reason: REASONS[/^\w+/.exec(cause)?.[0] ?? ""] ?? cause,
      since: followed.unreadable?.find((known) => known.path === path)?.since ?? new Date().toISOString(),
    }));
    // A path that was added meanwhile is still to be read.
    this.list.reload();
    const isWhole = isDeepStrictEqual(this.list.of(agent)?.paths, followed.paths);
    if (answer && "records" in answer) this.listener.onReading(followed, answer);
    this.list.change(agent, { unreadable, seen: isWhole ? seen : undefined });
    if (!isDeepStrictEqual(unreadable, followed.unreadable ?? []))
      await this.listener.onUnreadable(followed, unreadable);
    return true;
  }

  /** Notes what a reading showed, and gives what it could no longer read. */
  private keep(followed: Followed, reading: Reading): Reading["unreadable"] {
    const { readAt, instance, importId, rejected, others, unreadable } = reading;
    const handedOn = followed.handedOn ?? [];
    for (const { agent, paths } of others) {
      const unknown = paths.filter((path) => !handedOn.includes(path));
      if (unknown.length > 0) this.list.add(agent, unknown);
    }
    const wasClosed = new Set(followed.closed ?? unreadable.map(([path]) => path));
    this.list.change(followed.agent, {
      readAt,
      instance,
      importId,
      rejected,
      summary: reading.records > 0 ? reading.words.summary : undefined,
      closed: unreadable.flatMap(([path]) => (wasClosed.has(path) ? path : [])),
      handedOn: [...new Set([...handedOn, ...others.flatMap(({ paths }) => paths)])],
    });
    return unreadable.filter(([path]) => !wasClosed.has(path));
  }
}
