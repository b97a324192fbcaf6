import { sum } from "d3-array";
import type { ReactNode } from "react";
import { percent } from "@/lib/common/words";
import type { Agent } from "@/lib/schema/agents/agent";
import { nameKey } from "@/lib/schema/names/keys";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { Button } from "../ui/button";
import { dayIn } from "../ui/dates";
import { Field, Input } from "../ui/field";
import { Form, type FormValues } from "../ui/form";
import { useToast } from "../ui/toasts";
import { EditName } from "./edit-name";

/** The Mind page opens on its last days of work, where targets that apply from now would not show. */
function useStartOfTargets(): string {
  const { timeZone } = useAgent();
  const lastHeard = useAgentQuery("GET /api/v1/agents/{agent}/findings").data?.lastHeard;
  const day = lastHeard ? dayIn(lastHeard, timeZone) : "";
  return day < dayIn(Date.now(), timeZone) ? day : "";
}

export function TargetsForm({ agent: { activityTypes, targetHistory } }: { agent: Agent }): ReactNode {
  const save = useAgentAction("PUT /api/v1/agents/{agent}", { done: "Saved." });
  const addType = useAgentAction("PUT /api/v1/agents/{agent}");
  const restore = useAgentAction("PUT /api/v1/agents/{agent}/targets");
  const start = useStartOfTargets();
  const toast = useToast();
  const everTargeted = new Set(targetHistory.flatMap(({ weights }) => weights.map(({ key }) => key)));
  const types = activityTypes.filter(({ archived }) => !archived);
  const total = sum(types, ({ target }) => target);
  const submit = (value: FormValues, form: HTMLFormElement): void => {
    const changed = types.flatMap((type) => {
      const { key } = type;
      const emoji = value(`emoji ${key}`) || null;
      const target = value(`target ${key}`) ? Number(value(`target ${key}`)) : null;
      // Naming a type keeps it for good, so one that only the records brought is left out while its row stays empty.
      const isBare = [emoji, target, type.emoji, type.target].every((field) => field === null);
      return isBare && !everTargeted.has(nameKey(key)) ? [] : { key, emoji, target };
    });
    const undo = async (): Promise<void> => {
      const emojis = changed.map(({ key }) => ({ key, emoji: types.find((type) => type.key === key)?.emoji }));
      await addType.mutateAsync({ body: { activityTypes: emojis } });
      await restore.mutateAsync({ body: { targetHistory } });
    };
    save.edit(
      { body: { activityTypes: changed, effectiveFrom: value("effectiveFrom") || undefined } },
      { undo, onDone: () => form.reset() },
    );
  };
  const add = (key: string, form: HTMLFormElement): void =>
    addType.mutate(
      { body: { activityTypes: [{ key }] } },
      {
        onSuccess: ({ activityTypes: after }) => {
          const isNew = after.filter(({ archived }) => !archived).length > types.length;
          toast({ text: isNew ? "Saved." : `“${key}” is one of these activities already, or is merged into one.` });
          form.reset();
        },
      },
    );
  // The controls name their form instead of sitting in it, because each row's Edit opens a form of its own.
  const form = "targets";
  return (
    <div className="grid grid-cols-1 gap-4">
      {types.length > 0 && (
        <>
          <table className="data-table">
            <thead>
              <tr>
                <th>Activity</th>
                <th>Emoji</th>
                <th>Target</th>
                <th className="number">Share</th>
                <th>
                  <span className="sr-only">Actions</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {types.map(({ key, label, emoji, target }) => (
                <tr key={key}>
                  <th scope="row" className="wrap-anywhere">
                    {label}
                  </th>
                  <td>
                    <Input
                      key={emoji}
                      form={form}
                      name={`emoji ${key}`}
                      aria-label={`Emoji of ${label}`}
                      defaultValue={emoji ?? ""}
                      className="w-11 px-2"
                    />
                  </td>
                  <td>
                    <Input
                      key={target}
                      form={form}
                      name={`target ${key}`}
                      aria-label={`Target of ${label}`}
                      type="number"
                      min={0}
                      step="any"
                      defaultValue={target ?? ""}
                      className="w-16 px-2"
                    />
                  </td>
                  <td className="number text-muted">
                    {percent(target === null || total === 0 ? null : target / total)}
                  </td>
                  <td className="number">
                    <EditName kind="type" nameKey={nameKey(key)} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <Form guarded id={form} className="grid gap-3" onSubmit={submit}>
            {targetHistory.length > 0 && (
              <Field
                label="New targets apply from (now, if left empty)"
                hint="They replace any that were set for later. Earlier weeks keep the targets that they had."
              >
                <Input key={JSON.stringify(targetHistory)} type="date" name="effectiveFrom" defaultValue={start} />
              </Field>
            )}
            <Button type="submit" tone="primary" className="justify-self-start" disabled={save.isPending}>
              Save targets
            </Button>
          </Form>
        </>
      )}
      <Form
        guarded
        className="flex gap-2 border-line not-first:border-t not-first:pt-4"
        onSubmit={(value, form) => add(value("key"), form)}
      >
        <Input name="key" aria-label="A new activity" placeholder="A new activity" required className="flex-1" />
        <Button type="submit">Add activity</Button>
      </Form>
    </div>
  );
}
