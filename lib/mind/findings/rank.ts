import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { max, sort } from "d3-array";
import { DAY_MS } from "../../common/calendar";
import type { Alert } from "../../schema/alerts/alerts";
import { needsOperator, rankOf } from "../../schema/findings/concerns";
import type { Concern, Finding, FindingKind, NextStep } from "../../schema/findings/finding";
import type { Found } from "./finding";
import { termsOf } from "./trouble/marking";

/** A finding, with what its life and the briefing need. */
export type Tracked = Finding &
  Pick<Found, "about" | "place" | "lastAt" | "advice"> & { sentAs: Alert["kind"]; subject: string; size: number };

/** What each kind is a matter of, unless the finding says otherwise. */
const CONCERNS: Record<FindingKind, Concern> = {
  silence: "failing",
  loosened: "failing",
  source: "failing",
  job: "failing",
  results: "failing",
  waiting: "stuck",
  rut: "stuck",
  loop: "stuck",
  cost: "costly",
  correction: "weaker",
  lesson: "weaker",
  change: "weaker",
  weakening: "weaker",
  cause: "weaker",
  starved: "weaker",
  recurring: "watch",
  aim: "watch",
  promise: "variety",
  dropped: "variety",
  "never-done": "variety",
  "off-target": "variety",
  fixation: "variety",
  shift: "variety",
  summary: "news",
  stopped: "news",
  "new-type": "news",
  "wish-met": "news",
  streak: "news",
  "self-rating": "news",
  fragmentation: "news",
};

const TEACHABLE = new Set<FindingKind>(["recurring", "correction", "rut"]);

/** Two findings have one cause when this share of the lesser one's records are the other's too. */
const SHARED = 0.6;
const FEW_SESSIONS = 10;
const FEW_WORDS = 3;
const HALVED_AFTER_MS = 3 * DAY_MS;
const ID_BYTES = 6;

const SET_TARGETS = { label: "Set targets", page: "/types", query: {} };
export const STEER = { label: "Steer it", page: "/rules", query: {} };

export function idOf(kind: string, subject: string): string {
  return `${kind}-${bytesToHex(sha256(utf8ToBytes(subject)).slice(0, ID_BYTES))}`;
}

function stepFor(kind: FindingKind, rows: Finding["rows"]): NextStep {
  if (kind === "never-done" || kind === "off-target" || kind === "fragmentation") return STEER;
  if (kind === "fixation" && rows.of === "sessions") return SET_TARGETS;
  const label = rows.of === "reflections" ? "Read them" : rows.query.outcome === "failed" ? "See why" : "See them";
  return { label, page: `/${rows.of}`, query: rows.query, count: rows.count };
}

export function tracked({ behind, rows: given, ...found }: Found): Tracked {
  const { kind, subject = "", sentAs = kind } = found;
  const id = idOf(sentAs, subject);
  const rows = given ?? {
    of: behind.of,
    query: { ...behind.query, finding: id, show: "all" },
    count: behind.ids.length,
  };
  return {
    ...found,
    id,
    subject,
    sentAs,
    rows,
    size: found.size ?? rows.count ?? 1,
    concern: found.concern ?? CONCERNS[kind],
    quotes: found.quotes ?? [],
    days: found.days ?? null,
    since: found.since ?? null,
    cost: found.cost ?? null,
    next: found.next ?? stepFor(kind, rows),
    fromReview: found.fromReview ?? false,
    lesson: found.lesson ?? (TEACHABLE.has(kind) ? { signature: null, draft: null } : null),
  };
}

/** What it costs to ignore, among findings of one concern: how much of it there is, for how long, at what price, and how lately. */
function stakeOf({ days, size, cost, lastAt }: Tracked, latest: number): number {
  const freshness = 1 / (1 + (latest - (lastAt ?? latest)) / HALVED_AFTER_MS);
  return days === null ? 0 : (1 + size) * (1 + days) * (1 + (cost ?? 0)) * freshness;
}

/** The most important first. A period's figures keep the order of their finders. */
export function ranked(findings: Tracked[]): Tracked[] {
  const latest = max(findings, ({ lastAt }) => lastAt) ?? 0;
  return sort(
    findings,
    (finding) => (needsOperator(finding) ? finding.place : undefined) ?? Number.MAX_SAFE_INTEGER,
    rankOf,
    (finding) => -stakeOf(finding, latest),
  );
}

function areRelated(told: Tracked, other: Tracked): boolean {
  if (told.fromReview !== other.fromReview) return true;
  if (told.about === "results") return other.about !== undefined;
  // One entry can tell of two troubles, and their words have already been compared.
  if (told.about === "notes") return other.about === "calls";
  return told.about === other.about || (told.about === "calls" && other.about === "notes");
}

/** Whether its notes only say again what its failing sessions do. */
function isRetold(told: Tracked, other: Tracked): boolean {
  if (told.about !== "results" || other.about !== "notes") return false;
  const [known, words] = [termsOf(told.text), [...termsOf(other.quotes[0]?.text ?? "")]];
  return words.filter((word) => known.has(word)).length >= Math.max(FEW_WORDS, SHARED * words.length);
}

/**
 * Ranked, without those that one before them, or a `known` one, already tells of. `sessions` gives the sessions behind a finding, by its
 * id. Where those aren't known, a finding on records stands for a figure that it makes a quarter of.
 */
export function onePerCause(
  findings: Tracked[],
  sessions = new Map<string, Set<string>>(),
  known: Tracked[] = [],
): Tracked[] {
  const tellsOf = (told: Tracked, other: Tracked): boolean => {
    if (told.id === other.id || isRetold(told, other)) return true;
    const [mine, theirs] = [sessions.get(told.id), sessions.get(other.id)];
    if (mine && theirs) {
      // Notes may reach further back than the failures that they now tell of.
      const compared =
        told.about === "results" && other.about === "notes" ? [...theirs].slice(-FEW_SESSIONS) : [...theirs];
      return (
        areRelated(told, other) &&
        compared.filter((id) => mine.has(id)).length >=
          SHARED * Math.min(compared.length, Math.max(FEW_SESSIONS, mine.size))
      );
    }
    if (!told.about || told.about !== other.about || other.days !== null) return false;
    if (told.about === "mix") return told.days !== null;
    return told.about === "cost" || told.days === null || 4 * told.size >= other.size;
  };
  const kept: Tracked[] = [];
  for (const finding of ranked(findings))
    if (![...known, ...kept].some((told) => tellsOf(told, finding))) kept.push(finding);
  return kept;
}

export function publicly(finding: Tracked): Finding {
  const { id, kind, concern, text, quotes, days, since, cost, rows, next, fromReview, lesson } = finding;
  return { id, kind, concern, text, quotes, days, since, cost, rows, next, fromReview, lesson };
}
