import { bisector } from "d3-array";
import type { Day, Span } from "../../common/calendar";
import type { TargetSet } from "../../schema/agents/agent";
import type { Ghost } from "../../schema/ghosts/ghosts";
import { sumTallies, type Tally } from "../derived/tally";
import type { Catalog } from "../names/catalog";
import type { Acquisition, Practice } from "./acquisition";
import type { PeriodContext } from "./periods";

/** A day's tally, or part of a day's where a period begins or ends within it. */
export type Slice = Day & { tally: Tally };

/** An agent's whole past as counts. Its size follows the number of days, not of records. */
export type History = PeriodContext & {
  slices: Slice[];
  catalog: Catalog;
  targets: TargetSet[];
  /** For each skill that a wish is waiting on. */
  acquisitions: Map<string, Acquisition>;
  /** Each skill's rank by first appearance, whether as a wish, a rating or an attempt. */
  order: Map<string, number>;
  abilityOrder: Map<string, number>;
  /** The aims of its latest review that no session served. */
  aims?: Ghost[];
};

const byStart = bisector((slice: Slice) => slice.from);

/** The span's ends must not fall inside a slice. */
export function tallyOver({ slices }: Pick<History, "slices">, span: Span): Tally {
  const within = slices.slice(byStart.left(slices, span.from), byStart.left(slices, span.to));
  return sumTallies(within.map(({ tally }) => tally));
}

const typesUsed = new WeakMap<Slice[], Set<string | null>>();

/** Asked once for each week, so it is kept for as long as the history is. */
export function typesEverUsed({ slices }: Pick<History, "slices">): Set<string | null> {
  const used =
    typesUsed.get(slices) ??
    new Set(slices.flatMap(({ tally }) => tally.sessions.map(({ type, isGuess }) => (isGuess ? null : type))));
  typesUsed.set(slices, used);
  return used;
}

export function orderOfAppearance(slices: Slice[], catalog: Catalog): Map<string, number> {
  const keys = new Set<string>();
  for (const { tally } of slices) {
    for (const { skill } of tally.skills) keys.add(skill);
    for (const { wish } of tally.wishes) keys.add(catalog.skillMeeting(wish));
    for (const { skill } of tally.ratings) keys.add(skill);
  }
  for (const { key } of catalog.list("wish")) keys.add(catalog.skillMeeting(key));
  return new Map([...keys].map((key, rank) => [key, rank]));
}

/** A wish is met by the tool of its name, or where no such tool was ever used, by the ability. */
export function practiceOfWishedSkills(slices: Slice[], catalog: Catalog): Map<string, Practice[]> {
  const practiceOf = (key: string): Practice[] => {
    const ability = catalog.meaning("ability", key);
    const ofTool = slices.flatMap(({ from, to, tally }) =>
      tally.skills.flatMap(({ skill, ok, failed }) =>
        skill === key && ok + failed > 0 ? { from, to, ok, failed } : [],
      ),
    );
    if (ofTool.length > 0) return ofTool;
    return slices.flatMap(({ from, to, tally }) =>
      tally.abilities
        .filter((tries) => tries.ability === ability && tries.ok + tries.recovered + tries.abandoned > 0)
        .map(({ ok, recovered, abandoned }) => ({ from, to, ok, failed: recovered + abandoned, isAbility: true })),
    );
  };
  const wished = catalog.list("wish").map(({ key }) => catalog.skillMeeting(key));
  // Most wishes name nothing that was ever used, and need no search.
  const used = new Set(
    slices.flatMap(({ tally }) =>
      wished.length > 0
        ? [...tally.skills.map(({ skill }) => skill), ...tally.abilities.map(({ ability }) => ability)]
        : [],
    ),
  );
  return new Map(
    wished.map((key) => [key, used.has(key) || used.has(catalog.meaning("ability", key)) ? practiceOf(key) : []]),
  );
}
