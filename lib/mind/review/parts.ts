// The parts of an excerpt. Each is chosen by dates and counts alone, and gives its blocks with the most telling first.

import { groups, median, pairs, rollups, sort } from "d3-array";
import { counted, whole } from "../../common/words";
import type { HomeSample } from "../../schema/review/sample";
import { isCommits } from "../findings/finding";
import { byShape, dayOf, daysOf, folded, lineOf, momentOf, spreadOut, timesOf } from "./folding";
import { type Passage, plain, startAndEnd } from "./passages";

/** All that an excerpt is made from. */
export type Material = {
  name: string;
  zone: string;
  lastHeard: number;
  /** Its days with records, oldest first. */
  days: { day: string; from: number; sessions: number }[];
  activities: { label: string; sessions: number }[];
  /** What code has found. */
  leads: string[];
  /** Newest first. */
  passages: Passage[];
  samples: HomeSample[];
};

/** `share` is its claim on the room, and `room` about how much that is. */
export type Part = { title: string; share: number; blocks(material: Material, room: number): Iterable<string> };

/** In days of work. */
const LAST_DAYS = { listed: 30, repeated: 30, current: 10 };
const NOTE_LENGTHS = [3000, 2500, 2000, 1400, 1400, 1400, 1000, 1000, 1000, 1000, 800, 800];
const EARLIER_NOTE_LENGTH = 600;
const LEAST_FILE_LENGTH = 700;
const LEAST_LINE_LENGTH = 16;
const RUNS_LISTED = 8;

function only(of: Passage["of"], { passages }: Material): Passage[] {
  return passages.filter((passage) => passage.of === of && passage.text !== "");
}

function since(count: number, { days }: Material): number {
  return days.at(-count)?.from ?? 0;
}

function indented(label: string, text: string): string {
  const lines = text.split("\n").filter((line) => /[\p{L}\p{N}…]/u.test(line));
  return lines.length > 0 ? [`[${label}]`, ...lines.map((line) => `  ${line.trim()}`)].join("\n") : "";
}

function* overview({ name, zone, lastHeard, days, activities }: Material): Generator<string> {
  yield `The agent is "${name}". Its records run from ${days[0]?.day} to ${momentOf(lastHeard, zone)}, which is "now" for this review. Times are ${zone}, and a schedule may be in another zone. The records may hold only some of its runs.`;
  const latest = days.slice(-LAST_DAYS.listed).map(({ day, sessions }) => `${day.slice(5)}: ${sessions}`);
  yield `Sessions on its last days of work: ${latest.join(", ")}`;
  const known = activities.slice(0, 15).map(({ label, sessions }) => `${label} (${sessions})`);
  if (known.length > 0) yield `Its activities as they are named so far: ${known.join(", ")}`;
}

/** A file gets an even part of the room, and what a short one leaves goes to those after it. */
function* files(passages: Passage[], zone: string, room: number): Generator<string> {
  let left = room;
  for (const [index, { path, note, at, text, of }] of passages.entries()) {
    const length = Math.max(LEAST_FILE_LENGTH, (1.5 * left) / (passages.length - index + 0.5));
    const label = [path, note, of === "file" && `as of ${dayOf(at, zone)}`].filter(Boolean).join("; ");
    const block = indented(label, startAndEnd(text, length, of === "identity"));
    left -= block.length;
    yield block;
  }
}

function* jobs(material: Material): Generator<string> {
  const { zone } = material;
  const runs = only("session", material).filter(({ run }) => run);
  const isBad = ({ run }: Passage): boolean => /failed|partial|not delivered/.test(run?.outcome ?? "");
  const isBadLately = (latest?: Passage): boolean =>
    latest !== undefined && isBad(latest) && latest.at >= since(LAST_DAYS.current, material);
  for (const [job, own] of sort(
    groups(runs, ({ run }) => run?.job),
    ([, [latest]]) => !isBadLately(latest),
  )) {
    const outcomes = rollups(own, timesOf, ({ run }) => run?.outcome).map(([how, count]) => `${how} ${whole(count)}`);
    const hours = median(pairs(own.slice(0, 30), (later, earlier) => (later.at - earlier.at) / 3_600_000));
    const latest = own.slice(0, RUNS_LISTED).map(({ at, run }) => `${momentOf(at, zone).slice(5)} ${run?.outcome}`);
    const schedule = own[0]?.run?.schedule;
    const facts = [
      schedule && `schedule ${schedule}`,
      hours !== undefined && `usually ${hours.toFixed(1)} h apart`,
      outcomes.join("; "),
    ];
    const bad = byShape(own.filter(isBad)).slice(0, 2);
    const shown = bad[0]?.[0] === own[0] ? bad : [own.slice(0, 1), ...bad];
    yield [
      `[job; ${facts.filter(Boolean).join("; ")}] ${job}`,
      `  [latest runs: ${latest.join("; ")}]`,
      ...shown.map((alike) => `  ${lineOf(alike, zone)}`),
    ].join("\n");
  }
}

function commits(material: Material): Iterable<string> {
  const sampled = only("commit", material);
  const stored = only("entry", material)
    .filter(({ id = "" }) => isCommits({ id }))
    .flatMap((entry) => entry.text.split(/\n+/).map((text) => ({ ...entry, text })));
  return folded(sampled.length > 0 ? sampled : stored, material.zone);
}

function changedFiles({ samples, zone }: Material): string[] {
  return samples
    .flatMap(({ changed }) => changed)
    .map(({ path, days, at }) => `[${counted(days, "day")}, last ${dayOf(Date.parse(at), zone)}] ${path}`);
}

function notesOf(material: Material): Passage[] {
  return only("entry", material).filter(({ id = "" }) => !isCommits({ id }));
}

/** The latest, and then the last of each earlier day. A line that a later note has is left out. */
function* latestNotes(material: Material): Generator<string> {
  const all = notesOf(material);
  const earlier = groups(all.slice(NOTE_LENGTHS.length), ({ at }) => dayOf(at, material.zone)).map(([, own]) => own);
  const byTurns = sort(
    earlier.flatMap((own) => own.map((note, turn) => ({ note, turn }))),
    ({ turn }) => turn,
  );
  const shown = new Set<string>();
  const isNew = (line: string): boolean => line.length < LEAST_LINE_LENGTH || !shown.has(line);
  for (const [index, note] of [...all.slice(0, NOTE_LENGTHS.length), ...byTurns.map(({ note }) => note)].entries()) {
    const lines = note.text.split("\n");
    const fresh = lines.filter(isNew);
    const text = startAndEnd(fresh.join("\n"), NOTE_LENGTHS[index] ?? EARLIER_NOTE_LENGTH);
    for (const line of text.split("\n")) shown.add(line);
    const repeated = lines.length - fresh.length;
    const label = `${momentOf(note.at, material.zone)}${repeated > 0 ? `; ${counted(repeated, "line")} as above` : ""}`;
    yield indented(label, text) || `[${label}]`;
  }
}

function repeatedLines(material: Material): string[] {
  const { zone } = material;
  const lines = notesOf(material)
    .filter(({ at }) => at >= since(LAST_DAYS.repeated, material))
    .flatMap((note) => [...new Set(note.text.split(/\n|(?<=[.!?]) |(?<=。)/))].map((text) => ({ ...note, text })))
    .filter(({ text }) => !text.startsWith("#") && plain(text).replace(/\P{L}/gu, "").length >= LEAST_LINE_LENGTH / 2);
  const current = byShape(lines).filter(
    (alike) => alike.length > 2 && Number(alike[0]?.at) >= since(LAST_DAYS.current, material),
  );
  return sort(current, (alike) => -daysOf(alike, zone) * Math.log(alike.length)).map((alike) => lineOf(alike, zone));
}

function errors(material: Material): string[] {
  const alike = byShape(only("error", material));
  const isCurrent = ([latest]: Passage[]): boolean => Number(latest?.at) >= since(LAST_DAYS.current, material);
  return sort(
    alike,
    (own) => !isCurrent(own),
    (own) => -daysOf(own, material.zone),
  ).map((own) => lineOf(own, material.zone));
}

function plan({ samples }: Material): string[] {
  return samples
    .flatMap((sample) => sample.plan)
    .map(({ pattern, files, isTaken, why }) => {
      return `[${counted(files, "file")} ${isTaken ? "taken as" : "passed over:"} ${why}] ${pattern}`;
    });
}

export const PARTS: Part[] = [
  { title: "Overview", share: 3, blocks: overview },
  {
    title: "Identity and goal files",
    share: 11,
    blocks: (material, room) => files(only("identity", material), material.zone, room),
  },
  { title: "Scheduled jobs", share: 9, blocks: jobs },
  { title: "Commit subjects, newest first", share: 14, blocks: commits },
  { title: "On how many of the latest days each path changed", share: 2, blocks: changedFiles },
  {
    title: "Start and end of the files that change most",
    share: 24,
    blocks: (material, room) => files(only("file", material), material.zone, room),
  },
  { title: "Its notes, newest first", share: 20, blocks: latestNotes },
  { title: "Lines that its notes repeat", share: 6, blocks: repeatedLines },
  { title: "Errors of its calls", share: 4, blocks: errors },
  {
    title: "What a person said to correct it",
    share: 6,
    blocks: (material) => byShape(only("correction", material)).map((alike) => lineOf(alike, material.zone)),
  },
  {
    title: "Sessions, newest first: outcome, opening words and last words",
    share: 11,
    blocks: (material) =>
      folded(
        only("session", material).filter(({ run }) => !run),
        material.zone,
        spreadOut,
      ),
  },
  { title: "Leads from counting words, which are often wrong or minor", share: 2, blocks: ({ leads }) => leads },
  { title: "The import's plan", share: 2, blocks: plan },
];
