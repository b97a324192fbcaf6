// Following as a server does it: from its data folder's list, with its state on the pages and in the findings.

import { groups, sum } from "d3-array";
import { ApiError, type Connection, createRequester, type Requester } from "../../client/request";
import { messageOf } from "../../schema/errors";
import type { Following, FoundLog } from "../../schema/sources/following";
import type { Follower } from "../../server/follower";
import { log } from "../../server/log";
import type { DataFolder } from "../data-folder";
import type { FoundPlace } from "../import/usual-places";
import { printable } from "../terminal";
import { Follow, type Listener } from "./follow";
import { type Followed, FollowedList, isWithin } from "./followed";
import { type Helpers, startHelpers } from "./helpers";
import { followAs, importedAgents, shownPath } from "./naming";
import type { Failure, Reading } from "./reader";

const FOUND_FRESH_MS = 60_000;

export class ServerFollower implements Follower, Listener {
  readonly follow: Follow;
  private readonly list: FollowedList;
  private readonly request: Requester;
  /** Paths that were read, held no records, and so are not followed. */
  private readonly empty = new Set<string>();
  private found?: { at: number; places: Promise<FoundPlace[] | Failure> };
  private lastLogged?: string;

  constructor(
    folder: DataFolder,
    server: Connection,
    private readonly helpers: Helpers = startHelpers(folder.root, server),
  ) {
    this.list = new FollowedList(folder.followingFile);
    this.request = createRequester(server);
    this.follow = new Follow(this.list, this.helpers, this);
  }

  /** The database may have been put back from a backup since the last start, so all is read once. */
  start(): void {
    for (const { agent } of this.list.all) this.follow.readAgain(agent);
    void this.follow.run((error) => this.logOnce(`Following is held up: ${messageOf(error)}`));
  }

  followingOf({ slug, instance }: { slug: string; instance: string }): Following | null {
    const followed = this.latest().of(slug);
    if (!followed || (followed.instance ?? instance) !== instance) return null;
    const { paths, isStopped, unreadable = [], rejected = 0 } = followed;
    const checkedAt = this.follow.checkedAt(slug);
    return {
      paths: paths.map(shownPath),
      state: isStopped ? "stopped" : followed.seen ? "following" : "reading",
      checkedAt: checkedAt === undefined ? null : new Date(checkedAt).toISOString(),
      unreadable: isStopped ? [] : unreadable.map((one) => ({ ...one, path: shownPath(one.path) })),
      rejected,
    };
  }

  setStopped(slug: string, isStopped: boolean): void {
    if (isStopped) this.list.change(slug, { isStopped });
    else this.list.add(slug, []);
  }

  takeBack(slug: string, sources: string[]): void {
    const followed = this.latest().of(slug);
    if (followed?.paths.some((path) => sources.includes(shownPath(path)))) this.end(followed, "undone");
  }

  forget(slug: string): void {
    const followed = this.latest().of(slug);
    if (followed) this.end(followed, "deleted");
  }

  async foundLogs(): Promise<FoundLog[]> {
    const found = await this.foundPlaces();
    const holding = this.list.all.filter(({ isStopped, instance, seen }) => !isStopped && (instance || !seen));
    return groups(found, ({ agent }) => agent).map(([name, places]) => {
      const holders = places.map(({ path }) =>
        holding.find(({ paths }) => paths.some((folder) => isWithin(path, folder))),
      );
      const holder = holders.every(Boolean) ? holders[0] : undefined;
      const isEmpty = places.every(({ path }) => this.empty.has(path));
      return {
        name,
        harness: places[0]?.harness ?? name,
        paths: places.map(({ path }) => shownPath(path)),
        files: sum(places, ({ files }) => files),
        state: holder ? (holder.seen ? "read" : "reading") : isEmpty ? "empty" : "found",
        agent: holder?.agent ?? null,
      };
    });
  }

  async followFound(name: string): Promise<boolean> {
    const paths = (await this.foundPlaces()).flatMap(({ agent, path }) => (agent === name ? path : []));
    if (paths.length > 0) followAs(this.list, paths, name, await importedAgents(this.request));
    return paths.length > 0;
  }

  async isDeleted({ agent, instance }: Followed): Promise<boolean> {
    if (!instance) return false;
    try {
      return (await this.request("GET /api/v1/agents/{agent}/pulse", { agent })).instance !== instance;
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) return true;
      throw error;
    }
  }

  onReading(followed: Followed, reading: Reading): void {
    if (followed.instance || reading.records + reading.others.length > 0) return;
    this.list.remove(followed.agent, followed.paths);
    for (const path of followed.paths) this.empty.add(path);
  }

  onFailure(followed: Followed, { failure, message }: Failure): void {
    const { agent, seen, instance } = followed;
    if (failure === "outage" || failure === "fault") this.logOnce(`Could not read for ${agent}: ${message}`);
    // Paths that were asked for again since are meant for whichever agent has the name now.
    else if (instance && !seen) this.list.change(agent, { instance: undefined, importId: undefined });
    else this.end(followed, failure);
  }

  async onUnreadable({ agent }: Followed, [first]: Following["unreadable"]): Promise<void> {
    this.logOnce(
      first ? `${first.path} can no longer be read: ${first.reason}.` : `All of ${agent} can be read again.`,
    );
    if (this.list.of(agent)?.instance)
      await this.request("PATCH /api/v1/agents/{agent}/following", { agent, body: {} });
  }

  private end({ agent, paths }: Followed, cause: "undone" | "deleted"): void {
    if (cause === "undone") this.list.change(agent, { isStopped: true, importId: undefined });
    else this.list.remove(agent, paths);
    const why = cause === "undone" ? "its import was taken back" : "the agent was deleted";
    this.logOnce(`No longer following ${paths.join(", ")} for ${agent}: ${why}.`);
  }

  /** A list that was damaged by hand is complained of in each round. Until it is mended, the last good one holds. */
  private latest(): FollowedList {
    try {
      this.list.reload();
    } catch {}
    return this.list;
  }

  private async foundPlaces(): Promise<FoundPlace[]> {
    if (!this.found || Date.now() - this.found.at > FOUND_FRESH_MS)
      this.found = { at: Date.now(), places: this.helpers.find() };
    const places = await this.found.places;
    if (!("failure" in places)) return places.filter(({ files }) => files > 0);
    this.logOnce(`Could not look in the usual places: ${places.message}`);
    return [];
  }

  private logOnce(line: string): void {
    if (line !== this.lastLogged) log(printable(line));
    this.lastLogged = line;
  }
}
