import type { TargetSet } from "../../schema/agents/agent";
import { recordCount, sumTallies } from "../derived/tally";
import { activityOf } from "../figures/activity";
import { type History, orderOfAppearance } from "../figures/history";
import { Catalog } from "../names/catalog";
import type { NameEntry } from "../names/entry";

/** What has no date of its own, as it was when a link was made: the types that count even while unused, the targets, and the keys of the aims. */
export type Undated = { types: string[]; targets: TargetSet[]; aims?: string[] };

/** A history that stops at `end`, with no record, type, skill or wish that came later. */
export function historyUntil(history: History, end: number, { types, targets }: Undated): History {
  const { catalog: today, extent } = history;
  const slices = history.slices.filter(({ from }) => from < end);
  const last = slices.findLast(({ tally }) => recordCount(tally) > 0);
  const { distribution } = activityOf(sumTallies(slices.map(({ tally }) => tally)), today, new Map());
  const typesThen = new Set([
    ...types.map((key) => today.resolve("type", key)),
    ...distribution.filter(({ count }) => count > 0).map(({ key }) => key),
  ]);
  const skillsThen = orderOfAppearance(slices, new Catalog([]));
  const wasThere = (skill: string): boolean => skillsThen.has(today.resolve("skill", skill));

  const asItWas = (entry: NameEntry): NameEntry => ({
    ...entry,
    archived: entry.archived || (entry.kind === "type" && !typesThen.has(entry.key)),
    dormant: false,
    wishedAt: entry.wishedAt && entry.wishedAt.getTime() < end ? entry.wishedAt : null,
    linkedSkill: entry.linkedSkill && wasThere(entry.linkedSkill) ? entry.linkedSkill : null,
  });
  const catalog = new Catalog(today.entries.filter(({ kind, key }) => kind !== "skill" || wasThere(key)).map(asItWas));
  return {
    ...history,
    slices,
    catalog,
    targets,
    extent: extent && last ? { from: extent.from, to: last.to } : null,
    order: orderOfAppearance(slices, catalog),
  };
}
