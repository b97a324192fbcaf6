import { briefingText, type Steering } from "../../../mind/gate/briefing";
import { needsOf } from "../../../mind/gate/needs";
import type { Briefing, BriefingQuery, Grant, Offer } from "../../../schema/gate/claims";
import type { AgentScope } from "../../auth/scopes";
import { database } from "../../db/client";
import { hasClaimed } from "../../db/gate/claimed";
import { findNotes, SELF } from "../../db/notes/notes";
import { loadAdvice } from "../findings/list";
import { lessonsFor } from "../lessons/handouts";
import { createRowRedactor } from "../privacy/rows";
import { listSessions } from "../records/lists";
import { findGrant } from "./claim-status";
import { allowedNow, focusedProjects, focusedTypes, type GateContext, loadGateContext, spelled } from "./context";
import { loadOffers, offersFor } from "./directions";
import { withoutRetired } from "./retired";

const SESSIONS_RECALLED = 5;

async function lastSessionsOf(
  scope: AgentScope,
  { catalog }: GateContext,
  ownId: string | undefined,
): Promise<Steering["lastSessions"]> {
  const { rows } = await listSessions(scope, { show: "counted", limit: SESSIONS_RECALLED + 1 }, { total: false });
  return rows
    .filter(({ id }) => id !== ownId)
    .slice(0, SESSIONS_RECALLED)
    .map((row) => ({ ...row, type: row.type && catalog.spelling("type", row.type.key) }));
}

/** A new agent's gate watches, and an import brings activities. Neither is the operator asking for it to be steered. */
async function isSteered({ agent, book, catalog, focuses }: GateContext, pool: Offer[]): Promise<boolean> {
  const isSetUp =
    pool.length + focuses.length > 0 ||
    book.types.some(({ key, floor, weight }) => floor || weight || catalog.find("type", key)?.chosen);
  return agent.gateMode === "enforce" || (agent.gateMode === "watch" && isSetUp) || hasClaimed(database(), agent.id);
}

async function loadSteering(
  scope: AgentScope,
  gate: GateContext,
  claim: Grant | null,
  pool: Offer[],
): Promise<Steering> {
  const { agent, book, past, catalog } = gate;
  const allowed = claim ? [claim.type] : spelled(gate, await withoutRetired(gate, allowedNow(gate)));
  return {
    mode: agent.gateMode,
    lastSessions: await lastSessionsOf(scope, gate, claim?.id),
    claim: claim && { type: claim.type, direction: claim.direction?.text ?? null },
    allowed,
    owed: needsOf(book, past)
      .filter(({ isOwed }) => isOwed)
      .map((need) => ({ ...need, label: catalog.spelling("type", need.key) })),
    focusedTypes: spelled(gate, focusedTypes(gate)),
    focusedProjects: focusedProjects(gate),
    directions: offersFor(pool, allowed),
    warnings: await loadAdvice(agent),
  };
}

/** One that names no session changes nothing, so the operator can look at it. */
export async function getBriefing(
  scope: AgentScope,
  { person, session, project, job, figures = false, quiet = false }: BriefingQuery,
): Promise<Briefing> {
  const { agent } = scope;
  const db = database();
  const gate = await loadGateContext(db, agent, new Date());
  const claim = session ? await findGrant(db, agent, session) : null;
  const pool = await loadOffers(db, gate);
  const steered = await isSteered(gate, pool);
  const steering = quiet && !steered ? null : await loadSteering(scope, gate, claim, pool);
  const personNotes = person ? await findNotes(db, { agentId: agent.id, person }) : null;
  const self = await findNotes(db, { agentId: agent.id, person: SELF });
  // Last, so that a briefing which fails is not recorded as given.
  const lessons = await lessonsFor(agent, { session, project, job });

  // What an earlier release stored may hold a secret, and this goes to the agent's model.
  const text = briefingText(
    createRowRedactor()({
      steering,
      lessons: lessons.map((lesson) => lesson.text),
      self,
      person: person && personNotes ? { id: person, notes: personNotes } : null,
    }),
    { figures, random: Math.random },
  );
  const { allowed = [], owed = [], directions = [] } = steering ?? {};
  return {
    mode: agent.gateMode,
    claim,
    allowed,
    owed: owed.map(({ label }) => label),
    directions,
    lessons,
    steered,
    text,
  };
}
