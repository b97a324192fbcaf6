import { type Kind, type Send, sendTo } from "../../client/delivery";
import { ApiError, type Requester } from "../../client/request";
import { describeIssues, messageOf } from "../../schema/errors";
import { AttemptInput, ReflectionInput, SessionInput } from "../../schema/records";
import { TraceInput } from "../../schema/trace";
import { connect } from "../connect";
import { warn } from "../terminal";
import { type AgentState, type Ledger, loadLedger, saveLedger } from "./ledger";
import type { ImportOptions } from "./options";

/** Where an import's records go, and what is known to be there already. */
export type Destination = {
  ledger: Ledger;
  timeZone: string;
  send: Send;
  saveLedger(): Promise<void>;
};

const SCHEMAS = {
  sessions: SessionInput,
  attempts: AttemptInput,
  reflections: ReflectionInput,
  traces: TraceInput,
} satisfies Record<Kind, unknown>;

/** Checks records as the server would, and needs none. */
export function dryDestination(): Destination {
  const send: Send = async (kind, records) => {
    const rejected = records.flatMap((record, index) => {
      const { error } = SCHEMAS[kind].safeParse(record);
      return error ? { index, message: describeIssues(error) } : [];
    });
    return { created: 0, updated: 0, unchanged: 0, rejected };
  };
  return { ledger: new Map(), timeZone: "UTC", send, saveLedger: async () => undefined };
}

function undefinedIfMissing(error: unknown): undefined {
  if (!(error instanceof ApiError && error.status === 404)) throw error;
}

function stateOf(request: Requester, agent: string): Promise<AgentState> {
  return request("GET /api/v1/agents/{agent}/pulse", { agent });
}

/** A missing agent is made with the first batch, so that an import that finds nothing leaves nothing behind. */
export async function serverDestination(agent: string, options: ImportOptions): Promise<Destination> {
  const request = connect(options);
  const post = sendTo(request, agent);
  const existing = await request("GET /api/v1/agents/{agent}", { agent }).catch(undefinedIfMissing);
  let state = existing && (await stateOf(request, agent));
  const ledger: Ledger = state ? await loadLedger(state, options.dataDir) : new Map();

  return {
    ledger,
    timeZone: existing?.timeZone ?? "UTC",
    async send(kind, records) {
      if (!state) {
        await request("PUT /api/v1/agents/{agent}", { agent, body: {} });
        state = await stateOf(request, agent);
      }
      return post(kind, records);
    },
    async saveLedger() {
      const now = state && (await stateOf(request, agent));
      if (!now || now.instance !== state?.instance) return;
      await saveLedger(ledger, now, options.dataDir).catch((error: unknown) => {
        warn(`The next import will read everything again, since its notes cannot be saved: ${messageOf(error)}`);
      });
    },
  };
}
