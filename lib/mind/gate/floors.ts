// A floor can be lost many sessions before it is broken: two types may come due in the same slot, or one may be due
// while `avoidLast` forbids it. So the gate looks ahead. It plays the coming sessions, always serving the floor with the
// earliest deadline, and allows a type only if that play keeps every floor.

import { least } from "d3-array";
import { type Past, quotaOf, type Rulebook, spacingRule } from "./rulebook";

const WINDOWS_AHEAD = 4;

/** A type with a floor. `turns` are the positions of its sessions; `due` is the last position for its next one. */
type Debt = { key: string; quota: number; turns: number[]; due: number };

/** The fewest slots between a session of a type and its `count`th next. */
function slotsFor({ avoidLast, maxStreak }: Rulebook, count: number): number {
  return avoidLast > 0 ? count * (avoidLast + 1) : count + Math.floor(count / maxStreak);
}

/** Each of its last `quota` sessions must be replaced as it leaves the window, and the replacements need room. */
function dueOf(book: Rulebook, quota: number, turns: number[]): number {
  let due = Number.POSITIVE_INFINITY;
  for (let nth = 0; nth < quota; nth++) {
    const leaves = (turns[turns.length - quota + nth] ?? -1) + book.window;
    due = Math.min(due, leaves - slotsFor(book, nth));
  }
  return due;
}

function debtsOf(book: Rulebook, past: Past): Debt[] {
  return book.types.flatMap((type): Debt[] => {
    const quota = quotaOf(type, book.window);
    if (quota === 0) return [];
    const turns = past.flatMap((key, position) => (key === type.key ? position : []));
    return [{ key: type.key, quota, turns, due: dueOf(book, quota, turns) }];
  });
}

/** The types with a floor, the most pressing first. `slack` is how many sessions each can still wait. */
export function floorsByUrgency(book: Rulebook, past: Past): { key: string; slack: number }[] {
  return debtsOf(book, past)
    .map(({ key, due }) => ({ key, slack: due - past.length }))
    .sort((a, b) => a.slack - b.slack);
}

/** For how many sessions the floors can be kept if the next is of this type: infinity if there is no end in sight. */
export function floorsLastAfter(book: Rulebook, past: Past, first: string): number {
  const debts = debtsOf(book, past);
  if (debts.length === 0) return Number.POSITIVE_INFINITY;
  const played = [...past];
  const isFree = ({ key }: { key: string }): boolean => spacingRule(book, played, key) === null;
  let next: string | undefined = first;
  for (let step = 0; step < WINDOWS_AHEAD * book.window; step++) {
    if (next === undefined) return step;
    const served = debts.find(({ key }) => key === next);
    if (served) {
      served.turns.push(played.length);
      served.due = dueOf(book, served.quota, served.turns);
    }
    played.push(next);
    if (debts.some(({ due }) => due < played.length)) return step;
    next = (least(debts.filter(isFree), ({ due }) => due) ?? book.types.find(isFree))?.key;
  }
  return Number.POSITIVE_INFINITY;
}
