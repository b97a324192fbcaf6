import { scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import { DASH, whole } from "@/lib/common/words";
import { quotaOf } from "@/lib/mind/gate/rulebook";
import type { GateState } from "@/lib/schema/gate/claims";
import { TypeSwatch } from "../activity/type-legend";
import { usePalette } from "../activity/use-palette";
import { useAgent } from "../data/current-agent";
import { Input } from "../ui/field";
import { Link } from "../ui/link";

type Props = {
  types: GateState["types"];
  window: number;
  savedWindow: number;
  /** The floors that have been edited, by type. */
  typed: Map<string, string>;
  onChange: (typed: Map<string, string>) => void;
};

export function FloorsTable({ types, window, savedWindow, typed, onChange }: Props): ReactNode {
  const { href } = useAgent();
  const { colourOf } = usePalette();
  if (types.length < 2) {
    return (
      <p className="rounded-xl border border-dashed border-line p-4 text-[13px] text-muted">
        The gate needs two activities to choose between, and this agent has {types.length === 0 ? "none" : "one"}.{" "}
        <Link href={href("/types")}>Add activities</Link>, then give them floors here.
      </p>
    );
  }
  const rows = types.map((type) => {
    const text = typed.get(type.key) ?? String(type.floor ?? "");
    return { ...type, text, quota: quotaOf({ floor: Number(text) }, window) };
  });
  const x = scaleLinear([0, Math.max(1, ...rows.flatMap(({ inWindow, quota }) => [inWindow, quota]))], [0, 100]);
  return (
    <table className="data-table">
      <thead>
        <tr>
          <th>Activity</th>
          <th>Floor, %</th>
          <th className="number">Needs</th>
          <th className="number">Last {whole(savedWindow)}</th>
          <th className="w-2/5 text-right max-sm:hidden">bar: sessions · tick: floor</th>
        </tr>
      </thead>
      <tbody className="*:*:py-1.5!">
        {rows.map(({ key, label, text, quota, inWindow }) => (
          <tr key={key}>
            <th scope="row" className="wrap-anywhere">
              <TypeSwatch type={key} /> {label}
            </th>
            <td>
              <Input
                type="number"
                min={0}
                max={100}
                step="any"
                aria-label={`Floor of ${label}`}
                className="h-8 w-16 px-2"
                value={text}
                onChange={(event) => onChange(new Map(typed).set(key, event.target.value))}
              />
            </td>
            <td className="number text-muted">{quota || DASH}</td>
            <td className={inWindow < quota ? "number text-danger" : "number"}>{whole(inWindow)}</td>
            <td className="max-sm:hidden">
              <div aria-hidden="true" className="relative ml-3 h-2 rounded-full bg-wash">
                <div className="h-full rounded-full" style={{ width: `${x(inWindow)}%`, background: colourOf(key) }} />
                {quota > 0 && (
                  <div className="absolute -top-1 h-4 w-0.5 bg-ink" style={{ left: `calc(${x(quota)}% - 2px)` }} />
                )}
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
