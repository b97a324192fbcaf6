// Says against does: an agent's aims on the left, its activities on the right, and between them the sessions that join the two.

import { max, sort, sum } from "d3-array";
import { linkHorizontal } from "d3-shape";
import { counted } from "../../common/words";
import type { Aim, Review } from "../../schema/review/review";

export type AimsGeometry = {
  height: number;
  /** Where the links begin and end. */
  from: number;
  to: number;
  aims: { name: string; caption: string; state: Aim["state"]; y: number }[];
  activities: { label: string; caption: string; bar: number; y: number }[];
  links: { id: string; path: string; width: number }[];
};

export type Sides = Pick<Review, "does"> & { aims: Pick<Aim, "name" | "sessions" | "state" | "activities">[] };

export const NARROW = 600;
const ROW_HEIGHT = 58;
const MOST_ACTIVITIES = 7;
const WIDEST_LINK = 26;
/** A link for less than this share of an aim's sessions would only tangle the others. */
const LEAST_SHARE = 0.1;
const OTHER = "other";

export function captionOfAim({ state, sessions }: Pick<Aim, "state" | "sessions">): string {
  if (state === "served") return counted(sessions, "session");
  return state === "ghost" ? "no session" : "could not be counted";
}

export function headlineOf({ aims }: Sides): string {
  const ghosts = aims.filter(({ state }) => state === "ghost").length;
  return `It states ${counted(aims.length, "aim")}, and ${ghosts > 0 ? `no session went to ${ghosts === 1 ? "one" : ghosts} of them` : "has no ghost among them"}.`;
}

export function layOutAims({ aims, does }: Sides, width: number, rowHeight = ROW_HEIGHT): AimsGeometry {
  const named = does.filter(({ key }) => key !== null && key !== OTHER).slice(0, MOST_ACTIVITIES);
  const all = sum(does, ({ sessions }) => sessions);
  const rest = { key: OTHER, label: "Other", sessions: all - sum(named, ({ sessions }) => sessions) };
  const rows = rest.sessions > 0 ? [...named, rest] : named;
  const rowOf = (key: string | null): number => {
    const index = named.findIndex((one) => one.key === key);
    return index < 0 ? rows.length - 1 : index;
  };
  // Each aim lies level with its activities, as far as it can, so that few links cross.
  const ordered = sort(aims, ({ activities, sessions }) =>
    sessions > 0 ? sum(activities, (one) => one.sessions * rowOf(one.key)) / sessions : Number.MAX_SAFE_INTEGER,
  );
  const height = Math.max(rows.length, aims.length) * rowHeight;
  const yOf = (index: number, count: number): number => ((index + 0.5) * height) / count;
  const [from, to] = [width * 0.34, width * (width < NARROW ? 0.54 : 0.66)];
  const most = max(rows, ({ sessions }) => sessions) ?? 1;
  const links = ordered.flatMap(({ name, activities, sessions }, index) =>
    rows.flatMap(({ key }, row) => {
      const shared = sum(activities, (one) => (rowOf(one.key) === row ? one.sessions : 0));
      if (shared === 0 || shared < sessions * LEAST_SHARE) return [];
      const path = linkHorizontal()({ source: [from, yOf(index, aims.length)], target: [to, yOf(row, rows.length)] });
      return { id: `${name} ${key}`, path: path ?? "", width: Math.max(1.5, (WIDEST_LINK * shared) / most) };
    }),
  );
  return {
    height,
    from,
    to,
    links,
    aims: ordered.map((aim, index) => ({
      name: aim.name,
      state: aim.state,
      caption: captionOfAim(aim),
      y: yOf(index, aims.length),
    })),
    activities: rows.map(({ label, sessions }, index) => ({
      label,
      caption: counted(sessions, "session"),
      bar: sessions / most,
      y: yOf(index, rows.length),
    })),
  };
}
