import { range } from "d3-array";
import { describe, expect, test } from "vitest";
import { signatureOf } from "@/lib/importers/calls/signature";
import { tracked } from "@/lib/mind/findings/rank";
import { troubleIn } from "@/lib/mind/findings/trouble";
import { gapsOf } from "@/lib/mind/findings/trouble/schedule";
import { DAY, entriesOf, HOUR, recentOf, wakeAt } from "../../support/recent";

const found = (records) => troubleIn(recentOf(records)).map(tracked);
const ofKind = (wanted, records) => found(records).filter(({ kind }) => kind === wanted);
const daily = (count, each = () => ({}), job = "report", hour = 7) =>
  range(count).map((day) => wakeAt(day * DAY + hour * HOUR, { job, schedule: `0 ${hour} * * *`, ...each(day) }));
const inOrder = (...lists) => lists.flat().sort((a, b) => a.at - b.at);
const TIMED_OUT = { outcome: "failed", signature: "Timed out" };

describe("a job", () => {
  test.each([
    ["fails", daily(14, (day) => day > 10 && TIMED_OUT), "The job report failed in its last 3 sessions: “Timed out”"],
    ["failed the one time it ran", daily(1, () => TIMED_OUT), "The job report failed in its last session: “Timed out”"],
    [
      "mostly fails",
      daily(20, (day) => day % 4 < 3 && TIMED_OUT),
      "The job report failed in 15 of its last 20 sessions: “Timed out”",
    ],
    [
      "delivers nothing",
      daily(14, (day) => ({ delivered: day < 11 })),
      "The job report said that all was well, and delivered nothing in its last 3 sessions.",
    ],
    [
      "runs away",
      range(120).map((minute) => wakeAt(minute * 60_000, { job: "report", schedule: "PT1H" })),
      "The job report ran 120 times in 119 minutes, though its schedule leaves at least 60 minutes between them.",
    ],
    [
      "is overdue",
      inOrder(daily(5), daily(10, undefined, "mail", 8)),
      "The job report is overdue: it has not been seen to run for 5 days, while the agent worked on.",
    ],
    [
      "is done too soon",
      daily(8, (day) => ({ endedAt: day * DAY + 7 * HOUR + (day < 7 ? 600_000 : 2000) })),
      "The job report said that all was well after 2 seconds in its last session; it usually takes 10 minutes.",
    ],
  ])("%s", (_, wakes, text) => expect(ofKind("job", { wakes }).map((one) => one.text)).toEqual([text]));

  test.each([
    ["has always been silent", daily(14, () => ({ delivered: false, reason: "Its output is empty" }))],
    ["has recovered", daily(20, (day) => day > 4 && day < 16 && TIMED_OUT)],
    ["has just recovered from one long spell", daily(20, (day) => day > 4 && day < 19 && TIMED_OUT)],
    [
      "was switched off after it failed",
      inOrder(
        daily(6, () => ({ ...TIMED_OUT, schedule: null })),
        daily(10, undefined, "mail", 8),
      ),
    ],
    [
      "rests at the weekend",
      inOrder(
        daily(5, () => ({ schedule: "0 7 * * 1-5" })),
        daily(7, undefined, "mail", 20),
      ),
    ],
    [
      "may run on, since only a scheduler's state tells of the later days",
      inOrder(
        daily(5),
        daily(10, (day) => ({ id: `journal-${day}` }), "mail", 8),
      ),
    ],
    [
      "is known from a state file that nobody saves any more",
      inOrder(
        daily(5, (day) => ({ id: `journal-${day}` })),
        daily(10, (day) => ({ id: `journal-note-${day}`, job: null, schedule: null }), "", 8),
      ),
    ],
  ])("that %s is none", (_, wakes) => expect(ofKind("job", { wakes })).toEqual([]));

  test("that has just failed once is to be watched", () => {
    expect(ofKind("job", { wakes: daily(14, (day) => day === 13 && TIMED_OUT) })).toMatchObject([{ concern: "watch" }]);
  });

  test("that failed its first time, beside one that works, needs nobody", () => {
    const wakes = inOrder(
      daily(1, () => TIMED_OUT),
      daily(1, undefined, "mail", 8),
    );
    expect(ofKind("job", { wakes })).toMatchObject([{ concern: "watch" }]);
  });

  test("that ran in a flood is remembered", () => {
    const flood = range(300).map((minute) =>
      wakeAt(minute * 60_000, { job: "sync", ...(minute >= 200 && minute < 280 && TIMED_OUT) }),
    );
    expect(ofKind("job", { wakes: inOrder(flood, daily(10)) }).map(({ text }) => text)).toEqual([
      "The job sync ran 159 times in 3 hours, until 1 Jan, and failed in 80 of them.",
    ]);
  });

  test("shares one finding with the others that were in its flood", () => {
    const flood = range(300).flatMap((minute) =>
      ["sync", "scan"].map((job, order) =>
        wakeAt(minute * 60_000 + order, { job, ...(minute >= 200 && minute < 280 && TIMED_OUT) }),
      ),
    );
    expect(ofKind("job", { wakes: inOrder(flood, daily(10)) }).map(({ text }) => text)).toEqual([
      "The jobs sync and scan ran 318 times in 3 hours, until 1 Jan, and failed in 160 of them.",
    ]);
  });

  test("shares its finding with the others that meet its error", () => {
    const wakes = inOrder(...["a", "b", "c"].map((job, hour) => daily(14, (day) => day > 9 && TIMED_OUT, job, hour)));
    expect(ofKind("job", { wakes })).toMatchObject([
      { text: "The jobs a, b and c failed in 12 sessions: “Timed out”", days: 4, rows: { count: 12 } },
    ]);
  });

  test("gives a floor where its failures reach past the sessions that are read", () => {
    const wakes = inOrder(...["a", "b"].map((job, hour) => daily(8, () => TIMED_OUT, job, hour)));
    const [finding] = troubleIn({ ...recentOf({ wakes }), wakes: wakes.slice(4) });
    expect(finding.text).toBe("The jobs a and b failed in at least 12 sessions: “Timed out”");
  });

  test.each(["soon", "", "PT0S", "2026-01-01T09:00:00", "0 0 31 2 *"])(
    "has no rhythm by the schedule '%s'",
    (schedule) => {
      expect(gapsOf(schedule)).toBeNull();
    },
  );
});

describe("a journal", () => {
  const WORK = [
    "Pruned roses",
    "Sorted seed packets",
    "Painted the shed",
    "Dug a pond",
    "Planned beds",
    "Oiled hinges",
  ];
  const noting = (line, days = 6) => ({
    entries: entriesOf(WORK.map((work, day) => `## ${work}\n- ${work} today\n${day < days ? line : ""}`)),
  });

  test.each([
    "- Still waiting for Pat to choose the fence colour",
    "- [ ] Welche Farbe soll der neue Zaun haben?",
    "- 等待老板确认围栏的颜色",
    "### Waiting on you\n- The colour of the new fence",
  ])("waits: %s", (line) => {
    expect(ofKind("waiting", noting(line))).toMatchObject([
      { concern: "stuck", days: 6, rows: { of: "reflections", count: 6 } },
    ]);
  });

  test.each([
    "- The weather token expired again",
    "- 天气接口调用失败",
    "- RAIN_KEY missing from the environment, so no forecast was sent",
  ])("recurs: %s", (line) => {
    const [finding] = ofKind("recurring", noting(line));
    expect([finding.concern, finding.quotes[0].text]).toEqual(["weaker", line.replace("- ", "")]);
  });

  test.each([
    "- No errors in the watering log",
    "- Failed jobs: 0",
    "- If the pump has failed, ring the plumber",
    "### Errors and failures",
    "- 整理了创业失败经验教训",
    "- 已清理七天前过期备份",
    "- Fixed the order of the index",
    "- 修复率：百分之二十，策略不变",
    "- Watering errors: 3, seeds sown: 12",
    "System: [06:00] Exec failed (signal SIGTERM)",
    "- Waiting for the next frost to pass",
    "- 报告已生成，等待定时任务推送",
    "- The compost may need approval from the council",
    '- Motto: "every plan fails in the rain"',
    "user: how is it going?\nassistant: The pump has failed again",
    "### Waiting on you\n- The colour of the new fence: resolved",
    "- [x] Waiting for Pat to choose the fence colour",
    "- Tulips from the market were rejected as too dear",
    "- The bonfire is blocked by the burning ban",
    "- Signed for the study of error in sundials",
    "- 把浇水任务的超时时间改为五分钟",
    "- 专家表示仍无法完全除去杂草",
    "- The barometer import failed (harmless)",
    "### Resolved\n- The rain gauge import failed",
    "### Risks\n| Risk | Chance |\n|---|---|\n| The pump is still failing | Low |",
    "**Drafts:**\n- Your roses are still waiting for you",
    "- Candidate: the weather token expired again\n  - evidence: memory/2026-01-02.md:3-4",
    "- What Cornwall needs to do about its slugs",
    "- [ ] Carry forward the price of bulbs, still pending",
    "```\nthe pump test failed\n```",
  ])("says nothing by: %s", (line) => expect(found(noting(line))).toEqual([]));

  test("is quoted by the sentence, however its lines are wrapped", () => {
    const text = "The beds were dry by noon, since the watering job for the upper terrace\nfailed before dawn.";
    expect(ofKind("recurring", noting(`\n${text}`))[0].quotes[0].text).toBe(text.replace("\n", " "));
  });

  test("waits for one person, whatever for", () => {
    const matters = ["a ladder", "the gate key", "bulbs", "her verdict on moss", "tiles", "a barrow"];
    expect(found({ entries: entriesOf(matters.map((matter) => `- ${matter}: awaiting Pat`)) })).toMatchObject([
      { kind: "waiting", concern: "watch", days: 6 },
    ]);
  });

  test("mentions a wait among its last words, and only there", () => {
    const line = "- The pond is dug, and I am waiting for your decision on fish";
    const saidOn = (day) => ({ entries: entriesOf(WORK.map((work, index) => (index === day ? line : work))) });
    expect([found(saidOn(5)), found(saidOn(0))]).toMatchObject([[{ kind: "waiting", concern: "watch", days: 1 }], []]);
  });

  test("does not wait long for tickets that differ", () => {
    const lines = range(6).map((day) => `- One open pull request, #${day + 1}, is waiting for a review`);
    expect(ofKind("waiting", { entries: entriesOf(lines) })).toMatchObject([{ concern: "watch", days: 1 }]);
  });

  test("needs no three days to show a trouble that fills its last entries", () => {
    const entries = entriesOf(Array(9).fill("- The model call failed")).map((entry, at) => ({ ...entry, at }));
    expect(found({ entries })).toMatchObject([{ text: expect.stringContaining("9 times in 1 day") }]);
  });

  test("repairs the same thing in commit after commit", () => {
    const commits = entriesOf(Array(10).fill("Fix the order of the index"));
    expect(found({ entries: commits.map((entry) => ({ ...entry, id: `commit-${entry.id}` })) })).toMatchObject([
      { kind: "recurring", concern: "weaker", days: 10 },
    ]);
  });

  test("has closed what it says is settled", () => {
    const { entries } = noting("- The weather token expired again");
    entries[5].text = "Resolved: the expired weather token";
    expect(found({ entries })).toEqual([]);
  });

  test("has not closed what it says is not yet fixed", () => {
    expect(found(noting("### Not yet fixed\n- The weather token expired"))).toMatchObject([{ days: 6 }]);
  });

  test("is in a rut when its entries are one template, and not when their figures change", () => {
    const template = (day) => `# 2026-03-0${day + 1}\n## Done\n## Learned\n## Next`;
    const everyOther = range(14).map((day) => (day % 2 ? template(day) : `${WORK[day % 6]} ${day * 11}`));
    expect(found({ entries: entriesOf(everyOther) })).toEqual([]);
    const filledIn = WORK.map(
      (work, day) => `${template(day)}\nTrigger: timer. Files changed: garden, notes, plan\n${work} by hand`,
    );
    expect(found({ entries: entriesOf(filledIn) })).toEqual([]);
    expect(ofKind("rut", { entries: entriesOf(range(8).map(template)) })).toMatchObject([{ rows: { count: 8 } }]);
    expect(
      found({
        entries: entriesOf(range(8).map((day) => `Gold closed at ${2000 + day}.50, on a volume of ${day + 10}.`)),
      }),
    ).toEqual([]);
  });
});

test("what a person says in three sessions is a correction, and steering is not", () => {
  const told = (texts) => ({
    wakes: texts.map((text, day) =>
      wakeAt(day * DAY, { wake: "user", corrections: [{ at: new Date(day * DAY).toISOString(), text }] }),
    ),
  });
  const same = [
    "No, you're editing the main workspace",
    "Stop editing the main workspace!",
    "That is the main workspace again",
  ];
  expect(ofKind("correction", told(same))).toMatchObject([{ days: 3, rows: { of: "sessions", count: 3 } }]);
  expect(found(told(["No wait, use the blue one", "No wait, use pnpm", "No wait, use a branch"]))).toEqual([]);
});

test("failures among many sessions with no outcome are no run of failures", () => {
  const wakes = (job) => daily(40, (day) => ({ job, schedule: null, outcome: day % 10 === 8 ? "failed" : null }));
  expect([...found({ wakes: wakes(null) }), ...found({ wakes: wakes("report") })]).toEqual([]);
});

describe("an error", () => {
  const ending = (signatureOn) => ({
    wakes: range(12).map((day) => wakeAt(day * DAY, { signature: signatureOn(day) || null })),
  });

  test("is over once it has stayed away for as long as it came", () => {
    const until = (last) =>
      ofKind(
        "recurring",
        ending((day) => day <= last && day > last - 3 && "Pump jammed"),
      );
    expect([until(9).length, until(8).length]).toEqual([1, 0]);
  });

  test("is one finding, though a name in it varies", () => {
    const signatureOn = (day) => `The night watch may open no gate, and so left the ${day % 2 ? "barn" : "shed"} shut`;
    expect(ofKind("recurring", ending(signatureOn))).toHaveLength(1);
  });
});

test("an error is quoted without its masks", () => {
  const signature = "<path>: value of “…” is not checked after <n>: <id>";
  const failures = range(3).map((day) => ({ id: `c${day}`, sessionId: null, at: day * DAY, signature, cause: null }));
  expect(found({ failures })).toMatchObject([
    { quotes: [{ text: "value of … is not checked after …" }], lesson: { signature } },
  ]);
});

test("a dear day is a jump, unless one comes each week", () => {
  const spending = (last) => ({
    wakes: daily(29),
    costs: Object.fromEntries(range(29).map((day) => [day, day === 28 ? last : day % 7 ? 4 : 20])),
  });
  expect([ofKind("cost", spending(22)).length, ofKind("cost", spending(40)).length]).toEqual([0, 1]);
});

test.each([
  [
    "cli/a.go:12:3: Error return value of `f.Close` is not checked (errcheck)",
    "<path>: Error return value of “…” is not checked (errcheck)",
  ],
  ["It doesn't exist: C:\\Users\\pat\\notes.txt", "It doesn't exist: <path>"],
  ["error TS2345 in index.ts(4,2) after 30s", "error TS2345 in <name> after <n>"],
  [
    "POST https://api.example.com/v1?key=abc for pat@example.com, request 9f8e7d6c",
    "POST <url> for <id>, request <id>",
  ],
  [`Error code: 402 - {'error': {'message': 'No credit left', 'code': 402}}`, "Error code: <n> - No credit left"],
  [`HTTP 400: {"detail":"That model is not supported"}`, "HTTP <n>: That model is not supported"],
  ["404 /a/b", undefined],
  [`ast_reason":"opt_in","stats":{"spawned":0,"requested":{"background":0},"co`, undefined],
])("the signature of %s", (line, signature) => expect(signatureOf(line)).toBe(signature));
