// Says what many passages say in few lines.

import { groups, range, sort, sum } from "d3-array";
import { local } from "../../common/calendar";
import { counted, shorten, whole } from "../../common/words";
import { type Passage, shapeOf } from "./passages";

const LINE_LENGTH = 320;
/** So many of the latest keep their order, which shows what it is doing now. Then come the commonest, and then the rest. */
const FIRST = { inOrder: 30, commonest: 15 };

export function dayOf(at: number, zone: string): string {
  return local(at, zone).toISODate() ?? "";
}

export function momentOf(at: number, zone: string): string {
  return local(at, zone).toFormat("yyyy-MM-dd HH:mm");
}

export function timesOf(alike: Passage[]): number {
  return sum(alike, ({ times = 1 }) => times);
}

export function daysOf(alike: Passage[], zone: string): number {
  // Times within one quarter of an hour are on one day in every zone, and finding a day is slow.
  const quarters = new Set(alike.map(({ at }) => at - (at % 900_000)));
  return new Set(Array.from(quarters, (at) => dayOf(at, zone))).size;
}

/** `alike` is newest first. */
export function lineOf(alike: Passage[], zone: string, how = ""): string {
  const [latest, first] = [alike[0], alike.at(-1)];
  if (!latest || !first) return "";
  const times = timesOf(alike);
  const spread = `×${whole(times)}${how} on ${counted(daysOf(alike, zone), "day")} since ${dayOf(first.at, zone)}`;
  const label = [momentOf(latest.at, zone), times > 1 && spread, latest.note].filter(Boolean).join("; ");
  return `[${label}] ${shorten(latest.text.replace(/\s+/g, " ").trim(), LINE_LENGTH)}`;
}

export function byShape(passages: Passage[]): Passage[][] {
  return groups(passages, ({ text }) => shapeOf(text)).map(([, alike]) => alike);
}

function runsIn(passages: Passage[]): Passage[][] {
  const runs: Passage[][] = [];
  let shape: string | undefined;
  for (const passage of passages) {
    const own = shapeOf(passage.text);
    if (own !== shape && runs.push([]) > FIRST.inOrder) return runs.slice(0, -1);
    runs.at(-1)?.push(passage);
    shape = own;
  }
  return runs;
}

/** In an order of which every beginning is spread evenly over the whole. */
export function spreadOut<Item>(items: Item[]): Item[] {
  const golden = (Math.sqrt(5) - 1) / 2;
  return sort(range(items.length), (index) => (index * golden) % 1).map((index) => items[index] as Item);
}

/** Lines for passages that are newest first, the most telling first. `arrange` orders those that are neither new nor common. */
export function* folded(passages: Passage[], zone: string, arrange = (rest: Passage[][]) => rest): Generator<string> {
  const runs = runsIn(passages);
  for (const run of runs) yield lineOf(run, zone, " in a row");
  const shown = new Set(runs.flat());
  const shapes = byShape(passages).filter((alike) => alike.some((one) => !shown.has(one)));
  const repeated = shapes.filter((alike) => timesOf(alike) > 2);
  const commonest = sort(repeated, (alike) => -timesOf(alike)).slice(0, FIRST.commonest);
  if (shapes.length > 0) yield "The commonest, and earlier ones:";
  for (const alike of [...commonest, ...arrange(shapes.filter((alike) => !commonest.includes(alike)))])
    yield lineOf(alike, zone);
}
