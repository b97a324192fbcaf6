import type { Format } from "../format";
import { transcriptsOf } from "../transcript/format";
import { codex } from ".";

export const codexFormat: Format = {
  name: "codex",
  label: "Codex",
  revision: 6,
  restampsCopies: true,
  preset: "coding",
  usualPlaces: ({ home, env }) =>
    ["archived_sessions", "sessions"].map((folder) => ({
      agent: "codex",
      path: `${env.CODEX_HOME || `${home}/.codex`}/${folder}`,
    })),
  ...transcriptsOf(codex),
};
