"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { AgentSummary } from "@/lib/schema/agents/agent";
import { RestoreButton } from "../backups/restore-button";
import { api, describeFailure } from "../data/api";
import { agentHref } from "../data/current-agent";
import { Button, buttonClass } from "../ui/button";
import { Field, Input } from "../ui/field";
import { Form } from "../ui/form";
import { Link } from "../ui/link";

export function NewAgent({ agents }: { agents: AgentSummary[] }): ReactNode {
  const [taken, setTaken] = useState<AgentSummary>();
  const create = useMutation({
    mutationFn: async (slug: string | null) => {
      if (slug === null) return api("POST /api/v1/demo", {});
      const timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
      return api("PUT /api/v1/agents/{agent}", { agent: slug, body: { timeZone } });
    },
    onSuccess: ({ slug }) => location.assign(agentHref(slug)),
  });
  const onlyDemo = agents.every(({ demo }) => demo) ? agents[0] : undefined;
  const add = (slug: string): void => {
    const existing = agents.find((agent) => agent.slug === slug);
    setTaken(existing);
    if (existing) create.reset();
    else create.mutate(slug);
  };
  return (
    <>
      <Form className="grid gap-4" onSubmit={(value) => add(value("slug").toLowerCase().replace(/\s+/g, "-"))}>
        <Field
          label="Short name"
          hint="What commands and addresses call it. The next page shows how to send its history."
        >
          <Input name="slug" required placeholder="my-agent" autoCapitalize="none" />
        </Field>
        {taken && (
          <p role="alert" className="text-danger wrap-anywhere">
            There is already an agent called “{taken.slug}”. Choose another, or{" "}
            <Link href={agentHref(taken.slug)}>open {taken.name}</Link>.
          </p>
        )}
        {create.error && (
          <p role="alert" className="text-danger">
            {describeFailure(create.error)}
          </p>
        )}
        <div className="flex flex-wrap gap-2">
          <Button type="submit" tone="primary" disabled={create.isPending}>
            Add agent
          </Button>
          {!agents.some(({ demo }) => demo) && (
            <Button disabled={create.isPending} onClick={() => create.mutate(null)}>
              Generate a demo
            </Button>
          )}
          {agents.length > 0 && (
            <Link href={onlyDemo ? agentHref(onlyDemo.slug) : "/"} className={buttonClass({ tone: "quiet" })}>
              {onlyDemo ? "See the demo" : "Cancel"}
            </Link>
          )}
        </div>
      </Form>
      <div className="flex flex-wrap items-center justify-between gap-2 border-t border-line pt-4">
        <p className="text-[13px] text-muted">Or bring one from a backup, or from another server.</p>
        <RestoreButton>Restore an export</RestoreButton>
      </div>
    </>
  );
}
