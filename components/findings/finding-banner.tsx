import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { needsOperator } from "@/lib/schema/findings/concerns";
import { useAgent } from "../data/current-agent";
import { useAgentQuery } from "../data/use-agent-query";
import { Link } from "../ui/link";
import { PutAway } from "./evidence";
import { NextStepLink } from "./next-step";

/** The worst finding that needs the operator, on the pages that don't list them. */
export function FindingBanner(): ReactNode {
  const { href, demo } = useAgent();
  const { data } = useAgentQuery("GET /api/v1/agents/{agent}/findings");
  // With no records, the Mind page has no list.
  const isListed = [href(""), href("/digest")].includes(usePathname()) && data?.lastHeard !== null;
  const [worst, ...others] = data?.status === "needs-you" ? data.findings.filter(needsOperator) : [];
  if (!worst || isListed || demo) return null;
  return (
    <p
      role="status"
      className="mt-4 flex flex-wrap items-baseline gap-x-3 rounded-xl border border-danger/40 bg-card px-4 py-2"
    >
      <span className="text-[13px] font-semibold text-danger">Needs you</span>
      <span className="min-w-0 flex-1 basis-64 wrap-anywhere">{worst.text}</span>
      <span className="text-[13px]">
        {others.length > 0 ? <Link href={href("")}>And {others.length} more</Link> : <NextStepLink step={worst.next} />}
        {" · "}
        <PutAway finding={worst} />
      </span>
    </p>
  );
}
