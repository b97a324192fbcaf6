import type { Format } from "../format";
import { openingOf } from "../layout";
import { transcriptsOf } from "../transcript/format";
import { readTranscript } from "../transcript/read";
import { gemini } from ".";
import { readDocument, sessionIdOfDocument } from "./document";

export const geminiFormat: Format = {
  name: "gemini",
  label: "Gemini CLI",
  revision: 5,
  preset: "coding",
  usualPlaces({ home, env, foldersIn }) {
    // Within the sandbox of macOS, it writes under `.cache`.
    return [".gemini", ".cache/.gemini"].flatMap((folder) => {
      const root = `${env.GEMINI_CLI_HOME || home}/${folder}/tmp`;
      const chats = foldersIn(root).map((project) => `${root}/${project}/chats`);
      return (chats.length > 0 ? chats : [root]).map((path) => ({ agent: "gemini", path }));
    });
  },
  ...transcriptsOf(gemini),
  recognisesFile: (_, opening) => sessionIdOfDocument(opening) !== undefined,
  async *read(log, { from }) {
    const sessionId = from ? undefined : sessionIdOfDocument(await openingOf(log));
    yield* sessionId ? readDocument(log, sessionId) : readTranscript(gemini, log, from);
  },
};
