import { expect, test } from "vitest";
import { database } from "@/lib/server/db/client";
import { newAgent, url } from "../support/api";
import { plantSecrets, SECRET } from "../support/private";

const FILES = ["data.json", "portrait.svg", "portrait.png"];
const dataOf = async (share) => (await fetch(`${share.url}/data.json`)).json();

test("nothing private is in anything that a link serves, live or fixed", async () => {
  const agent = await newAgent();
  const { pin, share } = await plantSecrets(agent);
  for (const snapshot of [null, "2026-W02", `pin:${pin.id}`]) {
    const link = await agent.call("POST …/shares", { body: { ...share, snapshot } });
    for (const file of FILES) {
      const response = await fetch(`${link.url}/${file}`);
      const served = await response.text();
      expect(response.status).toBe(200);
      expect(served).toContain(file.endsWith("png") ? "PNG" : "Open two");
      expect(served.toLowerCase()).not.toMatch(new RegExp(`${SECRET}|${agent.slug}`));
    }
    expect(await agent.call("POST …/shares/preview", { body: { ...share, snapshot } })).toEqual(await dataOf(link));
  }
});

test("a live link follows the records and a fixed one does not; activity is left out unless asked for", async () => {
  const agent = await newAgent();
  await agent.attempts({ at: "2026-01-05", skill: "First", outcome: "ok" });
  const [live, fixed] = [
    await agent.call("POST …/shares", { body: {} }),
    await agent.call("POST …/shares", { body: { snapshot: "2026-W02" } }),
  ];
  await agent.attempts({ at: "2026-01-12", skill: "Second", outcome: "ok" });
  expect(await dataOf(live)).toMatchObject({
    activity: null,
    portrait: { spokes: [{ label: "First" }, { label: "Second" }] },
  });
  expect((await dataOf(fixed)).portrait.spokes).toMatchObject([{ label: "First" }]);
});

test("a hidden skill stays hidden after a merge", async () => {
  const agent = await newAgent();
  await agent.attempts(["Hidden", "Other"].map((skill) => ({ at: "2026-01-05", skill, outcome: "ok" })));
  const link = await agent.call("POST …/shares", { body: { hiddenSkills: ["hidden"] } });
  await agent.call("PATCH …/names", { body: { kind: "skill", key: "hidden", mergedInto: "other" } });
  expect((await dataOf(link)).portrait.spokes).toEqual([]);
});

test("unknown, expired and revoked links get the same 404", async () => {
  const agent = await newAgent();
  const revoked = await agent.call("POST …/shares", { body: {} });
  const expired = await agent.call("POST …/shares", { body: { expiresAt: "2099-01-01" } });
  expect((await fetch(`${expired.url}/data.json`)).status).toBe(200);
  await agent.call("DELETE …/shares/{id}", { id: revoked.id });
  await database().share.update({ where: { id: expired.id }, data: { expiresAt: new Date() } });
  for (const link of [revoked.url, expired.url, `${url}/s/unknown`]) {
    for (const file of FILES) {
      const response = await fetch(`${link}/${file}`);
      expect([response.status, await response.json()]).toEqual([
        404,
        { error: { code: "not_found", message: "There is no such link." } },
      ]);
    }
  }
  await expect(agent.call("POST …/shares", { body: { expiresAt: "2020-01-01" } })).rejects.toThrow(/in the past/);
  await expect(agent.call("POST …/shares", { body: { snapshot: "pin:none" } })).rejects.toMatchObject({ status: 404 });
});

test("markup and control characters in a name stay text in the images, which are throttled", async () => {
  const agent = await newAgent({ name: "<script>x</script>" });
  await agent.attempts({ at: "2026-01-05", skill: "<b>&\u001b[31m", outcome: "ok" });
  const { url: link } = await agent.call("POST …/shares", { body: {} });
  const svg = await (await fetch(`${link}/portrait.svg?theme=dark`)).text();
  expect(svg).toContain("&lt;b&gt;&amp;\uFFFD");
  expect(svg).not.toContain("<script");
  expect((await fetch(`${link}/portrait.png`)).status).toBe(200);
  const statuses = [];
  for (let request = 0; request < 59; request++) statuses.push((await fetch(`${link}/portrait.svg`)).status);
  expect(statuses.slice(-2)).toEqual([200, 429]);
});
