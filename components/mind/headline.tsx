import clsx from "clsx";
import type { ReactNode } from "react";
import { counted } from "@/lib/common/words";
import type { Overview } from "@/lib/schema/figures/views";
import { needsOperator } from "@/lib/schema/findings/concerns";
import type { Finding } from "@/lib/schema/findings/finding";
import { useAgent } from "../data/current-agent";
import { useAgentQuery } from "../data/use-agent-query";
import { FindingQuote } from "../findings/evidence";
import { FindingSteps } from "../findings/finding-steps";
import { NextStepLink } from "../findings/next-step";
import { RowsLink } from "../records/rows-link";
import { ReviewOffer } from "../review/offer";

const LOOKS = {
  "needs-you": { text: "text-danger", dot: "bg-danger" },
  fine: { text: "text-link", dot: "bg-accent" },
  unknown: { text: "text-ink", dot: "border-[1.5px] border-edge" },
};
/** Past this many characters, a headline is set smaller, so that it leaves room for the portrait. */
const LONG = 110;

function answerOf({ status, findings }: Overview): string {
  if (status === "fine")
    return findings[0]?.concern === "watch" ? "Nothing needs you yet. To watch:" : "Nothing needs you.";
  if (status === "unknown") return "Can’t tell if it needs you.";
  const count = findings.filter(needsOperator).length;
  return count > 1 ? `${counted(count, "thing")} need you. The first:` : "This needs you:";
}

/** Whether the agent needs its operator, in words, and where that is unknown, why. */
function Answer({ overview }: { overview: Overview }): ReactNode {
  const { status, doubt } = overview;
  // The notice above every page has said it.
  const unfinished = useAgentQuery("GET /api/v1/agents/{agent}/jobs").data?.unfinished;
  return (
    <p className="text-muted">
      <strong className={clsx("font-semibold", LOOKS[status].text)}>
        <span aria-hidden className={clsx("mr-2 inline-block size-2.5 rounded-full", LOOKS[status].dot)} />
        {answerOf(overview)}
      </strong>
      {doubt && doubt.text !== unfinished && (
        <>
          {" "}
          {doubt.text} <NextStepLink step={doubt.next} />
        </>
      )}
    </p>
  );
}

function Evidence({ finding, period }: { finding: Finding; period: string }): ReactNode {
  return (
    <>
      <p className="max-w-4xl text-[15px] empty:hidden">
        <FindingQuote finding={finding} />
      </p>
      <p className="text-[13px] text-muted">
        <FindingSteps key={finding.id} finding={finding} period={period} />
      </p>
    </>
  );
}

export function Headline({ overview }: { overview: Overview }): ReactNode {
  const { name } = useAgent();
  const [finding] = overview.findings;
  const isLong = (finding?.text.length ?? 0) > LONG;
  return (
    <header className="grid grid-cols-1 gap-1.5 pt-5 sm:pt-6">
      <Answer overview={overview} />
      <h1
        className={clsx(
          "font-serif leading-tight text-pretty wrap-anywhere",
          isLong ? "text-[22px] sm:text-[28px]" : "text-[26px] sm:text-[34px]",
        )}
      >
        {finding ? (
          <RowsLink {...finding.rows} className="decoration-line decoration-1 underline-offset-4 hover:underline">
            {finding.text}
          </RowsLink>
        ) : (
          name
        )}
      </h1>
      {finding && <Evidence finding={finding} period={overview.period.name} />}
      {overview.status === "unknown" && <ReviewOffer />}
    </header>
  );
}
