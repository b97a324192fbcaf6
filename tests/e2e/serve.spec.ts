import { statSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { migrate } from "../../lib/server/db/migrate";
import { runCli } from "../support/cli";
import { emptyServerDatabase, runSql, SERVER_URL } from "../support/databases";
import { ROOT, scratchFolder, writeFiles } from "../support/scratch";
import { expect, test } from "./fixtures";

async function expectOneLine(args, env, line) {
  const { code, stderr } = await runCli(["serve", ...args], { env });
  expect({ code, lines: stderr.trim().split("\n") }).toEqual({ code: 1, lines: [expect.stringMatching(line)] });
}

const elsewhere = () => ["--port", "0", "--data-dir", scratchFolder()];

test("a busy port gets one clear line", ({ server }) =>
  expectOneLine(["--port", new URL(server.url).port, "--data-dir", scratchFolder()], {}, /Port \d+ is in use.*--port/));

test("a second start on one folder gets one clear line", ({ server }) =>
  expectOneLine(["--port", "0", "--data-dir", server.dataDir], {}, /already running on/));

test("a path that is not there gets one clear line", () =>
  expectOneLine([join(scratchFolder(), "nothing"), ...elsewhere()], {}, /no file or folder at .*nothing/));

test("a path is handed to the server that is running, and unfollow takes it back", async ({ server }) => {
  const rows = "time,tool,status\n2026-01-05 09:00,Packing,success\n";
  const home = writeFiles({ "Handed Over/log.csv": rows, "bare/README.md": "# Nothing yet\n" });
  const { code, stdout, stderr } = await server.mindpage(["serve", "Handed Over", "bare"], { cwd: home });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/already running.*Sign in: .*next=\/agents\/handed-over/s)]);
  expect(stderr).toMatch(/^Found no history in .*bare, so nothing was stored/);
  await server.mindpage(["unfollow", "Handed Over"], { cwd: home });
  const { following } = await server.request("GET /api/v1/agents/{agent}/sources", { agent: "handed-over" });
  expect(following).toBeNull();
});

test("an unreachable database gets one clear line, without its password", () =>
  expectOneLine(
    elsewhere(),
    { DATABASE_URL: `postgres://user:hunter2@/db?host=${scratchFolder()}` },
    /^(?!.*hunter2).*Cannot reach the database/,
  ));

test("a newer database gets one clear line", async () => {
  test.skip(!SERVER_URL, "needs MINDPAGE_TEST_DATABASE_URL");
  const database = await emptyServerDatabase();
  const env = { DATABASE_URL: database.url };
  await migrate(database.url, join(ROOT, "prisma/migrations"));
  await runSql(
    database.url,
    "INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('x', 'x', '29990101000000_future', now())",
  );
  await expectOneLine(elsewhere(), env, /database is newer than this Mind page/);
  await database.stop();
});

test("the token is private, and commands on this machine need no settings", async ({ server }) => {
  expect(statSync(join(server.dataDir, "operator-token")).mode & 0o777).toBe(0o600);
  expect(await server.mindpage(["report", "--agent", "demo"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Web search"),
  });
});

test("an unknown API path gets the usual error", async ({ server }) => {
  const response = await fetch(`${server.url}/api/v1/agents/demo/nothing`, { method: "POST" });
  expect([response.status, await response.json()]).toMatchObject([404, { error: { code: "not_found" } }]);
});

test("a foreign Host is refused on every kind of path, and pages carry a content security policy", async ({
  server,
}) => {
  const statusWith = (host, path) =>
    new Promise((resolve) =>
      get(server.url + path, { headers: { host } }, (response) => resolve(response.resume().statusCode)),
    );
  for (const path of ["/api/health", "/sign-in", "/icon.svg"]) {
    expect([await statusWith("rebound.example", path), await statusWith("localhost:1", path)]).toEqual([403, 200]);
  }
  expect((await fetch(`${server.url}/sign-in`)).headers.get("content-security-policy")).toMatch(
    /script-src 'nonce-[^']+' 'strict-dynamic';.*frame-ancestors 'none'/,
  );
});
