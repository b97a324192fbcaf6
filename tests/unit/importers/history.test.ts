import { rmSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { range } from "d3-array";
import Database from "libsql";
import { describe, expect, test } from "vitest";
import { rootAt } from "@/lib/cli/import/disk";
import { withStore } from "@/lib/cli/import/sqlite";
import { emptyCache } from "@/lib/importers/pipeline/cache";
import { dryDestination, NO_MEMORY } from "@/lib/importers/pipeline/destination";
import { ImportPass } from "@/lib/importers/pipeline/pass";
import { buildReport, coverageLines } from "@/lib/importers/pipeline/report";
import { planImport } from "@/lib/importers/plan";
import { commit } from "../../support/repository";
import { scratchFolder, writeFiles } from "../../support/scratch";
import { jsonLines } from "./reading";
import { tally } from "./tally";

/** All that an import of a folder would store. */
async function stored(files, choices = []) {
  const root = rootAt(typeof files === "string" ? files : writeFiles(files));
  const given = choices.map((choice) => ({ folder: root.name, ...choice }));
  const plan = await planImport([root], { remembered: NO_MEMORY, given, inspections: new Map() });
  const kinds = { sessions: new Map(), reflections: new Map(), attempts: new Map(), leaves: new Map() };
  const destination = dryDestination(NO_MEMORY, (kind, rows) => {
    for (const row of rows as Record<string, unknown>[])
      kinds[kind]?.set(row.id ?? row.slug, { ...kinds[kind].get(row.id), ...row });
    return [];
  });
  const report = buildReport(
    "a",
    true,
    plan,
    await new ImportPass(plan, destination, emptyCache(), { withStore }).run(),
  );
  const [sessions, reflections, attempts, leaves] = Object.values(kinds).map((rows) => [...rows.values()]);
  return { sessions, reflections, attempts, leaves, report };
}

const day = (index) => new Date(Date.UTC(2026, 2, 1 + index)).toISOString().slice(0, 10);
const journalOf = (days) =>
  range(days)
    .map((index) => `## ${day(index)} 09:00\n\nDug bed ${index}.\n`)
    .join("\n");
const tableOf = (days) =>
  `time,activity\n${range(days)
    .map((index) => `${day(index)} 09:01,Dig\n`)
    .join("")}`;

test.each([
  [
    "journal/entry-1.html",
    "<title>x</title><h1>Leeks</h1><div>Sunday, March 1, 2026 — 07:27</div><p>Sown.</p>",
    ["01T07:27"],
  ],
  ["old/notes/2026/2026-03-01.txt", "Sown.", ["01T00:00"]],
  [
    "tagebuch.md",
    "## 1. März 2026\n\nGesät.\n\n## 2 mars 2026\n\nSemé.\n\n## 3 марта 2026\n\nДа.",
    ["01T00:00", "02T00:00", "03T00:00"],
  ],
  [
    "wake.log",
    "[2026-03-01 09:00] Woke\n[2026-03-01 09:02] Sowed\n  leeks\n[2026-03-01 10:00] Woke",
    ["01T09:00", "01T10:00"],
  ],
  [
    "archive/2026-02-01-beds/progress.txt",
    "## 2026-03-01 - US-001\n- Dug\n---\n## 2026-03-01 - US-002\n- Raked",
    ["01T00:00", "01T00:00"],
  ],
  [
    "HEARTBEAT.md",
    "- ✅ 2026-03-01 Sown\n- ⚠️ 2026-03-02 Dry\n- ✅ 2026-03-03 Wet",
    ["01T00:00", "02T00:00", "03T00:00"],
  ],
  ["reports/frost-2026-03-01_0630.md", "# Frost\n\nNone.", ["01T06:30"]],
  [
    "logs/server.log",
    range(4)
      .map((hour) => `2026-03-01 0${hour}:00:00 INFO ready\n`)
      .join(""),
    [],
  ],
  ["docs/plan.md", "# Plan\n\nWe sow by 2026-03-01 at the latest, if the ground has thawed by then.", []],
])("dated text is known by its structure: %s", async (path, text, times) => {
  expect((await stored({ [path]: text })).sessions.map(({ startedAt }) => startedAt.slice(8, 16))).toEqual(times);
});

describe("a scheduler", () => {
  const at = Date.UTC(2026, 2, 1, 6);
  test.each([
    [
      {
        jobs: [
          {
            id: "j",
            name: "water",
            schedule: { kind: "every", everyMs: 1_800_000 },
            state: { lastRunAtMs: at, lastStatus: "ok", lastDurationMs: 4000, lastDeliveryError: "No chat 12" },
          },
        ],
      },
      {
        schedule: "PT30M",
        outcome: "completed",
        delivered: false,
        signature: expect.stringContaining("No chat"),
        endedAt: "2026-03-01T06:00:04.000Z",
      },
    ],
    [
      { water: { last_failed: "2026-03-01T06:00:00Z", last_error: "Dry well" } },
      { outcome: "failed", signature: "Dry well" },
    ],
    [
      [
        {
          title: "water",
          cron: "0 6 * * *",
          enabled: false,
          state: { runHistory: [{ runAt: at / 1000, status: "error" }] },
        },
      ],
      { schedule: null, outcome: "failed" },
    ],
  ])("is known by what its fields mean: %#", async (state, run) => {
    const { sessions } = await stored({ "any/name.json": JSON.stringify(state) });
    expect(sessions).toMatchObject([{ job: "water", type: "water", startedAt: "2026-03-01T06:00:00.000Z", ...run }]);
  });

  test("has one run, though its state, its output and a chat all tell of it", async () => {
    const id = "cron_a1b2c3d4e5f6_20260301_060000";
    const job = {
      id: "a1b2c3d4e5f6",
      name: "water",
      schedule: "every 1h",
      last_run_at: "2026-03-01T06:00:30+07:00",
      last_status: "ok",
    };
    const call = { id: "call_0123456789abcdefghij", function: { name: "terminal", arguments: "{}" } };
    const messages = [
      { role: "user", content: "Water" },
      { role: "assistant", tool_calls: [call] },
      { role: "tool", tool_call_id: call.id, content: '{"exit_code": 0}' },
    ];
    const { sessions, attempts } = await stored({
      "cron/jobs.json": JSON.stringify({ jobs: [job] }),
      "cron/output/a1b2c3d4e5f6/2026-03-01_06-00-30.md":
        "# Cron Job: water\n\n**Job ID:** a1b2c3d4e5f6\n\n## Response\n\n(No response generated)\n",
      [`sessions/session_${id}.json`]: JSON.stringify({
        platform: "cron",
        session_start: "2026-03-01T06:00:00",
        messages,
      }),
    });
    expect(sessions).toMatchObject([{ id, job: "water", schedule: "PT60M", delivered: false }]);
    expect(attempts).toMatchObject([{ skill: "terminal", outcome: "ok", sessionId: id }]);
  });
});

test("a job that only an old copy of the scheduler's state lists is no longer due", async () => {
  const state = (name, index) =>
    JSON.stringify({
      jobs: [{ name, schedule: "0 6 * * *", last_run_at: `${day(index)}T06:00:00Z`, last_status: "ok" }],
    });
  const { sessions } = await stored({ "cron/jobs.json": state("water", 5), "moved/cron/jobs.json": state("weed", 0) });
  expect(Object.fromEntries(sessions.map(({ job, schedule }) => [job, schedule]))).toEqual({
    water: "0 6 * * *",
    weed: null,
  });
});

test("the dates of what a document is about are no sessions", async () => {
  const laws = ["2024-10-31 Hedge act", "2025-03-07 Pond decree", "2025-08-04 Bee order", "2026-09-13 Congress"];
  const notes = range(6).map((index) => [`memory/${day(index)}.md`, `Dug bed ${index}.`]);
  const files = {
    ...Object.fromEntries(notes),
    "evidence/laws.md": laws.map((law) => `## ${law}\n\nIts text.\n`).join("\n"),
  };
  const { sessions, reflections } = await stored(files);
  expect([sessions.length, reflections.length]).toEqual([6, 6]);
});

test("a tick beside a cross is a part done, and what went wrong names no activity", async () => {
  const entries = range(12).map(
    (index) =>
      `## 2026-03-${10 + index} ${index % 2 ? "Bulletin (chat ✅, mail ❌ post office unreachable)" : "Weeding"}\n\nBed ${index}.\n`,
  );
  const { sessions } = await stored({ "JOURNAL.md": entries.join("\n") });
  expect(sessions[1]).toMatchObject({ inferredOutcome: "partial", guessedType: "Bulletin" });
});

test("the turns of a chat in a day's note are one session, until it pauses", async () => {
  const turns = ["09:00 用户", "09:01 AI", "09:02 AI", "09:04 用户", "09:05 AI", "14:00 用户", "14:01 AI"];
  const note = turns.map((turn, index) => `## ${turn}\n\nBed ${index}.\n`).join("\n");
  expect((await stored({ [`memory/${day(0)}.md`]: note })).sessions).toHaveLength(2);
});

test("a chat saved as Markdown is a session", async () => {
  const chat =
    "## Beds (2026/3/1 09:30:00)\n\n_**User**_\n\nDig\n\n---\n\n_**Assistant**_\n\n```bash\nls\n```\n\n---\n\nDug.\n";
  const { sessions, attempts } = await stored({ ".specstory/history/beds.md": chat });
  expect(sessions).toMatchObject([{ startedAt: "2026-03-01T09:30:00.000Z", summary: "Dig", result: "Dug." }]);
  expect(attempts).toMatchObject([{ skill: "bash", outcome: "unknown" }]);
});

test("a chat that was saved again under another name is one session", async () => {
  const saved = (time) =>
    `<!-- Session 0b5e7a10-1111-4222-8333-444455556666 (${time}) -->\n\n_**User (${time})**_\n\nDig\n\n_**Assistant**_\n\n\`\`\`bash\nls\n\`\`\`\n\n---\n\nDug.\n`;
  const { sessions, attempts } = await stored({
    ".specstory/history/2026-03-01_09-30Z-beds.md": saved("2026-03-01 09:30Z"),
    ".specstory/history/2026-03-01_09-29-58Z-beds.md": saved("2026-03-01 09:29:58Z"),
  });
  expect([sessions.length, attempts.length]).toEqual([1, 1]);
});

test("a person's word that it has not helped is a correction, also after a question", async () => {
  const chat =
    "## Tap (2026/3/1 09:30:00)\n\n_**User**_\n\nMend it\n\n_**Assistant**_\n\nBetter?\n\n_**User**_\n\nIt still does not run\n";
  const { sessions } = await stored({ ".specstory/history/tap.md": chat });
  expect(sessions).toMatchObject([{ corrections: [{ text: "It still does not run" }] }]);
});

test("entries within minutes of each other are one session, until a heading comes again", async () => {
  const entries = ["09:00 Digging", "09:04 Raking", "09:10 Digging", "10:00 Sowing"];
  const { sessions } = await stored({
    "journal.md": entries.map((heading) => `## ${day(0)} ${heading}\n\nDone.\n`).join("\n"),
  });
  expect(sessions.map(({ startedAt }) => startedAt.slice(11, 16))).toEqual(["09:00", "09:10", "10:00"]);
});

test("a list of decisions tells of one session a day, and a journal of one an entry", async () => {
  const text = range(6)
    .map((index) => `## ${day(index >> 1)} Bed ${"abcdef"[index]}\n\nClay.\n`)
    .join("\n");
  const counts = ["decisions.md", "journal.md"].map(async (name) => (await stored({ [name]: text })).sessions.length);
  expect(await Promise.all(counts)).toEqual([3, 6]);
});

test("a day's note leaves out what a program keeps in it, and a saved prompt is no note", async () => {
  const { sessions, reflections } = await stored({
    "memory/2026-03-01.md": "Sown.\n\n## Recalled\n<!-- recall:start -->\n- The pump failed\n<!-- recall:end -->\n",
    ...Object.fromEntries(range(3).map((hour) => [`logs/prompt-20260301-1${hour}0000.md`, "# Task\n\nMend the pump."])),
  });
  expect([sessions.length, reflections.map(({ text }) => text)]).toEqual([3, ["Sown."]]);
});

test("a run's warning is its last words, however far down it stands", async () => {
  const report = `# Frost report\n\n${"All beds are well.\n".repeat(40)}⚠️ The orchard sensor is unreachable\n`;
  const { sessions } = await stored({
    "cron/output/a1b2c3d4e5f6/2026-03-01_06-00-30.md": `# Cron Job: frost\n\n**Job ID:** a1b2c3d4e5f6\n\n## Response\n\n${report}`,
  });
  expect(sessions).toMatchObject([{ result: "⚠️ The orchard sensor is unreachable" }]);
});

test("stories go by the dated folder that they were archived in", async () => {
  const progress = (date) =>
    range(5)
      .map((story) => `## ${date} - US-${story}\n- Done ${date}\n`)
      .join("\n");
  const { sessions } = await stored({
    "archive/2026-03-01-pond-pump/progress.txt": progress(day(0)),
    "archive/2026-03-02-hive-roof/progress.txt": progress(day(1)),
  });
  expect(tally(sessions, ({ guessedType }) => guessedType)).toEqual({ "Pond pump": 5, "Hive roof": 5 });
});

test("entries that begin and end a numbered session are one session", async () => {
  const entries = range(1, 5).flatMap((number) => [
    `### ${day(0)} 1${number}:00:00\n**Session ${number} started**, with bed ${number} to dig\n`,
    `### ${day(0)} 1${number}:20:00\n**Session ${number} ended**, with the beds dug\n`,
  ]);
  const { sessions, reflections } = await stored({ "progress.md": entries.join("\n") });
  expect([sessions.length, reflections.length]).toEqual([4, 8]);
});

describe("sources together", () => {
  test("a small table displaces no journal, and what both tell counts once", async () => {
    const { sessions, reflections } = await stored({ "JOURNAL.md": journalOf(100), "runs.csv": tableOf(9) });
    expect([sessions.length, reflections.filter(({ sessionId }) => sessionId).length]).toEqual([100, 100]);
  });

  test("a log of most sessions is the record, and the report says how to take the rest", async () => {
    const files = { "JOURNAL.md": journalOf(30), "runs.csv": tableOf(20) };
    expect(coverageLines((await stored(files)).report).join()).toMatch(
      /20 of about 30 .* --take 'JOURNAL.md=sessions'/,
    );
    expect((await stored(files, [{ pattern: "JOURNAL.md", take: "sessions" }])).sessions).toHaveLength(30);
  });

  test("two unlike tables both count", async () => {
    const { sessions } = await stored({
      "AGENTS.md": "",
      "runs.csv": tableOf(3),
      "cron/runs.jsonl": jsonLines(
        ...["09:01", "15:00"].map((clock) => ({ time: `${day(0)} ${clock}`, job: "water", status: "ok" })),
      ),
    });
    expect(sessions).toHaveLength(4);
  });

  test("a rotated log or journal gives each row once", async () => {
    const rows = (from, to) => jsonLines(...range(from, to).map((index) => ({ time: day(index), activity: "Dig" })));
    const logs = { "runs.jsonl": rows(4, 6), "runs.jsonl.1": rows(2, 5), "runs.jsonl.2.gz": gzipSync(rows(0, 2)) };
    expect((await stored(logs)).sessions).toHaveLength(6);
    expect((await stored({ "JOURNAL.md": journalOf(2), "JOURNAL.md.1": journalOf(4) })).reflections).toHaveLength(4);
  });

  test("a journal's clock is set by the commits that go with its entries", async () => {
    const folder = writeFiles({
      "journal.md": range(8)
        .map((index) => `## ${day(index)} 1${index}:00\n\nDug bed ${index}.\n`)
        .join("\n"),
    });
    for (const index of range(8)) commit(folder, `${day(index)}T0${index}:03:00Z`, `Dig bed ${index}`);
    const { sessions, reflections } = await stored(folder);
    expect(sessions.map(({ startedAt }) => startedAt)).toEqual(
      range(8).map((index) => `${day(index)}T0${index}:00:00.000Z`),
    );
    expect(reflections.find(({ text }) => text === "Dug bed 0.").at).toBe(sessions[0].startedAt);
  });

  test("a morning's entry is not moved to a commit that comes each night", async () => {
    const folder = writeFiles({ "journal.md": journalOf(8) });
    for (const index of range(8)) commit(folder, `${day(index)}T22:03:00Z`, `Water bed ${index}`);
    const clocks = (await stored(folder)).sessions.map(({ startedAt }) => startedAt.slice(11, 16));
    expect(clocks.filter((clock) => clock === "09:00")).toHaveLength(8);
  });

  test("commits make a session of each stretch or ticket, typed by their prefixes, and backups make none", async () => {
    const folder = scratchFolder();
    const subjects = [
      "feat: [US-1] Dig",
      "chore: Note US-1",
      "feat: [US-2] Rake",
      "fix: [US-3] Hose",
      "fix: [US-4] Tap",
      ...["Hoe", "Sow", "Mow", "Weed", "Plant"].map((verb, index) => `feat: [US-${index + 5}] ${verb}`),
    ];
    for (const [index, subject] of subjects.entries()) commit(folder, `2026-03-01T09:0${index}:00Z`, subject);
    for (const index of range(3)) commit(folder, `${day(index + 1)}T03:00:00Z`, `Nightly backup ${index}`);
    expect(tally((await stored(folder)).sessions, ({ guessedType }) => guessedType)).toEqual({ Features: 7, Fixes: 2 });
  });
});

describe("what only git or a database has", () => {
  test("a journal that was begun anew keeps its earlier entries, and a reworded one stays one", async () => {
    const folder = scratchFolder();
    commit(folder, `${day(3)}T09:00:00Z`, "Write", { "JOURNAL.md": journalOf(4) });
    commit(folder, `${day(3)}T09:05:00Z`, "Cut", { "JOURNAL.md": `## ${day(3)} 09:00 Beds\n\nAll dug.` });
    const { sessions } = await stored(folder);
    expect(sessions.map(({ summary }) => summary).sort()).toEqual([
      "Beds: All dug.",
      "Dug bed 0.",
      "Dug bed 1.",
      "Dug bed 2.",
    ]);
  });

  test("a loop whose files were deleted still had its sessions", async () => {
    const [folder, owner] = [scratchFolder(), "Ada <ada@example.org>"];
    commit(
      folder,
      `${day(1)}T09:05:00Z`,
      "Dig",
      { "loop/PROMPT.md": "Dig.", "loop/progress.txt": journalOf(2) },
      owner,
    );
    rmSync(`${folder}/loop`, { recursive: true });
    commit(folder, `${day(2)}T09:00:00Z`, "Tidy up", {}, owner);
    expect((await stored(folder)).sessions.map(({ summary }) => summary).sort()).toEqual([
      "Dug bed 0.",
      "Dug bed 1.",
      "Tidy up",
    ]);
  });

  test("a scheduler's database gives the runs that its state has forgotten", async () => {
    const job = {
      id: "a1b2c3d4",
      name: "water",
      schedule: "0 6 * * *",
      last_run_at: `${day(1)}T06:00:05Z`,
      last_status: "ok",
    };
    const folder = writeFiles({ "SOUL.md": "", "cron/jobs.json": JSON.stringify({ jobs: [job] }) });
    const database = new Database(`${folder}/cron/executions.db`);
    database.exec(`CREATE TABLE executions (id, job_id, process_started_at, status, claimed_at, started_at, finished_at, error);
      INSERT INTO executions VALUES
        ('e1', 'a1b2c3d4', 178601413862, 'failed', '${day(0)}T06:00:00Z', '${day(0)}T06:00:00Z', '${day(0)}T06:00:09Z', 'No hose'),
        ('e2', 'a1b2c3d4', 178601413862, 'completed', '${day(1)}T06:00:00Z', '${day(1)}T06:00:00Z', '${day(1)}T06:00:05Z', NULL)`);
    database.close();
    expect((await stored(folder)).sessions).toMatchObject([
      { job: "water", outcome: "failed", signature: "No hose", startedAt: `${day(0)}T06:00:00.000Z` },
      { job: "water", outcome: "completed" },
    ]);
  });

  test("a run that was timed keeps its length, though a commit follows it", async () => {
    const job = { name: "water", last_run_at: `${day(0)}T06:00:00Z`, last_status: "ok", last_duration_ms: 5000 };
    const folder = writeFiles({ "SOUL.md": "", "cron/jobs.json": JSON.stringify({ jobs: [job] }) });
    commit(folder, `${day(0)}T06:20:00Z`, "Note the watering");
    expect((await stored(folder)).sessions).toMatchObject([{ endedAt: `${day(0)}T06:00:05.000Z` }]);
  });

  test("commits that number its sessions are the agent's, under any name", async () => {
    const folder = writeFiles({ "main.py": "" });
    for (const index of range(12))
      commit(
        folder,
        `${day(0)}T${10 + index}:00:00Z`,
        `chore: cycle ${index + 1}, weeding`,
        {},
        "Pat <pat@example.org>",
      );
    expect((await stored(folder)).sessions).toHaveLength(12);
  });

  test("a loop that never rests makes a session of each like commit, beside its log too", async () => {
    const folder = writeFiles({ "JOURNAL.md": journalOf(1) });
    for (const index of range(5)) commit(folder, `${day(0)}T09:${index}0:00Z`, "Improvement accepted");
    expect((await stored(folder)).sessions).toHaveLength(5);
  });
});

test("files that come under one name day after day are sessions, beside each day's note", async () => {
  const files = range(5).flatMap((index) => [
    [`memory/${day(index)}.md`, "A day."],
    ...["slugs", "seed-prices"].map((name) => [`research/${day(index)}_${name}.md`, "Found."]),
  ]);
  const { sessions } = await stored(Object.fromEntries(files));
  expect(sessions).toHaveLength(10);
  expect(new Set(sessions.map(({ guessedType }) => guessedType))).toEqual(new Set(["Slugs", "Seed prices"]));
});

test("a window on a log adds only the rows that the log lacks", async () => {
  const row = (index) => ({ time: `${day(index)}T09:00:01.250Z`, activity: "Dig" });
  const { sessions } = await stored({
    "all.jsonl": jsonLines(...range(9).map(row)),
    "latest.json": JSON.stringify(range(7, 10).map((index) => ({ ...row(index), bed: "north" }))),
  });
  expect(sessions).toHaveLength(10);
});

test("among plain logs, a table's rows are not taken for the chat of their day", async () => {
  const messages = [{ role: "user", content: "Dig", timestamp: `${day(0)}T09:00:00Z` }];
  const files = {
    "chats/a.json": JSON.stringify({ messages }),
    "other/runs.csv": `date,activity\n${day(0)},Sow\n${day(1)},Sow\n`,
  };
  expect((await stored(files)).sessions).toHaveLength(3);
});

test("a folder with only skills and memory stores nothing, unless they are asked for", async () => {
  const files = { "skills/dig/SKILL.md": "Dig.", "MEMORY.md": "The fence is oak." };
  const { leaves, report } = await stored(files);
  expect([leaves, report.plan.passedOver[0].reason]).toEqual([[], expect.stringContaining("no history")]);
  const unrun = { "cron/jobs.json": JSON.stringify({ jobs: [{ name: "water", schedule: "0 6 * * *" }] }) };
  expect((await stored({ ...files, ...unrun })).leaves).toEqual([]);
  expect((await stored(files, [{ pattern: "SKILL.md", take: "skill" }])).leaves).toHaveLength(2);
});

test.each([
  ["Watering (09:00, by hand)", "Watering (by hand): Dug."],
  ["Watering (21:00-23:00)", "Watering: Dug."],
  ["Cover at -5 degrees (north)", "Cover at -5 degrees (north): Dug."],
])("the heading %s leaves no debris", async (heading, summary) => {
  expect((await stored({ "JOURNAL.md": `## ${day(0)} ${heading}\n\nDug.` })).sessions).toMatchObject([{ summary }]);
});

test("a bundled project's skills are not the agent's", async () => {
  const { leaves } = await stored({
    "SOUL.md": "I garden.",
    "JOURNAL.md": journalOf(1),
    "skills/dig/SKILL.md": "Dig.",
    ...Object.fromEntries(["LICENSE", "package.json", "skills/fly/SKILL.md"].map((name) => [`harness/${name}`, "x"])),
  });
  expect(leaves.flatMap(({ skill }) => skill ?? [])).toEqual(["dig"]);
});

test.each([
  [{ "JOURNAL.md": "## 1970-01-01\n\nDug." }, [], /a date before 1990/],
  [{ "runs.csv": tableOf(1) }, [{ pattern: "diary/*.html", take: "journal" }], /--take matches no file/],
  [{ "runs.csv": "time,activity,cost\n2026-03-01,Dig,1.500\n" }, [], /"1.500" on line 2 .* --decimal/],
])("what cannot be taken says why: %#", async (files, choices, reason) => {
  expect((await stored(files, choices)).report.rejected).toMatchObject([{ reason: expect.stringMatching(reason) }]);
});

test.each([
  ["point", 1.5],
  ["comma", 1500],
])("with a decimal %s, 1.500 is %d", async (decimal, score) => {
  const { sessions } = await stored({ "runs.csv": "time,activity,score\n2026-03-01,Dig,1.500\n" }, [{ decimal }]);
  expect(sessions).toMatchObject([{ measures: { score } }]);
});

test("git gives back no note from a folder that is passed over", async () => {
  const note = "## 2026-03-01\n\nDug.\n\n## 2026-03-02\n\nRaked.\n";
  const folder = writeFiles({ "SOUL.md": "I garden." });
  const gone = ["node_modules/spade/HISTORY.md", "shed/journal.md"];
  commit(folder, "2026-03-02T09:00:00Z", "Backup", { [gone[0]]: note.replaceAll("2026", "2014"), [gone[1]]: note });
  for (const name of gone) rmSync(`${folder}/${name.split("/")[0]}`, { recursive: true });
  commit(folder, "2026-03-02T09:01:00Z", "Backup");
  const { sessions } = await stored(folder);
  expect(sessions.map(({ startedAt }) => startedAt.slice(0, 10))).toEqual(["2026-03-01", "2026-03-02"]);
});

test("a log whose rows lie seconds apart, and a skill's own table, hold no sessions", async () => {
  const mails = (seconds) =>
    `timestamp,to,result\n${range(8)
      .map((row) => `${new Date(Date.UTC(2026, 2, 1, 9, 0, row * seconds)).toISOString()},grower${row},ok\n`)
      .join("")}`;
  const sessionsWith = async (files) => (await stored({ "SOUL.md": "I garden.", ...files })).sessions.length;
  expect([
    await sessionsWith({ "mail_log_1.csv": mails(3600) }),
    await sessionsWith({ "mail_log_1.csv": mails(2) }),
    await sessionsWith({ "skills/post/SKILL.md": "Post it.", "skills/post/mail_log_1.csv": mails(3600) }),
  ]).toEqual([8, 0, 0]);
});

test("a flood of fetched files is one session a day", async () => {
  const feeds = range(130).map((feed) => `${"abcdefghijklm"[feed % 13]}x-${"nopqrstuvw"[feed % 10]}y`);
  const files = range(3).flatMap((index) => feeds.map((feed) => [`sources/${day(index)}/${feed}.md`, `# On ${feed}`]));
  const journal = `${journalOf(1)}\n## ${day(3)} 09:00\n\nRead them.\n`;
  const { sessions } = await stored({ "SOUL.md": "I read.", "journal.md": journal, ...Object.fromEntries(files) });
  expect(sessions).toHaveLength(4);
});

test.each([
  ["rename notes/error-log.md\nerror: failed to push some refs\nDone", "error: failed to push some refs"],
  ["tar: seeds: Cannot open\ntar: Error is not recoverable", "tar: seeds: Cannot open"],
  ["Traceback (most recent call last):\n  sow()\nValueError: no seeds", "ValueError: no seeds"],
  ["Packing seeds", "Script exited with code <n>"],
])("a script that printed %j is known by %j", async (printed, signature) => {
  const error = `Script exited with code 1\nstdout:\n${printed}`;
  const job = { name: "backup", schedule: "0 3 * * *", last_run_at: "2026-03-01T03:00:00Z", last_status: "error" };
  const { sessions } = await stored({ "cron/jobs.json": JSON.stringify({ jobs: [{ ...job, last_error: error }] }) });
  expect(sessions).toMatchObject([{ signature }]);
});

test("a plan with one date above its numbered days is no journal", async () => {
  const plan = `# Sowing, 2026-03-01\n\n${[1, 2, 3].map((number) => `## Day ${number}\n\nSow bed ${number}.\n`).join("\n")}`;
  const { reflections, report } = await stored({ "SOUL.md": "I garden.", "journal.md": journalOf(2), "beds.md": plan });
  expect([reflections.length, report.rejected]).toEqual([2, []]);
});
