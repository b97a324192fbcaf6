"use client";

import type { ReactNode } from "react";
import { useUrlState } from "../data/use-url-state";
import { PeriodPicker, periodChoice } from "../mind/period-picker";
import { fieldChoices } from "../records/filters";
import { TAG_FIELDS } from "../sessions/tag-input";
import { PageHeader } from "../ui/page-header";
import { Segmented } from "../ui/segmented";
import { queueChoice } from "./query";
import { Queue } from "./queue";

const QUESTIONS = {
  trigger: "Why did this session begin?",
  type: "Which activity was this?",
  project: "Which project was this for?",
};
const WHICH = [
  { value: "", label: "missing" },
  { value: "true", label: "all" },
];

export function TaggingView(): ReactNode {
  const [params, setUrl] = useUrlState();
  const choice = queueChoice(params);
  const actions = (
    <>
      <Segmented
        label="What to tag"
        choices={fieldChoices(TAG_FIELDS)}
        value={choice.field}
        onChange={(field) => setUrl({ field })}
      />
      <Segmented
        label="Which sessions"
        choices={WHICH}
        value={choice.all ? "true" : ""}
        onChange={(all) => setUrl({ all })}
      />
      <PeriodPicker current={periodChoice(choice.period)} onPick={(period) => setUrl({ period })} />
    </>
  );
  return (
    <>
      <PageHeader title={QUESTIONS[choice.field]} actions={actions}>
        One key each. Your tags survive any resend or import.
      </PageHeader>
      <Queue key={JSON.stringify(choice)} choice={choice} />
    </>
  );
}
