import { listed, percent, whole } from "../../common/words";
import { chanceOfShift, isBeyondChance, type Proportion } from "../../stats/chance";
import { FEW_ATTEMPTS, type Judged, judgedCount } from "../figures/strength";
import { wasWishedFirst } from "../figures/wishes-met";
import { attemptsOf, type Found, LOOKS, type Situation } from "./finding";

/** How far outside the evidence's interval a self-rating must lie. */
const RATING_SLACK = 0.1;
const NOTABLE_FALL = 0.1;

function outOf(judged: Judged): string {
  return `${whole(judged.ok)} of ${whole(judgedCount(judged))}`;
}

function isClearFall(before: Judged, after: Judged): boolean {
  const worked = (side: Judged): Proportion => ({ count: side.ok, total: judgedCount(side) });
  const fall = before.ok / judgedCount(before) - after.ok / judgedCount(after);
  return fall >= NOTABLE_FALL && isBeyondChance(chanceOfShift(worked(before), worked(after)), LOOKS);
}

export function weakening({ recent }: Situation): Found[] {
  const worked = recent.of === "ability" ? "calls worked at once" : "worked";
  const evidence = recent.of === "ability" ? "tries" : "judged";
  return recent.skills
    .filter(({ change, before, after }) => change === "weaker" && isClearFall(before, after))
    .map(({ key, label, before, after }) => ({
      kind: "weakening",
      subject: key,
      text: `${label} is weakening: ${outOf(after)} ${worked} in the last four weeks, down from ${outOf(before)}.`,
      rows: attemptsOf(recent.period, { [recent.of]: key, [evidence]: "true" }, judgedCount(after)),
    }));
}

export function wishMet({ mind, period }: Situation): Found[] {
  const met = mind.wishes.filter(
    (wish) => wish.acquiredAt !== null && wish.acquiredAt >= period.from && wasWishedFirst(wish),
  );
  const [first] = met;
  if (!first) return [];
  const text = `${met.length === 1 ? "A wish" : "Wishes"} came true: ${listed(met.map(({ label }) => label))}.`;
  return [
    {
      kind: "wish-met",
      subject: first.key,
      text,
      rows: attemptsOf(period, { [first.isAbility ? "ability" : "skill"]: first.skillKey }),
    },
  ];
}

export function mistakenRating({ mind, evidence }: Situation): Found[] {
  return mind.skills.flatMap((skill): Found[] => {
    const { key, label, selfRating, strength, high } = skill;
    if (selfRating === null || strength === null || high === null || judgedCount(skill) < FEW_ATTEMPTS) return [];
    if (selfRating > strength - RATING_SLACK && selfRating < high + RATING_SLACK) return [];
    const verb = selfRating > high ? "overrates" : "underrates";
    const text = `It ${verb} itself at ${label}: it says ${percent(selfRating)}, and ${outOf(skill)} worked.`;
    return [
      {
        kind: "self-rating",
        subject: key,
        text,
        rows: attemptsOf(evidence, { skill: key, judged: "true" }, judgedCount(skill)),
      },
    ];
  });
}
