"use client";

import { type ReactNode, useState } from "react";
import { freeSlug } from "@/lib/forest/slugs";
import type { Forest, Leaf } from "@/lib/schema/forest/leaves";
import { LEAF_KINDS, type LeafKind } from "@/lib/schema/forest/terms";
import { useAgentAction } from "../data/use-agent-action";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Field, Input } from "../ui/field";
import { Form, type FormValues } from "../ui/form";
import { Segmented } from "../ui/segmented";

/** What the form opens with. With a slug, it edits that leaf. */
export type Draft = Partial<Leaf>;

type Props = { draft: Draft; forest: Forest; onClose: () => void };

const MEANINGS: Record<LeafKind, string> = {
  tool: "Computes a right answer. The conductor itself runs one: Arithmetic.",
  verb: "A skill whose output can be graded. It reaches as far as its calls prove.",
  noun: "A closed piece of knowledge. The conductor answers from it, and cites it.",
};
const KINDS = LEAF_KINDS.map((kind) => ({ value: kind, label: kind.charAt(0).toUpperCase() + kind.slice(1) }));

export function GraftDialog({ draft, forest, onClose }: Props): ReactNode {
  const [kind, setKind] = useState(draft.kind ?? "noun");
  const graft = useAgentAction("PUT /api/v1/agents/{agent}/leaves/{slug}", {
    done: draft.slug ? "Saved." : "Grafted.",
  });
  const branches = [...new Set(forest.leaves.map(({ branch }) => branch))];

  const submit = (value: FormValues, form: HTMLFormElement): void => {
    const title = value("title");
    const slug = draft.slug ?? freeSlug(title, new Set(forest.leaves.map((leaf) => leaf.slug)));
    // Untrimmed, so that saving a leaf unchanged keeps its hash.
    const content = String(new FormData(form).get("content"));
    const skill = kind === "verb" ? value("skill") || null : kind === draft.kind ? draft.skill : null;
    const body = { kind, title, branch: value("branch"), skill, content };
    graft.mutate({ slug, query: { replaces: draft.hash ?? "none" }, body }, { onSuccess: onClose });
  };
  return (
    <Dialog title={draft.slug ? "Edit the leaf" : "Graft a leaf"} onClose={onClose}>
      <Form className="grid gap-3" onSubmit={submit}>
        <div>
          <Segmented label="Kind" choices={KINDS} value={kind} onChange={setKind} />
          <p className="mt-1.5 text-[13px] text-muted">{MEANINGS[kind]}</p>
        </div>
        <div className="grid gap-3 sm:grid-cols-2">
          <Field label="Title">
            <Input name="title" required defaultValue={draft.title} />
          </Field>
          <Field label="Branch">
            <Input name="branch" list="branches" placeholder="science/sea" defaultValue={draft.branch} />
          </Field>
        </div>
        <datalist id="branches">
          {branches.map((branch) => (
            <option key={branch} value={branch} />
          ))}
        </datalist>
        {kind === "verb" && (
          <Field label="Skill" hint="The name under which its calls are recorded, if that is not its title.">
            <Input name="skill" defaultValue={draft.skill ?? ""} />
          </Field>
        )}
        <Field label={kind === "noun" ? "Content" : "What it is for (optional)"}>
          <textarea
            name="content"
            required={kind === "noun"}
            rows={kind === "noun" ? 8 : 2}
            defaultValue={draft.content ?? ""}
            className="control h-auto! py-2"
          />
        </Field>
        <Button type="submit" tone="primary" className="justify-self-end" disabled={graft.isPending}>
          {draft.slug ? "Save" : "Graft"}
        </Button>
      </Form>
    </Dialog>
  );
}
