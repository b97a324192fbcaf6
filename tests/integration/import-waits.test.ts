import { expect, test } from "vitest";
import { reachServer } from "@/lib/cli/reach-server";
import { mockServer } from "../support/loop";
import { writeFiles } from "../support/scratch";

test.each([
  ["Mind page is starting. Try again shortly.", 3],
  ["The database does not answer.", 1],
])("a server that answers %j twice is asked %i times", async (message, times) => {
  let asked = 0;
  const refusal = { status: 503, body: { error: { code: "unavailable", message } } };
  const server = await mockServer(() => (++asked <= 2 ? refusal : { body: {} }));
  await reachServer({ dataDir: writeFiles({ "server-url": server.url }) });
  expect(asked).toBe(times);
});
