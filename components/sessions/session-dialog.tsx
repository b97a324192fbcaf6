import type { ReactNode } from "react";
import { fieldNoun } from "@/lib/common/nouns";
import { SESSION_OUTCOMES } from "@/lib/schema/records/outcomes";
import type { SessionRow } from "@/lib/schema/records/rows";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { DeleteButton } from "../records/delete-records";
import { ExcludeButton, ExcludedBadge } from "../records/exclusion";
import { wordChoices } from "../records/filters";
import { Button } from "../ui/button";
import { formatMoment } from "../ui/dates";
import { Dialog } from "../ui/dialog";
import { Field, Select } from "../ui/field";
import { Form, type FormValues } from "../ui/form";
import { Loaded } from "../ui/states";
import { SessionDetails } from "./session-facts";
import { SessionStory } from "./session-story";
import { TAG_FIELDS, TagInput } from "./tag-input";

const FIELDS = [...TAG_FIELDS, "outcome"] as const;

function Corrections({ session, onDeleted }: { session: SessionRow; onDeleted: () => void }): ReactNode {
  const { id, manual } = session;
  const correct = useAgentAction("PATCH /api/v1/agents/{agent}/sessions/{id}");
  const stored = { ...manual, outcome: session.outcomeSource === "manual" ? session.outcome : null };
  // Only what was changed here is sent, so that a correction made elsewhere meanwhile stays.
  const save = (value: FormValues, form: HTMLFormElement): void => {
    const changed = FIELDS.filter((field) => value(field) !== (stored[field] ?? ""));
    correct.edit(
      { id, body: Object.fromEntries(changed.map((field) => [field, value(field) || null])) },
      {
        undo: { id, body: Object.fromEntries(changed.map((field) => [field, stored[field]])) },
        onDone: () => form.reset(),
      },
    );
  };
  return (
    <Form className="grid gap-3 rounded-xl bg-wash p-3 grid-cols-2 sm:grid-cols-4" onSubmit={save}>
      {TAG_FIELDS.map((field) => (
        <Field key={field} label={`Correct the ${fieldNoun(field)}`}>
          <TagInput key={stored[field]} field={field} name={field} defaultValue={stored[field] ?? ""} />
        </Field>
      ))}
      <Field label="Correct the outcome">
        <Select
          key={stored.outcome}
          name="outcome"
          choices={[{ value: "", label: "Not corrected" }, ...wordChoices(SESSION_OUTCOMES)]}
          defaultValue={stored.outcome ?? ""}
        />
      </Field>
      <div className="flex flex-wrap items-center gap-3 col-span-full">
        <Button type="submit" small tone="primary" disabled={correct.isPending}>
          Save
        </Button>
        <span className="mr-auto text-xs text-muted">
          Corrections survive any resend. Empty a field to take one back.
        </span>
        <ExcludedBadge row={session} />
        <ExcludeButton kind="sessions" row={session} />
        <DeleteButton small kind="sessions" ids={[id]} onDone={onDeleted} />
      </div>
    </Form>
  );
}

export function SessionDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { timeZone } = useAgent();
  const session = useAgentQuery("GET /api/v1/agents/{agent}/sessions/{id}", { id });
  return (
    <Dialog
      wide
      title={session.data ? formatMoment(session.data.startedAt, timeZone) : "Session"}
      description={id}
      onClose={onClose}
    >
      <Loaded query={session} className="h-72">
        {(row) => (
          <div className="grid grid-cols-1 gap-5">
            <SessionStory session={row} />
            <SessionDetails session={row} />
            <Corrections key={row.id} session={row} onDeleted={onClose} />
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
