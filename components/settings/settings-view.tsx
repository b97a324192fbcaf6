"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Field, Input } from "../ui/field";
import { Form } from "../ui/form";
import { PageHeader } from "../ui/page-header";
import { PricesCard } from "../usage/prices-card";
import { DataCard } from "./data-card";
import { KeptWordsCard } from "./kept-words-card";
import { KeysCard } from "./keys-card";

function GeneralCard(): ReactNode {
  const { name, timeZone } = useAgent();
  const router = useRouter();
  const save = useAgentAction("PUT /api/v1/agents/{agent}", { done: "Saved." });
  // The list is the browser's own, so it is not rendered on the server.
  const [zones, setZones] = useState<string[]>([]);
  useEffect(() => setZones(Intl.supportedValuesOf("timeZone")), []);
  return (
    <Card title="Name and time zone">
      <Form
        key={name + timeZone}
        guarded
        className="grid gap-4 sm:grid-cols-2"
        onSubmit={(value) =>
          save.edit(
            { body: { name: value("name"), timeZone: value("timeZone") } },
            { undo: () => save.mutateAsync({ body: { name, timeZone } }).then(router.refresh), onDone: router.refresh },
          )
        }
      >
        <Field label="Name">
          <Input name="name" required defaultValue={name} />
        </Field>
        <Field
          label="Time zone"
          hint="Days and weeks begin in this zone, and a time sent without an offset is read in it."
        >
          <Input name="timeZone" required list="zones" defaultValue={timeZone} />
        </Field>
        <datalist id="zones">
          {zones.map((zone) => (
            <option key={zone} value={zone} />
          ))}
        </datalist>
        <Button type="submit" tone="primary" className="justify-self-start" disabled={save.isPending}>
          Save
        </Button>
      </Form>
    </Card>
  );
}

export function SettingsView(): ReactNode {
  const { name, slug, demo } = useAgent();
  return (
    <>
      <PageHeader title={`Settings of ${name}`}>
        Commands and addresses call it <code>{slug}</code>. {demo && "Its history is generated."}
      </PageHeader>
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <div className="grid min-w-0 gap-5">
          <GeneralCard />
          <DataCard />
        </div>
        <div className="grid min-w-0 gap-5">
          <KeysCard />
          <PricesCard />
          <KeptWordsCard setting="keepResults" />
          <KeptWordsCard setting="keepSignatures" />
        </div>
      </div>
    </>
  );
}
