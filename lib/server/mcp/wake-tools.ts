import { randomUUID } from "node:crypto";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { WishInput } from "../../schema/curation/rules";
import { filledText, Name, RecordId } from "../../schema/fields";
import { BriefingQuery, ClaimInput, DirectionInput } from "../../schema/gate/claims";
import { LIMITS } from "../../schema/limits";
import { AttemptInput, ReflectionInput, SessionInput } from "../../schema/records/inputs";
import { ATTEMPT_OUTCOMES, SESSION_OUTCOMES } from "../../schema/records/outcomes";
import type { AgentScope } from "../auth/scopes";
import { addWish } from "../services/curation/wishes";
import { getBriefing } from "../services/gate/briefing";
import { claimActivity } from "../services/gate/claims";
import { addDirection } from "../services/gate/directions";
import { lessonsFor } from "../services/lessons/handouts";
import { ingestAttempts, ingestReflections, ingestSessions } from "../services/records/ingest";
import { getSession } from "../services/records/lists";
import { addTool } from "./tool";

const at = AttemptInput.shape.at.describe("ISO 8601; now by default.");

const Finish = SessionInput.pick({ summary: true, project: true }).extend({
  id: RecordId.describe("The id that `claim` returned."),
  outcome: z.enum(SESSION_OUTCOMES).default("completed"),
});

const Attempts = z.object({
  sessionId: RecordId.optional(),
  attempts: z
    .array(AttemptInput.extend({ at, skill: Name, outcome: z.enum(ATTEMPT_OUTCOMES) }))
    .min(1)
    .max(LIMITS.batchRecords),
});

const Thought = ReflectionInput.extend({ at, text: filledText(LIMITS.textLength) });

function now(): string {
  return new Date().toISOString();
}

/** A model has no clock, and two of its calls within a millisecond are still two records. */
function stamped<Row extends { id?: string | null; at?: string }>(row: Row): Row {
  return row.at ? row : { ...row, at: now(), id: row.id ?? randomUUID() };
}

export function registerWakeTools(server: McpServer, scope: AgentScope): void {
  addTool(
    server,
    "briefing",
    {
      description:
        "Read this first in every session: your last sessions, what you may do now, your lessons and your private notes.",
      input: BriefingQuery.omit({ quiet: true }),
      readOnly: true,
    },
    (query) => getBriefing(scope, query),
  );
  addTool(
    server,
    "claim",
    {
      description:
        "Begin a session of one activity, and follow the `lessons` in the answer. If it is refused, claim one of those in `allowed`.",
      input: ClaimInput,
    },
    async (claim) => {
      const grant = await claimActivity(scope, claim);
      // Its briefing came before it had an id, and so held no lesson that is on trial.
      const lessons = await lessonsFor(scope.agent, { session: grant.id });
      return { ...grant, lessons: lessons.map(({ text }) => text) };
    },
  );
  addTool(
    server,
    "finish_session",
    { description: "End the session that you claimed, and say how it went.", input: Finish },
    (session) =>
      ingestSessions(scope, [{ ...session, endedAt: now() }]).catch(async (error: unknown) => {
        // Ingest takes an unknown id for a new session, and would ask for its start.
        await getSession(scope, session.id);
        throw error;
      }),
  );
  addTool(
    server,
    "record_attempts",
    { description: "Record your calls: the tool or skill of each, and whether it worked.", input: Attempts },
    ({ sessionId, attempts }) =>
      ingestAttempts(
        scope,
        attempts.map((attempt) => stamped({ sessionId, ...attempt })),
      ),
  );
  addTool(
    server,
    "reflect",
    {
      description: "Set down a thought about yourself. `repeats` tells you if you have had it before.",
      input: Thought,
    },
    (thought) => ingestReflections(scope, [stamped(thought)]),
  );
  addTool(
    server,
    "wish",
    { description: "Name an ability that you lack and would like to have.", input: WishInput },
    async (wish) => {
      await addWish(scope, wish);
      return { ok: true };
    },
  );
  addTool(
    server,
    "add_direction",
    { description: "Leave yourself something worth doing in a later session of an activity.", input: DirectionInput },
    (direction) => addDirection(scope, direction),
  );
}
