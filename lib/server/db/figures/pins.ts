import { assumedVotes } from "../../../mind/chance/votes";
import type { Merge } from "../../../mind/names/entry";
import { spendingOf } from "../../../mind/usage/counts";
import type { Mind } from "../../../schema/figures/mind";
import type { Period } from "../../../schema/figures/period";
import type { Pin, Side } from "../../../schema/figures/views";
import type { Db } from "../client";

type Frozen = { period: Period; evidence: Period };
/** Figures, with the merges under which they were counted. */
export type CountedSide = Side & { merges: Merge[] };

const PIN = { id: true, label: true, period: true, createdAt: true } as const;

function toPin(row: { id: string; label: string; period: unknown; createdAt: Date }): Pin {
  return { ...row, period: (row.period as Frozen).period, createdAt: row.createdAt.toISOString() };
}

/** An old pin knows only how many sessions were completed, and nothing of tokens or votes. */
function pinnedMind(stored: unknown): Mind {
  const mind = stored as Omit<Mind, "outcomes" | "usage" | "activities" | "abilities" | "ghosts" | "guessed">;
  const { completed } = mind.depth;
  const { abilities = [] } = stored as Partial<Mind>;
  const sessionCount = mind.sessions.total;
  return {
    outcomes: { completed, partial: 0, failed: 0, unknown: mind.sessions.total - completed },
    usage: spendingOf([]),
    activities: [],
    ghosts: [],
    guessed: 0,
    ...mind,
    skills: mind.skills.map((skill) => ({ ...skill, votes: skill.votes ?? assumedVotes(skill, sessionCount) })),
    abilities: abilities.map((tries) => ({
      ...tries,
      votes: tries.votes ?? assumedVotes({ ok: tries.ok, failed: tries.recovered + tries.abandoned }, sessionCount),
    })),
  };
}

export async function insertPin(db: Db, agentId: number, side: CountedSide): Promise<Pin> {
  const { label, period, evidence, mind, merges } = side;
  const data = { agentId, label, period: { period, evidence }, mind, merges };
  return toPin(await db.pin.create({ data, select: PIN }));
}

export async function findPins(db: Db, agentId: number): Promise<Pin[]> {
  return (await db.pin.findMany({ where: { agentId }, select: PIN, orderBy: { createdAt: "asc" } })).map(toPin);
}

export async function findPinned(db: Db, agentId: number, id: string): Promise<Omit<CountedSide, "name"> | null> {
  const pin = await db.pin.findUnique({ where: { agentId_id: { agentId, id } } });
  return (
    pin && { ...(pin.period as Frozen), label: pin.label, mind: pinnedMind(pin.mind), merges: pin.merges as Merge[] }
  );
}

export async function deletePin(db: Db, agentId: number, id: string): Promise<boolean> {
  return (await db.pin.deleteMany({ where: { agentId, id } })).count > 0;
}
