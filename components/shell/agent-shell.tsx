"use client";

import clsx from "clsx";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import type { AgentSummary } from "@/lib/schema/agents/agent";
import { ConnectionNotice } from "../data/connection-notice";
import { useAgent } from "../data/current-agent";
import { useLiveUpdates } from "../data/use-live-updates";
import { FindingBanner } from "../findings/finding-banner";
import { JobProgress } from "../jobs/job-progress";
import { UnfinishedNotice } from "../jobs/unfinished-notice";
import { Freshness } from "../sources/freshness";
import { PendingTags } from "../tagging/pending-tags";
import { Badge } from "../ui/badge";
import { buttonClass } from "../ui/button";
import { Link } from "../ui/link";
import { Tabs } from "../ui/tabs";
import { AgentMenu } from "./agent-menu";
import { Logo } from "./logo";
import { SECTIONS } from "./sections";

type Props = { agents: AgentSummary[]; revision: number; children: ReactNode };

export function AgentShell({ agents, revision, children }: Props): ReactNode {
  const { slug, demo, href } = useAgent();
  const liveError = useLiveUpdates(slug, revision);
  const pathname = usePathname();
  const current = SECTIONS.find(({ tabs }) => tabs.some(({ path }) => pathname === href(path)));
  return (
    <div className="mx-auto max-w-[1400px] px-3 pb-10 sm:px-8">
      <header className="flex flex-wrap items-center gap-x-3 border-b border-line pt-2.5 xl:gap-x-5 xl:pb-2.5">
        <Link href="/" className="font-serif text-[22px] whitespace-nowrap">
          <Logo className="sm:hidden" />
          <span className="max-sm:sr-only">Mind page</span>
        </Link>
        <div className="flex min-w-0 flex-1 items-center gap-2 xl:max-w-72 xl:flex-none">
          <AgentMenu agents={agents} />
          {demo && <Badge title="This agent's history is generated. You can delete it in Settings.">generated</Badge>}
        </div>
        <nav
          aria-label="Sections"
          className="order-last -mx-2 flex w-full flex-wrap items-center py-1 max-sm:text-[13px] xl:order-none xl:mx-0 xl:w-auto xl:flex-1 xl:py-0"
        >
          {SECTIONS.map((section) => (
            <Link
              key={section.label}
              href={href(section.tabs[0].path)}
              aria-current={section === current ? "true" : undefined}
              className={clsx(
                "rounded-lg px-2 py-1.5 sm:px-3 xl:px-2 min-[87.5rem]:px-3",
                section === current ? "font-semibold" : "text-muted hover:text-ink",
              )}
            >
              {section.label}
            </Link>
          ))}
          <Freshness className="ml-auto pr-2 xl:pr-0" />
        </nav>
        <div className="flex gap-2 max-sm:gap-1 max-sm:text-[13px] max-sm:*:px-2">
          <Link href={href("/import")} className={buttonClass()}>
            Import
          </Link>
          <Link href={href("/share")} className={buttonClass()}>
            Share
          </Link>
        </div>
      </header>
      <main>
        <ConnectionNotice error={liveError} />
        <UnfinishedNotice />
        <FindingBanner />
        {current && current.tabs.length > 1 && <Tabs label={current.label} tabs={current.tabs} />}
        {children}
      </main>
      <JobProgress />
      <PendingTags />
    </div>
  );
}
