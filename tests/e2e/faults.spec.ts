import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, rmSync, statfsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { range, sum } from "d3-array";
import { randomLcg } from "d3-random";
import { agentOn, attemptsAt, newAgentOn } from "../support/agent";
import { startCli } from "../support/cli";
import { copyEmptyDatabase, emptyServerDatabase, runSql, SERVER_URL } from "../support/databases";
import { scratchFolder } from "../support/scratch";
import { preparedDataDir, startServer } from "../support/server";

const VICTIMS = ["app", "database", "both"];
const random = randomLcg(0.3);
const batch = (name, count, fields = {}) =>
  attemptsAt("2026-01-05", count, { skill: "a", outcome: "ok", ...fields }).map((row, index) => ({
    ...row,
    id: `${name}-${index}`,
  }));

function databaseOf(appPid) {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" }).trim().split("\n");
  return rows.map((row) => row.trim().split(/\s+/).map(Number)).find(([, parent]) => parent === appPid)?.[0];
}

function kill(victim, appPid) {
  const pids = { app: [appPid], database: [databaseOf(appPid)], both: [databaseOf(appPid), appPid] }[victim];
  for (const pid of pids) if (pid) process.kill(pid, "SIGKILL");
}

async function until(condition) {
  while (!(await condition())) await sleep(5);
}

/** Starts the server, kills it once `moment` comes, and waits for whatever is left of it to be stopped. */
async function killWhileStarting(dataDir, victim, moment) {
  const app = startCli(["serve", "--port", "0", "--data-dir", dataDir, "--no-demo"]);
  const exited = once(app, "exit");
  await moment();
  kill(victim, app.pid);
  await Promise.race([exited, sleep(1000)]);
  app.kill("SIGKILL");
  await exited;
}

async function expectToStartAndWork(dataDir) {
  const server = await startServer({ dataDir });
  expect(await (await newAgentOn(server.request)).attempts(batch("after", 3))).toMatchObject({ created: 3 });
  await server.stop();
}

test("6 kills while the database is being created leave nothing in the way", async () => {
  const dataDir = scratchFolder();
  for (const round of range(6)) {
    const since = Date.now();
    const unfinished = join(dataDir, "database.new");
    await killWhileStarting(dataDir, VICTIMS[round % 3], async () => {
      await until(
        () => existsSync(join(dataDir, "database")) || statSync(unfinished, { throwIfNoEntry: false })?.mtimeMs > since,
      );
      await sleep(random() * 2500);
    });
  }
  await expectToStartAndWork(dataDir);
});

test("6 kills during migration leave nothing in the way", async () => {
  for (const round of range(6)) {
    const dataDir = await preparedDataDir();
    const tableFiles = () => readdirSync(join(dataDir, "database/base"), { recursive: true }).length;
    const enough = tableFiles() + 5 + random() * 50;
    await killWhileStarting(dataDir, VICTIMS[round % 3], () => until(() => tableFiles() > enough));
    await expectToStartAndWork(dataDir);
  }
});

test("18 kills during ingest lose no acknowledged record, and never give a false answer", async () => {
  test.setTimeout(600_000);
  let server = await startServer();
  const { slug } = await newAgentOn(server.request);
  const acknowledged = [];
  for (const round of range(18)) {
    const agent = agentOn(server.request, slug);
    const victim = VICTIMS[round % 3];
    const writing = (async () => {
      for (const number of range(10_000)) {
        const skill = `${round}-${number}`;
        await agent.attempts(batch(skill, 100, { skill }));
        acknowledged.push(skill);
      }
    })().catch((error) => error);
    const before = acknowledged.length;
    await until(() => acknowledged.length > before);
    await sleep(random() * 300);
    kill(victim, server.pid);
    const failure = await writing;
    if (victim === "database") {
      expect(failure).toMatchObject({ status: 503, code: "unavailable" });
      await expect.poll(async () => (await fetch(`${server.url}/api/health`)).status, { timeout: 60_000 }).toBe(200);
      expect(server.output()).toContain("The database is unavailable");
    } else {
      await server.stop("SIGKILL");
      server = await startServer({ dataDir: server.dataDir });
    }
    const { skills } = await agentOn(server.request, slug).mind();
    expect(skills.map(({ key }) => key)).toEqual(expect.arrayContaining(acknowledged));
    expect(skills.filter(({ ok }) => ok !== 100)).toEqual([]);
  }
  await server.stop();
});

test("a server whose log nobody reads any more keeps working, and can be stopped", async () => {
  const server = await startServer();
  server.closeOutput();
  kill("database", server.pid);
  await sleep(500);
  await expect.poll(async () => (await fetch(`${server.url}/api/health`)).status, { timeout: 60_000 }).toBe(200);
  await server.stop();
});

test("a full disk gives 503 and a clear log line, and it recovers when there is room", async () => {
  const dataDir = scratchFolder();
  const mount = () => execFileSync("mount", ["-t", "tmpfs", "-o", "size=160m", "tmpfs", dataDir], { stdio: "ignore" });
  test.skip(
    !(await Promise.resolve()
      .then(mount)
      .then(
        () => true,
        () => false,
      )),
    "needs the right to mount a small file system",
  );
  try {
    await copyEmptyDatabase(join(dataDir, "database"));
    const server = await startServer({ dataDir });
    const agent = await newAgentOn(server.request);
    const { bavail, bsize } = statfsSync(dataDir);
    writeFileSync(join(dataDir, "ballast"), Buffer.alloc(bavail * bsize - 2 ** 20));
    let acknowledged = 0;
    const fill = async () => {
      for (const number of range(200)) acknowledged += (await agent.attempts(batch(number, 1000))).created;
    };
    await expect(fill()).rejects.toMatchObject({ status: 503 });
    expect(server.output()).toMatch(/No space left on device/i);

    rmSync(join(dataDir, "ballast"));
    await expect
      .poll(
        () =>
          agent.attempts(batch("later", 1000)).then(
            () => "stored",
            ({ status }) => status,
          ),
        { timeout: 60_000 },
      )
      .toBe("stored");
    expect((await agent.mind()).attempts.total).toBe(acknowledged + 1000);
    await server.stop();
  } finally {
    execFileSync("umount", ["-l", dataDir]);
  }
});

test("50 rounds of resending changed records do not grow the folder without bound", async () => {
  const server = await startServer();
  const agent = await newAgentOn(server.request);
  const sizeOf = (folder) =>
    sum(
      readdirSync(folder, { recursive: true }),
      (file) => statSync(join(folder, file), { throwIfNoEntry: false })?.size,
    );
  const tableSizes = [];
  for (const round of range(50)) {
    await agent.attempts(batch("same", 3000, { note: `round ${round} ${"x".repeat(200)}` }));
    await agent.mind();
    tableSizes.push(sizeOf(join(server.dataDir, "database/base")));
  }
  // Each round leaves about 1.5 MB of dead rows and index entries, so 25 untidied rounds would add over 35 MB.
  expect(tableSizes[49] - tableSizes[24]).toBeLessThan(10 * 2 ** 20);
  expect(sizeOf(join(server.dataDir, "database/pg_wal"))).toBeLessThan(200 * 2 ** 20);
  await server.stop();
});

test("two processes and 20 writers with overlapping batches give exact counts, and outlive lost connections", async () => {
  test.skip(!SERVER_URL, "needs MINDPAGE_TEST_DATABASE_URL");
  const database = await emptyServerDatabase();
  const env = { DATABASE_URL: database.url, MINDPAGE_OPERATOR_TOKEN: "shared-token" };
  const servers = await Promise.all([startServer({ env }), startServer({ env })]);
  const { slug } = await newAgentOn(servers[0].request);
  const attempts = batch("shared", 3000).map((row, index) => ({ ...row, sessionId: index % 100 }));
  const sessions = range(100).map((id) => ({ id, startedAt: "2026-01-05", type: `type ${id % 5}`, selfTest: id < 10 }));

  const created = await Promise.all(
    range(20).map(async (writer) => {
      const agent = agentOn(servers[writer % 2].request, slug);
      const inOrder = (rows) => (writer % 4 < 2 ? rows : rows.toReversed());
      const results = [
        await agent.attempts(inOrder(attempts.slice(writer * 130, writer * 130 + 600))),
        await agent.sessions(inOrder(sessions)),
      ];
      await agent.mind();
      return sum(results, (result) => result.created);
    }),
  );
  expect(sum(created)).toBe(3100);

  await runSql(
    database.url,
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()",
  );
  for (const server of servers) {
    const mind = () =>
      agentOn(server.request, slug)
        .mind()
        .catch((error) => expect(error.status).toBe(503));
    await expect
      .poll(mind)
      .toMatchObject({ sessions: { total: 90, excluded: 10 }, attempts: { total: 2700, excluded: 300 } });
    await server.stop();
  }
  await database.stop();
});
