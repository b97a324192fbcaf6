import { type ReactNode, useState } from "react";
import { fieldNoun } from "@/lib/common/nouns";
import type { NamePatch, NameRow } from "@/lib/schema/curation/rules";
import { nameKey } from "@/lib/schema/names/keys";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { useNames } from "../data/use-names";
import { nameChoices } from "../records/name-choices";
import { TagInput } from "../sessions/tag-input";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Checkbox, Field, Input, Select } from "../ui/field";
import { Form, type FormValues } from "../ui/form";

const ARCHIVING = {
  type: "Archived: it has no target, and counts only in periods where it has sessions",
  trigger: "Archived: the tagging queue does not offer it",
  wish: "Dismissed: it leaves the portrait and the wishlist",
  skill: null,
  ability: null,
};

const TEXT_FIELDS = ["label", "group", "linkedSkill", "mergedInto"] as const;

type Shown = Record<(typeof TEXT_FIELDS)[number], string>;

function shownOf({ label, spelling, group, linkedSkill, mergedInto }: NameRow, names: NameRow[]): Shown {
  const link = names.find(({ kind, key }) => kind === "skill" && key === linkedSkill);
  return {
    label: label === spelling ? "" : label,
    group: group ?? "",
    linkedSkill: link?.spelling ?? linkedSkill ?? "",
    mergedInto: mergedInto ?? "",
  };
}

/** Only what was changed is sent, so that one edit can never disturb another field. */
function patchFrom(value: FormValues, name: NameRow, shown: Shown): NamePatch {
  const archived = value("archived") !== "";
  const patch: NamePatch = { kind: name.kind, key: name.key };
  for (const field of TEXT_FIELDS) if (value(field) !== shown[field]) patch[field] = value(field) || null;
  return archived === name.archived ? patch : { ...patch, archived };
}

/** `among` are the names that it can be merged into, where those are not all stored. */
type Props = { name: NameRow; among?: NameRow[]; onClose: () => void };

/** Renames, groups, merges, links or archives a type, trigger, skill, wish or ability. All of it can be undone here too. */
export function NameDialog({ name, among, onClose }: Props): ReactNode {
  const { kind, key, label, spelling } = name;
  const stored = useNames(kind);
  const others = (among ?? stored).filter((other) => other.key !== key);
  const shown = shownOf(name, useAgentQuery("GET /api/v1/agents/{agent}/names").data?.names ?? []);
  const save = useAgentAction("PATCH /api/v1/agents/{agent}/names");
  const [namesake, setNamesake] = useState<NameRow>();
  const change = (patch: NamePatch): void => {
    const before = TEXT_FIELDS.filter((field) => field in patch).map((field) => [field, shown[field] || null]);
    const undo = { ...patch, ...Object.fromEntries(before), ...("archived" in patch && { archived: name.archived }) };
    save.edit({ body: patch }, { undo: { body: undo }, onDone: onClose });
  };
  const submit = (value: FormValues): void => {
    const patch = patchFrom(value, name, shown);
    const same = others.find((other) => patch.label && nameKey(other.label) === nameKey(patch.label));
    if (same && same.key !== namesake?.key && !value("mergedInto")) setNamesake(same);
    else change(patch);
  };
  return (
    <Dialog
      title={label}
      description={`This ${fieldNoun(kind)} was first ${kind === "ability" ? "called" : "sent as"} “${spelling}”.`}
      onClose={onClose}
    >
      <Form className="grid gap-4" onSubmit={submit}>
        <Field label="Name to show">
          <Input name="label" defaultValue={shown.label} placeholder={spelling} />
        </Field>
        {namesake && (
          <p
            role="alert"
            className="flex flex-wrap items-center gap-2 rounded-xl bg-wash p-3 text-[13px] wrap-anywhere"
          >
            “{namesake.label}” exists already. If they are one thing, merge them; or save again, to keep both.
            <Button small onClick={() => change({ kind, key, mergedInto: namesake.key })}>
              Merge into {namesake.label}
            </Button>
          </p>
        )}
        {(kind === "skill" || kind === "wish") && (
          <Field label="Group" hint="Spokes of one group sit together in the portrait.">
            <Input name="group" defaultValue={shown.group} />
          </Field>
        )}
        {kind === "wish" && (
          <Field label="Met by the tool or ability" hint="It may be one that the agent has not used yet.">
            <TagInput
              field="skill"
              name="linkedSkill"
              defaultValue={shown.linkedSkill}
              placeholder="Of the same name"
            />
          </Field>
        )}
        <Field label="Merge into" hint="Its records, past and future, then count as the other's.">
          <Select
            name="mergedInto"
            defaultValue={shown.mergedInto}
            choices={[{ value: "", label: "Not merged" }, ...nameChoices(others)]}
          />
        </Field>
        {ARCHIVING[kind] && (
          <Checkbox name="archived" defaultChecked={name.archived}>
            {ARCHIVING[kind]}
          </Checkbox>
        )}
        <Button type="submit" tone="primary" className="justify-self-start" disabled={save.isPending}>
          Save
        </Button>
      </Form>
    </Dialog>
  );
}
