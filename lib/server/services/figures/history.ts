import { pairs } from "d3-array";
import type { Span } from "../../../common/calendar";
import { abilityOrder } from "../../../mind/abilities/figures";
import { countsAnything } from "../../../mind/derived/tally";
import { tallyRecords } from "../../../mind/derived/tally-records";
import { type Acquisition, acquisitionOf, slicesInDoubt } from "../../../mind/figures/acquisition";
import { type History, orderOfAppearance, practiceOfWishedSkills, type Slice } from "../../../mind/figures/history";
import { latestMoment } from "../../../mind/figures/periods";
import type { Catalog } from "../../../mind/names/catalog";
import type { AgentRow } from "../../db/agents/agents";
import { database } from "../../db/client";
import { findFacts, findOutcomeSequences } from "../../db/derived/facts";
import { loadCatalog } from "../../db/names/names";
import { findTargetSets } from "../../db/names/targets";
import { unservedAims } from "../review/counting";
import { loadDays } from "./days";

type Reading = { agentId: number; catalog: Catalog; raw: boolean };

/** A day that a period begins or ends within is split there, and only those pieces are counted from the records. */
async function splitAt(cuts: number[], days: Slice[], { agentId, catalog, raw }: Reading): Promise<Slice[]> {
  const slices: Slice[] = [];
  for (const day of days) {
    const inside = cuts.filter((cut) => day.from < cut && cut < day.to);
    if (inside.length === 0) {
      slices.push(day);
      continue;
    }
    const pieces = pairs([day.from, ...inside, day.to]).map(([from, to]) => ({ day: day.day, from, to }));
    for (const { span, facts } of await findFacts(database(), agentId, pieces)) {
      slices.push({ ...span, tally: tallyRecords(facts, catalog, { raw }) });
    }
  }
  return slices;
}

async function findAcquisitions(
  slices: Slice[],
  { agentId, catalog, raw }: Reading,
): Promise<Map<string, Acquisition>> {
  const acquisitions = new Map<string, Acquisition>();
  for (const [skill, practice] of practiceOfWishedSkills(slices, catalog)) {
    const doubt = { skillKeys: catalog.keysUnder("skill", skill), spans: slicesInDoubt(practice), raw };
    const sequences = doubt.spans.length > 0 ? await findOutcomeSequences(database(), agentId, doubt) : new Map();
    acquisitions.set(skill, acquisitionOf(practice, sequences));
  }
  return acquisitions;
}

function extentOf(slices: Slice[]): Span | null {
  const counts = ({ tally }: Slice): boolean => countsAnything(tally);
  const [first, last] = [slices.find(counts), slices.findLast(counts)];
  return first && last ? { from: first.from, to: last.to } : null;
}

/** `cutAt` is a span that will be asked about, and whose ends need not be midnights. */
export async function loadHistory(
  agent: AgentRow,
  { raw = false, cutAt }: { raw?: boolean; cutAt?: Span } = {},
): Promise<History> {
  const days = await loadDays(agent, { raw });
  const reading = { agentId: agent.id, catalog: await loadCatalog(database(), agent.id), raw };
  const slices = cutAt ? await splitAt([cutAt.from, cutAt.to], days, reading) : days;
  const now = Date.now();
  return {
    zone: agent.timeZone,
    now,
    extent: extentOf(days),
    latest: latestMoment(
      days.map(({ from }) => from),
      now,
    ),
    slices,
    catalog: reading.catalog,
    targets: await findTargetSets(database(), agent.id),
    acquisitions: await findAcquisitions(slices, reading),
    order: orderOfAppearance(days, reading.catalog),
    abilityOrder: abilityOrder(days),
    aims: await unservedAims(agent, days[0]?.from),
  };
}
