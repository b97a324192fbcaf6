import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { constants } from "node:os";
import type { AgentClient } from "../../client/agent-client";
import { projectOf } from "../../common/project";
import { messageOf } from "../../schema/errors";
import type { Grant } from "../../schema/gate/claims";
import type { SessionInput } from "../../schema/records/inputs";
import { warn } from "../terminal";
import { type BriefingOptions, type ClaimOptions, clientFor } from "./wake";

export type RunOptions = BriefingOptions & ClaimOptions & { anyway?: boolean };

type Wake = { grant: Grant; briefing: string };

/** Another session may take the suggested activity between the briefing and the claim. */
const MOST_CLAIMS = 10;
const FORWARDED = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** What a shell exits with when it cannot start a command, and what it adds to a signal's number. */
const EXIT = { notStarted: 127, signalled: 128 };

async function beginWake(client: AgentClient, options: RunOptions): Promise<Wake> {
  const { id = randomUUID(), wake, project, job, person, figures } = options;
  // A type that this command picks is rotation, not the agent's choice, and the figures should say so.
  const trigger = options.trigger ?? (options.type ? undefined : "rotation");
  let type = options.type ?? (await client.briefing()).allowed[0];
  for (let claims = 1; type !== undefined; claims++) {
    const answer = await client.claim({ id, type, trigger, wake, project, job });
    if (answer.granted) {
      // A transcript would name its project after this folder.
      const query = { session: id, project: project ?? projectOf(process.cwd()), person, figures };
      return { grant: answer, briefing: (await client.briefing(query)).text };
    }
    if (claims === MOST_CLAIMS) throw new Error(answer.message);
    if (claims === 1 && options.type) warn(`mindpage: ${answer.message.replace(/^type: /, `${type} was `)}`);
    type = answer.allowed[0];
  }
  throw new Error(`The agent "${options.agent}" has no activities yet. Add some in Settings, or name one with --type.`);
}

function environmentOf(agent: string, { grant, briefing }: Wake): Record<string, string> {
  return {
    MINDPAGE_AGENT: agent,
    MINDPAGE_SESSION_ID: grant.id,
    MINDPAGE_TYPE: grant.type,
    MINDPAGE_DIRECTION: grant.direction?.text ?? "",
    MINDPAGE_BRIEFING: briefing,
  };
}

/** Returns the exit code, as a shell would give it. */
async function execute([program = "", ...args]: string[], input: string, env: Record<string, string>): Promise<number> {
  const child = spawn(program, args, { stdio: ["pipe", "inherit", "inherit"], env: { ...process.env, ...env } });
  // A command is free to ignore its input.
  child.stdin.on("error", () => {}).end(input);
  for (const signal of FORWARDED) process.on(signal, () => child.kill(signal));
  try {
    const [code, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
    return code ?? EXIT.signalled + constants.signals[signal];
  } catch (error) {
    warn(`mindpage: cannot run ${program}: ${messageOf(error)}`);
    return EXIT.notStarted;
  }
}

/** An outcome that the command recorded for itself, such as `idle`, stands unless it then failed. */
async function endWake(client: AgentClient, agent: string, id: string, code: number): Promise<void> {
  const recorded = await client.request("GET /api/v1/agents/{agent}/sessions/{id}", { agent, id });
  const outcome: SessionInput["outcome"] = code === 0 ? (recorded.outcome ?? "completed") : "failed";
  await client.finish(id, { outcome });
}

/** Runs one session, and returns the command's exit code. */
export async function runWake(command: string[], options: RunOptions): Promise<number> {
  const client = clientFor(options);
  const wake = await beginWake(client, options).catch((error: unknown) => {
    if (!options.anyway) throw error;
    warn(`mindpage: running unrecorded. ${messageOf(error)}`);
  });
  if (!wake) return execute(command, "", {});

  const code = await execute(command, `${wake.briefing}\n`, environmentOf(options.agent, wake));
  await endWake(client, options.agent, wake.grant.id, code).catch((error: unknown) => {
    warn(`mindpage: the outcome of session ${wake.grant.id} was not recorded. ${messageOf(error)}`);
  });
  return code;
}
