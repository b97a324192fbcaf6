import type { ReactNode } from "react";
import { counted, decimal, percent, whole } from "@/lib/common/words";
import type { Overview } from "@/lib/schema/figures/views";
import { SESSIONS_BEHIND } from "../mind/figure-rows";
import { TagLink } from "../mind/tag-link";
import { type Rows, RowsLink } from "../records/rows-link";

type Figure = { label: string; value: ReactNode; details: ReactNode; meaning: string };

type Maker = (overview: Overview) => Figure | null;

function linked(text: string, rows: Rows): ReactNode {
  return (
    <RowsLink {...rows} className="hover:text-link">
      {text}
    </RowsLink>
  );
}

function lines(...texts: (string | null)[]): ReactNode {
  return texts.map((text) => text && <span key={text}>{text}</span>);
}

const evenness: Maker = ({ mind, before, period, isScheduled }) => {
  const { sessions, effectiveTypes, distribution, targetDistance } = mind;
  const earlier = before?.mind.evenness ?? null;
  if (mind.evenness === null || isScheduled) return null;
  const toTargets =
    targetDistance === null
      ? ""
      : ` ${percent(targetDistance)} of sessions would have to change activity to meet the targets.`;
  return {
    label: "Evenness",
    value: linked(percent(mind.evenness), SESSIONS_BEHIND.evenness(mind, period.name)),
    details: lines(
      counted(sessions.total - sessions.untyped, "session"),
      earlier === null ? null : `${percent(earlier)} before`,
    ),
    meaning: `100% is the same share for every activity, and 0% is all for one. This is as varied as ${decimal(effectiveTypes)} equally used activities, out of ${distribution.length}.${toTargets}`,
  };
};

const coverage: Maker = ({ mind, period, isScheduled }) => {
  const { tagged, total, share } = mind.triggerCoverage;
  if (total === 0 || (tagged === 0 && (mind.evenness === null || isScheduled))) return null;
  return {
    label: "Trigger coverage",
    value: linked(percent(share), SESSIONS_BEHIND.coverage(mind, period.name)),
    details: (
      <>
        {lines(`${whole(tagged)} of ${whole(total)}`)}
        {tagged < total && (
          <TagLink field="trigger" period={period.name} count={total - tagged}>
            Tag {whole(total - tagged)} missing
          </TagLink>
        )}
      </>
    ),
    meaning:
      "The share of sessions that say why they began. Without that, an even spread may only mean that it takes each activity in turn.",
  };
};

const perProject: Maker = ({ mind, period }) => {
  const { completed, projects } = mind.depth;
  if (mind.spRatio === null) return null;
  return {
    label: "Completed per project",
    value: linked(decimal(mind.spRatio), SESSIONS_BEHIND.completed(mind, period.name)),
    details: lines(`${whole(completed)} completed in ${counted(projects.length, "project")}`),
    meaning: "Higher means that it stays with a project until more is done. Also called the S/P ratio.",
  };
};

export function varietyFigures(overview: Overview): Figure[] {
  return [evenness, coverage, perProject].flatMap((make) => make(overview) ?? []);
}
