import type { ReactNode } from "react";
import type { Lesson, Lessons } from "@/lib/schema/lessons/lessons";
import { useAgent } from "../data/current-agent";
import { useAgentQuery } from "../data/use-agent-query";
import { setUrlState } from "../data/use-url-state";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Snippet } from "../ui/snippet";
import { Loaded } from "../ui/states";
import { LessonDialog } from "./lesson-dialog";
import { LessonRow } from "./lesson-row";

function HowToReachIt({ lessons }: { lessons: Lesson[] }): ReactNode {
  const { command, flags } = useAgent();
  const forAll = lessons.filter(({ givenTo }) => givenTo === "all");
  return (
    <div className="mb-4 grid gap-2 text-[13px]">
      <p>
        <strong className="font-medium">Lessons do not reach this agent yet.</strong> For Claude Code, install the hook.
        For Codex or OpenClaw, add <code>codex</code> or <code>openclaw</code>. Any other program can read{" "}
        <code>mindpage briefing --session ID</code>.
      </p>
      <Snippet label="the command that installs the hook">{`${command} hooks install ${flags}`}</Snippet>
      {forAll.length > 0 ? (
        <>
          <p>Or paste this into its instructions. Whether it helps will then not be known.</p>
          <Snippet label="the lines to paste">{forAll.map(({ text }) => `- ${text}`).join("\n")}</Snippet>
        </>
      ) : (
        <p>Or end a lesson’s trial, to get a line to paste into its instructions.</p>
      )}
    </div>
  );
}

function LessonList({ lessons, lastBriefed }: Lessons): ReactNode {
  const kept = lessons.filter(({ stoppedAt }) => !stoppedAt);
  const removed = lessons.filter(({ stoppedAt }) => stoppedAt);
  const rows = (some: Lesson[]): ReactNode => (
    <ul>
      {some.map((lesson) => (
        <LessonRow key={lesson.id} lesson={lesson} />
      ))}
    </ul>
  );
  return (
    <>
      {kept.length > 0 && !lastBriefed && <HowToReachIt lessons={kept} />}
      {kept.length > 0 ? (
        rows(kept)
      ) : (
        <p className="text-[13px] text-muted">
          None yet. A finding about the same error, correction or rut on several days offers “Make it a lesson”.
        </p>
      )}
      {removed.length > 0 && (
        <details className="mt-1">
          <summary className="py-1 text-[13px] text-muted">{removed.length} removed</summary>
          {rows(removed)}
        </details>
      )}
      <LessonDialog lessons={kept} isBriefed={lastBriefed !== null} />
    </>
  );
}

export function LessonsCard(): ReactNode {
  const lessons = useAgentQuery("GET /api/v1/agents/{agent}/lessons");
  return (
    <Card
      title="Lessons"
      intro="Sentences that it is told at the start of a session. In a trial, a coin decides which sessions are told, and the two halves are compared."
      aside={
        <Button small onClick={() => setUrlState({ lesson: "new" })}>
          New lesson
        </Button>
      }
    >
      <Loaded query={lessons}>{(answer) => <LessonList {...answer} />}</Loaded>
    </Card>
  );
}
