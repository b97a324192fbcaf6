import type { ReactNode } from "react";
import type { Finding } from "@/lib/schema/findings/finding";
import { MakeLesson } from "../lessons/make-lesson";
import { FindingAge, PutAway } from "./evidence";
import { NextStepLink } from "./next-step";

/** The line under a finding: where it comes from, its age, and what can be done about it. */
export function FindingSteps({ finding, period }: { finding: Finding; period: string }): ReactNode {
  return (
    <span className="[&_a]:whitespace-nowrap">
      {finding.fromReview && "From a review · "}
      <FindingAge finding={finding} />
      <NextStepLink step={finding.next} />
      {finding.lesson && (
        <>
          {" · "}
          <MakeLesson finding={finding} />
        </>
      )}
      {finding.kind !== "summary" && " · "}
      <PutAway finding={finding} period={period} />
    </span>
  );
}
