import { group, index } from "d3-array";
import { publicly } from "../../../mind/findings/rank";
import { type Standing, worstFirst } from "../../../mind/findings/standing";
import type { AgentAttention, Attention } from "../../../schema/attention/attention";
import { needsOperator } from "../../../schema/findings/concerns";
import type { InstanceScope } from "../../auth/scopes";
import { type AgentRow, findAgents } from "../../db/agents/agents";
import { type AlertRow, findOpenAlerts } from "../../db/alerts/alerts";
import { database } from "../../db/client";
import { findStandings } from "../../db/findings/standings";
import { isReadable, presentNow, stampOf, standingOf } from "./standing";

/** Among many agents some have always just written, so the answer waits for their findings only if they are few. */
const AWAITED = { amongAtMost: 12, behind: 2 };

const UNREAD: Standing = {
  findings: [],
  covered: [],
  stopped: [],
  summary: null,
  lastHeard: null,
  cadence: null,
  blindness: null,
  wakes: [],
  week: { sessions: 0, cost: null, costBefore: null, unpriced: [] },
  strengths: [],
};
const BEING_READ = { text: "Its records are being read.", next: { label: "Open it", page: "", query: {} } };

function rowOf(agent: AgentRow, known: Standing | undefined, lives: AlertRow[], isBehind: boolean): AgentAttention {
  const { slug, name, demo } = agent;
  // A write that is not read yet may be the sign of life that ends a silence, but cannot be what begins one.
  const isTold = lives.some(({ kind }) => kind === "silence");
  const standing = known && isBehind && !isTold ? { ...known, cadence: null } : (known ?? UNREAD);
  const { verdict, open, putAway } = presentNow(agent, standing, lives);
  const { wakes, week, strengths, summary, lastHeard } = standing;
  return {
    slug,
    name,
    demo,
    ...verdict,
    ...(isBehind && lastHeard === null && verdict.doubt && { doubt: BEING_READ }),
    reasons: open.filter(needsOperator).map(publicly),
    putAway: putAway.filter(needsOperator).length,
    news: open.find((finding) => !needsOperator(finding))?.text ?? summary,
    wakes,
    week,
    strengths,
    isBehind,
  };
}

export async function getAttention(_: InstanceScope): Promise<Attention> {
  const db = database();
  const agents = await findAgents(db);
  const readable = (await findStandings(db)).filter(({ stamp }) => isReadable(stamp));
  const stored = index(readable, ({ agentId }) => agentId);
  const lives = group(await findOpenAlerts(db), ({ agentId }) => agentId);
  const behind = new Set(agents.filter((agent) => stored.get(agent.id)?.stamp !== stampOf(agent)));
  const waits = agents.length <= AWAITED.amongAtMost || behind.size <= AWAITED.behind;
  const rows: AgentAttention[] = [];
  for (const agent of agents) {
    const standing = waits && behind.has(agent) ? await standingOf(agent) : stored.get(agent.id)?.standing;
    rows.push(rowOf(agent, standing, lives.get(agent.id) ?? [], !waits && behind.has(agent)));
  }
  return { agents: worstFirst(rows) };
}
