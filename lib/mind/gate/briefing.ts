import { percent } from "../../common/words";
import type { GateRules } from "../../schema/agents/agent";
import type { Offer } from "../../schema/gate/claims";
import { LESSON_LIMITS } from "../../schema/lessons/terms";
import type { Notes } from "../../schema/notes/notes";
import type { SessionOutcome } from "../../schema/records/outcomes";
import { contextOf, oneLine } from "../notes/fragments";
import type { Need } from "./needs";

/** What bears on the agent's choice of an activity. */
export type Steering = {
  mode: GateRules["mode"];
  /** Newest first. */
  lastSessions: {
    type: string | null;
    project: string | null;
    summary: string | null;
    outcome: SessionOutcome | null;
  }[];
  claim: { type: string; direction: string | null } | null;
  allowed: string[];
  owed: Need[];
  focusedTypes: string[];
  focusedProjects: string[];
  directions: Offer[];
  /** What it is told when it is stuck. */
  warnings: string[];
};

export type BriefingFacts = {
  steering: Steering | null;
  /** They fit in `LESSONS_LENGTH`. */
  lessons: string[];
  self: Notes | null;
  person: { id: string; notes: Notes } | null;
};

const OPENING = "[mindpage briefing]";
const CLOSING = "[/mindpage briefing]";
const MARKER = /\[(\/?mindpage briefing)\]/gi;

/** With these, all of it fits in `BRIEFING_LENGTH` until lessons take their room. */
const MOST = {
  sessionLine: 200,
  focusLine: 150,
  listLine: 600,
  directionLine: 330,
  directions: 4,
  warningLine: 170,
  warnings: 2,
  notes: 1600,
};
export const BRIEFING_LENGTH = 8000;

const GATE_SAYS: Record<GateRules["mode"], string> = {
  off: "You may choose any activity, the most needed first",
  watch: "Choose one of these activities, the most needed first",
  enforce: "Claim an activity before you begin. Only these are granted, the most needed first",
};

function clipped(text: string, most: number): string {
  const line = oneLine(text);
  return line.length <= most ? line : `${line.slice(0, most - 1).toWellFormed()}…`;
}

function section(heading: string, items: string[], most: number): string[] {
  return items.length === 0 ? [] : [heading, ...items.map((item) => `- ${clipped(item, most)}`)];
}

function sentence(lead: string, items: string[]): string[] {
  return items.length === 0 ? [] : [clipped(`${lead}: ${items.join(", ")}.`, MOST.listLine)];
}

function sessionLine({ type, project, summary, outcome }: Steering["lastSessions"][number]): string {
  const head = `${type ?? "no activity named"}${project ? ` on ${project}` : ""}${outcome ? ` (${outcome})` : ""}`;
  return summary ? `${head}: ${summary}` : head;
}

function owedWithFigures({ label, count, total, target }: Need): string {
  return `${label} (${count} of the last ${total}${target === null ? "" : `, target ${percent(target)}`})`;
}

/** A focus on a project lets any type through, which the list of allowed types cannot say. */
export function projectFocusLines(projects: string[]): string[] {
  return sentence(
    "For now any activity is granted if the claim's `project` is",
    projects.length > 0 ? [projects.join(" or ")] : [],
  );
}

function choiceLines(facts: Steering, figures: boolean): string[] {
  const { mode, claim, allowed, owed, focusedTypes, focusedProjects } = facts;
  if (claim) {
    const direction = claim.direction ? [`Something worth doing: ${claim.direction}`] : [];
    return [`This session is for ${claim.type}.`, ...direction].map((line) => clipped(line, MOST.listLine));
  }
  return [
    ...(allowed.length > 0
      ? sentence(GATE_SAYS[mode], allowed)
      : ["Name this session's activity in a word of your own."]),
    ...sentence("Behind, and owed a turn", owed.map(figures ? owedWithFigures : ({ label }) => label)),
    ...[
      ...sentence("For now you may stay as long as you like on", focusedTypes),
      ...projectFocusLines(focusedProjects),
    ].map((line) => clipped(line, MOST.focusLine)),
  ];
}

function offerLines({ claim, directions }: Steering): string[] {
  const offers = directions.slice(0, claim ? 0 : MOST.directions).map(({ type, text }) => `${type}: ${text}`);
  return section("Things worth doing:", offers, MOST.directionLine);
}

function noteLines(about: string, notes: Notes, random: () => number): string[] {
  return [
    `Private notes on ${about}, not for quoting. Let them inform you, and use your own words:`,
    contextOf(notes, random, MOST.notes),
  ];
}

/**
 * The text for the start of a session, or nothing if there is nothing to say. Its first and last lines let an importer
 * tell it from the agent's own words.
 */
export function briefingText(
  { steering, lessons, self, person }: BriefingFacts,
  { figures, random }: { figures: boolean; random: () => number },
): string {
  let room = BRIEFING_LENGTH - OPENING.length - CLOSING.length - 1;
  const ifRoom = (lines: string[]): string[] => {
    const length = lines.join("\n").length + 2;
    if (lines.length === 0 || length > room) return [];
    room -= length;
    return lines;
  };
  // In the order of their claim on the room. The first two always fit.
  const taught = ifRoom(section("Follow these lessons from your operator:", lessons, LESSON_LIMITS.textLength));
  const choice = ifRoom(steering ? choiceLines(steering, figures) : []);
  const stuck = ifRoom(
    section("You may be stuck:", steering?.warnings.slice(0, MOST.warnings) ?? [], MOST.warningLine),
  );
  const offers = ifRoom(steering ? offerLines(steering) : []);
  const last = ifRoom(
    section("Your last sessions, the latest first:", steering?.lastSessions.map(sessionLine) ?? [], MOST.sessionLine),
  );
  const notes = [
    ifRoom(self ? noteLines("yourself", self, random) : []),
    ifRoom(person ? noteLines(clipped(person.id, 80), person.notes, random) : []),
  ];
  const paragraphs = [last, stuck, [...choice, ...offers], taught, ...notes];
  const body = paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
  return body && [OPENING, body.replace(MARKER, "($1)"), CLOSING].join("\n");
}
