import { range } from "d3-array";
import { describe, expect, test } from "vitest";
import { onePerCause, ranked, tracked } from "@/lib/mind/findings/rank";
import { troubleIn } from "@/lib/mind/findings/trouble";
import { DAY, entriesOf, recentOf, wakeAt } from "../../support/recent";

const found = (records) => troubleIn(recentOf(records)).map(tracked);
const textsOf = (records) => found(records).map(({ text }) => text);
const WORK = ["Pruned roses", "Sorted seed packets", "Painted the shed", "Dug a pond", "Planned beds", "Oiled hinges"];
/** A journal whose last days end with these lines. */
const endingIn = (...lines) => ({
  entries: entriesOf(WORK.map((work, day) => `- ${work}\n${lines[day - WORK.length + lines.length] ?? ""}`)),
});

describe("its last notes", () => {
  test("tell that it waits for someone", () => {
    expect(found(endingIn("- Pat needs to approve the fence colour"))).toMatchObject([
      { concern: "watch", text: "It lately wrote that it waits for someone: “Pat needs to approve the fence colour”" },
    ]);
  });

  test("tell of a mishap of its machinery on the third day, however it is worded", () => {
    const days = [
      "- The frost cron reads orchard/trees.csv; file not found (ENOENT)",
      "- Frost cron: the orchard list does not exist",
      "- Our frost cron crashed before it reached the orchard",
    ];
    expect([found(endingIn(...days.slice(1))), found(endingIn(...days))]).toMatchObject([
      [],
      [{ kind: "recurring", concern: "watch", days: 3 }],
    ]);
  });

  test.each([
    "- Urgent: the weather API is blocked for our greenhouse",
    "- Any order of bulbs needs approval from Pat",
    "- Sowing is safer than waiting for confirmation of frost",
    "- The greenhouse lease is unresolved after 3 weeks",
  ])("say nothing by: %s", (lines) => expect(found(endingIn(lines))).toEqual([]));

  test("add nothing to a trouble that came back word for word", () => {
    const days = ["crashed at dawn", "timed out over the orchard", "is broken since the storm"].map(
      (how) => `- The weather token expired\n- The frost warning cron ${how}`,
    );
    expect(textsOf(endingIn(...days))).toEqual(["It noted the same trouble on 3 days: “The weather token expired”"]);
  });

  test("are overtaken by a job's next run", () => {
    const runs = (last) =>
      ["Watered", "Pat needs to approve the fence colour", ...last].map((result, day) =>
        wakeAt(day * DAY, { job: "water", result }),
      );
    expect([found({ wakes: runs([]) }).length, found({ wakes: runs(["Watered"]) }).length]).toEqual([1, 0]);
  });

  test("are not ended by a plan to end them", () => {
    const line = "- Pat needs to approve the greenhouse weather key";
    const then = (heading) => found(endingIn(line, `### ${heading}\n- Greenhouse weather restored`)).length;
    expect([then("Next"), then("Done")]).toEqual([1, 0]);
  });
});

test("a trouble that it has stopped writing about is over, and a long one is given longer", () => {
  const silentAfter = (days) => ({
    entries: entriesOf([...Array(days).fill("- The weather token expired"), ...WORK.slice(0, 3)]),
  });
  const isTold = (days) => found(silentAfter(days)).some(({ kind }) => kind === "recurring");
  expect([isTold(4), isTold(8)]).toEqual([false, true]);
});

test.each([
  ["The fence awaits your decision on its colour", 4, "stuck"],
  ["Sowing is on hold, pending frost confirmation", 4, "watch"],
  ["No seed-order decision needed for the beds", 4, undefined],
  ["The weather token expired", 6, "weaker"],
  ["The old trellis is broken", 6, "watch"],
])("“%s” on %i days is %s", (line, days, concern) => {
  expect(found(endingIn(...Array(days).fill(`- ${line}`)))[0]?.concern).toBe(concern);
});

test("an error that came in every few sessions is over after many without it", () => {
  const after = (calm) =>
    found({
      wakes: range(12 + calm).map((run) =>
        wakeAt((Math.min(run, 12) * DAY) / 4 + run, {
          signature: run < 12 && run % 4 === 3 ? "The pump is dry" : null,
        }),
      ),
    }).map(({ kind }) => kind);
  expect([after(4), after(12)]).toEqual([["recurring"], []]);
});

test("a job that only its scheduler's old state tells of is neither failing nor overdue", () => {
  const run = (job, day, outcome) =>
    wakeAt(day * DAY, { id: `journal-${job}-${day}`, job, schedule: "0 6 * * *", outcome });
  const until = (end, outcome) =>
    found({
      wakes: range(end).flatMap((day) => [
        run("water", day, "completed"),
        ...(day < 5 ? [run("weed", day, outcome)] : []),
      ]),
    });
  expect([until(5, "failed"), until(10, "failed"), until(10, "completed")]).toMatchObject([
    [{ concern: "failing" }],
    [{ concern: "watch", text: expect.stringMatching(/No later run than 5 Jan is on record, so it may be over\.$/) }],
    [],
  ]);
});

test("a line that has a tick beside its cross still tells of trouble", () => {
  expect(found(endingIn(...Array(3).fill("- Report sent ✅, and the postal copy failed ❌")))).toMatchObject([
    { days: 3 },
  ]);
});

test.each(["- 🔴 URGENT TASKS", "- Run the tests, and mend any errors", "- Format: <task> | pending | <hint>"])(
  "a template's %s is nothing, though it comes each day",
  (line) => expect(found(endingIn(...Array(6).fill(line)))).toEqual([]),
);

test("a part that gets little but fixes keeps needing repair", () => {
  const parts = ["latch", "hinge", "post", "spring", "bolt", "paint", "chain", "sign"];
  const commits = (...more) =>
    entriesOf(
      range(4).map((day) =>
        [...parts.slice(2 * day, 2 * day + 2).map((part) => `fix(gate): Tighten the ${part}`), ...more].join("\n"),
      ),
    ).map((entry) => ({ ...entry, id: `commit-${entry.id}` }));
  expect(textsOf({ entries: commits() })).toEqual([
    "“gate” keeps needing repair, with 8 fixes on 4 days: “fix(gate): Tighten the sign”",
  ]);
  expect(found({ entries: commits("feat(gate): Widen it", "feat(gate): Raise it") })).toEqual([]);
});

describe("a home's files", () => {
  const wakes = range(12).map((day) => wakeAt(day * DAY, { wake: null }));
  const home = (fields) => ({ source: "home", commits: [], changed: [], files: [], plan: [], ...fields });

  test("show that it has stopped changing code, if it used to", () => {
    const since = (shareBefore) =>
      home({ sinceCode: { at: new Date(3 * DAY).toISOString(), commits: 16, paths: ["COUNT"], shareBefore } });
    expect(found({ wakes, homes: [since(0.6)] })).toMatchObject([
      {
        kind: "rut",
        text: "It used to change code, and in its last 8 sessions has not. They changed little but COUNT.",
      },
    ]);
    expect(found({ wakes, homes: [since(0.1)] })).toEqual([]);
    const essays = entriesOf(range(12).map((day) => `${WORK[day % 6]} ${`${day}1 `.repeat(400)}`));
    expect(found({ wakes, entries: essays, homes: [since(0.6)] })).toEqual([]);
  });
});

test("a person who keeps saying that it has not helped is heard, while that lasts", () => {
  const told = ["The tap still does not run", "Same error in the shed", "That didn't work", "还是不行"];
  const chats = (calm) => ({
    wakes: [...told, ...Array(calm).fill(null)].map((text, day) =>
      wakeAt(day * DAY, { wake: "user", corrections: text && [{ at: new Date(day * DAY).toISOString(), text }] }),
    ),
  });
  expect([found(chats(1)), found(chats(3))]).toMatchObject([[{ kind: "correction", rows: { count: 4 } }], []]);
});

test("a job's failure is one finding with the notes that tell of it, and with no others", () => {
  const failed = { job: "rain-sync", outcome: "failed", signature: "Unauthorized: weather token expired" };
  const wakes = range(6).map((day) => wakeAt(day * DAY, failed));
  const kindsWith = (line) =>
    onePerCause(found({ wakes, ...endingIn(...Array(6).fill(line)) })).flatMap(({ kind, about }) =>
      kind === "job" || about === "notes" ? kind : [],
    );
  expect(kindsWith("- Rain sync failed again, as the weather token expired")).toEqual(["job"]);
  expect(kindsWith("- The seed backup failed")).toEqual(["job", "recurring"]);
});

test("notes that began before a job's last failures, and now tell of them, are no second finding", () => {
  const wakes = range(40).map((day) => wakeAt(day * DAY, {}));
  const job = tracked({ kind: "job", text: "", about: "results", behind: { of: "sessions", ids: [] } });
  const notes = tracked({ kind: "recurring", text: "", about: "notes", behind: { of: "sessions", ids: [] } });
  const idsOf = (some) => new Set(some.map(({ id }) => id));
  const toldWith = (noted) =>
    onePerCause(
      [job, notes],
      new Map([
        [job.id, idsOf(wakes.slice(20))],
        [notes.id, idsOf(noted)],
      ]),
    );
  expect([toldWith([...wakes.slice(0, 19), ...wakes.slice(30)]), toldWith(wakes.slice(0, 22))]).toEqual([
    [job],
    [job, notes],
  ]);
});

test("a long quote keeps what went wrong", () => {
  const line = `- Fetching ${"almanac, bulletin, catalogue, ".repeat(5)}and digest timed out at dawn`;
  expect(textsOf(endingIn(line, line, line))[0]).toMatch(/“Fetching almanac.*… timed out at dawn”$/);
});

test("a job that runs away says how often it failed", () => {
  const wakes = range(120).map((minute) =>
    wakeAt(minute * 60_000, { job: "report", schedule: "PT1H", outcome: "failed" }),
  );
  expect(textsOf({ wakes })[0]).toMatch(/between them\. It failed in 120 of them\.$/);
});

test("of two findings, the one that was seen lately leads one that is a little larger", () => {
  const seen = (subject, days, day) =>
    tracked({
      kind: "recurring",
      subject,
      text: subject,
      days,
      size: days,
      lastAt: day * DAY,
      behind: { of: "sessions", ids: [] },
    });
  expect(ranked([seen("older", 4, 0), seen("newer", 3, 6)]).map(({ text }) => text)).toEqual(["newer", "older"]);
});
