// A passage is one piece of what an agent's records or files say. A review quotes passages, and code counts them.

import { nameKey } from "../../schema/names/keys";
import type { SessionOutcome } from "../../schema/records/outcomes";
import type { HomeSample } from "../../schema/review/sample";

export type Passage = {
  of: "session" | "entry" | "error" | "correction" | "commit" | "file" | "identity";
  at: number;
  text: string;
  /** An entry's own id. */
  id?: string;
  sessionId?: string | null;
  /** The key of its session's activity. */
  type?: string | null;
  path?: string;
  /** What the excerpt says beside it, which is no part of it. */
  note?: string;
  /** How many like ones it stands for. */
  times?: number;
  /** An identity file that keeps changing, and so tells what happened too. */
  isLive?: boolean;
  /** For a run of a job. */
  run?: { job: string; schedule: string | null; outcome: string };
};

export type SessionWords = {
  id: string;
  at: number;
  type: string | null;
  job: string | null;
  schedule: string | null;
  outcome: SessionOutcome | null;
  delivered: boolean | null;
  signature: string | null;
  summary: string | null;
  result: string | null;
  corrections: { at: string; text: string }[] | null;
};

/** It leads with the job and how it went, so that one phrase can tell a job's bad runs from its good ones. */
export function passagesOfSession(session: SessionWords): Passage[] {
  const { id: sessionId, at, type, job, schedule, delivered, signature, summary, result } = session;
  const outcome = [session.outcome, delivered === false && "not delivered"].filter(Boolean).join(", ");
  const lead = [job, outcome && `(${outcome})`].filter(Boolean).join(" ");
  const words = new Set([signature, summary === job ? null : summary, result].filter(Boolean));
  const text = [lead, [...words].join(" | ")].filter(Boolean).join(" ");
  const run = job ? { job, schedule, outcome: outcome || "unknown" } : undefined;
  return [
    { of: "session", at, text, sessionId, type, run },
    ...(session.corrections ?? []).map(
      (turn): Passage => ({ of: "correction", at: Date.parse(turn.at), text: turn.text, sessionId, type }),
    ),
  ];
}

/** A file that no commit dates is as of the agent's latest record. */
export function passagesOfSample({ commits, files }: HomeSample, lastHeard: number): Passage[] {
  return [
    ...files.map(({ path, isIdentity, at, text }): Passage => {
      return {
        of: isIdentity ? "identity" : "file",
        at: at ? Date.parse(at) : lastHeard,
        text,
        path,
        isLive: at !== null,
      };
    }),
    ...commits.map(({ at, text, times, paths }): Passage => {
      const note = paths.length > 0 ? `only ${paths.join(", ")}` : undefined;
      return { of: "commit", at: Date.parse(at), text, times, note };
    }),
  ];
}

/** What it was told to do shows nothing of what happened. */
export function isEvidence({ of, isLive = false }: Passage): boolean {
  return of !== "identity" || isLive;
}

const MARKUP = /[*_`#]/g;
const QUOTE_MARKS = /[‘’“”«»"]/g;

/** The form in which texts are compared: a model does not keep letter case, emphasis or spacing as it found them. */
export function plain(text: string): string {
  return nameKey(text).replace(MARKUP, "").replace(QUOTE_MARKS, "'").replace(/[‐-―]/g, "-").replace(/\s+/g, " ").trim();
}

/** Texts of one shape differ only in their numbers and ids. */
export function shapeOf(text: string): string {
  return plain(text).replace(/\b[\da-f]{7,}\b|\d+(?:[.,:]\d+)*/g, "0");
}

/** A log has its news at either end, and an identity file says most at its start. */
export function startAndEnd(text: string, length: number, isIdentity = false): string {
  if (text.length <= length) return text;
  const first = Math.floor(length * (isIdentity ? 0.8 : 0.5));
  // A cut falls at a line's end, where one is near.
  const start = text.slice(0, first).replace(/\n[^\n]{0,120}$/, "");
  const end = text.slice(text.length - Math.floor(length - first)).replace(/^[^\n]{0,120}\n/, "");
  return `${start}\n…\n${end}`.toWellFormed();
}
