// A sign is any evidence that the agent ran. Signs are joined into sessions, so that one run counts once.
import type { RememberedRow } from "../../schema/imports/deliveries";
import { JOURNAL_ID_PREFIX } from "../../schema/imports/terms";
import type { SessionInput, UsageInput } from "../../schema/records/inputs";
import { digestOf } from "../edits";
import type { Damage, Notice, Obsolete } from "../log";
import type { About } from "./about";

/** Strongest first: a scheduler's or a table's run, a journal's entry, a commit, and anything else with a date. */
export const RANKS = ["run", "entry", "commit", "work"] as const;
export type Rank = (typeof RANKS)[number];

export type Facts = Omit<SessionInput, "id" | "startedAt">;

export type Sign = {
  /** The id of the session that it makes, if it makes one. */
  id: string;
  /** As `readTime` writes it. Midnight without a zone stands for a date alone. */
  at: string;
  /** The date where it was written, if `at` does not show that. */
  day?: string;
  facts: Facts;
  /** What only its session goes by: the session's id, a ticket, "session 12". */
  marks?: string[];
  /** What its job may go by. */
  names?: string[];
  about?: About;
  /** Signs with one digest are copies of each other. */
  digest?: string;
  /** Stored as a reflection. An empty one removes the reflection that the sign once had. */
  text?: string;
  usage?: UsageInput;
  line?: number;
  /** A commit under a name that the agent may share with its owner. */
  mayBeAPersons?: boolean;
};

/** A scheduled job. `runs` is how many its scheduler has counted. */
export type Job = { name: string; id?: string; schedule?: string; runs?: number };

/** All that one file tells. `remarks` and `rows` are passed on as they are. */
export type Told = { signs: Sign[]; jobs?: Job[]; remarks?: (Notice | Damage | Obsolete)[]; rows?: RememberedRow[] };

/** What became of a sign. It is stored under `id`, and `session` is the one that it made. `at` is its time, if the join found its zone. */
export type Placement = {
  id: string;
  at?: string;
  session?: SessionInput;
  sessionId?: string;
  isIdWeak?: boolean;
  isCopy?: true;
};

export function signId(...parts: string[]): string {
  return JOURNAL_ID_PREFIX + digestOf(parts.join("\n"), 24);
}

export function hasClock(at: string): boolean {
  return !at.endsWith("T00:00:00.000");
}

const TICKET = /\b[A-Z][A-Z\d]{0,5}(?:-[A-Z])?-\d{1,5}\b/;
const SERIAL = /\b(session|cycle|round|wake|run|iteration|loop|tick|entry|heartbeat)[ #_-]*0*(\d{1,7})\b(?![-:./]\d)/i;
const DAY_AND_CLOCK = /\bday (\d+)\W+(\d\d?:\d\d)/i;

/** The marks in a heading or a subject. */
export function marksIn(words: string): string[] {
  const [serial, day] = [SERIAL.exec(words), DAY_AND_CLOCK.exec(words)];
  return [
    TICKET.exec(words)?.[0],
    serial && `${serial[1]?.toLowerCase()} ${serial[2]}`,
    day && `day ${day[1]} ${day[2]}`,
  ].filter((mark) => typeof mark === "string");
}
