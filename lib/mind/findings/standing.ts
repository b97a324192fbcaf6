// An agent's standing is what its records show. With the clock, and with what was put away, it gives the one list.

import { sort } from "d3-array";
import { addDays, DAY_MS, dayAt, iso, local } from "../../common/calendar";
import { counted, whole } from "../../common/words";
import type { AgentAttention } from "../../schema/attention/attention";
import { needsOperator, rankOf } from "../../schema/findings/concerns";
import type { Verdict } from "../../schema/findings/finding";
import { sessionCount } from "../derived/tally";
import { type History, tallyOver } from "../figures/history";
import { spendingOf } from "../usage/counts";
import { isPutAway, type Life, lifeOf, loosenedRules } from "./life";
import { ranked, type Tracked, tracked } from "./rank";
import { lastDays, type Recent } from "./trouble/recent";
import { type Cadence, silence } from "./trouble/silence";

export type Standing = Pick<AgentAttention, "wakes" | "week" | "strengths"> & {
  /** Ranked. Silence is not among them, since it grows with no record. */
  findings: Tracked[];
  /** The ids of those that another of `findings` tells of. */
  covered: string[];
  /** What there is to say when nothing stands out. */
  summary: string | null;
  /** The keys of the types that have stopped, which the gate no longer suggests. */
  stopped: string[];
  lastHeard: number | null;
  cadence: Cadence | null;
  /** Why its records cannot show that it is fine, if they cannot. */
  blindness: string | null;
};

/** `unfinished` says what work on its records was cut short. */
export type Circumstances = { zone: string; now: number; lives: Life[]; unfinished: string | null };

export type Present = { verdict: Verdict; open: Tracked[]; putAway: Tracked[] };

/** After this long, what it last recorded says nothing of how it is now. */
const LONG_AGO_MS = 14 * DAY_MS;
const WAKES_SHOWN = 30;
const FEW_CALLS = 10;
const IMPORT = { page: "/import", query: {} };

export function isCurrent(lastHeard: number | null, now: number): boolean {
  return lastHeard !== null && now - lastHeard < LONG_AGO_MS;
}

export function lastOutcomes({ wakes }: Recent): Standing["wakes"] {
  return wakes.slice(-WAKES_SHOWN).map(({ outcome }) => outcome ?? "unknown");
}

export function lastSevenDays(history: History): Standing["week"] {
  const { to } = dayAt(history.now, history.zone);
  const weekUntil = (end: number): ReturnType<typeof tallyOver> =>
    tallyOver(history, { from: addDays(end, -7, history.zone), to: end });
  const [week, before] = [weekUntil(to), weekUntil(addDays(to, -7, history.zone))];
  const [{ cost, unpriced }, earlier] = [spendingOf(week.usage), spendingOf(before.usage)];
  return {
    sessions: sessionCount(week) + week.counters.idleWakes,
    cost,
    costBefore: unpriced.length + earlier.unpriced.length === 0 ? earlier.cost : null,
    unpriced,
  };
}

/** An all-clear needs the outcomes of half of its last wakes or, of an agent that records no wakes, of its calls. */
export function blindnessOf(recent: Recent): string | null {
  const outcomes = lastOutcomes(recent);
  const known = outcomes.filter((outcome) => outcome !== "unknown").length;
  if (outcomes.length > 0) {
    if (2 * known >= outcomes.length) return null;
    const last = `of its last ${counted(outcomes.length, "session")}`;
    return known === 0 ? `None ${last} says how it went.` : `Only ${whole(known)} ${last} say how they went.`;
  }
  const { skills } = tallyOver({ slices: recent.days }, { from: lastDays(recent, 7), to: Number.POSITIVE_INFINITY });
  return skills.reduce((calls, { ok, failed }) => calls + ok + failed, 0) >= FEW_CALLS
    ? null
    : "Its records don't say how its work went.";
}

function doubtOf(standing: Standing, isSilent: boolean, { zone, now, unfinished }: Circumstances): Verdict["doubt"] {
  const { lastHeard, blindness } = standing;
  if (unfinished) return { text: unfinished, next: { label: "Finish it", ...IMPORT } };
  if (lastHeard === null) return { text: "It has no history yet.", next: { label: "Import", ...IMPORT } };
  if (isSilent || !isCurrent(lastHeard, now)) {
    const day = local(lastHeard, zone).toFormat("d LLL yyyy");
    return { text: `It was last heard on ${day}.`, next: { label: "Start it, or import newer records", ...IMPORT } };
  }
  return blindness
    ? { text: blindness, next: { label: "Import its transcripts or its scheduler's state", ...IMPORT } }
    : null;
}

/** Whether it holds now, and not only when the agent was last heard. */
export function holdsNow({ kind }: Tracked, { isCurrent }: Verdict): boolean {
  return isCurrent || kind === "silence" || kind === "loosened" || kind === "source";
}

export function presentOf(standing: Standing, circumstances: Circumstances): Present {
  const { lives, now, unfinished } = circumstances;
  const { cadence, lastHeard } = standing;
  const toldAt = lives.find(({ kind }) => kind === "silence")?.openedAt.getTime();
  const unread = standing.findings.filter(({ kind }) => kind === "source");
  // An agent whose records cannot be read may well be at work.
  const silent = lastHeard === null || unread.length > 0 ? [] : silence(cadence, { lastHeard, toldAt, now });
  const others = ranked(standing.findings.filter(({ kind }) => kind !== "source"));
  const all = [...[...loosenedRules(lives), ...silent].map(tracked), ...unread, ...others];
  const putAway = all.filter((finding) => isPutAway(finding, lifeOf(finding, lives)));
  const open = all.filter((finding) => !putAway.includes(finding));
  const doubt = doubtOf(standing, silent.length > 0, circumstances);
  const verdict: Verdict = {
    status: doubt ? "unknown" : "fine",
    doubt,
    lastHeard: lastHeard === null ? null : iso(lastHeard),
    isCurrent: isCurrent(lastHeard, now),
  };
  const isNeeded = open.some(
    (finding) => needsOperator(finding) && holdsNow(finding, verdict) && (!unfinished || finding.kind === "source"),
  );
  return { open, putAway, verdict: isNeeded ? { ...verdict, status: "needs-you", doubt: null } : verdict };
}

/** The demo is last. Of two with the same concern, the one that was heard from later can still be helped. */
export function worstFirst(agents: AgentAttention[]): AgentAttention[] {
  return sort(
    agents,
    ({ demo }) => demo,
    ({ status }) => ["needs-you", "unknown", "fine"].indexOf(status),
    ({ reasons: [worst] }) => rankOf(worst ?? { concern: "note" }),
    ({ lastHeard }) => -Date.parse(lastHeard ?? iso(0)),
  );
}
