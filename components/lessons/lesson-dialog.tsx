import { type ReactNode, useState } from "react";
import type { Lesson, LessonDraft } from "@/lib/schema/lessons/lessons";
import { LESSON_LIMITS } from "@/lib/schema/lessons/terms";
import { LIMITS } from "@/lib/schema/limits";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { setUrlState, useUrlState } from "../data/use-url-state";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Checkbox, Field, Input, Select } from "../ui/field";
import { Form, type FormValues } from "../ui/form";
import { Loaded } from "../ui/states";

const MISTAKES = [
  { value: "signature", label: "An error" },
  { value: "correction", label: "Something you keep telling it" },
  { value: "phrase", label: "Something it keeps writing" },
] as const;

const BLANK: LessonDraft = {
  text: "",
  basis: "",
  signature: null,
  correction: null,
  phrase: null,
  projects: [],
  jobs: [],
};

function close(): void {
  setUrlState({ lesson: undefined, "lesson-from": undefined, reword: undefined }, { replace: true });
}

/** A name that was filled in stays whole, even if it holds a comma. */
function namesIn(typed: string, given: string[]): string[] {
  return typed === given.join(", ") ? given : typed.split(",").flatMap((name) => name.trim() || []);
}

type FormProps = { draft: LessonDraft; replaces?: Lesson; isBriefed: boolean };

function LessonForm({ draft, replaces, isBriefed }: FormProps): ReactNode {
  const add = useAgentAction("POST /api/v1/agents/{agent}/lessons", { done: "Added." });
  const change = useAgentAction("PATCH /api/v1/agents/{agent}/lessons/{id}");
  const firstKind = MISTAKES.find(({ value }) => draft[value])?.value ?? "signature";
  const [kind, setKind] = useState<string>(firstKind);
  const [hasMistake, setHasMistake] = useState(Boolean(draft[firstKind]));
  const save = async (value: FormValues): Promise<void> => {
    const { id } = await add.mutateAsync({
      body: {
        text: value("text"),
        [kind]: value("mistake"),
        trial: value("trial") !== "",
        projects: namesIn(value("projects"), draft.projects),
        jobs: namesIn(value("jobs"), draft.jobs),
      },
    });
    if (replaces && replaces.id !== id) await change.mutateAsync({ id: replaces.id, body: { stopped: true } });
    close();
  };
  return (
    // A failure has been shown, and the form stays.
    <Form className="grid gap-3" onSubmit={(value) => void save(value).catch(() => {})}>
      <Field label="What to tell it" hint={draft.basis}>
        <textarea
          name="text"
          required
          rows={3}
          maxLength={LESSON_LIMITS.textLength}
          defaultValue={draft.text}
          className="control h-auto py-2"
        />
      </Field>
      <div className="grid gap-3 sm:grid-cols-[15rem_minmax(0,1fr)]">
        <Field label="The mistake to count">
          <Select choices={[...MISTAKES]} defaultValue={firstKind} onChange={(event) => setKind(event.target.value)} />
        </Field>
        <Field label={kind === "signature" ? "The error, as its finding quotes it" : "The words that mark it"}>
          <Input
            name="mistake"
            maxLength={kind === "signature" ? LIMITS.signatureLength : LESSON_LIMITS.phraseLength}
            defaultValue={draft[firstKind] ?? ""}
            onChange={(event) => setHasMistake(event.target.value.trim() !== "")}
          />
        </Field>
      </div>
      <div className="grid gap-3 sm:grid-cols-2">
        <Field label="Only in these projects">
          <Input name="projects" placeholder="All" defaultValue={draft.projects.join(", ")} />
        </Field>
        <Field label="Only for these jobs">
          <Input name="jobs" placeholder="All" defaultValue={draft.jobs.join(", ")} />
        </Field>
      </div>
      <div>
        <Checkbox
          name="trial"
          disabled={!hasMistake}
          defaultChecked={replaces?.trial ?? (isBriefed && Boolean(draft[firstKind]))}
        >
          Give it to half of the sessions, to find out whether it helps
        </Checkbox>
        <p className="text-xs text-muted">
          Leave this off if the lesson forbids something dangerous: every session then gets it.
          {!hasMistake && " A trial needs a mistake to count."}
          {!isBriefed && " A trial needs a hook, which this agent lacks so far."}
        </p>
      </div>
      <Button type="submit" tone="primary" className="justify-self-end" disabled={add.isPending}>
        {replaces ? "Replace the lesson" : "Add the lesson"}
      </Button>
    </Form>
  );
}

function FromFinding({ finding, isBriefed }: { finding: string; isBriefed: boolean }): ReactNode {
  const drafted = useAgentQuery("GET /api/v1/agents/{agent}/lesson-draft", { query: { finding } });
  // The finding may change or recover while its lesson is being written.
  const [first, setFirst] = useState<LessonDraft>();
  if (drafted.data && !first) setFirst(drafted.data);
  return (
    <Loaded
      query={{ data: first, error: drafted.error, refetch: drafted.refetch } as typeof drafted}
      doing="Drafting it from the record…"
    >
      {(draft) => <LessonForm draft={draft} isBriefed={isBriefed} />}
    </Loaded>
  );
}

/** Open while the address asks for a new lesson, for one from a finding, or for one in other words. */
export function LessonDialog({ lessons, isBriefed }: { lessons: Lesson[]; isBriefed: boolean }): ReactNode {
  const [{ lesson: isNew, "lesson-from": finding, reword }] = useUrlState();
  const replaces = lessons.find(({ id }) => id === reword);
  if (!isNew && !finding && !replaces) return null;
  const basis = "A verdict is about the very words, so these begin anew.";
  return (
    <Dialog
      wide
      title={replaces ? "Reword the lesson" : "A new lesson"}
      description="One sentence for the start of its sessions. Nothing reaches the agent until you add it."
      onClose={close}
    >
      {finding ? (
        <FromFinding key={finding} finding={finding} isBriefed={isBriefed} />
      ) : (
        <LessonForm draft={replaces ? { ...replaces, basis } : BLANK} replaces={replaces} isBriefed={isBriefed} />
      )}
    </Dialog>
  );
}
