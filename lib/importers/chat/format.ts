// A chat that was saved as a document: any list of messages with a role and a content, or Markdown with speakers.
import { parseTime } from "../../common/calendar";
import { readHead } from "../bytes/head";
import { readWholeText } from "../bytes/text";
import { digestOf } from "../edits";
import type { Format, ReadOptions } from "../format";
import { hermes } from "../hermes";
import { aboutChat } from "../history/about";
import { witness } from "../history/format";
import { signId } from "../history/signs";
import { stampOfName, timeOfStamp } from "../journal/stamps";
import { isObject, type JsonObject, objectAt, objectsIn, parseObject, stringAt, textsIn } from "../json";
import { type Damage, fileName, type Log, plainName, UnreadableLog, undefinedIfUnreadable } from "../log";
import { textOf } from "../table/rows";
import { readTime } from "../table/times";
import { readTranscript } from "../transcript/read";
import { bytesOfLines } from "../transcript/stored";
import { chatIdIn, chatTimeIn, messagesInText } from "./markdown";

/** `about` holds the fields beside the messages. */
type Chat = { id?: string; about: JsonObject; messages: JsonObject[]; damage: Damage[] };

/** A system prompt and a list of tools may come before the first message. */
const BYTES_SAMPLED = 512 * 1024;
const MOST_BYTES = 64 * 1024 * 1024;
const ROLES = new Map<unknown, string>([
  ...["user", "human"].map((role): [string, string] => [role, "user"]),
  ...["assistant", "ai", "model", "agent"].map((role): [string, string] => [role, "assistant"]),
  ["tool", "tool"],
]);
const TIMES = ["timestamp", "ts", "time", "created_at", "createdAt", "date"];
const STARTS = ["session_start", "started_at", "startedAt", "start_time", "startTime", "created", ...TIMES];
const ENDS = ["last_updated", "updated_at", "updatedAt", "ended_at", "endedAt"];

function isMessage(value: JsonObject): boolean {
  return ROLES.has(value.role) && ("content" in value || "tool_calls" in value);
}

function chatIn(text: string): Chat {
  if (!/^\s*[[{]/.test(text))
    return {
      id: chatIdIn(text),
      about: { date: chatTimeIn(text) },
      messages: messagesInText(text),
      damage: [],
    };
  const whole = parseObject(`{"document":${text}}`)?.document;
  if (whole) {
    const lists = (isObject(whole) ? Object.values(whole) : [whole]).map((list) => objectsIn(list).filter(isMessage));
    return { about: objectAt(whole), messages: lists.find((list) => list.length > 0) ?? [], damage: [] };
  }
  const lines = text.split("\n").map((line) => (line.trim() ? parseObject(line) : {}));
  const objects = objectsIn(lines);
  return {
    about: objects.find((line) => !isMessage(line)) ?? {},
    messages: objects.filter(isMessage),
    damage: lines.flatMap((line, index): Damage[] =>
      line ? [] : [{ kind: "damage", line: index + 1, reason: "The line is not valid JSON." }],
    ),
  };
}

function timeIn(object: JsonObject, keys: string[]): string | undefined {
  return keys.flatMap((key) => readTime(textOf(object[key]), "day-first") ?? [])[0];
}

/** The id that a chat's file is named by, if its name is one. A harness's database has the same session under it. */
export function chatIdOf(path: string): string | undefined {
  const stem = fileName(plainName(path)).replace(/^session_|\.\w+$/g, "");
  return /\d{8}_\d{6}|[\da-f]{8}-[\da-f]{4}/i.test(stem) ? stem.slice(0, 200) : undefined;
}

/** A message as Hermes stores one, which is the form of OpenAI's API. Anthropic's holds calls and results as blocks. */
function linesOf(message: JsonObject, timestamp: number): JsonObject[] {
  const blocks = objectsIn(message.content);
  const results = blocks
    .filter(({ type }) => type === "tool_result")
    .map(({ tool_use_id, content, is_error }) => {
      const output = textsIn(content).join("\n");
      return { role: "tool", tool_call_id: tool_use_id, content: JSON.stringify({ output, success: !is_error }) };
    });
  const uses = blocks
    .filter(({ type }) => type === "tool_use")
    .map(({ id, name, input }) => ({ id, name, arguments: input }));
  const own = {
    role: ROLES.get(message.role),
    content: textsIn(message.content).join("\n"),
    tool_calls: JSON.stringify([...objectsIn(message.tool_calls), ...uses]),
    tool_call_id: message.tool_call_id,
    finish_reason: message.finish_reason,
  };
  return (results.length > 0 ? results : [own]).map((line) => ({ ...line, timestamp }));
}

function startOf({ about, messages }: Chat, path: string): string | undefined {
  return timeIn(messages[0] ?? {}, TIMES) ?? timeIn(about, STARTS) ?? timeOfStamp(stampOfName(path));
}

async function* readChat(log: Log, { timeZone = "UTC" }: ReadOptions): ReturnType<Format["read"]> {
  const chat = chatIn(await readWholeText(log.open()));
  const { about, messages, damage } = chat;
  const start = startOf(chat, log.path);
  if (!start) throw new UnreadableLog("This chat has no time, in its messages or in its name.");
  yield* damage;
  const id = chatIdOf(log.path) ?? chat.id ?? `chat-${digestOf(start + JSON.stringify(messages[0]?.content), 24)}`;
  const lines: JsonObject[] = [{ hermesSession: id, source: stringAt(about.platform) ?? "chat", model: about.model }];
  let at = parseTime(start, timeZone) ?? 0;
  for (const [index, message] of messages.entries()) {
    const own =
      timeIn(message, TIMES) ?? (index === messages.length - 1 && index > 0 ? timeIn(about, ENDS) : undefined);
    // Messages without times are a millisecond apart, which keeps them in order and their ids apart.
    at = (own && parseTime(own, timeZone)) || at + Number(index > 0);
    lines.push(...linesOf(message, at / 1000));
  }
  if (about.platform === "cron") lines.push({ hasEnded: true });
  const open = (): ReturnType<Log["open"]> => bytesOfLines(lines.map((line) => JSON.stringify(line)).values());
  for await (const entry of readTranscript(hermes, { path: log.path, open }))
    if (entry.kind !== "checkpoint") yield "line" in entry ? { ...entry, line: undefined } : entry;
}

async function isChat(log: Log, opening: string): Promise<boolean> {
  if (!/^\s*[[{]/.test(opening)) return false;
  const head = new TextDecoder().decode(await readHead(log.open(), BYTES_SAMPLED));
  if (!/"role":\s*"(?:user|human)"/.test(head)) return false;
  const bytes = await readHead(log.open(), MOST_BYTES).catch(undefinedIfUnreadable);
  const chat = chatIn(new TextDecoder().decode(bytes));
  return chat.messages.some(({ role }) => ROLES.get(role) === "user") && startOf(chat, log.path) !== undefined;
}

export const chatFormat: Format = {
  name: "chat",
  label: "saved chat",
  revision: 3,
  isTranscript: true,
  preset: "assistant",
  recognisesFile: isChat,
  read: readChat,
};

/** A chat in Markdown has few calls to go by, and a title, from which its kind of work follows. */
export const markdownChatFormat: Format = { ...chatFormat, preset: undefined };

export const chatTitleFormat = witness({
  name: "work",
  label: "dated",
  revision: 3,
  rank: "work",
  async tell(log) {
    const text = await readWholeText(log.open());
    const at = chatTimeIn(text) ?? timeOfStamp(stampOfName(log.path));
    const name = fileName(log.path).replace(/\.\w+$/, "");
    const asked = messagesInText(text).flatMap(({ role, content }) => (role === "user" && stringAt(content)) || []);
    const about = aboutChat(name.replace(/^[\d_Z-]+/, ""), asked, text);
    return { signs: at ? [{ id: signId("chat", name), at, facts: {}, about }] : [] };
  },
});
