import type { ReactNode } from "react";
import { counted } from "@/lib/common/words";
import { judgedCount, strengthOf } from "@/lib/mind/figures/strength";
import { LENS_WORDS } from "@/lib/portrait/lens-words";
import { describeSpoke } from "@/lib/portrait/spoke-text";
import type { Spoke } from "@/lib/schema/figures/portrait";
import type { Overview } from "@/lib/schema/figures/views";
import { useAgent } from "../../data/current-agent";
import { RowsLink } from "../../records/rows-link";
import { Dialog } from "../../ui/dialog";
import { Link } from "../../ui/link";
import { TrendChart } from "../../ui/trend-chart";
import { judgedRows, spokeRows } from "../spoke-rows";
import { AbilityEvidence, Tries } from "./ability-evidence";
import { ActivityEvidence } from "./activity-evidence";
import { GhostEvidence } from "./ghost-evidence";
import { ToolEvidence } from "./tool-evidence";

const LISTS = { abilities: "abilities", tools: "skills", activities: "activities" } as const;

type Props = { spoke: Spoke; overview: Overview };

function Measurements({ spoke, overview: { lens, evidence, portrait } }: Props): ReactNode {
  const { href } = useAgent();
  const slot = portrait.spokes.indexOf(spoke);
  const trend = portrait.weeks.map(({ firstDay, isGap, judged }) => {
    const [ok, failed] = judged[slot] ?? [0, 0];
    return { day: firstDay, value: isGap ? null : strengthOf({ ok, failed }).strength };
  });
  const period = evidence.name;
  return (
    <>
      {lens === "abilities" && judgedCount(spoke) > 0 && <Tries spoke={spoke} />}
      {trend.some(({ value }) => value !== null) && <TrendChart label="Strength by week" points={trend} />}
      {lens === "abilities" && <AbilityEvidence ability={spoke.key} period={period} />}
      {lens === "tools" && <ToolEvidence skill={spoke.key} period={period} />}
      {lens === "activities" && <ActivityEvidence type={spoke.key} period={period} />}
      <p className="flex flex-wrap gap-4">
        {judgedCount(spoke) > 0 && (
          <RowsLink {...judgedRows(lens, spoke.key, period, spoke)}>
            See the {counted(judgedCount(spoke), ...LENS_WORDS[lens].unit)}
          </RowsLink>
        )}
        <RowsLink {...spokeRows(lens, spoke.key, period)}>
          All its {lens === "activities" ? "sessions" : "calls"}
        </RowsLink>
        {spoke.wish && !spoke.wish.inferred && <Link href={href("/wishes")}>The wish behind it</Link>}
      </p>
    </>
  );
}

export function SpokeDialog({ spoke, overview, onClose }: Props & { onClose: () => void }): ReactNode {
  const ghost =
    spoke.wish?.inferred && overview.mind.ghosts.find(({ key, label }) => key === spoke.key || label === spoke.label);
  // A ghost that has filled in may stand in a lens that has no records under its name.
  const isOwnSpoke =
    spoke.strength !== null && overview.mind[LISTS[overview.lens]].some(({ key }) => key === spoke.key);
  return (
    <Dialog title={spoke.label} description={describeSpoke(spoke, overview.lens)} onClose={onClose}>
      <div className="grid grid-cols-1 gap-5">
        {ghost && <GhostEvidence ghost={ghost} onDismissed={onClose} />}
        {(!ghost || isOwnSpoke) && <Measurements spoke={spoke} overview={overview} />}
      </div>
    </Dialog>
  );
}
