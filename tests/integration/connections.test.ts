import { once } from "node:events";
import { request } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { changeAgent, findAgent, findAgents } from "@/lib/server/db/agents/agents";
import { database, inTransaction } from "@/lib/server/db/client";
import * as failures from "@/lib/server/http/failure";
import { newAgent, OPERATOR_TOKEN, url } from "../support/api";

test("a second connection inside a transaction throws instead of hanging", async () => {
  const agent = await findAgent(database(), (await newAgent()).slug);
  const takenBefore = database();
  const misuses = [
    () => findAgents(database()),
    () => findAgents(takenBefore),
    () => inTransaction(findAgents),
    () => changeAgent(agent, findAgents),
  ];
  for (const misuse of misuses) await expect(changeAgent(agent, misuse)).rejects.toThrow("second connection");
});

test("what a transaction leaves for later may use the database", async () => {
  const { slug } = await newAgent();
  let resolve = () => {};
  const over = new Promise((done) => (resolve = done));
  const { later } = await inTransaction(async () => ({ later: over.then(() => findAgents(database())) }));
  resolve();
  expect(await later).toContainEqual(expect.objectContaining({ slug }));
});

test("a client that drops mid-body is not taken for a database outage, though its error looks like one", async () => {
  const agent = await newAgent();
  const judged = vi.spyOn(failures, "toFailure");
  const logged = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => void vi.restoreAllMocks());
  const outages = () => logged.mock.calls.filter(([line]) => String(line).includes("database is unavailable"));

  // The server's "continue" shows that it has begun on the request.
  const headers = { authorization: `Bearer ${OPERATOR_TOKEN}`, "content-length": 1000, expect: "100-continue" };
  const upload = request(`${url}/api/v1/agents/${agent.slug}/attempts`, { method: "POST", headers });
  await once(upload, "continue");
  upload.write("[{");
  await once(upload.destroy(), "error");
  await expect.poll(() => judged.mock.results[0]?.value, { timeout: 30_000 }).toMatchObject({ code: "bad_request" });
  expect(outages()).toEqual([]);

  const reset = Object.assign(new Error("aborted"), { code: "ECONNRESET" });
  expect(failures.toFailure(reset)).toMatchObject({ code: "unavailable" });
  expect(outages()).toHaveLength(1);
});
