import { z } from "zod";
import { Done, Instant, RecordId } from "../fields";
import {
  Backtest,
  BacktestInput,
  Briefing,
  BriefingQuery,
  ClaimInput,
  ClaimStatus,
  Decision,
  DecisionQuery,
  Direction,
  DirectionInput,
  Focus,
  FocusInput,
  GateState,
  Grant,
} from "../gate/claims";
import type { Operations } from "./operation";

export const gateOperations = {
  "GET /api/v1/agents/{agent}/briefing": {
    summary: "What the agent should know at the start of a session",
    access: "agent",
    query: BriefingQuery,
    response: Briefing,
  },
  "POST /api/v1/agents/{agent}/claims": {
    summary: "Ask to begin a session; a refusal is 409 with `rule`, `allowed` and `directions`",
    access: "agent",
    body: ClaimInput,
    response: Grant,
    status: 201,
  },
  "GET /api/v1/agents/{agent}/claims": {
    summary: "The gate's decisions, newest first",
    access: "agent",
    query: DecisionQuery,
    response: z.object({ decisions: z.array(Decision), next: Instant.nullable() }),
  },
  "GET /api/v1/agents/{agent}/claims/{id}": {
    summary: "See whether a session is claimed",
    access: "agent",
    response: ClaimStatus,
  },
  "POST /api/v1/agents/{agent}/claims/{id}/aliases": {
    summary: "File the records of another session id under this claimed session",
    access: "agent",
    body: z.object({ alias: RecordId }),
    response: Done,
  },
  "GET /api/v1/agents/{agent}/gate": { summary: "Where the gate stands", access: "operator", response: GateState },
  "POST /api/v1/agents/{agent}/gate/backtest": {
    summary: "See what rules would have refused in the last month",
    access: "operator",
    body: BacktestInput,
    response: Backtest,
  },
  "POST /api/v1/agents/{agent}/focus": {
    summary: "Let one type or project through for a while",
    access: "operator",
    body: FocusInput,
    response: Focus,
  },
  "DELETE /api/v1/agents/{agent}/focus/{id}": { summary: "End a focus period", access: "operator", response: Done },
  "GET /api/v1/agents/{agent}/directions": {
    summary: "The direction pool, least recently used first",
    access: "agent",
    response: z.object({ directions: z.array(Direction) }),
  },
  "POST /api/v1/agents/{agent}/directions": {
    summary: "Add a direction",
    access: "agent",
    body: DirectionInput,
    response: Direction,
  },
  "DELETE /api/v1/agents/{agent}/directions/{id}": {
    summary: "Remove a direction; an agent may remove only its own",
    access: "agent",
    response: Done,
  },
  "POST /api/v1/upkeep": {
    summary: "Check for alerts and run the reflections that are due, as the server does each minute",
    access: "instance",
    response: Done,
  },
  "POST /api/mcp": { summary: "MCP over streamable HTTP", access: "key", response: "application/json" },
} satisfies Operations;
