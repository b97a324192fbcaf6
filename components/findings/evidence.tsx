import type { ReactNode } from "react";
import { counted } from "@/lib/common/words";
import type { Finding } from "@/lib/schema/findings/finding";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { formatDay, formatMoment } from "../ui/dates";

/** Its latest quote, unless its own words hold that already. */
export function FindingQuote({ finding: { text, quotes } }: { finding: Finding }): ReactNode {
  const { timeZone } = useAgent();
  const quote = quotes.find((one) => !text.includes(one.text.slice(0, 40).replace(/\.$/, "")));
  if (!quote) return null;
  return (
    <q dir="auto" title={formatMoment(quote.at, timeZone)} className="line-clamp-2 text-muted italic wrap-anywhere">
      {quote.text}
    </q>
  );
}

/** For how long it has been seen. Nothing for a figure of a period. */
export function FindingAge({ finding: { text, days, since } }: { finding: Finding }): ReactNode {
  const { timeZone } = useAgent();
  if (!since || !days) return null;
  const start = formatDay(since, timeZone);
  const saysDays = /\d (?:day|hour)/.test(text);
  return <>{days > 1 && !saysDays ? `On ${counted(days, "day")} since ${start}` : `Since ${start}`} · </>;
}

type Props = { finding: Finding; period?: string; isPutAway?: boolean };

export function PutAway({ finding: { id, kind, text }, period, isPutAway = false }: Props): ReactNode {
  const save = useAgentAction("PATCH /api/v1/agents/{agent}/findings/{id}", {
    done: isPutAway ? undefined : "Put away, until it gets clearly worse or returns.",
  });
  if (kind === "summary") return null;
  const label = isPutAway ? "Bring back" : "Put away";
  return (
    <button
      type="button"
      className="link whitespace-nowrap"
      title={`${label}: ${text}`}
      onClick={() => save.mutate({ id, query: { period }, body: { dismissed: !isPutAway } })}
    >
      {label}
    </button>
  );
}
