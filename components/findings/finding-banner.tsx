import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { needsOperator } from "@/lib/schema/findings/concerns";
import { useAgent } from "../data/current-agent";
import { useAgentQuery } from "../data/use-agent-query";
import { useUrlState } from "../data/use-url-state";
import { Link } from "../ui/link";
import { PutAway } from "./evidence";
import { NextStepLink } from "./next-step";

/** On the pages that don't list them: the finding whose records are shown, or else the worst that needs the operator. */
export function FindingBanner(): ReactNode {
  const { href, demo } = useAgent();
  const [{ finding: followedId }] = useUrlState();
  const { data } = useAgentQuery("GET /api/v1/agents/{agent}/findings");
  // With no records, the Mind page has no list.
  const isListed = [href(""), href("/digest")].includes(usePathname()) && data?.lastHeard !== null;
  const pressing = data?.status === "needs-you" && !demo ? data.findings.filter(needsOperator) : [];
  // Once the followed one is put away, a second click must not put away another.
  const shown = followedId ? data?.findings.find(({ id }) => id === followedId) : pressing[0];
  if (!shown || isListed) return null;
  const [isPressing, others] = [pressing.includes(shown), pressing.filter((one) => one !== shown).length];
  const step =
    others > 0 ? <Link href={href("")}>And {others} more</Link> : !followedId && <NextStepLink step={shown.next} />;
  return (
    <p
      role="status"
      className={`mt-4 flex flex-wrap items-baseline gap-x-3 rounded-xl border bg-card px-4 py-2 ${isPressing ? "border-danger/40" : "border-line"}`}
    >
      <span className={`text-[13px] font-semibold ${isPressing ? "text-danger" : "text-muted"}`}>
        {isPressing ? "Needs you" : "Finding"}
      </span>
      <span className="min-w-0 flex-1 basis-64 wrap-anywhere">{shown.text}</span>
      <span className="text-[13px]">
        {step && <>{step} · </>}
        <PutAway finding={shown} />
      </span>
    </p>
  );
}
