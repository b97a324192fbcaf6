// `npm run test:harnesses -- [NAME…] [-t TEST]` installs the real programs, and tests them where there is no network.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ROOT, scratchFolder } from "../support/scratch";
import { offline } from "./support/offline";
import { CACHE, type HarnessName, install, PACKAGES } from "./support/packages";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { test: { type: "string", short: "t" } },
});
const known = Object.keys(PACKAGES);
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no harness "${unknown}". Name any of ${known.join(", ")}, or none for all.`);
  process.exit(1);
}

const names = (positionals.length > 0 ? positionals : known) as HarnessName[];
// The test of an upgrade begins with the version before.
for (const name of names.includes("opencode-2") ? ["opencode" as const, ...names] : names) install(name);

const vitest = [
  ...[process.execPath, join(ROOT, "node_modules/vitest/vitest.mjs"), "run", "--config", "tests/harnesses/config.ts"],
  ...names.map((name) => `${name}.test.ts`),
  ...(values.test ? ["-t", values.test] : []),
];
const env = { PATH: process.env.PATH ?? "", HOME: scratchFolder(), MINDPAGE_HARNESS_CACHE: CACHE };
const { status, error } = spawnSync(...offline(vitest, env), { cwd: ROOT, stdio: "inherit" });
if (error) throw error;
process.exitCode = status ?? 1;
