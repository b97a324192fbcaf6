import type { ComponentProps, ReactNode } from "react";
import { listed } from "@/lib/common/words";
import type { Lesson, LessonPatch, LessonVerdict } from "@/lib/schema/lessons/lessons";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { setUrlState } from "../data/use-url-state";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { ConfirmButton } from "../ui/confirm-button";
import { formatDay } from "../ui/dates";
import { Halves } from "./halves";

const VERDICTS: Record<LessonVerdict, [label: string, tone: ComponentProps<typeof Badge>["tone"]]> = {
  "too-early": ["On trial", "plain"],
  works: ["Works", "accent"],
  "no-effect": ["No effect", "wish"],
  harms: ["Does harm", "danger"],
  "came-back": ["Came back", "danger"],
};

const AUDIENCES = { all: "For every session", half: "For half of the sessions", none: "No longer given" };

function Steps({ lesson }: { lesson: Lesson }): ReactNode {
  const { id, text, trial, verdict, decidedAt, stoppedAt, signature, correction, phrase } = lesson;
  const change = useAgentAction("PATCH /api/v1/agents/{agent}/lessons/{id}");
  const remove = useAgentAction("DELETE /api/v1/agents/{agent}/lessons/{id}");
  const step = (label: string, body: LessonPatch, back: LessonPatch, said: string, isOffered = false): ReactNode => (
    <Button
      small
      tone={isOffered ? "plain" : "quiet"}
      aria-label={`${label}: ${text}`}
      onClick={() => change.edit({ id, body }, { undo: { id, body: back }, said })}
    >
      {label}
    </Button>
  );
  if (stoppedAt)
    return (
      <>
        {step("Bring back", { stopped: false }, { stopped: true }, "Brought back.")}
        <ConfirmButton
          small
          action="Delete"
          question="Delete this lesson?"
          consequence="Its verdict goes with it."
          onConfirm={() => remove.mutate({ id })}
        />
      </>
    );
  return (
    <>
      {step(
        "Remove",
        { stopped: true },
        { stopped: false },
        "Removed.",
        verdict === "no-effect" || verdict === "harms",
      )}
      <Button small tone="quiet" aria-label={`Reword: ${text}`} onClick={() => setUrlState({ reword: id })}>
        Reword
      </Button>
      {trial && !decidedAt && step("End the trial", { trial: false }, { trial: true }, "Every session now gets it.")}
      {!trial &&
        (signature ?? correction ?? phrase) &&
        step("Start a trial", { trial: true }, { trial: false }, "Half of the sessions now get it.")}
    </>
  );
}

export function LessonRow({ lesson }: { lesson: Lesson }): ReactNode {
  const { timeZone } = useAgent();
  const { text, verdict, summary, givenTo, projects, jobs, createdAt, signature, correction, phrase } = lesson;
  const [label, tone] = verdict ? VERDICTS[verdict] : (["No trial", "plain"] as const);
  const mistake = signature ?? correction ?? phrase;
  const places = [projects.length > 0 && `in ${listed(projects)}`, jobs.length > 0 && `for ${listed(jobs)}`];
  return (
    <li className="grid gap-x-8 gap-y-2 border-t border-line py-3 md:grid-cols-[minmax(0,1fr)_20rem]">
      <div className="wrap-anywhere">
        <p className="font-medium">
          {text} <Badge tone={tone}>{label}</Badge>
        </p>
        <p className="mt-0.5 text-[13px]">{summary}</p>
        <p className="mt-0.5 text-xs text-muted">
          {mistake && `The mistake: ${mistake} · `}
          {[AUDIENCES[givenTo], ...(givenTo === "none" ? [] : places)].filter(Boolean).join(" ")} · Added{" "}
          {formatDay(createdAt, timeZone)}
        </p>
      </div>
      <div className="grid content-start gap-2">
        <Halves lesson={lesson} />
        <div className="flex flex-wrap gap-1 md:justify-end">
          <Steps lesson={lesson} />
        </div>
      </div>
    </li>
  );
}
