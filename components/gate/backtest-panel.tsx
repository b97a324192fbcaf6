import type { ReactNode } from "react";
import { counted, whole } from "@/lib/common/words";
import type { Breach } from "@/lib/schema/gate/breach";
import type { Backtest, BacktestInput } from "@/lib/schema/gate/claims";
import { describeFailure } from "../data/api";
import { useAgent } from "../data/current-agent";
import { useAgentQuery } from "../data/use-agent-query";
import { formatDay, formatMoment } from "../ui/dates";
import { Link } from "../ui/link";
import { Loading } from "../ui/states";
import { RULE_LABELS } from "./words";

function Result({ result: { from, to, sessions, refused, byRule, examples } }: { result: Backtest }): ReactNode {
  const { timeZone, href } = useAgent();
  if (!from || !to)
    return (
      <p className="text-[13px] text-muted">
        Once it has sessions with an activity, this shows what the rules would have refused.
      </p>
    );
  const days = [...new Set([from, to].map((at) => formatDay(at, timeZone)))];
  const reasons = Object.entries(byRule).map(
    ([rule, count]) => `${RULE_LABELS[rule as Breach["rule"]]}: ${whole(count)}`,
  );
  return (
    <>
      <p className="font-serif text-xl leading-snug">
        These rules would have refused {refused === 0 ? "none" : whole(refused)} of its last{" "}
        {counted(sessions, "session")}.
      </p>
      <p className="text-[13px] text-muted">{[days.join(" – "), ...reasons].join(" · ")}</p>
      <ul className="mt-2 grid gap-1 text-[13px] empty:hidden">
        {examples.map(({ id, at, type, breach }) => (
          <li key={id} className="leading-6 wrap-anywhere">
            <Link href={href("/sessions", { session: id })}>{formatMoment(at, timeZone)}</Link>{" "}
            {breach.rule === "floor" && `${type.label}: `}
            <span className="text-muted">{breach.reason}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Follows the form as it is edited, before anything is saved. */
export function BacktestPanel({ changes }: { changes: BacktestInput }): ReactNode {
  const { data, error } = useAgentQuery("POST /api/v1/agents/{agent}/gate/backtest", { body: changes });
  const problem = error
    ? describeFailure(error)
    : data?.conflict?.replace(/^\w+: (.)/, (_, first: string) => `These rules can’t all hold: ${first}`);
  return (
    <section
      aria-label="Backtest"
      aria-live="polite"
      className="grid min-h-24 min-w-0 content-center rounded-xl bg-wash p-4"
    >
      {problem ? (
        <p className="text-danger wrap-anywhere">{problem}</p>
      ) : data ? (
        <Result result={data} />
      ) : (
        <Loading className="h-16" />
      )}
    </section>
  );
}
