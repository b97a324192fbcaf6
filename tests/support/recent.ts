import { groups } from "d3-array";
import { sumTallies } from "@/lib/mind/derived/tally";

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

export function wakeAt(at, fields = {}) {
  return {
    ...{ id: `w${at}`, at, endedAt: null, type: null, wake: "heartbeat", job: null, schedule: null },
    ...{ outcome: "completed", delivered: null, reason: null, signature: null, summary: null, result: null },
    ...{ model: null, corrections: null, repeatedReplies: null, calls: [] },
    ...fields,
  };
}

/** One entry on each day, from the first of 1970 on. */
export function entriesOf(texts) {
  return texts.map((text, day) => ({ id: `e${day}`, sessionId: null, at: day * DAY, text, repeatOf: null }));
}

/** What the finders of trouble see of these records, with no database. `costs` are by the number of the day. */
export function recentOf({ wakes = [], entries = [], failures = [], homes = [], costs = {} }) {
  const times = [...wakes, ...entries, ...failures].map(({ at }) => at).sort((a, b) => a - b);
  const days = groups(times, (at) => Math.floor(at / DAY)).map(([day]) => ({
    day: String(day),
    from: day * DAY,
    to: (day + 1) * DAY,
    tally: {
      ...NOTHING,
      usage:
        day in costs ? [{ cost: costs[day], unpriced: false, input: 0, output: 0, cacheRead: 0, cacheWrite: 0 }] : [],
    },
  }));
  const catalog = { resolve: (_, key) => key, label: (_, key) => key };
  return {
    zone: "UTC",
    isCurrent: true,
    lastHeard: times.at(-1),
    days,
    wakes,
    bareWakes: [],
    entries,
    failures,
    loops: [],
    homes,
    catalog,
    isOpen: () => false,
  };
}

const NOTHING = sumTallies([]);
