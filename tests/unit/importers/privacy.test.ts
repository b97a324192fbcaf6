import { expect, test } from "vitest";
import { summarise } from "@/lib/importers/privacy";
import { programOf } from "@/lib/importers/transcript/program";

test.each([
  [`use sk-ant-${"api03-Ab1".repeat(4)} now`, "use [removed] now"],
  [`ghp_${"aB3".repeat(12)}`, "[removed]"],
  [`AKIA${"ABCD".repeat(4)}`, "[removed]"],
  [`key ${"0f".repeat(20)}.`, "key [removed]."],
  ["Authorization: Bearer abc.def-1234567", "Authorization: Bearer [removed]"],
  ["postgres://me:hunter2@db/x", "postgres://[removed]@db/x"],
  ['DB_PASSWORD="two words" make', "DB_PASSWORD=[removed] make"],
  ["-----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY----- ok", "[removed] ok"],
  [
    "[self-test] fix the token: it expires on feature/rename-session-2026-refresh",
    "[self-test] fix the token: it expires on feature/rename-session-2026-refresh",
  ],
  ["Basic understanding of risk-management", "Basic understanding of risk-management"],
])("%j is summarised as %j", (text, summary) => {
  expect(summarise(text)).toBe(summary);
});

test.each([
  ["git status", "git"],
  ["cd 'my dir' && KEY=\"a b\" sudo /usr/bin/go test | tee", "go"],
  ["# check\n(cd a; timeout 5 ./run.sh)", "run.sh"],
  ["for f in *; do wc -l $f; done", "wc"],
  ["OUT=$(cat secret) ; npm ci", "npm"],
  ["cd /tmp", "cd"],
  ["$TOOL --flag", undefined],
  [["apply_patch", "*** Begin"], "apply_patch"],
])("the program of %j is %j", (command, program) => {
  expect(programOf(command)).toBe(program);
});
