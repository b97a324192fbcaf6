import { local } from "../../common/calendar";
import type { Alert } from "../../schema/alerts/alerts";
import type { Mind } from "../../schema/figures/mind";
import type { Period } from "../../schema/figures/period";
import type { SkillChange } from "../../schema/figures/views";
import type { Finding, NextStep } from "../../schema/findings/finding";
import type { RecordKind } from "../../schema/records/outcomes";
import type { BareMark } from "../changes/marks";
import { daysIn } from "../changes/shifts";
import type { Tally } from "../derived/tally";
import type { History, Slice } from "../figures/history";
import { spanOf } from "../figures/periods";
import type { Stopped } from "../figures/routine";
import type { Catalog } from "../names/catalog";

/** Where there is no list filter for a finding's records, it names them. */
export type Behind = { of: RecordKind; ids: string[]; query?: Record<string, string> };

/** What a finder says. `ranked` fills in the rest. */
export type Found = Pick<Finding, "kind" | "text"> &
  Partial<Omit<Finding, "id" | "rows">> &
  ({ rows: Finding["rows"]; behind?: never } | { behind: Behind; rows?: never }) & {
    /** It stays the same finding for as long as this and its alert's kind are the same. */
    subject?: string;
    /** The kind of its alert, if that is not its own. */
    sentAs?: Alert["kind"];
    /** How much of it there is, by default the number of its records. */
    size?: number;
    /** Findings about the same thing may have one cause, and only the first of those is told. */
    about?: "results" | "calls" | "notes" | "cost" | "saving" | "mix" | "words";
    /** Its place in a fresh review. If it needs the operator, it then leads those that code found. */
    place?: number;
    /** When its latest evidence was recorded. */
    lastAt?: number;
    /** What the briefing tells the agent. It holds nothing that a tool printed. */
    advice?: string;
  };

/** An operator who looks every day gives chance many tries, so its allowance is split this many ways. */
export const LOOKS = 50;
/** Trouble is current if it was seen in this many last days of work. */
export const CURRENT_DAYS = 3;

/** All that the findings on a period's figures are drawn from. */
export type Situation = {
  period: Period;
  evidence: Period;
  zone: string;
  mind: Mind;
  before: Mind | null;
  periodBefore: Period | null;
  /** Null unless the agent claims its work at the gate. */
  maxStreak: number | null;
  /** Every day up to the period's end. */
  days: Slice[];
  /** With the days after the period too. */
  history: History;
  catalog: Catalog;
  marks: BareMark[];
  stopped: Stopped[];
  /** Whether a schedule fixes the mix of activities, which then says nothing of the agent. */
  isScheduled: boolean;
  /** Whether most of its activities were guessed from words. No guess makes a headline. */
  hasGuessedTypes: boolean;
  sessionsEarlier: number;
  /** The keys of the types that have a session at any time before the period. */
  typesSeenEarlier: Set<string>;
  /** The four weeks up to the period's end, against the four before them. */
  recent: { period: Period; of: "skill" | "ability"; skills: SkillChange[] };
};

export type Finder = (situation: Situation) => Found[];

export function sessionsOf({ period }: Situation, query: Record<string, string> = {}, count?: number): Finding["rows"] {
  return { of: "sessions", query: { period: period.name, ...query }, count };
}

export function attemptsOf(period: Period, query: Record<string, string> = {}, count?: number): Finding["rows"] {
  return { of: "attempts", query: { period: period.name, ...query }, count };
}

export function allSessions(situation: Situation): Finding["rows"] {
  return sessionsOf(situation, {}, situation.mind.sessions.total);
}

export function sessionsOfType(situation: Situation, type: string): Finding["rows"] {
  return sessionsOf(situation, { type }, situation.mind.distribution.find(({ key }) => key === type)?.count);
}

/** An import makes one reflection of a session's commit subjects, which are no thought. */
export function isCommits({ id }: { id: string }): boolean {
  return id.startsWith("commit-");
}

export function ofTypes(types: { key: string }[]): Record<string, string> {
  const keys = types.map(({ key }) => key).join("\n");
  return types.length > 1 ? { types: keys } : { type: keys };
}

/** Cost includes the sessions that are set aside. */
export function paidSessions(situation: Situation): Finding["rows"] {
  return sessionsOf(situation, { paid: "true", show: "all" });
}

export function allReflections({ period, mind }: Situation): Finding["rows"] {
  return { of: "reflections", query: { period: period.name, folded: "false" }, count: mind.reflections.total };
}

export function compareStep({ before, after }: { before: string; after: string }): NextStep {
  return { label: "Before and after", page: "/compare", query: { before, after } };
}

export function daysBefore({ days, periodBefore }: Situation): Tally[] {
  return periodBefore ? daysIn(days, spanOf(periodBefore)) : [];
}

/** "4 Aug", with the year unless the period ends in it. */
export function dayInWords(time: number, { zone, period }: Situation): string {
  const day = local(time, zone);
  return day.toFormat(day.hasSame(local(Date.parse(period.to) - 1, zone), "year") ? "d LLL" : "d LLL yyyy");
}
