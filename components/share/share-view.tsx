"use client";

import { type ReactNode, useState } from "react";
import type { ShareInput } from "@/lib/schema/shares/shares";
import { useAgentQuery } from "../data/use-agent-query";
import { useUrlState } from "../data/use-url-state";
import { PageHeader } from "../ui/page-header";
import { Loaded } from "../ui/states";
import { LinksCard } from "./links-card";
import { choicesIn, paramsOf } from "./query";
import { ShareForm } from "./share-form";
import { SharedPortrait } from "./shared-portrait";

export function ShareView(): ReactNode {
  const [params, setUrl] = useUrlState();
  const [choices, setChoices] = useState(() => choicesIn(params));
  // The form answers at once, and the address follows, so that a reload shows nothing that was hidden.
  const change = (changes: Partial<ShareInput>): void => {
    setChoices({ ...choices, ...changes });
    setUrl(paramsOf({ ...choices, ...changes }), { replace: true });
  };
  const preview = useAgentQuery("POST /api/v1/agents/{agent}/shares/preview", { body: choices });
  return (
    <>
      <PageHeader title="Share the portrait">
        A link is read-only. It shows names and counts, and never a summary, a note or a reflection.
      </PageHeader>
      <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_minmax(0,2.3fr)]">
        <div className="grid min-w-0 gap-5">
          <ShareForm choices={choices} onChange={change} />
          <LinksCard />
        </div>
        <section aria-label="Preview" className="min-w-0 rounded-2xl border border-dashed border-edge p-1 sm:p-5">
          <p className="mb-2 text-xs font-medium tracking-wide text-muted uppercase">
            Exactly what the viewer will see
          </p>
          <Loaded query={preview} className="h-96">
            {(view) => <SharedPortrait view={view} Heading="h2" />}
          </Loaded>
        </section>
      </div>
    </>
  );
}
