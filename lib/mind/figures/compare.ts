import type { Mind } from "../../schema/figures/mind";
import type { Spoke } from "../../schema/figures/portrait";
import type { Comparison, SkillChange, TypeChange } from "../../schema/figures/views";
import { chanceOfShift, isBeyondChance } from "../../stats/chance";
import { changeBetween, type Voted } from "../chance/change";
import type { NamedFigures } from "../names/pinned";
import type { Seen } from "./lenses";
import { slotsOf, spokesOf } from "./spokes";
import { judgedCount } from "./strength";

export function typedCount({ sessions }: Pick<Mind, "sessions">): number {
  return sessions.total - sessions.untyped;
}

export function compareTypes(before: NamedFigures, after: NamedFigures): TypeChange[] {
  const types = new Map([...after.distribution, ...before.distribution].map(({ key, label }) => [key, label]));
  return [...types].map(([key, label]) => {
    const [earlier, later] = [before, after].map((mind) => mind.distribution.find((type) => type.key === key));
    const chance = chanceOfShift(
      { count: earlier?.count ?? 0, total: typedCount(before) },
      { count: later?.count ?? 0, total: typedCount(after) },
    );
    return {
      key,
      label,
      before: earlier?.share ?? null,
      after: later?.share ?? null,
      target: later?.target ?? null,
      beyondChance: isBeyondChance(chance, types.size),
    };
  });
}

function changeOf(before: Voted, after: Voted, comparisons: number): SkillChange["change"] {
  if (judgedCount(before) === 0) return after.ok > 0 ? "gained" : "within-chance";
  if (judgedCount(after) === 0) return "lost";
  return changeBetween(before, after, comparisons) ?? "within-chance";
}

function votedIn({ skills }: Seen): (spoke: Spoke) => Voted {
  const votes = new Map(skills.map((skill) => [skill.key, skill.votes]));
  return ({ key, ok, failed }) => ({ ok, failed, votes: votes.get(key) });
}

function evidenceOf({ ok, failed, strength }: Spoke): SkillChange["before"] {
  return { ok, failed, strength };
}

/** Such a side is neither a loss nor a lack, and gives nothing to compare. */
function isUsedUnjudged(spoke: Spoke): boolean {
  return judgedCount(spoke) === 0 && spoke.unknown > 0;
}

export function compareSkills(before: Seen, after: Seen): Pick<Comparison, "spokes" | "skills"> {
  const slots = slotsOf([before, after]);
  const spokes = { before: spokesOf(before, slots), after: spokesOf(after, slots) };
  const pairs = spokes.before
    .map((earlier, index) => ({ earlier, later: spokes.after[index] ?? earlier }))
    .filter(({ earlier, later }) => judgedCount(earlier) + judgedCount(later) > 0)
    .filter(({ earlier, later }) => !isUsedUnjudged(earlier) && !isUsedUnjudged(later));
  const comparisons = pairs.filter(({ earlier, later }) => judgedCount(earlier) * judgedCount(later) > 0).length;
  const [votedBefore, votedAfter] = [votedIn(before), votedIn(after)];
  const skills = pairs.map(({ earlier, later }) => ({
    key: later.key,
    label: later.label,
    change: changeOf(votedBefore(earlier), votedAfter(later), comparisons),
    before: evidenceOf(earlier),
    after: evidenceOf(later),
  }));
  return { spokes, skills };
}
