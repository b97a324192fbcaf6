import { group, least } from "d3-array";
import { type NameKind, nameKey } from "../../schema/names/keys";
import type { NameRef } from "../../schema/records/rows";
import { impliedAbilities } from "../abilities/implied-names";
import { abilityLabel } from "../abilities/labels";
import { type Merge, type NameEntry, toolIn } from "./entry";

/** A name that stands for itself and for all that is merged into it. */
export type StandingName = NameEntry & {
  /** A type that nothing keeps alive. It counts as archived, and is listed nowhere. */
  gone: boolean;
};

function idOf(kind: NameKind, key: string): string {
  return `${kind} ${key}`;
}

function standingName(entry: NameEntry, members: NameEntry[]): StandingName {
  const gone = !entry.archived && members.every(({ dormant, label }) => dormant && label === null);
  const wishedAt = least(members, (member) => member.wishedAt?.getTime())?.wishedAt ?? null;
  return { ...entry, gone, archived: entry.archived || gone, wishedAt };
}

/**
 * An agent's types, triggers, skills, wishes and abilities, with what the operator has made of them.
 *
 * A `key` is what a record stores. A `typed` name is what a person or an agent gave: a key in any spelling, a shown
 * name or a merged name. Only the methods that take `typed` may decide what such a name means.
 */
export class Catalog {
  private readonly byKey: Map<string, NameEntry>;
  private readonly byShownName: Map<string, NameEntry[]>;
  private readonly byRoot: Map<string, NameEntry[]>;

  /** `entries` are in order of arrival. */
  constructor(readonly entries: NameEntry[]) {
    const all = [...entries, ...impliedAbilities(entries)];
    this.byKey = new Map(all.map((entry) => [idOf(entry.kind, entry.key), entry]));
    this.byRoot = group(all, ({ kind, key }) => idOf(kind, this.resolve(kind, key)));
    this.byShownName = group(
      all.filter(({ kind, key, spelling }) => this.label(kind, key) !== spelling),
      ({ kind, key }) => idOf(kind, nameKey(this.label(kind, key))),
    );
  }

  find(kind: NameKind, key: string): NameEntry | undefined {
    return this.byKey.get(idOf(kind, key));
  }

  list(kind: NameKind): StandingName[] {
    return this.entries
      .filter((entry) => entry.kind === kind && entry.mergedInto === null)
      .map((entry) => standingName(entry, this.members(kind, entry.key)));
  }

  /** The name under which a key counts. */
  standing(kind: NameKind, key: string): StandingName | undefined {
    const root = this.find(kind, this.resolve(kind, key));
    return root && standingName(root, this.members(kind, key));
  }

  /** A key, then the one that it is merged into, and so on. */
  chain(kind: NameKind, key: string): string[] {
    const keys = new Set([key]);
    // A set visits what is added while it is walked, and so a circle in a damaged export ends.
    for (const step of keys) keys.add(this.find(kind, step)?.mergedInto ?? step);
    return [...keys];
  }

  /** The key under which a key counts. */
  resolve(kind: NameKind, key: string): string {
    return this.find(kind, key)?.mergedInto ? (this.chain(kind, key).at(-1) ?? key) : key;
  }

  /** All the names that count as one with this key, itself included. */
  members(kind: NameKind, key: string): NameEntry[] {
    return this.byRoot.get(idOf(kind, this.resolve(kind, key))) ?? [];
  }

  /** The names that are shown as `typed`, though they were sent as something else. */
  shownAs(kind: NameKind, typed: string): NameEntry[] {
    return this.byShownName.get(idOf(kind, nameKey(typed))) ?? [];
  }

  /** The key to store for a typed name. It follows no merge, so that undoing one restores what was meant. */
  keyFor(kind: NameKind, typed: string): string {
    const own = this.find(kind, nameKey(typed));
    const shown = this.shownAs(kind, typed).find(({ key }) => !own || (own.alias && own.mergedInto === key));
    return shown?.key ?? nameKey(typed);
  }

  /** The key under which a typed name counts. */
  meaning(kind: NameKind, typed: string): string {
    return this.resolve(kind, this.keyFor(kind, typed));
  }

  /** Every key that counts under a typed name. */
  keysUnder(kind: NameKind, typed: string): string[] {
    const root = this.meaning(kind, typed);
    return [...new Set([root, ...this.members(kind, root).map(({ key }) => key)])];
  }

  /** All that a rule or a search may call the records of a key: its own names, and those of what it is merged into. */
  namesOf(kind: NameKind, key: string): string[] {
    const own = (step: string): string[] => [step, nameKey(this.label(kind, step)), toolIn(kind, step)?.tool ?? step];
    return [...new Set(this.chain(kind, key).flatMap(own))];
  }

  /** The keys with a name that passes a test, which gets each name in the form of a key. */
  keysCalled(kind: NameKind, passes: (name: string) => boolean): string[] {
    return this.entries
      .filter((entry) => entry.kind === kind && this.namesOf(kind, entry.key).some(passes))
      .map(({ key }) => key);
  }

  spelling(kind: NameKind, key: string): string {
    return this.find(kind, key)?.spelling ?? key;
  }

  label(kind: NameKind, key: string): string {
    const spelling = this.spelling(kind, key);
    const plain = kind === "ability" ? abilityLabel(spelling) : (toolIn(kind, spelling)?.tool ?? spelling);
    return this.find(kind, key)?.label ?? plain;
  }

  group(kind: NameKind, key: string): string | null {
    return this.find(kind, key)?.group ?? toolIn("skill", this.spelling(kind, key))?.server ?? null;
  }

  ref(kind: NameKind, storedKey: string): NameRef {
    const key = this.resolve(kind, storedKey);
    return { key, label: this.label(kind, key) };
  }

  /** A wish meets its skill by the operator's link, or else by name, or else as a wish that was merged into it does. */
  skillMeeting(wishKey: string): string {
    const linked = this.find("wish", wishKey)?.linkedSkill;
    const merged = this.members("wish", wishKey).map(({ key, linkedSkill }) => linkedSkill ?? key);
    const known = [wishKey, ...merged].find((key) => this.find("skill", key) ?? this.find("ability", key));
    return this.resolve("skill", linked ?? known ?? wishKey);
  }

  merges(): Merge[] {
    return this.entries.flatMap(({ kind, key, mergedInto }) => (mergedInto ? { kind, key, into: mergedInto } : []));
  }

  /** The same names, with earlier merges in force beside today's. */
  withMerges(merges: Merge[]): Catalog {
    const joined = new Map<string, string>();
    const rootOf = (kind: NameKind, key: string): string => {
      const root = this.resolve(kind, key);
      const next = joined.get(idOf(kind, root));
      return next === undefined ? root : rootOf(kind, next);
    };
    for (const { kind, key, into } of merges) {
      const [from, to] = [rootOf(kind, key), rootOf(kind, into)];
      if (from !== to) joined.set(idOf(kind, from), to);
    }
    if (joined.size === 0) return this;
    return new Catalog(
      this.entries.map((entry) => ({
        ...entry,
        mergedInto: joined.get(idOf(entry.kind, entry.key)) ?? entry.mergedInto,
      })),
    );
  }
}
