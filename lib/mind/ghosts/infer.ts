import { groups, max, min, sum } from "d3-array";
import { DAY_MS, iso, type Span } from "../../common/calendar";
import type { WishFigures } from "../../schema/figures/mind";
import type { Ghost } from "../../schema/ghosts/ghosts";
import { nameKey } from "../../schema/names/keys";
import type { History, Slice } from "../figures/history";
import type { Judged } from "../figures/strength";
import type { Catalog } from "../names/catalog";
import { recurringIn } from "../promises/recurring";

const MOST_GHOSTS = 5;
const MOST_FILLED = 2;
/** So many are looked into, which bounds the work for an agent that misses something new each day. */
const MOST_CANDIDATES = 30;
/** A short period shows what it reached for in this time before its end. */
const LINGERS_MS = 56 * DAY_MS;

type Candidate = Pick<Ghost, "key" | "label" | "source" | "count" | "days" | "rows"> & {
  /** Every key under which the operator may have confirmed or dismissed it. */
  keys: string[];
  firstAt: number;
  lastAt: number;
};
type Use = Span & Judged;

function missed(slices: Slice[], catalog: Catalog): Candidate[] {
  const misses = slices.flatMap(({ day, tally }) => tally.misses.map((miss) => ({ ...miss, day })));
  return groups(misses, ({ name }) => name).flatMap(([name, rows]) =>
    rows.slice(0, 1).map(({ kind, firstAt }) => ({
      key: nameKey(name),
      keys: [nameKey(name)],
      label: kind === "tool" && catalog.find("skill", nameKey(name)) ? catalog.label("skill", nameKey(name)) : name,
      source: kind,
      count: sum(rows, ({ count }) => count),
      days: new Set(rows.map(({ day }) => day)).size,
      firstAt: min(rows, (row) => row.firstAt) ?? firstAt,
      lastAt: max(rows, (row) => row.lastAt) ?? firstAt,
      rows: { of: "attempts" as const, query: { missing: name } },
    })),
  );
}

/** It must have kept coming back after `since`, and then all its entries are its evidence. */
function voiced(slices: Slice[], since: number): Candidate[] {
  const topics = new Set(recurringIn(slices.filter(({ to }) => to > since)).map(({ topic }) => topic));
  return (topics.size > 0 ? recurringIn(slices, topics) : []).map(({ topic, phrase: _, isWish, entries, ...said }) => ({
    ...said,
    key: nameKey(said.label),
    source: isWish ? "wish" : "promise",
    count: entries,
    rows: { of: "reflections", query: { promise: topic } },
  }));
}

/** The slices in which a tool, program or module of each name worked. */
function usesOf(keys: string[], slices: Slice[], catalog: Catalog): Map<string, Use[]> {
  const uses = new Map(keys.map((key): [string, Use[]] => [catalog.resolve("skill", key), []]));
  for (const { from, to, tally } of slices) {
    const add = (key: string, ok: number, failed: number): unknown => uses.get(key)?.push({ from, to, ok, failed });
    for (const { skill, ok, failed } of tally.skills) add(skill, ok, failed);
    for (const { program, ok, failed } of tally.programs) add(program, ok, failed);
    for (const { name, installed } of tally.misses) add(nameKey(name), installed, 0);
  }
  return uses;
}

function ghostOf({ keys: _, firstAt, lastAt, ...candidate }: Candidate, uses: Use[]): Ghost[] {
  const first = uses.find(({ ok }) => ok > 0);
  // What had worked before is broken or out of reach, and no ambition.
  if (first && first.to <= firstAt) return [];
  const since = first ? uses.filter(({ from }) => from >= first.from) : [];
  const [ok, failed] = [sum(since, (use) => use.ok), sum(since, (use) => use.failed)];
  const workedAt = first ? iso(first.from) : null;
  return [{ ...candidate, firstAt: iso(firstAt), lastAt: iso(lastAt), workedAt, ok, failed }];
}

export function isDismissed(key: string, catalog: Catalog): boolean {
  return catalog.standing("wish", key)?.archived === true;
}

/**
 * What it reached for within a span, or shortly before its end: its unserved aims, the few strongest, and then those that have just been
 * filled in. The `declared` wishes need no inferring.
 */
export function ghostsOf({ slices: all, catalog, aims = [] }: History, span: Span, declared: WishFigures[]): Ghost[] {
  const slices = all.filter(({ from }) => from < span.to);
  const lately = Math.min(span.to, all.at(-1)?.to ?? span.to) - LINGERS_MS;
  const isSettled = (key: string): boolean =>
    isDismissed(key, catalog) || declared.some((wish) => wish.key === catalog.resolve("wish", key));
  const since = Math.min(span.from, lately);
  const ranked = [...missed(slices, catalog), ...voiced(slices, since)]
    // Nothing tells whether a promise was kept, so one that stopped coming back lapses in any period.
    .filter(({ keys, source, lastAt }) => lastAt >= (source === "promise" ? lately : since) && !keys.some(isSettled))
    .sort((a, b) => b.days - a.days || b.count - a.count || b.lastAt - a.lastAt);
  const candidates = groups(ranked, ({ key }) => key)
    .flatMap(([, namesakes]) => namesakes.slice(0, 1))
    .slice(0, MOST_CANDIDATES);
  const unserved = aims.filter(({ key }) => !isSettled(key) && !candidates.some((other) => other.key === key));
  if (candidates.length === 0) return unserved;
  const uses = usesOf(
    candidates.map(({ key }) => key),
    slices,
    catalog,
  );
  const counted = all.length > slices.length && { to: iso(span.to) };
  const ghosts = candidates
    .map((one) => ({ ...one, rows: { ...one.rows, query: { ...one.rows.query, ...counted } } }))
    .flatMap((one) => ghostOf(one, uses.get(catalog.resolve("skill", one.key)) ?? []));
  const wasFilled = ({ workedAt }: Ghost): boolean => workedAt !== null && Date.parse(workedAt) >= lately;
  return [
    ...unserved,
    ...ghosts.filter(({ workedAt }) => workedAt === null).slice(0, MOST_GHOSTS),
    ...ghosts.filter(wasFilled).slice(0, MOST_FILLED),
  ];
}
