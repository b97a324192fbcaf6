import { setTimeout as sleep } from "node:timers/promises";
import type { Requester } from "../../client/request";
import { counted, whole } from "../../common/words";
import { ago, freshnessOf } from "../../mind/sources/freshness";
import { costInWords } from "../../mind/usage/words";
import type { AgentAttention, Attention } from "../../schema/attention/attention";
import type { Status } from "../../schema/findings/finding";
import { type ConnectOptions, connect, findServer, hasStandIn } from "../connect";
import { noAgentYet, reachServer } from "../reach-server";
import { print, printJson, serveAsTyped } from "../terminal";

export type StatusOptions = ConnectOptions & { json?: boolean };

const STATUS_WORDS: Record<Status, string> = { "needs-you": "needs you", fine: "fine", unknown: "can't tell" };
const REASONS_SHOWN = 3;
const CATCHING_UP = { pollMs: 500, mostMs: 30_000 };

/** A script must not get the verdict from before the latest records. */
async function currentAttention(request: Requester): Promise<Attention> {
  for (const end = Date.now() + CATCHING_UP.mostMs; ; await sleep(CATCHING_UP.pollMs)) {
    const attention = await request("GET /api/v1/attention", {});
    if (Date.now() > end || !attention.agents.some(({ isBehind }) => isBehind)) return attention;
  }
}

function agentLines(agent: AgentAttention, freshness: string): string[] {
  const { slug, demo, status, reasons, putAway, doubt, week } = agent;
  const told = status === "needs-you" ? reasons.map(({ text }) => text) : doubt ? [doubt.text] : [];
  const cost = week.cost !== null || week.unpriced.length > 0 ? `, ${costInWords(week)}` : "";
  return [
    `${slug}${demo ? " (generated)" : ""}: ${STATUS_WORDS[status]}${putAway > 0 ? `, with ${whole(putAway)} put away` : ""}`,
    ...told.slice(0, REASONS_SHOWN).map((text) => `  - ${text}`),
    ...(told.length > REASONS_SHOWN ? [`  - …and ${whole(told.length - REASONS_SHOWN)} more.`] : []),
    `  ${counted(week.sessions, "session")} in the last 7 days${cost}. ${freshness}`,
    "",
  ];
}

function totalLine(own: AgentAttention[]): string {
  const having = (wanted: Status): number => own.filter(({ status }) => status === wanted).length;
  const [needy, unknown] = [having("needs-you"), having("unknown")];
  if (own.length === 0) return "There is only the demo.";
  if (needy > 0) return `${counted(needy, "agent needs", "agents need")} you.`;
  return unknown > 0
    ? `Can't tell whether ${counted(unknown, "agent needs", "agents need")} you.`
    : "Nothing needs you.";
}

/** Tells whether any agent but the demo needs the operator. */
export async function printStatus(options: StatusOptions): Promise<boolean> {
  await reachServer(options);
  const request = connect(options);
  const { agents } = await currentAttention(request);
  if (agents.length === 0) throw noAgentYet(options);
  const own = agents.filter(({ demo }) => !demo);
  if (options.json) printJson({ agents });
  else {
    for (const agent of own.length > 0 ? own : agents) {
      const sources = await request("GET /api/v1/agents/{agent}/sources", { agent: agent.slug });
      const { text, state } = freshnessOf(sources, agent.lastHeard, Date.now());
      const heard = agent.lastHeard && sources.following ? `Last heard ${ago(agent.lastHeard, Date.now())}. ` : "";
      // A stand-in has read the files once, and follows nothing.
      const freshness = hasStandIn() && state === "live" ? "Its files were read just now" : text;
      print(...agentLines(agent, `${heard}${freshness.replace(/(?<!…)$/, ".")}`));
    }
    const where = hasStandIn() ? `No server is running: ${serveAsTyped(options.dataDir)}` : findServer(options).url;
    print(`${totalLine(own)} ${where}`);
  }
  return own.some(({ status }) => status === "needs-you");
}
