// What the services may ask of the follower, which `serve` runs beside them. Nothing here takes a path: which paths
// are read is for this machine to say, and never for a request or the database.

import type { Following, FoundLog } from "../schema/sources/following";
import { processWide } from "./process-wide";

export type Follower = {
  followingOf(agent: { slug: string; instance: string }): Following | null;
  setStopped(slug: string, isStopped: boolean): void;
  /** Stops if any of these sources is followed, which would otherwise bring back what was undone. */
  takeBack(slug: string, sources: string[]): void;
  forget(slug: string): void;
  foundLogs(): Promise<FoundLog[]>;
  /** False if no logs of that name were found. */
  followFound(name: string): Promise<boolean>;
};

const slot = processWide<{ follower?: Follower }>("follower", () => ({}));

export function follower(): Follower | undefined {
  return slot.follower;
}

export function publishFollower(running: Follower | undefined): void {
  slot.follower = running;
}
