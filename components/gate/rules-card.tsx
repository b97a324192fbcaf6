import clsx from "clsx";
import { type ReactNode, useState } from "react";
import type { GateState } from "@/lib/schema/gate/claims";
import { useAgentAction } from "../data/use-agent-action";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Checkbox, Field, Input } from "../ui/field";
import { Form } from "../ui/form";
import { Segmented } from "../ui/segmented";
import { BacktestPanel } from "./backtest-panel";
import { changesIn, type Draft, type NumberRule } from "./draft";
import { FloorsTable } from "./floors-table";
import { StrayTypes } from "./stray-types";
import { MODES } from "./words";

const NUMBER_RULES: { rule: NumberRule; label: string; hint: string; min: number; max: number }[] = [
  { rule: "maxStreak", label: "Most in a row", hint: "sessions of one activity", min: 1, max: 1000 },
  { rule: "avoidLast", label: "Avoid the last", hint: "sessions’ activities", min: 0, max: 100 },
  { rule: "window", label: "Window", hint: "sessions, for the floors", min: 1, max: 1000 },
];

/** Stays in view, because the mode is chosen a screen above it. */
const UNSAVED_BAR = "sticky bottom-3 rounded-xl border border-line bg-card p-2 shadow-lg";

export function RulesCard({ gate }: { gate: GateState }): ReactNode {
  const [draft, setDraft] = useState<Draft>({});
  const save = useAgentAction("PUT /api/v1/agents/{agent}", { done: "Saved." });
  const change = (changes: Draft): void => setDraft({ ...draft, ...changes });
  const { rules, floors } = changesIn(draft);
  const { mode, exemptRequests, window } = { ...gate.rules, ...rules };
  const isChanged = Object.keys(draft).length > 0;
  const submit = (): void => {
    const floorsBefore = floors.map(({ key }) => ({
      key,
      floor: gate.types.find((type) => type.key === key)?.floor ?? null,
    }));
    save.edit(
      { body: { rules, activityTypes: floors } },
      { undo: { body: { rules: gate.rules, activityTypes: floorsBefore } }, onDone: () => setDraft({}) },
    );
  };
  return (
    <Card
      title="Rules"
      intro={MODES.find(({ value }) => value === mode)?.meaning}
      aside={<Segmented label="Mode" choices={MODES} value={mode} onChange={(value) => change({ mode: value })} />}
    >
      <Form className="grid gap-5" unsaved={isChanged} onSubmit={submit}>
        <div className="grid grid-cols-3 gap-3">
          {NUMBER_RULES.map(({ rule, label, hint, min, max }) => (
            <Field key={rule} label={label} hint={hint}>
              <Input
                type="number"
                required
                min={min}
                max={max}
                value={draft[rule] ?? gate.rules[rule]}
                onChange={(event) => change({ [rule]: event.target.value })}
              />
            </Field>
          ))}
        </div>
        <FloorsTable
          types={gate.types}
          window={window}
          savedWindow={gate.rules.window}
          typed={new Map(draft.floors)}
          onChange={(typed) => change({ floors: [...typed] })}
        />
        <StrayTypes types={gate.strayTypes} />
        <Checkbox checked={exemptRequests} onChange={(event) => change({ exemptRequests: event.target.checked })}>
          Let a claim through when the agent says that a person asked
        </Checkbox>
        <BacktestPanel changes={{ rules, floors }} />
        <div className={clsx("flex flex-wrap items-center gap-2", isChanged && UNSAVED_BAR)}>
          <Button type="submit" tone="primary" disabled={!isChanged || save.isPending}>
            Save rules
          </Button>
          {isChanged && (
            <>
              <Button tone="quiet" onClick={() => setDraft({})}>
                Discard changes
              </Button>
              <span role="status" className="text-[13px] text-muted">
                Not in force until it is saved.
              </span>
            </>
          )}
        </div>
      </Form>
    </Card>
  );
}
