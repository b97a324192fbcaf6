import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { runCli } from "../support/cli";
import { ROOT, scratchFolder, writeFiles } from "../support/scratch";
import { startServer } from "../support/server";
import { jsonLines } from "../unit/importers/reading";
import { claude, uuid } from "../unit/importers/transcripts";
import { untilInteractive } from "./fixtures";

const run = (program, args, cwd) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

const SOURCES = {
  "its tarball"() {
    const links = readdirSync(join(ROOT, ".next"), { recursive: true, withFileTypes: true }).filter(
      (entry) => entry.isSymbolicLink() && !entry.parentPath.includes("/dev"),
    );
    expect(links).toEqual([]);
    const folder = scratchFolder();
    run("npm", ["pack", "--pack-destination", folder], ROOT);
    return join(folder, readdirSync(folder)[0]);
  },
  "a git URL"() {
    test.skip(!process.env.MINDPAGE_TEST_GIT_INSTALL, "builds the last commit anew; needs MINDPAGE_TEST_GIT_INSTALL=1");
    return `git+file://${ROOT}#${run("git", ["rev-parse", "HEAD"], ROOT).trim()}`;
  },
};

function expectNotices(installed) {
  const notices = readFileSync(join(installed, "dist/THIRD-PARTY-NOTICES.txt"), "utf8").split(/^-{80}\n/m);
  const noticeOf = (name) => notices.find((notice) => notice.startsWith(`${name} `));
  // One each from the command line, the server, the browser and the stylesheet, and one that only a library asks for.
  for (const name of ["commander", "luxon", "@radix-ui/react-dialog", "tailwindcss", "decimal.js"]) {
    expect(noticeOf(name), name).toContain("Permission is hereby granted");
  }
  expect(noticeOf("@prisma/client")).toContain("Apache License");
  expect(noticeOf("vitest")).toBeUndefined();
  expect(notices.length).toBeGreaterThan(100);
}

/** The manual's example compiles strictly, as Node resolves modules, and runs, in a project linked as by `npm link`. */
function expectClient(installed, { url, token }) {
  const project = writeFiles({
    "package.json": '{"type": "module"}',
    "typed.ts": `import { createClient } from "mindpage";
      // @ts-expect-error
      createClient({ url: "", agent: "" }).request("GET /nothing", {});`,
    "node_modules/.keep": "",
  });
  symlinkSync(installed, join(project, "node_modules/mindpage"));
  copyFileSync(join(ROOT, "docs/examples/wake.ts"), join(project, "wake.mts"));
  const types = ["--types", "node", "--typeRoots", join(ROOT, "node_modules/@types"), "--skipLibCheck"];
  const flags = ["--strict", "--module", "nodenext", "--target", "es2022", ...types, "typed.ts", "wake.mts"];
  run(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), ...flags], project);
  const env = { MINDPAGE_URL: url, MINDPAGE_TOKEN: token, MINDPAGE_AGENT: "fence" };
  execFileSync(process.execPath, ["wake.mjs"], { cwd: project, env });
}

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it reads a folder, follows it after a kill, and answers with no server`, async ({
    page,
  }) => {
    test.setTimeout(1_800_000);
    const prefix = scratchFolder();
    run("npm", ["install", "-g", source(), "--prefix", prefix, "--prefer-offline", "--no-audit"], prefix);
    const installed = join(prefix, "lib/node_modules/mindpage");
    expectNotices(installed);

    const log = `fence/${uuid("a")}.jsonl`;
    const work = (minute, id) => jsonLines(claude.call(minute, id, "Packing"), claude.result(minute + 1, id));
    const HOME = writeFiles({
      [log]: jsonLines(claude.prompt(0, "Mend the fence")) + work(1, "t1"),
    });
    const place = { program: join(prefix, "bin/mindpage"), cwd: HOME, env: { HOME }, dataDir: scratchFolder() };
    const calls = async ({ request }) =>
      (await request("GET /api/v1/agents/{agent}/mind", { agent: "fence" })).attempts;

    const first = await startServer({ ...place, args: ["fence"] });
    await page.goto(first.signInLink);
    await expect(page).toHaveURL(/\/agents\/fence$/);
    await expect(page.getByText("Following its files, up to date")).toBeVisible();
    await untilInteractive(page);
    await page.getByRole("group", { name: "Portrait" }).getByRole("button").first().press("Enter");
    await expect(page.getByRole("dialog")).toBeVisible();
    await first.stop("SIGKILL");

    appendFileSync(join(HOME, log), work(3, "t2"));
    const server = await startServer({ ...place, args: [] });
    try {
      await expect.poll(() => calls(server), { timeout: 60_000 }).toMatchObject({ total: 2 });
      const { url } = await server.request("POST /api/v1/agents/{agent}/shares", { agent: "fence", body: {} });
      await page.goto(url);
      await expect(page.getByRole("img", { name: /: 2 of 2/ })).toBeVisible();
      expect((await fetch(`${url}/portrait.png`)).headers.get("content-type")).toBe("image/png");
      expectClient(installed, server);
      expect((await server.request("GET /api/v1/agents", {})).agents).toMatchObject([{ slug: "fence" }]);
    } finally {
      await server.stop();
    }

    appendFileSync(join(HOME, log), work(5, "t3"));
    const mindpage = (command) => runCli([command, "--data-dir", place.dataDir], place);
    const [report, status] = await Promise.all(["report", "status"].map(mindpage));
    expect(report).toMatchObject({ code: 0, stdout: expect.stringMatching(/Packing +3 /) });
    expect(status).toMatchObject({ code: 0, stdout: expect.stringMatching(/^fence: .*No server is running/s) });
  });
}
