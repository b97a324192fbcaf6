import { group } from "d3-array";
import { iso, type Span } from "../../../common/calendar";
import type {
  AbilityFacts,
  Facts,
  FailureFacts,
  MissFacts,
  ProgramFacts,
  ReflectionFacts,
  SessionFacts,
  SkillFacts,
} from "../../../mind/derived/tally-records";
import type { LoopCall } from "../../../mind/loops/loops";
import type { StoredKind } from "../../../schema/records/outcomes";
import { failuresAmong, triesInSpan } from "../abilities/tries";
import { skillsAmong } from "../chance/votes";
import { type Db, type Sql, sql } from "../client";
import { missesAmong, programsAmong } from "../ghosts/misses";
import { repeatedAmong } from "../loops/calls";
import {
  IS_STEERED,
  IS_TYPE_GUESSED,
  RECORD_TABLES,
  SESSION_OUTCOME,
  SESSION_PROJECT,
  SESSION_TRIGGER,
  SESSION_TYPE,
} from "../records/tables";
import { findSpentIn } from "../usage/spent";

type InSpan<Row> = Row & { span: number };

/** The spans as a table. Their ends are worked out in JavaScript, so the database's time zone data plays no part. */
function spanTable(spans: Span[]): Sql {
  const [starts, ends] = [spans.map(({ from }) => iso(from)), spans.map(({ to }) => iso(to))];
  return sql`unnest(${starts}::timestamptz[], ${ends}::timestamptz[]) WITH ORDINALITY span(starts, ends, number)`;
}

function recordsOfSpan(kind: StoredKind, agentId: number): Sql {
  const { name, time } = RECORD_TABLES[kind];
  return sql`FROM ${name} r WHERE r."agentId" = ${agentId} AND ${time} >= span.starts AND ${time} < span.ends`;
}

function milliseconds(kind: StoredKind): Sql {
  return sql`(extract(epoch FROM ${RECORD_TABLES[kind].time}) * 1000)::float8`;
}

/** Runs a query once for each span, each time by the index on time. */
async function bySpan<Row>(db: Db, spans: Span[], query: Sql): Promise<Map<number, Row[]>> {
  const rows = await db.$queryRaw<InSpan<Row>[]>`
    SELECT span.number::int - 1 AS span, found.* FROM ${spanTable(spans)} CROSS JOIN LATERAL (${query}) found`;
  return group(rows, (row) => row.span);
}

/** What each span holds. Attempts are counted here; sessions come one by one, because streaks need their order. */
export async function findFacts<S extends Span>(
  db: Db,
  agentId: number,
  spans: S[],
): Promise<{ span: S; facts: Facts }[]> {
  const excluded = sql`r."excludedBy" IS NOT NULL AS excluded`;
  const sessions = await bySpan<SessionFacts>(
    db,
    spans,
    sql`SELECT ${milliseconds("sessions")} AS at, ${SESSION_TYPE} AS type, ${IS_TYPE_GUESSED} AS "isGuess",
          ${SESSION_TRIGGER} AS trigger,
          CASE WHEN r."manualTrigger" IS NOT NULL THEN 'manual' WHEN r."declaredTrigger" IS NOT NULL THEN 'declared'
               WHEN ${SESSION_TRIGGER} IS NOT NULL THEN 'inferred' END AS "triggerSource",
          ${SESSION_PROJECT} AS project, ${SESSION_OUTCOME} AS outcome, ${excluded}, r."excludedBy" = 'idle' AS "isIdle",
          r.model, r."tasksAttempted", r.job,
          ${IS_STEERED} AS steered
        ${recordsOfSpan("sessions", agentId)} ORDER BY r."startedAt", r.seq`,
  );
  const skills = await bySpan<SkillFacts>(db, spans, skillsAmong(recordsOfSpan("attempts", agentId)));
  const abilities = await bySpan<AbilityFacts>(db, spans, triesInSpan(agentId, recordsOfSpan("attempts", agentId)));
  const failures = await bySpan<FailureFacts>(db, spans, failuresAmong(recordsOfSpan("attempts", agentId)));
  const misses = await bySpan<MissFacts>(db, spans, missesAmong(agentId, recordsOfSpan("attempts", agentId)));
  const programs = await bySpan<ProgramFacts>(db, spans, programsAmong(recordsOfSpan("attempts", agentId)));
  const repeatedCalls = await bySpan<LoopCall>(db, spans, repeatedAmong(recordsOfSpan("attempts", agentId)));
  const reflections = await bySpan<ReflectionFacts>(
    db,
    spans,
    sql`SELECT ${milliseconds("reflections")} AS at, r.text, r.wishes || r."manualWishes" AS wishes, r.skills,
          r."repeatOf" IS NOT NULL AS "isRepeat", ${excluded}
        ${recordsOfSpan("reflections", agentId)} ORDER BY r.at, r.seq`,
  );
  const usage = await findSpentIn(db, agentId, spans);
  return spans.map((span, index) => ({
    span,
    facts: {
      sessions: sessions.get(index) ?? [],
      skills: skills.get(index) ?? [],
      abilities: abilities.get(index) ?? [],
      failures: failures.get(index) ?? [],
      misses: misses.get(index) ?? [],
      programs: programs.get(index) ?? [],
      repeatedCalls: repeatedCalls.get(index) ?? [],
      reflections: reflections.get(index) ?? [],
      usage: usage[index] ?? [],
    },
  }));
}

/** Whether each judged attempt at a skill succeeded, in order, under the start of each span. */
export async function findOutcomeSequences(
  db: Db,
  agentId: number,
  { skillKeys, spans, raw }: { skillKeys: string[]; spans: Span[]; raw: boolean },
): Promise<Map<number, boolean[]>> {
  const attempts = await bySpan<{ ok: boolean }>(
    db,
    spans,
    sql`SELECT outcome = 'ok' AS ok ${recordsOfSpan("attempts", agentId)}
          AND r.skill = ANY(${skillKeys}::text[]) AND outcome IN ('ok', 'failed') AND (${raw} OR r."excludedBy" IS NULL)
        ORDER BY r.at, r.seq`,
  );
  return new Map(spans.map(({ from }, index) => [from, (attempts.get(index) ?? []).map(({ ok }) => ok)]));
}
