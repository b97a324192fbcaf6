import { beforeAll, describe, expect, test } from "vitest";
import { operations } from "@/lib/schema/api";
import { ACCESS_TABLE } from "../support/access-table";
import { newAgent, OPERATOR_TOKEN, url, withOwnKey } from "../support/api";
import { routeFiles } from "../support/routes";

const handlers = (
  await Promise.all(
    routeFiles.map(async ({ path, load }) =>
      Object.entries(await load()).map(([method, handler]) => ({ endpoint: `${method} ${path}`, handler })),
    ),
  )
).flat();

const allowed = Object.entries(ACCESS_TABLE).flatMap(([who, routes]) =>
  routes.map((route) => ({ who, endpoint: route.replace("…", "/api/v1/agents/{agent}") })),
);

/** The status that each principal must get; "in" is anything but a refusal. */
const POLICIES = {
  anyone: { nobody: "in", viewer: "in", revokedKey: "in", otherKey: "in", ownKey: "in", operator: "in" },
  holderOfTheLink: { nobody: 404, viewer: "in", revokedKey: 404, otherKey: 404, ownKey: 404, operator: 404 },
  anyAgentKey: { nobody: 401, viewer: 401, revokedKey: 401, otherKey: "in", ownKey: "in", operator: 403 },
  thatAgentOrOperator: { nobody: 401, viewer: 401, revokedKey: 401, otherKey: 403, ownKey: "in", operator: "in" },
  operatorAlone: { nobody: 401, viewer: 401, revokedKey: 401, otherKey: 403, ownKey: 403, operator: "in" },
};

test("every route file declares the policy of its own path, and every operation has a route", () => {
  expect(handlers.map(({ handler }) => handler.endpoint)).toEqual(handlers.map(({ endpoint }) => endpoint));
  expect(handlers.map(({ endpoint }) => endpoint).sort()).toEqual(Object.keys(operations).sort());
});

test("the table of who may do what lists every route once", () => {
  expect(allowed.map(({ endpoint }) => endpoint).sort()).toEqual(handlers.map(({ endpoint }) => endpoint).sort());
});

describe("each route, as each principal", { tags: "long" }, () => {
  let otherKey: string;
  let scene: Awaited<ReturnType<typeof newScene>> | undefined;
  beforeAll(async () => {
    otherKey = (await withOwnKey(await newAgent())).key;
  });

  async function newScene() {
    const agent = await newAgent();
    const revoked = await withOwnKey(agent);
    await agent.call("DELETE …/keys/{id}", { id: revoked.keyId });
    const viewer = (await agent.call("POST …/shares", { body: {} })).url.split("/").at(-1);
    const ownKey = (await withOwnKey(agent)).key;
    const tokens = { nobody: undefined, viewer, revokedKey: revoked.key, otherKey, ownKey, operator: OPERATOR_TOKEN };
    return { agent, tokens };
  }

  test.each(allowed)("$endpoint", async ({ endpoint, who }) => {
    const { agent, tokens } = scene ?? (await newScene());
    scene = endpoint === "DELETE /api/v1/agents/{agent}" ? undefined : { agent, tokens };
    const [method, template] = endpoint.split(" ");

    const statuses = {};
    for (const [principal, token] of Object.entries(tokens)) {
      const path = template
        .replace("{agent}", agent.slug)
        .replace("{token}", token ?? "none")
        .replace(/\{\w+\}/g, "some-id");
      const query = template === "/auth" ? `?token=${OPERATOR_TOKEN}` : "";
      const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
      const response = await fetch(url + path + query, {
        method,
        headers,
        body: method === "GET" ? undefined : "{}",
        redirect: "manual",
      });
      await response.body?.cancel();
      const refusals = who === "holderOfTheLink" ? [401, 403, 404, 500] : [401, 403, 500];
      statuses[principal] = refusals.includes(response.status) ? response.status : "in";
    }
    expect(statuses).toEqual(POLICIES[who]);
  });
});

describe("the sign-in cookie", () => {
  const signIn = (token) => fetch(`${url}/auth?token=${token}`, { redirect: "manual" });

  test("reads from anywhere, and writes only from our own origin", async () => {
    const agent = await newAgent();
    const setCookie = (await signIn(OPERATOR_TOKEN)).headers.get("set-cookie");
    expect(setCookie).toMatch(/HttpOnly; SameSite=Lax/);
    expect(setCookie).not.toContain(OPERATOR_TOKEN);
    const statusOf = async (method, extra) =>
      (
        await fetch(`${url}/api/v1/agents/${agent.slug}/keys`, {
          method,
          headers: { cookie: setCookie.split(";")[0], ...extra },
        })
      ).status;
    expect(await statusOf("GET", {})).toBe(200);
    expect(await statusOf("POST", { origin: url })).toBe(200);
    for (const extra of [
      {},
      { origin: "null" },
      { origin: "http://elsewhere.example" },
      { origin: "http://127.0.0.1:1" },
    ])
      expect(await statusOf("POST", extra)).toBe(403);
  });

  test("wrong tokens are throttled, without locking the operator out", async () => {
    const statuses = [];
    for (let guess = 0; guess < 11; guess++) statuses.push((await signIn("wrong")).status);
    expect(statuses.slice(-2)).toEqual([303, 429]);
    expect((await signIn(OPERATOR_TOKEN)).headers.get("location")).toBe("/");
  });
});
