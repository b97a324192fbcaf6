import { max } from "d3-array";
import type { ReactNode } from "react";
import { percent } from "@/lib/common/words";
import type { TypeShare } from "@/lib/schema/figures/mind";
import { IntervalBar } from "./interval-bar";

type Props = {
  distribution: TypeShare[];
  before?: TypeShare[];
  /** Links a share to its sessions. A viewer of a shared page has none. */
  link?: (key: string, when: "before" | "now", text: string) => ReactNode;
};

export function ActivityTable({ distribution, before, link }: Props): ReactNode {
  const most = max(distribution, ({ high, target }) => Math.max(high ?? 0, target ?? 0)) || 1;
  const hasTargets = distribution.some(({ target }) => target !== null);
  const figure = (share: number | null, key: string, when: "before" | "now"): ReactNode =>
    link && share ? link(key, when, percent(share)) : percent(share);
  return (
    <table className="data-table">
      <thead>
        <tr>
          <th>Activity</th>
          {before && <th className="number">Before</th>}
          <th className="number">{before ? "Now" : "Share"}</th>
          {hasTargets && <th className="number">Target</th>}
          <th
            className="w-1/4 text-right sm:w-1/3"
            title="The band is how far chance alone could move the share. A tick is the target."
          >
            Likely range
          </th>
        </tr>
      </thead>
      <tbody>
        {distribution.map((type) => (
          <tr key={type.key}>
            <th scope="row" className="wrap-anywhere">
              {type.emoji && `${type.emoji} `}
              {type.label}
            </th>
            {before && (
              <td className="number text-muted">
                {figure(before.find(({ key }) => key === type.key)?.share ?? null, type.key, "before")}
              </td>
            )}
            <td className="number font-semibold!">{figure(type.share, type.key, "now")}</td>
            {hasTargets && <td className="number text-muted">{percent(type.target)}</td>}
            <td>
              <IntervalBar type={type} most={most} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
