import type { ReactNode } from "react";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { formatMoment } from "../ui/dates";
import { Link } from "../ui/link";

/** The latest open alert, on every page until it is dismissed. */
export function AlertBanner(): ReactNode {
  const { href, timeZone } = useAgent();
  const open = useAgentQuery("GET /api/v1/agents/{agent}/alerts").data?.alerts.filter(
    ({ resolvedAt, dismissed }) => resolvedAt === null && !dismissed,
  );
  const dismiss = useAgentAction("PUT /api/v1/agents/{agent}/alerts/{id}/dismissal");
  const [latest, ...others] = open ?? [];
  if (!latest) return null;
  return (
    <p
      role="status"
      className="mt-4 flex flex-wrap items-baseline gap-x-3 rounded-xl border border-wish/40 bg-card px-4 py-2"
    >
      <span className="text-[13px] text-wish">{formatMoment(latest.openedAt, timeZone)}</span>
      <span className="min-w-0 flex-1 basis-64 wrap-anywhere">{latest.message}</span>
      <Link href={`${href("/rules")}#alerts`} className="link text-[13px]">
        {others.length > 0 ? `${others.length} more` : "Alerts"}
      </Link>
      <button type="button" className="link text-[13px]" onClick={() => dismiss.mutate({ id: latest.id })}>
        Dismiss
      </button>
    </p>
  );
}
