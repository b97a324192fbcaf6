// The program that Claude Code runs before every tool call. It is apart from the command line so that it starts fast,
// and so that only one line in it can exit with the blocking code.

import { json } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { messageOf } from "../../schema/errors";
import { warn } from "../terminal";
import { adoptConnection } from "./connection";
import { HANDLERS, type Payload } from "./events";

const BLOCKING_CODE = 2;

async function answerHook(): Promise<void> {
  const { agent, connection } = parseArgs({
    options: { agent: { type: "string" }, connection: { type: "string" } },
  }).values;
  if (!agent || !connection) throw new Error("The hook's command is incomplete. Run `mindpage hooks install` again.");
  adoptConnection(connection);
  const payload = (await json(process.stdin)) as Payload;
  if (typeof payload?.session_id !== "string") throw new Error("The hook's input has no session_id.");

  const reply = await HANDLERS.get(payload.hook_event_name)?.(payload, { agent, connection });
  if (!reply) return;
  if ("output" in reply) {
    process.stdout.write(
      JSON.stringify({ hookSpecificOutput: { hookEventName: payload.hook_event_name, ...reply.output } }),
    );
    return;
  }
  warn(reply.block);
  process.exitCode = BLOCKING_CODE;
}

answerHook().catch((error: unknown) => {
  const systemMessage = `Mind page is letting the agent go on without it. ${messageOf(error)}`;
  warn(systemMessage);
  process.stdout.write(JSON.stringify({ systemMessage }));
});
