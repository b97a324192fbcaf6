import type { Format } from "../format";
import { transcriptsOf } from "../transcript/format";
import { pi } from ".";

export const piFormat: Format = {
  name: "pi",
  label: "pi",
  revision: 6,
  preset: "coding",
  usualPlaces: ({ home, env }) =>
    [`${env.PI_CODING_AGENT_DIR || `${home}/.pi/agent`}/sessions`, env.PI_CODING_AGENT_SESSION_DIR].flatMap((path) =>
      path ? { agent: "pi", path: path.replace(/^~(?=$|[\\/])/, () => home) } : [],
    ),
  // OpenClaw writes pi's format.
  isImitated: true,
  ...transcriptsOf(pi),
};
