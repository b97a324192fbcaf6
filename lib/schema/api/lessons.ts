import { z } from "zod";
import { Done, RecordId } from "../fields";
import { Audit } from "../lessons/audit";
import { Handout, HandoutPatch, Lesson, LessonDraft, LessonInput, LessonPatch, Lessons } from "../lessons/lessons";
import type { Operations } from "./operation";

// An agent's key reads no lesson here, or it would see those that are withheld from it.
export const lessonOperations = {
  "GET /api/v1/agents/{agent}/lessons": {
    summary: "The lessons, each with its verdict",
    access: "operator",
    response: Lessons,
  },
  "POST /api/v1/agents/{agent}/lessons": {
    summary: "Add a lesson to the agent's briefings, with or without a trial",
    access: "operator",
    body: LessonInput,
    response: Lesson,
  },
  "PATCH /api/v1/agents/{agent}/lessons/{id}": {
    summary: "Stop a lesson or give it again, or end or begin its trial",
    access: "operator",
    body: LessonPatch,
    response: Done,
  },
  "DELETE /api/v1/agents/{agent}/lessons/{id}": {
    summary: "Delete a lesson and its verdict",
    access: "operator",
    response: Done,
  },
  "GET /api/v1/agents/{agent}/lesson-draft": {
    summary: "A sentence to end a finding, for the operator to edit; it stores nothing",
    access: "operator",
    query: z.object({ finding: RecordId }),
    response: LessonDraft,
  },
  "GET /api/v1/agents/{agent}/lesson-audit": {
    summary: "What followed the lessons in the agent's own files",
    access: "operator",
    response: Audit,
  },
  "GET /api/v1/agents/{agent}/briefing/{id}": {
    summary: "Which lessons a session was given, and which were withheld",
    access: "agent",
    response: Handout,
  },
  "PATCH /api/v1/agents/{agent}/briefing/{id}": {
    summary: "Say which recorded sessions had the briefing that was asked for under this id, or that none had",
    access: "agent",
    body: HandoutPatch,
    response: Done,
  },
} satisfies Operations;
