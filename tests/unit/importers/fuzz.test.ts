import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { UnreadableLog } from "@/lib/importers/log";
import { jsonLines, logOf, readAll } from "./reading";
import { claude, codex, exportRequest, HEARTBEAT, pi, span, toolSpan } from "./transcripts";
import { zstdFrame } from "./zstd";

const RUNS = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 150) };
const ROW = { ts: "2026-03-13 09:00", end: "10:00", type: "Build", status: "ok", meta: { tags: ["a"] } };

const LINES = {
  "claude.jsonl": [
    claude.prompt(1, "Go"),
    claude.call(2, "t", "Bash", { command: "ls" }),
    claude.result(3, "t", "Exit code 1"),
  ],
  "codex.jsonl": [
    codex.header(0, "s"),
    codex.prompt(1, "Go"),
    codex.call(2, "c", "shell", { cmd: "ls" }),
    codex.result(3, "c", "ok"),
  ],
  "openclaw.jsonl": [
    pi.header("s"),
    pi.prompt(1, HEARTBEAT),
    pi.call(2, "c", "exec", { command: ["sh", "-c", "ls"] }),
    pi.result(3, "c"),
    pi.prompt(4, "Hi"),
  ],
  "traces.jsonl": [exportRequest(span("a", "1", 1, 2, toolSpan("grep"), { status: { code: 2 } }))],
  "rows.jsonl": [ROW, ROW],
};
const FILES = {
  ...Object.fromEntries(Object.entries(LINES).map(([path, lines]) => [path, jsonLines(...lines)])),
  "rows.json": JSON.stringify({ rows: [ROW, ROW] }, null, 1),
  "rows.csv": 'Log\ndate;end;type\n13/03/2026 9:00;10:00;"Bu;ild"\n14/03/2026;;Write\n',
  "rows.jsonl.gz": gzipSync(jsonLines(ROW, ROW)),
  "rows.jsonl.zst": zstdFrame(jsonLines(ROW, ROW)),
  "traces.pb": Buffer.from("0a1b12191217 0a0101 120102 39000000000000a018 4a060a016112 00".replaceAll(" ", ""), "hex"),
};

async function expectReportOrClearError(path, content) {
  const outcome = await readAll(logOf(path, content)).catch((error) => error);
  if (outcome instanceof Error) expect(outcome).toBeInstanceOf(UnreadableLog);
  else for (const { reason } of outcome.damage) expect(reason).toMatch(/\.$/);
}

describe("reading ends in a report or a clear error", () => {
  const junk = fc.oneof(
    fc.uint8Array({ maxLength: 6 }),
    fc.constantFrom(...'"\n\r,;{}[]:\\\0').map((text) => Buffer.from(text)),
  );
  const edits = fc.array(fc.record({ at: fc.nat(), removed: fc.nat(12), inserted: junk }), {
    minLength: 1,
    maxLength: 4,
  });

  test.each(Object.keys(FILES))("whichever bytes of %s are changed", (path) => {
    const damaged = edits.map((list) =>
      list.reduce((bytes, { at, removed, inserted }) => {
        const start = at % (bytes.length + 1);
        return Buffer.concat([bytes.subarray(0, start), inserted, bytes.subarray(start + removed)]);
      }, Buffer.from(FILES[path])),
    );
    return fc.assert(
      fc.asyncProperty(damaged, (bytes) => expectReportOrClearError(path, bytes)),
      RUNS,
    );
  });

  test.each(Object.keys(LINES))("whichever value in %s is replaced", (path) => {
    const awkward = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom({ toString: 1 }, [{ toString: 1 }], 1e300, "__proto__"),
    );
    const replaced = fc.tuple(fc.nat(70), awkward).map(([target, stranger]) => {
      let seen = 0;
      return jsonLines(
        ...LINES[path].map((line) => JSON.stringify(line, (_, value) => (seen++ === target ? stranger : value))),
      );
    });
    return fc.assert(
      fc.asyncProperty(replaced, (content) => expectReportOrClearError(path, content)),
      RUNS,
    );
  });
});
