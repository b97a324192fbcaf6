import { DateTime } from "luxon";
import { LIMITS } from "../schema/limits";

/** `[from, to)`, in milliseconds since the epoch. */
export type Span = { from: number; to: number };
export type Day = Span & { day: string };
export type Week = Span & { week: string; firstDay: string };

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
export const WEEK_MS = 7 * DAY_MS;
export const ALL_TIME: Span = { from: Date.UTC(LIMITS.firstYear, 0), to: Date.UTC(LIMITS.lastYear + 1, 0) };

export function iso(time: number): string {
  return new Date(time).toISOString();
}

export function local(time: number, zone: string): DateTime {
  return DateTime.fromMillis(time, { zone, locale: "en" });
}

export function dateOf(time: DateTime): string {
  return time.toFormat("yyyy-MM-dd");
}

/** Reads an ISO 8601 date or time; null if it is none. A space may stand for the T, as SQL and Python write it. */
export function parseTime(text: string, zone: string): number | null {
  const trimmed = text.trim();
  if (!/^\d{4}-\d{2}-\d{2}/.test(trimmed)) return null;
  // Most times come in the form that `Date` itself writes, which it reads far faster than Luxon does. It would take
  // 30 February for a day in March, hence the second look.
  const utc = /^.{10}T\d\d:\d\d:\d\d(\.\d{3})?Z$/.test(trimmed) ? new Date(trimmed) : null;
  if (utc?.getUTCDate() === Number(trimmed.slice(8, 10))) return utc.getTime();
  const time = DateTime.fromISO(trimmed.replace(" ", "T"), { zone, setZone: true });
  return time.isValid ? time.toMillis() : null;
}

export function dayAt(time: number, zone: string): Day {
  const start = local(time, zone).startOf("day");
  return { day: dateOf(start), from: start.toMillis(), to: start.plus({ days: 1 }).startOf("day").toMillis() };
}

export function weekAt(time: number, zone: string): Week {
  const start = local(time, zone).startOf("week");
  const end = start.plus({ weeks: 1 }).startOf("day");
  return { week: start.toFormat("kkkk-'W'WW"), firstDay: dateOf(start), from: start.toMillis(), to: end.toMillis() };
}

function covering<Unit extends Span>(span: Span, unitAt: (time: number) => Unit): Unit[] {
  const units: Unit[] = [];
  for (let time = span.from; time < span.to; ) {
    const unit = unitAt(time);
    units.push(unit);
    time = unit.to;
  }
  return units;
}

export function daysCovering(span: Span, zone: string): Day[] {
  return covering(span, (time) => dayAt(time, zone));
}

export function weeksCovering(span: Span, zone: string): Week[] {
  return covering(span, (time) => weekAt(time, zone));
}

/** Moves by calendar days, which are not all 24 hours long. */
export function addDays(time: number, days: number, zone: string): number {
  return local(time, zone).plus({ days }).startOf("day").toMillis();
}
