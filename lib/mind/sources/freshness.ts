import { counted } from "../../common/words";
import type { Sources } from "../../schema/sources/following";

export type Freshness = { text: string; state: "live" | "still" | "broken" };

const UNITS = { day: 86_400_000, hour: 3_600_000, minute: 60_000 };
/** A follower looks twice a minute or more, unless a long reading keeps it. */
const UP_TO_DATE_MS = 2 * UNITS.minute;

export function ago(instant: string, now: number): string {
  const elapsed = now - Date.parse(instant);
  const [unit, length] = Object.entries(UNITS).find(([, length]) => elapsed >= length) ?? [];
  return unit && length ? `${counted(Math.floor(elapsed / length), unit)} ago` : "just now";
}

export function isPath(source: string): boolean {
  return /^~?\//.test(source);
}

/** How far the records can be trusted to be the latest. */
export function freshnessOf({ sources, following }: Sources, lastHeard: string | null, now: number): Freshness {
  const [latest] = sources;
  const delivered = latest ? `, last updated ${ago(latest.deliveredAt, now)}` : "";
  if (following?.unreadable.length) return { text: "Some of its files cannot be read", state: "broken" };
  if (following?.state === "reading") return { text: "Reading its files…", state: "live" };
  if (following?.state === "following") {
    const { checkedAt } = following;
    return checkedAt && now - Date.parse(checkedAt) < UP_TO_DATE_MS
      ? { text: "Following its files, up to date", state: "live" }
      : { text: `Catching up with its files${delivered}`, state: "still" };
  }
  if (lastHeard && !(latest && latest.deliveredAt >= lastHeard))
    return { text: `Last heard ${ago(lastHeard, now)}`, state: "still" };
  if (!latest) return { text: "Nothing received yet", state: "still" };
  const when = ago(latest.deliveredAt, now);
  return { text: isPath(latest.name) ? `Imported ${when}, not followed` : `Last updated ${when}`, state: "still" };
}
