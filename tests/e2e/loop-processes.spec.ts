import { expect, test } from "@playwright/test";
import { agentOn, newAgentOn, type TestAgent } from "../support/agent";
import { emptyServerDatabase, SERVER_URL } from "../support/databases";
import { completion, lately, mockServer, typesOf } from "../support/loop";
import { startServer, type TestServer } from "../support/server";

const ROUNDS = 5;

/** Twenty claims for the last slot, spread over the servers. */
async function raceOn(servers: TestServer[]) {
  const settings = { activityTypes: typesOf("a", "b"), rules: { mode: "enforce" as const } };
  const agent = await newAgentOn((servers[0] as TestServer).request, settings);
  const claim = (caller: TestAgent) =>
    caller.call("POST …/claims", { body: { type: "a" } }).then(
      () => 201,
      ({ status }) => status,
    );
  await claim(agent);
  await claim(agent);
  const callers = Array.from({ length: 20 }, (_, index) =>
    agentOn((servers[index % servers.length] as TestServer).request, agent.slug),
  );
  expect((await Promise.all(callers.map(claim))).sort()).toEqual([201, ...Array(19).fill(409)]);
  expect((await agent.mind()).sessions.total).toBe(3);
}

test("of twenty claims for the last slot one wins, on the embedded database", async () => {
  const server = await startServer();
  try {
    for (let round = 0; round < ROUNDS; round++) await raceOn([server]);
  } finally {
    await server.stop();
  }
});

test("two processes on one Postgres server grant one slot, send one alert and reflect once", async () => {
  test.skip(!SERVER_URL, "Set MINDPAGE_TEST_DATABASE_URL to a Postgres server.");
  const [database, webhook, model] = [
    await emptyServerDatabase(),
    await mockServer(),
    await mockServer(() => completion({ narrative: "Once." })),
  ];
  const env = { DATABASE_URL: database.url, MINDPAGE_MODEL_URL: model.url, MINDPAGE_MODEL: "tiny" };
  const servers = await Promise.all([startServer({ env }), startServer({ env })]);
  const upkeep = () => Promise.all([...servers, ...servers].map(({ request }) => request("POST /api/v1/upkeep", {})));
  try {
    for (let round = 0; round < ROUNDS; round++) await raceOn(servers);

    const agent = await newAgentOn(servers[0].request);
    await agent.call("PUT …/alerts/webhook", { body: { url: webhook.url } });
    await agent.sessions(lately(Array(12).fill("a"), 30, 300));
    await agent.call("PUT …/self-model/schedule", { body: { everyHours: 6 } });
    await upkeep();
    await agent.sessions(lately(["a"], 1));
    await upkeep();
    expect(webhook.received.map(({ body }) => body.event)).toEqual(["opened", "resolved"]);
    expect(model.received).toHaveLength(1);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await database.stop();
  }
});
