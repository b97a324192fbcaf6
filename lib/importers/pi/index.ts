import { objectAt, stringAt, textsIn } from "../json";
import { fileName } from "../log";
import { type Harness, uuidIn } from "../transcript/read";
import { readMessage } from "./messages";

export function sessionIdInName(path: string): string {
  const name = fileName(path);
  return uuidIn(name) ?? name.replace(/\.jsonl.*$/i, "");
}

export const pi: Harness = {
  recognises(line) {
    if (line.type === "message") return "role" in objectAt(line.message);
    return line.type === "session" && "id" in line && "timestamp" in line && "cwd" in line;
  },

  begin({ path }) {
    return { session: { id: sessionIdInName(path) }, memo: null };
  },

  read(line, transcript) {
    if (line.type === "session") {
      transcript.session.id = stringAt(line.id) ?? transcript.session.id;
      transcript.sawFolder(line.cwd);
    } else if (line.type === "message") {
      readMessage(line, transcript);
      const { role, content } = objectAt(line.message);
      if (role === "user") transcript.sawPrompt(textsIn(content).join("\n"), "user");
    }
  },
};
