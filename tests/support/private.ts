import type { TestAgent } from "./agent";

export const SECRET = "zqxprivate";

/** Gives an agent a history in which every field that a share must not serve holds the marker. */
export async function plantSecrets(agent: TestAgent) {
  const at = "2026-01-05T09:00:00Z";
  const sessionId = `${SECRET}-session`;
  await agent.call("PUT …", { body: { name: "Public name" } });
  await agent.sessions({
    id: sessionId,
    startedAt: at,
    type: "Public type",
    trigger: SECRET,
    wake: SECRET,
    project: SECRET,
    summary: SECRET,
    outcome: "completed",
  });
  await agent.attempts([
    ...["Open one", "Open two", "Open three"].map((skill) => ({
      id: `${SECRET} ${skill}`,
      at,
      skill,
      outcome: "ok" as const,
      topic: SECRET,
      note: SECRET,
      sessionId,
    })),
    { at, skill: `${SECRET} hidden skill`, outcome: "ok" },
    { at, skill: `${SECRET} self-test`, outcome: "failed", selfTest: true },
    { at: "2026-01-12T09:00:00Z", skill: "Open one", outcome: "ok" },
  ]);
  await agent.reflections({ id: `${SECRET}-thought`, at, text: SECRET, wishes: [`${SECRET} wish`] });
  await agent.call("POST …/marks", { body: { label: SECRET, day: "2026-01-05" } });
  await agent.call("POST …/keys", { body: { label: SECRET } });
  await agent.call("POST …/exclusions", { body: { field: "note", match: "equals", value: `${SECRET} rule` } });
  const pin = await agent.call("POST …/pins", { body: { label: SECRET, period: "all" } });
  return {
    pin,
    share: { label: SECRET, hiddenSkills: [`${SECRET} HIDDEN skill`], hideWishes: true, includeActivity: true },
  };
}
