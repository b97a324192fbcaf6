import type { ReactNode } from "react";
import type { ShareInput } from "@/lib/schema/shares/shares";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { LensSwitch } from "../portrait/lens-switch";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { formatDay } from "../ui/dates";
import { Dialog } from "../ui/dialog";
import { Checkbox, Field, Input, Select } from "../ui/field";
import { Form, type FormValues } from "../ui/form";
import { Snippet } from "../ui/snippet";
import { HideList } from "./hide-list";

const DAY_MS = 86_400_000;
const EXPIRIES = [
  { value: "", label: "Never" },
  { value: "1", label: "In a day" },
  { value: "7", label: "In a week" },
  { value: "30", label: "In 30 days" },
];

function NewLink({ url, onClose }: { url: string; onClose: () => void }): ReactNode {
  const { name } = useAgent();
  const isLocal = /^http:\/\/(127\.|localhost|\[::1\])/.test(url);
  return (
    <Dialog
      title="Your link"
      description="Copy it now: only its hash is kept, so it cannot be shown again."
      onClose={onClose}
    >
      <div className="grid gap-3">
        <Snippet label="the link">{url}</Snippet>
        <Snippet label="the Markdown">{`[![The mind of ${name.replace(/[[\]\\<>]/g, "\\$&")}](${url}/portrait.svg)](${url})`}</Snippet>
        <p className="flex gap-4">
          {Object.entries({ "Open the page": "", SVG: "/portrait.svg", PNG: "/portrait.png" }).map(([text, path]) => (
            <a key={text} href={url + path} target="_blank" rel="noreferrer" className="link">
              {text}
            </a>
          ))}
        </p>
        {isLocal && (
          <p className="text-[13px] text-muted">
            This address works only on this machine. To let others open it, put the server behind a proxy and set
            MINDPAGE_PUBLIC_URL, or save the SVG or PNG.
          </p>
        )}
      </div>
    </Dialog>
  );
}

export function ShareForm({
  choices,
  onChange,
}: {
  choices: ShareInput;
  onChange: (changes: Partial<ShareInput>) => void;
}): ReactNode {
  const weeks = useAgentQuery("GET /api/v1/agents/{agent}/weeks", { query: { lens: choices.lens } }).data;
  // What the link would show with nothing hidden. A pin may hold what today's records no longer do.
  const unhidden = { ...choices, hiddenSkills: [], hideWishes: false };
  const spokes =
    useAgentQuery("POST /api/v1/agents/{agent}/shares/preview", { body: unhidden }).data?.portrait.spokes ?? [];
  const pins = useAgentQuery("GET /api/v1/agents/{agent}/pins").data?.pins ?? [];
  const create = useAgentAction("POST /api/v1/agents/{agent}/shares");
  const snapshots = [
    { value: "", label: "Live: always the latest" },
    ...pins.map(({ id, label }) => ({ value: `pin:${id}`, label: `Pinned: ${label}` })),
    ...(weeks?.portrait.weeks ?? [])
      .toReversed()
      .map(({ week, firstDay }) => ({ value: week, label: `Week of ${formatDay(firstDay)}` })),
  ];
  const submit = (value: FormValues): void => {
    const expiresAt = value("days") ? new Date(Date.now() + Number(value("days")) * DAY_MS).toISOString() : null;
    create.mutate({ body: { ...choices, expiresAt, label: value("label") || undefined } });
  };
  return (
    <Card title="A new link">
      <Form className="grid grid-cols-1 gap-3" onSubmit={submit}>
        {weeks && (
          <div className="empty:hidden">
            <LensSwitch lens={weeks.lens} lenses={weeks.lenses} onChange={(lens) => onChange({ lens })} />
          </div>
        )}
        <Field label="Shows">
          <Select
            choices={snapshots}
            value={choices.snapshot ?? ""}
            onChange={(event) => onChange({ snapshot: event.target.value || null })}
          />
        </Field>
        <Checkbox
          checked={choices.includeActivity}
          onChange={(event) => onChange({ includeActivity: event.target.checked })}
        >
          Include the activity table
        </Checkbox>
        {weeks?.portrait.spokes.some(({ wish }) => wish?.inferred) && (
          <Checkbox
            checked={choices.includeGhosts}
            onChange={(event) => onChange({ includeGhosts: event.target.checked })}
          >
            Include the ghosts inferred from its calls, journal and aims
          </Checkbox>
        )}
        <Checkbox checked={choices.hideWishes} onChange={(event) => onChange({ hideWishes: event.target.checked })}>
          Hide all wishes
        </Checkbox>
        {weeks && (
          <HideList
            lens={weeks.lens}
            spokes={spokes}
            hidden={choices.hiddenSkills}
            onChange={(hiddenSkills) => onChange({ hiddenSkills })}
          />
        )}
        <div className="grid grid-cols-2 gap-3">
          <Field label="Expires">
            <Select name="days" choices={EXPIRIES} />
          </Field>
          <Field label="Label, for you alone">
            <Input name="label" />
          </Field>
        </div>
        <Button type="submit" tone="primary" disabled={create.isPending}>
          Make the link
        </Button>
      </Form>
      {create.data && <NewLink url={create.data.url} onClose={create.reset} />}
    </Card>
  );
}
