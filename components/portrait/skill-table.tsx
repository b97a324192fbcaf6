"use client";

import { ascending } from "d3-array";
import { type ReactNode, useState } from "react";
import { DASH, percent, whole } from "@/lib/common/words";
import { LENS_WORDS } from "@/lib/portrait/lens-words";
import type { Lens } from "@/lib/schema/figures/lens";
import type { Spoke } from "@/lib/schema/figures/portrait";
import { Badge } from "../ui/badge";
import { Scroller } from "../ui/scroller";

type Column = { title: string; value: (spoke: Spoke) => number | null; format: (value: number) => string };

const STRENGTH: Column[] = [
  { title: "Strength", value: ({ strength }) => strength, format: percent },
  { title: "At most", value: ({ high }) => high, format: percent },
];

function count(title: string, value: Column["value"]): Column {
  return { title, value, format: whole };
}

const COLUMNS: Record<Lens, Column[]> = {
  abilities: [
    ...STRENGTH,
    count("First time", ({ ok }) => ok),
    count("Recovered", ({ recovered = 0 }) => recovered),
    count("Abandoned", ({ failed, recovered = 0 }) => failed - recovered),
  ],
  tools: [
    ...STRENGTH,
    count("Worked", ({ ok }) => ok),
    count("Failed", ({ failed }) => failed),
    count("Declined", ({ declined }) => declined),
    count("Unknown", ({ unknown }) => unknown),
    { title: "Own rating", value: ({ selfRating }) => selfRating, format: percent },
  ],
  activities: [
    ...STRENGTH,
    count("Completed", ({ ok }) => ok),
    count("Not completed", ({ failed }) => failed),
    count("No outcome", ({ unknown }) => unknown),
  ],
};

const NAME_TITLES: Record<Lens, string> = { abilities: "Ability", tools: "Tool", activities: "Activity" };

type Props = { lens: Lens; spokes: Spoke[]; onOpen?: (spoke: Spoke) => void };

type Order = { title: string; descending: boolean };

function sorted(spokes: Spoke[], columns: Column[], order?: Order): Spoke[] {
  if (!order) return spokes;
  const column = columns.find(({ title }) => title === order.title);
  const rank = (spoke: Spoke): number | string => (column ? (column.value(spoke) ?? -1) : spoke.label.toLowerCase());
  return spokes.toSorted((a, b) => ascending(rank(a), rank(b)) * (order.descending ? -1 : 1));
}

/** The portrait's figures, for reading and sorting. */
export function SkillTable({ lens, spokes, onOpen }: Props): ReactNode {
  const columns = COLUMNS[lens];
  const [order, setOrder] = useState<Order>();
  const heading = (title: string, isNumber: boolean): ReactNode => {
    const isSorted = order?.title === title;
    return (
      <th
        key={title}
        className={isNumber ? "number" : undefined}
        aria-sort={isSorted ? (order.descending ? "descending" : "ascending") : undefined}
      >
        <button
          type="button"
          className="quiet-link min-h-6"
          onClick={() => setOrder({ title, descending: isSorted ? !order.descending : isNumber })}
        >
          {title}
          {isSorted && <span aria-hidden="true">{order.descending ? " ↓" : " ↑"}</span>}
        </button>
      </th>
    );
  };
  return (
    <Scroller label={LENS_WORDS[lens].title} className="mb-3 max-h-[660px]">
      <table className="data-table">
        <thead>
          <tr>
            {heading(NAME_TITLES[lens], false)}
            {columns.map(({ title }) => heading(title, true))}
          </tr>
        </thead>
        <tbody>
          {sorted(spokes, columns, order).map((spoke) => (
            <tr key={spoke.key}>
              <th scope="row" className="min-w-36 wrap-anywhere">
                {onOpen ? (
                  <button type="button" className="quiet-link text-left" onClick={() => onOpen(spoke)}>
                    {spoke.label}
                  </button>
                ) : (
                  spoke.label
                )}{" "}
                {spoke.group && <span className="text-xs text-muted">{spoke.group} </span>}
                {spoke.wish && <Badge tone="wish">{spoke.wish.inferred ? "inferred" : spoke.wish.state}</Badge>}
              </th>
              {columns.map(({ title, value, format }) => {
                const figure = value(spoke);
                return (
                  <td key={title} className="number">
                    {figure === null ? DASH : format(figure)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
