import type { ReactNode } from "react";
import { withoutMasks } from "@/lib/common/masks";
import { counted, listed, whole } from "@/lib/common/words";
import { storyOf } from "@/lib/mind/results/story";
import type { SessionRow } from "@/lib/schema/records/rows";
import type { Spending } from "@/lib/schema/usage/cost";
import { useAgentQuery } from "../data/use-agent-query";
import { RowsLink } from "../records/rows-link";
import { Outcome } from "../results/outcome";
import { Markdown } from "../ui/markdown";
import { Loaded } from "../ui/states";
import { costInWords, tokenCount } from "../usage/words";
import { CallLanes } from "./call-lanes";
import { CheckList } from "./check-list";
import { WithCode } from "./with-code";

/** The most that a list gives at once. */
const MOST_ROWS = 500;
const QUOTE = "font-serif text-lg leading-snug whitespace-pre-line wrap-anywhere";

function Chapter({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section
      aria-label={title}
      className="grid gap-x-4 gap-y-1 border-t border-line py-3 sm:grid-cols-[5.5rem_minmax(0,1fr)]"
    >
      <h3 className="text-[13px] leading-6 text-muted">{title}</h3>
      <div className="grid min-w-0 gap-2 leading-6">{children}</div>
    </section>
  );
}

function Work({ sessionId }: { sessionId: string }): ReactNode {
  const query = { sessionId, show: "all" } as const;
  const attempts = useAgentQuery("GET /api/v1/agents/{agent}/attempts", { query: { ...query, limit: MOST_ROWS } });
  return (
    <Loaded query={attempts} className="mb-3 h-24">
      {({ rows, next, total }) => {
        const story = storyOf(rows.toReversed());
        const made = story.deliveries.map(({ kind, count }) =>
          counted(count, kind, kind === "push" ? "pushes" : undefined),
        );
        return (
          <>
            {rows.length > 0 && (
              <Chapter title="Calls">
                <CallLanes story={story} sessionId={sessionId} isWhole={!next} />
                <p className="text-[13px] text-muted">
                  {next
                    ? `Its last ${whole(rows.length)}, in order. `
                    : story.length > 1 && "In order, from left to right. "}
                  <RowsLink of="attempts" query={query} count={total ?? rows.length}>
                    See {counted(total ?? rows.length, "call")}
                  </RowsLink>
                  {story.length < rows.length && ", bookkeeping included"}
                </p>
              </Chapter>
            )}
            {story.checks.length > 0 && (
              <Chapter title="Checks">
                <CheckList story={story} />
              </Chapter>
            )}
            {made.length > 0 && <Chapter title="Commits">Its calls show {listed(made)}.</Chapter>}
          </>
        );
      }}
    </Loaded>
  );
}

function Journal({ sessionId }: { sessionId: string }): ReactNode {
  const query = { sessionId, show: "all" } as const;
  const { data } = useAgentQuery("GET /api/v1/agents/{agent}/reflections", { query: { ...query, limit: MOST_ROWS } });
  if (!data?.rows.length) return null;
  return (
    <Chapter title="Journal">
      {data.next && (
        <RowsLink of="reflections" query={query} count={data.total ?? 0}>
          All {counted(data.total ?? 0, "reflection")}
        </RowsLink>
      )}
      {data.rows.toReversed().map(({ id, text }) => (
        <blockquote key={id} className="border-l-2 border-line pl-3 font-serif text-base">
          <Markdown text={text} />
        </blockquote>
      ))}
    </Chapter>
  );
}

function Paid({ usage }: { usage: Spending }): ReactNode {
  const { input, output, cacheRead, cacheWrite, unpriced } = usage;
  return (
    <p>
      <span className={QUOTE}>{costInWords(usage)}</span>{" "}
      <span className="text-[13px] text-muted wrap-anywhere">
        {usage.cost !== null && "estimated, "}for {tokenCount(input + cacheWrite)} tokens in
        {cacheRead > 0 && `, ${tokenCount(cacheRead)} from the cache`} and {tokenCount(output)} out.
        {unpriced.length > 0 && ` There is no price for ${listed(unpriced)}.`}
      </span>
    </p>
  );
}

/** What was asked, what it did, how that ended and what it cost. A part that is not known is left out. */
export function SessionStory({ session }: { session: SessionRow }): ReactNode {
  const { id, summary, result, outcome, outcomeReason, signature, tasksAttempted, tasksSucceeded, usage } = session;
  const tasks =
    tasksAttempted === null
      ? null
      : tasksSucceeded === null
        ? `It took on ${counted(tasksAttempted, "task")}`
        : `It finished ${whole(tasksSucceeded)} of ${counted(tasksAttempted, "task")}`;
  const evidence = [tasksAttempted === 0 ? "It took on no task" : tasks, outcomeReason].filter(Boolean).join(". ");
  return (
    <div>
      {summary && (
        <Chapter title={session.outcomeReason || result ? "Asked" : "Summary"}>
          <p className={QUOTE}>
            <WithCode text={summary} />
          </p>
        </Chapter>
      )}
      <Work sessionId={id} />
      {result && (
        <Chapter title="Last words">
          <blockquote className={`${QUOTE} italic`}>
            <WithCode text={result} />
          </blockquote>
        </Chapter>
      )}
      {(outcome || evidence) && (
        <Chapter title="Outcome">
          <p className="wrap-anywhere">
            {outcome && (
              <span className="mr-3">
                <Outcome session={session} />
              </span>
            )}
            {evidence && <span className="text-[13px] text-muted">{evidence}.</span>}
          </p>
        </Chapter>
      )}
      {signature && (
        <Chapter title="Error">
          <p dir="auto" className="wrap-anywhere">
            {withoutMasks(signature)}
          </p>
        </Chapter>
      )}
      <Journal sessionId={id} />
      {usage && (
        <Chapter title="Cost">
          <Paid usage={usage} />
        </Chapter>
      )}
    </div>
  );
}
