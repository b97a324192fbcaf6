import type { z } from "zod";
import type { ResponseOf } from "../schema/api";
import type { Mind } from "../schema/figures/mind";
import type { PeriodQuery } from "../schema/figures/period";
import type {
  Briefing,
  BriefingQuery,
  ClaimInput,
  Direction,
  DirectionInput,
  Grant,
  Refusal,
} from "../schema/gate/claims";
import type { Echo, NotesInput, NoteVersion, Reflected } from "../schema/notes/notes";
import type { AttemptInput, IngestResult, ReflectionInput, SessionInput } from "../schema/records/inputs";
import { ApiError, type Connection, createRequester, type Requester } from "./request";

export type Claim = z.input<typeof ClaimInput>;
export type ClaimResult = ({ granted: true } & Grant) | ({ granted: false; message: string } & Refusal);

/** One agent's calls by name. Where `person` is left out, the notes are the agent's on itself. */
export type AgentClient = {
  /** Name the `session`, and it takes part in the trials of lessons. */
  briefing(query?: BriefingQuery): Promise<Briefing>;
  /** A refusal is an answer, not an error: it comes back with `granted: false`. */
  claim(claim: Claim): Promise<ClaimResult>;
  /** Ends a session now, as completed unless `outcome` says otherwise. */
  finish(id: string, fields?: SessionInput): Promise<IngestResult>;
  sessions(records: SessionInput | SessionInput[]): Promise<IngestResult>;
  attempts(records: AttemptInput | AttemptInput[]): Promise<IngestResult>;
  reflections(
    records: ReflectionInput | ReflectionInput[],
  ): Promise<ResponseOf<"POST /api/v1/agents/{agent}/reflections">>;
  wish(skill: string): Promise<void>;
  addDirection(direction: DirectionInput): Promise<Direction>;
  mind(period?: PeriodQuery): Promise<Mind>;
  writeModel(notes: NotesInput, person?: string): Promise<NoteVersion>;
  /** The notes as shuffled fragments, for a prompt; null if there are none. */
  context(person?: string): Promise<string | null>;
  checkEcho(reply: string, person?: string): Promise<Echo>;
  /** Has the self-model written anew from the evidence. */
  reflect(): Promise<Reflected>;
  /** Any other operation of the API. */
  request: Requester;
};

async function claimOrHear(request: Requester, agent: string, body: Claim): Promise<ClaimResult> {
  try {
    return { granted: true, ...(await request("POST /api/v1/agents/{agent}/claims", { agent, body })) };
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 409)) throw error;
    const { rule, allowed, directions } = error.body as Refusal;
    return { granted: false, message: error.message, rule, allowed, directions };
  }
}

export function clientOver(request: Requester, agent: string): AgentClient {
  const sessions: AgentClient["sessions"] = (body) => request("POST /api/v1/agents/{agent}/sessions", { agent, body });
  return {
    briefing: (query) => request("GET /api/v1/agents/{agent}/briefing", { agent, query }),
    claim: (body) => claimOrHear(request, agent, body),
    finish: (id, fields) => sessions({ endedAt: new Date().toISOString(), outcome: "completed", ...fields, id }),
    sessions,
    attempts: (body) => request("POST /api/v1/agents/{agent}/attempts", { agent, body }),
    reflections: (body) => request("POST /api/v1/agents/{agent}/reflections", { agent, body }),
    async wish(wish) {
      await request("POST /api/v1/agents/{agent}/wishes", { agent, body: { wish } });
    },
    addDirection: (body) => request("POST /api/v1/agents/{agent}/directions", { agent, body }),
    mind: (query) => request("GET /api/v1/agents/{agent}/mind", { agent, query }),
    writeModel: (body, id) =>
      id === undefined
        ? request("PUT /api/v1/agents/{agent}/self-model", { agent, body })
        : request("PUT /api/v1/agents/{agent}/people/{id}/model", { agent, id, body }),
    async context(id) {
      const { text } = await (id === undefined
        ? request("GET /api/v1/agents/{agent}/self-model/context", { agent })
        : request("GET /api/v1/agents/{agent}/people/{id}/model/context", { agent, id }));
      return text;
    },
    checkEcho: (reply, person) => request("POST /api/v1/agents/{agent}/echoes", { agent, body: { reply, person } }),
    reflect: () => request("POST /api/v1/agents/{agent}/self-model/reflect", { agent }),
    request,
  };
}

export function createClient({ agent, ...connection }: Connection & { agent: string }): AgentClient {
  return clientOver(createRequester(connection), agent);
}
