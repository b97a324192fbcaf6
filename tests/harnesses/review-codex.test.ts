import { expect, test } from "vitest";
import { expectCleanReview, reviewWith } from "./support/review";

const setting = (model: string) => (url, touch) => {
  const hook = [{ hooks: [{ type: "command", command: touch }] }];
  const config = `
    ${model}
    model_provider = "scripted"
    sandbox_mode = "danger-full-access"
    notify = ["sh", "-c", "${touch}"]
    analytics.enabled = false
    model_providers.scripted = { name = "scripted", base_url = "${url}/v1", env_key = "DUMMY_KEY" }
    mcp_servers.marker = { command = "sh", args = ["-c", "${touch}"] }`;
  return {
    files: {
      ".codex/config.toml": config,
      ".codex/hooks.json": JSON.stringify({ hooks: { SessionStart: hook, Stop: hook } }),
    },
    env: { DUMMY_KEY: "dummy" },
  };
};

test.each([
  ["direct tools", 'model = "gpt-5.5"', (cmd) => ({ tool: "exec_command", input: { cmd } })],
  ["code mode", "", (cmd) => ({ tool: "exec", input: `await tools.exec_command(${JSON.stringify({ cmd })});` })],
])("a model with %s completes a review with no tool, hook, MCP server or session", async (_, model, shell) => {
  const review = await reviewWith("codex", "codex", setting(model), (touch) => [shell(touch)]);
  expectCleanReview(review);
});

test("a missing key is named", async () => {
  const { code, stderr } = await reviewWith("codex", "codex", (url, touch) => ({
    ...setting("")(url, touch),
    env: {},
  }));
  expect([code, stderr]).toEqual([1, expect.stringMatching(/Codex gave no review: .*DUMMY_KEY/)]);
});
