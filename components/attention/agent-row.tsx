import { rollups } from "d3-array";
import type { ReactNode } from "react";
import { counted, DASH, dollars, whole } from "@/lib/common/words";
import { ago } from "@/lib/mind/sources/freshness";
import { costInWords } from "@/lib/mind/usage/words";
import type { AgentAttention } from "@/lib/schema/attention/attention";
import { agentHref } from "../data/current-agent";
import { StatusBadge } from "../findings/status";
import { CountedLink } from "../records/rows-link";
import { OUTCOME_COLOURS } from "../results/outcome";
import { Badge } from "../ui/badge";
import { Link } from "../ui/link";
import { Outline } from "./outline";

export const COLUMNS =
  "grid grid-cols-[3rem_minmax(0,1fr)] items-center gap-x-4 lg:grid-cols-[4.5rem_minmax(0,1fr)_15rem_6.5rem_7rem_8rem] lg:gap-x-6";

/** A cost within this share of the week before is no change. */
const STEADY = 0.2;

function LastSessions({ wakes }: Pick<AgentAttention, "wakes">): ReactNode {
  const counts = rollups(wakes, ({ length }) => length, String).map(([end, count]) => `${count} ${end}`);
  const label = `Last sessions: ${counts.join(", ") || "none"}`;
  return (
    <span role="img" aria-label={label} title={label} className="flex w-60 max-w-full gap-0.5 max-lg:empty:hidden">
      {wakes.map((outcome, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a session here is no more than its place
        <span key={place} className={`h-6 w-1.5 rounded-xs ${OUTCOME_COLOURS[outcome]}`} />
      ))}
    </span>
  );
}

function Week({ week: { sessions, cost, costBefore, unpriced } }: Pick<AgentAttention, "week">): ReactNode {
  if (sessions === 0 && cost === null) return <span className="max-lg:hidden">{DASH}</span>;
  const trend = cost && costBefore && Math.abs(cost / costBefore - 1) >= STEADY ? `, from ${dollars(costBefore)}` : "";
  return (
    <span>
      {counted(sessions, "session")}{" "}
      {(cost !== null || unpriced.length > 0) && (
        <span className="text-[13px] text-muted lg:block">{costInWords({ cost, unpriced }) + trend}</span>
      )}
    </span>
  );
}

/** Its headline, and a line under it. What was found long ago is told as past. */
function wordsOf({ status, doubt, isCurrent, reasons, news }: AgentAttention): [string, string | null] {
  const [worst, next, ...others] = reasons;
  if (status === "needs-you" && worst)
    return [worst.text, next ? next.text + (others.length > 0 ? ` And ${whole(others.length)} more.` : "") : null];
  const last = worst?.text ?? news;
  if (doubt) return [doubt.text, last && !isCurrent ? `As things stood then: ${last}` : last];
  return ["Nothing needs you.", news];
}

export function AgentRow({ agent }: { agent: AgentAttention }): ReactNode {
  const { slug, name, demo, status, doubt, reasons, putAway, lastHeard, isBehind } = agent;
  const step = doubt?.next ?? reasons[0]?.next ?? { label: "Its week", page: "/digest", query: {} };
  const [headline, below] = wordsOf(agent);
  return (
    <li className={`${COLUMNS} border-t border-line py-3.5 max-lg:first:border-0`}>
      <Outline strengths={agent.strengths} />
      <div className="wrap-anywhere">
        <Link href={agentHref(slug)} className="quiet-link font-semibold">
          {name}
        </Link>{" "}
        {demo && <Badge>generated</Badge>} <StatusBadge status={status} />{" "}
        {putAway > 0 && <Badge>{whole(putAway)} put away</Badge>} {isBehind && <Badge>updating</Badge>}
        <p className="font-serif text-xl leading-snug text-pretty">{headline}</p>
        <p className="text-[13px] text-muted">{below}</p>
      </div>
      <div className="col-start-2 mt-2 flex flex-wrap items-center gap-x-4 gap-y-2 lg:contents">
        <LastSessions wakes={agent.wakes} />
        <time dateTime={lastHeard ?? undefined} suppressHydrationWarning>
          {lastHeard ? ago(lastHeard, Date.now()) : DASH}
        </time>
        <Week week={agent.week} />
        <CountedLink
          href={agentHref(slug, step.page, step.query)}
          count={step.count}
          className="link justify-self-start"
        >
          {step.label}
        </CountedLink>
      </div>
    </li>
  );
}
