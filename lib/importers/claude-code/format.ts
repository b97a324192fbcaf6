import type { Format } from "../format";
import { transcriptsOf } from "../transcript/format";
import { claudeCode } from ".";

export const claudeCodeFormat: Format = {
  name: "claude-code",
  label: "Claude Code",
  revision: 6,
  preset: "coding",
  usualPlaces: ({ home, env }) => [
    { agent: "claude-code", path: `${env.CLAUDE_CONFIG_DIR || `${home}/.claude`}/projects` },
  ],
  sidecars: /(?:^|\/)(?:tool-results\/|sessions-index\.json$)|\.meta\.json$/i,
  ...transcriptsOf(claudeCode),
};
