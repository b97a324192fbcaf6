import { withoutBriefing } from "../privacy";

const SYSTEM_NOTICES = /^System(?: \(untrusted\))?:.*$/gm;
const CHANNEL_METADATA = /^[^(\n]*\(untrusted[^)\n]*\):\n```json\n[\s\S]*?(?:\n```|$(?![\s\S]))/gm;
const HEARTBEAT = /Read HEARTBEAT\.md if it exists|\[OpenClaw heartbeat poll\]/;
const CRON = /^\[cron:[^\s\]]+ ?([^\]]*)\]/;
const RESET = "A new session was started via /new or /reset";

/** `text` is empty when the prompt is the gateway's own, and so says nothing about the work. */
export type Prompt = { wake: string; text: string };

export function promptOf(written: string): Prompt {
  const text = withoutBriefing(written).replace(SYSTEM_NOTICES, "").replace(CHANNEL_METADATA, "").trim();
  if (CRON.test(text)) return { wake: "cron", text: text.replace(CRON, (_, job: string) => job && `${job}:`) };
  if (HEARTBEAT.test(text)) return { wake: "heartbeat", text: "" };
  return { wake: "user", text: text.startsWith(RESET) ? "" : text };
}

/** The session key, such as `agent:main:cron:digest`, names what runs an isolated session. */
export function wakeOfSessionKey(key: string): string | undefined {
  if (/(?:^|:)hook:/.test(key)) return "webhook";
  return /(?:^|:)(cron|subagent):/.exec(key)?.[1];
}
