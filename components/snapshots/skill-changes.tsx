import type { ReactNode } from "react";
import { listed, whole } from "@/lib/common/words";
import { isProven } from "@/lib/mind/figures/acquisition";
import { judgedCount } from "@/lib/mind/figures/strength";
import { LENS_WORDS } from "@/lib/portrait/lens-words";
import type { Comparison, Side, SkillChange } from "@/lib/schema/figures/views";
import { judgedRows } from "../portrait/spoke-rows";
import { Badge } from "../ui/badge";
import { Card } from "../ui/card";
import { Item, ItemList } from "../ui/item-list";
import { SideFigure } from "./side-figure";

const CHANGES = [
  { change: "weaker", text: "weaker", tone: "danger" },
  { change: "lost", text: "no longer used", tone: "plain" },
  { change: "stronger", text: "stronger", tone: "accent" },
  { change: "gained", text: "gained", tone: "accent" },
  { change: "tried", text: "newly used", tone: "plain" },
] as const;

/** What is new is only tried until it is proven. */
function kindOfChange({ change, before, after }: SkillChange): SkillChange["change"] | "tried" {
  return judgedCount(before) === 0 && !isProven(after) ? "tried" : change;
}

export function SkillChanges({
  comparison: { before, after, lens, skills, wishesMet },
}: {
  comparison: Comparison;
}): ReactNode {
  const steady = skills.filter((skill) => kindOfChange(skill) === "within-chance").map(({ label }) => label);
  const record = (side: Side, key: string, judged: SkillChange["before"]): ReactNode => {
    if (judgedCount(judged) === 0) return "none";
    return (
      <SideFigure side={side} rows={judgedRows(lens, key, side.evidence.name, judged)}>
        {whole(judged.ok)} of {whole(judgedCount(judged))}
      </SideFigure>
    );
  };
  const overlaps = after.evidence.from < before.evidence.to && before.evidence.from < after.evidence.to;
  if (skills.length === 0) return null;
  return (
    <Card
      title={`${LENS_WORDS[lens].title} and wishes`}
      intro={overlaps && "The two sides cover some of the same days, which hides change."}
    >
      <ItemList>
        {wishesMet.map(({ key, label }) => (
          <Item key={`wish ${key}`} title={label}>
            <Badge tone="wish">wish met</Badge>
          </Item>
        ))}
        {CHANGES.flatMap(({ change, text, tone }) =>
          skills
            .filter((skill) => kindOfChange(skill) === change)
            .map((skill) => (
              <Item key={skill.key} title={skill.label}>
                <span className="text-[13px] text-muted tabular-nums">
                  {record(before, skill.key, skill.before)} → {record(after, skill.key, skill.after)}
                </span>
                <Badge tone={tone}>{text}</Badge>
              </Item>
            )),
        )}
      </ItemList>
      {steady.length > 0 && (
        <p className="text-[13px] text-muted wrap-anywhere">
          Changed by no more than chance explains: {listed(steady, 14)}.
        </p>
      )}
    </Card>
  );
}
