import type { Format, Machine, UsualPlace } from "../format";
import { agentNamed, transcriptsOf } from "../transcript/format";
import { unreadTables } from "../transcript/stored";
import { openClaw } from ".";
import { sessionsInStore } from "./store";

/** Most of its many tables are no transcripts. Of the others, these are read, or only index what is. */
const KNOWN_TABLES =
  /^(?!.*transcript)|^transcript_(?:events|event_identities|rewrite_watermarks)$|^session_transcript_(?:archives|active_events|index_state|fts\w*)$/;

function placesUnder(root: string, { foldersIn }: Machine): UsualPlace[] {
  const folders = foldersIn(`${root}/agents`);
  return (folders.length > 0 ? folders : ["main"]).flatMap((folder) => {
    const agent = folder.toLowerCase() === "main" ? "openclaw" : agentNamed("openclaw", folder);
    return ["sessions", "agent/openclaw-agent.sqlite"].map((logs) => ({
      agent,
      path: `${root}/agents/${folder}/${logs}`,
    }));
  });
}

export const openClawFormat: Format = {
  name: "openclaw",
  label: "OpenClaw",
  revision: 6,
  preset: "assistant",
  usualPlaces(machine) {
    const { home, env } = machine;
    const profile = /^(?:default)?$/i.test(env.OPENCLAW_PROFILE ?? "") ? "" : `-${env.OPENCLAW_PROFILE}`;
    const roots = [env.OPENCLAW_STATE_DIR || `${env.OPENCLAW_HOME || home}/.openclaw${profile}`, `${home}/.clawdbot`];
    return roots.flatMap((root) => placesUnder(root, machine));
  },
  sidecars: /\.(?:checkpoint\.[^/]*|trajectory)\.jsonl$/i,
  store: {
    fileName: /^openclaw-agent\.sqlite$/i,
    recognises: ({ tables }) => tables.has("transcript_events"),
    logsIn: sessionsInStore,
    unreadIn: (store) => unreadTables(store, KNOWN_TABLES),
  },
  ...transcriptsOf(openClaw),
};
