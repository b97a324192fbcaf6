import { randomUUID } from "node:crypto";
import { projectFocusLines } from "../../../mind/gate/briefing";
import { MindpageError } from "../../../schema/errors";
import type { Breach } from "../../../schema/gate/breach";
import type { ClaimInput, ClaimVerdict, Grant, Refusal } from "../../../schema/gate/claims";
import { nameKey } from "../../../schema/names/keys";
import type { AgentScope } from "../../auth/scopes";
import { type AgentRow, changeAgent } from "../../db/agents/agents";
import type { Db } from "../../db/client";
import { type DecisionRow, endOfPresent, findDecisions, saveDecision } from "../../db/gate/decisions";
import { markDirectionUsed } from "../../db/gate/steering";
import { readBatch } from "../records/ingest/batch";
import { storeUnderOwnIds } from "../records/ingest/store";
import { decisionsOn } from "./claim-status";
import {
  allowedNow,
  breachNow,
  focusedProjects,
  focusedTypes,
  type GateContext,
  loadGateContext,
  spelled,
} from "./context";
import { loadOffers, offersFor } from "./directions";
import { withoutRetired } from "./retired";
import { isRequest } from "./rulebook";

type Refused = Refusal & { message: string };
type Answer = Grant | Refused;
type Asked = Pick<DecisionRow, "type" | "trigger" | "project">;
type Ruling = { sessionId: string; at: Date; type: string; verdict: ClaimVerdict; breach: Breach | null };

const RULE_NAMES: Record<Breach["rule"], string> = {
  "unknown-type": "unknown type",
  "max-streak": "maxStreak",
  "avoid-last": "avoidLast",
  floor: "floor",
};

function verdictOn(gate: GateContext, { type, trigger, project }: Asked, breach: Breach | null): ClaimVerdict {
  const { agent, catalog } = gate;
  if (breach === null) return "granted";
  if (breach.rule !== "unknown-type") {
    const isOnProject = focusedProjects(gate).some((name) => nameKey(name) === project);
    if (isOnProject || focusedTypes(gate).includes(catalog.resolve("type", type))) return "focus";
    if (agent.exemptRequests && isRequest(trigger, catalog)) return "request";
  }
  return agent.gateMode === "enforce" ? "refused" : "watched";
}

/** What this session was told before. After a refusal it may ask for something else; after a grant it may not. */
function earlierAnswer(earlier: DecisionRow[], asked: Asked, gate: GateContext): Answer | undefined {
  const grant = earlier.find(({ verdict }) => verdict !== "refused");
  const meaningOf = (key: string): string => gate.catalog.resolve("type", key);
  const same = earlier.findLast(
    ({ type, trigger, project }) =>
      meaningOf(type) === meaningOf(asked.type) && trigger === asked.trigger && project === asked.project,
  );
  // Old refusals must not leave a session with nothing that it can claim.
  const isStranded =
    same && !grant && allowedNow(gate).every((key) => earlier.some(({ type }) => meaningOf(type) === key));
  return isStranded ? undefined : ((same ?? grant)?.answer as Answer | undefined);
}

async function refuse(tx: Db, gate: GateContext, { rule, reason }: Breach): Promise<Refused> {
  const allowed = spelled(gate, await withoutRetired(gate, allowedNow(gate), tx));
  const refusal = `type: refused (${RULE_NAMES[rule]}). ${reason} Claim one of these instead: ${allowed.join(", ")}.`;
  return {
    message: [refusal, ...projectFocusLines(focusedProjects(gate))].join(" "),
    rule,
    allowed,
    directions: offersFor(await loadOffers(tx, gate), allowed),
  };
}

async function begin(tx: Db, gate: GateContext, input: ClaimInput, ruling: Ruling): Promise<Grant> {
  const { agent, catalog } = gate;
  const { sessionId: id, at, verdict, breach } = ruling;
  const startedAt = at.toISOString();
  const { trigger, wake, project, job } = input;
  const session = {
    id,
    startedAt,
    type: input.type,
    trigger: trigger || undefined,
    wake: wake || undefined,
    project: project || undefined,
    job: job || undefined,
  };
  const { result } = await storeUnderOwnIds(tx, agent, readBatch("sessions", [session], agent), catalog);
  if (result.rejected[0]) throw new MindpageError("invalid", result.rejected[0].message);

  const type = catalog.find("type", ruling.type)?.spelling ?? input.type;
  const offers = (await loadOffers(tx, gate)).filter((offer) => offer.type === type);
  const direction = offers.find((offer) => offer.id === input.direction) ?? offers[0] ?? null;
  if (direction) await markDirectionUsed(tx, agent.id, direction.id, at);
  return { id, type, startedAt, verdict, breach, direction };
}

async function decide(tx: Db, agent: AgentRow, input: ClaimInput, now: Date): Promise<Answer> {
  // Only a refusal ranks the types, and so needs to look further back than the rules do.
  const gate = await loadGateContext(tx, agent, now, 0);
  const asked = {
    type: gate.catalog.keyFor("type", input.type),
    trigger: input.trigger ? gate.catalog.keyFor("trigger", input.trigger) : null,
    project: input.project ? nameKey(input.project) : null,
  };
  const { sessionId, decisions } = input.id
    ? await decisionsOn(tx, agent, input.id)
    : { sessionId: randomUUID(), decisions: [] };
  const repeated = earlierAnswer(decisions, asked, gate);
  if (repeated) return repeated;

  const [last] = await findDecisions(tx, agent.id, { before: endOfPresent(now).toISOString(), limit: 1 });
  const at = new Date(Math.max(+now, last ? +last.at + 1 : 0));
  const type = gate.catalog.resolve("type", asked.type);
  const breach = breachNow(gate, type, input.type);
  const verdict = verdictOn(gate, asked, breach);
  const answer =
    breach && verdict === "refused"
      ? await refuse(tx, await loadGateContext(tx, agent, now), breach)
      : await begin(tx, gate, input, { sessionId, at, type, verdict, breach });
  const steered = verdict === "granted" && last?.verdict === "refused";
  await saveDecision(tx, { agentId: agent.id, at, sessionId, ...asked, ...breach, verdict, steered, answer });
  return answer;
}

/** Decides and begins the session under the agent's lock. `now` is for replaying a generated history. */
export async function claimActivity({ agent }: AgentScope, input: ClaimInput, now?: Date): Promise<Grant> {
  const answer = await changeAgent(agent, (tx, current) => decide(tx, current, input, now ?? new Date()));
  if ("id" in answer) return answer;
  // Thrown only now, so that the refusal is committed to the log.
  const { message, ...refusal } = answer;
  throw new MindpageError("conflict", message, refusal);
}
