import { type AgentClient, clientOver } from "../../client/agent-client";
import type { BriefingQuery } from "../../schema/gate/claims";
import type { AgentOptions } from "../agent-command";
import { connect } from "../connect";
import { adoptConnection } from "../hooks/connection";
import { print, printJson, warn } from "../terminal";
import { adviceLines, grantLines, refusalLines } from "./answer-lines";

export type WakeOptions = AgentOptions & { json?: boolean };
export type BriefingOptions = WakeOptions & Pick<BriefingQuery, "person" | "figures" | "session" | "project" | "job">;
export type ClaimOptions = WakeOptions & {
  type?: string;
  id?: string;
  trigger?: string;
  wake?: string;
  project?: string;
  job?: string;
  connection?: string;
};

export function clientFor(options: AgentOptions): AgentClient {
  return clientOver(connect(options), options.agent);
}

export async function printBriefing(options: BriefingOptions): Promise<void> {
  const { person, figures, session, project, job } = options;
  const briefing = await clientFor(options).briefing({ person, figures, session, project, job });
  if (options.json) printJson(briefing);
  else print(...briefing.text.split("\n"));
}

/** Returns the exit code. */
export async function printClaim(options: ClaimOptions): Promise<number> {
  const { type, id, trigger, wake, project, job, connection, json } = options;
  if (!type) throw new Error("Name the activity, as in `mindpage claim build --agent my-agent`.");
  if (connection) adoptConnection(connection);
  const answer = await clientFor(options).claim({ type, id, trigger, wake, project, job });
  if (json) printJson(answer);
  else if (answer.granted) {
    print(...grantLines(answer));
    for (const line of adviceLines(answer)) warn(line);
  } else warn(...refusalLines(answer));
  return answer.granted ? 0 : 1;
}

export async function printReflection(options: WakeOptions): Promise<void> {
  const reflected = await clientFor(options).reflect();
  const { written, selfModel } = reflected;
  if (options.json) return printJson(reflected);
  if (reflected.cancelled) return print("The operator cancelled it, so nothing was written.");
  if (!written || !selfModel) return print("There is nothing new to reflect on, so nothing was written.");
  const origin = selfModel.model
    ? `written by ${selfModel.model}`
    : "a plain account composed from the findings, with no language model";
  print(`Self-model version ${selfModel.version}, ${origin}:`, "", ...selfModel.narrative.split("\n"));
}
