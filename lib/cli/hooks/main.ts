// The program that Claude Code and Codex run before every tool call. It is apart from the command line so that it starts
// fast, and so that only one line in it can exit with the blocking code.

import { json } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { messageOf } from "../../schema/errors";
import { findServer } from "../connect";
import { warn } from "../terminal";
import { importBacklog } from "./backlog";
import { giveMissingBriefing } from "./brief";
import { adoptConnection } from "./connection";
import { guardTool, permitClaim } from "./guard";
import type { Payload } from "./hook";
import { quickRequester } from "./quick-request";
import { beginSession, endSession } from "./report";
import { noteSilence, wasLatelySilent } from "./silence";

const BLOCKING_CODE = 2;

const HANDLERS = new Map([
  ["SessionStart", beginSession],
  ["UserPromptSubmit", giveMissingBriefing],
  ["PreToolUse", guardTool],
  ["PermissionRequest", permitClaim],
  ["SubagentStop", endSession],
  ["SessionEnd", endSession],
]);

const TEXT = { type: "string" } as const;
const OPTIONS = { agent: TEXT, connection: TEXT, harness: TEXT, "import-backlog": { type: "boolean" } } as const;

async function answerHook(): Promise<void> {
  const { agent, connection, harness, "import-backlog": isImport } = parseArgs({ options: OPTIONS }).values;
  if (!agent || !connection || !harness)
    throw new Error("The hook's command is incomplete. Run `mindpage hooks install` again.");
  adoptConnection(connection);
  const hook = { agent, connection, harness, request: quickRequester(findServer(), () => noteSilence(connection)) };
  if (isImport) return importBacklog(hook);
  const payload = (await json(process.stdin)) as Payload;
  if (typeof payload?.session_id !== "string") throw new Error("The hook's input has no session_id.");

  const hookEventName = payload.hook_event_name;
  if (hookEventName === "PreToolUse" && wasLatelySilent(connection))
    throw new Error("Its server was too slow a moment ago.");
  const { block, output, warning } = (await HANDLERS.get(hookEventName)?.(payload, hook)) ?? {};
  if (block) {
    warn(block);
    process.exitCode = BLOCKING_CODE;
  } else if (output || warning) {
    const hookSpecificOutput = output && { hookEventName, ...output };
    process.stdout.write(JSON.stringify({ systemMessage: warning, hookSpecificOutput }));
  }
}

answerHook().catch((error: unknown) => {
  const systemMessage = `Mind page is letting the agent go on without it. ${messageOf(error)}`;
  warn(systemMessage);
  process.stdout.write(JSON.stringify({ systemMessage }));
});
