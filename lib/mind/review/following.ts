// What becomes of a review's findings and aims from day to day, by the records alone.

import { median, pairs } from "d3-array";
import { DAY_MS, iso, local } from "../../common/calendar";
import { counted, shorten } from "../../common/words";
import type { Concern } from "../../schema/findings/finding";
import type { DirectionInput } from "../../schema/gate/claims";
import type { Ghost } from "../../schema/ghosts/ghosts";
import { nameKey } from "../../schema/names/keys";
import type { Aim, Proposals, ReviewedFinding, Sightings } from "../../schema/review/review";
import { CURRENT_DAYS, type Found } from "../findings/finding";
import type { Trouble } from "../findings/trouble/recent";

export type FollowedFinding = Proposals["findings"][number] & { seen: Sightings };
export type FollowedAim = Proposals["aims"][number] & { seen: Sightings };
export type Followed = { at: number; heardAt: number; findings: FollowedFinding[]; aims: FollowedAim[] };

/** The agent's days with records, oldest first. */
type Days = { from: number }[];

/** What was last seen longer before a review than this, both in days of work and by the calendar, is history. */
const HISTORY = { workDays: 7, ms: 14 * DAY_MS };
const LONGEST_QUIET_DAYS = 14;
const AIMS_TOLD = 2;

const CONCERNS: Record<ReviewedFinding["kind"], Concern> = {
  job: "failing",
  waiting: "stuck",
  rut: "stuck",
  recurring: "weaker",
  correction: "weaker",
};

const READ_IT = { label: "Read the review", page: "/review", query: {} };

function workDaysBetween(from: number, to: number, days: Days): number {
  return days.filter((day) => from < day.from && day.from <= to).length;
}

export function wasCurrent({ lastAt }: Sightings, heardAt: number, days: Days): boolean {
  return (
    lastAt !== null && (heardAt - lastAt < HISTORY.ms || workDaysBetween(lastAt, heardAt, days) < HISTORY.workDays)
  );
}

/** Trouble that came once a week has not ended after three quiet days. */
function quietDaysNeeded({ days }: Sightings): number {
  const gap = median(pairs(days.slice(-6), (day, next) => (Date.parse(next) - Date.parse(day)) / DAY_MS)) ?? 0;
  return Math.min(LONGEST_QUIET_DAYS, Math.max(CURRENT_DAYS, 2 * gap));
}

export function stateOf(finding: FollowedFinding, heardAt: number, days: Days): ReviewedFinding["state"] {
  const { seen, needsOperator } = finding;
  if (!wasCurrent(seen, heardAt, days)) return "recovered";
  const quietDays = workDaysBetween(Math.max(heardAt, seen.lastAt ?? 0), Number.POSITIVE_INFINITY, days);
  if (quietDays >= quietDaysNeeded(seen)) return "recovered";
  return needsOperator ? "needs-you" : "watch";
}

/** The model's sentence, and then the counts, which are ours. Trouble that was worded otherwise is not among them. */
export function wordsOf({ text, seen, quotes, followsFiles }: FollowedFinding, zone: string): string {
  const sentence = /[.!?…。]["”]?$/.test(text) ? text : `${text}.`;
  if (seen.lastAt === null) return sentence;
  const day = local(seen.lastAt, zone).toFormat("d LLL");
  const path = quotes.find((quote) => quote.path)?.path;
  if (followsFiles && seen.days.length === 1) return `${sentence} It stands in ${path ?? "its files"}, as of ${day}.`;
  const days = counted(seen.days.length, "day");
  const spread =
    seen.sessions > 0 ? `in at least ${counted(seen.sessions, "session")} on ${days}` : `on at least ${days}`;
  return `${sentence} Seen ${spread}, last on ${day}.`;
}

export function subjectOf({ id }: { id: string }): string {
  return `review ${id}`;
}

function recordsBehind({ sessionIds, entryIds }: Sightings): Pick<Trouble, "sessions"> & Partial<Found> {
  if (sessionIds.length > 0) return { sessions: sessionIds, behind: { of: "sessions", ids: sessionIds } };
  return { behind: { of: "reflections", ids: entryIds }, ...(entryIds.length === 0 && { next: READ_IT }) };
}

/** A ghost takes both: code found no session, and the model saw none. */
export function stateOfAim({ seen, seemsServed }: FollowedAim): Aim["state"] {
  if (seen.sessions > 0) return "served";
  return seemsServed ? "unclear" : "ghost";
}

/** `isDismissed` says whether the operator put away the wish of a key. */
export function troubleOf(
  review: Followed,
  days: Days,
  zone: string,
  isDismissed: (key: string) => boolean,
): Trouble[] {
  const { heardAt } = review;
  // After some days of work, what code finds may well be the newer and the worse.
  const isFresh = workDaysBetween(heardAt, Number.POSITIVE_INFINITY, days) < CURRENT_DAYS;
  const findings = review.findings.flatMap((finding, place) => {
    const state = stateOf(finding, heardAt, days);
    if (state === "recovered" || finding.quotes.length === 0) return [];
    const { kind, seen, quotes, lesson } = finding;
    return {
      kind,
      subject: subjectOf(finding),
      text: wordsOf(finding, zone),
      concern: state === "needs-you" ? CONCERNS[kind] : "watch",
      fromReview: true,
      place: isFresh ? place : undefined,
      quotes: quotes.map(({ text, at }) => ({ text, at })).sort((a, b) => b.at.localeCompare(a.at)),
      days: seen.days.length,
      since: iso(seen.firstAt ?? heardAt),
      lastAt: seen.lastAt ?? heardAt,
      size: Math.max(seen.sessions, seen.days.length),
      lesson: lesson ? { signature: null, draft: lesson } : undefined,
      ...recordsBehind(seen),
    } as Trouble;
  });
  const ghosts = review.aims.filter((aim) => stateOfAim(aim) === "ghost" && !isDismissed(nameKey(aim.name)));
  const aims = ghosts.slice(0, AIMS_TOLD).map(
    ({ name, quote }): Trouble => ({
      kind: "aim",
      subject: nameKey(name),
      text: `It says that it is for “${name}”, and no session shows work on that.`,
      fromReview: true,
      quotes: [{ text: quote.text, at: quote.at }],
      size: 1,
      rows: { of: "sessions", query: { period: "all" } },
      next: { ...READ_IT, label: "Says against does" },
    }),
  );
  return [...findings, ...aims];
}

export function directionOf({ name, quote }: Proposals["aims"][number]): DirectionInput {
  return { type: name, text: `Spend a session on this aim of yours: ${shorten(quote.text, 200)}` };
}

/** They date from the agent's first record, since no session ever served them. */
export function ghostsOfAims({ aims, at }: Followed, firstAt: number): Ghost[] {
  return aims
    .filter((aim) => stateOfAim(aim) === "ghost")
    .map(({ name }) => ({
      key: nameKey(name),
      label: name,
      source: "aim",
      count: 0,
      days: 0,
      firstAt: iso(firstAt),
      lastAt: iso(at),
      workedAt: null,
      ok: 0,
      failed: 0,
      rows: { of: "reflections", query: {} },
    }));
}
