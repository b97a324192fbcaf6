import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "@/package.json";
import { commit } from "../../support/repository";
import { ROOT, scratchEnvironment, scratchFolder } from "../../support/scratch";

// The real package takes minutes to build, so this is a small one that is prepared in the same way.
test("a package that is prepared as ours is can be installed globally from git", { tags: "long" }, () => {
  const [repository, prefix] = [scratchFolder(), scratchFolder()];
  const [bundled] = manifest.bundleDependencies;
  commit(repository, "2026-01-05T09:00:00Z", "Begin", {
    "package.json": JSON.stringify({
      name: "small",
      version: "1.0.0",
      bin: "built.js",
      scripts: { prepare: manifest.scripts.prepare },
      dependencies: { [bundled]: "1.0.0" },
      bundleDependencies: [bundled],
    }),
    [`node_modules/${bundled}/package.json`]: JSON.stringify({ name: bundled, version: "1.0.0" }),
    "scripts/unlink-clone.mjs": readFileSync(join(ROOT, "scripts/unlink-clone.mjs")),
    "scripts/setup.mjs": `(await import("node:fs")).writeFileSync("built.js", "#!/usr/bin/env node\\nconsole.log('built')")`,
  });
  const options = { cwd: prefix, env: scratchEnvironment(), encoding: "utf8", stdio: "pipe" } as const;
  execFileSync("npm", ["install", "-g", `git+file://${repository}`, "--prefix", prefix, "--offline"], options);
  expect(execFileSync(join(prefix, "bin/small"), options)).toBe("built\n");
});
