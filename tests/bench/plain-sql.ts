import pg from "pg";
import { ms, perSecond, sample, show, timed, times } from "./measure";
import { yearOfRecords } from "./year";

const INSERTS = {
  sessions: {
    sql: `INSERT INTO "Session" ("agentId", id, "startedAt", "declaredType", "declaredTrigger", "declaredProject", outcome, summary)
          SELECT $1, * FROM unnest($2::text[], $3::timestamptz[], $4::text[], $5::text[], $6::text[], $7::"SessionOutcome"[], $8::text[])`,
    fields: ["id", "startedAt", "type", "trigger", "project", "outcome", "summary"],
  },
  attempts: {
    sql: `INSERT INTO "Attempt" ("agentId", id, "sessionId", at, skill, topic, outcome)
          SELECT $1, * FROM unnest($2::text[], $3::text[], $4::timestamptz[], $5::text[], $6::text[], $7::"AttemptOutcome"[])`,
    fields: ["id", "sessionId", "at", "skill", "topic", "outcome"],
  },
};

const groupings = (week) => [
  `SELECT ${week('"startedAt"')} "declaredType", "declaredTrigger", "declaredProject", outcome, count(*)
   FROM "Session" WHERE "agentId" = $1 AND "excludedBy" IS NULL GROUP BY ${week('"startedAt"')} "declaredType", "declaredTrigger", "declaredProject", outcome`,
  `SELECT ${week("at")} skill, outcome, count(*) FROM "Attempt" WHERE "agentId" = $1 AND "excludedBy" IS NULL GROUP BY ${week("at")} skill, outcome`,
];

/** The same work with nothing of ours in the way, on the same tables. */
export async function benchPlainSql(url, { fullSlug, emptySlug, medians, ingest }) {
  const client = new pg.Client(url);
  await client.connect();
  const idOf = async (slug) => (await client.query('SELECT id FROM "Agent" WHERE slug = $1', [slug])).rows[0].id;
  const [full, empty] = [await idOf(fullSlug), await idOf(emptySlug)];

  for (const [route, week] of [
    ["mind", () => ""],
    ["snapshots", (time) => `date_trunc('week', ${time}),`],
  ]) {
    const { median } = await sample(3, async () => {
      for (const query of groupings(week)) await client.query(query, [full]);
    });
    show(`Plain GROUP BY for ${route}`, `${ms(median)}; ours is ${times(median / medians[route])} as fast`);
  }

  const bare = await timed(async () => {
    for (const [kind, rows] of yearOfRecords(ingest.sessions)) {
      await client.query(INSERTS[kind].sql, [
        empty,
        ...INSERTS[kind].fields.map((field) => rows.map((row) => row[field])),
      ]);
    }
  });
  const records = ingest.sessions * 11;
  show(
    "Ingest over HTTP, until it shows",
    `${perSecond(records, ingest.elapsed)}; ${times(bare / ingest.elapsed)} bare INSERT's ${perSecond(records, bare)}`,
  );
  await client.end();
}
