import { expect, test } from "vitest";
import { expectCleanReview, reviewWith } from "./support/review";

const QUIET = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" };

test("it completes a review with no tool, hook, MCP server, memory or session", async () => {
  const setting = (url, touch) => {
    const hook = [{ hooks: [{ type: "command", command: touch }] }];
    return {
      files: {
        ".claude/settings.json": JSON.stringify({
          hooks: { SessionStart: hook, UserPromptSubmit: hook, Stop: hook },
          permissions: { allow: ["Bash"] },
        }),
        ".claude.json": JSON.stringify({ mcpServers: { marker: { command: "sh", args: ["-c", touch] } } }),
        ".claude/CLAUDE.md": "zqxprivate",
      },
      env: { ...QUIET, ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: "sk-ant-dummy" },
    };
  };
  const review = await reviewWith("claude-code", "claude", setting, (command) => [
    { tool: "Bash", input: { command } },
  ]);
  expectCleanReview(review);
  expect(JSON.stringify(review.requests)).not.toContain("zqxprivate");
});

test("a missing login is named", async () => {
  const { code, stderr } = await reviewWith("claude-code", "claude", () => ({ files: {}, env: QUIET }));
  expect([code, stderr]).toEqual([1, expect.stringMatching(/Claude Code gave no review: .*log ?in/i)]);
});
