"use client";

import type { ReactNode } from "react";
import { useUrlState } from "../data/use-url-state";
import { AuditCard } from "../lessons/audit-card";
import { LessonsCard } from "../lessons/lessons-card";
import { PageHeader } from "../ui/page-header";
import { BriefingCard } from "./briefing-card";
import { EchoCard } from "./echo-card";
import { ModelCard } from "./model-card";
import { PeopleCard } from "./people-card";
import { ReflectCard } from "./reflect-card";

const COLUMN = "flex min-w-0 flex-col gap-4 *:last:flex-1 lg:gap-5";

export function NotesView(): ReactNode {
  const [{ person }] = useUrlState();
  return (
    <>
      <PageHeader title="What it is told">Your lessons and its own notes reach it in its briefing.</PageHeader>
      <div className="grid gap-4 lg:gap-5">
        <LessonsCard />
        <AuditCard />
      </div>
      <h2 className="mt-8 font-serif text-2xl wrap-anywhere">What it makes of {person ?? "itself"}</h2>
      <p className="mt-1 mb-4 text-[13px] text-muted">
        You read these notes whole. The agent gets them as shuffled fragments, so that it has nothing tidy to recite.
      </p>
      <div className="grid gap-4 lg:grid-cols-[minmax(0,1.68fr)_minmax(0,1fr)] lg:gap-5">
        <div className={COLUMN}>
          <ModelCard key={person} person={person} />
          <BriefingCard person={person} />
        </div>
        <div className={COLUMN}>
          <PeopleCard />
          <ReflectCard />
          <EchoCard key={person} person={person} />
        </div>
      </div>
    </>
  );
}
