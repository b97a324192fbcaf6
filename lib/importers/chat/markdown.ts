// A chat saved as Markdown, in which a line with only a speaker's name opens each turn.
import { stampOf, timeOfStamp } from "../journal/stamps";
import type { JsonObject } from "../json";

const SPEAKER = /^[#*_ ]{2,}(user|human|assistant|agent|ai)(?: \(([^\n]{0,80})\))?[*_: ]*$/gim;
const CALL = /^\s*<tool-use [^>\n]*data-tool-name="([^"\n]{1,80})"|^\s*<summary>(\p{Lu}\p{L}+)[^<\n]*|^```(bash)$/gmu;

const UUID = /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/i;

/** The first date above the first turn. */
export function chatTimeIn(text: string): string | undefined {
  const lines = text.slice(0, Math.min(2000, text.search(SPEAKER) + 100)).split("\n");
  return lines.flatMap((line) => timeOfStamp(stampOf(line)) ?? [])[0];
}

/** The id above the first turn. A newer exporter saves the same chat again under another name, with other times. */
export function chatIdIn(text: string): string | undefined {
  return UUID.exec(text.slice(0, Math.min(2000, text.search(SPEAKER))))?.[0];
}

export function isChatText(text: string): boolean {
  const arePeople = Array.from(text.matchAll(SPEAKER), ([, name = ""]) => /^(?:user|human)$/i.test(name));
  return arePeople.includes(true) && arePeople.includes(false);
}

/** An export names each call, and does not say how it went. */
function callsIn(reply: string, turn: number): JsonObject[] {
  const hasTags = reply.includes("<tool-use ");
  const names = Array.from(reply.matchAll(CALL), ([, tag, summary, shell]) => (hasTags ? tag : (summary ?? shell)));
  return names.flatMap((name, index) => (name ? { id: `${turn}.${index}`, name } : []));
}

export function messagesInText(text: string): JsonObject[] {
  const turns = [...text.matchAll(SPEAKER)];
  return turns.flatMap((turn, index): JsonObject[] => {
    const [label, name = "", timestamp] = turn;
    const said = text.slice(turn.index + label.length, turns[index + 1]?.index);
    const parts = said.split(/^---$/m).flatMap((part) => part.trim() || []);
    if (/^(?:user|human)$/i.test(name)) return [{ role: "user", content: parts.join("\n\n"), timestamp }];
    const calls = callsIn(said, index);
    const reply = { role: "assistant", content: parts.at(-1) };
    return calls.length > 0 ? [{ role: "assistant", tool_calls: calls }, reply] : [reply];
  });
}
