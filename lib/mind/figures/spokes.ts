import { ascending, group, min } from "d3-array";
import type { Spoke } from "../../schema/figures/portrait";
import type { Measure, Seen, SeenWish } from "./lenses";

export type Slot = Pick<Spoke, "key" | "label" | "group">;

/** Two servers may each have a tool of one name. Those alone take their group's name too. */
export function toldApart(slots: Slot[]): Slot[] {
  const namesakes = group(slots, ({ label }) => label);
  return slots.map((slot) =>
    slot.group !== null && namesakes.get(slot.label)?.some((other) => other.group !== slot.group)
      ? { ...slot, label: `${slot.group} ${slot.label}` }
      : slot,
  );
}

/** One slot for each skill or wish in any of the minds: by group, then by first appearance, and never by strength. */
export function slotsOf(minds: Seen[]): Slot[] {
  const wishes = minds.flatMap((mind) => mind.wishes).map((wish) => ({ ...wish, key: wish.skillKey }));
  // A skill comes later and so names the slot, which is how a wish that is met keeps its place.
  const byKey = new Map([...wishes, ...minds.flatMap((mind) => mind.skills)].map((entry) => [entry.key, entry]));
  const groups = [...group(byKey.values(), (entry) => entry.group).values()];
  const slots = groups
    .sort((a, b) =>
      ascending(
        min(a, (entry) => entry.order),
        min(b, (entry) => entry.order),
      ),
    )
    .flatMap((members) => members.sort((a, b) => a.order - b.order))
    .map(({ key, label, group }) => ({ key, label, group }));
  return toldApart(slots);
}

/** Several wishes can wait on one skill; its spoke shows them as one. */
function wishOn(wishes: SeenWish[] = []): Spoke["wish"] {
  const [earliest] = wishes.toSorted((a, b) => ascending(a.wishedAt, b.wishedAt));
  if (!earliest) return null;
  const { state, wishedAt, triedAt, acquiredAt, inferred } = earliest;
  const mentions = wishes.reduce((sum, wish) => sum + wish.mentions, 0);
  return { state, wishedAt, triedAt, acquiredAt, mentions, ...(inferred && { inferred }) };
}

export const UNMEASURED: Omit<Measure, keyof Slot | "order"> = {
  ok: 0,
  failed: 0,
  declined: 0,
  unknown: 0,
  strength: null,
  high: null,
  selfRating: null,
};

export function spokesOf(mind: Seen, slots: Slot[] = slotsOf([mind])): Spoke[] {
  const skills = new Map(mind.skills.map((skill) => [skill.key, skill]));
  const wishes = group(mind.wishes, (wish) => wish.skillKey);
  return slots.map((slot) => {
    const { ok, failed, declined, unknown, recovered, strength, high, selfRating } = skills.get(slot.key) ?? UNMEASURED;
    const counts = { ok, failed, declined, unknown, ...(recovered !== undefined && { recovered }) };
    const wish = wishOn(wishes.get(slot.key));
    // Calls to a tool that is not there measure nothing.
    const measure = wish?.inferred && wish.state === "wished" ? { strength: null, high: null } : { strength, high };
    return { ...slot, ...counts, ...measure, selfRating, wish };
  });
}
