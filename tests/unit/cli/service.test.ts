import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { launchdPlist } from "@/lib/cli/service/units";
import { CLI, runCli } from "../../support/cli";
import { onPath } from "../../support/programs";
import { scratchEnvironment, scratchFolder, writeFiles } from "../../support/scratch";

/** A home whose only program is a mock of systemctl. */
function machine(script = 'echo "$*" >> "$HOME/calls"') {
  const HOME = writeFiles({ "bin/systemctl": `#!/bin/sh\n${script}\n` });
  chmodSync(join(HOME, "bin/systemctl"), 0o755);
  return {
    unit: join(HOME, ".config/systemd/user/mindpage.service"),
    calls: () => readFileSync(join(HOME, "calls"), "utf8").trim().split("\n"),
    service: (args, env = {}) => runCli(["service", ...args], { env: { HOME, PATH: join(HOME, "bin"), ...env } }),
  };
}

describe.runIf(process.platform === "linux")("with systemd", () => {
  test("install writes a private unit and starts it, and uninstall takes that back", async () => {
    const { unit, calls, service } = machine();
    const env = { MINDPAGE_MODEL_KEY: "k%1", MINDPAGE_TOKEN: "not-the-server's" };
    expect(await service(["install", "--port", "5000", "--data-dir", "/srv/my $data"], env)).toMatchObject({ code: 0 });
    const text = readFileSync(unit, "utf8");
    expect(text).toContain(`"${CLI}" "serve" "--port" "5000" "--host" "127.0.0.1" "--data-dir" "/srv/my $$data"\n`);
    expect(text.match(/^Environment="MINDPAGE.*/gm)).toEqual(['Environment="MINDPAGE_MODEL_KEY=k%%1"']);
    expect(statSync(unit).mode & 0o777).toBe(0o600);

    expect(await service(["uninstall"])).toMatchObject({ code: 0 });
    expect(existsSync(unit)).toBe(false);
    expect(calls()).toEqual([
      "--user daemon-reload",
      "--user enable mindpage.service",
      "--user restart mindpage.service",
      "--user disable --now mindpage.service",
      "--user daemon-reload",
    ]);
  });

  test("where systemd refuses, install says why and leaves nothing", async () => {
    const { unit, service } = machine("echo 'Failed to connect to bus' >&2; exit 1");
    const { code, stderr } = await service(["install"]);
    expect([code, stderr, existsSync(unit)]).toEqual([1, expect.stringContaining("Failed to connect to bus"), false]);
  });

  test.skipIf(!onPath("systemd-analyze"))("its own verifier accepts the unit, whatever the paths hold", async () => {
    const odd = `/srv/100% "my" $HOME\\;é\nExecStartPre=/nothing`;
    const { stdout } = await machine().service(["install", "--dry-run", "--data-dir", odd], { CODEX_HOME: odd });
    const unit = join(writeFiles({ "mindpage.service": stdout }), "mindpage.service");
    const env = scratchEnvironment({ XDG_RUNTIME_DIR: scratchFolder() });
    const verdict = spawnSync("systemd-analyze", ["--user", "verify", unit], { env, encoding: "utf8" });
    expect(verdict).toMatchObject({ status: 0, stderr: expect.not.stringContaining("mindpage.service") });
  });
});

test.skipIf(!onPath("python3"))("a reader of property lists gets from launchd's what was put in", () => {
  const program = { command: ["/opt/node", "/Users/R&D <1>/mindpage.js", "serve"], env: { PATH: "/a b:/c" } };
  const script = "import json, plistlib, sys; print(json.dumps(plistlib.loads(sys.stdin.buffer.read())))";
  const { stdout } = spawnSync("python3", ["-c", script], { input: launchdPlist(program, "/log"), encoding: "utf8" });
  expect(JSON.parse(stdout)).toMatchObject({
    Label: "mindpage",
    ProgramArguments: program.command,
    EnvironmentVariables: program.env,
    RunAtLoad: true,
    KeepAlive: { SuccessfulExit: false },
  });
});
